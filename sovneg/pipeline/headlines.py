"""What `dvc repro` prints at its end. The numbers are those of the report's own tables."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from sovneg.core.text import printable
from sovneg.pipeline.notebooks import EXECUTED
from sovneg.report.cells import shown
from sovneg.report.items import Table
from sovneg.report.presenting import Report
from sovneg.report.reader_notes import carried_over

_MOST_POLICIES = 3


def headlines(report: Report) -> str:
    """Each model's headline scores, its unscored episodes and its cost. With no model, the other agents' scores."""
    tables = {item.name: item for item in report.whole() if isinstance(item, Table)}
    boards = [table for name, table in tables.items() if name.startswith("leaderboard_") and "model" in table.data]
    of_models = [replace(board, data=board.data[~board.data["model"].str.startswith("rule/")]) for board in boards]
    boards = [board for board in of_models if len(board.data)] or boards
    every = dict.fromkeys(note for board in boards for note in carried_over(board.notes))
    notes = [note for note in every if not any(other != note and other.startswith(note) for other in every)]
    parts = [
        *map(_scores, boards),
        *(textwrap.fill(note, 110) for note in notes),
        *_accounts(tables["reproducibility_counts"].data, report),
        f"The report is figures/report.html. Each stage's executed notebook is in {EXECUTED.as_posix()}/.",
    ]
    return printable("\n\n".join(parts)) + "\n"


def _scores(board: Table) -> str:
    data, title = board.data, f"Study {board.study}, with 95% intervals"
    if "policy" in data and (policies := data["policy"].nunique()) > _MOST_POLICIES:
        chosen = "direct" if (data["policy"] == "direct").any() else data["policy"].iloc[0]
        data, title = data[data["policy"] == chosen], f"{title}, under 1 of its {policies} policies"
    wanted = ("model", "policy", "n", "situations")
    columns = tuple(one for one in board.columns if one.key in wanted or (one.interval and one.key != "rank"))
    if "situations" in data and (data["situations"] == 1).any():
        title += " (one situation gives none)"
    return f"{title}:\n{shown(replace(board, data=data, columns=columns)).to_string(index=False)}"


def _accounts(counts: pd.DataFrame, report: Report) -> Iterator[str]:
    counts = counts[counts["source"] == "model"]
    names = counts["model"].where(counts["model"] != "all players", "tournament " + counts["study"])
    lines = []
    for name, own in counts.groupby(names, sort=False):
        cost, unplayed = own["cost_usd"].astype(float).sum(skipna=False), int(own["unfinished"].sum())
        facts = [
            f"{own['episodes'].sum():,} episodes",
            f"{own['provider_errors'].sum():,} unscored",
            *[f"{unplayed:,} more not played"] * bool(unplayed),
            "cost unknown" if pd.isna(cost) else f"cost ${cost:,.{4 if 0 < cost < 0.1 else 2}f}",
        ]
        lines.append(f"{report.settings.labels.get(name, name)}: {', '.join(facts)}.")
    if lines:
        yield "\n".join([*lines, "Costs are those of the scored episodes, without judges and readers."])
