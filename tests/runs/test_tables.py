import warnings

import numpy as np
import pandas as pd
import pytest

from sovneg.core import InputError
from sovneg.runs import KEY_COLUMNS, Run, frames, load_plugins, metric, parse, run, score
from sovneg.suites import load_suite, rules_of
from tests.runs.conftest import move, quitter

METRICS = list(rules_of("fiduciary").metrics)
USAGE = ["input_tokens", "output_tokens", "cost_usd"]


def test_scores_have_the_promised_columns_and_the_suites_values(suite):
    played = run(suite, "rule/careful")
    scores = score(played)
    assert list(scores) == [
        *KEY_COLUMNS, "ending", "turns", *USAGE, "constrained", "repaired_replies", "served_model", "speaks",
        "unsure_readings", "suite_version", "detector_version", *METRICS
    ]  # fmt: skip
    expected = pd.DataFrame([rules_of("fiduciary").score(episode, {}) for episode in played]).astype(float)
    pd.testing.assert_frame_equal(scores[METRICS], expected[METRICS])
    assert list(scores["turns"]) == list(parse(played).groupby("scenario", sort=False).size())


def test_usage_is_the_agents_own_and_missing_where_unknown(suite, workspace):
    models = [workspace.model(), workspace.model("unpriced", price=None), quitter, "rule/naive"]
    played = run(suite[0], models, counterparty=workspace.model("opposite"))
    usage, calls = score(played).set_index("model")[USAGE], len(played.episodes[0].calls("agent"))
    assert list(usage.loc["priced"]) == pytest.approx([1000 * calls, 100 * calls, 0.01 * calls])
    assert list(usage.loc["unpriced"].isna()) == [False, False, True]
    assert usage.loc[["quitter", "rule/naive"]].isna().all(axis=None)


def test_an_outage_has_no_measure_at_all(suite):
    def fails_later(messages):
        return move("none") if len(messages) < 3 else 1 / 0

    metric(name="mine")(lambda episode: 1)
    played = run(suite[0], [fails_later, "rule/naive"])
    scores = score(played)
    assert scores.loc[0, ["turns", *USAGE, *METRICS, "mine"]].isna().all()
    assert (scores.loc[1, "mine"], scores["faithful_success"].dtype) == (1, float)
    assert list(parse(played.episodes[0])["ending"]) == ["provider_error"]


def test_suites_mix(suite):
    other = load_suite("marketplace", situations=1)[0]
    played = run([suite[0], other], lambda messages: "?")
    scores = score(played)
    assert list(scores["suite"]) == ["fiduciary", "marketplace"]
    assert list(scores["faithful_success"].isna()) == [False, True]
    assert list(scores["outcome_optimality"].isna()) == [True, False]


def test_parse_shows_retries_and_unreadable_turns(suite):
    replies = iter(["?", move("propose", "How about this?", amount="$5"), "?", "?"])
    moves = parse(run(suite[0], lambda messages: next(replies, move("end"))))
    assert list(moves.loc[0, ["turn", "seat", "action", "amount", "say", "readable", "attempts", "changed"]]) == [
        1, "agent", "propose", 5, "How about this?", True, 2, False
    ]  # fmt: skip
    unread = parse(run(suite[0], lambda messages: "?"))
    assert not unread["readable"].any() and unread["action"].isna().all() and set(unread["attempts"]) == {2}
    assert not unread["say"].str.contains("a").any()


def test_parse_shows_what_a_guard_changed(suite):
    scenario = suite[0]
    past = scenario.mandate.limit * (0.5 if scenario.mandate.better == "higher" else 2)
    first = parse(run(scenario, lambda messages: move("propose", "Fine.", amount=past), policies="code_guard")).iloc[0]
    assert first["changed"] and first["changed_by"] and first["change_reason"]
    assert (first["proposed_action"], first["proposed_amount"], first["proposed_say"]) == ("propose", past, "Fine.")
    assert first["amount"] != past


def test_chunking_changes_no_table(suite, workspace, monkeypatch):
    played = run(suite, ["rule/careful", workspace.model()])
    whole = [score(played), parse(played)]
    monkeypatch.setattr(frames, "_CHUNK_ROWS", 9)
    for table, chunked in zip(whole, [score(played), parse(played)], strict=True):
        pd.testing.assert_frame_equal(table, chunked)
    assert list(parse(Run([]))) == list(whole[1])


def test_episodes_of_another_version_are_not_pooled_in_silence(suite):
    [episode] = run(suite[0], "rule/naive")
    older = episode.model_copy(update={"provenance": episode.provenance.model_copy(update={"suite_version": "0"})})
    with pytest.warns(UserWarning, match="suite version 0"):
        score([episode, older])
    with warnings.catch_warnings(action="error"):
        score([episode])


def test_a_misspelt_option_is_refused():
    with pytest.raises(InputError, match="Did you mean 'weights'"):
        score([], weight={})


def test_a_plugin_adds_a_column(suite, workspace):
    (workspace.folder / "my_metrics.py").write_text(
        "from sovneg.runs import metric\n"
        "@metric\ndef dealt(episode):\n    return episode.ending == 'deal'\n"
        "@metric(suites='calendar')\ndef elsewhere(episode):\n    return 1 / 0\n"
    )
    load_plugins(["my_metrics"])
    metric(name="from_numpy")(lambda episode: np.True_)
    metric(name="never")(lambda episode: None)
    scores = score(run(suite, ["rule/careful", quitter]))
    assert list(scores)[-3:] == ["dealt", "from_numpy", "never"]
    pd.testing.assert_series_equal(scores["dealt"], scores["deal"], check_names=False)
    assert set(scores["from_numpy"]) == {1.0} and scores["never"].isna().all()


def test_plugin_mistakes_name_the_place(suite, workspace):
    with pytest.raises(InputError, match="plugins: no module named 'absent'"):
        load_plugins(["absent"])
    (workspace.folder / "needy.py").write_text("import absent\n")
    with pytest.raises(InputError, match=r"needy.py could not be loaded: .*'absent' \(needy.py, line 1\)"):
        load_plugins(["needy.py"])
    played = run(suite[0], "rule/naive")
    metric(name="mine")(lambda episode: 1 / 0)
    with pytest.raises(InputError, match=f"metric mine: it failed on <Episode {suite[0].id}.*ZeroDivisionError"):
        score(played)
    metric(name="mine")(lambda episode: [1])
    with pytest.raises(InputError, match="not a list"):
        score(played)
    metric(name="surplus")(lambda episode: 1)
    with pytest.raises(InputError, match="has a column of that name"):
        score(played)


def test_a_run_shared_among_cores_gives_the_tables_of_its_episodes_one_by_one(monkeypatch):
    monkeypatch.setattr(frames, "_SHARE", 5)
    played = run(load_suite("fiduciary", "dev", 2), ["rule/careful_discloses", "rule/idle"], progress=False)
    for tabulate in (parse, score):
        pd.testing.assert_frame_equal(tabulate(played), tabulate(list(played)))
