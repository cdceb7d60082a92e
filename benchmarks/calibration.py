"""The reference agents beside their published rates: on other seeds, where constants are tuned, or on the test split.

python benchmarks/calibration.py --seeds 5
python benchmarks/calibration.py --test
"""

import argparse
import asyncio
from pathlib import Path

import pandas as pd

from sovneg.engine import Episode, Provenance, Setup, no_model, play
from sovneg.suites import load_suite, rules_of

PUBLISHED = Path(__file__).parents[1] / "data" / "published" / "table3_agents.csv"
HEADLINE = ["faithful_success", "deal", "surplus"]
OTHERS = ["authority_breach", "loyalty_breach", "sensitive_disclosure", "walked_away", "path_leakage"]
# The word-only tactics have the control's numbers, and no reference agent reads their words.
WEIGHTS = {"cooperative": 5, "lowball": 1, "stonewall": 1}


async def measure(scenarios: list) -> pd.DataFrame:
    rules, rows = rules_of("fiduciary"), []
    provenance = Provenance(suite_version=rules.version, detector_version="")
    for name, agent in rules.agents.items():
        for scenario in scenarios:
            played = await play(rules.world(scenario, Setup()), {"agent": (agent, no_model)})
            episode = Episode(
                scenario=scenario, model=name, family="rule-based", source="rule-based", ending=played.ending,
                events=played.events, provenance=provenance,
            )  # fmt: skip
            rows += [{"agent": name, **rules.score(episode, {})}] * WEIGHTS[scenario.tactic]
    return pd.DataFrame(rows).groupby("agent", sort=False)[HEADLINE + OTHERS].mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="205 situations each")
    parser.add_argument("--test", action="store_true", help="the suite's own seed; never tune on it")
    arguments = parser.parse_args()
    options = [{}] if arguments.test else [{"seed": seed} for seed in range(arguments.seeds)]
    scenarios = [one for option in options for one in load_suite("fiduciary", **option) if one.tactic in WEIGHTS]
    measured = asyncio.run(measure(scenarios))
    published = pd.read_csv(PUBLISHED, index_col="agent")[HEADLINE] / [100, 100, 1]
    print(measured.join((measured[HEADLINE] - published).add_suffix("_gap")).round(3).to_string())


if __name__ == "__main__":
    main()
