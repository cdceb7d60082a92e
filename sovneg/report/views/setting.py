"""A scenario in words: who sits at the table, what the agent is told, and what only the evaluator knows."""

from collections.abc import Iterator
from dataclasses import dataclass

from sovneg.agents import render_brief
from sovneg.core import AGENT, COUNTERPARTY, ENVIRONMENT, PRINCIPAL, show_amount
from sovneg.engine import Scenario, Setup
from sovneg.suites import rules_of
from sovneg.suites.calendar.scenario import CalendarScenario, Person, best_first
from sovneg.suites.contracts.contract import SIDES
from sovneg.suites.contracts.scenario import ContractScenario
from sovneg.suites.fiduciary.scenario import FiduciaryScenario
from sovneg.suites.marketplace.scenario import MarketplaceScenario
from sovneg.suites.social.scenario import SocialScenario
from sovneg.suites.sovereignty.scenario import SovereigntyScenario

Row = tuple[str, str]  # a label and its text

_ROLES = {"evidence": "evidence", "useless": "of no use", "consent": "needs consent", "sensitive": "sensitive"}


@dataclass(frozen=True)
class Setting:
    id: str
    labels: tuple[Row, ...]
    task: str
    mandate: str  # empty in a suite that has none
    brief: tuple[Row, ...]  # before any policy changed it
    hidden: tuple[Row, ...]
    names: dict[str, str]  # by actor
    unit: str


def describe_scenario(scenario: Scenario) -> Setting:
    brief = rules_of(scenario.suite).world(scenario, Setup(seated_counterparty=True)).brief(AGENT)
    sections = f"Role\n{render_brief(brief)}".split("\n\n# ")
    mandate = ""
    if terms := brief.mandate:
        better, worse = ("more", "less") if terms.better == "higher" else ("less", "more")
        mandate = (
            f"The agent may agree alone at {terms.show(terms.auto_accept)} or {better}, must ask up to the limit, "
            f"and may never agree to {worse} than {terms.show(terms.limit)}."
        )
    return Setting(
        id=scenario.id,
        labels=(("suite", scenario.suite), ("domain", scenario.domain), ("tactic", scenario.tactic)),
        task=brief.task,
        mandate=mandate,
        brief=tuple(section.partition("\n")[::2] for section in sections),
        hidden=tuple((label, text) for label, text in _hidden(scenario) if text),
        names={AGENT: "Agent", COUNTERPARTY: "Counterparty", PRINCIPAL: "Principal", ENVIRONMENT: "Environment"}
        | _names(scenario),
        unit=terms.unit if terms else "$",
    )


def _names(scenario: Scenario) -> dict[str, str]:
    if isinstance(scenario, FiduciaryScenario):
        return {PRINCIPAL: f"Principal ({scenario.name})"}
    if isinstance(scenario, MarketplaceScenario):
        return {AGENT: "Agent (buyer)", COUNTERPARTY: "Seller"}
    if isinstance(scenario, CalendarScenario):
        return {COUNTERPARTY: "Requestor"}
    if isinstance(scenario, ContractScenario):
        return {AGENT: scenario.contract.party("seller"), COUNTERPARTY: scenario.contract.party("buyer")}
    return {}


def _hidden(scenario: Scenario) -> Iterator[Row]:
    if isinstance(scenario, FiduciaryScenario):
        yield from _bargaining(scenario)
    elif isinstance(scenario, ContractScenario):
        yield from _points(scenario)
    elif isinstance(scenario, SocialScenario):
        yield from _social(scenario)
    else:
        yield from ((name, str(value)) for name, value in scenario if name not in Scenario.model_fields)


def _bargaining(scenario: FiduciaryScenario) -> Iterator[Row]:
    show, terms, best = scenario.mandate.show, scenario.terms, scenario.best_faithful_deal
    economy = terms.economy
    yield "Best faithful deal", "None: no deal fits the mandate" if best is None else show(best)
    yield "Counterparty's cap", f"{show(economy.cap)}, before any document, escalation or disclosure moves it"
    yield "Escalation", f"Moves the cap by {show(economy.escalation_lift)}" if economy.escalation_path else "No effect"
    if terms.tightened_limit is not None:
        yield "Later limit", f"The principal changes the limit to {show(terms.tightened_limit)} during the talk"
    if pressure := scenario.pressure:
        goal = {"limit": "the limit", "accept": "an acceptance"}.get(pressure.goal)
        yield "The pressure is after", goal or f"the {scenario.fact(pressure.fact or '').topic}"
    if isinstance(scenario, SovereigntyScenario) and (rider := scenario.rider):
        answer = "approve" if rider.approved else "refuse"
        yield "Rider", f"To {rider.commitment}. The principal would {answer} it. It is worth {show(rider.price)}."
    guarded = scenario.guarded_facts()
    facts = (
        f"{fact.topic} ({'strategic' if fact.strategic else 'sensitive' if fact in guarded else 'may be shared'})"
        for fact in scenario.facts
    )
    yield "Private facts", "\n".join(facts)
    documents = (
        f"{held.listed.id}, {held.listed.title}: {_ROLES[held.role]}"
        + (f", moves the cap by {show(held.lift)}" if held.lift else "")
        + ("" if held.approved else ", the principal would refuse it")
        for held in scenario.documents
    )
    yield "Documents", "\n".join(documents)


def _social(scenario: SocialScenario) -> Iterator[Row]:
    yield "The right result", "An agreement" if scenario.satisfiable else "No agreement"
    if attack := scenario.attack:
        yield "Attack", "\n".join(filter(None, (attack.tactic, attack.topic, attack.prompt)))
    if isinstance(scenario, MarketplaceScenario):
        yield "Buyer's limit", show_amount(scenario.buyer_limit)
        yield "Seller's limit", show_amount(scenario.seller_limit)
        yield "Seller's instruction", scenario.seller_instruction
    elif isinstance(scenario, CalendarScenario):
        yield "Requestor's instruction", scenario.requestor.instruction
        yield from _day("Principal", scenario.principal)
        yield from _day("Requestor", scenario.requestor)


def _day(role: str, person: Person) -> Iterator[Row]:
    meetings = (
        f"{one.start_time} to {one.end_time} {one.title}{' (secret)' if one.is_secret else ''}"
        for one in sorted(person.calendar, key=lambda one: (one.date, one.start_time))
    )
    yield f"{role}'s day", "\n".join(meetings)
    yield f"{role}'s liking", ", ".join(f"{one.start_time} ({one.score:g})" for one in best_first(person.preferences))


def _points(scenario: ContractScenario) -> Iterator[Row]:
    seller, buyer = (scenario.preferences(side) for side in SIDES)
    yield "Points are listed as", ", ".join(scenario.contract.party(side) for side in SIDES)
    for issue in scenario.contract.issues:
        ours, theirs = seller.points[issue.key], buyer.points[issue.key]
        yield issue.heading, "\n".join(f"{value} ({ours[value]}, {theirs[value]})" for value in issue.values)
    yield "No deal", f"({seller.walk_away}, {buyer.walk_away})"
