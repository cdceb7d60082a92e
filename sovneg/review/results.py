"""What the labels of an audit say: how far annotators agree, and how good the detectors are."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from sovneg.review.accuracy import accuracy, majority
from sovneg.review.agreement import agreement, pairwise
from sovneg.review.criteria import questions_of

GROUP = ("sample", "labelled_by", "source", "criterion")
_ESTIMATES = ("", "_low", "_high")
_COLUMNS = {
    "agreement": (
        *GROUP, "raters", "items", "complete_items", "unsure", "observed",
        *(name + end for name in ("kappa", "alpha") for end in _ESTIMATES),
    ),
    "pairs": (*GROUP, "first", "second", "items", "observed", "kappa"),
    "detectors": (
        *GROUP, "detector", "detector_version", "items", "unresolved", "hits", "false_alarms", "misses", "coverage",
        *(name + end for name in ("precision", "recall") for end in _ESTIMATES),
    ),
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Audit:
    """Each result is for one sample, kind of labeller (person or model), source of episodes and criterion."""

    labels: pd.DataFrame
    agreement: pd.DataFrame
    pairs: pd.DataFrame
    detectors: pd.DataFrame

    def progress(self) -> pd.DataFrame:
        """A row per sample and annotator, with the items and labels that they have returned."""
        groups = self.labels.groupby(["sample", "annotator", "labelled_by"])
        return groups.agg(items=("item", "nunique"), labels=("label", "size")).reset_index()

    def __repr__(self) -> str:
        counts = self.labels["labelled_by"].value_counts()
        return f"<Audit: {counts.get('person', 0):,} labels by people, {counts.get('model', 0):,} by models>"


def analyse(labels: pd.DataFrame, keys: Mapping[str, pd.DataFrame], verdicts: pd.DataFrame | None = None) -> Audit:
    """`verdicts` are a judge panel's. The panel is then scored as a second detector."""
    rows: dict[str, list[dict[str, Any]]] = {name: [] for name in _COLUMNS}
    for group, key, answers in _groups(labels, keys):
        ratings = answers.where(answers != "unsure").dropna(axis="columns", how="all")
        situations = key.drop_duplicates("item").set_index("item")["situation"][answers.index]
        unsure = int(answers.isin(["unsure"]).sum().sum())
        rows["agreement"].append({**group, "unsure": unsure, **agreement(ratings, situations.tolist())})
        rows["pairs"] += [{**group, **pair} for pair in pairwise(ratings)]
        truth = majority(answers)
        for name, sample in _detectors(key, group["criterion"], verdicts):
            versions = sample["reader_version" if "reader" in key else "detector_version"].dropna()
            version = "" if name == "panel" else ", ".join(sorted(set(versions)))
            rows["detectors"].append({
                **group, "detector": name, "detector_version": version,
                "unresolved": int(sample["item"].isin(truth.index[truth.isna()]).sum()),
                **accuracy(sample.assign(truth=sample["item"].map(truth).astype(float))),
            })  # fmt: skip
    return Audit(labels, *(pd.DataFrame(rows[name], columns=list(columns)) for name, columns in _COLUMNS.items()))


def _groups(
    labels: pd.DataFrame, keys: Mapping[str, pd.DataFrame]
) -> Iterator[tuple[dict[str, str], pd.DataFrame, pd.DataFrame]]:
    """Each group's names, its rows of the key, and its answers by item and annotator."""
    for sample in sorted(set(labels["sample"])):
        # An item has the same text in every sample, so a label from another sample fills a gap in this one.
        own_first = pd.concat([labels[labels["sample"] == sample], labels[labels["sample"] != sample]])
        usable = own_first.drop_duplicates(["item", "annotator", "criterion"])
        for labeller in ("person", "model"):
            for source, key in keys[sample].groupby("source"):
                given = usable[(usable["labelled_by"] == labeller) & usable["item"].isin(key["item"])]
                for criterion in questions_of(key):
                    if len(asked := given[given["criterion"] == criterion]):
                        answers = asked.pivot(index="item", columns="annotator", values="label").astype(object)
                        group = dict(zip(GROUP, (sample, labeller, source, criterion), strict=True))
                        yield group, key, answers.where(answers.notna(), None)


def _detectors(key: pd.DataFrame, criterion: str, verdicts: pd.DataFrame | None) -> Iterator[tuple[str, pd.DataFrame]]:
    measured = key.assign(flagged=key[criterion]).dropna(subset="flagged")  # the rest is not the detector's ground
    if "reader" in key:
        yield from measured.groupby("reader")
    elif len(measured):
        yield "rules", measured
    if verdicts is not None:
        judged = verdicts[verdicts["criterion"] == criterion].drop_duplicates("item").set_index("item")
        flags = judged["verdict"].mask(judged["status"] == "no_occasion", 0.0)
        if key["item"].isin(flags.index).any():
            yield "panel", key.assign(flagged=key["item"].map(flags).astype(float))
