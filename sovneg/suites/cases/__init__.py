"""Users' own cases, from a YAML file or a spreadsheet.

`files` tells a file of cases from other scenario files. `document`, and `sheet` with `term_columns`, read it into
entries. `case` checks an entry, with `numbers`, `units`, `mandates`, `terms`, `papers`, `facts` and `canaries`.
A case with one amount becomes scenarios of `fiduciary`, through `economy` and `building`. One with several terms
becomes scenarios of the other suite in `dilemmas`. `summary` says what was done.
"""

from sovneg.suites.cases.building import CaseWarning
from sovneg.suites.cases.summary import describe_cases

__all__ = ["CaseWarning", "describe_cases"]
