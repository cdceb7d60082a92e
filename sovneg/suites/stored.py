"""Generated scenarios as a file: a JSON line each, hidden state included."""

import json
from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from sovneg.core import InputError, explain
from sovneg.engine import Scenario
from sovneg.files import check_format, write_whole
from sovneg.suites.registry import rules_of
from sovneg.suites.suite import Suite


def write_suite(scenarios: Iterable[Scenario], path: Path) -> None:
    write_whole(path, b"".join(scenario.model_dump_json().encode() + b"\n" for scenario in scenarios))


def read_suite(path: Path) -> Suite:
    lines = enumerate(path.read_bytes().splitlines(), 1)
    return Suite(_scenario(line, f"{path}, line {number}") for number, line in lines if line.strip())


def _scenario(line: bytes, place: str) -> Scenario:
    try:
        fields = json.loads(line)
        suite, version = fields["suite"], fields["format"]
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{place}: not a scenario as sovneg writes them") from None
    check_format(place, version)
    try:
        return rules_of(suite).scenario_type.model_validate(fields)
    except ValidationError as error:
        raise explain(error, place) from None
