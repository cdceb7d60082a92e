"""Plug-ins in one process and on Dask workers. The worked one goes through the pipeline in pipeline/test_plugin.py."""

import sys
from importlib import import_module

import pytest

import sovneg as sn
from sovneg.core import InputError, registry
from sovneg.disclosure import DETECTOR_VERSION
from sovneg.runs import load_plugins
from sovneg.stats import PoolingWarning
from tests.commands import ROOT
from tests.runs.conftest import suite, workspace  # noqa: F401


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples" / "plugin")
    yield import_module("sovneg_example")
    del sys.modules["sovneg_example"]


@pytest.fixture
def install(workspace, monkeypatch):  # noqa: F811
    """Puts a module and its entry point where pip would."""
    monkeypatch.setattr(registry, "_BROKEN", [])

    def installed(name, source):
        record = workspace.folder / f"{name}-1.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (record / "entry_points.txt").write_text(f"[sovneg.plugins]\n{name} = {name}\n")
        (workspace.folder / f"{name}.py").write_text(f"import sovneg as sn\n{source}\n")
        monkeypatch.syspath_prepend(workspace.folder)
        monkeypatch.setattr(registry, "_installed_loaded", False)

    return installed


def test_runs_against_two_opponents_share_a_folder_and_are_not_pooled(example, tmp_path):
    for opponent in ("scripted", "impatient"):
        sn.run(sn.load_suite("fiduciary", situations=3, opponent=opponent), "rule/careful", out=tmp_path)
    scores = sn.score(tmp_path)
    assert scores["counterparty"].value_counts().to_dict() == {"scripted": 21, "impatient": 21}
    left = sn.summarize(scores, by="counterparty", metrics="walked_away").set_index("counterparty")["mean"]
    assert left["impatient"] > left["scripted"]
    with pytest.warns(PoolingWarning, match="impatient, scripted"):
        sn.summarize(scores, by="model", metrics="deal")


def test_workers_get_the_plug_ins_of_a_module_and_of_a_notebook(example):
    notebook = {"__name__": "__main__", "sn": sn, "Impatient": example.Impatient}
    exec("@sn.register('opponent')\nclass Rude(Impatient):\n    def walks_away(self, *_): return True", notebook)
    for scenarios, model in [
        (sn.load_suite("extension", situations=1), "rule/candid"),
        (sn.load_suite("fiduciary", situations=1, opponent="Rude"), "rule/hardball"),
    ]:
        assert sn.run(scenarios, model, workers=2).episodes == sn.run(scenarios, model).episodes


def test_an_installed_plug_in_needs_no_import(install, suite):  # noqa: F811
    install("counting", "sn.register('metric', lambda episode: len(episode.events), name='events')")
    assert sn.score(sn.run(suite[0], "rule/careful"))["events"].item() > 0


def test_a_broken_installed_plug_in_is_named_and_leaves_nothing_behind(install):
    install("cracked", "sn.register('metric', len, name='half')\n1 / 0")
    with pytest.warns(UserWarning, match=r"plug-in cracked.*ZeroDivisionError.*cracked\.py, line 3"):
        assert "half" not in sn.registered("metric")
    with pytest.raises(InputError, match=r"(?s)unknown suite 'its_suite'.*cracked"):
        sn.load_suite("its_suite")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("sn.register('metric', len, name='mine')", "metric 'mine' is defined by both first and second"),
        ("sn.register('suite', 'a.b:C', name='fiduciary')", "'fiduciary' is defined by both sovneg itself and second"),
        ("sn.register('suite', lambda: 3, name='three')", "second could not be loaded: suite three: expected Rules"),
        ("sn.register('suit', len)", "second could not be loaded.*Did you mean 'suite'"),
        ("import absent_library", "second could not be loaded.*absent_library"),
    ],
)
def test_a_clash_or_a_mistake_names_the_module(workspace, source, message):  # noqa: F811
    (workspace.folder / "first.py").write_text("import sovneg as sn\nsn.register('metric', len, name='mine')")
    (workspace.folder / "second.py").write_text(f"import sovneg as sn\n{source}")
    with pytest.raises(InputError, match=message):
        load_plugins(["first", "second"])


def test_a_metric_that_raises_is_named_and_can_be_removed(suite):  # noqa: F811
    played = sn.run(suite[0], "rule/careful")
    sn.metric(name="brittle")(lambda episode: 1 / 0)
    with pytest.raises(InputError, match=r"metric brittle: .*ZeroDivisionError.*unregister\('metric', 'brittle'\)"):
        sn.score(played)
    sn.unregister("metric", "brittle")
    assert "brittle" not in sn.score(played)


def test_an_imported_run_is_scored_under_the_installed_detector(suite, tmp_path):  # noqa: F811
    played = sn.run(suite[0], "rule/careful").episodes[0]
    foreign = played.provenance.model_copy(update={"detector_version": "theirs"})
    sn.register(
        "importer", lambda _: [played.model_copy(update={"source": "imported", "provenance": foreign})], name="x"
    )
    (tmp_path / "log").touch()
    assert sn.score(sn.import_run(tmp_path / "log", format="x"))["detector_version"].item() == DETECTOR_VERSION
