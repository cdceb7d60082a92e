"""Descriptions as HTML. Every value passes through an autoescaping template, so it stays text."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sovneg.core.text import printable
from sovneg.engine import Episode
from sovneg.report.views import chart
from sovneg.report.views.conversation import describe
from sovneg.suites.contracts.scenario import ContractScenario


def episode_html(episode: Episode) -> Markup:
    """Without the style sheet, which `framed` adds."""
    contract = None
    if isinstance(episode.scenario, ContractScenario):
        from sovneg.report.contract_view import contract_html

        contract = Markup(contract_html(episode))
    return macro("episode", describe(episode), contract)


def episodes_html(episodes: Sequence[Episode]) -> str:
    """One episode, or several side by side."""
    return framed(macro("columns", [episode_html(episode) for episode in episodes]))


def framed(content: Markup) -> str:
    """A piece of a notebook: the content, with its style sheet."""
    return printable(str(macro("frame", content)))


def macro(name: str, *arguments: Any) -> Markup:
    return Markup(getattr(environment().get_template("views.html").module, name)(*arguments))


@cache
def environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals["chart"] = chart
    return templates
