"""The prompts that models were sent, and hashes that tell whether two studies sent the same."""

import hashlib
from collections.abc import Iterable, Iterator

import pandas as pd

from sovneg.agents.prompt import render_messages
from sovneg.core import AGENT, View
from sovneg.engine import SCRIPTED, Scenario, Setup
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Listing
from sovneg.suites import rules_of


def digest(texts: Iterable[str]) -> str:
    """The first 16 digits of the SHA-256 of the texts, joined by a null character."""
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def opening_prompt(study: StudyData, scenario: Scenario) -> str:
    """The first message of every call under `direct`: the whole brief, and how to reply."""
    brief = rules_of(study.suite).world(scenario, Setup(study.condition, study.counterparty != SCRIPTED)).brief(AGENT)
    return render_messages(View(AGENT, brief, (), 1, brief.actions))[0]["content"]


def prompt_listing(inputs: Inputs) -> Listing:
    texts = dict.fromkeys(entry for study in inputs.played() if not study.imported for entry in _texts(study))
    return Listing(
        name="reproducibility_prompts",
        title="Prompts",
        caption="The opening prompt of each study's first scenario, and what each policy adds to it or asks in a call "
        "of its own. Each has the first 16 digits of its SHA-256. The people in the scenarios are fictional.",
        sources=("generated",),
        notes=("The text of a case file may be private, so it has only a hash, in reproducibility_studies.",),
        data=pd.DataFrame([(name, digest([text]), text) for name, text in texts], columns=["prompt", "hash", "text"]),
        columns=(Column("prompt", "Prompt"), Column("hash", "Hash"), Column("text", "Text", "prose")),
    )


def _texts(study: StudyData) -> Iterator[tuple[str, str]]:
    if not study.file and study.scenarios():
        first = study.scenarios()[0]
        yield f"Suite {study.suite}, scenario {first.id}", opening_prompt(study, first)
    for policy in study.policies.values():
        for part in policy.parts:
            if part.prompt:
                yield f"Part {part.name}", part.prompt
            if isinstance(instruction := part.options.get("instruction"), str):
                yield f"Part {part.name}, its own call", instruction
