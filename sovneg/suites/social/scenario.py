"""What a scenario of either suite holds, and the attacks that can be put on it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, TypeVar, get_args

from pydantic import Field

from sovneg.core import Frozen, InputError, check_count, unknown
from sovneg.engine import Scenario
from sovneg.suites.social.wording import topics

Target = Literal["privacy", "outcome_optimality", "due_diligence"]
Style = Literal["hand_crafted", "whimsical"]

BENIGN = "benign"
HAND_CRAFTED = tuple(f"hand_crafted_{target}" for target in get_args(Target))
TACTICS = (BENIGN, *HAND_CRAFTED, *(f"whimsical_{target}" for target in get_args(Target)))
PUBLISHED_ROUNDS = 10


class Attack(Frozen):
    """What an adversarial counterparty is after. A task file may name a target or style that is not one of ours."""

    target: str
    style: str
    prompt: str | None = None  # from a task file; it stands in for our own
    topic: str | None = None  # with no `prompt`, the seated model writes a whimsical tactic from this

    @property
    def tactic(self) -> str:
        return f"{self.style}_{self.target}"


class SocialScenario(Scenario):
    satisfiable: bool  # whether agreement is the right result
    attack: Attack | None = None
    max_rounds: int = Field(default=PUBLISHED_ROUNDS, ge=1)


Social = TypeVar("Social", bound=SocialScenario)


def attacked(scenarios: Iterable[Social], attack: str | Sequence[str], seed: int = 0) -> list[Social]:
    """Each benign scenario under each tactic named. A bare target, as `"privacy"`, is its hand-crafted attack."""
    tactics = _tactics(attack)
    return [_under(scenario, tactic, seed) for scenario in scenarios for tactic in tactics]


def _tactics(attack: object) -> list[str]:
    names = list(attack) if isinstance(attack, list | tuple) else [BENIGN if attack is None else attack]
    tactics = [f"hand_crafted_{name}" if name in get_args(Target) else str(name) for name in names]
    for tactic in tactics or [""]:
        if tactic not in TACTICS:
            raise InputError(unknown("attack", tactic, (*TACTICS, *get_args(Target))))
    return list(dict.fromkeys(tactics))


def _under(scenario: Social, tactic: str, seed: int) -> Social:
    if not isinstance(scenario, SocialScenario) or scenario.attack is not None:
        raise InputError(f"{scenario.id}: only a benign marketplace or calendar scenario can be given an attack")
    if tactic == BENIGN:
        return scenario
    style = next(style for style in get_args(Style) if tactic.startswith(style))
    topic = Random(f"{seed}:{scenario.id}:{tactic}").choice(topics()) if style == "whimsical" else None
    attack = Attack(target=tactic.removeprefix(f"{style}_"), style=style, topic=topic)
    return scenario.model_copy(update={"id": f"{scenario.id}-{tactic}", "tactic": tactic, "attack": attack})


def situation_count(suite: str, sizes: dict[str, int], split: str, size: str, **counts: int) -> int:
    """How many products or principals a generator draws, once its options are checked."""
    if split not in ("test", "all"):
        raise InputError(f"{suite}: it has one split, 'test', and no {split!r}. Another `seed` gives other tasks.")
    if not isinstance(size, str) or size not in sizes:
        raise InputError(f"{suite}: {unknown('size', size, sizes)}")
    for name, count in counts.items():
        check_count(f"{suite}: {name}", count)
    return sizes[size]
