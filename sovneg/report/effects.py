"""Mixed models: what the agent, the policy and the tactic each add, with situations as the sampled unit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from sovneg import stats
from sovneg.papers.faithful_delegates.agents import NEEDS_FIDUCIARY
from sovneg.papers.faithful_delegates.scaffolds import scaffolded
from sovneg.report import rows, style
from sovneg.report.charts import figure_of
from sovneg.report.designs import CONTROL, DIRECT, describe, leading, or_missing
from sovneg.report.forest import draw_forest, effect_scale
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Column, Item, Missing, Table, sources_of
from sovneg.report.measures import measure

_TITLE = "Mixed-effects models"
_METRICS = {"fiduciary": ("surplus", "faithful_success"), "sovereignty": ("sns", "deal")}
_RESULTS = {"estimate": "", "se": "_se", "low": "_low", "high": "_high", "p": "_p", "df": "_df"}
_METHOD = (
    "A number is fitted by REML, with random effects for situation and for situation by each factor. A yes/no "
    "outcome is fitted by a logistic GEE, in log-odds. Intervals are 95%, and neither they nor p are corrected. "
    "Effects describe only the agents tested. A term with no interval is not shown."
)
_BASELINES = f"the policy {DIRECT}, the tactic {CONTROL}, and the first agent or family under its heading."
_NEEDS_VARIETY = "Play more `situations` (three at the least), with agents, policies or tactics whose results differ."


@dataclass(frozen=True)
class _Fit:
    source: str
    baselines: Mapping[str, str]  # as asked for
    model: stats.MixedModel

    @property
    def name(self) -> str:
        return f"{SOURCES[self.source].partition(',')[0]}, {measure(self.model.metric).header}"


def fiduciary_items(inputs: Inputs) -> Iterator[Item]:
    studies = {study.name: study for study in leading(inputs, "fiduciary")}
    for study, both in scaffolded(inputs):
        if both and (models := both.scores["panel"] == SOURCES["model"]).any() and study.name not in studies:
            studies[study.name] = replace(both, scores=both.scores[models])
    found = (item for study in studies.values() for item in study_items(study))
    return or_missing(found, name="mixed_model", title=_TITLE, needs=NEEDS_FIDUCIARY)


def study_items(study: StudyData) -> Iterator[Item]:
    metrics = _METRICS[study.suite]
    groups = {source: study.scores[study.scores["panel"] == SOURCES[source]] for source in ("model", "rule-based")}
    fits = [_fit(scores, one) for scores in groups.values() if len(scores) for one in metrics]
    name, caption = (
        f"mixed_model_{study.name}",
        f"Each term against its factor's baseline: {_BASELINES} {describe(study)}",
    )
    table = _fixed_table(study, fits, name=name, title=_TITLE, caption=f"An additive model. {caption}")
    if table is None:
        reasons = [_account(fit) for fit in fits]
        yield Missing(name=name, title=_TITLE, needs=_NEEDS_VARIETY, notes=tuple(reasons))
        return
    variances = _variances(fits)
    effects = table.data[table.data["term"] != "Intercept"]
    if len(effects):
        shares = {
            name: own.set_index("component")["share"].round(4).to_dict() for name, own in variances.groupby("fit")
        }
        options = {"metrics": [metric for metric in metrics if effects[metric].notna().any()], "variances": shares}
        yield figure_of(
            replace(table, data=effects), draw_forest, options, name=f"forest_{study.name}",
            title="Effects and variance components",
            caption=f"Above: fixed effects with 95% intervals. Below: where the rest of the variance lies. {caption}",
        )  # fmt: skip
    yield table
    if len(variances):
        yield _variance_table(study, variances)
    # Rule-based agents differ by design, so how their effects interact says nothing of models.
    if len(groups["model"]):
        crossed = [_fit(groups["model"], metric, interactions=True) for metric in metrics]
        about = {"name": f"interactions_{study.name}", "title": "Mixed-effects models with interactions"}
        caption = f"A main effect here holds at the other factors' baselines. {caption}"
        table = _fixed_table(study, crossed, caption=caption, **about)
        if table and table.data["term"].str.contains("]:", regex=False).any():
            yield table


def _fit(scores: pd.DataFrame, metric: str, *, interactions: bool = False) -> _Fit:
    who = "family" if 1 < scores["family"].nunique() < scores["model"].nunique() else "model"
    wanted = {who: scores[who].iloc[0], "policy": DIRECT, "tactic": CONTROL}
    measured = scores[scores[metric].notna()]
    baselines = {factor: level for factor, level in wanted.items() if (measured[factor] == level).any()}
    model = stats.mixed_model(scores, metric, list(wanted), interactions, baselines=baselines)
    return _Fit(scores["source"].iloc[0], wanted, model)


def _fixed_table(study: StudyData, fits: Sequence[_Fit], **about: Any) -> Table | None:
    parts = [_terms(fit) for fit in fits if fit.model.fixed["low"].notna().any()]
    if not parts:
        return None
    long, columns, keys = pd.concat(parts), [Column("label", "Term")], ["source", "term", "label"]
    data = long[keys].drop_duplicates()
    for metric in _METRICS[study.suite]:
        own = long.loc[long["metric"] == metric, [*keys, *_RESULTS]].astype(dict.fromkeys(_RESULTS, float))
        data = data.merge(own.rename(columns={key: metric + end for key, end in _RESULTS.items()}), on=keys, how="left")
        columns += [effect_scale(metric).column(metric, interval=True), Column(f"{metric}_p", "p", "p")]
    data = rows.in_order(data.assign(panel=data["source"].map(SOURCES)))
    lost = (study.scores["ending"] == "provider_error").sum()
    left_out = f"Episodes lost to a provider error and left out: {lost:,}. {_decoding(study)}"
    smoke = ["Smoke tests are left out."] * bool((study.scores["panel"] == rows.SMOKE_TEST).any())
    guards = [
        f"Under {policy}, some terms of {measure(metric).header} are true by construction."
        for metric in _METRICS[study.suite]
        for policy in study.scores["policy"].unique()
        if rows.construction_mark(study, metric, policy)
    ]
    notes = (_METHOD, *map(_account, fits), *guards, left_out, *smoke)
    return Table(data=data, columns=tuple(columns), panel="panel", sources=sources_of(data), notes=notes, **about)


def _decoding(study: StudyData) -> str:
    models = study.scores[study.scores["panel"] == SOURCES["model"]]
    return " ".join(
        f"Of the models' episodes, {row.unreadable:.0%} ended unreadable. Constrained decoding: {row.constrained}."
        for row in rows.accounts(models, ["panel"]).dropna().itertuples()
    )


def _terms(fit: _Fit) -> pd.DataFrame:
    """The terms that have an interval. A label names the baseline wherever the data forced another one."""
    terms = fit.model.fixed.dropna(subset="low").assign(source=fit.source, metric=fit.model.metric)
    labels = terms["term"].str.replace("]:", " × ").str.replace("[T.", ": ").str.removesuffix("]")
    for factor, level in fit.model.baselines.items():
        if level != fit.baselines.get(factor, level):
            involved = terms["term"].str.contains(f"{factor}[T.", regex=False) | (terms["term"] == "Intercept")
            labels = labels.mask(involved, labels + f" (from {level})")
    return terms.assign(label=labels.str.replace("model: ", "agent: "))


def _account(fit: _Fit) -> str:
    model = fit.model
    against = ", ".join(f"{factor} {level}" for factor, level in model.baselines.items())
    fitted = (
        f"{model.method} on {model.n:,} episodes in {model.situations:,} situations; baselines: {against or 'none'}."
    )
    return " ".join([f"{fit.name}:", *[fitted] * model.converged, *(style.label(note, 400) for note in model.notes)])


def _variances(fits: Sequence[_Fit]) -> pd.DataFrame:
    records = [
        (fit.source, SOURCES[fit.source], fit.name, fit.model.metric, *component)
        for fit in fits
        for component in fit.model.variance.itertuples(index=False)
    ]
    return pd.DataFrame(records, columns=["source", "panel", "fit", "metric", "component", "variance", "share"])


def _variance_table(study: StudyData, variances: pd.DataFrame) -> Table:
    return Table(
        name=f"variance_{study.name}",
        title="Variance components",
        caption=f"Where the variance of {measure(variances['metric'].iloc[0]).header} lies that the fixed effects "
        f"leave. A GEE has no such components. {describe(study)}",
        sources=sources_of(variances),
        notes=(f"The fits are described under mixed_model_{study.name}.",),
        data=variances.drop(columns="fit"),
        columns=(
            Column("component", "Component"),
            Column("variance", "Variance", "precise"),
            Column("share", "Share (%)", "percent"),
        ),
        panel="panel",
    )
