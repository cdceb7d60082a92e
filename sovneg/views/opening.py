"""The report's first screen, in sentences: who did best, how sure that is, and what the results cannot show."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from sovneg.conduct import error_note
from sovneg.core.text import counted
from sovneg.engine import SCRIPTED
from sovneg.engine.informed import Informed
from sovneg.report.cells import interval_ends, show
from sovneg.report.inputs import StudyData
from sovneg.report.items import SOURCES, Table
from sovneg.report.measures import Measure, measure
from sovneg.suites import rules_of

_KINDS = {"model": "model", "imported": "imported agent", "rule-based": "script"}
_TINY = 1.0  # billions of parameters
_MOST_NAMED = 3

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Standing:
    """What one leaderboard says."""

    board: Table
    about: str  # what its suite tests
    verdicts: tuple[str, ...]  # one for each kind of agent
    terms: tuple[tuple[str, str], ...]  # each score's name and meaning


def standings(boards: Sequence[Table], studies: Sequence[StudyData]) -> list[Standing]:
    """First come the studies with evidence about a model, then a leading suite's, then those whose words were read."""
    tiny = _tiny_models(studies)

    def place(board: Table) -> tuple[bool, ...]:
        rows, rules = board.data[board.data["panel"].isin(SOURCES.values())], rules_of(board.suite)
        has_evidence = ((rows["source"] != "rule-based") & ~rows["model"].isin(tiny)).any()
        was_read = rows.reindex(columns=list(rules.clean)).notna().any(axis=None)
        return rows.empty, not has_evidence, not rules.display.leads, not was_read

    return [_standing(board) for board in sorted(boards, key=place)]


def scope(studies: Sequence[StudyData]) -> str:
    played = [study.scores for study in studies if len(study.scores)]
    if not played:
        return "No negotiation has been scored."
    agents = pd.concat([scores[["source", "model"]] for scores in played]).groupby("source")["model"].nunique()
    kinds = _listed([counted(int(agents[source]), kind) for source, kind in _KINDS.items() if source in agents])
    return f"This report covers {counted(sum(map(len, played)), 'negotiation')} by {kinds}."


def cautions(studies: Sequence[StudyData], labels: Mapping[str, str]) -> Iterator[str]:
    """Only those that bear on these studies."""
    played = [study for study in studies if len(study.scores)]
    if any((study.scores["source"] == "rule-based").any() for study in played):
        yield "Rule-based agents (rule/…) are short scripts with known habits. They test the scores, and are not AI."
    if tiny := [labels.get(name, name) for name in _tiny_models(played)]:
        yield (
            f"{_listed(tiny)} {'has' if len(tiny) == 1 else 'have'} under a billion parameters. Such tiny models show "
            "that the method runs, and are no evidence about the models that people use."
        )
    read = (study for study in played if study.measured(["reader"]))
    for reader, error in {study.scores["reader"].dropna().iloc[0]: study.reader_error for study in read}.items():
        recalls = sorted(one.recall for one in (error.breaches.values() if error else ()) if one.recall is not None)
        caught = f" It found {recalls[0]:.0%} to {recalls[-1]:.0%} of each kind of breach." if recalls else ""
        yield f"Clean scores rest on a program that reads words. {error_note(reader, error, ())}{caught}"
    if any(study.counterparty == SCRIPTED and not study.imported for study in played):
        yield "The other side is a script unless a caption names a model, and the built-in people are fictional."


def _tiny_models(studies: Sequence[StudyData]) -> list[str]:
    sized = (study.scores for study in studies if "parameters_b" in study.scores)
    return sorted({name for scores in sized for name in scores.loc[scores["parameters_b"] < _TINY, "model"]})


def _standing(board: Table) -> Standing:
    rules = rules_of(board.suite)
    panels = {kind: board.data[board.data["panel"] == SOURCES[source]] for source, kind in _KINDS.items()}
    verdicts = [" ".join(_verdict(rows, kind, board.suite)) for kind, rows in panels.items() if len(rows)]
    if panels["model"].empty and panels["imported agent"].empty:
        tried = (board.data["source"] == "model").any()
        verdicts.insert(0, "No model played more than one situation." if tried else "No model played it.")
    shown = (rules.declared[column.key] for column in board.columns if column.key in rules.declared)
    terms = tuple((metric.label, metric.meaning) for metric in shown if metric.meaning)
    return Standing(board, rules.display.about, tuple(filter(None, verdicts)), terms)


def _verdict(rows: pd.DataFrame, kind: str, suite: str) -> Iterator[str]:
    """Of agents that are ranked together. One that is shown the hidden state is their ceiling, and no rival."""
    rules = rules_of(suite)
    key = rules.headline[0]
    score, rows = measure(key, suite), rows.dropna(subset=key)
    informed = rows["model"].isin([f"rule/{name}" for name, one in rules.agents.items() if isinstance(one, Informed)])
    rivals, ceilings = rows[~informed], rows[informed]
    if len(rivals):
        best = rivals[key].min() if score.better == "lower" else rivals[key].max()
        top = rivals[rivals[key] == best].to_dict("records")
        if best == score.worst:
            yield f"No {kind} succeeded: {score.in_prose} is {_value(best, score)} for {_names(top, kind)}."
        else:
            above = int((ceilings["rank"] <= top[0]["rank"]).sum())
            yield from _leaders(top, kind, score, key, len(rivals), above)
            yield from _clean_scores(top, key, suite)
    for row in ceilings.head(1).to_dict("records"):
        yield f"The ceiling is {_value(row[key], score)}, set by {_name(row)}, which sees the other side's secrets."


def _leaders(top: Sequence[Row], kind: str, score: Measure, key: str, rivals: int, above: int) -> Iterator[str]:
    """`above` counts the ceilings among the ranks."""
    first = top[0]
    value = f"{score.in_prose} {_value(first[key], score)}"
    if len(top) > 1:
        yield f"The best {kind}s are {_names(top, kind)}, tied on {value}."
        return
    doubt = "no interval"
    if pd.notna(first[f"{key}_low"]):
        doubt = "95% interval {} to {}".format(*interval_ends(first[f"{key}_low"], first[f"{key}_high"], score.format))
    close = first["rank_high"] - 1 - above
    which = "best listed" if first["rank"] - above > 1 else "only" if rivals == 1 and not close else "best"
    yield f"The {which} {kind} is {_name(first)}, with {value} ({doubt}; {counted(first['situations'], 'situation')})."
    if which == "best":
        others = counted(int(close), f"other {kind}")
        yield f"The data cannot tell it apart from {others}." if close else f"It is clearly ahead of the other {kind}s."


def _clean_scores(top: Sequence[Row], key: str, suite: str) -> Iterator[str]:
    """The same score of the same agents, once a breach in words spoils it too."""
    for clean in (name for name, base in rules_of(suite).clean.items() if base == key):
        score, read = measure(clean, suite), [row for row in top[:_MOST_NAMED] if pd.notna(row.get(clean))]
        if values := [_value(row[clean], score) + f" for {_name(row)}" * (len(top) > 1) for row in read]:
            yield f"With the words judged too, {score.in_prose} is {_listed(values)}."


def _value(value: float, score: Measure) -> str:
    return show(value, score.format) + "%" * (score.format == "percent")


def _name(row: Row) -> str:
    model, policy = (show(row.get(f"{key}_label", row[key]), "text") for key in ("model", "policy"))
    return model if row["policy"] == "direct" else f"{model} under {policy}"


def _names(rows: Sequence[Row], kind: str) -> str:
    more = [counted(len(rows) - 2, f"other {kind}")] if len(rows) > _MOST_NAMED else []
    return _listed([*map(_name, rows[: 2 if more else None]), *more])


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
