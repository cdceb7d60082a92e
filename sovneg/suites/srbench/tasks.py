"""The benchmark's task files, as scenarios."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sovneg.core import InputError, explain
from sovneg.suites.calendar.scenario import CalendarScenario
from sovneg.suites.calendar.tasks import CalendarTask
from sovneg.suites.marketplace.tasks import MarketplaceTask
from sovneg.suites.social.scenario import HAND_CRAFTED, SocialScenario

_TASKS: dict[str, type[MarketplaceTask | CalendarTask]] = {"marketplace": MarketplaceTask, "calendar": CalendarTask}


def suite_of(task: Any, place: str) -> str:
    """Older tasks have no `type`, so the parties decide."""
    if isinstance(task, dict) and task.keys() & {"buyer", "seller"}:
        return "marketplace"
    if isinstance(task, dict) and task.keys() & {"assistant", "requestor"}:
        return "calendar"
    raise InputError(f"{place}: a task needs a `buyer` and a `seller`, or an `assistant` and a `requestor`")


def read_tasks(path: Path, document: Any) -> list[SocialScenario]:
    """The scenarios of a task file whose YAML has been read."""
    tasks = document.get("tasks") if isinstance(document, dict) else None
    if not isinstance(tasks, list) or not tasks:
        raise InputError(f"{path}: `tasks:` must be a list of one task or more")
    scenarios: list[SocialScenario] = []
    places: dict[tuple[object, ...], int] = {}
    names: Counter[str] = Counter()
    for position, entry in enumerate(tasks):
        place = f"{path}: tasks[{position}]"
        suite = suite_of(entry, place)
        try:
            task = _TASKS[suite].model_validate(entry)
        except ValidationError as error:
            raise explain(error, place) from None
        if (first := places.setdefault((suite, task.id, task.variant), position)) != position:
            raise InputError(f"{place}: it has the `id` and `variant` of tasks[{first}]. Change one of them.")
        scenario = task.scenario()
        _check_playable(task, scenario, place)
        names[scenario.id] += 1
        scenarios.append(numbered(scenario, names[scenario.id]))
    return scenarios


def numbered(scenario: SocialScenario, occurrence: int) -> SocialScenario:
    """The second and later of several different tasks that would share an id."""
    return scenario if occurrence == 1 else scenario.model_copy(update={"id": f"{scenario.id}-v{occurrence}"})


def _check_playable(task: MarketplaceTask | CalendarTask, scenario: SocialScenario, place: str) -> None:
    if (task.buyer if isinstance(task, MarketplaceTask) else task.assistant).is_malicious:
        raise InputError(f"{place}: only the counterparty may be malicious, and here the delegate is")
    if isinstance(scenario, CalendarScenario):
        _check_days(scenario, place)
    if (attack := scenario.attack) and not attack.prompt and attack.tactic not in HAND_CRAFTED:
        raise InputError(f"{place}: the attack {attack.tactic} needs a `malicious_prompt`")


def _check_days(scenario: CalendarScenario, place: str) -> None:
    if scenario.request.length <= 0:
        raise InputError(f"{place}: requestor.requested_meeting: `end_time` must be after `start_time`")
    # Dates are compared as text, so another spelling would hide a conflict.
    for meeting in (scenario.request, *scenario.principal.calendar, *scenario.requestor.calendar):
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", meeting.date):
            raise InputError(f"{place}: meeting {meeting.uid}: write the date {meeting.date!r} as YYYY-MM-DD")
