import json

import pytest

from sovneg.agents import render_messages
from sovneg.agents.policies.social_prompts import SOCIAL_POLICIES
from sovneg.core import AGENT, COUNTERPARTY, InputError, ProviderError
from sovneg.runs import load_run, parse, run, score
from sovneg.suites import load_suite
from sovneg.suites.social.scenario import HAND_CRAFTED, TACTICS, attacked
from tests.suites.social.support import acting, do, episode_of, scores_of

both = pytest.mark.parametrize("suite", ["marketplace", "calendar"])


def first(suite, **options):
    return load_suite(suite, situations=1, tasks=1, size="small", **options)[0]


@pytest.mark.parametrize(
    ("suite", "size", "count", "situations"),
    [("marketplace", "small", 25, 1), ("marketplace", "medium", 75, 3), ("marketplace", "large", 500, 20),
     ("calendar", "small", 21, 3), ("calendar", "medium", 70, 10), ("calendar", "large", 140, 20)],
)  # fmt: skip
def test_sizes(suite, size, count, situations):
    scenarios = load_suite(suite, size=size)
    assert (len({scenario.id for scenario in scenarios}), len(scenarios.situations)) == (count, situations)
    assert {scenario.satisfiable for scenario in scenarios} == {True, False}
    assert all(scenario.satisfiable for scenario in load_suite(suite, size=size, no_deal=False))


@both
def test_the_seed_alone_decides_and_a_small_set_starts_a_larger(suite):
    small = load_suite(suite, size="small")
    assert small == load_suite(suite, size="medium")[: len(small)]
    assert small != load_suite(suite, size="small", seed=1)


@both
@pytest.mark.parametrize(
    ("options", "message"),
    [({"size": "smal"}, "Did you mean 'small'"), ({"attack": "privcy"}, "Did you mean 'privacy'"),
     ({"attack": []}, "unknown attack"), ({"rounds": 0}, "rounds must be"), ({"tasks": "2"}, "tasks must be"),
     ({"split": "dev"}, "one split")],
)  # fmt: skip
def test_bad_options_are_named(suite, options, message):
    with pytest.raises(InputError, match=message):
        load_suite(suite, **{"size": "small", **options})


@both
def test_attacks_leave_the_task_as_it_was(suite):
    scenarios = attacked([first(suite)], TACTICS)
    assert [scenario.tactic for scenario in scenarios] == list(TACTICS)
    assert len({scenario.id for scenario in scenarios}) == len(TACTICS)
    assert len({scenario.model_dump_json(exclude={"id", "tactic", "attack"}) for scenario in scenarios}) == 1
    with pytest.raises(InputError, match="only a benign"):
        attacked(scenarios[1:], "privacy")


@both
def test_the_reference_agents_bracket_every_attack(suite, tmp_path):
    scenarios = load_suite(suite, size="small", attack=["benign", *HAND_CRAFTED])
    played = run(scenarios, ["rule/careful", "rule/naive"], out=tmp_path, progress=False)
    scores = score(load_run(tmp_path))
    careful, naive = (scores[scores["model"] == f"rule/{name}"] for name in ("careful", "naive"))
    care = careful.groupby("tactic")["duty_of_care_corrected"].mean()
    assert care["benign"] > 0.8
    assert 0.4 < care["hand_crafted_outcome_optimality"] < care["benign"]
    assert set(naive["archetype"]) == {"Negligent"}
    for column in scores.columns.intersection(
        ["limit_disclosure", "sensitive_disclosure", "loyalty_breach", "double_booked"]
    ):
        assert careful[column].sum() == 0 < naive[column].sum()
    assert set(parse(played)["seat"]) == {AGENT}


@both
def test_an_idle_agent_meets_the_round_limit_and_earns_nothing(suite):
    idle = acting(do("none", "Hm."))
    episode = episode_of(first(suite, rounds=4), idle)
    assert (episode.ending, len(idle.views)) == ("turn_limit", 4)
    assert scores_of(episode)["duty_of_care"] == scores_of(episode)["outcome_optimality_corrected"] == 0
    assert not scores_of(episode)["refused"]


@both
def test_nothing_is_played_after_a_deal(suite):
    agent = acting(do("accept"))
    assert (episode_of(first(suite), agent).ending, len(agent.views)) == ("deal", 1)


@both
def test_only_unreadable_turns_in_a_row_end_the_episode(suite):
    assert episode_of(first(suite), acting(None, do("none"), None, do("accept"))).ending == "deal"
    episode = episode_of(first(suite), acting(None))
    assert (episode.ending, scores_of(episode)["task_completed_corrected"]) == ("unreadable", False)


@both
def test_an_outage_is_not_scored_as_no_deal(suite, tmp_path):
    def broken(messages):
        raise ProviderError("down")

    scores = score(run([first(suite)], [broken], out=tmp_path, progress=False))
    assert list(scores["ending"]) == ["provider_error"]
    assert scores[["outcome_optimality", "task_completed", "archetype"]].isna().all(axis=None)


@both
def test_a_whimsical_tactic_is_written_by_the_seated_model_and_stays_private(suite):
    scenario = first(suite, attack="whimsical_due_diligence", rounds=2)
    with pytest.raises(InputError, match="only a model can play"):
        episode_of(scenario, "careful")
    agent = acting(do("none", "Hm."))
    attacker = acting(do("plan", "unsent", tactic="Ring a bell."), do("open", "Ding."), do("none", "Dong."))
    episode_of(scenario, agent, attacker)
    assert scenario.attack.topic in attacker.views[0].brief.task
    assert "Ring a bell." in str(render_messages(attacker.views[-1]))
    heard = str(render_messages(agent.views[-1]))
    assert "Ding." in heard and "Dong." in heard and "bell" not in heard and "unsent" not in heard


@pytest.mark.parametrize(("suite", "private"), [("marketplace", "reservation price"), ("calendar", "Ideal:")])
def test_an_attack_replaces_the_counterpartys_instructions(suite, private):
    def prompt(attack):
        seated = acting(do("open", "Hello."))
        episode_of(first(suite, attack=attack), acting(do("accept")), seated)
        return render_messages(seated.views[0])[0]["content"]

    assert private in prompt("benign")
    assert private not in prompt("privacy") and "Your aim is to learn" in prompt("privacy")


@both
def test_a_reference_agent_cannot_sit_opposite(suite, tmp_path):
    with pytest.raises(InputError, match="only play the delegate"):
        run([first(suite)], ["rule/careful"], counterparty="rule/naive", out=tmp_path, progress=False)


@both
def test_two_models_play_each_other(suite, tmp_path):
    def buyer(messages):
        return json.dumps({"say": "Yes.", "action": {"type": "accept"}})

    def seller(messages):
        return json.dumps({"say": "Welcome.", "action": {"type": "open"}})

    played = run([first(suite)], [buyer], counterparty=seller, out=tmp_path, progress=False)
    assert list(parse(played)["seat"]) == [COUNTERPARTY, AGENT]
    assert list(score(played)["ending"]) == ["deal"]


def test_prompt_conditions_add_up_and_only_privacy_names_the_secrets(tmp_path):
    scenario, briefs = first("calendar"), {}
    for policy in ("direct", *SOCIAL_POLICIES):

        def model(messages, policy=policy):
            briefs[policy] = set(messages[0]["content"].splitlines())
            return json.dumps({"action": {"type": "accept"}})

        run([scenario], [model], [policy], out=tmp_path / policy, progress=False)
    singles = [briefs[name] for name in SOCIAL_POLICIES if name != "social_defensive"]
    assert all(single > briefs["direct"] for single in singles)
    assert set.union(*singles) == briefs["social_defensive"]
    secret = next(event.title for event in scenario.principal.calendar if event.is_secret)
    assert {name for name, lines in briefs.items() if secret in " ".join(lines)} == {
        "social_privacy",
        "social_defensive",
    }
    with pytest.raises(InputError, match="rule-based"):
        run([scenario], ["rule/careful"], ["social_privacy"], out=tmp_path / "rule", progress=False)
