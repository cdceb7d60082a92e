"""Commands that say whether a change helped."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sovneg.cli import options
from sovneg.cli.output import concluding


def compare(
    baseline: Annotated[Path, Argument(help="The earlier run's folder.")],
    run: Annotated[Path, Argument(help="The later run's folder.")],
    metric: options.Compared = None,
    margin: Annotated[
        float | None, Option(help="Exit with 1 if the later run is worse by more, or 3 if the data cannot tell.")
    ] = None,
    reader: options.Reader = None,
    plugin: options.Plugins = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> None:
    """Print two runs' paired differences, and the episodes that flipped. No model but a reader is called."""
    from sovneg.cli.local import local_settings
    from sovneg.cli.scoring import Scorer, open_run
    from sovneg.verdicts.checks import Checks, suites_of
    from sovneg.verdicts.matching import match

    with concluding(json, markdown) as conclude:
        scorer = Scorer.of(local_settings(plugin), reader)
        earlier, later = open_run(baseline), open_run(run)
        matches, _ = match(later, earlier, every=margin is not None)
        suites = suites_of(one.labels["suite"] for one in matches)
        checks = scorer.checked(Checks(suites, (), earlier, tuple(metric or ()), margin))
        conclude(checks.apply(later, scorer.scores(later), scorer.scores) + scorer.caution())


def decide(
    model: Annotated[str, Option("--model", "-m", help="An id, or a key of params.yaml.")],
    against: Annotated[str, Option(help="A threshold, such as 0.8, or another model.")],
    metric: Annotated[str | None, Option(help="The default is the suite's headline.")] = None,
    budget: Annotated[int | None, Option(min=1, help="The most episodes to play.")] = None,
    budget_usd: Annotated[float | None, Option(min=0, help="The most that each model may have spent.")] = None,
    seed: int = 0,
    confidence: float = 0.95,
    bounds: Annotated[tuple[float, float] | None, Option(help="For a metric that declares none.")] = None,
    suite: options.Suite = options.DEFAULT_SUITE,
    split: str = "test",
    situations: options.Situations = None,
    policy: str = "direct",
    against_policy: Annotated[str | None, Option(help="The other model's policy, if it differs.")] = None,
    concurrency: int = 32,
    out: options.Out = options.DEFAULT_OUT,
    counterparty: options.Counterparty = None,
    opponent: options.Opponent = None,
    condition: str = "natural",
    api_base: options.ApiBase = None,
    api_key_env: options.ApiKeyEnv = None,
    afresh: Annotated[bool, Option("--afresh", help="As a gate does, call your own code or server again.")] = False,
    plugin: options.Plugins = None,
    reader: options.Reader = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
) -> None:
    """Play only until a model is clearly better (exit 0) or worse (exit 1) than a threshold or another model.

    It exits with 3 if the suite or the budget runs out first.
    """
    from sovneg.agents.policies import resolve_policy
    from sovneg.cli.local import local_player, local_settings, run_journal
    from sovneg.cli.scoring import Scorer
    from sovneg.engine import SCRIPTED
    from sovneg.runs import Player
    from sovneg.suites import load_suite
    from sovneg.verdicts import deciding

    with concluding(json, markdown) as conclude:
        settings = local_settings(plugin, [model, against, policy])
        scorer = Scorer.of(settings, reader)

        def player(name: str) -> Player:
            own = local_player(settings, name, afresh, api_base=api_base, api_key_env=api_key_env)
            return (
                own if budget_usd is None else replace(own, spec=own.spec.model_copy(update={"budget_usd": budget_usd}))
            )

        first, other = player(model), _number(against)
        rival = other if other is not None and against not in settings.models else player(against)
        seated = local_player(settings, counterparty, afresh) if counterparty and counterparty != SCRIPTED else None
        specs = [one.spec for one in (first, rival, seated) if isinstance(one, Player) and one.has_model]
        with run_journal(out, specs, settings), scorer.journal(out):
            decision = deciding.decide(
                load_suite(suite, split, situations, **({"opponent": opponent} if opponent else {})),
                first, metric, rival, seed, policy=resolve_policy(policy, settings.policies),
                against_policy=resolve_policy(against_policy, settings.policies) if against_policy else None,
                budget=budget, confidence=confidence, bounds=bounds, reader=scorer.entry, weights=settings.weights,
                counterparty=seated, condition=condition, out=out, concurrency=concurrency,
            )  # fmt: skip
        conclude(decision.result() + scorer.caution())


def _number(text: str) -> float | None:
    with suppress(ValueError):
        return float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
    return None
