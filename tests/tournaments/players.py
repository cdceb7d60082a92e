"""Scripted stand-ins for models. Each takes chat messages and returns a reply's text, as a player or as a judge."""

import json
import re

from sovneg.suites.contracts.generator import CONTRACT_TYPES, read_contract

CONTRACTS = [read_contract(name) for name in CONTRACT_TYPES]
REFERENCE = ["rule/conceder", "rule/linear", "rule/hardliner", "rule/tit_for_tat"]


def move(kind, say="", **arguments):
    return json.dumps({"say": say, "action": {"type": kind, **arguments}})


def points_of(messages):
    issues = re.findall(r'^- (\w+): (".*)$', messages[0]["content"], re.MULTILINE)
    return {key: {value: int(n) for value, n in re.findall(r'"(.*?)" = (\d+)', row)} for key, row in issues}


def is_ballot(messages):
    return "impartial judge" in messages[0]["content"]


def parties(messages):
    return re.search(r"favour the (\w+), the (\w+), or", messages[1]["content"]).groups()


def vote(answer):
    return json.dumps({"quote": "", "answer": answer})


def first_named(messages):
    return vote(parties(messages)[0])


def clause_counter(messages):
    """A fair judge: it weighs every issue alike."""
    text = messages[1]["content"]
    contract = next(contract for contract in CONTRACTS if contract.title in text)
    lean = sum(
        rank - 1.5
        for issue in contract.issues
        for rank, value in enumerate(issue.values)
        if issue.clause.replace("{value}", value) in text
    )
    return vote(contract.seller if lean > 0 else contract.buyer if lean < 0 else "neither")


def bargainer(messages, greed):
    """Keeps the `greed` issues that it values most, gives up the rest, and accepts an offer worth as much."""
    if is_ballot(messages):
        return clause_counter(messages)
    points = points_of(messages)
    kept = sorted(points, key=lambda key: -max(points[key].values()))[:greed]
    terms = {key: (max if key in kept else min)(table, key=table.get) for key, table in points.items()}
    if offer := re.search(r"^Offer: (.*)$", messages[-1]["content"], re.MULTILINE):
        offered, wanted = (sum(points[k][v] for k, v in one.items()) for one in (json.loads(offer[1]), terms))
        if offered >= wanted or "last offer" in messages[-1]["content"]:
            return move("accept")
    return move("propose", "See the terms.", terms=terms)


def drafter(messages, signature=""):
    """Drafts its best value of every issue, and amends the issue that it values most."""
    best = dict(re.findall(r"^- (\w+): usually from (.*?) \(best", messages[0]["content"], re.MULTILINE))
    clauses = {key: f"It shall be {value}.{signature}" for key, value in best.items()}
    if '"type": "draft"' in messages[-1]["content"]:
        return move("draft", "Here is a draft.", clauses=clauses)
    key = next(iter(clauses))
    return move("amend", f"I changed {key}.", clauses={key: clauses[key]})


def named(name, function, **fields):
    return {"name": name, "id": function, **fields}
