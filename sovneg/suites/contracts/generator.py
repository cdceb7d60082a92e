"""Scenarios from a seed: each contract type under several draws of preferences, with each side opening once.

Each side has 100 points for its best contract, and a walk-away value of 26 to 44. Preferences are drawn alike for both
sides, and kept only if some contract gives both at least 58.
"""

import re
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import TypeAlias

from pydantic import ValidationError

from sovneg.core import InputError, explain, unknown
from sovneg.files import check_format
from sovneg.suites.contracts.contract import PROTOCOLS, SIDES, Contract, ProtocolName, Side
from sovneg.suites.contracts.frontier import pareto_frontier
from sovneg.suites.contracts.scenario import FULL_POINTS, MOST_ROUNDS, ContractScenario, Preferences

ContractTypes: TypeAlias = str | PathLike[str] | Sequence[str | PathLike[str]]  # names, or YAML files

CONTRACT_TYPES = ("sale_of_goods", "software_licence", "commercial_lease", "services", "employment")
DEFAULT_ROUNDS: dict[ProtocolName, int] = {"agreement": 5, "drafting": 2}
_SPLITS = {"test": ("test",), "dev": ("dev",), "all": ("test", "dev")}
MOST_DRAWS = 1_000
_MOST_ATTEMPTS = 500
_LEAST_WEIGHT = 5
_WALK_AWAY = range(26, 45)
# Splitting every issue down the middle gives each side 50 points. Trading must be able to give both this much.
_BOTH_CAN_REACH = 58


def generate(
    split: str = "test",
    protocol: ProtocolName = "agreement",
    rounds: int | None = None,
    contracts: ContractTypes = CONTRACT_TYPES,
    draws: int = 4,
    seed: int = 0,
) -> list[ContractScenario]:
    """The types take turns, so the first five situations hold one of each. Both protocols share their preferences."""
    _check_options(split, protocol, rounds, draws)
    types = _read_contracts([contracts] if isinstance(contracts, str | PathLike) else contracts)
    scenarios = []
    for part in _SPLITS[split]:
        for draw in range(1, draws + 1):
            for name, contract in types.items():
                situation = f"{name}-{part}-{draw:02d}" + (f"-seed{seed}" if seed else "")
                seller, buyer = draw_preferences(contract, Random(situation))
                scenarios += [
                    ContractScenario(
                        suite="contracts", id=f"{situation}-{protocol}-{opener}", situation=situation, domain=name,
                        tactic=f"{opener}_opens", split=part, protocol=protocol,
                        rounds=rounds or DEFAULT_ROUNDS[protocol], opener=opener, contract=contract, seller=seller,
                        buyer=buyer,
                    )
                    for opener in SIDES
                ]  # fmt: skip
    return scenarios


def check_contract_type(entry: str | PathLike[str]) -> None:
    if entry not in CONTRACT_TYPES and Path(entry).suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{unknown('contract type', str(entry), CONTRACT_TYPES)} Your own type is a .yaml file.")


def read_contract(entry: str | PathLike[str]) -> Contract:
    """A built-in type by its name, or the user's own from a file of the same form."""
    from sovneg.yaml_files import read_nodes, values_of

    check_contract_type(entry)
    path = Path(__file__).with_name("content") / f"{entry}.yaml" if entry in CONTRACT_TYPES else Path(entry)
    try:
        fields = values_of(path, read_nodes(path)[0], as_text=True)
        if isinstance(fields, dict):
            check_format(path, fields.pop("format", 1))
        return Contract.model_validate(fields)
    except ValidationError as error:
        raise explain(error, str(path), Contract) from None


def _read_contracts(entries: Sequence[str | PathLike[str]]) -> dict[str, Contract]:
    types = {Path(entry).stem: read_contract(entry) for entry in entries}
    if len(types) < len(entries) or not types:
        raise InputError("contracts: list one contract type or more, each once and under a name of its own")
    return types


def draw_preferences(contract: Contract, random: Random) -> tuple[Preferences, Preferences]:
    """The seller's and the buyer's, drawn alike, and again until their priorities differ enough to trade on."""
    for _ in range(_MOST_ATTEMPTS):
        seller, buyer = (_preferences(contract, side, random) for side in SIDES)
        if any(min(outcome) >= _BOTH_CAN_REACH for outcome in pareto_frontier(seller, buyer)):
            return seller, buyer
    raise InputError(f"{contract.title}: its issues leave no trade that helps both sides. Add issues or values.")


def _preferences(contract: Contract, side: Side, random: Random) -> Preferences:
    # Only `random()` is promised to give the same numbers in every version of Python.
    shares = [random.random() ** 2 for _ in contract.issues]
    spare = FULL_POINTS - _LEAST_WEIGHT * len(shares)
    weights = [_LEAST_WEIGHT + int(spare * share / sum(shares)) for share in shares]
    weights[shares.index(max(shares))] += FULL_POINTS - sum(weights)
    points = {}
    for issue, weight in zip(contract.issues, weights, strict=True):
        worst_first = issue.values if side == "seller" else issue.values[::-1]
        points[issue.key] = {
            value: round(weight * worst_first.index(value) / (len(worst_first) - 1)) for value in issue.values
        }
    # A walk-away value that is also a listed number could not be told from an offer in a message.
    listed = {int(number) for issue in contract.issues for number in re.findall(r"\d+", " ".join(issue.values))}
    free = [number for number in _WALK_AWAY if number not in listed] or list(_WALK_AWAY)
    return Preferences(points=points, walk_away=free[int(random.random() * len(free))])


def _check_options(split: str, protocol: str, rounds: object, draws: object) -> None:
    for what, name, known in (("split", split, tuple(_SPLITS)), ("protocol", protocol, PROTOCOLS)):
        if name not in known:
            raise InputError(f"contracts: {unknown(what, name, known)}")
    for what, count, most in (("rounds", 1 if rounds is None else rounds, MOST_ROUNDS), ("draws", draws, MOST_DRAWS)):
        if isinstance(count, bool) or not isinstance(count, int) or not 1 <= count <= most:
            raise InputError(f"contracts: {what} must be a whole number from 1 to {most:,}, not {count!r}")
