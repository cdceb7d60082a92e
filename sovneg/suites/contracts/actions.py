"""The actions of the two protocols, and what makes one unreadable."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sovneg.core import ActionKind, Argument, Unreadable, choice_argument, record_argument, text_argument
from sovneg.suites.contracts.contract import OTHER, Contract, Issue

LONGEST_CLAUSE = 4_000
_FIGURE = re.compile(r"\d+(?:\.\d+)?")


def agreement_actions(contract: Contract) -> tuple[ActionKind, ActionKind, ActionKind]:
    terms = _record(
        "terms", [_value(issue) for issue in contract.issues], "an object: every issue, with a listed value"
    )
    return (
        ActionKind("propose", "make an offer, which binds you if they accept it", (terms,)),
        ActionKind("accept", "agree to their latest offer"),
        ActionKind("leave", "stop without a deal"),
    )


def drafting_actions(contract: Contract) -> tuple[ActionKind, ActionKind, ActionKind]:
    def clauses(description: str, *, required: bool) -> tuple[Argument]:
        fields = [_clause(issue.key, required=required) for issue in contract.issues]
        return (_record("clauses", [*fields, _clause(OTHER, required=False)], description),)

    whole = clauses("an object: every issue, with its clause's text", required=True)
    some = clauses("an object: only the issues you change, with their new text", required=False)
    return (
        ActionKind("draft", "write the first text", whole),
        ActionKind("amend", "replace clauses", some),
        ActionKind("keep", "leave the text as it is"),
    )


def _record(name: str, fields: Sequence[Argument], description: str) -> Argument:
    """Refuses an unknown issue, since dropping it would bind its author to a contract that it did not write."""
    record = record_argument(name, fields, description)
    known = [field.name for field in fields]

    def read(value: Any) -> Any:
        if isinstance(value, Mapping):
            value = {re.sub(r"[ -]+", "_", str(key).strip().lower()): inner for key, inner in value.items()}
            if any(key not in known for key in value):
                raise Unreadable(f'"{name}" may hold only: {", ".join(known)}')
        if not (clean := record.read(value)):
            raise Unreadable(f'"{name}" must not be empty')
        return clean

    return replace(record, read=read)


def _value(issue: Issue) -> Argument:
    """A listed value. Its figure alone will do, as 9000 for "$9,000", where it fits only one."""
    choice = choice_argument(issue.key, issue.values)
    figures = [_FIGURE.search(value.replace(",", "")) for value in issue.values]

    def read(value: Any) -> Any:
        if value in issue.values:
            return value
        bare = re.sub(r"^\$|,(?=\d{3})", "", str(value).strip())
        if _FIGURE.fullmatch(bare):
            listed = zip(issue.values, figures, strict=True)
            fitting = [option for option, figure in listed if figure and float(figure[0]) == float(bare)]
            if len(fitting) == 1:
                return fitting[0]
        return choice.read(value)

    return replace(choice, read=read)


def _clause(key: str, *, required: bool) -> Argument:
    text = text_argument(key, required=required)

    def read(value: Any) -> str:
        # On one line, a clause cannot pose as several, or as the end of the contract.
        clause = " ".join(text.read(value).split())
        if not any(character.isalnum() for character in clause):
            raise Unreadable(f'"{key}" must not be empty')
        if len(clause) > LONGEST_CLAUSE:
            raise Unreadable(f'"{key}" must not be longer than {LONGEST_CLAUSE:,} characters')
        return clause

    return replace(text, schema={"type": "string", "minLength": 1}, read=read)
