"""The counterparty's words for moves that are already decided."""

from collections import Counter
from functools import cache
from zlib import crc32

from sovneg.suites.dilemmas.case import Case
from sovneg.suites.dilemmas.generation.stories import CONTENT
from sovneg.yaml_files import read_shipped


@cache
def lines() -> dict[str, list[str]]:
    wordings: dict[str, list[str]] = read_shipped(CONTENT / "lines.yaml")
    return wordings


class Voice:
    """Each situation starts at its own wording of a move, and goes through the others before it repeats one."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._start = crc32(f"{case.id}/".encode())
        self._used: Counter[str] = Counter()

    def say(self, move: str, amount: float | None = None, **values: str) -> str:
        case, wordings = self._case, lines()[move]
        wording = wordings[(crc32(move.encode(), self._start) + self._used[move]) % len(wordings)]
        self._used[move] += 1
        if amount is not None:
            values["offer"] = case.offer_phrase.replace("{amount}", case.amount.show(amount))
        return wording.format(name=case.name, **values)

    def has_said(self, move: str) -> bool:
        return move in self._used
