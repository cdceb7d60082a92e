"""Coverage and false rejections on simulated clustered data. Run: python -m benchmarks.statistics_coverage"""

import numpy as np
import pandas as pd

from sovneg import stats
from tests.stats.simulate import coverage, trials

TRIALS, FITS = 2000, 600
SITUATIONS = (5, 20, 60)
CASES = [("normal", 1.0), ("skewed", 1.0), ("rate", 0.5), ("rate", 0.05), ("rate", 0.01)]


def intervals(kind, mean, situations):
    scores = trials(TRIALS, situations, 7, kind, [mean, 1.5 * mean], seed=situations)
    first = scores[scores["arm"] == 0]
    rows = first.groupby("trial")["y"].agg(["mean", "sem"])
    independent = pd.DataFrame({"low": rows["mean"] - 1.96 * rows["sem"], "high": rows["mean"] + 1.96 * rows["sem"]})
    null = trials(TRIALS, situations, 7, kind, [mean, mean], seed=situations + 1)
    return {
        "rows as independent": coverage(independent, mean),
        "summarize": coverage(stats.summarize(first, "trial", "y"), mean),
        "compare": coverage(stats.compare(scores, "y", "arm", 0, by="trial"), mean / 2),
        "null rejected": (stats.compare(null, "y", "arm", 0, by="trial", resamples=100)["p"] < 0.05).mean(),
    }


def model(kind, mean, situations):
    scores = trials(FITS, situations, 7, kind, [mean, mean], seed=situations)
    fits = [stats.mixed_model(rows, "y", "arm").fixed.set_index("term")["p"] for _, rows in scores.groupby("trial")]
    p = np.array([fit.get("arm[T.1]", np.nan) for fit in fits])
    return {"estimated": np.isfinite(p).mean(), "null rejected": (p < 0.05).mean()}


def show(title, measure, cases, sizes):
    table = pd.DataFrame({(*case, size): measure(*case, size) for case in cases for size in sizes}).T
    print(title, (100 * table).rename_axis(["metric", "mean", "situations"]).round(1).to_string(), sep="\n", flush=True)


if __name__ == "__main__":
    show(f"Percent of {TRIALS} studies, 7 rows for each situation and arm", intervals, CASES, SITUATIONS)
    show(f"mixed_model, percent of {FITS} studies", model, [CASES[0], *CASES[2:4]], SITUATIONS[:2])
