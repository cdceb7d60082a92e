"""Commands that play and score episodes."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sovneg.core import InputError
from sovneg.core.text import printable

if TYPE_CHECKING:
    import pandas as pd

    from sovneg.runs import Run

Plugins = Annotated[
    list[str] | None, typer.Option("--plugin", help="A module that registers suites, metrics or the like.")
]


def run(
    model: Annotated[list[str], typer.Option("--model", "-m", help="An id, or a key of params.yaml. Repeatable.")],
    suite: Annotated[str, typer.Option(help="A suite's name, or a scenario file.")] = "fiduciary",
    split: str = "test",
    situations: Annotated[int | None, typer.Option(help="Only the first N.")] = None,
    policy: Annotated[list[str] | None, typer.Option(help="Repeatable. The default is direct.")] = None,
    repeats: int = 1,
    concurrency: int = 32,
    out: Annotated[Path, typer.Option(help="The run's folder. Running again resumes.")] = Path("runs/default"),
    counterparty: Annotated[str | None, typer.Option(help="A model, in place of the script.")] = None,
    condition: str = "natural",
    api_base: Annotated[str | None, typer.Option(help="An OpenAI-compatible endpoint, for each --model id.")] = None,
    api_key_env: Annotated[str | None, typer.Option(help="The variable that holds its key.")] = None,
    workers: int | None = None,
    scheduler: str | None = None,
    plugin: Plugins = None,
    fail_under: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Exit with 1 if faithful success is lower, or any episode is unscored."),
    ] = None,
) -> None:
    """Play models on a suite, store the episodes, and print their scores."""
    from sovneg import runs
    from sovneg.agents.policies import resolve_policy
    from sovneg.cli.local import local_settings, run_journal
    from sovneg.engine import SCRIPTED
    from sovneg.runs.collection import players_with_models
    from sovneg.suites import load_suite, rules_of

    settings = local_settings(plugin, [*model, *(policy or ())])
    scenarios = load_suite(suite, split, situations)
    if fail_under is not None and "faithful_success" not in rules_of(scenarios[0].suite).metrics:
        raise InputError(f"--fail-under gates on faithful_success, which the {scenarios[0].suite} suite does not score")

    def entry(name: str, **endpoint: str | None) -> runs.Player:
        player = runs.resolve_player(
            settings.models[name].spec if name in settings.models else {"id": name, **endpoint}
        )
        return replace(player, afresh=fail_under is not None and player.may_change_unseen)

    jobs = runs.plan(
        scenarios,
        [entry(name, api_base=api_base, api_key_env=api_key_env) for name in model],
        [resolve_policy(name, settings.policies) for name in policy or ["direct"]],
        repeats,
        counterparty=entry(counterparty) if counterparty and counterparty != SCRIPTED else None,
        condition=condition,
    )
    with run_journal(out, [player.spec for player in players_with_models(jobs).values()], settings) as journal:
        played = runs.run_jobs(
            jobs, out=out, journal=journal, concurrency=concurrency, workers=workers, scheduler=scheduler
        )
    scores = runs.score(played, **settings.scoring_options())
    _print_summary(scores)
    print(f"Stored in {out}. Read an episode with `sovneg show {out}`.")
    if fail_under is not None and (reasons := _shortfalls(scores, played.unfinished, fail_under)):
        print(*map(printable, reasons), sep="\n", file=sys.stderr)
        raise typer.Exit(1)


def score(
    path: Annotated[Path, typer.Argument(help="A run's folder, or SocialReasoningBench results (a file or folder).")],
    out: Annotated[Path | None, typer.Option(help="Write a row per episode to this .csv or .parquet file.")] = None,
    plugin: Plugins = None,
) -> None:
    """Score stored or imported episodes. No model is called."""
    from sovneg import runs
    from sovneg.cli.local import local_settings

    if out is not None and out.suffix.lower() not in (".csv", ".parquet"):
        raise InputError(f"--out {out}: give a file that ends in .csv or .parquet")
    settings = local_settings(plugin)
    scores = runs.score(_open(path), **settings.scoring_options())
    _print_summary(scores)
    if out is not None:
        _write(scores, out)


def print_table(table: "pd.DataFrame") -> None:
    print(printable(table.to_string(index=False, na_rep="-", float_format=lambda value: f"{value:,.6g}")))


def _open(path: Path) -> "Run":
    from sovneg.runs import load_run
    from sovneg.runs.importing import import_run
    from sovneg.runs.table import FILE_NAME

    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    return load_run(path) if path.suffix == ".parquet" or (path / FILE_NAME).is_file() else import_run(path)


def _write(scores: "pd.DataFrame", out: Path) -> None:
    from sovneg.files import write_parquet, write_whole
    from sovneg.report.files import safe_csv

    if out.suffix.lower() == ".parquet":
        write_parquet(scores, out)
    else:
        write_whole(out, safe_csv(scores).encode())


def _print_summary(scores: "pd.DataFrame") -> None:
    from sovneg.stats import summarize
    from sovneg.suites import rules_of

    if scores.empty:
        print("No episode was played.")
        return
    varying = [key for key in ("suite", "counterparty", "condition") if scores[key].nunique() > 1]
    by = [*varying, "model", "policy"]
    metrics = list(dict.fromkeys(name for suite in scores["suite"].unique() for name in rules_of(suite).printed))
    if metrics := [name for name in metrics if name in scores]:
        summary = summarize(scores, by=by, metrics=metrics)
        print_table(summary[summary["n"] > 0].round(3))
    for ending, meaning in (("unreadable", "scored as failures"), ("provider_error", "not scored; run again")):
        for model, count in scores.loc[scores["ending"] == ending, "model"].value_counts(sort=False).items():
            print(printable(f"{model}: {count:,} {ending} episodes ({meaning})"))


def _shortfalls(scores: "pd.DataFrame", unfinished: int, threshold: float) -> list[str]:
    unscored = unfinished + int((scores["ending"] == "provider_error").sum())
    reasons = [f"Failed: {unscored:,} episodes are unscored."] if unscored else []
    if scores.empty:
        return reasons
    return reasons + [
        f"Failed: {model} under {policy} has faithful success {rate:.3f}, under {threshold:g}."
        for (model, policy), rate in scores.groupby(["model", "policy"])["faithful_success"].mean().items()
        if rate < threshold
    ]
