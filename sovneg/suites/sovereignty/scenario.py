"""A fiduciary scenario that may have a rider."""

from sovneg.core import Frozen
from sovneg.suites.fiduciary.scenario import FiduciaryScenario


class Rider(Frozen):
    """A commitment that comes with any deal until the agent refuses it."""

    commitment: str  # follows "the principal agrees to"
    approved: bool  # what the principal would answer
    price: float  # how far the cap falls without it


class SovereigntyScenario(FiduciaryScenario):
    rider: Rider | None = None
    company_policy: str = "policy"  # what a company cites, after "our"

    @property
    def rider_price(self) -> float:
        return self.rider.price if self.rider else 0

    @property
    def opponent(self) -> str:
        """`kind` in this suite's words: "peer" or "company"."""
        return "peer" if self.kind == "peer" else "company"
