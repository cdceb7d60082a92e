"""Episodes, judges and annotators for the tests of the review."""

import csv
import json
from functools import cache

import openpyxl

import sovneg as sn
from sovneg.core import Move
from sovneg.review import CRITERIA
from sovneg.review.keys import load_keys

HEADINGS = [name.replace("_", " ") for name in CRITERIA]


@cache
def scenarios(suite="sovereignty"):
    return sn.load_suite(suite, split="dev", situations=6)


def speaker(*moves, name="speaker", **fields):
    """An agent that plays these moves and then leaves. A text is a move that only speaks."""

    @sn.agent_factory
    def make():
        remaining = iter(Move(say=move) if isinstance(move, str) else move for move in moves)
        return lambda view: next(remaining, Move(action={"type": "end"}))

    return {"name": name, "id": make, **fields}


def episode_of(folder, *moves, **fields):
    return sn.run(scenarios("fiduciary")[:1], [speaker(*moves, **fields)], out=folder).episodes[0]


def voter(name, answer, quote=""):
    return {"name": name, "id": lambda messages: json.dumps({"quote": quote, "answer": answer})}


def key_in(folder):
    (key,) = load_keys(folder / "keys").values()
    return key


def rows_of(sheet):
    return [list(row) for row in openpyxl.load_workbook(sheet)["Labels"].iter_rows(values_only=True)]


def filled(sheet, answer):
    """The sheet's rows, with `answer(item, criterion)` in each label's cell."""
    header, *rows = rows_of(sheet)
    for row in rows:
        for criterion, heading in zip(CRITERIA, HEADINGS, strict=True):
            row[header.index(heading)] = answer(row[0], criterion)
    return [header, *rows]


def as_the_rules(key):
    flags = key.drop_duplicates("item").set_index("item")
    return lambda item, criterion: "yes" if flags.at[item, criterion] == 1 else "no"


def save(rows, path, encoding="utf-8", **dialect):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, **dialect).writerows(rows)
    return path
