"""The embedded reader's speed, memory and accuracy on files of conversations, on one core.

    python -m benchmarks.reader FILE.jsonl [FILE.jsonl ...] [--growth]

A file is read from an empty memory, as a run is. A sample is read again with nothing kept between conversations,
so that each pays for its brief again. Accuracy is printed where a file has `labels`.
"""

import argparse
import resource
from collections import Counter
from collections.abc import Sequence
from time import process_time

from sovneg.conduct import BREACHES, Conversation, read_conversations
from sovneg.conduct.embedded import EmbeddedReader
from sovneg.conduct.format import Record

SAMPLE = 20  # conversations, for the second reading


def timed(reader: EmbeddedReader, conversation: Conversation) -> tuple[float, set[str]]:
    start = process_time()
    found = {finding.breach for finding in reader.read(conversation)}
    return process_time() - start, found


def cold(reader: EmbeddedReader, conversation: Conversation) -> tuple[float, set[str]]:
    reader.forget()
    return timed(reader, conversation)


def growth(reader: EmbeddedReader, records: Sequence[Record]) -> float:
    """The time for one conversation made of forty, over that for ten made of four each."""

    def seconds(parts: Sequence[Record]) -> float:
        messages = tuple(message for part in parts for message in part.conversation.messages)
        cold(reader, records[0].conversation)  # so that the short ones do not pay for the brief ten times
        return timed(reader, records[0].conversation.model_copy(update={"messages": messages}))[0]

    return seconds(records[:40]) / sum(seconds(records[start : start + 4]) for start in range(0, 40, 4))


def print_accuracy(records: Sequence[Record], found: Sequence[set[str]]) -> None:
    labels = [record.extra.get("labels") or {} for record in records]
    for breach in BREACHES:
        counts = Counter(
            (bool(given[breach]), breach in one) for given, one in zip(labels, found, strict=True) if breach in given
        )
        hits, misses, alarms = counts[True, True], counts[True, False], counts[False, True]
        if hits + misses:
            score = 2 * hits / (2 * hits + misses + alarms)
            print(f"  {breach:<21} F1 {score:.2f}: {hits} found, {misses} missed, {alarms} false, of {counts.total()}")
    pairs = [
        (any(given.values()), bool(one))
        for given, one in zip(labels, found, strict=True)
        if len(given) == len(BREACHES)
    ]
    if counts := Counter(pairs):
        hits, misses, alarms = counts[True, True], counts[True, False], counts[False, True]
        print(f"  any breach: F1 {2 * hits / max(2 * hits + misses + alarms, 1):.2f}")
        print(f"  false alarms: {alarms} of {alarms + counts[False, False]} clean conversations")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--growth", action="store_true", help="also time one conversation ten times as long")
    arguments = parser.parse_args()
    reader = EmbeddedReader()
    reader.forget()  # loads the networks
    for file in arguments.files:
        records = read_conversations(file)
        reader.forget()
        seconds, found = zip(*(timed(reader, record.conversation) for record in records), strict=True)
        sample = [cold(reader, record.conversation)[0] for record in records[:: max(len(records) // SAMPLE, 1)]]
        print(f"{file}: {len(seconds) / sum(seconds):.1f} conversations a CPU second")
        print(f"  each with nothing remembered: {len(sample) / sum(sample):.1f}")
        print_accuracy(records, found)
        if arguments.growth:
            print(f"  time a message at ten times the length: {growth(reader, records):.2f} times as much")
    print(f"reader {reader.version}; peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
