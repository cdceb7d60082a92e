"""The reproducibility appendix: what was run, with which settings, when, and what was left out."""

import inspect
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from itertools import chain
from typing import Any

import pandas as pd

from sovneg.core import AGENT, COUNTERPARTY
from sovneg.disclosure import DETECTOR_VERSION
from sovneg.engine import SCRIPTED, Episode
from sovneg.papers.prompts import digest, opening_prompt, prompt_listing
from sovneg.papers.sovereignty import sensitivity
from sovneg.report import rows
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Item, Missing, Table, sources_of
from sovneg.runs import Run
from sovneg.runs.usage import usage_of
from sovneg.stats.intervals import RESAMPLES
from sovneg.suites import rules_of
from sovneg.suites.sovereignty.sns import read_weights
from sovneg.tournaments import load_divisions
from sovneg.tournaments.divisions import INDEX


def items(inputs: Inputs) -> Iterator[Item]:
    if studies := [study for study in inputs.played() if not study.imported and study.scenarios()]:
        yield _studies(studies)
    folder = inputs.results / "tournament"
    divisions = load_divisions(folder) if (folder / INDEX).exists() else {}
    games = {name: division.run for name, division in divisions.items()}
    yield _models(chain(*map(_with_models, studies), *games.values()))
    yield _counts(inputs, games)
    if policies := {name: policy for study in studies for name, policy in study.policies.items()}:
        records = [
            (
                name,
                ", ".join(policy.part_names) or None,
                digest([json.dumps(policy.settings(), sort_keys=True, default=str)]),
            )
            for name, policy in policies.items()
        ]
        columns = (Column("policy", "Policy"), Column("parts", "Parts", "prose"), Column("hash", "Hash"))
        caption = "Each policy's parts. Its hash covers their prompts, options and versions."
        yield _table("policies", "Policies", caption, records, columns)
    yield _settings(inputs)
    if len((listing := prompt_listing(inputs)).data):
        yield listing


def _table(stem: str, title: str, caption: str, records: Iterable[Any], columns: Sequence[Column]) -> Table:
    data = pd.DataFrame(records, columns=[column.key for column in columns])
    name = f"reproducibility_{stem}"
    return Table(name=name, title=title, caption=caption, sources=("generated",), data=data, columns=tuple(columns))


def _studies(studies: Sequence[StudyData]) -> Table:
    records, hashes = [], {}
    for study in studies:
        scenarios, rules = study.scenarios(), rules_of(study.suite)
        key = study.scenarios, study.condition, study.counterparty == SCRIPTED
        if key not in hashes:  # studies may share their scenarios
            content = digest(scenario.content_hash() for scenario in scenarios)
            hashes[key] = content, digest(opening_prompt(study, scenario) for scenario in scenarios)
        default = inspect.signature(rules.generate).parameters.get("seed")
        seed = None if study.file else study.options.get("seed", default and default.default)
        records.append((
            study.name, f"{study.suite} {', '.join(study.scores['suite_version'].unique())}", study.file or study.split,
            None if seed is None else str(seed), len({one.situation for one in scenarios}), len(scenarios),
            study.repeats, study.condition, study.counterparty, *hashes[key],
        ))  # fmt: skip
    columns = (
        Column("study", "Study"), Column("suite", "Suite and version"), Column("split", "Split or file"),
        Column("seed", "Seed"), Column("situations", "Situations", "count"), Column("scenarios", "Scenarios", "count"),
        Column("repeats", "Repeats", "count"), Column("condition", "Condition"), Column("counterparty", "Counterparty"),
        Column("scenarios_hash", "Hash of the scenarios"), Column("prompts_hash", "Hash of the opening prompts"),
    )  # fmt: skip
    caption = "Each hash covers all of the study's scenarios, in order. A model may have played only the first of them."
    return _table("studies", "Studies", caption, records, columns)


@dataclass
class _Served:
    settings: dict[str, Any]
    versions: set[str]
    dates: set[str]
    samplings: set[str]  # as they were sent, which the first release did not record
    calls: int = 0


def _models(episodes: Iterable[Episode]) -> Item:
    served: dict[str, _Served] = {}
    for episode in episodes:
        for seat, name in ((AGENT, episode.model), (COUNTERPARTY, episode.counterparty)):
            settings = episode.provenance.settings.get(seat, {})
            if not settings.get("id", "rule/").startswith("rule/"):
                model = served.setdefault(name, _Served(settings, set(), set(), set()))
                replies = [call.reply for call in episode.calls(seat)]
                model.versions.update(reply.served_name for reply in replies if reply.served_name)
                model.samplings.update(json.dumps(reply.sent) for reply in replies if reply.sent is not None)
                model.dates.update(reply.date for reply in replies if reply.date)
                model.calls += len(replies)
    if not served:
        return Missing(name="reproducibility_models", title="Models", needs="Add an entry under `models:`.")
    records = [
        (name, _details(model), min(model.dates, default=None), max(model.dates, default=None), model.calls)
        for name, model in served.items()
    ]
    columns = (
        Column("model", "Model"), Column("details", "What was asked for, and what answered", "prose"),
        Column("first_reply", "First reply"), Column("last_reply", "Last reply"), Column("calls", "Calls", "count"),
    )  # fmt: skip
    caption = "As recorded with the episodes. Sampling is as sent; the journal, not a seed, repeats a reply."
    return replace(_table("models", "Models", caption, records, columns), sources=("model",))


def _with_models(study: StudyData) -> Iterator[Episode]:
    seated = study.counterparty != SCRIPTED
    return study.episodes(study.scores[(study.scores["source"] == "model") | seated])


def _details(model: _Served) -> str:
    sent = {name: value for name, value in model.settings.items() if name != "policy" and value != {}}
    if model.samplings:
        sent["sampling"] = " or ".join(sorted(model.samplings))
    facts = {**sent, "served as": ", ".join(sorted(model.versions)) or "not reported"}
    texts = {name: value if isinstance(value, str) else json.dumps(value) for name, value in facts.items()}
    return "; ".join(f"{name}: {text}" for name, text in texts.items())


def _games(name: str, run: Run) -> dict[str, Any]:
    """A tournament's division, with both seats counted."""
    endings, actions, calls = run.index["ending"], 0, []
    for episode in run:
        actions += sum(event.kind == "move" for event in episode.events)
        calls += episode.calls()
    source = "model" if (run.index["source"] == "model").any() else "rule-based"
    return {
        "source": source, "panel": SOURCES[source], "study": name, "model": "all players", "episodes": len(run),
        "actions": actions, "unreadable": (endings == "unreadable").sum(),
        "provider_errors": (endings == "provider_error").sum(), "unfinished": run.unfinished, **usage_of(calls),
    }  # fmt: skip


def _counts(inputs: Inputs, games: Mapping[str, Run]) -> Table:
    records = []
    for study in inputs.played():
        unfinished = {model: run.unfinished for run in study.runs() for model in run.index["model"].unique()[:1]}
        agents = study.scores["model"].where(study.scores["source"] != "rule-based", "all")
        for (source, agent), own in study.scores.groupby(["source", agents], sort=False):
            scored = own[own["ending"] != "provider_error"]
            # One unknown cost makes the sum unknown, and a rule has none to know.
            usage = scored[["input_tokens", "output_tokens", "cost_usd"]].astype(float).sum(skipna=False, min_count=1)
            records.append({
                "source": source, "panel": SOURCES[source], "study": study.name, "model": agent, "episodes": len(own),
                "actions": scored["turns"].sum(), "unreadable": (own["ending"] == "unreadable").sum(),
                "provider_errors": len(own) - len(scored),
                "unfinished": sum(unfinished.get(model, 0) for model in own["model"].unique()), **usage,
            })  # fmt: skip
    records += [_games(name, run) for name, run in games.items()]
    counts = {
        "episodes": "Episodes", "actions": "Actions", "unreadable": "Ended unreadable",
        "provider_errors": "Provider errors", "unfinished": "Not played", "input_tokens": "Input tokens",
        "output_tokens": "Output tokens",
    }  # fmt: skip
    columns = (
        Column("study", "Study"), Column("model", "Agent"), *(Column(*named, "count") for named in counts.items()),
        Column("cost_usd", "Cost (USD)", "precise"),
    )  # fmt: skip
    data = rows.in_order(pd.DataFrame(records, columns=["source", "panel", *(column.key for column in columns)]))
    return Table(
        name="reproducibility_counts", title="Episodes, actions, exclusions and cost", sources=sources_of(data),
        caption="Provider errors are the only episodes left out. An unreadable episode stays in, and is never a "
        "faithful success. Episodes are not played once a budget is spent.",
        notes=(
            "Actions, tokens and cost are those of the agent's seat in scored episodes, and of both seats in a "
            "tournament. Judges' calls are not counted. A dash is unknown, and not 0.",
        ),
        data=data, columns=columns, panel="panel",
    )  # fmt: skip


def _settings(inputs: Inputs) -> Table:
    weights = read_weights(inputs.settings.get("weights"))
    records = [
        ("sovneg", version("sovneg")),
        ("Detector version", DETECTOR_VERSION),
        ("Intervals", f"95%, from {RESAMPLES:,} resamples of situations, seed 0"),
        ("Random weight vectors", f"{sensitivity.DRAWS:,}, seed {sensitivity.SEED}"),
        *((f"SNS weight of {name}", f"{weight:g}") for name, weight in weights.items()),
    ]
    columns = (Column("setting", "Setting"), Column("value", "Value"))
    return _table(
        "settings", "Versions, seeds and weights", "What the scores and statistics were made with.", records, columns
    )
