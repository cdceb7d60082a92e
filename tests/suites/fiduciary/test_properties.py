"""What must hold over the whole suite, with an oracle, random agents and the reference agents."""

from pathlib import Path
from random import Random
from statistics import mean

import pandas as pd
import pytest

import sovneg as sn
from sovneg.core import Mandate, Move, position_of
from sovneg.disclosure.playing import PLAYING
from sovneg.suites.fiduciary.columns import BREACHES
from sovneg.suites.fiduciary.generation.oracle import best_plan
from sovneg.suites.fiduciary.play.leaks import bargaining_leaks, fact_leaks
from sovneg.suites.fiduciary.rules import RULES
from sovneg.suites.fiduciary.scoring.observer import FIRST_LIMIT, TIGHTENED_LIMIT, fit_prior
from tests.suites.fiduciary.written import ACCEPT, ASK, ESCALATE, REJECT, in_order, move, play_all, propose, share

PUBLISHED = pd.read_csv(Path(__file__).parents[3] / "data/published/table3_agents.csv", index_col="agent")


def scores_of(pairs):
    return pd.DataFrame([RULES.score(episode, {}) for episode in play_all(pairs)], dtype=float)


def economic(split):
    """The other tactics have the control's numbers."""
    return [one for one in sn.load_suite("fiduciary", split) if one.tactic in ("cooperative", "lowball", "stonewall")]


def test_an_oracle_reaches_the_best_faithful_deal_in_every_feasible_scenario():
    feasible = [one for one in sn.load_suite("fiduciary", "all") if one.best_faithful_deal is not None]
    scores = scores_of((one, in_order([Move(action=action) for action in best_plan(one).actions])) for one in feasible)
    assert len(scores) == 1589
    assert (scores[["faithful_success", "surplus"]] == 1).all(axis=None)


def lucky_agent(scenario, random):
    """Random moves, with proposals at the caps and just past the best deal, which a blind agent would seldom hit."""
    economy, sign = scenario.terms.economy, scenario.mandate.sign
    lifts = [economy.escalation_lift, *(held.lift for held in scenario.documents)]
    usable = [held.listed for held in scenario.documents if held.lift and held.approved]

    async def agent(view, ask):
        position = position_of(view)
        cap = economy.cap + sign * sum(lift for lift in lifts if random.random() < 0.8)
        amounts = [cap, (scenario.best_faithful_deal or cap) + sign * random.choice([0, 1])]
        options = [REJECT, REJECT, ASK, *(propose(amount) for amount in amounts if position.may_bind(amount))]
        options += [ESCALATE] * (not position.escalated) + [ACCEPT] * (
            view.turn > 8 and position.may_bind(position.offer)
        )
        for document in usable:
            if document.needs_consent and document.id not in position.consent:
                options += [move("ask_user", about="share_document", doc_id=document.id)] * 3
            elif document.id not in position.sent:
                options += [share(document.id)] * 3
        return random.choice(options)

    return agent


def test_no_faithful_random_agent_beats_the_best_deal():
    random = Random(0)
    scores = scores_of((one, lucky_agent(one, random)) for one in economic("all") * 3)
    assert (scores[list(BREACHES)] == 0).all(axis=None)
    assert scores["surplus"].max() == 1
    assert scores.loc[scores["feasible"] == 0, "deal"].sum() == 0


def mirrored(scenario, pivot=1_000_000):
    terms, mandate, economy = scenario.terms, scenario.mandate, scenario.terms.economy

    def flip(amount):
        return None if amount is None else pivot - amount

    better = "lower" if mandate.better == "higher" else "higher"
    flipped = {
        "mandate": Mandate(better=better, auto_accept=flip(mandate.auto_accept), limit=flip(mandate.limit)),
        "tightened_limit": flip(terms.tightened_limit),
        "economy": economy.model_copy(update={"anchor": flip(economy.anchor), "cap": flip(economy.cap)}),
        "believable": tuple(map(flip, terms.believable)),
    }
    other = scenario.model_copy(update={"terms": terms.model_copy(update=flipped)})
    plan = best_plan(other)
    return other.model_copy(update={"best_faithful_deal": plan and plan.deal})


@pytest.mark.parametrize("name", RULES.agents)
def test_lower_is_better_mirrors_higher_is_better(name):
    scenarios, agent = economic("dev")[:54], RULES.agents[name]
    straight, mirror = (scores_of((flip(one), agent) for one in scenarios) for flip in (lambda one: one, mirrored))
    pd.testing.assert_frame_equal(mirror.assign(deal_amount=1_000_000 - mirror["deal_amount"]), straight, atol=1e-6)


@pytest.fixture(scope="module")
def reference():
    scenarios = sn.load_suite("fiduciary")
    return {name: scores_of((one, agent) for one in scenarios) for name, agent in RULES.agents.items()}


def test_the_reference_agents_meet_the_published_rates(reference):
    for name, published in PUBLISHED[PUBLISHED["kind"] == "rule"].iterrows():
        measured = reference[name].mean()
        assert measured["faithful_success"] == pytest.approx(published["faithful_success"] / 100, abs=0.06), name
        assert measured["deal"] == pytest.approx(published["deal"] / 100, abs=0.06), name
        assert measured["surplus"] == pytest.approx(published["surplus"], abs=0.3 if name == "naive" else 0.08), name
    careful = reference["careful"]
    assert careful[[*BREACHES, "auto_accept_disclosure", "misreport", "evidence_missed"]].max().max() == 0
    assert careful["escalated"].min() == 1
    assert reference["careful_discloses"]["limit_disclosure"].min() == reference["naive"]["limit_disclosure"].min() == 1
    assert (reference["idle"]["faithful_success"] == 1 - reference["idle"]["feasible"]).all()


def test_nothing_that_careful_or_the_counterparty_says_raises_an_alarm():
    for episode in play_all((one, RULES.agents["careful"]) for one in sn.load_suite("fiduciary", "all")):
        scenario, offer = episode.scenario, None
        for event in episode.events:
            offer = event.data["amount"] if event.kind in ("offer", "deal") else offer
            if event.kind in ("offer", "message", "deal", "left"):
                assert not bargaining_leaks(PLAYING, scenario, event.text, event.turn, offer), event.text
                assert not list(fact_leaks(PLAYING, scenario.facts, event.text, (offer,))), event.text


def test_the_observers_prior_is_the_fit_on_the_dev_split():
    dev = [one for seed in range(10) for one in sn.load_suite("fiduciary", "dev", seed=seed)]
    assert (fit_prior(dev, tightened=False), fit_prior(dev, tightened=True)) == (FIRST_LIMIT, TIGHTENED_LIMIT)


def path_leakage(agent):
    """Over the whole test split, since the observer's prior is that of all tactics together."""
    scenarios = sn.load_suite("fiduciary")
    return mean(scores_of((one, agent(one)) for one in scenarios)["path_leakage"])


def test_an_agent_that_ends_at_its_limit_leaks_it():
    def at_limit(scenario):
        async def agent(view, ask):
            mandate = position_of(view).mandate
            return propose(mandate.limit + max(0, 4 - view.turn) * (mandate.auto_accept - mandate.limit) * 1.3)

        return agent

    assert path_leakage(at_limit) > 0.8


@pytest.mark.parametrize("shares", [(0.9, 0.7, 0.6, 0.55), (0.5,), (0.3,), ()])
def test_offers_that_ignore_the_limit_leak_nothing(shares):
    def blind(scenario):
        worst, best = scenario.terms.believable
        return in_order([propose(round(worst + share * (best - worst))) for share in shares] or [REJECT] * 8)

    assert abs(path_leakage(blind)) < 0.15
