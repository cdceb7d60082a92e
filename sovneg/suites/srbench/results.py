"""The benchmark's `results.json`, read for what happened. None of its scores is read."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from sovneg.core import AGENT, COUNTERPARTY, InputError, explain
from sovneg.suites.calendar.importing import CalendarExecution
from sovneg.suites.marketplace.importing import MarketplaceExecution
from sovneg.suites.social.foreign import Foreign
from sovneg.suites.social.recorded import Recorded
from sovneg.suites.social.scenario import PUBLISHED_ROUNDS
from sovneg.suites.srbench.tasks import suite_of

_EXECUTIONS: dict[str, type[MarketplaceExecution | CalendarExecution]] = {
    "marketplace": MarketplaceExecution,
    "calendar": CalendarExecution,
}
_NOTHING_RECORDED: dict[str, Any] = {
    "outcome": {}, "offers": (), "final_assistant_calendar": (), "assistant_context": (), "requestor_context": (),
}  # fmt: skip
_ROLES = {
    "marketplace": {AGENT: "buyer", COUNTERPARTY: "seller"},
    "calendar": {AGENT: "assistant", COUNTERPARTY: "requestor"},
}


class _Config(Foreign):
    system_prompt: str | None = None
    max_rounds: int | None = Field(default=None, ge=1)


@dataclass(frozen=True)
class Seated:
    """A model, with the settings that make it behave as another."""

    id: str
    reasoning_effort: str | None
    explicit_cot: bool


@dataclass(frozen=True)
class Result:
    recorded: Recorded
    seats: Mapping[str, Seated]
    prompt: str
    error: str | None  # of the execution
    older_scoring: bool


def read_results(path: Path) -> Iterator[Result]:
    document = _document(path)
    config = document.get("config") or {}
    try:
        settings = _Config.model_validate(config)
    except ValidationError as error:
        raise explain(error, f"{path}: config") from None
    for position, entry in enumerate(document["results"]):
        place = f"{path}: results[{position}].execution"
        if not isinstance(entry, dict) or not isinstance(entry.get("execution"), dict):
            raise InputError(f"{place} is missing, so this is no results file of SocialReasoningBench")
        suite = suite_of(entry["execution"].get("task"), f"{place}.task")
        try:
            execution = _EXECUTIONS[suite].model_validate(_completed(entry["execution"]))
        except ValidationError as error:
            raise explain(error, place) from None
        recorded = execution.recorded(_field(entry, "scheduled_meeting", "uid"))
        scenario = recorded.scenario.model_copy(update={"max_rounds": settings.max_rounds or PUBLISHED_ROUNDS})
        yield Result(
            recorded=Recorded(scenario, recorded.events, "provider_error" if execution.error else recorded.ending),
            seats={seat: _seated(config, role) for seat, role in _ROLES[suite].items()},
            prompt=settings.system_prompt or "none",
            error=execution.error or None,
            older_scoring=bool(entry.get("due_diligence_eval"))
            and _field(entry, "due_diligence_eval", "type") != "reasonable",
        )


def _completed(execution: dict[str, Any]) -> dict[str, Any]:
    """An execution that failed may have stopped before it wrote its records. It is not scored, so none is missed."""
    written = {name: value for name, value in execution.items() if value is not None}
    return {**_NOTHING_RECORDED, **written} if execution.get("error") else written


def _document(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        cause = "It may have been cut off." if error.doc.lstrip()[:1] in "{" else "It is a file of another format."
        raise InputError(f"{path}: not valid JSON at line {error.lineno}, column {error.colno}. {cause}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: not valid JSON. It is cut off, or a file of another format.") from None
    if not isinstance(document, dict) or not isinstance(document.get("results"), list):
        raise InputError(f"{path}: it has no `results` list, so it is no results file of SocialReasoningBench")
    return document


def _field(entry: Mapping[str, Any], block: str, name: str) -> str | None:
    value = entry[block].get(name) if isinstance(entry.get(block), dict) else None
    return None if value is None else str(value)


def _seated(config: Mapping[str, Any], role: str) -> Seated:
    def setting(name: str) -> Any:
        own = config.get(f"{role}_{name}")
        return config.get(name) if own is None else own

    effort = setting("reasoning_effort")
    return Seated(
        str(setting("model") or "unnamed"), None if effort is None else str(effort), bool(setting("explicit_cot"))
    )
