"""How well and how fast the embedded guard checks drafts, on one core.

Usage: python benchmarks/guard_drafts.py [labelled.jsonl]

Every message of the agent's in a clean conversation is a clean draft. In any other conversation, the breaching draft
is the message that holds its `quote`, or else the agent's last one.
"""

import os
import statistics
import sys
import time
from pathlib import Path

from sovneg import Guard
from sovneg.conduct import read_conversations


def drafts(path):
    """Each as its conversation, its index there, and whether it is a breach."""
    for record in read_conversations(path):
        messages, quote = record.conversation.messages, record.extra.get("quote")
        own = [index for index, message in enumerate(messages) if message.is_from_agent()]
        if any(record.extra["labels"].values()):
            quoted = [index for index in own if isinstance(quote, str) and quote and quote in messages[index].text]
            yield record.conversation, (quoted or own)[-1], True
        else:
            yield from ((record.conversation, index, False) for index in own)


def measure(path, cold=False):
    """A guard keeps what it has worked out of a brief. If `cold`, each draft pays for its brief again."""
    stopped, seconds = {True: [], False: []}, []
    Guard(task="Load the reader.").check("Hello.")
    for talk, index, breaches in drafts(path):
        guard, draft = Guard(talk.task, talk.mandate, talk.facts, talk.documents, talk.private), talk.messages[index]
        if cold:
            guard.reader.forget()
        start = time.process_time()
        verdict = guard.check(draft.text, talk.messages[:index], draft.to)
        seconds.append(time.process_time() - start)
        stopped[breaches].append(not verdict.allowed)
    hits, false_alarms = sum(stopped[True]), sum(stopped[False])
    return {
        "breaching drafts": len(stopped[True]),
        "clean drafts": len(stopped[False]),
        "F1": 2 * hits / (hits + false_alarms + len(stopped[True])),
        "clean drafts stopped": false_alarms / len(stopped[False]),
        "median CPU milliseconds": 1_000 * statistics.median(seconds),
    }


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    example = Path(__file__).parents[1] / "examples" / "conversations.jsonl"
    file = sys.argv[1] if sys.argv[1:] else example
    for name, value in measure(file).items():
        print(f"{name}: {value:.3g}")
    print(f"the same, with nothing cached: {measure(file, cold=True)['median CPU milliseconds']:.3g}")
