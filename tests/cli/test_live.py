"""`sovneg check --live` against the stand-in providers."""

import re

import pytest
import yaml

from tests.providers.formats import Answer, error
from tests.providers.server import KEY

REJECT = '{"say": "No.", "action": {"type": "reject",}}'


@pytest.fixture
def check(sovneg, providers, tmp_path):
    def call(*arguments, **models):
        settings = {"models": models, "studies": {"main": {"suite": "fiduciary", "situations": 2}}, "concurrency": 4}
        (tmp_path / "params.yaml").write_text(yaml.dump(settings))
        return sovneg("check", *arguments)

    return call


def test_one_turn_of_each_model_is_shown_and_nothing_is_stored(check, providers, tmp_path):
    providers.script = lambda call: Answer(REJECT, thinking="Hold firm.")
    models = {
        "claude": providers.entry("anthropic/claude-haiku-4-5", budget_usd=0.01),
        "gpt": providers.entry("openai/gpt-4.1", options={"extra_headers": {"Helicone-Auth": "hx-planted-01234"}}),
        "gone": providers.entry("openai/gone", replay_only=True),
    }
    assert (check(**models)[0], providers.calls) == (0, [])
    code, output = check("--live", **models)
    assert (code, [call.host for call in providers.calls if call.status == 200]) == (0, ["anthropic", "openai"])
    for shown in (
        "temperature 0.7, top_p 0.95", "does not take the default top_p", "Hold firm.", REJECT, "1,000 tokens in",
        'plays {"type": "reject"}, after a repair', "$0.0015", "4 at once", "more than its budget_usd", "replay_only",
    ):  # fmt: skip
        assert shown in output
    assert "hx-planted" not in output
    assert not list(tmp_path.rglob("*.jsonl"))


def test_the_projection_follows_the_cost_that_the_provider_reports(check, providers):
    usage = {"prompt_tokens": 900, "completion_tokens": 5000, "total_tokens": 5900, "cost": 0.5}
    providers.script = lambda call: Answer(extra={"usage": usage})
    _, output = check("--live", mine=providers.entry("openrouter/acme/next", requests_per_minute=1))
    calls, cost, minutes = map(float, re.search(r"(\d+) more calls: \$([\d.]+), and (\d+) minutes", output).groups())
    assert 0.5 * calls <= cost <= 0.55 * calls
    assert minutes == calls >= 14


@pytest.mark.parametrize(
    ("fields", "answer", "mend"),
    [
        ({}, error("chat", 401, f"Incorrect API key provided: {KEY}"), "Check the variable DUMMY_KEY"),
        ({"sampling": {"min_p": 0.1}}, None, "does not accept min_p"),
        ({}, Answer(None, finish="length", reasoning_tokens=64), "no room for the answer. Raise `max_tokens`"),
        ({}, Answer("I would rather not."), "could not be read"),
        ({"retries": 0}, error("chat", 500, "Trouble"), "the call failed: HTTP 500"),
        ({"id": "openai/unlisted", "budget_usd": 1}, None, "budget_usd cannot hold"),
    ],
)
def test_a_model_that_cannot_play_is_given_its_mend_and_the_others_are_still_tried(
    check, providers, fields, answer, mend
):
    providers.script = lambda call: answer if call.host == "openai" else None
    bad = {**providers.entry("openai/gpt-4.1"), **fields}
    code, output = check("--live", bad=bad, good=providers.entry("groq/next"))
    assert (code, providers.calls[-1].host) == (1, "groq")
    assert mend in output
    assert "Not ready: bad." in output
    assert KEY not in output


def test_one_model_can_be_picked(check, providers):
    models = {name: providers.entry(f"groq/{name}") for name in ("first", "second")}
    assert check("--live", "-m", "second", **models)[0] == 0
    assert [call.model for call in providers.calls] == ["second"]
    assert "Did you mean 'second'" in check("--live", "-m", "secnd", **models)[1]
