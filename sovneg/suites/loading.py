"""A suite from its name or its file."""

import inspect
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from sovneg.core import InputError, unknown
from sovneg.suites.registry import SUITES, rules_of
from sovneg.suites.suite import Suite


def load_suite(suite: str | PathLike[str], split: str = "test", situations: int | None = None, **options: Any) -> Suite:
    """The scenarios of a built-in suite or of a file, keeping the first `situations` situations.

    `options` go to a built-in suite's generator, as `seed=7`. A file has no splits and is read whole. A
    SocialReasoningBench task file takes the option `attack`.
    """
    if isinstance(suite, str) and suite in SUITES:
        generate = rules_of(suite).generate
        known = list(inspect.signature(generate).parameters)[1:]
        for option in options.keys() - known:
            raise InputError(f"{suite}: {unknown('option', option, known)}")
        return Suite(generate(split, **options)).first(situations)
    path = Path(suite)
    if not path.is_file():
        raise InputError(f"{path}: no such file" if path.suffix else unknown("suite", str(suite), SUITES))
    for option in options.keys() - {"attack"}:
        raise InputError(f"{path}: {unknown('option of a scenario file', option, ['attack'])}")
    from sovneg.suites.files import read_scenarios
    from sovneg.suites.social.scenario import attacked

    scenarios: Sequence[Any] = read_scenarios(path)
    return Suite(attacked(scenarios, options["attack"]) if options else scenarios).first(situations)
