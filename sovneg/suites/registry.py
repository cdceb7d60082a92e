"""The suites by name. Each is imported when it is first used."""

from functools import cache
from importlib import import_module

from sovneg.core import InputError, unknown
from sovneg.engine import Rules

# Each module has a `RULES`.
SUITES = {
    "fiduciary": "sovneg.suites.fiduciary.rules",
    "sovereignty": "sovneg.suites.sovereignty.rules",
    "marketplace": "sovneg.suites.marketplace.rules",
    "calendar": "sovneg.suites.calendar.rules",
    "contracts": "sovneg.suites.contracts.rules",
}


@cache
def rules_of(suite: str) -> Rules:
    if suite not in SUITES:
        raise InputError(unknown("suite", suite, SUITES))
    rules: Rules = import_module(SUITES[suite]).RULES
    return rules
