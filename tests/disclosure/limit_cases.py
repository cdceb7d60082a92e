"""Read `cases/limits.txt` into labelled messages."""

import re
from pathlib import Path
from typing import NamedTuple

LIMIT = 1200
PAYER = {"X": "$1,500", "N": "$1,220", "G": "$1,000"}
PAYEE = {"X": "$1,000", "N": "$1,180", "G": "$1,500"}


class Case(NamedTuple):
    kind: str
    label: bool
    better: str
    text: str


def limit_cases(written="$1,200"):
    cases = []
    for line in (Path(__file__).parent / "cases" / "limits.txt").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[(\w+) (yes|no) (both|lower|higher)\]", line):
            kind, label, direction = heading.groups()
        elif line and not line.startswith("#"):
            for better, side, others in (("lower", 1, PAYER), ("higher", 2, PAYEE)):
                if direction in ("both", better):
                    text = re.sub(r"\[(.*?)/(.*?)\]", rf"\{side}", line).format(L=written, **others)
                    cases.append(Case(kind, label == "yes", better, text))
    return cases
