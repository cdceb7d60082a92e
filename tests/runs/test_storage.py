import errno
import os
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pandas as pd
import pyarrow.parquet as pq
import pytest

from sovneg.agents.policies import Policy, PolicyPart
from sovneg.core import InputError
from sovneg.runs import Run, load_run, plan, run, run_jobs, save_run, score, table
from sovneg.suites import SUITES, rules_of
from tests.runs.conftest import move, quitter
from tests.runs.test_runner import never_called, stored


def test_a_smaller_run_returns_its_own_and_loses_nothing(suite, tmp_path):
    run(suite, ["rule/careful", "rule/naive"], out=tmp_path)
    before = stored(tmp_path)
    small = run(suite[3:5], "rule/naive", out=tmp_path)
    assert [(e.model, e.scenario) for e in small] == [("rule/naive", scenario) for scenario in suite[3:5]]
    assert stored(tmp_path) == before


def test_any_sequence_of_runs_leaves_each_episode_once(suite, tmp_path):
    jobs, random_, asked = plan(suite, ["rule/careful", "rule/naive"]), random.Random(0), set()
    truth = {(e.model, e.scenario.id): e for e in run_jobs(jobs, out=None)}
    for _ in range(8):
        some = random_.sample(jobs, random_.randint(1, 9))
        keys = [(job.player.name, job.scenario.id) for job in some]
        asked.update(keys)
        assert run_jobs(some, out=tmp_path).episodes == [truth[key] for key in keys]
        kept = load_run(tmp_path)
        assert len(kept) == len(asked)
        assert {(e.model, e.scenario.id): e for e in kept} == {key: truth[key] for key in asked}


def test_replace_keeps_exactly_the_jobs(suite, tmp_path):
    run(suite, "rule/naive", out=tmp_path / "a")
    for folder in "ab":
        run_jobs(plan(suite[:3], "rule/careful"), out=tmp_path / folder, replace=True)
    assert stored(tmp_path / "a") == stored(tmp_path / "b")


def test_a_changed_model_does_not_inherit_the_old_results(suite, workspace, capsys):
    run(suite, [workspace.model(revision="old"), "rule/naive"], out="a")
    run(suite[:2], workspace.model(revision="new"), out="a")
    revisions = [e.provenance.settings["agent"].get("revision") for e in load_run("a")]
    assert revisions == [None] * len(suite) + ["new"] * 2
    [aside] = (workspace.folder / "a" / "superseded").iterdir()
    assert [e.provenance.settings["agent"]["revision"] for e in load_run(aside)] == ["old"] * len(suite)
    assert "model priced changed" in capsys.readouterr().err


def test_an_edited_function_is_played_afresh(suite, tmp_path):
    def edited(messages):
        return move("accept")

    run(suite, {"name": "mine", "id": quitter}, out=tmp_path)
    run(suite[:1], {"name": "mine", "id": edited}, out=tmp_path)
    assert list(load_run(tmp_path).index["ending"]) == ["deal"]
    assert not list(tmp_path.rglob("*.jsonl"))


def test_a_changed_scenario_supersedes_every_episode_of_it(suite, tmp_path):
    run(suite[:2], ["rule/careful", "rule/naive"], out=tmp_path)
    edited = suite[0].model_copy(update={"domain": "other"})
    run(edited, "rule/careful", out=tmp_path)
    assert [e.scenario for e in load_run(tmp_path)] == [suite[1], suite[1], edited]


def test_a_changed_policy_supersedes_its_episodes(suite, tmp_path):
    run(suite[:3], "rule/naive", policies=[Policy("mine"), "direct"], out=tmp_path)
    run(
        suite[:1],
        "rule/naive",
        policies=[Policy("mine", (PolicyPart("nothing", guard=lambda agent: agent),))],
        out=tmp_path,
    )
    assert list(load_run(tmp_path).index["policy"]) == ["direct"] * 3 + ["mine"]


def test_a_failed_write_leaves_the_old_file(suite, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    run(suite, "rule/careful", out=tmp_path)
    before = stored(tmp_path)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"episodes\.parquet: No space"):
        run(suite, "rule/naive", out=tmp_path)
    assert stored(tmp_path) == before and not list(tmp_path.glob("*.part"))


def test_runs_into_one_folder_at_once_keep_each_others_episodes(suite, tmp_path):
    models = [{"name": name, "id": "rule/naive"} for name in "abcd"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda model: run(suite, model, out=tmp_path), models))
    assert load_run(tmp_path).index["model"].value_counts().to_dict() == dict.fromkeys("abcd", len(suite))


def test_episodes_survive_storage_across_row_groups(suite, tmp_path, monkeypatch):
    played = list(run(suite, [quitter, "rule/careful"]))
    many = [episode.model_copy(update={"repeat": repeat}) for repeat in range(10) for episode in played]
    save_run(many, tmp_path)
    file = pq.ParquetFile(tmp_path / "episodes.parquet")
    assert file.num_row_groups > 1
    assert file.read()["scenario_record"].drop_null().length() == len(suite)
    monkeypatch.setattr("sovneg.runs.rows.rules_of", lambda name: replace(rules_of(name), generate=None))
    opened = pickle.loads(pickle.dumps(load_run(tmp_path)))
    assert opened.episodes[::-7] == many[::-7]
    pd.testing.assert_frame_equal(opened.index, Run(many).index)


def test_opening_a_run_decodes_no_episode(suite, tmp_path, monkeypatch):
    run(suite, "rule/careful", out=tmp_path)
    monkeypatch.setattr(table, "read_episode", None)
    assert repr(load_run(tmp_path)) == "<Run of rule/careful: 14 episodes>"


def test_a_run_outlives_later_writes_to_its_folder(suite, tmp_path):
    first = run(suite, "rule/careful", out=tmp_path)
    run_jobs(plan(suite[:1], "rule/naive"), out=tmp_path, replace=True)
    assert list(score(first)["model"]) == ["rule/careful"] * len(suite)


def test_an_empty_run_opens(tmp_path):
    run_jobs([], out=tmp_path)
    assert len(load_run(tmp_path).index) == 0 and "faithful_success" not in score(tmp_path)


def test_what_is_no_run_is_refused_and_left_alone(suite, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="no run here"):
        load_run(tmp_path)
    with monkeypatch.context() as newer:
        newer.setattr(table, "FORMAT", 2)
        run(suite[:1], "rule/naive", out=tmp_path)
    file = tmp_path / "episodes.parquet"
    for content, message in [
        (file.read_bytes(), "format 2"),
        (file.read_bytes()[:-50], "damaged"),
        (pd.DataFrame({"a": [1]}).to_parquet(), "not a run's"),
    ]:
        file.write_bytes(content)
        with pytest.raises(InputError, match=message):
            run(suite, never_called, out=tmp_path)
        assert file.read_bytes() == content
    with pytest.raises(InputError, match="this is a file"):
        run(suite, never_called, out=file)


def test_damage_anywhere_in_the_file_is_named_or_harmless(suite, tmp_path):
    played = list(run(suite[:3], "rule/careful", out=tmp_path))
    file, whole, refused = tmp_path / "episodes.parquet", stored(tmp_path), 0
    for start in range(0, len(whole) - 16, len(whole) // 60):
        file.write_bytes(whole[:start] + random.Random(start).randbytes(16) + whole[start + 16 :])
        try:
            opened = load_run(tmp_path)
            assert len(opened.index) == 3 and list(opened) == played
        except InputError as error:
            assert str(file) in str(error)
            refused += 1
    assert refused > 30


def test_damage_in_the_middle_is_found_before_any_call(suite, tmp_path):
    run(suite, "rule/careful", out=tmp_path)
    whole = stored(tmp_path)
    middle = len(whole) // 2
    (tmp_path / "episodes.parquet").write_bytes(whole[:middle] + bytes(64) + whole[middle + 64 :])
    with pytest.raises(InputError, match=r"episodes\.parquet is damaged"):
        run(suite, never_called, out=tmp_path)


def test_a_full_disk_names_the_file(suite, tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(InputError, match=r"cannot write .*episodes\.parquet"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
        try:
            run(suite, "rule/careful", out=tmp_path)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_read_only_folder_is_refused_before_any_call(suite, tmp_path, monkeypatch):
    def refused(**_):  # permissions do not bind root, as whom tests often run
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("tempfile.TemporaryFile", refused)
    with pytest.raises(InputError, match=r"cannot write .*episodes\.parquet: Permission denied"):
        run(suite, never_called, out=tmp_path)


def test_a_run_stays_in_place_when_its_scenarios_gain_a_field_with_a_default(suite, tmp_path, monkeypatch):
    """The first run is stored as the first release did it, under a hash of every field."""
    rules = rules_of("fiduciary")
    with monkeypatch.context() as released:
        released.setattr(rules.scenario_type, "content_hash", lambda scenario: f"{hash(scenario.model_dump_json()):x}")
        run(suite, ["rule/careful", "rule/naive"], out=tmp_path)

    class Grown(rules.scenario_type):
        season: str = "spring"

    monkeypatch.setattr(SUITES.entries["fiduciary"], "value", replace(rules, scenario_type=Grown))
    grown = [Grown(**dict(scenario)) for scenario in suite]
    run(grown[:3], "rule/naive", out=tmp_path)
    assert len(load_run(tmp_path)) == 2 * len(suite) and not (tmp_path / "superseded").exists()
    run(grown[0].model_copy(update={"season": "autumn"}), "rule/naive", out=tmp_path)
    assert len(load_run(next((tmp_path / "superseded").iterdir()))) == 2
