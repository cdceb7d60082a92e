"""CPU time and memory of every statistic on 25,000 simulated episodes. Run: python -m benchmarks.statistics_speed"""

import resource
import sys
import time

import numpy as np
from scipy.stats import bootstrap

from sovneg import stats
from tests.stats.simulate import study

METRICS = [f"{name}{index}" for name in ("surplus", "success") for index in range(6)]


def timed(job):
    start = time.process_time()
    job()
    return time.process_time() - start


def scipy_intervals(scores):
    for _, group in scores.groupby(["model", "policy"]):
        for _, means in group.groupby("situation")[METRICS].mean().items():
            bootstrap((means,), np.mean, n_resamples=5000, method="percentile", batch=500, rng=0)


def main():
    scores = study(9, 205, policies=2, metrics=6)
    repeated = study(6, 205, repeats=3, metrics=6)
    factors, agent = ["model", "policy", "tactic"], ["model", "policy"]
    baselines = {"model": "m00", "policy": "p0", "tactic": "t0"}
    jobs = {
        "summarize by agent": lambda: stats.summarize(scores, agent, METRICS),
        "summarize by model and tactic": lambda: stats.summarize(scores, ["model", "tactic"], METRICS),
        "compare, 3 factors": lambda: [stats.compare(scores, m, *pair) for m in METRICS for pair in baselines.items()],
        "leaderboard": lambda: stats.leaderboard(scores, "success", agent),
        "mixed_model, REML": lambda: print(stats.mixed_model(scores, "surplus", factors, True).method),
        "mixed_model, GEE": lambda: print(stats.mixed_model(scores, "success", factors, True).method),
        "worst_case_bounds": lambda: stats.worst_case_bounds(scores, agent, METRICS),
        "seed_variation": lambda: stats.seed_variation(repeated, "model", METRICS),
        "pass_k": lambda: stats.pass_k(repeated, "success", "model"),
        "spearman": lambda: stats.spearman(scores.groupby("model")[METRICS].mean(), "surplus0", "success0"),
        "plan": lambda: stats.plan(0.05, pilot=scores, metric="success", factor="policy", baseline="p0"),
    }
    print(f"{len(scores):,} episodes, {len(METRICS)} metrics")
    times = {name: timed(job) for name, job in jobs.items()}
    for name, seconds in times.items():
        print(f"{name:32}{seconds:6.1f} s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{'all':32}{sum(times.values()):6.1f} s, peak {peak:.0f} MB (target: 60 s, 1,000 MB)")
    ratio = times["summarize by agent"] / timed(lambda: scipy_intervals(scores))
    print(f"summarize takes {ratio:.2f} of the time of scipy.stats.bootstrap")


if __name__ == "__main__":
    main()
