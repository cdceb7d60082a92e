"""The command line, git and DVC never make a user pay for a reply twice, or pass a gate on a stale one."""

import shutil

import pytest
import yaml

from sovneg.pipeline.collecting import collect, generate
from sovneg.pipeline.snapshots import merge_journals
from sovneg.pipeline.workspace import open_workspace
from sovneg.runs import load_run
from tests.commands import command
from tests.mock_server import error
from tests.runs.conftest import move

RUN = ("run", "--situations", 1, "-m")


def study(folder, **models):
    params = {"models": models, "studies": {"main": {"suite": "fiduciary", "situations": 1}}}
    (folder / "params.yaml").write_text(yaml.safe_dump(params))
    (folder / "data" / "journal").mkdir(parents=True, exist_ok=True)
    generate(workspace := open_workspace(folder))
    return workspace


def test_the_command_and_the_pipeline_share_their_replies(sovneg, server, tmp_path):
    workspace = study(tmp_path, one=server.model(), twin=server.model())
    collect(workspace, "one")
    assert "7 replies were replayed" in sovneg(*RUN, "one")[1]
    assert "0 replies were replayed" in sovneg(*RUN, "twin")[1]
    collect(workspace, "twin")
    assert len(server.requests) == 14


def test_a_key_renamed_in_params_keeps_its_replies(sovneg, server, tmp_path):
    collect(study(tmp_path, old=server.model()), "old")
    assert collect(study(tmp_path, new=server.model()), "new")["episodes"].sum() == len(server.requests) == 7


def test_a_stage_whose_folder_was_deleted_keeps_its_episodes_through_an_outage(sovneg, server, tmp_path):
    workspace = study(tmp_path, bot=server.model())
    collect(workspace, "bot")
    before = list(load_run(workspace.collection("bot") / "main"))
    shutil.rmtree(workspace.collection("bot"))
    (workspace.journal / "bot.jsonl").unlink()
    server.reply = lambda body: error(500)
    assert collect(workspace, "bot")["provider_errors"].sum() == 0
    assert len(server.requests) == 7 + 7
    assert list(load_run(workspace.collection("bot") / "main")) == before


def test_applying_an_earlier_experiment_loses_no_reply(sovneg, server, tmp_path):
    workspace = study(tmp_path, bot=server.model(sampling={"temperature": 1}))
    stage = {"cmd": "echo 1 > result.txt", "outs": [{"result.txt": {"cache": False}}], "params": ["models"]}
    (tmp_path / "dvc.yaml").write_text(yaml.safe_dump({"stages": {"result": stage}}))
    collect(workspace, "bot")
    for step in ("git init -q", "dvc init -q", "git add .", "git commit -qm start", "dvc exp run -q -n first"):
        command(tmp_path, *step.split())
    colder = server.model(sampling={"temperature": 0})
    collect(study(tmp_path, bot=colder), "bot")
    command(tmp_path, "dvc", "exp", "apply", "first")
    assert len((workspace.journal / "bot.jsonl").read_bytes().splitlines()) == 7
    collect(study(tmp_path, bot=colder), "bot")
    assert len(server.requests) == 14


def test_a_snapshot_holds_each_whole_line_once_however_it_ends(tmp_path):
    source, target = tmp_path / "source", tmp_path / "target"
    source.mkdir()
    (source / "a.jsonl").write_bytes(b'{"n":1}\n{"n":1}\n{"n":2}')
    (source / "torn.jsonl").write_bytes(b'{"n":1}\n{"n"')
    assert merge_journals(source, target) == 3
    assert (target / "torn.jsonl").read_bytes() == b'{"n":1}\n'
    (target / "a.jsonl").write_bytes(b'{"n":1}\r\n{"n":2}\r\n{"n":3}\r\n')
    assert (merge_journals(target, source), merge_journals(source, target)) == (1, 0)
    assert (source / "a.jsonl").read_bytes() == b'{"n":1}\n{"n":1}\n{"n":2}\n{"n":3}\n'


def test_a_gate_sees_a_broken_module_behind_the_entry(sovneg, tmp_path):
    (tmp_path / "entry.py").write_text("from behind import TEXT\ndef reply(messages):\n    return TEXT\n")
    (tmp_path / "behind.py").write_text(f"TEXT = {move('end')!r}")
    assert sovneg(*RUN, "python/entry:reply", "--fail-under", 0)[0] == 0
    (tmp_path / "behind.py").write_text("import no_such_package")
    code, output = sovneg(*RUN, "python/entry:reply")
    assert code == 0 and "7 replies were replayed" in output
    code, output = sovneg(*RUN, "python/entry:reply", "--fail-under", 0)
    assert code == 2 and "no_such_package" in output


@pytest.mark.parametrize(("fields", "calls"), [({}, 14), ({"revision": "a"}, 7)])
def test_a_gate_calls_a_server_afresh_unless_it_has_a_revision(sovneg, server, tmp_path, fields, calls):
    study(tmp_path, bot=server.model(**fields))
    sovneg(*RUN, "bot", "--fail-under", 0)
    server.reply = lambda body: move("accept")
    output = sovneg(*RUN, "bot", "--fail-under", 0)[1]
    assert len(server.requests) == calls and f"{14 - calls} replies were replayed" in output
    assert ("7 episodes went differently" in output) == (not fields)
    assert set(load_run("runs/default").index["ending"]) == {"agent_ended" if fields else "deal"}


def test_the_command_needs_no_studies_in_params(sovneg, server, tmp_path):
    (tmp_path / "params.yaml").write_text(yaml.safe_dump({"models": {"bot": server.model()}}))
    assert sovneg(*RUN, "bot")[0] == 0 and len(server.requests) == 7
