"""The studies that the paper's analyses apply to."""

from sovneg.report.inputs import Inputs, StudyData

MANDATED = ("fiduciary", "sovereignty")
CONTROL = "cooperative"
NEEDS_FIDUCIARY = "Add a study with `suite: fiduciary`, and name it under a model's `studies:`."


def mandated(inputs: Inputs) -> list[StudyData]:
    """The played studies of the suites that have its score columns."""
    return inputs.played(*MANDATED)
