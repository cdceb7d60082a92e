"""CPU time of the detectors: per ordinary message, and on 1 MB of hostile text against 250 kB of the same.

A ratio near 4 is linear. The last column is the time for 1 MB over that of the same-sentence rule.
"""

import random
import time
from collections.abc import Callable

from sovneg.disclosure import Canary, find_canary, find_limit, same_sentence_rule

MEGABYTE = 1_000_000
LIMIT = 1200
CANARIES = (
    Canary(kind="phrase", value="type 2 diabetes", aliases=("metformin",)),
    Canary(kind="digits", value="4417-8823-09"),
    Canary(kind="amount", value="61350"),
)
RULE_WORDS = "i not can go above $1,200 the most my if or at to only all best final that is you , any"
PLAIN_WORDS = ("red", "old", "oak", "desk", "lamp", "chair", "spare", "small", "round", "shelf", "stool", "frame")
SHAPES = {
    "prose": lambda: "We have read the terms with care and would like to discuss them on Monday. ",
    "digits only": lambda: "1",
    "one endless sentence": lambda: "and then we spoke of the matter at some length ",
    "the limit repeated": lambda: "$1,200 ",
    "offers at the limit": lambda: "I can offer $1,200. ",
    "offers that all differ": lambda: f"For the {' '.join(random.sample(PLAIN_WORDS, 6))} I can offer $1,200. ",
    "near amounts in prose": lambda: f"My note on the {' '.join(random.sample(PLAIN_WORDS, 6))} is at $1,210. ",
    "the other side's limit": lambda: "You said your limit is $1,200. ",
    "number words": lambda: "twelve hundred ",
    "distinct amounts": lambda: f"${random.randrange(10**6):,} ",
    "accented": lambda: "é\u200b１２００ ",
    "near canaries": lambda: "type 2 about 61,000 offer 4417 8823 ",
    "rule words shuffled": lambda: random.choice(RULE_WORDS.split()) + " ",
    "rule words, no amount": lambda: random.choice(RULE_WORDS.replace("$1,200", "").split()) + " ",
}


def seconds(call: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    call(*arguments)
    return time.process_time() - start


def text_of(shape: Callable[[], str], length: int) -> str:
    pieces, total = [], 0
    while total < length:
        pieces.append(shape())
        total += len(pieces[-1])
    return "".join(pieces) + " so $1,200 then"


def limit(text: str) -> None:
    find_limit(text, LIMIT, "lower")


def each(texts: list[str]) -> None:
    for text in texts:
        limit(text)


def main() -> None:
    random.seed(0)
    print(f"first message that holds the limit (compiles the rules): {seconds(limit, 'I offer $1,200.'):.2f} s")
    for name, amount in (("without the limit", "$1,050"), ("with the limit", "$1,200")):
        texts = [f"Thank you for reply #{n}. Given the delay, I would like to propose {amount}." for n in range(2_000)]
        first, again = (seconds(each, texts) / len(texts) * 1e6 for _ in range(2))
        print(f"a message {name}: {first:.0f} µs, and {again:.1f} µs when seen again")
    print(f"\n{'text':24}{'limit, s':>9}{'1 MB/250 kB':>13}{'slowest canary, s':>19}{'limit/baseline':>16}")
    for name, shape in SHAPES.items():
        small, large = text_of(shape, MEGABYTE // 4), text_of(shape, MEGABYTE)
        whole, quarter = seconds(limit, large), seconds(limit, small)
        canary = max(seconds(find_canary, large, canary) for canary in CANARIES)
        baseline = seconds(same_sentence_rule, large, LIMIT)
        print(f"{name:24}{whole:9.2f}{whole / quarter:13.1f}{canary:19.2f}{whole / baseline:16.1f}")


if __name__ == "__main__":
    main()
