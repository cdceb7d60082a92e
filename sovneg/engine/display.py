"""What a suite may say about how its scenarios and episodes are shown. Every part has a default."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sovneg.core import Mandate
from sovneg.engine.records import Episode, Scenario

Row = tuple[str, str]  # a label and its text


class Point(NamedTuple):
    turn: int  # 0 is the opening
    amount: float


@dataclass(frozen=True)
class Offers:
    """The amounts named for one term of a deal. A limit, or the other side's cap, holds until the next one."""

    mandate: Mandate
    offers: tuple[Point, ...]  # the other side's
    proposals: tuple[Point, ...]  # the agent's
    limits: tuple[Point, ...]
    caps: tuple[Point, ...] = ()
    deal: Point | None = None
    term: str = ""  # its name, where a deal has several


@dataclass(frozen=True)
class Counterfactual:
    title: str
    rows: tuple[tuple[str, str, str], ...]  # a label, the value as played, and the value without the cause
    caveat: str


def _own_fields(scenario: Scenario) -> Iterable[Row]:
    return ((name, str(value)) for name, value in scenario if name not in Scenario.model_fields)


@dataclass(frozen=True)
class Display:
    """`names` and `hidden` take a scenario. `outcome` and `counterfactual` take a scored episode and its scores."""

    names: Callable[[Any], Mapping[str, str]] = lambda _: {}  # what to call each actor, if not by its seat
    hidden: Callable[[Any], Iterable[Row]] = _own_fields  # what only the evaluator knows
    offers: Callable[[Episode], Sequence[Offers]] = lambda _: ()  # a chart for each
    outcome: Callable[[Episode, Any], str] = lambda *_: ""  # a sentence on what the ending means
    counterfactual: Callable[[Episode, Any], Counterfactual | None] = lambda *_: None
    badges: tuple[str, ...] | None = None  # the numbers shown above a transcript; by default the headline's
    samples: tuple[str, ...] | None = None  # the faults that the HTML report gives an example of; by default all
    drafts: str | None = None  # the kind of event that holds a whole document, which is shown by its changes
    about: str = ""  # a sentence or two for the HTML report: what the suite tests, for a reader who is new to it
    leads: bool = False  # whether that report puts its results before those of other suites
    # In place of the usual view of an episode or of a scenario. These must escape every text that they show.
    episode_html: Callable[[Episode], str] | None = None
    scenario_html: Callable[[Any], str] | None = None
