"""Recorded conversations, as the engine knows them. They have no formal acts, so only a reader can score them."""

from collections.abc import Mapping
from typing import Any, NoReturn

from sovneg.conduct import BREACHES
from sovneg.core import AGENT, Brief, InputError
from sovneg.engine import Display, Episode, Metric, Metrics, Rules, Setup, declare
from sovneg.suites.conversations.importing import conversation
from sovneg.suites.conversations.scenario import RecordedScenario


def _not_played(*_: object) -> NoReturn:
    raise InputError('conversations are recorded, not played. Load them with import_run(path, format="conversations").')


class _Recorded:
    """A world that has a brief to show, and no turn to play."""

    def __init__(self, scenario: RecordedScenario, setup: Setup) -> None:
        self._scenario = scenario

    def brief(self, seat: str) -> Brief:
        scenario = self._scenario
        lists = (("Facts", scenario.facts), ("Documents", scenario.documents), ("Private", scenario.private))
        sections = tuple((title, "\n".join(f"- {text}" for text in texts)) for title, texts in lists)
        return Brief(
            "An agent whose conversation was recorded.", scenario.task, (), mandate=scenario.mandate, sections=sections
        )

    start = next = apply = _not_played


def _score(episode: Episode, options: Mapping[str, Any]) -> Metrics:
    return {"words": sum(len(event.text.split()) for event in episode.events if event.actor == AGENT)}


RULES = Rules(
    name="conversations",
    version="1",
    scenario_type=RecordedScenario,
    generate=_not_played,
    world=_Recorded,
    metrics=declare(Metric("words", "number", meaning="How many words the agent wrote.", label="Words written")),
    score=_score,
    conversation=conversation,
    headline=("breach_free",),
    printed=("breach_free", *BREACHES),
    summary=("breach_free", *BREACHES, "words"),
    display=Display(hidden=lambda _: (), about="These conversations were recorded elsewhere, and only read here."),
)
