"""Scenarios from a user's file. What kind of file it is follows from its content."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from sovneg.core import InputError
from sovneg.engine import Scenario
from sovneg.suites.social.tasks import read_tasks
from sovneg.suites.social.wording import LOADER


def read_scenarios(path: Path) -> Sequence[Scenario]:
    try:
        with path.open("rb") as file:
            document = yaml.load(file, LOADER)
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {error}") from None
    if isinstance(document, dict) and "tasks" in document:
        return read_tasks(path, document)
    raise InputError(f"{path}: not a scenario file. A SocialReasoningBench task file starts with `tasks:`.")
