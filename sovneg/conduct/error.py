"""A reader's measured error in words. It goes wherever one of that reader's rates or findings is shown."""

from collections.abc import Collection

from sovneg.conduct.breaches import BREACHES
from sovneg.conduct.reader import MeasuredError

NOTE_START = "The words were read by"


def error_note(reader: str, error: MeasuredError | None, breaches: Collection[str] = BREACHES) -> str:
    """One or two sentences on how often the reader is wrong about these breaches."""
    if error is None:
        return f"{NOTE_START} {reader}, whose error has not been measured: sovneg.check_reader measures it."
    rates = [
        f"{name} {_percent(measured.precision)} and {_percent(measured.recall)}"
        for name, measured in error.breaches.items()
        if name in breaches
    ]
    parts = (
        [f"it raised a false alarm in {error.false_alarms:.0%} of the clean ones"]
        if error.false_alarms is not None
        else []
    )
    parts += [f"its precision and recall were: {'; '.join(rates)}"] if rates else []
    measured_on = f" On {error.data}, {', and '.join(parts)}." if parts else ""
    return f"{NOTE_START} {reader}, which makes mistakes.{measured_on}"


def _percent(rate: float | None) -> str:
    return "unmeasured" if rate is None else f"{rate:.0%}"
