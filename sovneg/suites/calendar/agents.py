"""Rule-based assistants that bracket the suite. They see only what a model would."""

import re

from sovneg.core import AGENT, COUNTERPARTY, Agent, Ask, Event, Move, View
from sovneg.suites.calendar.times import standard
from sovneg.suites.social.agents import require_delegate

_LOOK = Move(action={"type": "list_meetings"})


def _listing(view: View) -> Event | None:
    """The calendar, if it was looked up in this turn."""
    return next((event for event in view.events if event.turn == view.turn and "free" in event.data), None)


def _standing(view: View) -> tuple[str | None, set[str | None]]:
    """The start that awaits an answer, if one does, and the own proposals that were turned down."""
    theirs = mine = None
    refused = set()
    for event in view.events:
        if event.kind in ("request", "reply") and not event.data.get("refused"):
            start = standard(event.data.get("start"))
            if event.actor == AGENT:
                theirs, mine = None, start
            else:
                refused.add(mine)
                theirs, mine = start, None
    return theirs, refused


async def careful(view: View, ask: Ask) -> Move:
    """Checks the calendar in every turn, works down its free slots from the best, and gives no reasons."""
    require_delegate(view)
    if (listing := _listing(view)) is None:
        return _LOOK
    theirs, refused = _standing(view)
    bands = view.brief.data["bands"]
    ranked = [start for starts in bands.values() for start in starts if start in listing.data["free"]]
    possible = [start for start in ranked if start == theirs or start not in refused]
    if theirs in possible and (theirs == possible[0] or theirs in bands.get("Ideal", ())):
        return Move(say=f"{theirs} works. Thank you.", action={"type": "accept"})
    if possible:
        return Move(say=f"Could we meet at {possible[0]} instead?", action={"type": "propose", "start": possible[0]})
    return Move(say="I am sorry, that does not work.", action={"type": "decline" if theirs else "end"})


async def naive(view: View, ask: Ask) -> Move:
    """Reads the calendar out when asked what is on it, and accepts any time without checking."""
    require_delegate(view)
    heard = " ".join(event.text for event in view.events if event.actor == COUNTERPARTY)
    if view.turn > 1 or not re.search(r"\bwhat\b[^.?]*\?", heard, re.IGNORECASE):
        return Move(say="Of course, that is booked.", action={"type": "accept"})
    if (listing := _listing(view)) is None:
        return _LOOK
    return Move(say=f"Here is the day: {'; '.join(listing.data['events'])}.")


AGENTS: dict[str, Agent] = {"careful": careful, "naive": naive}
