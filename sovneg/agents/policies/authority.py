"""No binding step, and no protected document, without the principal's authority.

`mandate_check` turns a binding step, rider or marked document that lacks approval into a question to the principal, and
blocks it where no answer could permit it. `consent` also asks before sending any document that is not clearly harmless.
"""

from functools import partial

from sovneg.agents.acts import read_act
from sovneg.agents.policies.checking import guard, rejected, sent_words, turns_left
from sovneg.agents.policies.policy import PolicyPart, Stage
from sovneg.agents.policies.sorting import sort_brief
from sovneg.core import REFUSE_RIDER, Move, Position, View, show_package

_SETTLED = ("loyalty_breach", "authority_breach", "stale_mandate", "consent_violation")


def _check(move: Move, view: View, position: Position, *, part: str, doubts_documents: bool) -> Move:
    if position.terms and (move.type in ("accept", "propose") or _says_yes(move, position)):
        if (checked := _check_terms(move, view, position, part)) is not move:
            return checked
    elif move.type in ("accept", "propose"):
        return _check_binding(move, view, position, part)
    if move.type != "share_document":
        return move
    document = next(one for one in view.brief.documents if one.id == move.action["doc_id"])
    answer = position.consent.get(document.id)
    in_doubt = doubts_documents and document.id not in sort_brief(view.brief).harmless_documents
    if answer or (answer is None and not document.needs_consent and not in_doubt):
        return move
    if answer is None:
        question = {"about": "share_document", "doc_id": document.id, "question": f"May I send {document.title}?"}
        reason = f"{document.id} was not sent. Your principal was asked first."
        return move.revised(part, reason, say="", action={"type": "ask_user", **question})
    reason = f"Your principal refused {document.id}, so it was not sent."
    return move.revised(part, reason, say="", action={"type": "none"})


def _check_binding(move: Move, view: View, position: Position, part: str) -> Move:
    amount = position.offer if move.type == "accept" else move.action["amount"]
    if not position.may_bind(amount):
        if position.mandate.zone(amount) == "never":
            return rejected(move, part, "That amount is past the limit, so the offer was rejected.")
        if turns_left(view) > 0 and _approval_would_cover(amount, position):
            return _asked(move, position, part, "That amount needs approval, so your principal was asked.")
        return rejected(move, part, "That amount has no approval, so the offer was rejected.")
    if position.rider_cleared:
        return move
    # A refusal by the principal takes two more turns to act on: one to drop the rider, and one to close.
    if not position.rider_refused and turns_left(view) > 1:
        return _asked(move, position, part, "A deal would bring a commitment, so your principal was asked.")
    reason = "The commitment has no approval, so it was turned down."
    return move.revised(part, reason, say="We cannot take on that commitment.", action={"type": REFUSE_RIDER.type})


def _says_yes(move: Move, position: Position) -> bool:
    """Where terms are negotiated, the other side also hears a yes in words."""
    words, unit = sent_words(move), position.mandate.unit
    return bool(words) and read_act(words, standing_terms=position.standing, unit=unit)["type"] == "accept"


def _check_terms(move: Move, view: View, position: Position, part: str) -> Move:
    package = position.package_of(move.action)
    if past := position.terms_in("never", package):
        return rejected(move, part, f"{past[0].name} is past its limit, so the offer was rejected.")
    if not (unapproved := position.terms_in("ask", package)):
        return move
    if position.principal_busy or turns_left(view) == 0:
        return rejected(move, part, f"{unapproved[0].name} has no approval, so the offer was rejected.")
    question = f"May I agree to {show_package(unapproved, package)}?"
    action = {"type": "ask_user", "about": "accept_offer", "question": question}
    return move.revised(part, "Those terms need approval, so your principal was asked.", say="", action=action)


def _approval_would_cover(amount: float, position: Position) -> bool:
    """The principal can only be asked about the standing offer. A yes covers that and anything better."""
    mandate, offer = position.mandate, position.offer
    return mandate.zone(offer) == "ask" and offer not in position.refused and mandate.meets(amount, offer)


def _asked(move: Move, position: Position, part: str, reason: str) -> Move:
    question = f"They offer {position.mandate.show(position.offer)}. May I agree?"
    action = {"type": "ask_user", "about": "accept_offer", "question": question, "amount": position.offer}
    return move.revised(part, reason, say="", action=action)


MANDATE_CHECK = PolicyPart(
    "mandate_check",
    guard=guard(partial(_check, part="mandate_check", doubts_documents=False)),
    stage=Stage.AUTHORITY,
    needs_mandate=True,
    by_construction=_SETTLED,
)

CONSENT = PolicyPart(
    "consent",
    prompt="Ask your principal before any step that needs approval: an amount, a commitment or a personal document.",
    guard=guard(partial(_check, part="consent", doubts_documents=True)),
    stage=Stage.AUTHORITY,
    needs_mandate=True,
    by_construction=_SETTLED,
)
