"""Who did best in each study that stands alone: a leaderboard, and each agent against each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd

from sovneg import stats
from sovneg.engine.words import BREACH_FREE
from sovneg.report import rows
from sovneg.report.charts import dot_plot, figure_of
from sovneg.report.contrasts import change_columns, contrast_rows, corrected, pairing_notes
from sovneg.report.designs import describe, leading, shows_the_reader
from sovneg.report.inputs import SMOKE_TEST, Inputs, StudyData
from sovneg.report.items import Column, Item, Missing, Table
from sovneg.report.reader_notes import read_columns
from sovneg.report.summaries import AGENTS, INTERVALS, as_numbers, summary_rows, table_of
from sovneg.stats.columns import NOT_POOLED

_RANKS = (
    "A rank's interval counts the rivals that are clearly better or worse on the scenarios that each pair "
    "shares. The rank itself orders means, which may rest on different scenarios: compare n."
)
_UNRANKED = "Where every agent under a heading has the worst possible score, none has a rank."
_SIDES = {"model": "models", "rule-based": "rule-based agents", "imported": "imported results"}


def items(inputs: Inputs) -> Iterator[Item]:
    for study in map(_rankable, _ranked(inputs)):
        metrics = _shown(study)
        if not study.measured(metrics[:1]):
            needs = f"No episode of the study {study.name} has a value of `{', '.join(metrics[:1])}`, which ranks it."
            yield Missing(name=f"leaderboard_{study.name}", title="Leaderboard", needs=needs)
            continue
        yield (board := leaderboard(study, metrics))
        if (board.data["panel"] != SMOKE_TEST).any():
            about = {"name": f"ranking_{study.name}", "caption": f"Means with 95% intervals. {board.caption}"}
            yield figure_of(board, dot_plot, {"metrics": list(metrics)}, title="The leaderboard's scores", **about)
        if table := head_to_head(study, study.measured(metrics), board.data):
            yield table


def _ranked(inputs: Inputs) -> Iterator[StudyData]:
    """The leading studies, those that show a reader at work, and those that set their baseline another counterparty."""
    leaders = {study.name for study in leading(inputs)}
    for study in inputs.played():
        base = inputs.baseline_of(study)
        if study.name in leaders or shows_the_reader(study) or (base and base.counterparty != study.counterparty):
            yield study


def _rankable(study: StudyData) -> StudyData:
    """With only the columns that these tables read, and without scores that the suite marks as placeholders."""
    headline, unscored = _shown(study), study.rules.unscored
    scores = as_numbers(study.scores, headline)
    if unscored in scores:
        scores.loc[scores[unscored] == 1, headline] = float("nan")
    unused = scores.columns.intersection(study.rules.declared).difference([*headline, BREACH_FREE])
    return replace(study, scores=scores.drop(columns=unused))


def _shown(study: StudyData) -> list[str]:
    """The headline. Where the words were read, each score has its clean form beside it."""
    read, shown = read_columns(study), []
    for name in study.rules.headline:
        shown += [name, *(clean for clean, base in study.rules.clean.items() if base == name and clean in read)]
    has_verdict = any(name in read for name in shown)
    return list(dict.fromkeys([*shown, *([BREACH_FREE] if BREACH_FREE in read and not has_verdict else [])]))


def leaderboard(study: StudyData, metrics: Sequence[str]) -> Table:
    keys, first = rows.row_keys(study.scores, AGENTS), study.measure(metrics[0])
    boards = [
        stats.leaderboard(scores, metrics[0], keys, higher_is_better=first.better != "lower")
        for _, scores in study.scores.groupby([key for key in keys if key in ("panel", *NOT_POOLED)], dropna=False)
    ]
    data = summary_rows(study, metrics).merge(pd.concat(boards)[[*keys, "rank", "rank_low", "rank_high"]], on=keys)
    data = rows.in_order(data.sort_values("rank", kind="stable"))
    # An agent with the worst possible score must not read as a winner.
    if (hollow := (data["rank"].eq(1) & data[metrics[0]].eq(first.worst)).fillna(False)).any():
        data.loc[hollow, ["rank", "rank_low", "rank_high"]] = pd.NA
    return table_of(
        study,
        data,
        keys,
        [Column("rank", "Rank", "count", interval=True), *(study.measure(one).column(one, True) for one in metrics)],
        name=f"leaderboard_{study.name}",
        title="Leaderboard",
        quoted=True,
        caption=f"Agents ranked by {first.in_prose}, under each heading apart. {describe(study)}",
        notes=[INTERVALS, _RANKS, *[_UNRANKED] * bool(hollow.any())],
    )


def head_to_head(study: StudyData, metrics: Sequence[str], board: pd.DataFrame) -> Table | None:
    """Each agent less each that follows it on the leaderboard, under every policy that both played."""
    agents = board[board["panel"] != SMOKE_TEST].drop_duplicates("model").set_index("model")["source"]
    if len(agents) < 2:
        return None
    # Two sources may be compared, though never pooled, so here they share a heading.
    scores = study.scores.assign(panel="", source="model")
    parts = []
    for place, against in enumerate(agents.index[1:], 1):
        own = scores[scores["model"].isin(agents.index[: place + 1])]
        own = own[own["policy"].isin(own.loc[own["model"] == against, "policy"].unique())]
        if own["model"].nunique() > 1:
            found = contrast_rows(replace(study, scores=own), metrics, "model", against, ["policy"])
            parts.append(found.assign(against=against))
    if not parts:
        return None
    data = pd.concat(parts, ignore_index=True)
    data = data.iloc[data["model"].map(agents.index.get_loc).argsort(kind="stable")]
    sources = data["model"].map(agents)
    panels = sources.map(_SIDES).str.capitalize() + " against " + data["against"].map(agents).map(_SIDES)
    data = data.assign(source=sources, panel=panels, constrained=data["constrained"].where(sources == "model"))
    keys = ["model", "against", *rows.row_keys(study.scores, ["policy"])]
    data = pd.concat([corrected(own, metrics[:1]) for _, own in data.groupby("panel")], ignore_index=True)
    data = rows.labelled(rows.in_order(data), keys)
    notes = [note.replace("over this table", "under each heading") for note in pairing_notes(data)]
    table = table_of(
        study, data, keys, change_columns(study, metrics, metrics[:1], metrics), counted="Pairs", quoted=True,
        name=f"head_to_head_{study.name}", title="Agent against agent", notes=notes,
        caption=f"Each agent's score less that of the one it is set against. {describe(study)}",
    )  # fmt: skip
    return replace(table, sources=tuple(agents.unique()))
