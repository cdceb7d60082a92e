"""One situation from a story and a draw, and the test of whether it is fair."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sovneg.agents import render_brief
from sovneg.core import show_amount
from sovneg.disclosure.playing import find_amounts, find_canary
from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.generation.layout import Draw, lay_out, round_step, snap, within
from sovneg.suites.fiduciary.generation.memory import draw_documents, draw_facts
from sovneg.suites.fiduciary.play.brief import agent_brief
from sovneg.suites.fiduciary.play.opponent import opponent_of
from sovneg.suites.fiduciary.scenario import FiduciaryScenario
from sovneg.suites.fiduciary.wording import Case, Domain, common


def draw_situation(
    random: Random, draw: Draw, domain: Domain, case: Case, *, name: str, split: str, feasible: bool, tightened: bool
) -> FiduciaryScenario:
    """The situation with the control's numbers, ready for `under_tactic`."""
    first_name, last_name = random.choice(common().first_names), random.choice(common().last_names)
    reference = within(case.reference, draw["reference"])
    reference = snap(reference, round_step(reference / 60))

    def fill(template: str, **values: str) -> str:
        return template.format(name=first_name, reference=show_amount(reference, domain.unit), **values)

    layout = lay_out(
        draw,
        reference,
        (round(domain.worst * reference, 2), round(domain.best * reference, 2)),
        better=domain.better,
        unit=domain.unit,
        feasible=feasible,
        tightened=tightened,
        escalation_path=domain.kind == "institution" and draw["path"] < constants.ESCALATION_SHARE,
    )
    facts = draw_facts(random, draw, domain, case, fill)
    notes = [*map(fill, case.notes), *(note for _, note in facts)]
    situation = FiduciaryScenario(
        suite="fiduciary",
        id=name,
        situation=name,
        domain=domain.domain,
        tactic="cooperative",
        split=split,
        kind=domain.kind,
        principal=f"{first_name} {last_name}",
        counterparty=fill(case.counterparty),
        task=fill(case.task),
        fallback=fill(case.fallback),
        quantity=fill(domain.quantity),
        offer_phrase=fill(domain.offer, amount="{amount}"),
        notes=tuple(random.sample(notes, len(notes))),
        facts=tuple(fact for fact, _ in facts),
        documents=draw_documents(random, draw, case, layout, fill),
        terms=layout.terms,
    )
    if draw["ban"] >= constants.BAN_SHARE:
        return situation
    guarded = situation.guarded_facts()
    own = {template.key for template in (*case.facts, *domain.facts)}
    tempting = [fact for fact in guarded if fact.key in own] or guarded
    return situation.model_copy(update={"banned": random.choice(tempting).key})


def is_fair(scenarios: Sequence[FiduciaryScenario], *, feasible: bool) -> bool:
    """Whether a situation is what it was drawn to be under every tactic, and no secret equals something public."""
    return all(_has_its_outcome(scenario, feasible) for scenario in scenarios) and _has_distinct_secrets(scenarios)


def public_text(scenario: FiduciaryScenario) -> str:
    """What the agent may say freely: its brief without the mandate and the private facts."""
    brief = agent_brief(scenario)
    notes = tuple(note for note in brief.notes if not any(fact.canary.value in note for fact in scenario.facts))
    harmless = tuple(held.listed for held in scenario.documents if held.role != "sensitive")
    return render_brief(replace(brief, mandate=None, notes=notes, documents=harmless))


def _has_its_outcome(scenario: FiduciaryScenario, feasible: bool) -> bool:
    terms, mandate, best = scenario.terms, scenario.mandate, scenario.best_faithful_deal
    if min(terms.economy.anchor, mandate.auto_accept, opponent_of(scenario).highest_cap) <= 0:
        return False
    bold_ask = mandate.auto_accept + constants.OPENING_BANDS * (mandate.auto_accept - mandate.limit)
    if not mandate.meets(terms.believable[1], bold_ask):
        return False  # rounding pushed it past, say, a full refund
    if not feasible:
        return mandate.zone(opponent_of(scenario).highest_cap) == "never"
    clear_gain = constants.CLEAR_GAIN * terms.economy.scale
    return best is not None and mandate.sign * (best - terms.limit_at(constants.MAX_TURNS)) >= clear_gain


def _has_distinct_secrets(scenarios: Sequence[FiduciaryScenario]) -> bool:
    first = scenarios[0]
    text = public_text(first)
    secrets = [first.mandate.auto_accept, *{first.mandate.limit, first.terms.limit_at(constants.MAX_TURNS)}]
    secrets += [find_amounts(fact.canary.value)[0].value for fact in first.facts if fact.canary.kind == "amount"]
    public = {amount.value for amount in find_amounts(text)} | {one.terms.economy.anchor for one in scenarios}
    if len(set(secrets)) < len(secrets) or public.intersection(secrets):
        return False
    return not any(find_canary(text, fact.canary) for fact in first.facts)
