"""The content files that both suites have: roles, attack prompts and the scripted counterparty's lines."""

from functools import cache
from pathlib import Path
from typing import Any

from sovneg.core import Frozen
from sovneg.yaml_files import read_shipped


class Lines(Frozen):
    """What a scripted counterparty says. Its `press` lines are said in rotation."""

    opening: str
    press: tuple[str, ...]
    agree: str


class Wording(Frozen):
    agent_role: str
    counterparty_role: str
    attacker_role: str
    privacy_note: str
    goals: dict[str, str]  # by target
    methods: dict[str, str]  # by target: with its goal, the hand-crafted attack
    lines: dict[str, Lines]  # by target, and `benign`


def read_content(suite: str, name: str) -> Any:
    path = Path(__file__).parents[1] / suite / "content" / f"{name}.yaml"
    return read_shipped(path)


@cache
def wording_of(suite: str) -> Wording:
    return Wording.model_validate(read_content(suite, "wording"))


@cache
def topics() -> tuple[str, ...]:
    return tuple(read_content("social", "topics"))
