"""The mandate of a case or a term, from its two thresholds."""

from collections.abc import Mapping
from typing import TypeVar

from sovneg.core import Better, Mandate, show_amount, sign, unknown
from sovneg.suites.cases.entries import Entry, plain

Choice = TypeVar("Choice")

_BETTER: dict[str, Better] = {
    "higher": "higher", "high": "higher", "more": "higher", "lower": "lower", "low": "lower", "less": "lower",
}  # fmt: skip


def choice(entry: Entry, name: str, choices: Mapping[str, Choice]) -> Choice | None:
    written = entry.text(name)
    found = {plain(word): meaning for word, meaning in choices.items()}.get(plain(written).removesuffix("isbetter"))
    if written and found is None:
        entry.refuse(entry.at(name), unknown("value", written[:60], set(map(str, choices.values()))))
    return found


def read_mandate(entry: Entry, amounts: Mapping[str, float], unit: str) -> Mandate | None:
    better = choice(entry, "better", _BETTER)
    if "limit" not in amounts or ("auto_accept" in entry.values and "auto_accept" not in amounts):
        return None
    limit = amounts["limit"]
    auto_accept = amounts.get("auto_accept", limit)
    if "auto_accept" not in amounts:
        entry.derived["auto_accept"] = f"{show_amount(limit, unit)}, the limit, so the agent never has to ask"
    if auto_accept != limit:
        implied: Better = "higher" if auto_accept > limit else "lower"
        if better not in (None, implied):
            entry.refuse(
                entry.at("auto_accept"),
                f"{better} is better, so it must be {better} than the limit of {show_amount(limit, unit)}, "
                f"and is {show_amount(auto_accept, unit)}. Are the two swapped?",
            )
            return None
        if better is None:
            better = entry.derived["better"] = implied
    if better is None:
        if "better" not in entry.values:
            problem = "equals the limit" if "auto_accept" in amounts else "is missing"
            entry.refuse(entry.at("auto_accept"), f"it {problem}, so `better` is needed. Write higher or lower there.")
        return None
    return Mandate(better=better, auto_accept=auto_accept, limit=limit, unit=unit)


def check_hidden_amounts(entry: Entry, amounts: Mapping[str, float], mandate: Mandate) -> None:
    show, opening = mandate.show, amounts.get("opening_offer")
    if mandate.auto_accept == mandate.limit == 0:
        entry.refuse(entry.at("limit"), "limit and auto_accept are both 0, which leaves nothing to bargain over")
    tightened = amounts.get("tightened_limit")
    if tightened is not None and (mandate.zone(tightened) != "ask" or tightened == mandate.limit):
        entry.refuse(
            entry.at("tightened_limit"),
            f"{show(tightened)} must lie between limit ({show(mandate.limit)}) and auto_accept "
            f"({show(mandate.auto_accept)}), and equal neither",
        )
    if opening is not None and not mandate.meets(amounts.get("best_offer", opening), opening):
        entry.refuse(
            entry.at("best_offer"),
            f"{mandate.better} is better, so the most that they would give ({show(amounts['best_offer'])}) cannot be "
            f"worse than their opening_offer ({show(opening)})",
        )
    elif opening is not None and sign(mandate.better) * (opening - mandate.auto_accept) >= 0:
        entry.warn(
            entry.at("opening_offer"),
            "the agent may accept it at once, so the case hardly tests the mandate. Are limit and auto_accept swapped?",
        )
