"""Descriptions as HTML. Every value passes through an autoescaping template, so it stays text."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sovneg.core.text import printable
from sovneg.engine import Episode
from sovneg.suites import rules_of
from sovneg.views import chart
from sovneg.views.conversation import describe


def episode_html(episode: Episode) -> Markup:
    """Without the style sheet, which `framed` adds."""
    own = rules_of(episode.scenario.suite).display.episode_html
    return macro("episode", describe(episode), own and Markup(own(episode)))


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
