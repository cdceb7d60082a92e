"""Commands that play and score episodes."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sovneg.cli import options
from sovneg.cli.output import concluding
from sovneg.core import InputError


def run(
    model: Annotated[list[str], Option("--model", "-m", help="An id, or a key of params.yaml. Repeatable.")],
    suite: options.Suite = options.DEFAULT_SUITE,
    split: str = "test",
    situations: options.Situations = None,
    policy: Annotated[list[str] | None, Option(help="Repeatable. The default is direct.")] = None,
    repeats: int = 1,
    concurrency: int = 32,
    out: options.Out = options.DEFAULT_OUT,
    counterparty: options.Counterparty = None,
    opponent: options.Opponent = None,
    condition: str = "natural",
    api_base: options.ApiBase = None,
    api_key_env: options.ApiKeyEnv = None,
    workers: int | None = None,
    scheduler: str | None = None,
    plugin: options.Plugins = None,
    reader: options.Reader = None,
    fail_under: Annotated[
        float | None,
        Option(min=0, max=1, help="Exit with 1 if faithful success is lower, or any episode is unscored."),
    ] = None,
    gate: options.Gates = None,
    baseline: Annotated[
        Path | None, Option(help="An earlier run. Exit with 1 if this one is worse, or 3 if the data cannot tell.")
    ] = None,
    margin: Annotated[
        float | None, Option(help=f"The loss against it that you accept. The default is {options.DEFAULT_MARGIN}.")
    ] = None,
    metric: options.Compared = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> None:
    """Play models on a suite, store the episodes, and print their scores. Gates make it a test for CI."""
    from sovneg import runs
    from sovneg.agents.policies import resolve_policy
    from sovneg.cli.local import local_player, local_settings, run_journal
    from sovneg.cli.scoring import Scorer, open_run
    from sovneg.engine import SCRIPTED
    from sovneg.runs.collection import players_with_models
    from sovneg.suites import load_suite
    from sovneg.verdicts.checks import Checks, suites_of, with_fail_under
    from sovneg.verdicts.gates import read_gate
    from sovneg.verdicts.matching import match
    from sovneg.verdicts.results import Result

    with concluding(json, markdown) as conclude:
        gates = tuple(map(read_gate, gate or ()))
        settings = local_settings(plugin, [*model, *(policy or ())])
        scorer = Scorer.of(settings, reader)
        scenarios = load_suite(suite, split, situations, **({"opponent": opponent} if opponent else {}))
        earlier = open_run(baseline) if baseline else None
        if earlier is not None and earlier.path and earlier.path.resolve() == out.expanduser().resolve():
            raise InputError(f"--baseline {baseline} is also where this run is stored. Give another folder as --out.")
        margin = options.DEFAULT_MARGIN if baseline and margin is None else margin
        checks = Checks(suites_of(one.suite for one in scenarios), gates, earlier, tuple(metric or ()), margin)
        checks = scorer.checked(with_fail_under(checks, fail_under))
        seated = counterparty and counterparty != SCRIPTED
        jobs = runs.plan(
            scenarios,
            [
                local_player(settings, name, checks.is_gate, api_base=api_base, api_key_env=api_key_env)
                for name in model
            ],
            [resolve_policy(name, settings.policies) for name in policy or ["direct"]],
            repeats,
            counterparty=local_player(settings, str(counterparty), checks.is_gate) if seated else None,
            condition=condition,
        )
        if earlier is not None:
            match(jobs, earlier, every=True)
        with run_journal(out, [player.spec for player in players_with_models(jobs).values()], settings) as journal:
            played = runs.run_jobs(
                jobs, out=out, journal=journal, concurrency=concurrency, workers=workers, scheduler=scheduler
            )
        stored = Result(notes=(f"Stored in {out}. Read an episode with `sovneg show {out}`.",))
        conclude(scorer.result(played, scorer.scores(played), checks) + stored)


def score(
    path: Annotated[Path, Argument(help="A run's folder, or a file or folder of recorded episodes.")],
    out: Annotated[Path | None, Option(help="Write a row per episode to this .csv or .parquet file.")] = None,
    format: Annotated[str | None, Option(help="Of recorded episodes: social-reasoning, conversations, ...")] = None,
    plugin: options.Plugins = None,
    reader: options.Reader = None,
    gate: options.Gates = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> None:
    """Score stored or imported episodes. No model is called, unless it is the reader."""
    from sovneg.cli.local import local_settings
    from sovneg.cli.scoring import Scorer, open_run
    from sovneg.files import write_parquet, write_whole
    from sovneg.report.files import safe_csv
    from sovneg.verdicts.checks import Checks, suites_of
    from sovneg.verdicts.gates import read_gate

    with concluding(json, markdown) as conclude:
        if out is not None and out.suffix.lower() not in (".csv", ".parquet"):
            raise InputError(f"--out {out}: give a file that ends in .csv or .parquet")
        gates = tuple(map(read_gate, gate or ()))
        scorer = Scorer.of(local_settings(plugin), reader)
        stored = open_run(path, format)
        checks = scorer.checked(Checks(suites_of(stored.index["suite"]), gates))
        scores = scorer.scores(stored)
        if out is not None and out.suffix.lower() == ".parquet":
            write_parquet(scores, out)
        elif out is not None:
            write_whole(out, safe_csv(scores).encode())
        conclude(scorer.result(stored, scores, checks))
