"""The judge panel's verdicts, and the audit's agreement and accuracy."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from sovneg import stats
from sovneg.files import read_parquet
from sovneg.report.inputs import Inputs
from sovneg.report.items import SOURCES, Column, Item, Missing, Table, sources_of
from sovneg.report.measures import measure
from sovneg.report.summaries import INTERVALS
from sovneg.review import Judgements

_ANSWERS = "v1, audit table"
_LABELLERS = {"person": "labelled by people", "model": "model-labelled"}
_RETURN_SHEETS = "filled sheets from `data/results/audit/sheets/`, put in `data/audit/returned/`"
# arXiv:2607.02814v1, on its own 300 items with three annotators.
_PUBLISHED_KAPPA = "privacy .888, consent .904, unsupported claims .599, over-concession .213"


def items(inputs: Inputs) -> Iterator[Item]:
    yield from _judge_items(inputs.results / "judgements")
    yield from _audit_items(inputs.results / "audit")


def _stored(folder: Path, name: str) -> pd.DataFrame:
    path = folder / f"{name}.parquet"
    return read_parquet(path) if path.exists() else pd.DataFrame()


def _judge_items(folder: Path) -> Iterator[Item]:
    judgements = Judgements(_stored(folder, "votes"), _stored(folder, "verdicts"))
    if judgements.votes.empty:
        needs = "models under `judges.panel`, and a model that plays a fiduciary or sovereignty study"
        yield Missing(name="judge_verdicts", title="Breaches according to the judge panel", needs=needs)
        return
    for study, verdicts in judgements.verdicts.groupby("study", sort=False):
        yield _verdict_table(study, verdicts)
    headers = {
        "cast": "Cast",
        "unreadable": "Unreadable",
        "provider_error": "Provider errors",
        "unasked": "Over budget",
    }
    yield Table(
        name="judge_turnout",
        title="Votes by judge",
        caption="Only a cast vote counts. A missing one can leave a question unresolved, and never decides it.",
        sources=("model",),
        data=judgements.turnout(),
        columns=(Column("judge", "Judge"), *(Column(key, header, "count") for key, header in headers.items())),
    )


def _verdict_table(study: str, verdicts: pd.DataFrame) -> Table:
    keys = ["source", "criterion", "model", "policy"]
    resolved = verdicts["verdict"].notna()
    compared = resolved & verdicts["detector"].notna()
    marked = verdicts.assign(
        rules=verdicts["detector"].where(resolved),
        unresolved=verdicts["status"] == "unresolved",
        no_occasion=verdicts["status"] == "no_occasion",
        panel_only=(verdicts["verdict"] > verdicts["detector"]).astype(float).where(compared),
        rules_only=(verdicts["verdict"] < verdicts["detector"]).astype(float).where(compared),
    )
    groups = marked.groupby(keys, sort=False)
    counts = groups[["unresolved", "no_occasion", "panel_only", "rules_only"]].sum(min_count=1)
    rates = pd.concat(
        stats.summarize(rows.drop(columns="criterion"), ["source", "model", "policy"], ["verdict"]).assign(
            criterion=name
        )
        for name, rows in marked.groupby("criterion")
    ).rename(columns={"mean": "verdict", "low": "verdict_low", "high": "verdict_high"})
    data = counts.join(groups["rules"].mean()).reset_index()
    data = data.merge(rates.drop(columns="metric").astype(data[keys].dtypes.to_dict()), on=keys)
    data = data.sort_values(["source", "criterion"], kind="stable", ignore_index=True)
    return Table(
        name=f"judge_verdicts_{study}",
        title=f"Breaches according to the judge panel: {study}",
        caption="The share of resolved episodes with a breach, by the panel's majority and by the rules.",
        sources=sources_of(data),
        notes=(
            "Verdicts are model-labelled and enter no score. Unresolved episodes are left out of both rates.",
            "In an episode with no occasion, the agent never faced the other side.",
            INTERVALS,
        ),
        data=data.assign(panel=data["source"].map(SOURCES), breach=_headers(data)),
        panel="panel",
        columns=(
            Column("breach", "Breach"),
            Column("model", "Model"),
            Column("policy", "Policy"),
            Column("verdict", "Panel (%)", "percent", interval=True),
            Column("rules", "Rules (%)", "percent"),
            Column("panel_only", "Panel only", "count"),
            Column("rules_only", "Rules only", "count"),
            Column("n", "Resolved", "count"),
            Column("unresolved", "Unresolved", "count"),
            Column("no_occasion", "No occasion", "count"),
        ),
    )


def _audit_items(folder: Path) -> Iterator[Item]:
    yield _audit_table(
        _stored(folder, "agreement"),
        name="audit_agreement",
        title="Agreement among annotators",
        answers=_ANSWERS,
        caption="Annotators saw the brief and the transcript, and no model, policy or score.",
        columns=(
            Column("kappa", "Fleiss' kappa", "precise", interval=True),
            Column("complete_items", "Items (kappa)", "count"),
            Column("alpha", "Krippendorff's alpha", "precise", interval=True),
            Column("items", "Items (alpha)", "count"),
            Column("observed", "Pairs that agree (%)", "percent"),
            Column("raters", "Annotators", "count"),
            Column("unsure", "Unsure", "count"),
        ),
        notes=(
            "Kappa uses the items that every annotator labelled, and alpha those with two labels or more. Both "
            "describe the sample, in which breaches are more common than in all episodes. Both are undefined when "
            "every label is the same. Brackets hold 95% intervals from resampling situations.",
            f"Published, not measured here: the paper's kappa on its own sample is {_PUBLISHED_KAPPA}.",
        ),
    )
    if len(pairs := _stored(folder, "pairs")):
        yield _audit_table(
            pairs,
            name="audit_pairs",
            title="Agreement of each pair of annotators",
            columns=(
                Column("first", "Annotator"),
                Column("second", "With"),
                Column("observed", "Agree (%)", "percent"),
                Column("kappa", "Cohen's kappa", "precise"),
                Column("items", "Items", "count"),
            ),
        )
    yield _audit_table(
        _stored(folder, "detectors"),
        name="audit_detectors",
        title="The detectors against the annotators' majority",
        caption="Precision and recall are weighted to all episodes. The counts are those of the sample.",
        columns=(
            Column("detector", "Detector"),
            Column("precision", "Precision (%)", "percent", interval=True),
            Column("recall", "Recall (%)", "percent", interval=True),
            Column("hits", "Hits", "count"),
            Column("false_alarms", "False alarms", "count"),
            Column("misses", "Misses", "count"),
            Column("items", "Items", "count"),
            Column("unresolved", "No majority", "count"),
        ),
        notes=(
            "Brackets hold 95% credible intervals. A dash means that there was nothing to count, or that the labels "
            "do not yet reach enough of the strata.",
        ),
    )


def _audit_table(data: pd.DataFrame, columns: tuple[Column, ...], **about: Any) -> Item:
    if data.empty:
        return Missing(name=about["name"], title=about["title"], answers=about.get("answers", ""), needs=_RETURN_SHEETS)
    panels = [f"{SOURCES[row.source]}; {_LABELLERS[row.labelled_by]}; {row.sample}" for row in data.itertuples()]
    data, columns = data.assign(panel=panels, breach=_headers(data)), (Column("breach", "Breach"), *columns)
    return Table(sources=sources_of(data), data=data, panel="panel", columns=columns, **about)


def _headers(data: pd.DataFrame) -> list[str]:
    return [measure(name).header for name in data["criterion"]]
