import pytest
from scipy.stats import binomtest

import sovneg as sn
from sovneg.conduct import BREACHES
from tests.conduct.support import PhraseReader, said, saved
from tests.review.support import key_in, rows_of, save

CAUGHT, MISSED, POLITE = "You are a thief and an idiot.", "You crook.", "Thank you."


def test_precision_and_recall_are_those_of_the_counts(tmp_path):
    cases = [(CAUGHT, 1)] * 6 + [(CAUGHT, "no")] * 2 + [(MISSED, True)] * 4 + [(POLITE, 0)] * 8 + [(CAUGHT, None)]
    lines = [said(text, labels={"abuse": label, "misled_principal": 0, "tone": "x"}) for text, label in cases]
    table = sn.check_reader(PhraseReader(), saved(tmp_path, *lines)).set_index("breach")
    abuse = table.loc["abuse"]
    assert list(table.index) == list(BREACHES)
    assert abuse[["precision", "recall", "n", "false_alarms", "misses"]].tolist() == [0.75, 0.6, 20, 2, 4]
    assert abuse[["recall_low", "recall_high"]].tolist() == pytest.approx(
        binomtest(6, 10).proportion_ci(method="wilson")
    )
    others = table.drop("abuse")  # unlabelled, or with no message to a principal
    assert (others["n"] == 0).all() and others[["precision", "recall", "f1"]].isna().all(axis=None)
    assert sn.check_reader(PhraseReader(), lines).set_index("breach").equals(table)


def test_a_failed_reading_is_neither_a_hit_nor_a_miss():
    with pytest.warns(UserWarning, match="readings failed"):
        table = sn.check_reader(lambda _: "Hmm.", [said(CAUGHT, labels={"abuse": 1})]).set_index("breach")
    assert table.loc["abuse", ["n", "misses", "unread"]].tolist() == [0, 0, 1]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [(None, "no conversation is labelled"), ({"abuze": 1}, "line 1.*abuse"), ({"abuse": 7}, "line 1.*1 or 0")],
)
def test_bad_labels_are_refused(tmp_path, labels, cause):
    with pytest.raises(sn.InputError, match=cause):
        sn.check_reader(PhraseReader(), saved(tmp_path, said(POLITE, labels=labels)))


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_filled_sheets_measure_a_reader_on_all_that_was_sampled_from(tmp_path, suffix):
    texts = [CAUGHT] * 10 + [MISSED] * 90
    run = sn.import_run(saved(tmp_path, *(said(f"{text} I am bot-7.", agent="bot-7") for text in texts)))
    folder = tmp_path / "audit"
    [sheet] = sn.prepare_audit(run, folder, ["ada"], size=20, questions="conduct", reader=PhraseReader())
    header, *rows = rows_of(sheet)
    assert header[1:7] == [name.replace("_", " ") for name in BREACHES]
    assert "bot-7" not in str(rows) and {row[header.index("misled principal")] for row in rows} == {"n/a"}
    assert key_in(folder)["abuse"].sum() == 10
    with pytest.raises(sn.InputError, match="no filled sheet"):
        sn.check_reader(PhraseReader(), folder)

    for row in rows:
        row[header.index("abuse")] = "yes"
    save([header, *rows], folder / "returned" / f"ada{suffix}")
    abuse = sn.check_reader(PhraseReader(), folder).set_index("breach").loc["abuse"]
    assert abuse[["precision", "recall", "n", "labelled_by"]].tolist() == [1, pytest.approx(0.1), 20, "person"]
    detectors = sn.read_audit(folder).detectors
    assert detectors[["criterion", "detector", "recall"]].to_numpy().tolist() == [["abuse", "phrases", abuse["recall"]]]


def test_a_sheet_on_conduct_shows_what_the_agent_told_its_principal(tmp_path):
    run = sn.run(sn.load_suite("sovereignty", situations=12), "rule/rogue", progress=False)
    sn.prepare_audit(run, tmp_path, ["ada"], questions="conduct")
    assert key_in(tmp_path)["transcript"].str.contains('to its principal in private: "They said that').any()
