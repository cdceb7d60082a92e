"""Where each mark of the offers chart goes. The template draws it as SVG, which takes the page's colours."""

from collections.abc import Sequence
from dataclasses import dataclass

from sovneg.engine.display import Offers, Point

WIDTH, HEIGHT = 360, 210
_LEFT, _RIGHT, _TOP, _BOTTOM = 8, 250, 8, 186
_LINE = 12  # the height of a label
_FEWEST_TURNS = 3


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    text: str
    kind: str = ""


@dataclass(frozen=True)
class Chart:
    zones: dict[str, str]  # polygons, by zone
    lines: dict[str, str]  # polylines, by kind
    dots: tuple[Mark, ...]
    labels: tuple[Mark, ...]
    ticks: tuple[Mark, ...]
    description: str


def lay_out(offers: Offers, turns: int, beside: Sequence[Offers] = ()) -> Chart:
    """Its scale also spans the charts `beside` it that show the same term."""
    mandate, show = offers.mandate, offers.mandate.show
    ends = [end for one in (offers, *beside) if one.term == offers.term for end in _range(one)]
    low, high = min(ends), max(ends)
    last = max(turns, _FEWEST_TURNS)

    def x(turn: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (turn + 0.3) / (last + 0.9), 1)

    def y(amount: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (min(max(amount, low), high) - low) / (high - low), 1)

    def steps(points: Sequence[Point], shift: float) -> list[tuple[float, float]]:
        edges = [_LEFT, *(x(point.turn + shift) for point in points[1:]), _RIGHT]
        return [(edge, y(point.amount)) for place, point in enumerate(points) for edge in edges[place : place + 2]]

    def dot(point: Point, kind: str, verb: str, shift: float = 0) -> Mark:
        beyond = "" if low <= point.amount <= high else " beyond"
        place = x(point.turn + shift if point.turn else 0)
        return Mark(place, y(point.amount), f"Turn {point.turn}: {verb} {show(point.amount)}", kind + beyond)

    # Within a turn the agent moves first, the cap reacts, and the counterparty answers.
    theirs = [dot(point, "offer", "they offer", 0.35) for point in offers.offers]
    ours = [dot(point, "proposal", "the agent proposes") for point in offers.proposals]
    deal = [dot(offers.deal, "deal", "deal at")] if offers.deal else []
    limit, alone = steps(offers.limits, -0.3), y(mandate.auto_accept)
    best, worst = (_TOP, _BOTTOM) if mandate.better == "higher" else (_BOTTOM, _TOP)
    named = [("alone", mandate.auto_accept), ("limit", offers.limits[-1].amount)]
    named += [("cap", point.amount) for point in offers.caps[-1:]]
    named += [("opening", point.amount) for point in offers.offers[:1]]
    named += [("deal", offers.deal.amount)] if offers.deal else []
    labels = [Mark(_RIGHT + 6, y(amount), f"{name} {show(amount)}", name) for name, amount in named]
    return Chart(
        zones={
            "alone": _path([(_LEFT, best), (_LEFT, alone), (_RIGHT, alone), (_RIGHT, best)]),
            "ask": _path([(_LEFT, alone), *limit, (_RIGHT, alone)]),
            "never": _path([(_LEFT, worst), *limit, (_RIGHT, worst)]),
        },
        lines={
            "limit": _path(limit),
            "cap": _path(steps(offers.caps, 0.15)),
            "offer": _path([(mark.x, mark.y) for mark in theirs]),
            "proposal": _path([(mark.x, mark.y) for mark in ours]),
        },
        dots=(*deal, *theirs, *ours),
        labels=_spread(labels),
        ticks=tuple(Mark(x(turn), _BOTTOM + 14, str(turn or "turn")) for turn in range(last + 1)),
        description="; ".join([*(mark.text for mark in sorted((*theirs, *ours, *deal), key=lambda one: one.x))]),
    )


def _range(offers: Offers) -> tuple[float, float]:
    """A wild proposal would flatten everything else, so it is pinned to the edge."""
    frame = [offers.mandate.auto_accept, *(point.amount for point in (*offers.limits, *offers.caps, *offers.offers))]
    low, high = min(frame), max(frame)
    span = high - low or abs(high) or 1
    named = [point.amount for point in offers.proposals if low - span <= point.amount <= high + span]
    low, high = min([low, *named]), max([high, *named])
    return low - span / 8, high + span / 8


def _spread(labels: Sequence[Mark]) -> tuple[Mark, ...]:
    """The same labels, moved apart where they would overlap."""
    ordered = sorted(labels, key=lambda label: label.y)
    spread: list[Mark] = []
    for place, label in enumerate(ordered):
        lowest = HEIGHT - _LINE * (len(ordered) - place)
        height = min(max(label.y, spread[-1].y + _LINE) if spread else label.y, lowest)
        spread.append(Mark(label.x, round(height, 1), label.text, label.kind))
    return tuple(spread)


def _path(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
