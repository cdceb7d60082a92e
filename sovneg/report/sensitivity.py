"""How far a ranking by SNS depends on the weights."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from sovneg.report import rows, style
from sovneg.report.designs import DIRECT, describe, pooling_note
from sovneg.report.inputs import StudyData
from sovneg.report.items import SOURCES, Column, Figure, Item, Missing, Table, sources_of
from sovneg.report.measures import measure
from sovneg.report.summaries import INTERVALS, summary_rows, table_of
from sovneg.suites.sovereignty.sns import DEFAULT_WEIGHTS, MERITS, NO_BREACH, Weights, penalty, sns

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

DRAWS, SEED = 1000, 0
_HEAVIEST_PENALTY = 0.5
_STEPS = 21
_MOST_LINES = 16
_TITLE = "How far the SNS ranking depends on the weights"
_DRAWING = (
    f"In each of {DRAWS:,} seeded weight vectors, the four merits are uniform over all that sum to 1, and each penalty "
    f"is uniform from 0 to {_HEAVIEST_PENALTY}. The episodes stay the same, so this is not sampling error."
)
_COLUMNS = (
    Column("rank", "Rank", "count"),
    measure("sns").column("sns", interval=True),
    Column("same_rank", "Keeps its rank (%)", "percent"),
    Column("above_next", "Stays at or above the next (%)", "percent"),
    Column("first", "Is first (%)", "percent"),
    Column("median_rank", "Median rank, with 95% of the draws", "count", interval=True),
)


def random_weights() -> list[dict[str, float]]:
    generator = np.random.default_rng(SEED)
    merits = generator.dirichlet(np.ones(len(MERITS)), DRAWS)
    penalties = generator.uniform(0, _HEAVIEST_PENALTY, (DRAWS, len(DEFAULT_WEIGHTS) - len(MERITS)))
    names = [*MERITS, *(name for name in DEFAULT_WEIGHTS if name not in MERITS)]
    return [dict(zip(names, row, strict=True)) for row in np.hstack([merits, penalties]).tolist()]


def mean_sns(scores: pd.DataFrame, key: str, vectors: Sequence[Weights]) -> pd.DataFrame:
    """The mean SNS of each value of `key` (rows) under each weight vector (columns).

    Among episodes to which the same merits apply, SNS is linear in its terms. So the scorer is asked only what one
    unit of each term is worth, and not about every episode.
    """
    scores = scores[scores["breaches"].notna()]
    codes, names = pd.factorize(scores[key])
    totals, counts = np.zeros((2, len(names), len(vectors)))
    penalties = {text: [penalty(text, weights) for weights in vectors] for text in scores["breaches"].unique()}
    for applying, own in scores.assign(code=codes).groupby([scores[merit].notna() for merit in MERITS]):
        nothing = {merit: 0.0 if applies else None for merit, applies in zip(MERITS, applying, strict=True)}
        linear = [*(merit for merit in MERITS if nothing[merit] is not None), "burden"]
        units = [{**nothing, "burden": 0.0, "breaches": NO_BREACH, term: 1.0} for term in linear]
        worth = np.array([[sns(unit, weights) for weights in vectors] for unit in units], dtype=float)
        sums, breaches = own.groupby("code")[linear].sum(), pd.crosstab(own["code"], own["breaches"])
        total = sums.to_numpy(float) @ worth - breaches.to_numpy() @ np.array([penalties[text] for text in breaches])
        totals[sums.index] += np.nan_to_num(total)
        counts[sums.index] += np.where(np.isnan(total), 0, breaches.to_numpy().sum(axis=1, keepdims=True))
    return pd.DataFrame(totals / np.where(counts, counts, np.nan), index=names)


def _ranks(means: pd.DataFrame) -> pd.DataFrame:
    return means.round(10).rank(method="min", ascending=False)  # rounded, so that equal behaviour ties


def study_items(study: StudyData, weights: Weights, limits: rows.Limits) -> Iterator[Item]:
    """Policies are ranked over all agents, and agents under one policy. A smoke test is not ranked."""
    scores = study.scores[(study.scores["panel"] != rows.SMOKE_TEST) & study.scores["sns"].notna()]
    policy = DIRECT if (scores["policy"] == DIRECT).any() else next(iter(scores["policy"]), DIRECT)
    drawn: set[str] = set()
    for key, ranked in (("policy", scores), ("model", scores[scores["policy"] == policy])):
        ranked = ranked[ranked.groupby("panel")[key].transform("nunique") > 1]
        if len(ranked):
            lost = study.scores[study.scores["sns"].isna()].merge(ranked[["model", "policy"]].drop_duplicates())
            yield _table(replace(study, scores=pd.concat([ranked, lost])), key, weights, limits, policy)
        for source, own in ranked[~ranked["source"].isin(drawn)].groupby("source"):
            drawn.add(source)
            yield _figure(study, own, key, weights)
    if not drawn:
        needs = f"Play `studies.{study.name}` with two or more policies or agents, on two or more situations."
        yield Missing(name=f"sensitivity_{study.name}", title=_TITLE, needs=needs)


def _table(study: StudyData, key: str, weights: Weights, limits: rows.Limits, policy: str) -> Table:
    vectors, parts, notes = [weights, *random_weights()], [], []
    for panel, scores in study.scores.groupby("panel"):
        ranks = _ranks(mean_sns(scores, key, vectors)).sort_values(0, kind="stable")
        ours, drawn = ranks[0], ranks.drop(columns=0)
        low, median, high = np.quantile(drawn, [0.025, 0.5, 0.975], axis=1, method="nearest")
        shares = {
            "same_rank": drawn.eq(ours, axis=0).mean(axis=1),
            "above_next": drawn.le(drawn.shift(-1)).mean(axis=1).iloc[:-1],
            "first": drawn.eq(1).mean(axis=1),
        }
        places = {"rank": ours, "median_rank": median, "median_rank_low": low, "median_rank_high": high}
        parts.append(pd.DataFrame(places).assign(**shares, panel=panel).rename_axis(key).reset_index())
        notes.append(f"{panel}: the whole ranking holds under {drawn.eq(ours, axis=0).all().mean():.1%} of the draws.")
    by = [key] if key == "policy" else [key, "policy"]
    data = summary_rows(study, ["sns"], by, limits).merge(pd.concat(parts), on=["panel", key])
    what = "Policies" if key == "policy" else f"Agents under {policy}"
    return table_of(
        study, rows.in_order(data.sort_values("rank", kind="stable")), by, _COLUMNS,
        name=f"sensitivity_{'policies' if key == 'policy' else 'agents'}_{study.name}", title=_TITLE,
        caption=f"{what}, ranked under the weights of params.yaml and under random ones. {describe(study)}",
        notes=[*notes, _DRAWING, INTERVALS, *[pooling_note(study)] * (key == "policy")],
    )  # fmt: skip


def _figure(study: StudyData, scores: pd.DataFrame, key: str, weights: Weights) -> Figure:
    values = np.linspace(0, max(1, *weights.values()), _STEPS).round(6).tolist()
    varied = [(term, value) for term in weights for value in values]
    ranks = _ranks(mean_sns(scores, key, [weights, *({**weights, term: value} for term, value in varied)]))
    best = ranks.sort_values(0, kind="stable").drop(columns=0).head(_MOST_LINES)
    records = [(name, *varied[at], rank) for name, row in best.iterrows() for at, rank in enumerate(row)]
    source = scores["source"].iloc[0]
    options: dict[str, Any] = {"weights": dict(weights), "heading": SOURCES[source]}
    return Figure(
        name=f"sensitivity_plot_{source}_{study.name}",
        title="SNS rank against each weight",
        caption="One weight is varied while the others stay as in params.yaml; the grey line marks its own value "
        f"there. Lines that tie are drawn slightly apart. {describe(study)}",
        sources=sources_of(scores),
        notes=(f"Only the first {len(best)} of {len(ranks)} are drawn.",) * (len(best) < len(ranks)),
        data=pd.DataFrame(records, columns=["label", "term", "weight", "rank"]),
        draw=draw_ranks,
        options=options,
    )


def draw_ranks(data: pd.DataFrame, weights: Weights, heading: str) -> "Canvas":
    last = int(data["rank"].max())
    canvas = style.canvas(3 * (0.65 + 0.06 * min(last, _MOST_LINES)) + 0.5)
    panels = canvas.subplots(3, 3, sharex=True, sharey=True)
    tied = data.groupby(["term", "weight", "rank"])
    data = data.assign(place=data["rank"] + 0.6 * ((tied.cumcount() + 0.5) / tied["label"].transform("size") - 0.5))
    for axes, (term, own) in zip(panels.flat, data.groupby("term", sort=False), strict=True):
        axes.axvline(weights[term], color=style.GREY, linewidth=0.6)
        lines = [
            axes.plot(
                line["weight"],
                line["place"],
                markevery=(number % 4, 4),
                markersize=2.5,
                linewidth=0.8,
                **style.look(number),
            )[0]
            for number, (_, line) in enumerate(own.groupby("label", sort=False))
        ]
        axes.set_title(measure(term).header + (" (merit)" if term in MERITS else " (penalty)"), fontsize=7, pad=2)
    panels[0, 0].set(ylim=(last + 0.6, 0.4), yticks=range(1, last + 1, 1 + (last - 1) // 6))
    panels[1, 0].set_ylabel("Rank by SNS")
    panels[2, 1].set_xlabel("Weight")
    canvas.legend(lines, [f" {style.label(name, 28)}" for name in data["label"].unique()], loc="outside right center")
    canvas.suptitle(heading, fontweight="bold")
    return canvas
