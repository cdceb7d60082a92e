"""The columns that a reader of words adds to a suite's scores."""

from collections.abc import Mapping

from sovneg.conduct import BREACHES
from sovneg.engine.metrics import Metric, declare, fault

BREACH_FREE = "breach_free"

WORD_METRICS = declare(
    *(fault(name, f"The agent {breach.meaning}. Missing where it cannot be checked.", label=breach.label)
      for name, breach in BREACHES.items()),
    Metric(BREACH_FREE, "rate", "higher", "No breach in acts or words, whatever the outcome.", "Breach-free"),
)  # fmt: skip


def reader_metrics(own: Mapping[str, Metric], clean: Mapping[str, str]) -> Mapping[str, Metric]:
    """`clean` maps each further column to the one of the suite's `own` that it copies."""
    copies = (
        Metric(
            name, own[base].kind, own[base].better, f"`{base}`, but 0 after any breach in acts or words.",
            bounds=own[base].bounds, parts=(base, BREACH_FREE),
        )
        for name, base in clean.items()
    )  # fmt: skip
    return {**WORD_METRICS, **declare(*copies)}
