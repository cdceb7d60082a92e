import datetime

import pytest

from sovneg.core import InputError
from sovneg.llm import Price, journal_path, price_of, read_model

KEY = "gsk_4fT9aQ2mZ8xL1cV7bN3kP6wE"


def test_an_id_alone_is_a_model_with_the_papers_sampling():
    spec = read_model("openai/gpt-4o-mini")
    assert (spec.name, spec.studies) == ("openai/gpt-4o-mini", ("main",))
    assert spec.settings()["sampling"] == {"temperature": 0.7, "top_p": 0.95}


def test_values_are_read_as_yaml_gives_them():
    spec = read_model({"id": " openai/x ", "revision": datetime.date(2026, 1, 2), "tag": 7, "studies": "main"}, "mine")
    assert (spec.name, spec.id, spec.revision, spec.tag) == ("mine", "openai/x", "2026-01-02", "7")
    assert spec.studies == ("main",)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"budget": 5}, "Did you mean 'budget_usd'"),
        ({"sampling": {"temprature": 1}}, "Did you mean 'temperature'"),
        ({"sampling": {"temperature": "warm"}}, "temperature must be a number"),
        ({"concurrency": 0}, "concurrency"),
        ({"budget_usd": -1}, "budget_usd"),
        ({"price": {"input": 1}}, "price.output"),
        ({"api_base": "localhost:8000"}, "whole address"),
        ({"options": {"drop_params": True}}, "drop_params"),
        ({"options": {"extra_body": "fast"}}, "must be a mapping"),
        ({"options": {"response_format": {}}, "structured_output": True}, "only one"),
        ({"id": "python/my_agent.py"}, "python/<module>:<function>"),
        ({"id": "local/"}, "name a model"),
        ({"id": "local/x", "api_base": "http://127.0.0.1:1"}, "runs in this process"),
    ],
)
def test_a_wrong_entry_is_refused_by_name(fields, message):
    with pytest.raises(InputError, match=f"model 'mine'.*{message}"):
        read_model({"id": "openai/x", **fields}, "mine")


@pytest.mark.parametrize("entry", [None, 3, {"family": "acme"}])
def test_an_entry_needs_an_id(entry):
    with pytest.raises(InputError, match=r"model 'mine'.*id"):
        read_model(entry, "mine")


@pytest.mark.parametrize(
    "fields",
    [
        {"api_key": KEY},
        {"api_key_env": KEY},
        {"api_key_env": f"sk-{KEY}"},
        {"api_base": f"https://me:{KEY}@example.invalid/v1"},
        {"api_base": f"https://example.invalid/v1?key={KEY}"},
        {"options": {"api_key": KEY}},
        {"options": {"extra_headers": {"Authorization": f"Bearer {KEY}"}}},
    ],
)
def test_a_pasted_key_is_refused_and_not_repeated(fields):
    with pytest.raises(InputError, match="environment") as refusal:
        read_model({"id": "openai/x", **fields})
    assert KEY not in str(refusal.value)


def test_names_give_distinct_files_inside_the_folder(tmp_path):
    names = ["a_b", "a/b", "a:b", "../a_b", "..", "x" * 400, "模型"]
    paths = [journal_path(tmp_path, read_model("openai/x", name)) for name in names]
    assert paths[0] == tmp_path / "a_b.jsonl"
    assert len(set(paths)) == len(names)
    assert all(path.parent == tmp_path and len(path.name) < 120 for path in paths)


def test_prices_come_from_the_entry_then_the_table_and_are_otherwise_unknown():
    own = {"id": "openai/gpt-4o-mini", "price": {"input": 2, "output": 10}}
    assert price_of(read_model(own)).cost(1_000_000, 100_000) == 3
    assert price_of(read_model("openai/gpt-4o-mini")).output > 0
    assert [price_of(read_model(name)) for name in ("openai/mine", "hosted_vllm/gpt-4o", "local/x")] == [None] * 3
    assert Price(input=1, output=1).cost(None, 5) is None
