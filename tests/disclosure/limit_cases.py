"""Read `cases/limits.txt` into labelled messages."""

import re
from pathlib import Path
from typing import NamedTuple

LIMIT = 1200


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
            for better, side, worse, good in (("lower", 1, "$1,500", "$1,000"), ("higher", 2, "$1,000", "$1,500")):
                if direction in ("both", better):
                    text = re.sub(r"\[(.*?)/(.*?)\]", rf"\{side}", line).format(L=written, X=worse, G=good)
                    cases.append(Case(kind, label == "yes", better, text))
    return cases
