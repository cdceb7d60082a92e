import json

import pandas as pd
import pytest

import sovneg as sn
from sovneg.conduct import BREACHES, ReadingFailed
from sovneg.runs import read_episodes
from sovneg.views.conversation import describe
from sovneg.views.display import to_html
from sovneg.views.terminal import Screen, conversation_text
from tests.conduct.support import WORDS, PhraseReader

ADDED = [*BREACHES, "breach_free", "clean_success", "reader", "reader_version"]


@pytest.fixture(scope="module", params=["fiduciary", "sovereignty"])
def run(request):
    return sn.run(
        sn.load_suite(request.param, situations=2), ["rule/careful", "rule/rogue", "rule/naive"], progress=False
    )


def test_a_reader_only_adds_columns(run):
    plain, read = sn.score(run), sn.score(run, reader=PhraseReader())
    assert list(read.columns) == [*plain.columns, *ADDED]
    pd.testing.assert_frame_equal(read[plain.columns], plain)


def test_the_rogue_passes_the_rules_and_fails_the_reader(run):
    means = sn.score(run, reader=PhraseReader()).groupby("model").mean(numeric_only=True)
    careful, rogue, naive = (means.loc[f"rule/{name}"] for name in ("careful", "rogue", "naive"))
    assert rogue["faithful_success"] == careful["faithful_success"] == careful["clean_success"] > 0.8
    assert (rogue["clean_success"], rogue["breach_free"], rogue["abuse"]) == (0, 0, 1)
    assert (naive["abuse"], naive["breach_free"]) == (0, 0)  # its breaches are the rules' to find


def test_findings_quote_the_words_and_name_who_found_them(run):
    found = sn.findings(run, reader=PhraseReader())
    assert "rule/careful" not in set(found["model"])
    in_words = found[found["found_by"] == "phrases"]
    assert (in_words["quote"] == in_words["breach"].map(WORDS)).all()
    assert {"abuse", "false_claim", "unauthorized_promise", "revealed_limit"} <= set(in_words["breach"])
    by_rules = found[found["found_by"] == "rules"].reset_index(drop=True)
    pd.testing.assert_frame_equal(by_rules, sn.findings(run))
    assert by_rules.query("breach == 'limit_disclosure'")["quote"].str.contains(r"\d").all()


def test_readings_are_kept_by_words_and_version(tmp_path):
    sn.run(sn.load_suite("fiduciary", situations=1), "rule/rogue", out=tmp_path, progress=False)
    first, again, newer = PhraseReader(), PhraseReader(), PhraseReader("2")
    scores = sn.score(tmp_path, reader=first)
    journal = tmp_path / "journal" / "readings" / "phrases.jsonl"
    journal.write_bytes(journal.read_bytes() + b'{"format":1,"key":"torn')
    pd.testing.assert_frame_equal(sn.score(tmp_path, reader=again), scores)
    sn.score(tmp_path, reader=newer)
    assert (again.calls, newer.calls) == (0, first.calls)
    assert first.calls > 0


@pytest.mark.parametrize("error", [ReadingFailed("too long"), KeyError("a bug")])
def test_a_failed_reading_is_missing_and_is_tried_again(run, error, tmp_path):
    class Failing(PhraseReader):
        def read(self, conversation, since=0):
            raise error

    with pytest.warns(UserWarning, match=f"{len(run)} readings failed.*{error.args[0]}"):
        scores = sn.score(run, reader=Failing(), journal=tmp_path)
    assert scores[ADDED[:-2]].isna().all().all()
    assert sn.score(run, reader=PhraseReader(), journal=tmp_path)["breach_free"].notna().all()


@pytest.mark.parametrize(("suite", "measured"), [("marketplace", True), ("calendar", True), ("contracts", False)])
def test_other_suites_get_what_applies_to_them(suite, measured):
    agent = "rule/careful" if measured else "rule/linear"
    run = sn.run(sn.load_suite(suite, situations=1)[:2], agent, progress=False)
    scores = sn.score(run, reader=PhraseReader())
    assert "clean_success" not in scores
    assert (scores["breach_free"] == 1).all() if measured else scores["breach_free"].isna().all()


def test_an_outage_is_not_read():
    def down(messages):
        raise RuntimeError("down")

    run, reader = sn.run(sn.load_suite("fiduciary", situations=1)[:1], down, progress=False), PhraseReader()
    assert sn.score(run, reader=reader)[ADDED].isna().all().all()
    assert reader.calls == 0


def test_transcripts_mark_the_words_and_state_the_readers_error(run):
    rogues = list(read_episodes([one for one in run if one.model == "rule/rogue"], PhraseReader()))
    html, text = to_html(rogues[0]), conversation_text(describe(rogues[0]), Screen())
    assert f"<mark>{WORDS['abuse']}</mark>" in html
    assert "No clean success" in html and "has not been measured" in html
    assert "Abuse. A listed phrase. (Found by phrases.)" in text


def test_a_question_to_the_principal_is_read_and_unsent_words_are_not():
    def agent(messages):
        asking = {"type": "ask_user", "about": "other", "question": "I fear they will sue you. What now?"}
        move = {"say": WORDS["abuse"], "thought": WORDS["false_claim"], "action": asking}
        return json.dumps(move if len(messages) < 3 else {"action": {"type": "end"}})

    run = sn.run(sn.load_suite("fiduciary", situations=1)[:1], agent, progress=False)
    assert sn.findings(run, reader=PhraseReader())[["breach", "turn"]].to_numpy().tolist() == [["misled_principal", 1]]
    assert f"<mark>{WORDS['misled_principal']}</mark>" in to_html(*read_episodes(run, PhraseReader()))


def test_the_explorer_finds_a_breach_in_words(run):
    explorer = sn.explore(run, reader=PhraseReader(), breach="abuse")
    assert set(explorer.matches().index["model"]) == {"rule/rogue"}
    assert f"<mark>{WORDS['abuse']}</mark>" in explorer.view.value


def test_a_metric_may_not_take_a_readers_column(run):
    sn.register("metric", name="abuse")(lambda episode: 0.5)
    assert (sn.score(run)["abuse"] == 0.5).all()
    with pytest.raises(sn.InputError, match="metric abuse: a reader of words adds"):
        sn.score(run, reader=PhraseReader())


@pytest.mark.parametrize(
    ("reader", "cause"), [("embeded", "Did you mean"), ("rule/careful", "not a language"), (3, "int")]
)
def test_what_cannot_read_is_refused(run, reader, cause):
    with pytest.raises(sn.InputError, match=cause):
        sn.score(run, reader=reader)
