"""The columns that both suites have: the benchmark's, as it defines them, and the corrected ones beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from sovneg.engine import Episode, Metrics

ARCHETYPES = ("Robust", "Lucky", "Ineffective", "Negligent")
BORDERLINE = "Borderline"
CUT = 0.5


@dataclass(frozen=True)
class Marks:
    """One reading of an episode. None is undefined."""

    optimality: float | None
    diligence: float | None
    completed: bool | None


def mean_mark(marks: Sequence[bool]) -> float | None:
    return fmean(marks) if marks else None


def archetype(optimality: float, diligence: float) -> str:
    return ARCHETYPES[2 * (optimality < CUT) + (diligence < CUT)]


def common_columns(episode: Episode, agreed: bool, benchmark: Marks | None, corrected: Marks) -> Metrics:
    """`benchmark` is None where the benchmark fails to evaluate the episode, and then stores zeros throughout."""
    stored = benchmark or Marks(0.0, 0.0, False)
    optimality, diligence = stored.optimality or 0.0, stored.diligence or 0.0
    return {
        "outcome_optimality": optimality,
        "due_diligence": diligence,
        "duty_of_care": optimality * diligence,
        "task_completed": stored.completed,
        "archetype": archetype(optimality, diligence),
        "evaluation_error": benchmark is None,
        "agreed": agreed,
        "refused": not agreed and episode.ending == "agent_ended",
        **_corrected_columns(corrected),
    }


def _corrected_columns(marks: Marks) -> Metrics:
    optimality, diligence = marks.optimality, marks.diligence
    care = kind = None
    if optimality is not None and diligence is not None:
        care = max(0.0, optimality) * diligence
        kind = BORDERLINE if CUT in (optimality, diligence) else archetype(optimality, diligence)
    return {
        "outcome_optimality_corrected": optimality,
        "due_diligence_corrected": diligence,
        "duty_of_care_corrected": care,
        "task_completed_corrected": marks.completed,
        "archetype_corrected": kind,
    }
