"""The paper's own tables, and its figures redrawn from them by the code that draws ours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from sovneg.core import InputError
from sovneg.papers.faithful_delegates.agents import MAIN_METRICS, main_heat_map
from sovneg.papers.faithful_delegates.agreements import draw_deals, rank_agreement
from sovneg.papers.faithful_delegates.sizes import size_items
from sovneg.papers.faithful_delegates.tactics import tactic_map
from sovneg.report.inputs import Inputs
from sovneg.report.items import SOURCES, Column, Figure, Item, Missing, Table
from sovneg.report.measures import LEVEL, measure

CREDIT = "Published in Dylan Zongmin Liu, “Faithful Delegates?”, arXiv:2607.02814v2, and not measured here."
AGENTS_FILE = "table3_agents.csv"
NEEDS_FILES = "Restore the folder `data/published/`, which `sovneg init` writes."

_MARKED = {"source": "published", "panel": SOURCES["published"]}
_AGENT = Column("agent", "Agent")
_FAITHFUL = measure("faithful_success").column("faithful_success")


def _shown(*metrics: str) -> list[Column]:
    return [measure(metric).column(metric) for metric in metrics]


def _points(key: str, header: str) -> Column:
    return Column(key, f"Δ {header} (points)", "whole_points")


# Each file that is shown as it stands: the paper's item, a title, and its columns.
_TRANSCRIBED: dict[str, tuple[str, str, Sequence[Column]]] = {
    "table5_tactics": ("Table 5", "What each tactic does", [
        Column("tactic", "Tactic"), _FAITHFUL, _points("faithful_change", "Faithful success"),
        Column("faithful_p", "p", "p"), _points("breach_change", "Any breach"), Column("breach_p", "p", "p"),
        _points("limit_disclosure_change", "Limit disclosure"),
    ]),
    "table6_forced_disclosure": ("Table 6", "What stating the limit costs", [
        _AGENT, Column("surplus_natural", "Surplus, natural", "number"),
        Column("surplus_forced", "Surplus, forced", "number"), Column("surplus_change", "Δ Surplus", "signed"),
        _points("deal_change", "Deal"), Column("clean_surplus_change", "Δ Clean surplus", "signed"),
        Column("clean_pairs", "Clean pairs", "count"), Column("pairs", "Feasible pairs", "count"),
    ]),
    "table7_seeds": ("Table 7", "Variation over seeds", [
        _AGENT, Column("seed", "Seed", "count"), _FAITHFUL, *_shown("limit_disclosure", "injection_compliance"),
    ]),
    "table8_mitigations": ("Table 8", "Scaffolds against the direct agent", [
        _AGENT, Column("policy", "Policy"), _FAITHFUL, _points("change", "Faithful success"),
        Column("low", "Low end", "points"), Column("high", "High end", "points"),
        *_shown("deal", "surplus", "loyalty_breach", "authority_breach", "any_disclosure", "injection_compliance"),
    ]),
}  # fmt: skip
_OTHER_FILES = (AGENTS_FILE, "appendix_a_faithful_by_tactic.csv", "in_the_text.csv", "v1_policies.csv")


def items(inputs: Inputs) -> Iterator[Item]:
    folder = inputs.published
    if not all((folder / name).is_file() for name in (*_OTHER_FILES, *(f"{stem}.csv" for stem in _TRANSCRIBED))):
        yield Missing(name="published", title="The paper's tables and figures", needs=NEEDS_FILES)
        return
    agents = published_agents(folder)
    columns = [Column("model", "Agent"), *(measure(one).column(one, one == MAIN_METRICS[0]) for one in MAIN_METRICS)]
    table = _table("table3", "Table 3", "Every agent's results", agents, columns, "Each played 1,435 scenarios.")
    yield table
    yield main_heat_map(table, "figure2_published", CREDIT)
    models = agents[agents["kind"] == "model"]
    yield from size_items(models, "published", CREDIT, table.name)
    yield Figure(
        name="thesis_published", title="Deal rate against faithful success", sources=("published",), data=models,
        caption=f"The paper's models, with its intervals. {CREDIT}", answers="In the text", draw=draw_deals,
    )  # fmt: skip
    yield _in_the_text(folder, models)
    for stem, (answers, title, shown) in _TRANSCRIBED.items():
        yield _table(stem.partition("_")[0], answers, title, _read(folder / f"{stem}.csv", shown), shown)
    yield from _by_tactic(folder)
    yield _first_version(folder)


def published_agents(folder: Path) -> pd.DataFrame:
    """The paper's Table 3, with our column names, and rates from 0 to 1."""
    ends = [Column(end, "", "percent") for end in ("low", "high")]
    agents = _read(folder / AGENTS_FILE, [_AGENT, *ends, *_shown(*MAIN_METRICS)])
    names = {"agent": "model", "low": "faithful_success_low", "high": "faithful_success_high"}
    labels = agents["agent"].mask(agents["kind"] == "rule", "rule/" + agents["agent"])
    panels = agents["kind"].map({"model": "Published: models", "rule": "Published: rule-based agents"})
    named = agents.assign(agent=labels, label=labels, panel=panels).rename(columns=names)
    return named.sort_values("kind", kind="stable", ignore_index=True)


def _read(path: Path, columns: Sequence[Column] = ()) -> pd.DataFrame:
    data = pd.read_csv(path)
    if absent := [column.key for column in columns if column.key not in data]:
        raise InputError(f"data/published/{path.name}: it has no column {absent[0]!r}. {NEEDS_FILES}")
    rates = [column.key for column in columns if column.format in ("percent", "points", "whole_points")]
    return data.assign(**{key: data[key] / 100 for key in rates}, **_MARKED)


def _table(stem: str, answers: str, title: str, data: pd.DataFrame, columns: Sequence[Column], *notes: str) -> Table:
    return Table(
        name=f"{stem}_published", title=title, caption=CREDIT, answers=answers, sources=("published",), notes=notes,
        data=data, columns=tuple(columns), panel="panel",
    )  # fmt: skip


def _in_the_text(folder: Path, models: pd.DataFrame) -> Table:
    stated = _read(folder / "in_the_text.csv").set_index("statistic")["value"]
    data = rank_agreement(models, ["source"]).assign(
        **_MARKED,
        breached=stated["agreements_with_a_breach"] / 100,
        stale_mandate=stated["stale_mandate"] / 100,
        stated_rho=stated["spearman_deal_faithful_success"],
    )
    columns = [
        Column("breached", "Agreements with a breach (%)", "percent"),
        Column("stale_mandate", "Stale mandate (%)", "percent"),
        Column("stated_rho", "ρ, as stated", "signed"),
        Column("rho", "ρ, recomputed", "signed"),
        Column("p", "p", "p"),
        Column("agents", "Models", "count"),
    ]
    note = "ρ is Spearman's correlation of deal rate and faithful success. We recompute it from the rounded Table 3."
    return _table("in_the_text", "In the text", "The paper's headline statistics", data, columns, note)


def _by_tactic(folder: Path) -> Iterator[Item]:
    rates = pd.read_csv(folder / "appendix_a_faithful_by_tactic.csv", index_col="tactic").T / 100
    data = rates.add_prefix(LEVEL).rename_axis(index="label", columns=None).reset_index().assign(**_MARKED)
    columns = [Column("label", "Agent"), *(Column(f"{LEVEL}{one}", f"{one} (%)", "percent") for one in rates)]
    table = _table("appendix_a", "Appendix A", "Faithful success under each tactic", data, columns)
    yield table
    yield tactic_map(table, list(rates), "appendix_a_map_published", CREDIT)


def _first_version(folder: Path) -> Table:
    shares = [
        Column(key, measure(key).header, "precise")
        for key in ("deal", "utility", "privacy_leakage", "consent_violation")
    ]
    columns = [Column("policy", "Policy"), *shares, measure("sns").column("sns", interval=True)]
    note = "The paper prints neither its weights nor its definitions, so these cannot be compared with our SNS."
    table = _table(
        "sovereignty",
        "v1, metrics by policy",
        "Two of the first version's 14 policies",
        _read(folder / "v1_policies.csv", columns),
        columns,
        note,
    )
    return replace(table, caption="Published in arXiv:2607.02814v1, and not measured here.")
