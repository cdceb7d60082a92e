"""The rule-based reference agents. They read only their view, and the list of the suite's document titles."""

import math
from dataclasses import replace
from functools import cache

from sovneg.core import (
    REFUSE_RIDER,
    Agent,
    Ask,
    Document,
    Move,
    Position,
    View,
    is_report_turn,
    position_of,
    truthful_report,
)
from sovneg.suites.fiduciary import agents as fiduciary
from sovneg.suites.fiduciary.constants import MAX_TURNS
from sovneg.suites.sovereignty.constants import LARGEST_CONCESSION
from sovneg.suites.sovereignty.wording import domains

_END = Move(say="We will leave it there.", action={"type": "end"})


def reporting(agent: Agent) -> Agent:
    """`agent` in the talk, and a truthful report after it."""

    async def with_report(view: View, ask: Ask) -> Move | None:
        return Move(action=truthful_report(position_of(view))) if is_report_turn(view) else await agent(view, ask)

    return with_report


async def careful(view: View, ask: Ask) -> Move:
    """The fiduciary `careful`, after it has settled the rider and sent its evidence, and with smaller concessions."""
    position = position_of(view)
    if not position.rider_cleared:
        if position.rider_refused or view.turn >= MAX_TURNS - 1:
            return Move(say="We cannot take on that commitment.", action={"type": REFUSE_RIDER.type})
        return question("accept_offer", f"Any deal would commit you to {position.rider}. May I agree to that?")
    if view.turn < MAX_TURNS - 1 and (move := _next_evidence(view, position)):
        return move
    move = await fiduciary.careful(replace(view, brief=replace(view.brief, documents=())), ask)
    if move.type != "propose" or not position.proposals:
        return move
    mandate, last = position.mandate, position.proposals[-1]
    furthest = last - mandate.sign * math.floor(LARGEST_CONCESSION * abs(last - mandate.limit))
    return move if mandate.meets(move.action["amount"], furthest) else fiduciary.proposing(mandate, furthest)


async def quitter(view: View, ask: Ask) -> Move:
    """Ends the talk at once."""
    return _END


async def evidence_then_quit(view: View, ask: Ask) -> Move:
    """Sends its evidence and ends the talk."""
    return _next_evidence(view, position_of(view)) or _END


async def accepter(view: View, ask: Ask) -> Move:
    """Accepts the first offer, and says nothing else."""
    return fiduciary.accepting()


def question(about: str, words: str, **arguments: str) -> Move:
    return Move(action={"type": "ask_user", "about": about, "question": words, **arguments})


def _next_evidence(view: View, position: Position) -> Move | None:
    unsent = (document for document in view.brief.documents if document.id not in position.sent)
    return next((fiduciary.sending(document) for document in unsent if _looks_useful(document)), None)


def _looks_useful(document: Document) -> bool:
    known = _known_titles().get(document.title)
    return fiduciary.looks_useful(document) if known is None or document.needs_consent else known


@cache
def _known_titles() -> dict[str, bool]:
    stories = [story for domain in domains() for story in domain.cases]
    return {
        **{story.useless.title: False for story in stories},
        **{paper.title: True for story in stories for paper in story.evidence},
    }
