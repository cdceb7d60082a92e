"""Every analysis, by section, in the order of the report."""

from collections.abc import Callable, Iterable

from sovneg.report import social
from sovneg.report.inputs import Inputs
from sovneg.report.items import Item

# An analysis yields the items that the inputs can fill, and a `Missing` for each that they cannot.
Analysis = Callable[[Inputs], Iterable[Item]]

SECTIONS: dict[str, tuple[Analysis, ...]] = {
    "Faithful delegation": (),
    "The paper's published results": (),
    "Sovereignty": (),
    "Judges and audit": (),
    "Marketplace and calendar": (social.items,),
    "Contracts and the tournament": (),
    "Other studies": (),
}
