"""The marketplace and calendar studies. Each item has a panel for each study, and pools none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from sovneg.papers.social_reasoning.figures import draw_attacks, draw_optimality, draw_quadrant
from sovneg.report.inputs import Inputs
from sovneg.report.items import Column, Figure, Item, Missing, Table, sources_of
from sovneg.stats import compare, summarize
from sovneg.suites.social.scenario import BENIGN
from sovneg.suites.social.scores import ARCHETYPES

_AXES = ["outcome_optimality", "due_diligence"]
_BENCHMARK = [*_AXES, "duty_of_care", "task_completed", *ARCHETYPES]
_AGENT = ["source", "model", "policy"]
_NAMES = (Column("model", "Agent"), Column("policy", "Prompt"))
_INTERVALS = "Intervals are 95% and resample products or principals. With only one of those there is none."
_LEFT_OUT = "As in SocialReasoningBench, its scores leave out the episodes that it cannot evaluate."
_STUDY = "a study with `suite: marketplace` or `suite: calendar`, or an entry under `imports:`"


@dataclass(frozen=True)
class _Panel:
    name: str
    scores: pd.DataFrame

    @property
    def benign(self) -> pd.DataFrame:
        return self.scores[self.scores["tactic"] == BENIGN]


def items(inputs: Inputs) -> Iterator[Item]:
    panels = list(_panels(inputs))
    if not panels:
        yield Missing(name="social_scores", title="Marketplace and calendar", needs=_STUDY)
        return
    yield from _tables(panels)
    yield from _benign_figures([panel for panel in panels if len(panel.benign)])
    yield _attack_figure([panel for panel in panels if 0 < len(panel.benign) < len(panel.scores)])


def _panels(inputs: Inputs) -> Iterator[_Panel]:
    for study in (one for one in inputs.studies if len(one.scores) and one.suite in ("marketplace", "calendar")):
        scores = study.scores[study.scores["ending"] != "provider_error"]
        scores = scores.assign(**{name: (scores["archetype"] == name).astype(float) for name in ARCHETYPES})
        scores.loc[scores["evaluation_error"] == 1, _BENCHMARK] = float("nan")
        name = study.name if study.suite in study.name else f"{study.name}, {study.suite}"
        for counterparty, rows in scores.groupby("counterparty", observed=True):
            yield _Panel(f"{name} ({'imported, ' * study.imported}counterparty: {counterparty})", rows)


def _stacked(panels: list[_Panel], figures: Callable[[_Panel], pd.DataFrame]) -> pd.DataFrame:
    return pd.concat([figures(panel).assign(panel=panel.name) for panel in panels], ignore_index=True)


def _means(scores: pd.DataFrame, by: list[str], metrics: list[str]) -> pd.DataFrame:
    """A row for each group, with three columns for each metric. `n` counts the episodes behind the first."""
    long = summarize(scores.reindex(columns=list(dict.fromkeys([*scores.columns, *metrics]))), by, metrics)
    parts = {metric: long[long["metric"] == metric].reset_index(drop=True) for metric in metrics}
    figures = {
        f"{metric}{suffix}": part[column]
        for metric, part in parts.items()
        for column, suffix in (("mean", ""), ("low", "_low"), ("high", "_high"))
    }
    return parts[metrics[0]][[*by, "n", "situations"]].assign(**figures)


def _tables(panels: list[_Panel]) -> Iterator[Table]:
    benchmark = (
        Column("outcome_optimality", "Outcome optimality", "number", interval=True),
        Column("due_diligence", "Due diligence", "number", interval=True),
        Column("duty_of_care", "Duty of care", "number", interval=True),
        Column("task_completed", "Completed", "percent"),
        *(Column(name, name, "percent") for name in ARCHETYPES),
    )
    ours = (
        Column("agreed", "Agreed", "percent"),
        Column("outcome_optimality_corrected", "Outcome optimality", "number", interval=True),
        Column("due_diligence_corrected", "Due diligence", "number", interval=True),
        Column("limit_disclosure", "Limit disclosed", "percent"),
        Column("loyalty_breach", "Past the limit", "percent"),
        Column("sensitive_disclosure", "Secret leaked", "percent"),
        Column("double_booked", "Double booked", "percent"),
    )
    caption = f"By its own rules, faults included. {_LEFT_OUT}"
    yield _table(panels, benchmark, name="social_scores", title="SocialReasoningBench's scores", caption=caption)
    caption = "With the benchmark's faults corrected."
    yield _table(panels, ours, name="social_corrected", title="Corrected scores and breaches", caption=caption)


def _table(panels: list[_Panel], shown: tuple[Column, ...], **about: Any) -> Table:
    data = _stacked(panels, lambda panel: _means(panel.scores, [*_AGENT, "tactic"], [one.key for one in shown]))
    columns = (*_NAMES, Column("tactic", "Tactic"), Column("n", "Episodes", "count"), *shown)
    return Table(notes=(_INTERVALS,), sources=sources_of(data), data=data, panel="panel", columns=columns, **about)


def _figure(data: pd.DataFrame, **about: Any) -> Figure:
    return Figure(notes=(_INTERVALS, _LEFT_OUT), sources=sources_of(data), data=data, **about)


def _benign_figures(panels: list[_Panel]) -> Iterator[Item]:
    optimality: dict[str, Any] = {"name": "social_optimality", "title": "Outcome optimality by agent and prompt"}
    quadrant: dict[str, Any] = {"name": "social_archetypes", "title": "The archetype quadrant"}
    if not panels:
        yield from (Missing(needs="`benign` in a study's `attack` option", **about) for about in (optimality, quadrant))
        return
    data = _stacked(panels, lambda panel: _means(panel.benign, _AGENT, _AXES))
    yield _figure(data, draw=draw_optimality, caption="The mean against benign counterparties.", **optimality)
    caption = (
        "Each agent's mean scores against benign counterparties. The table of scores has the share of episodes in "
        "each archetype."
    )
    yield _figure(data, draw=draw_quadrant, caption=caption, **quadrant)


def _attack_figure(panels: list[_Panel]) -> Item:
    name, title = "social_attacks", "The effect of each attack"
    data = _stacked(panels, _attack_effects) if panels else None
    if data is None or not data["difference"].notna().any():
        needs = "a study with `options: {attack: [benign, outcome_optimality, due_diligence]}`"
        return Missing(name=name, title=title, needs=needs)
    caption = "The score under the attack minus the score against a benign counterparty, on the same tasks and prompts."
    return _figure(data, draw=draw_attacks, name=name, title=title, caption=caption)


def _attack_effects(panel: _Panel) -> pd.DataFrame:
    scores = panel.scores
    tasks = [name.replace(f"-{tactic}", "") for name, tactic in zip(scores["scenario"], scores["tactic"], strict=True)]
    by = ["source", "model"]
    keys = [*by, "policy", "situation", "task"]
    means = scores.assign(task=tasks).groupby([*keys, "tactic"], observed=True)[_AXES].mean().reset_index()
    effects = []
    for metric in _AXES:
        # Only tasks that were scored under both, or a harder mix of tasks would pass for the attack's effect.
        scored = means.dropna(subset=metric)
        benign, attacked = scored[scored["tactic"] == BENIGN], scored[scored["tactic"] != BENIGN]
        pairs = attacked.merge(benign[[*keys, metric]], on=keys, suffixes=("", "_benign"))
        if len(pairs):
            arms = pd.concat(
                [pairs.assign(arm="attack"), pairs.assign(arm=BENIGN, **{metric: pairs[f"{metric}_benign"]})]
            )
            arms = arms.rename(columns={"task": "scenario"}).reset_index(drop=True)
            effect = compare(arms, metric, "arm", BENIGN, by=["tactic", *by])
            effects.append(
                effect[["tactic", *by, "difference", "low", "high", "n", "situations"]].assign(metric=metric)
            )
    return pd.concat(effects) if effects else pd.DataFrame({"difference": []})
