"""The judges, judged: against the true winner, against their own vote in the other order, and on their own family.

- `accuracy` is agreement with the true winner. A tied verdict is half right, so guessing gives 0.5. Judges cannot see
  the private points, so the row `(clause count)` gives the accuracy of `tilt` as a yardstick.
- `consistent` is the share of games with the same vote in both orders.
- `first_named` is the share of votes for the party named first, and `position_biased` whether a sign test on that gives
  p < 0.05.
- `family_bias` is how much more a judge leans to a player of its own family, among games of equal merit. Under
  `agreement` all contracts share one wording, so a bias toward a family's style can show only under `drafting`.
"""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from sovneg.runs import RULE_BASED
from sovneg.stats import summarize
from sovneg.suites.contracts.metrics import SELLER_SCORE
from sovneg.tournaments.games import verdicts

PANEL, CLAUSE_COUNT = "(panel)", "(clause count)"
COLUMNS = (
    "judge", "family", "games", "unreadable", "failed", "consistent", "accuracy", "accuracy_low", "accuracy_high",
    "accuracy_n", "first_named", "first_named_low", "first_named_high", "position_biased", "family_bias",
    "family_bias_low", "family_bias_high", "family_n",
)  # fmt: skip
_NO_FAMILY = ("custom", RULE_BASED)
_LEVEL = 0.05


def judge_table(games: pd.DataFrame, votes: pd.DataFrame) -> pd.DataFrame:
    """A row per judge, one for the whole panel, and one for a rule that only counts clauses."""
    facts = games[["situation", "true_winner", "tilt", "seller_family", "buyer_family"]]
    judged = verdicts(votes).join(facts, on="game")
    judged["truth"] = judged["true_winner"].map(SELLER_SCORE).astype(float)
    rows = []
    for (judge, family), own in judged.groupby(["judge", "family"]):
        cast = votes[votes["judge"] == judge].join(games["situation"], on="game")
        rows.append({
            "judge": judge,
            "family": family,
            "games": len(own),
            "unreadable": int((cast["status"] == "unreadable").sum()),
            "failed": int(cast["status"].isin(["provider_error", "unasked"]).sum()),
            "consistent": own["consistent"].mean(),
            **_accuracy(own),
            **_position_bias(cast),
            **_family_bias(own, judged[judged["judge"] != judge], family),
        })  # fmt: skip
    together = judged.groupby("game").agg({"lean": "mean", "truth": "first", "tilt": "first", "situation": "first"})
    if len(rows) > 1:
        rows.append({"judge": PANEL, "games": len(together), **_accuracy(together)})
    if together["tilt"].notna().any():
        counted = together.assign(lean=(1 + together["tilt"]) / 2)
        rows.append({"judge": CLAUSE_COUNT, "family": RULE_BASED, "games": len(counted), **_accuracy(counted)})
    counts = dict.fromkeys(("games", "unreadable", "failed", "accuracy_n", "family_n"), "Int64")
    types = {
        **dict.fromkeys(COLUMNS, float),
        **counts,
        "judge": "string",
        "family": "string",
        "position_biased": "boolean",
    }
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(types)


def _rate(rows: pd.DataFrame, values: pd.Series, name: str) -> dict[str, float]:
    if rows.empty:
        return {}
    summary = summarize(pd.DataFrame({"situation": rows["situation"], name: values.astype(float)}), metrics=[name])
    return dict(zip((name, f"{name}_low", f"{name}_high"), summary.loc[0, ["mean", "low", "high"]], strict=True))


def _accuracy(judged: pd.DataFrame) -> dict[str, float]:
    """Among games with a true winner. A tied verdict is half right, so guessing and position bias both give 0.5."""
    rows = judged[judged["truth"].isin([0, 1]) & judged["lean"].notna()]
    credit = (1 + np.sign(rows["lean"] - 0.5) * np.sign(rows["truth"] - 0.5)) / 2
    return {**_rate(rows, credit, "accuracy"), "accuracy_n": len(rows)}


def _position_bias(cast: pd.DataFrame) -> dict[str, float]:
    """A sign test over distinct contracts: with no bias, a vote that flips with the order flips either way alike."""
    from scipy.special import bdtr

    for_seller = cast["vote"].map(SELLER_SCORE).astype(float)
    scored = cast.assign(share=for_seller.where(cast["first"] == "seller", 1 - for_seller))
    # Games that ended in one text share their votes, so they count once.
    texts = scored.drop_duplicates(["text", "first"]).groupby(["text", "situation"])["share"].agg(["mean", "count"])
    shares = texts[texts["count"] == 2].reset_index()
    if shares.empty:
        return {}
    rate = _rate(shares, shares["mean"], "first_named")
    if 2 * 0.5 ** len(shares) >= _LEVEL:  # too few contracts for any result to be significant
        return rate
    ahead, behind = int((shares["mean"] > 0.5).sum()), int((shares["mean"] < 0.5).sum())
    biased = ahead != behind and 2 * bdtr(min(ahead, behind), ahead + behind, 0.5) < _LEVEL
    return {**rate, "position_biased": bool(biased)}


def _family_bias(own: pd.DataFrame, others: pd.DataFrame, family: str) -> dict[str, float]:
    """How far the judge's lean moves toward a player of its family, among games of equal merit.

    Merit is the true winner and the tilt of the terms or, for free text, the lean of judges related to neither player.
    """
    from statsmodels.regression.linear_model import OLS

    unrelated = others[(others["family"] != others["seller_family"]) & (others["family"] != others["buyer_family"])]
    rows = own.assign(
        merit=own["truth"].fillna(own["game"].map(unrelated.groupby("game")["lean"].mean()).astype(float)),
        kin=(own["seller_family"] == family).astype(float) - (own["buyer_family"] == family).astype(float),
    ).dropna(subset=["lean", "merit"])
    related = int((rows["kin"] != 0).sum())
    if family in _NO_FAMILY or not related:
        return {}
    tilt = rows["tilt"].fillna(0)
    merit = _independent([np.ones(len(rows)), rows["merit"], tilt, np.sign(tilt)])
    design = np.column_stack([rows["kin"], *merit])
    if np.linalg.matrix_rank(design) <= len(merit):  # as when its family won every game: merit explains it all
        return {"family_n": related}
    model, situations = OLS(rows["lean"].to_numpy(), design), pd.factorize(rows["situation"])[0]
    bias = {"family_bias": round(float(model.fit().params[0]), 9) + 0.0, "family_n": related}
    if rows.loc[rows["kin"] != 0, "situation"].nunique() < 2 or len(rows) <= design.shape[1]:
        return bias
    low, high = model.fit(cov_type="cluster", cov_kwds={"groups": situations}, use_t=True).conf_int()[0].round(9)
    return {**bias, "family_bias_low": low, "family_bias_high": high} if low < high else bias


def _independent(columns: list[ArrayLike]) -> list[ArrayLike]:
    kept: list[ArrayLike] = []
    for column in columns:
        if np.linalg.matrix_rank(np.column_stack([*kept, column])) > len(kept):
            kept.append(column)
    return kept
