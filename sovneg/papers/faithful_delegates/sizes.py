"""Whether larger models of one family are more faithful."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from sovneg import stats
from sovneg.report.designs import describe, leading, or_missing
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Figure, Item, Table, sources_of
from sovneg.report.measures import described, measure
from sovneg.report.size_chart import METRICS, draw_sizes
from sovneg.report.summaries import summary_rows

_TITLE = "Results against model size"


def items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in leading(inputs, "fiduciary") for item in _measured(study))
    needs = "Give two or more models of a fiduciary study the same `family:` and different `parameters_b:`."
    return or_missing(found, name="figure3", title=_TITLE, answers="Figure 3", needs=needs)


def _measured(study: StudyData) -> Iterator[Item]:
    scores = study.scores[study.scores["panel"] == SOURCES["model"]]
    if len(scores):
        policy = scores["policy"].iloc[0]
        data = summary_rows(replace(study, scores=scores[scores["policy"] == policy]), METRICS)
        data = data.merge(scores[["model", "family", "parameters_b"]].drop_duplicates("model"), on="model")
        yield from size_items(data, study.name, f"{describe(study)} Policy: {policy}.", f"table3_{study.name}")


def size_items(agents: pd.DataFrame, suffix: str, origin: str, table: str) -> Iterator[Item]:
    """`agents` has a row for each model. Families with one known size are left out."""
    sized = agents.dropna(subset=["family", "parameters_b", METRICS[0]])
    data = sized[sized.groupby("family")["parameters_b"].transform("nunique") > 1].sort_values(
        ["family", "parameters_b"]
    )
    if data.empty:
        return
    rests_on = f"Each model's numbers, and what they rest on, are in {table}."
    yield Figure(
        name=f"figure3_{suffix}", title=_TITLE, answers="Figure 3", study=suffix, sources=sources_of(data), data=data,
        draw=draw_sizes, options={"metrics": described(METRICS)}, notes=(rests_on,),
        caption=f"Within each family that has two or more sizes, with the 95% intervals that are known. {origin}",
    )  # fmt: skip
    correlations = data.groupby(["source", "family"]).size().rename("models").reset_index()
    columns = [Column("family", "Family"), Column("models", "Models", "count")]
    for metric in METRICS:
        found = stats.spearman(data, "parameters_b", metric, by="family").set_index("family")
        rho, p = (correlations["family"].map(found[name].where(found["n"] > 2)) for name in ("rho", "p"))
        correlations = correlations.assign(**{f"{metric}_rho": rho, f"{metric}_p": p})
        columns += [Column(f"{metric}_rho", f"{measure(metric).header}: ρ", "signed"), Column(f"{metric}_p", "p", "p")]
    yield Table(
        name=f"figure3_correlations_{suffix}", title="Rank correlations with model size", answers="Figure 3",
        caption=f"Spearman's ρ of parameter count and each metric, within a family. {origin}",
        sources=sources_of(data), data=correlations.assign(panel=correlations["source"].map(SOURCES)),
        study=suffix, columns=tuple(columns), panel="panel",
        notes=(
            "p is two-sided, from all permutations (20,000 beyond 12 models), and uncorrected. Two models give no "
            "correlation, and fewer than five cannot reach p < 0.05.",
            rests_on,
        ),
    )  # fmt: skip
