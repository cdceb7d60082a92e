"""What a command found, and the same as JSON and as Markdown for a pull request."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from sovneg.report.markdown import escape, join, paragraph
from sovneg.verdicts.columns import SETTING

FORMAT = 1
PASSED, CANNOT_TELL, MISSED, BROKEN = "passed", "cannot_tell", "missed", "broken"
EXIT_CODES = {PASSED: 0, CANNOT_TELL: 3, MISSED: 1, BROKEN: 2}  # from the mildest to the gravest

_WORDS = {PASSED: "Passed", CANNOT_TELL: "Cannot tell", MISSED: "Failed", BROKEN: "Broken"}
_TITLES = {
    "summary": "Scores, with 95% intervals",
    "gates": "Gates",
    "differences": "Paired differences from the baseline, with 95% intervals",
    "flipped": "Episodes that flipped",
    "decision": "Decision",
}
_SHOWN_FLIPS = 20


@dataclass(frozen=True)
class Result:
    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    reasons: tuple[tuple[str, str], ...] = ()  # each thing that did not pass: its verdict, and a sentence
    notes: tuple[str, ...] = ()

    def __add__(self, other: "Result") -> "Result":
        return Result({**self.tables, **other.tables}, self.reasons + other.reasons, self.notes + other.notes)

    @property
    def verdict(self) -> str | None:
        """The gravest one, or None if nothing was judged."""
        verdicts = [verdict for verdict, _ in self.reasons]
        verdicts += [PASSED for table in self.tables.values() if "verdict" in table]
        return max(verdicts, key=list(EXIT_CODES).index, default=None)

    @property
    def exit_code(self) -> int:
        return EXIT_CODES[self.verdict or PASSED]

    @property
    def sentences(self) -> list[str]:
        return [f"{_WORDS[verdict]}: {sentence}" for verdict, sentence in self.reasons]

    def shown(self) -> dict[str, pd.DataFrame]:
        """The tables by title, as people read them: rounded, and without the settings that all rows share."""
        shown = {}
        for name, table in self.tables.items():
            title = _TITLES[name]
            if name == "flipped" and len(table) > _SHOWN_FLIPS:
                title, table = f"{title}: the first {_SHOWN_FLIPS} of {len(table):,}", table.head(_SHOWN_FLIPS)
            idle = [key for key in SETTING if key in table and table[key].nunique() < 2]
            if len(table):
                shown[title] = table.drop(columns=idle + ["metric"] * (name == "gates")).round(3)
        return shown


def to_json(result: Result) -> str:
    """Each table is a list of rows, whole. What is missing is null."""
    tables = {
        name: json.loads(one.to_json(orient="records", double_precision=15)) for name, one in result.tables.items()
    }
    verdict = {"format": FORMAT, "verdict": result.verdict, "exit_code": result.exit_code, "reasons": result.sentences}
    return json.dumps({**verdict, **tables, "notes": result.notes}, indent=1) + "\n"


def to_markdown(result: Result) -> str:
    tables = [f"### {title}\n\n{_grid(table)}" for title, table in result.shown().items()]
    reasons = "\n".join(f"- {paragraph(_inert(sentence))}" for sentence in result.sentences)
    heading = f"## sovneg: {_WORDS[result.verdict]}" if result.verdict else "## sovneg"
    return join(heading, reasons, *tables, *(paragraph(_inert(note)) for note in result.notes))


def _grid(table: pd.DataFrame) -> str:
    rules = ["--:" if pd.api.types.is_numeric_dtype(column) else ":--" for _, column in table.items()]
    rows = [[escape(name) for name in table], rules, *(map(_cell, row) for row in table.itertuples(index=False))]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(value: Any) -> str:
    return "-" if pd.isna(value) else f"{value:g}" if isinstance(value, float) else escape(_inert(str(value)))


def _inert(text: str) -> str:
    """In a pull request, an @ before a name would notify that person."""
    return text.replace("@", "＠")
