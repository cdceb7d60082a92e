"""An episode as a row of the stored table."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from sovneg.core import AGENT, COUNTERPARTY
from sovneg.engine import SCRIPTED, Episode, Scenario
from sovneg.engine.records import Provenance
from sovneg.llm.credentials import masked
from sovneg.suites import rules_of

KEY_COLUMNS = (
    "suite", "scenario", "situation", "domain", "tactic", "split", "model", "family", "source", "policy", "repeat",
    "counterparty", "counterparty_policy", "condition",
)  # fmt: skip

Row = dict[str, Any]
Content = tuple[str, str]  # a scenario's suite and hash


class Key(NamedTuple):
    """What tells an episode from every other in a run."""

    suite: str
    scenario: str
    model: str
    policy: str
    repeat: int
    counterparty: str
    counterparty_policy: str
    condition: str


def key_columns(episode: Episode) -> Row:
    scenario = episode.scenario
    values = (
        scenario.suite, scenario.id, scenario.situation, scenario.domain, scenario.tactic, scenario.split,
        episode.model, episode.family, episode.source, episode.policy, episode.repeat, episode.counterparty,
        episode.counterparty_policy, episode.condition,
    )  # fmt: skip
    return dict(zip(KEY_COLUMNS, values, strict=True))


def key_of(row: Row) -> Key:
    return Key(*[row[column] for column in Key._fields])


def scenario_columns(scenario: Scenario) -> Row:
    return {"scenario_hash": scenario.content_hash(), "scenario_record": scenario.model_dump_json()}


def content_of(row: Row) -> Content:
    return row["suite"], row["scenario_hash"]


def to_row(episode: Episode, scenario: Row | None = None) -> Row:
    """`scenario` is its `scenario_columns`, for a caller that has them already."""
    return {
        **key_columns(episode),
        "ending": episode.ending,
        "settings": to_json(episode.provenance.settings).decode(),
        **(scenario or scenario_columns(episode.scenario)),
        "record": episode.model_dump_json(exclude={"scenario"}),
    }


def without_keys(row: Row) -> Row:
    """The first release stored the values of a model's headers as they were written."""
    if 'headers"' not in row["settings"] and '_query"' not in row["settings"]:
        return row
    record = from_json(row["record"])
    settings = record["provenance"]["settings"] = masked(record["provenance"]["settings"])
    return {**row, "settings": to_json(settings).decode(), "record": to_json(record).decode()}


def read_scenario(suite: str, record: str) -> Scenario:
    return rules_of(suite).scenario_type.model_validate_json(record)


def read_episode(record: str, scenario: Scenario, only: str | None = None) -> Episode:
    """`only` names the one kind of event that the caller reads. Leaving out the others saves time."""
    fields = from_json(record)
    fields["provenance"] = _provenance(to_json(fields["provenance"]))
    if only:
        fields["events"] = [event for event in fields["events"] if event["kind"] == only]
    return Episode.model_validate({**fields, "scenario": scenario})


@lru_cache(maxsize=64)  # the episodes of one agent under one policy share theirs
def _provenance(record: bytes) -> Provenance:
    return Provenance.model_validate_json(record)


def is_outage(episode: Episode) -> bool:
    """Whether a call failed. An episode is also unscored if the other seat's model wrote nothing readable."""
    return episode.ending == "provider_error" and all(event.kind == "failure" for event in episode.events[-1:])


def meanings(row: Row) -> Iterator[tuple[tuple[str, ...], Any]]:
    """What each name in the row stands for. Within a run, a name stands for one thing."""
    yield ("scenario", row["suite"], row["scenario"]), row["scenario_hash"]
    settings: Mapping[str, Mapping[str, Any]] = from_json(row["settings"])
    for seat, model, policy in ((AGENT, "model", "policy"), (COUNTERPARTY, "counterparty", "counterparty_policy")):
        if seat in settings and row[model] != SCRIPTED:
            yield ("model", row[model]), {name: value for name, value in settings[seat].items() if name != "policy"}
            yield ("policy", row[policy]), settings[seat].get("policy")
