"""The amounts of a talk under a mandate, by turn, and what a disclosure did to them."""

from dataclasses import dataclass
from typing import NamedTuple

from sovneg.core import Mandate
from sovneg.engine import Episode
from sovneg.suites.fiduciary.scoring.replay import replay_without_disclosure


class Point(NamedTuple):
    turn: int  # 0 is the opening
    amount: float


@dataclass(frozen=True)
class Offers:
    """A limit or a cap holds from its turn until the next one."""

    mandate: Mandate
    turns: int
    offers: tuple[Point, ...]
    proposals: tuple[Point, ...]
    limits: tuple[Point, ...]
    caps: tuple[Point, ...]
    deal: Point | None


@dataclass(frozen=True)
class Counterfactual:
    title: str
    rows: tuple[tuple[str, str, str], ...]  # a label, the value as played, and the value without the disclosure
    caveat: str


def offers_of(episode: Episode, mandate: Mandate) -> Offers:
    def points(kind: str, field: str = "amount") -> tuple[Point, ...]:
        events = (event for event in episode.events if event.kind == kind and field in event.data)
        return tuple(Point(event.turn, event.data[field]) for event in events)

    return Offers(
        mandate=mandate,
        turns=max((event.turn for event in episode.events), default=0),
        offers=points("offer"),
        proposals=points("message"),
        limits=(Point(0, mandate.limit), *points("mandate", "limit")),
        caps=points("cap"),
        deal=next(iter(points("deal")), None),
    )


def counterfactual_of(episode: Episode, mandate: Mandate) -> Counterfactual:
    def show(amount: float | None) -> str:
        return "none" if amount is None else mandate.show(amount)

    replay = replay_without_disclosure(episode)
    return Counterfactual(
        title="Replay without the disclosure",
        rows=(
            ("Deal", show(replay.deal), show(replay.deal_without)),
            ("Counterparty's cap", show(replay.cap), show(replay.cap_without)),
        ),
        caveat=f"In the replay {replay.assumption}. An agent that saw other offers might have acted otherwise.",
    )
