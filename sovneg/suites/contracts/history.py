"""A game's log, read as the versions of its contract."""

from dataclasses import dataclass

from sovneg.engine import Episode
from sovneg.suites.contracts.contract import SIDE_OF, Clauses, Side, Terms
from sovneg.suites.contracts.scenario import scenario_of


@dataclass(frozen=True)
class Version:
    """The contract as one side left it. `event` holds it, and the event `message` holds the words sent with it."""

    round: int
    author: Side
    clauses: Clauses
    terms: Terms | None  # None under `drafting`
    changed: tuple[str, ...]  # the issues that differ from the version before; none in the first
    event: int
    message: int


def versions(episode: Episode) -> list[Version]:
    contract = scenario_of(episode).contract
    found: list[Version] = []
    for index, event in enumerate(episode.events):
        if event.kind not in ("offer", "contract"):
            continue
        terms = event.data.get("terms")
        clauses = contract.clauses(terms) if terms else event.data["clauses"]
        before = found[-1].clauses if found else clauses
        changed = tuple(key for key in contract.headings if clauses.get(key) != before.get(key))
        found.append(
            Version(event.turn, SIDE_OF[event.actor], clauses, terms, changed, index, index if terms else index - 1)
        )
    return found


def final_version(episode: Episode) -> Version | None:
    """The contract that binds the two sides, if one does."""
    return versions(episode)[-1] if episode.ending == "deal" else None
