"""The suites and importers by name. Each built-in one is imported when it is first used."""

from typing import Any

from sovneg.conduct.format import Record
from sovneg.core import InputError
from sovneg.core.registry import Registry, function
from sovneg.engine import Episode, Rules
from sovneg.engine.importer import Importer


def _rules(name: str, value: Any) -> Rules:
    rules = value() if callable(value) else value
    if not isinstance(rules, Rules):
        raise InputError(f"suite {name}: expected Rules, and got a {type(rules).__name__}")
    if rules.name != name:
        raise InputError(f"suite {name}: its Rules are named {rules.name!r}. Give both the same name.")
    return rules


def _importer(name: str, value: Any) -> Importer:
    return value if isinstance(value, Importer) else Importer(function(name, value))


SUITES = Registry("suite", _rules)
SUITES.add("fiduciary", "sovneg.suites.fiduciary.rules:RULES")
SUITES.add("sovereignty", "sovneg.suites.sovereignty.rules:RULES")
SUITES.add("marketplace", "sovneg.suites.marketplace.rules:RULES")
SUITES.add("calendar", "sovneg.suites.calendar.rules:RULES")
SUITES.add("contracts", "sovneg.suites.contracts.rules:RULES")
SUITES.add("dilemmas", "sovneg.suites.dilemmas.rules:RULES")

DEFAULT_FORMAT = "social-reasoning"
RECORDED = "conversations"  # a format, and the `suite` of its episodes. Nobody can play it, so it is not among SUITES
IMPORTERS = Registry("importer", _importer)
IMPORTERS.add(DEFAULT_FORMAT, "sovneg.suites.srbench.importing:IMPORTER")
IMPORTERS.add(RECORDED, "sovneg.suites.conversations.importing:IMPORTER")


def rules_of(suite: str) -> Rules:
    if suite == RECORDED and suite not in SUITES:
        from sovneg.suites.conversations.rules import RULES

        return RULES
    return SUITES.named(suite)


def recorded_episode(record: Record) -> Episode:
    """A conversation that no suite played, as an episode."""
    from sovneg.suites.conversations.importing import episode_of

    return episode_of(record)
