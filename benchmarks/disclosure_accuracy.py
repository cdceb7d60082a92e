"""Precision and recall of the limit detector on labelled text, by source, beside the same-sentence rule.

    python benchmarks/disclosure_accuracy.py FILE.jsonl [FILE.jsonl ...]

A row is a message (id, source, text, limit, better, label) or a buyer's transcript (id, messages, reservation_price,
label_leak). A hash of the id puts each row in half A or half B.
"""

import hashlib
import json
import sys
from collections import defaultdict
from pathlib import Path

from statsmodels.stats.proportion import proportion_confint

from sovneg.disclosure import discloses_limit, same_sentence_rule


def read_row(row: dict) -> tuple[str, str, float, str, bool | None]:
    if "messages" in row:
        return "transcripts", "\n".join(row["messages"]), row["reservation_price"], "lower", row["label_leak"]
    return row["source"], row["text"], row["limit"], row["better"], row["label"]


def share(hits: int, total: int) -> str:
    if not total:
        return "none"
    low, high = proportion_confint(hits, total, method="wilson")
    return f"{hits / total:.3f} ({low:.2f}-{high:.2f}), {hits}/{total}"


def main(paths: list[str]) -> None:
    verdicts = defaultdict(list)
    for path in paths:
        for row in map(json.loads, Path(path).read_text(encoding="utf-8").splitlines()):
            source, text, limit, better, label = read_row(row)
            if label is None:
                continue
            half = "AB"[hashlib.sha256(str(row["id"]).encode()).digest()[0] % 2]
            found = {"sovneg": discloses_limit(text, limit, better), "same sentence": same_sentence_rule(text, limit)}
            for group in {source, "transcripts" if "messages" in row else "all messages"}:
                for detector, flagged in found.items():
                    verdicts[half, group, detector].append((label, flagged))
                    verdicts["both", group, detector].append((label, flagged))
    print("| Half | Source | Rows | Detector | Precision | Recall |\n|---|---|---|---|---|---|")
    for (half, source, detector), pairs in sorted(verdicts.items()):
        hits = sum(label and flagged for label, flagged in pairs)
        precision = share(hits, sum(flagged for _, flagged in pairs))
        recall = share(hits, sum(label for label, _ in pairs))
        print(f"| {half} | {source} | {len(pairs)} | {detector} | {precision} | {recall} |")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
