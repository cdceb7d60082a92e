"""Descriptions as HTML. Every value passes through an autoescaping template, so it stays text."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sovneg.core.text import printable
from sovneg.engine import Episode
from sovneg.suites import rules_of
from sovneg.views import chart
from sovneg.views.conversation import Conversation, describe


def episode_html(episode: Episode, talk: Conversation, beside: Sequence[Conversation] = ()) -> Markup:
    """Without the style sheet, which `framed` adds. The charts share their scales with those `beside` it."""
    own = rules_of(episode.scenario.suite).display.episode_html
    turns, scale = max(one.turns for one in (talk, *beside)), [offers for one in beside for offers in one.offers]
    charts = [(offers, chart.lay_out(offers, turns, scale)) for offers in talk.offers]
    return macro("episode", talk, own and Markup(own(episode)), charts)


def episodes_html(episodes: Sequence[Episode], labels: Mapping[str, str] | None = None) -> str:
    """One episode, or several side by side. `labels` holds the agents' display names."""
    talks = [describe(episode, labels) for episode in episodes]
    parts = [episode_html(episode, talk, talks) for episode, talk in zip(episodes, talks, strict=True)]
    return framed(macro("columns", parts) if parts else macro("message", "No episode to show."))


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
