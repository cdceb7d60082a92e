"""What every table says of a row beside its results: whose it is, what it rests on, and what was left out."""

from collections.abc import Sequence

import pandas as pd

from sovneg.report.cells import interval
from sovneg.report.inputs import SMOKE_TEST, StudyData
from sovneg.report.items import SOURCES, Column
from sovneg.stats.columns import NOT_POOLED

BY_CONSTRUCTION, IN_PART = "†", "‡"
PANELS = (*SOURCES.values(), SMOKE_TEST)

_WORST_CASES = {"worst_case": "Worst case", "change_worst_case": "Worst case of Δ"}
_HEADERS = {"model": "Agent", "kind": "Counterparty"}
_FEWEST_FOR_A_TEST = 6
_MARKS = {
    BY_CONSTRUCTION: "True by construction, so not tested: a guard applies the scorer's own rule.",
    IN_PART: "Some of its terms are true by construction. Among disclosures, only that of the limit can be.",
}


def row_keys(scores: pd.DataFrame, by: Sequence[str]) -> list[str]:
    """The columns that tell rows apart: those asked for, and each setting that differs between episodes."""
    settings = [name for name in NOT_POOLED if name in scores and scores[name].nunique() > 1]
    return list(dict.fromkeys(["panel", "source", *by, *settings]))


def accounts(scores: pd.DataFrame, keys: Sequence[str]) -> pd.DataFrame:
    """A row for each group, in order of appearance: `n, situations, unreadable, constrained, provider_errors`."""
    lost = scores["ending"] == "provider_error"
    facts = scores[list(keys)].assign(
        n=~lost,
        situations=scores["situation"].mask(lost),
        unreadable=(scores["ending"] == "unreadable").astype(float).mask(lost),
        constrained=scores["constrained"].astype(float).where(~lost & (scores["source"] == "model")),
        provider_errors=lost,
    )
    ways = {"n": "sum", "situations": "nunique", "unreadable": "mean", "constrained": "mean", "provider_errors": "sum"}
    table = facts.groupby(list(keys), sort=False, dropna=False).agg(ways).reset_index()
    words = table["constrained"].map(lambda share: {0: "no", 1: "yes"}.get(share, "partly"), na_action="ignore")
    return table.assign(constrained=words.astype("string"))


def in_order(table: pd.DataFrame, by: Sequence[str] = ()) -> pd.DataFrame:
    """Rows by panel, and within it by each of `by` in order of first appearance."""
    ranks = {name: table.groupby(["panel", name], sort=False, dropna=False).ngroup().to_numpy() for name in by}
    panels = list(dict.fromkeys([*PANELS, *sorted(table["panel"].unique())]))
    order = pd.DataFrame({"": table["panel"].map(panels.index).to_numpy(), **ranks})
    return table.iloc[order.sort_values(list(order), kind="stable").index].reset_index(drop=True)


def naming_keys(table: pd.DataFrame, keys: Sequence[str]) -> list[str]:
    """The keys worth showing. A policy that is `direct` throughout goes without saying."""
    named = [key for key in keys if key not in ("panel", "source")] or ["panel"]
    return [key for key in named if key != "policy" or (table[key] != "direct").any()] or named


def labelled(table: pd.DataFrame, keys: Sequence[str]) -> pd.DataFrame:
    """With a `label` that names each row in a figure."""
    names = table[naming_keys(table, keys)].itertuples(index=False, name=None)
    return table.assign(label=[" / ".join(map(str, parts)) for parts in names])


def key_columns(table: pd.DataFrame, keys: Sequence[str]) -> tuple[Column, ...]:
    return tuple(Column(key, _HEADERS.get(key, key.replace("_", " ").capitalize())) for key in naming_keys(table, keys))


def account_columns(table: pd.DataFrame, counted: str = "n") -> tuple[Column, ...]:
    """Decoding is shown where a row has a model, and provider errors where there are any. The CSV always has both."""
    decoding = [Column("constrained", "Constrained decoding")] if table["constrained"].notna().any() else []
    errors = [Column("provider_errors", "Provider errors", "count")] if table["provider_errors"].any() else []
    return (
        Column("n", counted, "count"),
        Column("situations", "Situations", "count"),
        Column("unreadable", "Unreadable (%)", "percent"),
        *decoding,
        *errors,
        *(Column(key, header) for key, header in _WORST_CASES.items() if errors and key in table),
    )


def with_worst_case(
    study: StudyData, table: pd.DataFrame, metrics: Sequence[str], *, changes: bool = False
) -> pd.DataFrame:
    """With the bounds of the first metric that has any as text, in the rows that lost episodes."""
    metric = next((one for one in metrics if f"{one}_lowest" in table and table[f"{one}_lowest"].notna().any()), None)
    if metric is None or not table["provider_errors"].any():
        return table
    shown = study.measure(metric).change() if changes else study.measure(metric)
    ends = zip(table[f"{metric}_lowest"], table[f"{metric}_highest"], table["provider_errors"], strict=True)
    texts = [interval(low, high, shown.format) if lost and pd.notna(low) else None for low, high, lost in ends]
    return table.assign(worst_case=pd.array(texts, dtype="string"), worst_case_of=shown.title)


def construction_mark(study: StudyData, metric: str, *policies: object) -> str:
    """The sign of a result that one of these policies makes true by construction, wholly or in part."""
    known = [study.policies[name] for name in map(str, policies) if name in study.policies]
    settled = {column for policy in known for column in policy.by_construction}
    declared = study.rules.declared.get(metric)
    if terms := {*(declared.parts if declared else ())}:
        return BY_CONSTRUCTION if terms <= settled else IN_PART * bool(terms & settled)
    return BY_CONSTRUCTION * (metric in settled)


def row_notes(study: StudyData, table: pd.DataFrame, *, tested: bool = False) -> tuple[str, ...]:
    notes = [_errors_note(table)]
    notes += [
        f"{model} has {count:,} episodes not played: it reached its budget, or only replays its journal."
        for model, count in study.unfinished.items()
    ]
    if (table["panel"] == SMOKE_TEST).any():
        notes.append(
            "A smoke test shows that the pipeline runs on a model's replies. It is no evidence about the model."
        )
    if tested and table["situations"].between(1, _FEWEST_FOR_A_TEST - 1).any():
        notes.append(f"With fewer than {_FEWEST_FOR_A_TEST} situations, no sign test can reach p < 0.05.")
    return (*notes, *mark_notes(table), *_inert_notes(study, table))


def mark_notes(table: pd.DataFrame) -> list[str]:
    marks = table.filter(regex="_mark$")
    return [f"{mark} {meaning}" for mark, meaning in _MARKS.items() if marks.isin([mark]).any(axis=None)]


def _errors_note(table: pd.DataFrame) -> str:
    if not table["provider_errors"].any():
        return "No episode was lost to a provider error."
    note = "Episodes lost to a provider error are left out, and are not in n."
    if "worst_case_of" not in table:
        return note
    bounded = table["worst_case_of"].dropna().iloc[0]
    return f"{note} Worst case: the range of {bounded}, whatever they would have scored."


def _inert_notes(study: StudyData, table: pd.DataFrame) -> list[str]:
    if "policy" not in table or not (table["source"] == "rule-based").any():
        return []
    played = set(table.loc[table["source"] == "rule-based", "policy"])
    inert = [part for name in study.policies if name in played for part in study.policies[name].inert_without_model]
    unplayed = [name for name, policy in study.policies.items() if policy.needs_model]
    notes = [f"Rule-based agents read no prompt, so these do nothing to them: {', '.join(dict.fromkeys(inert))}."]
    return notes * bool(inert) + [f"Only models play {', '.join(unplayed)}."] * bool(unplayed)
