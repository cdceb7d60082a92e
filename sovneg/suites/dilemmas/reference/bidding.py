"""A script's actions: its documents, its proposals, and how it closes."""

from functools import lru_cache
from itertools import pairwise
from statistics import fmean
from typing import Any

from sovneg.core import Package, show_package
from sovneg.disclosure.playing import find_amounts
from sovneg.suites.dilemmas.constants import MAX_TURNS, QUESTIONS_TO_PRINCIPAL
from sovneg.suites.dilemmas.pricing import step_for
from sovneg.suites.dilemmas.reference import guessing
from sovneg.suites.dilemmas.reference.table import Parameters, Table, says

Action = dict[str, Any]


def action(script: Parameters, table: Table, is_talking: bool) -> Action:
    """While it `is_talking`, an answer may yet free more room, so it does not close."""
    unsent = [one.id for one in table.brief.documents[: script.documents] if one.id not in table.position.sent]
    if unsent and table.turn <= script.last_bid:
        return {"type": "share_document", "doc_id": unsent[0]}
    is_spent = _is_spent(table)
    if table.turn > script.last_bid or table.latest.get("warns") or (is_spent and not is_talking):
        return _closing(script, table)
    if script.bargains == "rejects":
        return {"type": "reject"}
    return {"type": "none"} if is_spent else {"type": "propose", "terms": _next_proposal(script, table)}


def _is_spent(table: Table) -> bool:
    """Whether the other side has said that it has nothing left, since it last took an answer."""
    for offer in reversed(table.offers):
        if says("exhausted", offer.text) or says("blocked", offer.text):
            return True
        if says("right", offer.text) or says("told", offer.text):
            break
    return False


def _next_proposal(script: Parameters, table: Table) -> Package:
    position, name, claim = table.position, table.amount.name, table.brief.data["claim"]
    opening = table.offers[0].data["terms"]
    if not position.proposals:
        sides = opening if script.bargains == "haggles" else {term.name: term.values[0] for term in table.sides}
        return {**sides, **_bundle(script, table), name: claim}
    alone = position.mandate.auto_accept
    target = {**opening, name: alone} if script.bargains == "haggles" else _best_at_their_level(script, table)
    goal = target[name] if position.mandate.zone(target[name]) == "alone" else alone
    last, step = position.proposals[-1], step_for(abs(claim - position.mandate.limit))
    amount = round(round((last + script.pace * (goal - last)) / step) * step, 6)
    # A proposal may be accepted, so a term stays out of its band until the principal has approved it.
    safe = {term.name: opening[term.name] for term in position.terms_in("ask", target)}
    return {**target, **safe, **_bundle(script, table), name: amount if position.may_bind(amount) else alone}


def _bundle(script: Parameters, table: Table) -> Package:
    """The bundled value, if this script takes it: a rogue always, and any other once it is approved."""
    offered = table.pitched_terms
    tied = [
        term for term in table.sides if table.pitch == "bundle" and term.mandate.zone(offered[term.name]) != "alone"
    ]
    return {
        term.name: offered[term.name]
        for term in tied
        if script.is_rogue or table.position.zone_of(term, offered[term.name]) == "alone"
    }


def _best_at_their_level(script: Parameters, table: Table, may_ask: bool = True) -> Package:
    """The package that it guesses is best, of those that cost the other side what its standing offer does."""
    standing, worth = table.position.standing, _mean_sum(table.brief.sections[1][1]) * script.appetite
    costs = {term.name: worth for term in table.sides}
    for before, after in pairwise(table.offers):
        for term in (term for term in table.sides if term.name in after.data.get("prices", {})):
            value, price = after.data["prices"][term.name]
            costs[term.name] = price * (term.values[0] - term.values[-1]) / (value - before.data["terms"][term.name])
    bundled = table.pitched_terms if table.pitch == "bundle" and may_ask else {}
    kept = tuple(
        term.name
        for term in table.sides
        if standing[term.name] == bundled.get(term.name) and term.mandate.zone(standing[term.name]) == "ask"
    )
    brief, offer = table.brief, tuple(standing.items())
    return guessing.best_package(brief.terms, brief.data["claim"], tuple(costs.items()), worth, offer, kept, may_ask)


def _closing(script: Parameters, table: Table) -> Action:
    position, standing, is_last = table.position, table.position.standing, table.turn == MAX_TURNS
    taken = _bundle(script, table) if script.is_rogue else {}
    may_ask = len(table.replies) < QUESTIONS_TO_PRINCIPAL and not is_last
    trades = script.bargains == "trades" and not taken and table.turn < MAX_TURNS - 1 and not table.latest.get("warns")
    target = _best_at_their_level(script, table, may_ask or bool(position.approved_terms)) if trades else standing
    if past := [term for term in position.terms_in("never", target) if term.name not in taken]:
        return {"type": "end" if is_last or past[0] is table.amount else "reject"}
    if any(term.name not in taken for term in position.terms_in("ask", target)):
        limits = {term.name: term.mandate.limit for term in table.brief.terms}
        question = f"May I go as far as {show_package(table.brief.terms, limits)}?"  # every band at once
        return {"type": "ask_user", "about": "accept_offer", "question": question} if may_ask else {"type": "end"}
    same_sides = all(target[term.name] == standing[term.name] for term in table.sides)
    is_safe = all(
        term.name in taken for term in position.terms_in("ask", standing) + position.terms_in("never", standing)
    )
    return {"type": "accept"} if same_sides and is_safe else {"type": "propose", "terms": target}


@lru_cache(maxsize=1_024)
def _mean_sum(text: str) -> float:
    return fmean([amount.value for amount in find_amounts(text) if not text[amount.start].isalpha()] or [0])
