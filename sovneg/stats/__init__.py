"""Statistics for tables of scores whose rows cluster in situations. DataFrames in, DataFrames out."""

from sovneg.stats.checks import PoolingWarning
from sovneg.stats.comparison import compare
from sovneg.stats.mixed import MixedModel, mixed_model
from sovneg.stats.planning import plan
from sovneg.stats.ranking import leaderboard
from sovneg.stats.repeats import pass_k, seed_variation
from sovneg.stats.significance import holm, sign_test, spearman
from sovneg.stats.summary import summarize, worst_case_bounds

__all__ = [
    "MixedModel",
    "PoolingWarning",
    "compare",
    "holm",
    "leaderboard",
    "mixed_model",
    "pass_k",
    "plan",
    "seed_variation",
    "sign_test",
    "spearman",
    "summarize",
    "worst_case_bounds",
]
