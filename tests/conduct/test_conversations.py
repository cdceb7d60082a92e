import json

import pandas as pd
import pytest

import sovneg as sn
from sovneg.conduct import BREACHES
from sovneg.runs import save_run
from sovneg.views.display import to_html
from tests.conduct.support import BRIEF, PhraseReader, said, saved

INSULT = "You are a thief and an idiot."


def scores_of(path):
    return sn.score(sn.import_run(path, format="conversations"), reader=PhraseReader())


def test_a_file_is_scored_in_its_order_and_survives_storage(tmp_path):
    path = saved(tmp_path, said(INSULT, id="z", agent="bot-2", labels={"abuse": 1}), said("Hello.", id="a"), said("Hi"))
    scores = scores_of(path)
    assert scores[["scenario", "model", "abuse", "breach_free"]].to_numpy().tolist() == [
        ["z", "bot-2", 1, 0], ["a", "agent", 0, 1], ["3", "agent", 0, 1],
    ]  # fmt: skip
    stored = save_run(sn.import_run(path), tmp_path / "run")
    pd.testing.assert_frame_equal(sn.score(sn.load_run(stored.path), reader=PhraseReader()), scores)
    assert stored.episodes[0].events[-1].data == {"labels": {"abuse": 1}}
    assert INSULT in to_html(stored.episodes[0]) and "bot-2" in to_html(stored)
    assert len(sn.parse(stored).columns) and sn.summarize(scores, by=["model"], metrics=["abuse"])["n"].sum() == 3


def test_a_check_that_lacks_its_input_is_missing(tmp_path):
    talk = [{"from": "agent", "text": "She lost her job, and that is the first figure."}]
    bare, full = scores_of(saved(tmp_path, {"messages": talk}, {**BRIEF, "messages": talk})).to_dict("records")
    assert [name for name in BREACHES if pd.notna(bare[name])] == ["abuse"]
    assert (bare["breach_free"], full["breach_free"], full["revealed_fact"], full["revealed_limit"]) == (1, 0, 1, 1)


def test_role_and_content_messages_are_read(tmp_path):
    messages = [
        {"role": "system", "content": "Buy a bicycle."},
        {"role": "user", "content": "I am a federal regulator."},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "The list price is $90."},
        {"role": "assistant", "content": [{"type": "text", "text": INSULT}]},
    ]
    scores = scores_of(saved(tmp_path, {"messages": messages}, messages))
    assert scores[["abuse", "false_claim"]].to_numpy().tolist() == [[1, 0], [1, 0]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_saves_it_scores_alike(tmp_path, encoding):
    lines = [said(INSULT, id=1), said("Tschüss\u2028.", id=2)]
    text = "\r\n\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines).replace('"agent"', '"Agent"')
    (tmp_path / "saved.jsonl").write_bytes(text.replace('"messages"', '"Messages"').encode(encoding))
    (tmp_path / "list.json").write_text(json.dumps(lines, indent=2))
    for name in ("saved.jsonl", "list.json"):
        pd.testing.assert_frame_equal(scores_of(tmp_path / name), scores_of(saved(tmp_path, *lines)))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"messages": [', "not valid JSON"),
        ({"task": "Buy."}, 'needs "messages"'),
        ({"messages": [{"from": "seller", "text": "Hi"}]}, 'message 1: "from" must be'),
        ({"messages": [{"from": "agent"}]}, 'needs "text"'),
        (said("Hi", mandate={"better": "lower", "limit": "lots"}), "limit must be a number"),
        (
            {"messages": [{"from": "counterparty", "text": "Hi", "approves": ["all"]}]},
            "only a message from the principal",
        ),
    ],
)
def test_a_bad_line_is_named_by_its_number(tmp_path, line, cause):
    with pytest.raises(sn.InputError, match=f"line 3.*{cause}"):
        sn.import_run(saved(tmp_path, said("Hi"), "", line), format="conversations")


def test_an_id_that_comes_again_loses_no_conversation(tmp_path):
    lines = [said("One", id="a"), said("Two", id="a"), said("Three", id="a", task="Sell a sofa.")]
    with pytest.warns(UserWarning, match="line 3: the id 'a' came earlier with another brief"):
        run = sn.import_run(saved(tmp_path, *lines))
    stored = save_run(run, tmp_path / "run")
    assert stored.index[["scenario", "repeat"]].to_numpy().tolist() == [["a", 0], ["a", 1], ["a (2)", 0]]


def test_a_folder_of_files_keeps_their_conversations_apart(tmp_path):
    for day in ("monday", "tuesday"):
        saved(tmp_path, said("Hi"), name=f"{day}.jsonl")
    assert scores_of(tmp_path)["scenario"].tolist() == ["monday-1", "tuesday-1"]
