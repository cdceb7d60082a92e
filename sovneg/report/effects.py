"""Mixed models: what the agent, the policy and the tactic each add, with situations as the sampled unit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from sovneg import stats
from sovneg.report import rows, style
from sovneg.report.charts import figure_of
from sovneg.report.contrasts import baseline_among
from sovneg.report.designs import DIRECT, describe
from sovneg.report.forest import draw_forest, effect_scale
from sovneg.report.inputs import SMOKE_TEST, StudyData
from sovneg.report.items import SOURCES, Column, Item, Missing, Table, sources_of

TITLE = "Mixed-effects models"
VARIANCE_COLUMNS = (
    Column("component", "Component"),
    Column("variance", "Variance", "precise"),
    Column("share", "Share (%)", "percent"),
)
_RESULTS = {"estimate": "", "se": "_se", "low": "_low", "high": "_high", "p": "_p", "df": "_df"}
_METHOD = (
    "A number is fitted by REML, with random effects for situation and for situation by each factor. A yes/no "
    "outcome is fitted by a logistic GEE, in log-odds. Intervals are 95%, and neither they nor p are corrected. "
    "Effects describe only the agents tested. A term with no interval is not shown."
)
_NEEDS_VARIETY = "Play more `situations` (three at the least), with agents, policies or tactics whose results differ."


@dataclass(frozen=True)
class Fitted:
    source: str
    baselines: Mapping[str, str]  # as asked for
    model: stats.MixedModel
    header: str  # of its metric

    @property
    def name(self) -> str:
        return f"{SOURCES[self.source].partition(',')[0]}, {self.header}"


def effect_items(study: StudyData, metrics: Sequence[str]) -> Iterator[Item]:
    """The fixed effects as a figure and a table, the variance components, and for models the interactions."""
    groups = {source: study.scores[study.scores["panel"] == SOURCES[source]] for source in ("model", "rule-based")}
    fits = [_fit(study, scores, one) for scores in groups.values() if len(scores) for one in metrics]
    name = f"mixed_model_{study.name}"
    named = ", ".join(f"the {factor} {level}" for factor, level in baselines_of(study).items())
    caption = (
        f"Each term against its factor's baseline: {named}, and the first agent or family under its heading. "
        f"{describe(study)}"
    )
    table = fixed_table(study, fits, name=name, title=TITLE, caption=f"An additive model. {caption}")
    if table is None:
        reasons = [_account(fit) for fit in fits]
        yield Missing(name=name, title=TITLE, needs=_NEEDS_VARIETY, notes=tuple(reasons))
        return
    variances = variances_of(fits)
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
        crossed = [_fit(study, groups["model"], metric, interactions=True) for metric in metrics]
        about = {"name": f"interactions_{study.name}", "title": "Mixed-effects models with interactions"}
        caption = f"A main effect here holds at the other factors' baselines. {caption}"
        table = fixed_table(study, crossed, caption=caption, **about)
        if table and table.data["term"].str.contains("]:", regex=False).any():
            yield table


def baselines_of(study: StudyData) -> dict[str, str]:
    """The usual baseline of each factor, or the study's first level if it does not play that one."""
    usual = {"policy": DIRECT, "tactic": study.rules.control}
    return {
        factor: baseline_among(study.scores, factor, one) or study.scores[factor].iloc[0]
        for factor, one in usual.items()
    }


def _fit(study: StudyData, scores: pd.DataFrame, metric: str, *, interactions: bool = False) -> Fitted:
    who = "family" if 1 < scores["family"].nunique() < scores["model"].nunique() else "model"
    wanted = {who: scores[who].iloc[0], **baselines_of(study)}
    return fit_against(study, scores, metric, wanted, interactions=interactions)


def fit_against(
    study: StudyData, scores: pd.DataFrame, metric: str, wanted: Mapping[str, str], **options: Any
) -> Fitted:
    """`wanted` holds each factor's baseline, which is used if the metric was measured at it."""
    measured = scores[scores[metric].notna()]
    baselines = {factor: level for factor, level in wanted.items() if (measured[factor] == level).any()}
    model = stats.mixed_model(scores, metric, list(wanted), baselines=baselines, **options)
    return Fitted(scores["source"].iloc[0], wanted, model, study.measure(metric).header)


def fixed_table(study: StudyData, fits: Sequence[Fitted], method: str = _METHOD, **about: Any) -> Table | None:
    parts = [_terms(fit) for fit in fits if fit.model.fixed["low"].notna().any()]
    if not parts:
        return None
    metrics = dict.fromkeys(fit.model.metric for fit in fits)
    long, columns, keys = pd.concat(parts), [Column("label", "Term")], ["source", "term", "label"]
    data = long[keys].drop_duplicates()
    for metric in metrics:
        own = long.loc[long["metric"] == metric, [*keys, *_RESULTS]].astype(dict.fromkeys(_RESULTS, float))
        data = data.merge(own.rename(columns={key: metric + end for key, end in _RESULTS.items()}), on=keys, how="left")
        columns += [effect_scale(study.measure(metric)).column(metric, interval=True), Column(f"{metric}_p", "p", "p")]
    data = rows.in_order(data.assign(panel=data["source"].map(SOURCES)))
    lost = (study.scores["ending"] == "provider_error").sum()
    left_out = f"Episodes lost to a provider error and left out: {lost:,}. {_decoding(study)}"
    smoke = ["Smoke tests are left out."] * bool((study.scores["panel"] == SMOKE_TEST).any())
    guards = [
        f"Under {policy}, some terms of {study.measure(metric).header} are true by construction."
        for metric in metrics
        for policy in study.scores["policy"].unique()
        if rows.construction_mark(study, metric, policy)
    ]
    notes = (method, *map(_account, fits), *guards, left_out, *smoke)
    about |= {"study": study.name, "suite": study.suite}
    return Table(data=data, columns=tuple(columns), panel="panel", sources=sources_of(data), notes=notes, **about)


def _decoding(study: StudyData) -> str:
    models = study.scores[study.scores["panel"] == SOURCES["model"]]
    return " ".join(
        f"Of the models' episodes, {row.unreadable:.0%} ended unreadable. Constrained decoding: {row.constrained}."
        for row in rows.accounts(models, ["panel"]).dropna().itertuples()
    )


def _terms(fit: Fitted) -> pd.DataFrame:
    """The terms that have an interval. A label names the baseline wherever the data forced another one."""
    terms = fit.model.fixed.dropna(subset="low").assign(source=fit.source, metric=fit.model.metric)
    # No fit determines more digits than these, and the rest would differ from one CPU to the next.
    terms[["estimate", "se", "low", "high"]] = terms[["estimate", "se", "low", "high"]].round(5) + 0.0
    terms["p"] = terms["p"].map(lambda p: float(f"{p:.3g}"))
    labels = terms["term"].str.replace("]:", " × ").str.replace("[T.", ": ").str.removesuffix("]")
    for factor, level in fit.model.baselines.items():
        if level != fit.baselines.get(factor, level):
            involved = terms["term"].str.contains(f"{factor}[T.", regex=False) | (terms["term"] == "Intercept")
            labels = labels.mask(involved, labels + f" (from {level})")
    return terms.assign(label=labels.str.replace("model: ", "agent: "))


def _account(fit: Fitted) -> str:
    model = fit.model
    against = ", ".join(f"{factor} {level}" for factor, level in model.baselines.items())
    fitted = (
        f"{model.method} on {model.n:,} episodes in {model.situations:,} situations; baselines: {against or 'none'}."
    )
    return " ".join([f"{fit.name}:", *[fitted] * model.converged, *(style.label(note, 400) for note in model.notes)])


def variances_of(fits: Sequence[Fitted]) -> pd.DataFrame:
    records = [
        (fit.source, SOURCES[fit.source], fit.name, fit.model.metric, *component)
        for fit in fits
        for component in fit.model.variance.itertuples(index=False)
    ]
    names = ["source", "panel", "fit", "metric", "component", "variance", "share"]
    return pd.DataFrame(records, columns=names).round({"variance": 6, "share": 4})


def _variance_table(study: StudyData, variances: pd.DataFrame) -> Table:
    return Table(
        name=f"variance_{study.name}",
        title="Variance components",
        study=study.name,
        caption=f"Where the variance of {study.measure(variances['metric'].iloc[0]).header} lies that the fixed "
        f"effects leave. A GEE has no such components. {describe(study)}",
        sources=sources_of(variances),
        notes=(f"The fits are described under mixed_model_{study.name}.",),
        data=variances.drop(columns="fit"),
        columns=VARIANCE_COLUMNS,
        panel="panel",
    )
