"""Models nested in families: how much a family matters, and what size adds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sovneg.report.designs import describe, leading
from sovneg.report.effects import VARIANCE_COLUMNS, baselines_of, fit_against, fixed_table, variances_of
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import SOURCES, Figure, Item, Table
from sovneg.report.measures import described
from sovneg.report.size_chart import draw_sizes
from sovneg.report.summaries import summary_rows

_SIZE = "parameters_b"
_METHOD = (
    "Models are nested in families and crossed with situations, and size enters as the natural logarithm of billions "
    "of parameters. A number is fitted by REML. A yes/no outcome is fitted by a logistic GEE, in log-odds. Intervals "
    "are 95%, and neither they nor p are corrected. Rule-based agents are left out."
)


def items(inputs: Inputs) -> Iterator[Item]:
    for whole in leading(inputs):
        study = replace(whole, scores=whole.scores[whole.scores["panel"] == SOURCES["model"]])
        metrics = study.measured(study.rules.headline)
        if metrics and study.scores["family"].nunique() > 1:
            yield from _size_figure(study, metrics)
            yield from _nested_model(study, metrics)


def _size_figure(study: StudyData, metrics: Sequence[str]) -> Iterator[Item]:
    sized = study.scores.dropna(subset=_SIZE)
    if sized[_SIZE].nunique() < 2:
        return
    policy = sized["policy"].iloc[0]
    data = summary_rows(replace(study, scores=sized[sized["policy"] == policy]), metrics)
    data = data.merge(sized[["model", "family", _SIZE]].drop_duplicates("model"), on="model")
    yield Figure(
        name=f"size_{study.name}", title="Scores against size, by family", study=study.name, suite=study.suite,
        sources=("model",), data=data.sort_values(["family", _SIZE]), draw=draw_sizes,
        options={"metrics": described(metrics, study.suite)},
        caption=f"Each model that gives its size, with 95% intervals. {describe(study)} Policy: {policy}.",
    )  # fmt: skip


def _nested_model(study: StudyData, metrics: Sequence[str]) -> Iterator[Item]:
    scores = study.scores
    # One model of unknown size would be left out of the fit, so then size is.
    covariates = [_SIZE] * bool(scores[_SIZE].notna().all())
    nesting = {"random": ["family", "model"], "covariates": covariates}
    fits = [fit_against(study, scores, metric, baselines_of(study), **nesting) for metric in metrics]
    without = "" if covariates else " Size is left out, since some models give no parameters_b."
    name = f"families_{study.name}"
    about = {"title": "Mixed-effects models across families", "caption": f"{describe(study)}{without}"}
    if (table := fixed_table(study, fits, _METHOD, name=name, **about)) is None:
        return
    yield table
    if len(variances := variances_of(fits)):
        yield Table(
            name=f"family_variance_{study.name}", title="Variance between families, models and situations",
            caption=f"Where the variance lies that the fixed effects leave. {describe(study)}", study=study.name,
            suite=study.suite, sources=("model",), notes=(f"The fits are described under {name}.",),
            data=variances.drop(columns="panel"), columns=VARIANCE_COLUMNS, panel="fit",
        )  # fmt: skip
