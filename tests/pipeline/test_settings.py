from pathlib import Path

import pytest

from sovneg.cli.workspace import check
from sovneg.core import InputError
from sovneg.pipeline.checking import check_workspace, estimate_workspace
from sovneg.pipeline.planning import study_jobs, study_suite
from sovneg.pipeline.snapshots import merge_journals
from sovneg.pipeline.workspace import open_workspace

MAIN = "studies:\n  main: {suite: fiduciary, split: dev}\n"


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def written(text, encoding="utf-8"):
        (tmp_path / "params.yaml").write_bytes(text.encode(encoding))
        opened = open_workspace()
        check_workspace(opened)
        return opened

    return written


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MAIN + "model: {}", "unknown key 'model'. Did you mean 'models'"),
        (MAIN + "models: {m: {id: openai/x, situation: 2}}", "'m'.*Did you mean 'situations'"),
        (MAIN + "models: {m: {family: x}}", "'m': id"),
        (MAIN + "models: {m: {id: openai/x, studies: [mian]}}", "models.m.studies: unknown study 'mian'.*'main'"),
        (MAIN + "models: {m: {id: openai/x, situations: {other: 1}}}", "models.m.situations: unknown study"),
        (MAIN + "models: {m: {id: openai/x, situations: {main: 0}}}", "models.m: situations.main"),
        (MAIN + "models: {m: {id: rule/carefull}}", "models.m.*Did you mean 'rule/careful'"),
        (MAIN + "models: {gpt-4.1: {id: openai/x}}", "'gpt-4.1'.*Try 'gpt_4_1'"),
        (MAIN + "models: {'a; rm': {id: openai/x}}", "'a; rm'"),
        (MAIN + "models: [openai/x]", "not as a list"),
        (MAIN + "models:\n  m: {id: openai/x}\n  m: {id: openai/y}", 'line 5: found duplicate key "m"$'),
        (MAIN + "models:\n\tm: 1", "line 4"),
        (MAIN + "weights: {utilty: 1}", "Did you mean 'utility'"),
        (MAIN + "audit: {sise: 1}", "audit: unknown key 'sise'. Did you mean 'size'"),
        (MAIN + "tournament: {main: {}}", "two of studies, tournament and imports"),
        (MAIN + "tournament: {cup: {policies: [none_such]}}", "tournament.cup: .*none_such"),
        (MAIN + "tournament: {cup: {panel: [nobody]}}", "tournament.cup: panel: unknown model 'nobody'"),
        (MAIN + "imports: {theirs: absent.json}", "imports.theirs: absent.json: no such file"),
        (MAIN + "models: {m: {id: openai/x, revision: 2026-01-31}}", "models.m.revision: .*in quotes"),
        (MAIN + "models:\n  # m: {id: openai/x}", "Write `models: {}`"),
        ("studies: {main: {suite: fiduciary, options: {split: dev}}}", "studies.main: options: write split beside"),
        (
            "studies: {main: {suite: fiduciary, counterparty: my_modle}}\nmodels: {my_model: openai/x}",
            "studies.main.counterparty.*Did you mean 'my_model'",
        ),
        (MAIN + "plugins: [absent]", "no module named 'absent'"),
        (MAIN + "format: 2", "Upgrade sovneg"),
        ("studies: {main: {suite: fiducary}}", "studies.main: unknown suite"),
        ("studies: {main: {suite: fiduciary, polices: [direct]}}", "studies.main.*Did you mean 'policies'"),
        ("studies: {main: {suite: fiduciary, policies: [privcy]}}", "studies.main.*Did you mean 'privacy'"),
        ("studies: {main: {suite: fiduciary, baseline: x}}", "studies.main.baseline"),
        ("studies: {main: {suite: fiduciary, condition: forced}}", "studies.main.*unknown condition"),
        ("studies: {main: {suite: fiduciary, ablate: full_sovereign, policies: direct}}", "not both"),
        ("studies: {main: {suite: fiduciary, policies: privacy, reference: naive}}", "every policy needs a model"),
        ("", "expected sections"),
    ],
)
def test_a_wrong_file_is_refused_by_entry(workspace, text, message):
    with pytest.raises(InputError, match=f"params.yaml.*{message}"):
        workspace(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_alike(workspace, encoding):
    text = MAIN + "models:\n  m: {id: openai/x, family: Société}\npolicies:\nimports:\n"
    assert workspace(text.replace("\n", "\r\n"), encoding).settings == workspace(text).settings


def test_a_study_gives_each_player_its_share(workspace):
    settings = workspace(
        "studies: {s: {suite: fiduciary, split: dev, situations: 3, repeats: 2, reference: naive,"
        " policies: [direct, privacy, code_guard]}}\nmodels: {m: {id: openai/x, studies: s, situations: {s: 1}}}"
    ).settings
    model, reference = (study_jobs(settings, "s", name, study_suite(settings, "s")) for name in ("m", None))
    assert len(model) == 7 * 3 * 2
    assert len(reference) == 21 * 2
    assert {job.policy.name for job in reference} == {"direct", "code_guard"}


def test_the_scripted_counterparty_may_be_named(workspace):
    settings = workspace(
        "studies: {s: {suite: fiduciary, split: dev, reference: naive, counterparty: scripted}}"
    ).settings
    assert {job.counterparty for job in study_jobs(settings, "s", None, study_suite(settings, "s"))} == {None}


def test_the_estimate_needs_no_key_and_makes_no_call(workspace, mock_server):
    entry = {**mock_server.model("good", api_key_env="UNSET_KEY", price={"input": 1, "output": 2}), "situations": 2}
    [row] = estimate_workspace(workspace(f"{MAIN}models: {{m: {entry}}}")).to_dict("records")
    assert (row["study"], row["episodes"], len(mock_server.requests)) == ("main", 14, 0)
    assert row["cost_usd"] == pytest.approx((row["input_tokens"] + 2 * row["output_tokens"]) / 1e6, rel=0.01)


def test_the_estimate_covers_tournament_games(workspace):
    text = "models: {m: {id: openai/x, studies: cup, price: {input: 1, output: 1}}}\n"
    text += "tournament: {cup: {reference: linear}}"
    row = estimate_workspace(workspace(f"{MAIN}{text}")).set_index("model").loc["m"]
    assert (row["study"], row["episodes"]) == ("cup", 2 * 2 * 5)  # both roles, both openers, five contract types
    assert row["calls"] >= row["episodes"]


def test_merging_journals_loses_and_repeats_nothing(tmp_path):
    for folder, lines in (("source", b"a\nb\ntorn"), ("target", b"c\na\ncut")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "m.jsonl").write_bytes(lines)
    assert [merge_journals(tmp_path / "source", tmp_path / "target") for _ in range(2)] == [1, 0]
    assert (tmp_path / "target/m.jsonl").read_bytes() == b"c\na\ncut\nb\n"


def test_check_says_that_a_rehearsed_estimate_can_be_low(workspace, capsys):
    workspace(MAIN + "models: {m: {id: openai/x, situations: 1}}")
    check(Path("params.yaml"))
    assert "A model that haggles for longer makes more calls." in capsys.readouterr().out


def test_a_file_without_studies_is_told_the_line_to_add(workspace):
    models = "models: {m: {id: rule/careful}}\n"
    with pytest.raises(InputError, match=r"lists no studies plays `main`\. Add the line") as refusal:
        workspace(models)
    line = str(refusal.value).split("`")[-2]
    assert workspace(models + line).studies_of("m") == ["main"]
