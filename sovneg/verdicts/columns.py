"""The score columns that a verdict can rest on, known before anything is played."""

from collections.abc import Iterable

from sovneg.core import InputError, unknown
from sovneg.engine import Metric, Rules, declare
from sovneg.runs.plugins import METRICS
from sovneg.runs.reading import reader_columns
from sovneg.runs.usage import USAGE_COLUMNS

# Episodes that differ in one of these were not measured alike, so no verdict pools them.
SETTING = ("suite", "counterparty", "counterparty_policy", "condition")
PLAYER = ("model", "policy")

_COSTS = declare(*(Metric(name, "number", "lower") for name in ("turns", *USAGE_COLUMNS, "repaired_replies")))


def needs_reader(rules: Rules, name: str) -> bool:
    return name in reader_columns([rules]) and name in rules.added and name not in rules.metrics


def numeric_metric(rules: Rules, name: str, *, has_reader: bool) -> Metric:
    """What the column declares. Raises `InputError` if this suite's scores would hold no such numbers."""
    own = {key: one.declared or Metric(key) for key, one in METRICS.items() if one.applies_to(rules.name)}
    read = {key: metric for key, metric in rules.added.items() if needs_reader(rules, key)}
    known = {**_COSTS, **read, **own, **rules.metrics}
    if name not in known:
        raise InputError(f"the {rules.name} suite does not score it: {unknown('metric', name, known)}")
    if known[name].kind == "label":
        raise InputError(f"{name} is a label, so it has no mean")
    if name in read and name not in own:
        if rules.conversation is None:
            raise InputError(f"{name} comes from a reader of words, and the {rules.name} suite gives it none to read")
        if not has_reader:
            raise InputError(f"{name} comes from a reader of words. Name one, as --reader embedded.")
    return known[name]


def headline(rules: Rules, *, has_reader: bool) -> str:
    """The metric that ranks the suite, or with a reader the copy of it that a breach in words spoils too."""
    clean = {base: name for name, base in rules.clean.items()} if has_reader and rules.conversation else {}
    return clean.get(rules.headline[0], rules.headline[0])


def player_name(labels: Iterable[object]) -> str:
    """From a model and its policy."""
    return " under ".join(map(str, labels))
