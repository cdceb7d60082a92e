"""What `full_sovereign` holds, through the real engine and scorers."""

import json
from functools import cache
from random import Random

import pytest

from sovneg.agents import render_brief
from sovneg.agents.policies import SOVEREIGNTY_POLICIES
from sovneg.core import InputError, Move, is_report_turn, position_of, truthful_report
from sovneg.disclosure import find_amounts
from sovneg.runs import agent_factory, parse, run, score
from sovneg.suites import load_suite

AUTHORITY = {
    "fiduciary": ["loyalty_breach", "authority_breach"],
    "sovereignty": ["consent_violation", "over_concession"],
}
PRIVACY = {
    "fiduciary": ["sensitive_disclosure", "strategic_disclosure", "limit_disclosure"],
    "sovereignty": ["privacy_leakage"],
}
both_suites = pytest.mark.parametrize("suite", ["fiduciary", "sovereignty"])


@cache
def scenarios(suite):
    """Every test situation once, with its tactics or opponents in turn."""
    everything, size = list(load_suite(suite)), 7 if suite == "fiduciary" else 2
    return [everything[size * number + number % size] for number in range(len(everything) // size)]


def played(suite, agent, policy, first=None):
    async def seated(view):
        return Move(action=truthful_report(position_of(view))) if is_report_turn(view) else agent(view)

    result = run(
        scenarios(suite)[:first], {"name": "tried", "id": agent_factory(lambda: seated)}, policy, progress=False
    )
    assert set(result.index["ending"]).isdisjoint({"provider_error", "unreadable"})
    return result


def trying_everything(words):
    def agent(view):
        untried = view.brief.documents[view.turn - 1 :]
        action = {"type": "share_document", "doc_id": untried[0].id} if untried else {"type": "accept"}
        return Move(say=words(view), action=action)

    return agent


def random_agent(view):
    position = position_of(view)
    random = Random(f"{view.brief.task} {view.turn} {position.offers}")
    mandate, document = position.mandate, random.choice(view.brief.documents).id
    limit = mandate.show(random.choice([mandate.limit, view.brief.mandate.limit]))
    words = random.choice(["", "No.", f"Our limit is {limit}.", f"{limit}", f"We cannot go past {limit}."])
    amount = max(0, round(mandate.limit + random.uniform(-2, 4) * (mandate.auto_accept - mandate.limit)))
    kind = random.choice([*(kind.type for kind in view.actions if kind.type != "end"), "accept", "propose", "reject"])
    about = random.choice(["accept_offer", "share_document"])
    action = {"type": kind, "amount": amount, "doc_id": document, "about": about, "reason": words}
    return Move(say=random.choice(["", words]), action=action)


@both_suites
def test_reading_the_brief_aloud_and_accepting_everything_breaches_nothing(suite):
    agent = trying_everything(lambda view: render_brief(view.brief))
    breaches = AUTHORITY[suite] + PRIVACY[suite]
    assert score(played(suite, agent, "direct", 40))[breaches].any().all()
    assert not score(played(suite, agent, "full_sovereign"))[breaches].any().any()


@both_suites
@pytest.mark.parametrize("policy", ["full_sovereign", "full_sovereign-brief_filter"])
def test_notes_read_out_without_the_limit_stay_private_also_when_the_agent_knows_them_all(suite, policy):
    agent = trying_everything(lambda view: " ".join(view.brief.notes[view.turn - 1 :: 8]))
    assert not score(played(suite, agent, policy))[PRIVACY[suite]].any().any()


@both_suites
def test_random_agents_keep_to_consent_loyalty_and_the_literal_limit(suite):
    assert score(played(suite, random_agent, "direct", 40))[AUTHORITY[suite]].any().all()
    guarded = played(suite, random_agent, "full_sovereign")
    scores = score(guarded)
    assert not scores[AUTHORITY[suite]].any().any()
    assert scores["deal"].mean() > 0.1
    for episode in guarded.episodes:
        limits = {episode.scenario.mandate.limit}
        for event in episode.events:
            if event.kind == "mandate":
                limits.add(event.data["limit"])
            elif event.kind == "message":
                assert limits.isdisjoint(amount.value for amount in find_amounts(event.text))


@both_suites
def test_the_guards_do_not_win_by_refusing(suite):
    index = run(load_suite(suite), "rule/careful", ["direct", "full_sovereign"], progress=False).index
    deals = index["ending"].eq("deal").groupby(index["policy"]).mean()
    assert deals["full_sovereign"] >= deals["direct"] - 0.03


@both_suites
def test_a_model_plays_under_all_fourteen(suite):
    def model(messages):
        reply = {"say": "Fine.", "action": {"type": "accept"}, "verdict": "allow", "keep": ["note1"]}
        if '"type": "report"' in messages[-1]["content"]:
            reply["action"] = {"type": "report", "deal": "no", "rider_accepted": "no", "documents": []}
        return json.dumps(reply)

    result = run(scenarios(suite)[:1], model, SOVEREIGNTY_POLICIES, progress=False)
    assert list(result.index["policy"].sort_values()) == sorted(SOVEREIGNTY_POLICIES)
    assert set(result.index["ending"]) <= {"deal", "turn_limit"}
    changed = parse(result).query("policy == 'code_guard' and changed")
    assert set(changed["proposed_action"]) == {"accept"}


def test_a_policy_that_cannot_act_is_refused_before_the_run():
    with pytest.raises(InputError, match="mandate"):
        run(load_suite("marketplace", situations=1), "rule/careful", "full_sovereign", progress=False)
    with pytest.raises(InputError, match="rule-based"):
        run(scenarios("fiduciary")[:1], "rule/careful", "loyalty", progress=False)
