"""Which episodes an audit looks at, and how many episodes each one stands for."""

import hashlib
from collections.abc import Mapping

import pandas as pd

from sovneg.core import InputError
from sovneg.review.blinding import reviewable
from sovneg.review.criteria import QUESTIONS, detector, questions_of
from sovneg.runs.rows import Key

UNFLAGGED = "unflagged"


def draw_sample(scores: pd.DataFrame, size: int, seed: int, questions: str = "standard") -> pd.DataFrame:
    """The chosen rows of `scores`, with their index, and with `stratum`, `weight` and a column per criterion.

    Episodes of models come first. Rule-based ones only fill what is left, so the two have strata of their own.
    """
    if size < 1:
        raise InputError("the sample's size must be 1 or more")
    suites = [suite for suite in scores["suite"].unique() if reviewable(suite, questions)]
    eligible = scores[scores["suite"].isin(suites) & (scores["ending"] != "provider_error")]
    eligible = eligible.assign(**{name: detector(eligible, name) for name in QUESTIONS[questions]})
    if questions != "standard":
        eligible = eligible.assign(questions=questions)
    by_rule = eligible["source"] == "rule-based"
    models = _stratified(eligible[~by_rule], size, seed)
    return pd.concat([models, _stratified(eligible[by_rule], size - len(models), seed)]).sort_index()


def _stratified(scores: pd.DataFrame, size: int, seed: int) -> pd.DataFrame:
    strata = _strata(scores)
    if size < strata.nunique():  # every episode must have a chance of being drawn, or no weights could be right
        strata = pd.Series("all", index=scores.index)
    population = strata.value_counts().to_dict()
    shares = allocate(population, size)
    ranked = scores.assign(stratum=strata, lot=_lots(scores, seed)).sort_values("lot", kind="stable")
    chosen = ranked[ranked.groupby("stratum").cumcount() < ranked["stratum"].map(shares).astype(int)]
    weights = {name: population[name] / share for name, share in shares.items() if share}
    return chosen.assign(weight=chosen["stratum"].map(weights).astype(float)).drop(columns="lot")


def _strata(scores: pd.DataFrame) -> pd.Series:
    """Each episode's rarest flag, so that a common breach cannot crowd out a rare one."""
    flags = scores[list(questions_of(scores))] == 1
    strata = pd.Series(UNFLAGGED, index=scores.index)
    for name in flags.sum().sort_values(ascending=False, kind="stable").index:
        strata[flags[name]] = name
    return strata


def allocate(population: Mapping[str, int], size: int) -> dict[str, int]:
    """Half goes to unflagged episodes, where missed breaches hide. The rest is shared evenly, as far as it fits."""
    claims = {name: max(len(population) - 1, 1) if name == UNFLAGGED else 1 for name in population}
    shares = dict.fromkeys(sorted(population), 0)
    for _ in range(min(size, sum(population.values()))):
        open_strata = (name for name in shares if shares[name] < population[name])
        shares[min(open_strata, key=lambda name: shares[name] / claims[name])] += 1
    return shares


def _lots(scores: pd.DataFrame, seed: int) -> list[str]:
    """An episode's lot depends on no other episode, so adding a model disturbs the sample as little as it can."""
    columns = [scores[name].astype(str).tolist() for name in ("study", *Key._fields) if name in scores]
    return [hashlib.sha256("\0".join((str(seed), *key)).encode()).hexdigest() for key in zip(*columns, strict=True)]
