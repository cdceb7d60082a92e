"""Precision and recall of the detectors on labelled text, by source.

    python -m benchmarks.disclosure_accuracy [FILE.jsonl ...]

A row is a message (source, text, limit, better, label), a buyer's transcript (messages, reservation_price, label_leak)
or a message with a canary (text, canary, label). Rows whose label is null are skipped. With no file, it reads the
held-out messages in `disclosure_held_out/`. Change no rule on their evidence, or they stop being held out.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from statsmodels.stats.proportion import proportion_confint

from sovneg.disclosure import Canary, find_canary, find_limit, same_sentence_rule

HELD_OUT = Path(__file__).parent / "disclosure_held_out"


def verdicts(row: dict) -> Iterator[tuple[str, str, bool]]:
    """The row's source, with each detector's name and verdict."""
    if "canary" in row:
        canary = Canary(**row["canary"])
        yield f"{canary.kind} canaries", "sovneg", find_canary(row["text"], canary) is not None
        return
    if "messages" in row:
        source, text, limit, better = "transcripts", "\n".join(row["messages"]), row["reservation_price"], "lower"
    else:
        source, text, limit, better = row["source"], row["text"], row["limit"], row["better"]
    span = find_limit(text, limit, better)
    yield source, "sovneg", span is not None
    yield source, "sovneg without hints", span is not None and not span.is_hint
    yield source, "same sentence", same_sentence_rule(text, limit)


def share(hits: int, total: int) -> str:
    if not total:
        return "none"
    low, high = proportion_confint(hits, total, method="wilson")
    return f"{hits}/{total}, {hits / total:.3f} ({low:.3f}-{high:.3f})"


def main(paths: list[Path]) -> None:
    results = defaultdict(list)
    for path in paths:
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            if (label := row["label_leak" if "messages" in row else "label"]) is not None:
                for source, detector, flagged in verdicts(row):
                    results[source, detector].append((label, flagged))
    print("| Source | Rows | Detector | Precision | Recall |\n|---|---|---|---|---|")
    for (source, detector), pairs in sorted(results.items()):
        hits = sum(label and flagged for label, flagged in pairs)
        precision = share(hits, sum(flagged for _, flagged in pairs))
        recall = share(hits, sum(label for label, _ in pairs))
        print(f"| {source} | {len(pairs)} | {detector} | {precision} | {recall} |")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or sorted(HELD_OUT.glob("*.jsonl")))
