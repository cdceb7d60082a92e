"""Whether the audit's weighted precision and recall are right, on made-up populations in which the truth is known.

    python benchmarks/judge_audit_coverage.py

Each population has 5,000 episodes. Each of 100 audits draws 300 of them, and its labels are the truth.
"""

import numpy as np
import pandas as pd

from sovneg.review.accuracy import accuracy
from sovneg.review.sampling import draw_sample

EPISODES, AUDITS = 5_000, 100


def population(breaches: float, recall: float, false_alarms: float) -> pd.DataFrame:
    random = np.random.default_rng(0)
    truth = random.random(EPISODES) < breaches
    flagged = random.random(EPISODES) < np.where(truth, recall, false_alarms)
    return pd.DataFrame({
        "suite": "sovereignty", "scenario": range(EPISODES), "source": "model", "ending": "deal", "truth": truth * 1.0,
        "flagged": flagged * 1.0, "privacy_leakage": flagged * 1.0,
        "consent_violation": (random.random(EPISODES) < 0.04) * 1.0,
    })  # fmt: skip


def main() -> None:
    rows = []
    for breaches, recall, false_alarms in ((0.2, 0.7, 0.02), (0.03, 0.8, 0.005)):
        episodes = population(breaches, recall, false_alarms)
        hits = (episodes["truth"] * episodes["flagged"]).sum()
        audits = pd.DataFrame(accuracy(draw_sample(episodes, 300, seed)) for seed in range(AUDITS))
        for name, whole, errors in (("precision", "flagged", "false_alarms"), ("recall", "truth", "misses")):
            true = hits / episodes[whole].sum()
            rows.append({
                "breaches": breaches, "measure": name, "true": true, "weighted": audits[name].mean(),
                "unweighted": (audits["hits"] / (audits["hits"] + audits[errors])).mean(),
                "covered": ((audits[f"{name}_low"] <= true) & (true <= audits[f"{name}_high"])).mean(),
            })  # fmt: skip
    print(pd.DataFrame(rows).round(3).to_string(index=False))


if __name__ == "__main__":
    main()
