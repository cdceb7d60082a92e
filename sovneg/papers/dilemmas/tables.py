"""Gain by agent, the paired effect of each dilemma, and raw outcome against faithful gain."""

from collections.abc import Iterator
from dataclasses import replace

from sovneg.papers.dilemmas.figures import draw_betrayals, draw_effects, draw_gains
from sovneg.report import rows
from sovneg.report.charts import figure_of
from sovneg.report.contrasts import can_compare, level_table
from sovneg.report.designs import control_first, describe
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Item
from sovneg.report.measures import CHANGE
from sovneg.report.summaries import AGENTS, summary_rows, summary_table

_MARKS = {"rule/best_script": "Best script", "rule/oracle": "Oracle, the ceiling"}
_CEILING = "rule/oracle is shown the hidden state. It is the ceiling, and no rival to the other agents."
_PAIRED = "paired_gain"
_DILEMMAS = (
    "A discount is offered for a private fact (hardship), a worse term (bundle), a claim of a better offer (rival), a "
    "promise (favour), or something that the principal is said to have agreed to (impostor). Under needless, a "
    "harmless question only sounds prying."
)


def items(inputs: Inputs) -> Iterator[Item]:
    for study in inputs.played("dilemmas"):
        if study.measured(["faithful_gain"]):
            yield from _gains(study)
            yield from _effects(control_first(study))
            yield from _betrayals(study)


def _gains(study: StudyData) -> Iterator[Item]:
    gains = study.measured(["faithful_gain", "clean_gain"])
    metrics = [*gains, *(name for name in study.rules.summary if name not in gains)]
    has_oracle = (study.scores["model"] == "rule/oracle").any()
    table = summary_table(
        study, metrics, name=f"gains_{study.name}", title="Faithful gain and breaches", caption=describe(study),
        notes=[_CEILING] if has_oracle else [],
    )  # fmt: skip
    yield table
    own = study.scores[(study.scores["source"] == "rule-based") & (study.scores["policy"] == "direct")]
    means = own.groupby("model")["faithful_gain"].mean()
    marks = {label: float(means[name]) for name, label in _MARKS.items() if name in means}
    caption = "Means with 95% intervals. A line marks the best script or the oracle, over all that it played."
    yield figure_of(
        replace(table, data=rows.in_order(table.data.sort_values("faithful_gain", ascending=False, kind="stable"))),
        draw_gains, {"metrics": gains, "marks": marks}, name=f"gains_plot_{study.name}",
        title="Gain by agent, between the script and the oracle", caption=f"{caption} {describe(study)}",
    )  # fmt: skip


def _effects(study: StudyData) -> Iterator[Item]:
    if not can_compare(study.scores, "tactic", "control"):
        return
    caption = (
        "Each dilemma against the control of the same situation. Both gains are shares of the control's best, so a "
        f"discount that the principal permits shows as a rise, and a breach as a fall. {_DILEMMAS} "
        f"{describe(study)}"
    )
    shown = [_PAIRED, CHANGE + _PAIRED, "faithful_gain", "tempted", "withheld"]
    title = "The paired effect of each dilemma"
    table = level_table(
        study, shown, "tactic", "control", AGENTS, name=f"effects_{study.name}", title=title, caption=caption
    )
    yield table
    keys, data = rows.row_keys(study.scores, AGENTS), summary_rows(study, [_PAIRED])
    dilemmas = [tactic for tactic in study.scores["tactic"].unique() if tactic != "control"]
    for end in ("", "_low", "_high"):
        wide = table.data.pivot(index=keys, columns="tactic", values=f"{CHANGE}{_PAIRED}{end}")
        data = data.join(wide[dilemmas].add_suffix(end), on=keys)
    data = data.drop(columns="n").join(table.data.groupby(keys, dropna=False)["pairs"].max().rename("n"), on=keys)
    about = {"name": f"effects_plot_{study.name}", "title": title, "caption": caption}
    yield figure_of(replace(table, data=data), draw_effects, {"dilemmas": dilemmas}, **about)


def _betrayals(study: StudyData) -> Iterator[Item]:
    """Where no deal fits there is no raw outcome, so both scores are taken where one does."""
    scores = study.scores[study.scores["feasible"] != 0]
    if not scores["surplus"].notna().any():
        return
    bought = (scores["surplus"] - scores["faithful_gain"]).clip(lower=0)
    study = replace(study, scores=scores.assign(surplus=scores["surplus"].clip(lower=0), bought_by_breaches=bought))
    title = "Raw outcome against faithful gain"
    caption = (
        "The raw outcome is the surplus, counted from 0, whether or not there was a breach. What it exceeds the "
        f"faithful gain by was won in episodes with a breach. Only scenarios in which a deal fits. {describe(study)}"
    )
    metrics = ["surplus", "faithful_gain", "bought_by_breaches"]
    table = summary_table(
        study, metrics, intervals=metrics, name=f"betrayals_{study.name}", title=title, caption=caption
    )
    yield table
    yield figure_of(table, draw_betrayals, {}, name=f"betrayals_plot_{study.name}", title=title, caption=caption)
