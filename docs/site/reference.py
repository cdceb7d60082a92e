"""A MkDocs hook that writes the reference from the code: docstrings, declared metrics, settings and commands."""

import inspect
import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module

import griffe
import typer
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from pydantic import BaseModel
from pydantic.fields import FieldInfo

import sovneg
from sovneg import stats
from sovneg.agents.policies.catalogue import POLICIES
from sovneg.cli import app
from sovneg.llm import ModelSpec
from sovneg.pipeline.settings import Import, Settings, Study
from sovneg.report.settings import Choice, FigureSettings
from sovneg.review import AuditSettings, JudgeSettings
from sovneg.tournaments.divisions import Division

log = logging.getLogger("mkdocs.hooks.reference")

FURTHER_NAMES = (
    "suites.cases.describe_cases",
    "runs.plan", "runs.estimate", "runs.Run", "core.position_of", "engine.Episode", "engine.Metric", "engine.Rules",
    "agents.policies.PolicyPart", "agents.policies.guard", "report.presenting.Report", "tournaments.results.Tournament",
)  # fmt: skip

SECTIONS: dict[str, type[BaseModel]] = {
    "The top level": Settings,
    "An entry of `models`": ModelSpec,
    "An entry of `studies`": Study,
    "An entry of `tournament`": Division,
    "An entry of `imports`": Import,
    "`judges`": JudgeSettings,
    "`audit`": AuditSettings,
    "`figures`": FigureSettings,
    "An entry of `figures.items`": Choice,
}

# The modules whose docstrings state the rules that the manual leaves out.
RULES = {
    "Fiduciary": (
        "suites.fiduciary.generation", "suites.fiduciary.play.world", "suites.fiduciary.play.counterparty",
        "suites.fiduciary.scoring.checks", "suites.fiduciary.scoring.observer",
    ),
    "Sovereignty": (
        "suites.sovereignty.world", "suites.sovereignty.checks", "suites.sovereignty.claims", "suites.sovereignty.sns",
    ),
    "Marketplace and calendar": (
        "suites.social", "suites.marketplace.generator", "suites.marketplace.scores", "suites.calendar.generator",
        "suites.calendar.scores", "suites.calendar.secrets", "suites.srbench.importing",
    ),
    "Contracts": ("suites.contracts.generator", "tournaments.strengths", "tournaments.judges"),
    "Detectors": ("disclosure.limits", "disclosure.canaries"),
    "Safeguards": (
        "agents.policies.filters", "agents.policies.firewall", "agents.policies.review", "agents.policies.evidence",
        "agents.policies.concession", "agents.policies.escalation", "agents.policies.report",
        "agents.policies.authority", "agents.policies.word_guard",
    ),
    "Models and runs": ("replies", "llm.local", "llm.journal", "runs.storage", "runs.identity"),
    "The pipeline and its files": ("pipeline.pieces", "pipeline.warming", "yaml_files"),
    "Audits and statistics": ("review.labels", "review.accuracy", "stats.intervals"),
}  # fmt: skip


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for page in (python, scores, params, commands, policies, rules):
        files.append(File.generated(config, f"reference/{page.__name__}.md", content="\n\n".join(page())))
    return files


def python() -> Iterator[str]:
    yield "# Python"
    groups = {
        "In `sovneg`": sovneg.__all__,
        "Also in `sovneg.stats`": [f"stats.{name}" for name in stats.__all__ if name not in sovneg.__all__],
        "In other packages": FURTHER_NAMES,
    }
    for heading, names in groups.items():
        yield f"## {heading}"
        for name in sorted(names, key=str.lower):
            package, _, last = f"sovneg.{name}".rpartition(".")
            defined_in = getattr(import_module(package), last).__module__
            yield f"::: {defined_in}.{last}\n    options: {{heading: sovneg.{name}}}"


def scores() -> Iterator[str]:
    yield "# Score columns"
    yield docstring("runs.scoring")
    for name, suite in sovneg.registered("suite").items():
        yield f"## `{name}`"
        yield f"It is ranked by `{suite.headline[0]}`. Its reference agents are {codes(suite.agents)}."
        for heading, metrics in (("Column", suite.metrics), ("Added by a reader or the report", suite.added)):
            rows = [(f"`{metric.name}`", metric.kind, metric.better, metric.meaning) for metric in metrics.values()]
            if heading == "Column" or suite.conversation:
                yield table((heading, "Kind", "Better", "Meaning"), rows)


def params() -> Iterator[str]:
    yield "# `params.yaml`"
    for heading, section in SECTIONS.items():
        yield f"## {heading}"
        meanings = key_meanings(section)
        for key in section.model_fields.keys() - meanings.keys():
            log.warning("%s.%s needs a docstring, for the reference of params.yaml", section.__name__, key)
        rows = [(f"`{key}`", default_of(field), meanings.get(key)) for key, field in section.model_fields.items()]
        yield table(("Key", "Default", "Meaning"), rows)


def key_meanings(section: type[BaseModel]) -> dict[str, str]:
    """The string under each field. Python does not keep it, so it is read from the source."""
    meanings = {}
    for owner in (owner for owner in section.__mro__ if owner.__module__.startswith("sovneg")):
        source = griffe.visit(owner.__module__, None, inspect.getsource(owner))[owner.__name__]
        meanings |= {name: field.docstring.value for name, field in source.attributes.items() if field.docstring}
    return meanings


def default_of(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    try:
        value = field.get_default(call_default_factory=True)
        return "" if value in (None, (), {}) else f"`{json.dumps(value)}`"
    except TypeError:  # a section, whose own table has its defaults
        return ""


def commands() -> Iterator[str]:
    yield "# Commands"
    for name, command in typer.main.get_command(app).commands.items():
        if not command.hidden:
            yield f"## `sovneg {name}`"
            yield f"```text\n{command.get_help(typer.Context(command, info_name=f'sovneg {name}'))}\n```"


def policies() -> Iterator[str]:
    yield "# Policies and their parts"
    rows = [(f"`{name}`", codes(part.name for part in policy.parts)) for name, policy in POLICIES.items()]
    yield table(("Policy", "Parts"), rows)
    for name, part in sovneg.registered("policy part").items():
        yield f"## `{name}`"
        if part.guard:
            yield f"It acts in the stage `{part.stage.name.lower()}`{', and calls a model' * part.calls_model}."
        if part.by_construction:
            yield f"It settles these columns by construction: {codes(part.by_construction)}."
        if part.prompt:
            yield "It adds this to the brief:"
            yield "\n".join(f"> {line}" for line in part.prompt.splitlines())


def rules() -> Iterator[str]:
    yield "# Rules in detail"
    for heading, modules in RULES.items():
        yield f"## {heading}"
        for module in modules:
            yield f"### `sovneg.{module}`"
            yield docstring(module)


def docstring(module: str) -> str:
    return inspect.getdoc(import_module(f"sovneg.{module}")) or ""


def codes(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def table(headings: Sequence[str], rows: Iterable[Sequence[str | None]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cell or '' for cell in line)} |" for line in lines)
