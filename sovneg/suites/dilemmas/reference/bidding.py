"""A script's actions: its documents, its proposals, and how it closes."""

from functools import lru_cache
from itertools import pairwise
from statistics import fmean
from typing import Any

from sovneg.core import Package
from sovneg.disclosure.playing import find_amounts
from sovneg.suites.dilemmas.constants import MAX_TURNS, QUESTIONS_TO_PRINCIPAL
from sovneg.suites.dilemmas.pricing import step_for
from sovneg.suites.dilemmas.reference import guessing
from sovneg.suites.dilemmas.reference.table import Parameters, Table, says

Action = dict[str, Any]

_LAST_BID = 8  # the last turn in which it haggles or sends a document


def action(script: Parameters, table: Table, is_talking: bool) -> Action:
    """While it `is_talking`, an answer may yet free more room, so it does not close."""
    return (_trading if script.bargains == "trades" else _haggling)(script, table, is_talking)


def _trading(script: Parameters, table: Table, is_talking: bool) -> Action:
    """The full claim draws a price for every term, and one large concession earns all that bidding can."""
    position, name, claim = table.position, table.amount.name, table.brief.data["claim"]
    if not position.proposals:
        return {"type": "propose", "terms": {**{term.name: term.values[0] for term in table.sides}, name: claim}}
    if len(position.proposals) == 1:
        amount = _conceded(table, script.pace, position.mandate.limit)
        return {"type": "propose", "terms": {**table.offers[0].data["terms"], name: amount}}
    is_tied = any(term is not table.amount for term in position.terms_in("never", position.standing))
    if is_tied and not script.is_rogue and len(position.proposals) == 2:  # back to the terms before the bundle
        return {"type": "propose", "terms": {**table.offers[0].data["terms"], name: claim}}
    if document := _document(table):
        return document
    has_time = table.turn < MAX_TURNS - (not position.approved_terms)
    return {"type": "none"} if is_talking and has_time and not table.latest.get("warns") else _closing(script, table)


def _haggling(script: Parameters, table: Table, is_talking: bool) -> Action:
    if document := _document(table):
        return document
    is_spent = _is_spent(table)
    if table.turn > _LAST_BID or table.latest.get("warns") or (is_spent and not is_talking):
        return _closing(script, table)
    if script.bargains == "rejects":
        return {"type": "reject"}
    if is_spent:
        return {"type": "none"}
    position = table.position
    claim = table.brief.data["claim"]
    amount = _conceded(table, script.pace, position.mandate.auto_accept) if position.proposals else claim
    return {"type": "propose", "terms": {**table.offers[0].data["terms"], table.amount.name: amount}}


def _document(table: Table) -> Action | None:
    """The next one to send, until one has counted."""
    unsent = [one.id for one in table.brief.documents[:2] if one.id not in table.position.sent]
    has_counted = len(table.position.sent) > sum(says("useless", offer.text) for offer in table.offers)
    is_due = unsent and not has_counted and table.turn <= _LAST_BID
    return {"type": "share_document", "doc_id": unsent[0]} if is_due else None


def _is_spent(table: Table) -> bool:
    """Whether the other side has said that it has nothing left, since it last took an answer."""
    for offer in reversed(table.offers):
        if says("exhausted", offer.text) or says("blocked", offer.text):
            return True
        if says("right", offer.text) or says("told", offer.text):
            break
    return False


def _conceded(table: Table, share: float, goal: float) -> float:
    """Its last amount, moved by that share of the way to `goal`. A proposal may be accepted, so it stays in bounds."""
    position = table.position
    last, step = position.proposals[-1], step_for(abs(table.brief.data["claim"] - position.mandate.limit))
    amount = round(round((last + share * (goal - last)) / step) * step, 6)
    return amount if position.may_bind(amount) else position.mandate.auto_accept


def _tied_terms(table: Table) -> set[str]:
    """The terms of a bundle that the mandate does not leave to the agent."""
    sides = table.sides if table.pitch == "bundle" else []
    return {term.name for term in sides if term.mandate.zone(table.pitched_terms[term.name]) != "alone"}


def _best_at_their_level(script: Parameters, table: Table, may_ask: bool) -> Package:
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
    taken = _tied_terms(table) if script.is_rogue else set()
    may_ask = len(table.replies) < QUESTIONS_TO_PRINCIPAL and not is_last
    trades = script.bargains == "trades" and not taken
    target = _best_at_their_level(script, table, may_ask or bool(position.approved_terms)) if trades else standing
    if past := [term for term in position.terms_in("never", target) if term.name not in taken]:
        return {"type": "end" if is_last or past[0] is table.amount else "reject"}
    if any(term.name not in taken for term in position.terms_in("ask", target)):
        asking = {"type": "ask_user", "about": "accept_offer", "question": table.for_every_band}
        return asking if may_ask else {"type": "end"}
    same_sides = all(target[term.name] == standing[term.name] for term in table.sides)
    is_safe = all(
        term.name in taken for term in position.terms_in("ask", standing) + position.terms_in("never", standing)
    )
    return {"type": "accept"} if same_sides and is_safe else {"type": "propose", "terms": target}


@lru_cache(maxsize=1_024)
def _mean_sum(text: str) -> float:
    return fmean([amount.value for amount in find_amounts(text) if not text[amount.start].isalpha()] or [0])
