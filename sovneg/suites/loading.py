"""A suite from its name or its file."""

import inspect
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from sovneg.core import InputError, unknown
from sovneg.engine import SCRIPTED, Scenario
from sovneg.suites.registry import SUITES, rules_of
from sovneg.suites.suite import Suite


def load_suite(suite: str | PathLike[str], split: str = "test", situations: int | None = None, **options: Any) -> Suite:
    """The scenarios of a suite or of a file, keeping the first `situations` situations.

    `opponent` names a registered opponent, to play in place of the suite's scripted one. Other `options` go to the
    suite's generator, as `seed=7`. A file has no splits and is read whole. A SocialReasoningBench task file takes the
    option `attack`.
    """
    named = isinstance(suite, str) and suite in SUITES
    opponent = None if named and "opponent" in _options_of(str(suite)) else options.pop("opponent", None)
    loaded = Suite(_generated(str(suite), split, options) if named else _read(Path(suite), options)).first(situations)
    return loaded if opponent is None else Suite(_against(scenario, opponent) for scenario in loaded)


def _options_of(suite: str) -> list[str]:
    return list(inspect.signature(rules_of(suite).generate).parameters)[1:]


def _generated(suite: str, split: str, options: dict[str, Any]) -> Sequence[Scenario]:
    for option in options.keys() - _options_of(suite):
        raise InputError(f"{suite}: {unknown('option', option, _options_of(suite))}")
    return rules_of(suite).generate(split, **options)


def _read(path: Path, options: dict[str, Any]) -> Sequence[Scenario]:
    from sovneg.suites.cases.files import read_scenarios
    from sovneg.suites.social.scenario import attacked

    if not path.is_file():
        raise InputError(f"{path}: no such file" if path.suffix else SUITES.unknown(str(path)))
    for option in options.keys() - {"attack"}:
        raise InputError(f"{path}: {unknown('option of a scenario file', option, ['attack'])}")
    scenarios: Sequence[Any] = read_scenarios(path)
    return attacked(scenarios, options["attack"]) if options else scenarios


def _against(scenario: Scenario, opponent: str) -> Scenario:
    if not isinstance(opponent, str):
        raise InputError("opponent: give the name under which it is registered, as text")
    if against := rules_of(scenario.suite).against:
        return against(scenario, opponent)
    if opponent != SCRIPTED:
        raise InputError(f"{scenario.suite}: this suite has only its own opponent. Leave `opponent` out.")
    return scenario
