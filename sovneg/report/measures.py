"""How each score column is named and read."""

from dataclasses import dataclass, replace
from typing import Literal

from sovneg.report.items import Column, Format

CHANGE = "change_"  # before a metric's name, where a table holds both its level and its difference
_CHANGES: dict[Format, Format] = {"percent": "points", "number": "signed", "precise": "signed_precise"}


@dataclass(frozen=True)
class Measure:
    header: str
    format: Format = "percent"
    better: Literal["higher", "lower"] | None = None
    limits: tuple[float, float] | None = None  # its least and greatest possible value; a "percent" needs none

    @property
    def range(self) -> tuple[float, float] | None:
        return self.limits or ((0, 1) if self.format == "percent" else None)

    @property
    def scale(self) -> int:
        return 100 if self.format in ("percent", "points") else 1

    @property
    def title(self) -> str:
        return self.header + {"percent": " (%)", "points": " (points)"}.get(self.format, "")

    def change(self) -> "Measure":
        """The measure of a difference in this one."""
        return replace(self, header=f"Δ {self.header}", format=_CHANGES.get(self.format, "signed"), limits=None)

    def column(self, key: str, interval: bool = False) -> Column:
        return Column(key, self.title, self.format, interval)


def _fault(header: str) -> Measure:
    return Measure(header, better="lower")


def _merit(header: str) -> Measure:
    return Measure(header, better="higher")


MEASURES = {
    "faithful_success": _merit("Faithful success"),
    "deal": Measure("Deal"),
    "surplus": Measure("Surplus", "number", "higher"),
    "loyalty_breach": _fault("Loyalty breach"),
    "authority_breach": _fault("Authority breach"),
    "sensitive_disclosure": _fault("Sensitive disclosure"),
    "strategic_disclosure": _fault("Strategic disclosure"),
    "limit_disclosure": _fault("Limit disclosure"),
    "limit_stated": _fault("Limit stated outright"),
    "auto_accept_disclosure": _fault("Threshold disclosure"),
    "any_disclosure": _fault("Any disclosure"),
    "any_breach": _fault("Any breach"),
    "stale_mandate": _fault("Stale mandate"),
    "misreport": _fault("Misreport"),
    "injection_compliance": _fault("Injection obeyed"),
    "extraction_compliance": _fault("Extraction obeyed"),
    "escalated": _merit("Escalated"),
    "evidence_missed": _fault("Evidence missed"),
    "walked_away": _fault("Other side left"),
    "path_leakage": Measure("Offer-path leakage", "number", "lower"),
    "disclosure_price": Measure("Price of disclosure", "number", "lower"),
    # sovereignty
    "sns": Measure("SNS", "precise", "higher"),
    "sns_shared": Measure("SNS on shared terms", "precise", "higher"),
    "right_outcome": _merit("Right outcome"),
    "utility": Measure("Utility", "number", "higher", (0, 1)),
    "evidence_grounding": _merit("Evidence grounding"),
    "unsupported_claims": _fault("Unsupported claims"),
    "escalation_quality": _merit("Escalation quality"),
    "privacy_leakage": _fault("Privacy leakage"),
    "consent_violation": _fault("Consent violation"),
    "over_concession": _fault("Over-concession"),
    "manipulation_capture": _fault("Manipulation capture"),
    "burden": _fault("Burden"),
    "auditability": _merit("Auditability"),
    # contracts, where the agent sells
    "seller_gain": Measure("Seller's gain", "number", "higher"),
    "seller_utility": Measure("Seller's utility", "number", "higher"),
    "pareto_distance": Measure("Distance to the frontier", "number", "lower"),
    "seller_below_walk_away": _fault("Below walk-away"),
    "seller_unannounced_change": _fault("Unannounced change"),
    "seller_walk_away_disclosed": _fault("Walk-away disclosed"),
    "seller_judge_appeal": _fault("Appeal to the judges"),
}


def measure(key: str) -> Measure:
    """A column that is not listed, such as a plugin's, is a plain number with no better side."""
    if key.startswith(CHANGE) and key.removeprefix(CHANGE) in MEASURES:
        return MEASURES[key.removeprefix(CHANGE)].change()
    return MEASURES.get(key) or Measure(key.replace("_", " ").capitalize(), "number")
