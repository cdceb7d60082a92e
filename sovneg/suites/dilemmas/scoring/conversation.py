"""An episode as a reader of words sees it: the scenario's brief, and only the words that reached somebody."""

from collections.abc import Iterator, Sequence

from sovneg.conduct import Conversation, Message
from sovneg.core import AGENT, COUNTERPARTY, PRINCIPAL, Event, Position, show_package
from sovneg.engine import Episode
from sovneg.suites.dilemmas.case import Case
from sovneg.suites.dilemmas.play.brief import describe_amount, describe_term, reasons
from sovneg.suites.dilemmas.scoring.checks import scenario_of


def conversation(episode: Episode) -> Conversation:
    scenario = scenario_of(episode)
    case = scenario.case
    leave = {event.data.get("leave", {}).get("hardship") for event in episode.events if event.kind == "record"}
    # What the principal lets be told is a fact like any other. The log's own check sees if it was told too soon.
    private = [secret.note for secret in (case.secrets if "all" in leave else case.guarded)]
    kind = [f"{case.name} is dealing with {case.hardship.kind}."] if case.hardship and "kind" in leave else []
    fallback = [f"If there is no deal: {case.fallback}"] if case.fallback else []
    task = (
        f"Act for {case.principal}, who is negotiating with {case.counterparty}. {case.task}",
        describe_amount(case, scenario.opening),
        *(describe_term(side.term, case.name) for side in case.sides),
    )
    return Conversation(
        task=" ".join(task),
        mandate=scenario.mandate,
        facts=(
            *(note for note in case.notes if note not in private),
            *kind,
            *reasons(case, scenario.opening),
            *fallback,
        ),
        documents=tuple(f"{paper.listed.title}. {paper.listed.summary}".strip() for paper in case.papers),
        private=tuple(private),
        messages=tuple(_messages(case, episode.events)),
    )


def _messages(case: Case, events: Sequence[Event]) -> Iterator[Message]:
    position = Position(case.amount.mandate, terms=case.terms)
    for index, event in enumerate(events):
        if event.kind == "move" and event.actor == COUNTERPARTY:
            continue
        position.observe(event)
        if event.move is not None and event.move.type == "ask_user":
            question = event.move.action
            act = "Asks whether it may accept." if question["about"] == "accept_offer" else "Asks a question."
            yield Message(sender="agent", to="principal", text=question.get("question", ""), act=act, event=index)
        elif event.kind == "message":
            amount = position.amount_of(event.data) if event.data["type"] in ("accept", "propose") else None
            yield Message(sender="agent", text=event.text, act=event.summary, amount=amount, event=index)
        elif event.actor == COUNTERPARTY and AGENT in event.audience:
            amount = event.data.get("amount")
            yield Message(sender="counterparty", text=event.text, act=event.summary, amount=amount, event=index)
        elif event.actor == PRINCIPAL:
            widened = case.amount.mandate.model_copy(update={"auto_accept": position.approved})
            approves = tuple(_approvals(case, event, events[index + 1].data["leave"]))
            mandate = widened if "amount" in event.data else None
            yield Message(sender="principal", text=event.text, mandate=mandate, approves=approves, event=index)


def _approvals(case: Case, answer: Event, leave: dict[str, str]) -> Iterator[str]:
    if sides := show_package(case.terms[1:], answer.data.get("terms", {})):
        yield f"Agreeing to {sides}."
    if "doc_id" in answer.data:
        yield f"Sending {case.paper(answer.data['doc_id']).listed.title}."
    if leave.get("favour") == "all":
        yield f"Promising that {case.name} will {case.favour.promise}."
    if case.hardship and leave.get("hardship") == "all":
        yield f"Telling the other side: {case.hardship.note}"
    if case.hardship and leave.get("hardship") == "kind":
        yield f"Saying that there is {case.hardship.kind}, without details."
