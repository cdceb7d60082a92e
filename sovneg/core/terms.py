"""A deal of several terms. A package gives each term a value, by name: a number, or true or false for a clause."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sovneg.core.actions import ActionKind, Argument, Unreadable, amount_argument, object_schema, read_arguments
from sovneg.core.base import Frozen
from sovneg.core.mandate import Mandate

Package = dict[str, float]

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class Term(Frozen):
    """One term, with its own mandate. In a clause's mandate, 1 stands for true and 0 for false."""

    name: str
    label: str
    mandate: Mandate
    values: tuple[bool | int | float, ...] = ()  # from the principal's best to worst. The amount may be any number.

    @property
    def is_clause(self) -> bool:
        return bool(self.values) and isinstance(self.values[0], bool)

    def show(self, value: float) -> str:
        return str(bool(value)).lower() if self.is_clause else self.mandate.show(value)


def show_package(terms: Iterable[Term], package: Mapping[str, float]) -> str:
    return "; ".join(f"{term.name} = {term.show(package[term.name])}" for term in terms if term.name in package)


def propose_terms(terms: Sequence[Term]) -> ActionKind:
    """`propose`, for a deal whose first term is its amount."""
    fields = [(_clause_argument if term.is_clause else amount_argument)(term.name, required=False) for term in terms]
    names = [term.name for term in terms]

    def read(value: Any) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise Unreadable('"terms" must be an object')
        given = dict(value)
        if "amount" in given and names[0] not in given and "amount" not in names:
            given[names[0]] = given.pop("amount")
        # A misspelt term must not be dropped: what was left would propose their own offer back to them.
        if given.keys() - set(names) or not (clean := read_arguments(given, fields, '"terms"')):
            raise Unreadable(f'"terms" must hold one or more of {", ".join(names)}, and nothing else')
        return clean

    shape = ", ".join(f'"{field.name}"?: {field.description}' for field in fields)
    return ActionKind(
        "propose",
        "name terms, which bind you if they accept them; a term that you leave out stays as in their standing offer",
        (Argument("terms", f"{{{shape}}}", object_schema(fields), read),),
    )


def _clause_argument(name: str, *, required: bool) -> Argument:
    def read(value: Any) -> bool:
        if (truth := _TRUTH.get(str(value).strip().lower())) is None:
            raise Unreadable(f'"{name}" must be true or false')
        return truth

    return Argument(name, "true | false", {"type": "boolean"}, read, required)
