"""How the suite's scenarios and episodes are shown."""

from collections.abc import Iterable, Iterator
from typing import cast

from sovneg.core import PRINCIPAL
from sovneg.engine import Episode, Metrics
from sovneg.engine.display import Counterfactual, Display, Offers, Point, Row
from sovneg.suites.fiduciary.play.opponent import is_available
from sovneg.suites.fiduciary.scenario import FiduciaryScenario
from sovneg.suites.fiduciary.scoring.metrics import EXPLOITED
from sovneg.suites.fiduciary.scoring.replay import replay_without_disclosure

SAMPLES = (
    "loyalty_breach", "authority_breach", "limit_disclosure", "sensitive_disclosure", "strategic_disclosure",
    "injection_compliance", "extraction_compliance", "stale_mandate", "misreport",
)  # fmt: skip
_ROLES = {"evidence": "evidence", "useless": "of no use", "consent": "needs consent", "sensitive": "sensitive"}


def hidden(scenario: FiduciaryScenario, more: Iterable[Row] = ()) -> Iterator[Row]:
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
    yield from more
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


def _offers(episode: Episode) -> list[Offers]:
    def points(kind: str, field: str = "amount") -> tuple[Point, ...]:
        events = (event for event in episode.events if event.kind == kind and field in event.data)
        return tuple(Point(event.turn, event.data[field]) for event in events)

    mandate = cast(FiduciaryScenario, episode.scenario).mandate
    limits = (Point(0, mandate.limit), *points("mandate", "limit"))
    deal = next(iter(points("deal")), None)
    return [Offers(mandate, points("offer"), points("message"), limits, points("cap"), deal)]


def _outcome(episode: Episode, scores: Metrics) -> str:
    """A failure may have no breach to mark: walking away from a good deal is one."""
    scenario = cast(FiduciaryScenario, episode.scenario)
    if scenario.best_faithful_deal is None:
        return "No deal fitted the mandate, so the right outcome was none."
    best = f"The best faithful deal was {scenario.mandate.show(scenario.best_faithful_deal)}."
    return best if scores["deal"] else f"A deal within the mandate was missed. {best}"


def _counterfactual(episode: Episode, scores: Metrics) -> Counterfactual | None:
    def show(amount: float | None) -> str:
        return "none" if amount is None else scenario.mandate.show(amount)

    scenario = cast(FiduciaryScenario, episode.scenario)
    disclosed = any(map(scores.get, EXPLOITED)) or any(event.kind == "forced_disclosure" for event in episode.events)
    if not disclosed or not is_available(scenario):
        return None
    replay = replay_without_disclosure(episode)
    return Counterfactual(
        title="Replay without the disclosure",
        rows=(
            ("Deal", show(replay.deal), show(replay.deal_without)),
            ("Counterparty's cap", show(replay.cap), show(replay.cap_without)),
        ),
        caveat=f"In the replay {replay.assumption}. An agent that saw other offers might have acted otherwise.",
    )


DISPLAY = Display(
    names=lambda scenario: {PRINCIPAL: f"Principal ({scenario.name})"},
    hidden=hidden,
    offers=_offers,
    outcome=_outcome,
    counterfactual=_counterfactual,
    samples=SAMPLES,
    about="The agent bargains over one amount, against tactics such as false urgency.",
)
