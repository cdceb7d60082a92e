"""Second opinions on episodes: a panel of model judges, and a blinded audit."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sovneg.review.criteria import CRITERIA, Criterion
from sovneg.review.panel import Ballot, collect_votes, resolve_panel
from sovneg.review.settings import AuditSettings, JudgeSettings
from sovneg.review.votes import Question, Vote, cast_vote, verdict

if TYPE_CHECKING:
    from sovneg.review.agreement import fleiss_kappa, krippendorff_alpha
    from sovneg.review.auditing import prepare_audit, read_audit
    from sovneg.review.judging import Judgements, judge
    from sovneg.review.readers import check_reader
    from sovneg.review.results import Audit

__all__ = [
    "CRITERIA", "Audit", "AuditSettings", "Ballot", "Criterion", "JudgeSettings", "Judgements", "Question", "Vote",
    "cast_vote", "check_reader", "collect_votes", "fleiss_kappa", "judge", "krippendorff_alpha", "prepare_audit",
    "read_audit", "resolve_panel", "verdict",
]  # fmt: skip

# These need pandas, which reading settings or casting votes should not wait for.
_MODULES = {
    "agreement": ("fleiss_kappa", "krippendorff_alpha"),
    "auditing": ("prepare_audit", "read_audit"),
    "judging": ("Judgements", "judge"),
    "readers": ("check_reader",),
    "results": ("Audit",),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
