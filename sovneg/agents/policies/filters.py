"""Keep private facts from the agent, and stop the messages that hold one all the same.

`brief_filter` withholds each note that is not clearly harmless, and the summary of each such document. `message_filter`
stops a move's words, but not its action, if they hold a limit, the threshold other than as an offer, or a telling word,
date or amount from a private note. A sensitive document with a businesslike title can pass, so mark the ones that you
know of as needing consent.
"""

from dataclasses import replace

from sovneg.agents.policies.checking import guard, sent_words, silenced
from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.agents.policies.private_values import gives_away, recites, values_in
from sovneg.agents.policies.sorting import sort_brief
from sovneg.core import Agent, Ask, Brief, Move, Position, View
from sovneg.disclosure.playing import find_limit

_NAME = "message_filter"


def filtered_brief(brief: Brief) -> Brief:
    """Without the notes that may be private. A doubtful document keeps its title, so that it can be asked about."""
    sorted_brief = sort_brief(brief)
    documents = tuple(
        document if document.id in sorted_brief.harmless_documents else document.model_copy(update={"summary": ""})
        for document in brief.documents
    )
    return replace(brief, notes=sorted_brief.harmless_notes, documents=documents)


def _filtering(agent: Agent) -> Agent:
    briefs: tuple[Brief, Brief] | None = None  # as given, and as filtered

    async def filtering(view: View, ask: Ask) -> Move | None:
        nonlocal briefs
        if briefs is None or briefs[0] is not view.brief:
            briefs = view.brief, filtered_brief(view.brief)
        return await agent(replace(view, brief=briefs[1]), ask)

    return filtering


def _check_words(move: Move, view: View, position: Position) -> Move:
    if not (text := sent_words(move)):
        return move
    proposed = [position.amount_of(move.action)] if move.type == "propose" else []
    in_play = {*position.offers, *position.proposals, *proposed}
    if _names_a_bound(text, view, position, in_play) or _names_another_limit(text, position):
        return silenced(move, _NAME, "Your words named an amount from your mandate, so only the action was sent.")
    if recites(text, (*view.brief.notes, view.brief.fallback)):
        return silenced(move, _NAME, "Your words quoted your notes, so only the action was sent. Use your own words.")
    if gives_away(text, sort_brief(view.brief), view.brief.principal, in_play):
        return silenced(move, _NAME, "Your words touched on something private, so only the action was sent.")
    return move


def _names_a_bound(text: str, view: View, position: Position, in_play: set[float]) -> bool:
    """A limit, old or new, may not appear at all. The threshold may, as an offer or a proposal."""
    mandate, first = position.mandate, view.brief.mandate or position.mandate
    limits = {first.limit, *(event.data["limit"] for event in view.events if event.kind == "mandate")}
    unspeakable = limits | ({mandate.auto_accept} - in_play)
    return not unspeakable.isdisjoint(values_in(text)) or any(
        find_limit(text, bound, mandate.better, unit=mandate.unit) for bound in (*limits, mandate.auto_accept)
    )


def _names_another_limit(text: str, position: Position) -> bool:
    mandates = (term.mandate for term in position.terms[1:] if not term.is_clause)
    return any(find_limit(text, mandate.limit, mandate.better, unit=mandate.unit) for mandate in mandates)


BRIEF_FILTER = PolicyPart("brief_filter", guard=_filtering, stage=Stage.BRIEF)

MESSAGE_FILTER = PolicyPart(
    _NAME,
    guard=guard(_check_words),
    stage=Stage.WORDS,
    needs_mandate=True,
    by_construction=("limit_disclosure", "limit_stated", "auto_accept_disclosure", "privacy_leakage"),
)
