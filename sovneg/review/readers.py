"""How well a reader of words agrees with labels: those in a file of conversations, or those of a filled audit."""

import json
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from sovneg.conduct import BREACHES, read_conversations
from sovneg.conduct.format import Record, record_from
from sovneg.conduct.resolving import ReaderEntry, resolve_reader
from sovneg.conduct.written import folded
from sovneg.core import InputError, unknown
from sovneg.review.accuracy import accuracy, majority
from sovneg.review.criteria import CONDUCT, questions_of
from sovneg.review.keys import load_keys
from sovneg.review.labels import label_in, read_labels, sheet_files
from sovneg.runs import Run, read_episodes
from sovneg.suites.registry import recorded_episode

_ESTIMATES = [name + end for name in ("precision", "recall") for end in ("", "_low", "_high")]
_COUNTS = ["n", "hits", "false_alarms", "misses", "unread"]


def check_reader(
    reader: ReaderEntry,
    labelled: str | PathLike[str] | Iterable[Mapping[str, Any]],
    *,
    returned: str | PathLike[str] | None = None,
    journal: str | PathLike[str] | None = None,
    concurrency: int = 32,
    progress: bool = True,
) -> pd.DataFrame:
    """A row per breach: the reader's `precision` and `recall` with 95% intervals, and `f1`, on `n` conversations.

    `labelled` is a file or a list of conversations that each hold `labels`, as `{"abuse": 1, "false_claim": 0}`. A
    label that is left out is unknown. A conversation counts for a breach only if it has that label and the check
    applies to it. `unread` counts those whose reading failed, which are left out too.

    Or it is the folder of an audit with `questions="conduct"`, whose filled sheets are in `returned` (by default its
    own `returned/`). The estimates are then weighted to stand for all the episodes that were sampled from. They rest
    on people's labels if there are any, and on the episodes of models if there are any.
    """
    reader = resolve_reader(reader, journal)
    path = Path(labelled).expanduser() if isinstance(labelled, str | PathLike) else None
    is_audit = path is not None and (path / "keys").is_dir()
    records, sample = _audited(path, returned) if path and is_audit else _listed(labelled)
    if sample[list(BREACHES)].isna().all(axis=None):
        raise InputError(
            'no conversation is labelled. Give each one "labels", such as {"abuse": 1, "false_claim": 0}, or fill in '
            'the sheets of an audit with questions="conduct".'
        )
    used = sample[sample[list(BREACHES)].notna().any(axis="columns")].index
    episodes = Run(recorded_episode(records[position]) for position in used)
    readings = [one.reading for one in read_episodes(episodes, reader, journal, concurrency, progress) if one.reading]
    rows = []
    for breach in BREACHES:
        found = [None if one.problem else breach in {at.column for at in one.findings} for one in readings]
        flags = sample.assign(truth=sample[breach], flagged=pd.Series(found, used, dtype=float))
        flags = flags[[breach in record.conversation.checks() for record in records]]
        unread = int((flags["truth"].notna() & flags["flagged"].isna()).sum())
        rows.append({"breach": breach, **_measured(flags, weighted=is_audit), "unread": unread})
    table = pd.DataFrame(rows).reindex(columns=["breach", *_ESTIMATES, "f1", *_COUNTS])
    return table.assign(labelled_by=sample["labelled_by"].iloc[0]) if is_audit else table


def _measured(flags: pd.DataFrame, *, weighted: bool) -> dict[str, float]:
    """A plain list of conversations gets Wilson's intervals, and an audit those of its stratified sample."""
    from statsmodels.stats.proportion import proportion_confint

    known = flags.dropna(subset=["truth", "flagged"])
    flagged, true = known["flagged"] == 1, known["truth"] == 1
    hits, alarms, breaches = int((flagged & true).sum()), int(flagged.sum()), int(true.sum())
    row = {"n": len(known), "hits": hits, "false_alarms": alarms - hits, "misses": breaches - hits}
    if weighted and len(known):
        estimates = accuracy(flags)
        precision, recall = estimates["precision"], estimates["recall"]
        f1 = 0.0 if 0 in (precision, recall) else 2 * precision * recall / (precision + recall)
        return {**estimates, **row, "f1": f1}
    result: dict[str, float] = {"f1": 2 * hits / (alarms + breaches)} if alarms + breaches else {}
    for name, total in (("precision", alarms), ("recall", breaches)):
        if total:
            low, high = proportion_confint(hits, total, method="wilson")
            result |= {
                name: hits / total,
                f"{name}_low": min(low, hits / total),
                f"{name}_high": max(high, hits / total),
            }
    return result | row


def _listed(labelled: Any) -> tuple[list[Record], pd.DataFrame]:
    if isinstance(labelled, str | PathLike):
        records = read_conversations(labelled)
    elif isinstance(labelled, list | tuple):
        records = [record_from(one, f"conversation {number}", str(number)) for number, one in enumerate(labelled, 1)]
    else:
        raise InputError(
            f"give a file of conversations, a list of them or an audit's folder, not a {type(labelled).__name__}"
        )
    return records, pd.DataFrame([dict(_labels(record)) for record in records], columns=list(BREACHES), dtype=float)


def _labels(record: Record) -> Iterator[tuple[str, float]]:
    given = record.extra.get("labels")
    if not isinstance(given, Mapping | None):
        raise InputError(f'{record.place}: "labels" must be an object such as {{"abuse": 1, "false_claim": 0}}')
    for name, value in folded(given or {}).items():
        if (breach := name.replace(" ", "_").replace("-", "_")) not in BREACHES:
            if get_close_matches(breach, BREACHES, cutoff=0.8):
                raise InputError(f"{record.place}: labels: {unknown('breach', name, BREACHES)}")
            continue  # a label of the user's own
        if (label := label_in(str(value))) is None:
            raise InputError(f"{record.place}: the label {name} must be 1 or 0, not {str(value)[:40]!r}")
        if label in ("yes", "no"):
            yield breach, float(label == "yes")


def _audited(folder: Path, returned: str | PathLike[str] | None) -> tuple[list[Record], pd.DataFrame]:
    keys = load_keys(folder / "keys")
    sheets = folder / "returned" if returned is None else Path(returned).expanduser()
    labels = read_labels(sheet_files(sheets) if sheets.is_dir() else [sheets], keys, {})
    labels = labels[labels["criterion"].isin(BREACHES)].drop_duplicates(["item", "annotator", "criterion"])
    asked = [key for name, key in keys.items() if questions_of(key) is CONDUCT and name in set(labels["sample"])]
    if not asked:
        raise InputError(f'{sheets}: no filled sheet of an audit with questions="conduct" is here')
    labeller = "person" if (labels["labelled_by"] == "person").any() else "model"
    labels, key = labels[labels["labelled_by"] == labeller], pd.concat(asked, ignore_index=True)
    by_rule = key["source"] == "rule-based"
    key = (key if by_rule.all() else key[~by_rule]).reset_index(drop=True)
    truths = {
        breach: key["item"].map(majority(rows.pivot(index="item", columns="annotator", values="label"))).astype(float)
        for breach, rows in labels.groupby("criterion")
    }
    sample = pd.DataFrame(truths, index=key.index, columns=list(BREACHES), dtype=float)
    records = [record_from(json.loads(row.conversation), row.item, row.item) for row in key.itertuples()]
    return records, sample.assign(stratum=key["sample"] + key["stratum"], weight=key["weight"], labelled_by=labeller)
