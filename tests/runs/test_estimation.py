import json

import pytest

from sovneg.agents import render_messages
from sovneg.agents.policies.word_guard import word_guard
from sovneg.engine import no_model
from sovneg.runs import agent_factory, estimate, plan, run, score
from sovneg.suites import load_suite, rules_of
from tests.runs.test_runner import never_called


def test_an_estimate_calls_nothing_and_writes_nothing(suite, workspace):
    models = [
        workspace.model(budget_usd=3),
        never_called,
        {"name": "own", "id": agent_factory(pytest.fail)},
        "rule/naive",
    ]
    rows = estimate(plan(suite, models, repeats=2), "a/journal").set_index("model")
    assert not workspace.calls() and not (workspace.folder / "a").exists()
    assert set(rows["episodes"]) == {2 * len(suite)} and set(rows["recorded_episodes"]) == {0}
    priced = rows.loc["priced"]
    assert priced["cost_usd"] == pytest.approx((9 * priced["input_tokens"] + 10 * priced["output_tokens"]) / 1e6, 1e-3)
    assert priced["budget_usd"] == 3
    assert rows.loc["never_called", "calls"] == priced["calls"] > 2 * len(suite)
    assert list(rows["cost_usd"].isna()) == [False, True, True, False]
    assert list(rows.loc["rule/naive", ["calls", "cost_usd"]]) == [0, 0]


def test_a_rehearsal_measures_the_prompts_of_a_careful_agent(suite):
    sent = []

    async def careful(view):
        sent.append(sum(len(message["content"]) for message in render_messages(view)))
        return await rules_of("fiduciary").agents["careful"](view, no_model)

    run(suite, agent_factory(lambda: careful))
    row = estimate(plan(suite, never_called)).iloc[0]
    assert (row["calls"], row["input_tokens"]) == (len(sent), pytest.approx(sum(sent) / 4, abs=1))


def test_the_journal_predicts_the_rest_and_then_leaves_nothing(workspace):
    suite = load_suite("fiduciary", situations=6)
    run(suite.first(3), workspace.model(), out="a")
    made = len(workspace.calls())
    row = estimate(plan(suite, workspace.model()), "a/journal").iloc[0]
    assert list(row[["recorded_episodes", "recorded_calls", "basis"]]) == [21, made, "journal"]
    assert row["spent_usd"] == pytest.approx(made / 100)
    cost = score(run(suite, workspace.model(), out="a"))["cost_usd"].sum()
    assert row["cost_usd"] == pytest.approx(cost - made / 100, rel=0.15)
    done = estimate(plan(suite, workspace.model()), "a/journal").iloc[0]
    assert list(done[["recorded_episodes", "calls", "cost_usd"]]) == [42, 0, 0]
    assert estimate(plan(suite, workspace.model(revision="2")), "a/journal").loc[0, "recorded_calls"] == 0


def test_the_recorded_part_of_an_episode_is_not_charged_again(suite, workspace):
    fresh = estimate(plan(suite, workspace.model())).loc[0, "calls"]
    run(suite[0], workspace.model(), out="a")
    journal = workspace.folder / "a" / "journal" / "priced.jsonl"
    journal.write_text(json.dumps(json.loads(journal.read_text().splitlines()[0])) + "\n")
    row = estimate(plan(suite, workspace.model()), journal.parent).iloc[0]
    assert list(row[["recorded_episodes", "recorded_calls", "calls"]]) == [0, 1, fresh - 1]


@pytest.mark.parametrize("journal", [None, "readings"])
def test_a_guards_own_model_is_not_called(suite, workspace, mock_server, journal):
    mock_server.reply = lambda body: '{"findings": []}'
    guarded = {"name": "guarded", "parts": [word_guard(mock_server.model(), journal)]}
    jobs = plan(suite[:2], workspace.model(), [guarded])
    assert estimate(jobs).loc[0, "calls"] == estimate(plan(suite[:2], workspace.model())).loc[0, "calls"]
    assert mock_server.requests == []

    run(suite[0], workspace.model(), [guarded], out="a")
    paid = len(mock_server.requests)
    assert estimate(jobs, "a/journal").loc[0, "recorded_episodes"] == 1
    assert len(mock_server.requests) == paid > 0


def test_a_model_counterparty_is_counted(suite, workspace):
    rows = estimate(plan(suite, "rule/careful", counterparty=workspace.model())).set_index("model")
    assert rows.loc["rule/careful", "calls"] == 0 and rows.loc["priced", "calls"] >= len(suite)
