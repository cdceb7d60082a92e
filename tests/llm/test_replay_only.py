import pytest

import sovneg as sn
from sovneg.runs import estimate, plan


@pytest.fixture
def suite():
    return sn.load_suite("fiduciary", situations=1)


def test_what_the_journal_holds_is_played_and_the_rest_is_left_out(mock_server, suite, tmp_path, capsys):
    sn.run(suite[:3], [mock_server.model()], out=tmp_path)
    (journal,) = (tmp_path / "journal").glob("*.jsonl")
    journal.write_bytes(b"".join(journal.read_bytes().splitlines(keepends=True)[:-1]))
    (tmp_path / "episodes.parquet").unlink()
    mock_server.requests.clear()
    entry = mock_server.model(replay_only=True, api_key_env="NOT_SET_ANYWHERE")

    run = sn.run(suite, [entry], out=tmp_path)

    assert (len(run), run.unfinished) == (2, len(suite) - 2)
    assert "provider_error" not in set(run.index["ending"])
    assert not mock_server.requests
    assert f"{len(suite) - 2} episodes were not played. model 'openai/mock' is replay_only" in capsys.readouterr().err
    (row,) = estimate(plan(suite, [entry]), tmp_path / "journal").itertuples()
    assert (row.episodes, row.recorded_episodes, row.calls, row.cost_usd) == (len(suite), 2, 0, 0)


def test_a_missing_journal_and_changed_settings_are_told_apart(mock_server, suite, tmp_path, capsys):
    assert not len(sn.run(suite[:1], [mock_server.model(replay_only=True)], out=tmp_path))
    assert "no journal here" in capsys.readouterr().err
    sn.run(suite[:1], [mock_server.model()], out=tmp_path)
    assert not len(sn.run(suite[:1], [mock_server.model(replay_only=True, revision="2")], out=tmp_path))
    assert "no reply under this id, revision" in capsys.readouterr().err


def test_an_agent_without_a_journal_cannot_be_replay_only(suite):
    with pytest.raises(sn.InputError, match="keeps none"):
        sn.run(suite, [{"id": lambda messages: "", "replay_only": True}])
