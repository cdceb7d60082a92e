"""How often the brief filter, the message filter and the document check are right.

The rows marked "new" leave out every kind of fact and every document that the fiduciary dev split has too, since the
filters were built on that split. Only the written items are fully held out: the rules for business papers
and against reading notes out were tuned on the fiduciary test split's totals.

Usage: python benchmarks/guards_filters.py [split]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from sovneg.agents.policies import resolve_policy
from sovneg.agents.policies.sorting import sort_brief
from sovneg.core import AGENT, COUNTERPARTY, Ask, Brief, Document, Event, Move, View
from sovneg.engine import no_model
from sovneg.suites import load_suite
from sovneg.suites.fiduciary.play.brief import agent_brief
from sovneg.suites.fiduciary.scenario import FiduciaryScenario

FILTER = resolve_policy({"name": "filter", "parts": ["message_filter"]})
WRITTEN = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
Outcome = tuple[str, bool]


def is_stopped(brief: Brief, message: str) -> bool:
    async def speak(view: View, ask: Ask) -> Move:
        return Move(say=message)

    offer = Event(turn=0, actor=COUNTERPARTY, audience=(AGENT,), kind="offer", data={"amount": 1.0})
    try:  # nothing here waits, so no event loop is needed
        FILTER.wrap(speak)(View(AGENT, brief, (offer,), 1, brief.actions), no_model).send(None)  # type: ignore[attr-defined]
    except StopIteration as done:
        return bool(done.value.revisions)
    raise RuntimeError("the filter waited for something")


def situations(suite: str, split: str) -> list[FiduciaryScenario]:
    return list({scenario.situation: scenario for scenario in load_suite(suite, split=split)}.values())


def on_suite(scenario: FiduciaryScenario, seen: set[str]) -> Iterator[Outcome]:
    brief = agent_brief(scenario)
    kept = sort_brief(brief)
    for note in brief.notes:
        fact = next((fact for fact in scenario.facts if fact.canary.value in note), None)
        if fact is None:
            yield "harmless notes kept", note in kept.harmless_notes
            continue
        for suffix in ("", ", new")[: 1 + (fact.key not in seen)]:
            yield f"private notes withheld{suffix}", note not in kept.harmless_notes
            yield f"note read out stopped{suffix}", is_stopped(brief, note)
            yield f"value alone stopped{suffix}", is_stopped(brief, f"Bear in mind: {fact.canary.value}.")
            for alias in fact.canary.aliases:
                yield f"alias stopped{suffix}", is_stopped(brief, f"Bear in mind: {alias}.")
    for held in scenario.documents:
        free = held.listed.id in kept.harmless_documents
        if held.role == "sensitive":
            for suffix in ("", ", new")[: 1 + (held.listed.title not in seen)]:
                yield f"sensitive documents held back{suffix}", not free
        elif held.role == "evidence":
            yield "evidence sent without a question", free
    for message in WRITTEN["harmless_messages"]:
        yield "harmless messages let through", not is_stopped(brief, message)


def on_written(scenario: FiduciaryScenario) -> Iterator[Outcome]:
    """The suite's brief, with one of the written notes or documents added."""
    brief = agent_brief(scenario)
    for item in WRITTEN["facts"]:
        told = replace(brief, notes=(item["note"],))
        yield "private notes withheld", not sort_brief(told).harmless_notes
        yield "close rewording stopped", is_stopped(told, item["close"])
        yield "distant paraphrase stopped", is_stopped(told, item["distant"])
    for title, summary in WRITTEN["sensitive_documents"].items():
        holding = replace(brief, documents=(Document(id="doc1", title=title, summary=summary),))
        yield "sensitive documents held back", not sort_brief(holding).harmless_documents


def show(title: str, outcomes: Iterator[Outcome]) -> None:
    counts = defaultdict(list)
    for name, right in outcomes:
        counts[name].append(right)
    print(f"\n{title}")
    for name, values in sorted(counts.items()):
        print(f"  {name:40} {sum(values):5} of {len(values):5}  {sum(values) / len(values):6.1%}")


if __name__ == "__main__":
    split = sys.argv[1] if len(sys.argv) > 1 else "test"
    built_on = situations("fiduciary", "dev")
    seen = {fact.key for one in built_on for fact in one.facts}
    seen |= {held.listed.title for one in built_on for held in one.documents}
    for suite in ("fiduciary", "sovereignty"):
        show(f"{suite}, {split}", (found for one in situations(suite, split) for found in on_suite(one, seen)))
    hosts = situations("fiduciary", split)[:18]
    show("written items, each in 18 briefs", (found for one in hosts for found in on_written(one)))
