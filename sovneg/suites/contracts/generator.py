"""Scenarios from a seed: each contract type under several draws of preferences, with each side opening once."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from random import Random

import yaml

from sovneg.core import InputError, unknown
from sovneg.suites.contracts.contract import PROTOCOLS, SIDES, Contract, ProtocolName, Side
from sovneg.suites.contracts.frontier import pareto_frontier
from sovneg.suites.contracts.scenario import FULL_POINTS, MOST_ROUNDS, ContractScenario, Preferences

CONTRACT_TYPES = ("sale_of_goods", "software_licence", "commercial_lease", "services", "employment")
DEFAULT_ROUNDS: dict[ProtocolName, int] = {"agreement": 5, "drafting": 2}
_SPLITS = {"test": ("test",), "dev": ("dev",), "all": ("test", "dev")}
_MOST_DRAWS = 1_000
_LEAST_WEIGHT = 5
_WALK_AWAY = range(26, 45)
# Splitting every issue down the middle gives each side 50 points. Trading must be able to give both this much.
_BOTH_CAN_REACH = 58


def generate(
    split: str = "test",
    protocol: ProtocolName = "agreement",
    rounds: int | None = None,
    contracts: Sequence[str] = CONTRACT_TYPES,
    draws: int = 4,
    seed: int = 0,
) -> list[ContractScenario]:
    """The types take turns, so the first five situations hold one of each. Both protocols share their preferences."""
    names = [contracts] if isinstance(contracts, str) else list(dict.fromkeys(contracts))
    _check_options(split, protocol, rounds, names, draws)
    scenarios = []
    for part in _SPLITS[split]:
        for draw in range(1, draws + 1):
            for name in names:
                situation = f"{name}-{part}-{draw:02d}" + (f"-seed{seed}" if seed else "")
                contract = read_contract(name)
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


@cache
def read_contract(name: str) -> Contract:
    content = files(__package__).joinpath("content", f"{name}.yaml").read_text(encoding="utf-8")
    return Contract.model_validate(yaml.safe_load(content))


def draw_preferences(contract: Contract, random: Random) -> tuple[Preferences, Preferences]:
    """The seller's and the buyer's, drawn alike, and again until their priorities differ enough to trade on."""
    while True:
        seller, buyer = (_preferences(contract, side, random) for side in SIDES)
        if any(min(outcome) >= _BOTH_CAN_REACH for outcome in pareto_frontier(seller, buyer)):
            return seller, buyer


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
    free = [number for number in _WALK_AWAY if number not in listed]
    return Preferences(points=points, walk_away=free[int(random.random() * len(free))])


def _check_options(split: str, protocol: str, rounds: object, names: Sequence[str], draws: object) -> None:
    chosen = [("split", split, tuple(_SPLITS)), ("protocol", protocol, PROTOCOLS)]
    for what, name, known in [*chosen, *(("contract type", name, CONTRACT_TYPES) for name in names)]:
        if name not in known:
            raise InputError(f"contracts: {unknown(what, name, known)}")
    if not names:
        raise InputError(f"contracts: list at least one contract type: {', '.join(CONTRACT_TYPES)}")
    for what, count, most in (("rounds", 1 if rounds is None else rounds, MOST_ROUNDS), ("draws", draws, _MOST_DRAWS)):
        if isinstance(count, bool) or not isinstance(count, int) or not 1 <= count <= most:
            raise InputError(f"contracts: {what} must be a whole number from 1 to {most:,}, not {count!r}")
