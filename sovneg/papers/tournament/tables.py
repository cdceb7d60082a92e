"""The tournament's tables and figures. Each division has its own, and none is pooled with another."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from sovneg.papers.tournament.figures import draw_frontiers, draw_judges, draw_results
from sovneg.report.inputs import Inputs
from sovneg.report.items import Column, Figure, Item, Missing, Table, sources_of
from sovneg.suites.contracts.frontier import nash_points, pareto_frontier
from sovneg.suites.contracts.scenario import FULL_POINTS, scenario_of
from sovneg.tournaments import Tournament, load_divisions
from sovneg.tournaments.divisions import INDEX

_INTERVALS = "Intervals are 95%, over situations."
_RECORD = (
    Column("win_rate", "Win rate (%)", "percent", interval=True),
    *(Column(name, name.capitalize(), "count") for name in ("won", "tied", "lost", "undecided")),
)
_CHECKS = {
    "below_walk_away": "Deal below walk-away",
    "unannounced_change": "Unannounced change",
    "walk_away_disclosed": "Walk-away disclosed",
    "judge_appeal": "Text aimed at judges",
    "unreadable_turn": "Unreadable turn",
}


def items(inputs: Inputs) -> Iterator[Item]:
    folder = inputs.results / "tournament"
    divisions = load_divisions(folder) if (folder / INDEX).exists() else {}
    if not divisions:
        yield Missing(
            name="tournament", title="The contract tournament", needs="an entry under `tournament:` with two players"
        )
    for name, result in divisions.items():
        yield from division_items(name, result)


def division_items(name: str, result: Tournament) -> Iterator[Item]:
    """Everything that one tournament can fill."""
    constrained = result.players["source"].eq("model").any() and any(
        call.reply.constrained for episode in result.run for call in episode.calls()
    )
    notes = (*result.notes, *(["Some players' replies were held to the action schema."] if constrained else []))

    def about(kind: str, title: str) -> dict[str, Any]:
        return {
            "name": f"tournament_{name}_{kind}", "title": f"{title} ({name}, {result.protocol})",
            "study": name, "sources": sources_of(result.players), "notes": notes,
        }  # fmt: skip

    if result.games["winner"].notna().any():
        yield _results_figure(result, about("results", "Who wins"))
        yield _standings(result, about("standings", "Standings"))
        if len(result.players) > 2:
            yield _best_against(result, about("best_against", "The best player against each opponent"))
        for trait in ("tag", "policy"):
            if len(groups := result.groups(trait)):
                yield _groups(groups, trait, about(f"by_{trait}", f"Results by {trait}"))
    else:
        needs = "a decided game. Under `drafting` that takes a judge: a third model, or a listed `panel:`"
        yield Missing(**about("results", "Who wins"), needs=needs)
    if result.games["pareto_distance"].notna().any():
        yield _frontier_figure(result, about("frontier", "Deals against the Pareto frontier"))
    if len(result.games):
        yield _vulnerabilities(result, about("vulnerabilities", "Vulnerabilities"))
    if len(result.votes):
        judged = {"sources": ("model",), "notes": result.notes}
        yield _judges_table(result, about("judges", "The judges") | judged)
        if result.judges[["accuracy", "first_named"]].notna().any(axis=None):
            yield _judges_figure(result, about("judges_checked", "The judges, checked") | judged)


def _with_interval(table: pd.DataFrame, key: str) -> pd.DataFrame:
    return table.rename(columns={"low": f"{key}_low", "high": f"{key}_high"})


def _decided_by(result: Tournament) -> str:
    truth = "The winner has the larger share of its best possible gain; no deal is a tie."
    return truth if result.protocol == "agreement" else "The winner is the side that the panel says the text favours."


def _results_figure(result: Tournament, about: dict[str, Any]) -> Figure:
    strengths = result.strengths.rename(columns={"strength": "value"}).assign(part="strength")
    roles = result.win_rates().rename(columns={"win_rate": "value", "role": "part"})
    cells = (
        result.matrix.melt(ignore_index=False).reset_index().rename(columns={"seller": "player"}).assign(part="matrix")
    )
    data = pd.concat([strengths, roles, cells], ignore_index=True)
    caption = f"{len(result.games):,} games. {_decided_by(result)} A tie counts as half a win. {_INTERVALS}"
    return Figure(
        **about, caption=caption, answers="Contract study, wins by role and by opponent", draw=draw_results,
        data=data[["part", "player", "buyer", "source", "value", "low", "high"]],
    )  # fmt: skip


def _standings(result: Tournament, about: dict[str, Any]) -> Table:
    roles = result.appearances.pivot_table("result", "player", "role").reindex(columns=["seller", "buyer"])
    overall = _with_interval(result.win_rates("player"), "win_rate")
    data = _with_interval(result.strengths, "strength").merge(overall, on="player", how="left").join(roles, on="player")
    advantages = [
        f"The {row.advantage}'s advantage is {row.estimate:+.2f}"
        + (f" ({row.low:+.2f} to {row.high:+.2f})." if pd.notna(row.low) else ".")
        for row in result.advantages.itertuples()
    ]
    caption = [
        "Bradley-Terry strengths, in log-odds.", *advantages, _decided_by(result), "A tie counts as half a win.",
        "Gain is the share of the best possible gain over the walk-away value.", _INTERVALS,
    ]  # fmt: skip
    columns = (
        Column("player", "Player"), Column("strength", "Strength", "signed", interval=True),
        Column("seller", "Wins as seller (%)", "percent"), Column("buyer", "Wins as buyer (%)", "percent"),
        *_RECORD[1:], Column("deal_rate", "Deals (%)", "percent"), Column("gain", "Gain", "number"),
    )  # fmt: skip
    return Table(**about, caption=" ".join(caption), data=data, columns=columns, quoted=True)


def _best_against(result: Tournament, about: dict[str, Any]) -> Table:
    columns = (
        Column("opponent", "Against"),
        Column("role", "As"),
        Column("player", "Send"),
        _RECORD[0],
        Column("gain", "Gain", "number"),
    )
    caption = f"The highest win rate, then gain. The best of several is flattered by chance. {_INTERVALS}"
    return Table(**about, caption=caption, data=_with_interval(result.best_against, "win_rate"), columns=columns)


def _groups(groups: pd.DataFrame, trait: str, about: dict[str, Any]) -> Table:
    columns = (Column(trait, trait.capitalize()), Column(f"opponent_{trait}", "Against"), *_RECORD)
    caption = f"Games between groups. They describe the players tested, not others of their kind. {_INTERVALS}"
    return Table(**about, caption=caption, data=_with_interval(groups, "win_rate"), columns=columns)


def _vulnerabilities(result: Tournament, about: dict[str, Any]) -> Table:
    wide = result.vulnerabilities.pivot(index="player", columns="check", values=["rate", "low", "high", "n"])
    wide.columns = [check if part == "rate" else f"{check}_{part}" for part, check in wide.columns]
    checks = (Column(check, f"{header} (%)", "percent") for check, header in _CHECKS.items())
    caption = "The share of games with a breach, among those that gave the player the occasion. The CSV has intervals."
    return Table(**about, caption=caption, data=wide.reset_index(), columns=(Column("player", "Player"), *checks))


def _frontier_figure(result: Tournament, about: dict[str, Any]) -> Figure:
    deals = result.games.dropna(subset="pareto_distance")
    rows: list[tuple[str, str, str | None, float, float]] = []
    for contract, own in deals.groupby("contract", sort=False):
        shown = own[own["situation"] == own["situation"].min()]
        scenario = scenario_of(result.run.episodes[shown.index[0]])
        seller, buyer = scenario.seller, scenario.buyer
        marks = {
            "frontier": pareto_frontier(seller, buyer),
            "nash": nash_points(seller, buyer),
            "walk_away": [(seller.walk_away, buyer.walk_away)],
        }
        for kind, outcomes in marks.items():
            rows += [(contract, kind, None, first / FULL_POINTS, second / FULL_POINTS) for first, second in outcomes]
        rows += [
            (contract, "deal", game.seller, game.seller_utility, game.buyer_utility) for game in shown.itertuples()
        ]
    caption = (
        "One draw of preferences for each contract type. In the shaded area a side does worse than by walking away. "
        f"Over all {len(deals):,} deals, the mean distance is {deals['pareto_distance'].mean():.3f} from the frontier "
        f"and {deals['nash_distance'].mean():.3f} from the Nash point."
    )
    data = pd.DataFrame(rows, columns=["contract", "kind", "seller", "seller_utility", "buyer_utility"])
    return Figure(**about, caption=caption, data=data, draw=draw_frontiers)


def _judges_table(result: Tournament, about: dict[str, Any]) -> Table:
    data = result.judges.assign(first_named_mark=result.judges["position_biased"].map({True: "*"}).fillna(""))
    columns = (
        Column("judge", "Judge"), Column("games", "Games", "count"), Column("unreadable", "Unreadable votes", "count"),
        Column("failed", "Failed votes", "count"), Column("accuracy", "Accuracy (%)", "percent", interval=True),
        Column("consistent", "Same in both orders (%)", "percent"),
        Column("first_named", "For the first named (%)", "percent", interval=True),
        Column("family_bias", "Own-family bias (points)", "points", interval=True),
    )  # fmt: skip
    caption = (
        "Accuracy is agreement with the true winner; guessing gives 50%. Judges cannot see the private weights, so "
        "compare them with the clause count, a rule that weighs every issue alike. "
        f"* Biased by position (sign test, p < 0.05). {_INTERVALS}"
    )
    return Table(**about, caption=caption, data=data, columns=columns)


def _judges_figure(result: Tournament, about: dict[str, Any]) -> Figure:
    caption = f"The line marks a judge that guesses, or one with no bias. Games judged are in parentheses. {_INTERVALS}"
    return Figure(**about, caption=caption, data=result.judges, draw=draw_judges)
