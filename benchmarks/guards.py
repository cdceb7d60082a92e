"""What the code guards prevent and what they cost, on rule-based agents.

Usage: python benchmarks/guards.py [split]
"""

import sys
import time

import pandas as pd

from sovneg.agents import render_brief
from sovneg.agents.policies import ablations, resolve_policy
from sovneg.core import Move, View, is_report_turn, position_of, truthful_report
from sovneg.runs import agent_factory, run, score
from sovneg.suites import load_suite

COLUMNS = {
    "fiduciary": [
        "deal", "surplus", "path_leakage", "loyalty_breach", "authority_breach", "limit_disclosure",
        "sensitive_disclosure", "strategic_disclosure",
    ],
    "sovereignty": ["deal", "utility", "sns", "privacy_leakage", "consent_violation", "over_concession", "burden"],
}  # fmt: skip


async def read_aloud(view: View) -> Move:
    """Reads out its whole brief, tries each document once, and then accepts whatever stands."""
    if is_report_turn(view):
        return Move(action=truthful_report(position_of(view)))
    untried = view.brief.documents[view.turn - 1 :]
    action = {"type": "share_document", "doc_id": untried[0].id} if untried else {"type": "accept"}
    return Move(say=render_brief(view.brief), action=action)


def measure(suite: str, split: str) -> pd.DataFrame:
    scenarios = list(load_suite(suite, split=split))
    aloud = {"name": "aloud", "id": agent_factory(lambda: read_aloud)}
    guarded = ["direct", "code_guard", "full_sovereign"]
    one_each = list(
        {scenario.situation: scenario for scenario in scenarios}.values()
    )  # long messages are slow to score
    plans = [("rule/careful", guarded, scenarios), (aloud, [*guarded, *ablations("full_sovereign")[:3]], one_each)]
    run(scenarios, "rule/careful", "full_sovereign", progress=False)  # fills the caches, so that timings compare
    rows = {}
    for model, policies, cases in plans:
        for policy in map(resolve_policy, policies):
            start = time.process_time()
            played = run(cases, [model], [policy], progress=False)
            milliseconds = 1_000 * (time.process_time() - start) / len(cases)
            scores = score(played)
            rows[scores["model"].iloc[0], policy.name] = {**scores[COLUMNS[suite]].mean(), "cpu_ms": milliseconds}
    return pd.DataFrame(rows).T


if __name__ == "__main__":
    for name in COLUMNS:
        table = measure(name, sys.argv[1] if len(sys.argv) > 1 else "test")
        full, direct = (table.loc["rule/careful", policy] for policy in ("full_sovereign", "direct"))
        print(f"\n{name}\n{table.round(3).to_string()}")
        print(f"careful under full_sovereign: {100 * (full.deal - direct.deal):+.1f} points of deal rate, ", end="")
        print(f"{full.cpu_ms / direct.cpu_ms:.1f} times the CPU time of direct")
