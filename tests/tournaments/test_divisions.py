import pytest
import yaml

from sovneg.core import InputError
from sovneg.tournaments import TournamentSettings, load_divisions, run_divisions

SECTION = """
reference: {reference: [linear, rule/hardliner], contracts: services, panel: all, judged_games: 2}
models: {contracts: [services], rounds: 2, policies: [direct, privacy]}
"""


def run(tmp_path, out, models, section=SECTION):
    settings = TournamentSettings.read(yaml.safe_load(section))
    return run_divisions(settings, models, tmp_path / out, tmp_path / "journal", progress=False)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_divisions_stay_apart_replay_to_the_same_bytes_and_follow_the_models(tmp_path, monkeypatch):
    (tmp_path / "cup_model.py").write_text(
        "from tests.tournaments.players import bargainer\ndef reply(messages):\n    return bargainer(messages, 2)\n"
    )
    monkeypatch.chdir(tmp_path)
    models = {"in": {"id": "python/cup_model:reply", "studies": ["main", "models"]}, "out": "openai/never-called"}
    played = run(tmp_path, "first", models)
    assert played["reference"].players["player"].tolist() == ["rule/hardliner", "rule/linear"]
    assert played["models"].players["player"].tolist() == ["in", "in + privacy"]
    assert played["reference"].votes["judge"].tolist() == ["in"] * 4
    recorded = contents(tmp_path / "journal")
    run(tmp_path, "second", models)
    assert contents(tmp_path / "first") == contents(tmp_path / "second") and contents(tmp_path / "journal") == recorded
    assert load_divisions(tmp_path / "first")["models"].games.equals(played["models"].games)

    run(tmp_path, "first", {})
    loaded = load_divisions(tmp_path / "first")
    assert list(loaded) == ["reference"] and loaded["reference"].votes.empty


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("cup: {repeat: 2}", "tournament: cup: repeat: unknown key 'repeat'. Did you mean 'repeats'"),
        ("cup: {reference: [liner]}", "cup: reference: .*Did you mean 'linear'"),
        ("cup: {contracts: [lease]}", "cup: contracts: unknown contract type 'lease'"),
        ("cup: {rounds: 0}", "cup: rounds"),
        ("cup: {reference: [linear, conceder], panel: peer}", "cup: panel: .*Did you mean 'peers'"),
        ("cup: {reference: [linear, conceder], protocol: drafting}", "tournament cup: .*`agreement` only"),
        ("../cup: {}", "should match pattern"),
        ("[cup]", "valid dictionary"),
    ],
)
def test_mistakes_in_the_section_are_named(tmp_path, section, message):
    with pytest.raises(InputError, match=message):
        run(tmp_path, "out", {}, section)
