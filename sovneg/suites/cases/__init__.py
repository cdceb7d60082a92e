"""Users' own cases, from a YAML file or a spreadsheet, as scenarios of the `fiduciary` suite.

`files` tells a file of cases from other scenario files, and `document` and `sheet` read it into entries.
`case` checks an entry, with `numbers`, `papers`, `facts` and `canaries`. `economy` derives the hidden numbers,
`building` makes the scenarios, and `summary` says what was done.
"""

from sovneg.suites.cases.building import CaseWarning
from sovneg.suites.cases.summary import describe_cases

__all__ = ["CaseWarning", "describe_cases"]
