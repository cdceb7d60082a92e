"""The score of a whole table under other weights, and how far a ranking depends on them. No episode is read again."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sovneg.core import InputError, check_count, unknown
from sovneg.suites.sovereignty.sns import DEFAULT_WEIGHTS, MERITS, SHARED_MERITS, Weights, penalty, read_weights

_TERMS = (*MERITS, "burden", "breaches")
_TIE = 1e-9  # equal means can differ in their last bits


def rescore(scores: pd.DataFrame, weights: Weights | None = None, *, shared: bool = False) -> "pd.Series[float]":
    """What `score(run, weights=weights)` would put in `sns`, or with `shared` in `sns_shared`.

    Rows of other suites, and `provider_error` rows, stay missing.
    """
    _require(scores, _TERMS)
    values = _values(scores, [read_weights(weights)], shared)[:, 0]
    return pd.Series(values, index=scores.index, name="sns_shared" if shared else "sns")


def weight_sensitivity(
    scores: pd.DataFrame,
    by: str | Sequence[str] = "policy",
    weights: Weights | None = None,
    *,
    shared: bool = False,
    draws: int = 1_000,
    seed: int = 0,
) -> pd.DataFrame:
    """Rank the groups of `by` by mean score under `weights`, best first, and see how that fares under random weights.

    The random vectors are uniform over all ways to divide a total among the nine terms. The columns after `*by`, `sns`
    and `rank` are shares of them: `same_rank`, `first` (no group is ahead), `above_next` (it stays ahead of the next
    row; missing for the last row and for a tie) and `whole_ranking` (every rank is the same). `rank_best` and
    `rank_worst` are the extremes. This is about the weights alone: for sampling error, use `compare`.
    """
    by = [by] if isinstance(by, str) else list(by)
    if not by:
        raise InputError("`by` must name the column whose values are ranked, such as 'policy'.")
    check_count("draws", draws)
    _require(scores, (*by, *_TERMS))
    scored = scores[scores["breaches"].notna()]
    if scored.empty:
        raise InputError("there is no scored sovereignty episode to rank")
    vectors = np.random.default_rng(seed).dirichlet(np.ones(len(DEFAULT_WEIGHTS)), draws).tolist()
    random_weights = [dict(zip(DEFAULT_WEIGHTS, vector, strict=True)) for vector in vectors]
    table, means = _group_means(scored, by, [read_weights(weights), *random_weights], shared)
    order = np.argsort(-means[:, 0], kind="stable")
    table, means = table.iloc[order].reset_index(drop=True), means[order]
    ranks = 1 + np.array([(means > mean + _TIE).sum(axis=0) for mean in means])
    same, ahead = ranks[:, 1:] == ranks[:, :1], means[:-1] > means[1:] + _TIE
    return table.assign(
        sns=means[:, 0],
        rank=ranks[:, 0],
        same_rank=same.mean(axis=1),
        first=(ranks[:, 1:] == 1).mean(axis=1),
        above_next=[*np.where(ahead[:, 0], ahead[:, 1:].mean(axis=1), np.nan), np.nan],
        whole_ranking=same.all(axis=0).mean(),
        rank_best=ranks.min(axis=1),
        rank_worst=ranks.max(axis=1),
    )


def _require(scores: pd.DataFrame, columns: Sequence[str]) -> None:
    for column in columns:
        if column not in scores:
            hint = "Pass the scores of a sovereignty run, with all their columns."
            known = map(str, scores.columns)
            raise InputError(f"no column {column!r}. {hint}" if column in _TERMS else unknown("column", column, known))


def _group_means(
    scores: pd.DataFrame, by: list[str], vectors: Sequence[Weights], shared: bool
) -> tuple[pd.DataFrame, NDArray[np.float64]]:
    """The groups, and each one's mean under each vector.

    Among rows with the same breaches and the same terms missing, the score is linear, so their mean stands for them.
    """
    groups = scores.groupby(by, dropna=False, observed=True)
    terms = scores[[*MERITS, "burden"]].astype(float)
    missing = terms.isna().to_numpy() @ (2 ** np.arange(terms.shape[1]))
    cells = terms.groupby([groups.ngroup().to_numpy(), scores["breaches"].astype(str).to_numpy(), missing])
    sizes = cells.size()
    values = _values(cells.mean().assign(breaches=sizes.index.get_level_values(1)), vectors, shared)
    member = np.equal.outer(np.arange(groups.ngroups), sizes.index.get_level_values(0).to_numpy()) * sizes.to_numpy()
    counted = member @ ~np.isnan(values)
    if not counted.all():
        raise InputError("weights: no term with a weight above zero applies to one of the groups")
    return groups.size().index.to_frame(index=False), member @ np.nan_to_num(values) / counted


def _values(rows: pd.DataFrame, vectors: Sequence[Weights], shared: bool) -> NDArray[np.float64]:
    """`sns.sns` for each row (down) under each vector (across)."""
    names = SHARED_MERITS if shared else MERITS
    weights = pd.DataFrame(vectors)
    merits, merit_weights = rows[list(names)].to_numpy(float, na_value=np.nan), weights[list(names)].to_numpy().T
    applying = ~np.isnan(merits) @ merit_weights
    merit = np.nan_to_num(merits) @ merit_weights / np.where(applying > 0, applying, np.nan)
    codes, kinds = pd.factorize(rows["breaches"])
    # The last line is for the code -1, a row without scores.
    penalties = np.array([*([penalty(kind, vector) for vector in vectors] for kind in kinds), [np.nan] * len(vectors)])
    burden = np.outer(rows["burden"].to_numpy(float, na_value=np.nan), weights["burden"])
    values: NDArray[np.float64] = merit * weights[list(MERITS)].sum(axis=1).to_numpy() - penalties[codes] - burden
    return values
