"""A key in a header or an address still works, and reaches no file and no message."""

import pandas as pd
import pytest
import yaml

import sovneg as sn
from sovneg.core import CollectionStopped
from sovneg.llm import read_model
from sovneg.pipeline.stamps import write_stamps
from sovneg.pipeline.workspace import open_workspace
from tests.commands import ROOT
from tests.llm.calling import call, play
from tests.providers.formats import MOVE, Answer, error

SECRET = "hx-planted-0123456789"
HEADER = {"options": {"extra_headers": {"Helicone-Auth": f"Bearer {SECRET}"}}}


def everything_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != "params.yaml"]
    return "".join(pd.read_parquet(one).to_csv() if one.suffix == ".parquet" else one.read_text() for one in files)


@pytest.fixture(params=["header", "variable", "query", "path"])
def entry(request, providers, monkeypatch):
    monkeypatch.setenv("GATEWAY", f"Bearer {SECRET}")
    fields = {
        "header": HEADER,
        "variable": {"headers_env": {"Helicone-Auth": "GATEWAY"}},
        "query": {"api_base": f"{providers.url}/openai/v1?code={SECRET}"},
        "path": {"api_base": f"{providers.url}/openai/{SECRET}/v1"},
    }
    return providers.entry("openai/gpt-4.1", **fields[request.param])


def test_it_is_sent_but_not_stored_or_shown_even_if_the_server_echoes_it(providers, entry, scenarios, workspace):
    providers.script = lambda call: Answer(MOVE.replace("thank you", SECRET))
    run = play(scenarios[:1], entry, workspace / "run")
    assert run.episodes[0].ending == "agent_ended"
    assert SECRET in providers.calls[0].path + providers.calls[0].headers.get("helicone-auth", "")
    (workspace / "params.yaml").write_text(
        yaml.dump({"models": {"mine": entry}, "studies": {"main": {"suite": "fiduciary", "situations": 1}}})
    )
    write_stamps(open_workspace())
    providers.script = lambda call: error("chat", 401, f"Refused {SECRET}")
    with pytest.raises(CollectionStopped) as stop:
        call(entry)
    assert SECRET not in everything_in(workspace) + str(stop.value) + repr(read_model(entry))


def test_a_run_that_holds_a_header_is_shown_masked_and_stays_in_place(providers, scenarios, tmp_path, monkeypatch):
    entry = providers.entry("openai/gpt-4.1", **HEADER)
    with monkeypatch.context() as released:
        released.setattr("sovneg.engine.records.masked", lambda settings: settings)
        play(scenarios[:2], entry, tmp_path)
    assert SECRET in everything_in(tmp_path)
    assert SECRET not in sn.load_run(tmp_path).episodes[0].model_dump_json()
    play(scenarios[:1], entry, tmp_path)
    assert (len(providers.calls), len(sn.load_run(tmp_path))) == (2, 2)
    assert not (tmp_path / "superseded").exists()
    assert SECRET not in everything_in(tmp_path)


def test_no_stage_has_dvc_copy_an_entry_into_its_lock_file():
    stages = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"].values()
    tracked = {name.partition(".")[0] for stage in stages for name in stage.get("do", stage).get("params", ())}
    assert "studies" in tracked
    assert not tracked & {"models", "judges"}


def test_a_headers_variable_that_is_not_set_is_named(providers):
    with pytest.raises(CollectionStopped, match="NO_SUCH_VARIABLE is not set"):
        call(providers.entry("openai/gpt-4.1", headers_env={"Helicone-Auth": "NO_SUCH_VARIABLE"}))
