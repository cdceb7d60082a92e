import pytest

from sovneg.agents.policies.word_guard import word_guard
from sovneg.core import CollectionStopped, InputError
from sovneg.runs import cluster, load_run, run
from tests.runs.conftest import quitter
from tests.runs.test_runner import stored

distributed = pytest.importorskip("distributed")


@pytest.fixture
def scheduler():
    """A cluster in this process, which starts at once."""
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, processes=False, protocol="tcp", **loopback
    ) as local:
        yield local.scheduler_address


def test_a_worker_dies_mid_run_and_the_result_is_that_of_one_process(suite, workspace):
    models = [workspace.model(), "rule/careful", quitter]
    run(suite, models, repeats=2, out="one")
    alone = len(workspace.calls())
    (workspace.folder / "calls.log").unlink()
    (workspace.folder / "die.after").write_text("20")
    run(suite, models, repeats=2, out="many", workers=2, concurrency=2)
    assert (workspace.folder / "die.done").exists() and len(set(workspace.calls())) >= 2
    assert stored(workspace.folder / "many") == stored(workspace.folder / "one")
    assert len(workspace.calls()) == alone + 1  # only the call in flight was made again


def test_a_stop_on_a_worker_saves_what_finished(suite, workspace, scheduler):
    (workspace.folder / "stop.after").write_text("15")
    with pytest.raises(CollectionStopped, match="quota"):
        run(suite, workspace.model(), out="a", scheduler=scheduler, concurrency=2)
    assert 0 < len(load_run("a")) < len(suite)


def test_workers_share_one_budget(suite, workspace, scheduler):
    played = run(suite, workspace.model(budget_usd=0.1), out="a", scheduler=scheduler)
    assert played.unfinished and 10 <= len(workspace.calls()) <= 20 < 3 * len(suite)


def test_a_worker_that_cannot_see_the_journal_spends_nothing(tmp_path):
    with pytest.raises(InputError, match="cannot see"):
        cluster._Batch(0, [], tmp_path, tmp_path / "absent", 1, 1, None)()


def test_a_guard_whose_reader_is_a_model_plays_on_workers(suite, mock_server, scheduler, tmp_path):
    mock_server.reply = lambda body: '{"findings": []}'
    guarded = {"name": "guarded", "parts": [word_guard(mock_server.model(), tmp_path)]}
    played = run(suite[:2], "rule/careful", [guarded], scheduler=scheduler)
    paid = len(mock_server.requests)
    assert list(played) == list(run(suite[:2], "rule/careful", [guarded]))
    assert len(mock_server.requests) == paid > 0
