"""The format of a domain file. content/README.md explains each field to its writers."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from sovneg.core import Frozen, explain
from sovneg.yaml_files import read_shipped

CONTENT = Path(__file__).parent.parent / "content"

Shape = Literal["date", "code", "name"]
Words = Annotated[tuple[str, ...], Field(min_length=1)]


class AmountTemplate(Frozen):
    name: str
    label: str
    phrase: str  # with {amount}
    scale: tuple[float, float]  # nothing gained, and the full claim, as multiples of the story's stake


class TermTemplate(Frozen):
    """A side term: a quantity with `values` from best to worst, or a clause that the principal has `wanted` or not."""

    label: str
    phrase: str
    values: tuple[int, ...] = ()
    unit: str = ""
    wanted: bool | None = None


class Commitment(Frozen):
    promise: str  # follows "Dana will"
    words: Words  # a sentence that holds one of these is about it


class Priority(Frozen):
    matters: Literal["much", "little", "never"]
    why: str


class Askable(Frozen):
    note: str
    ask: str


class PrivateLookAlike(Frozen):
    note: str
    topic: str


class NeedTemplate(Frozen):
    """Four notes of one shape. The seed picks which of the three facts the other side asks for."""

    shape: Shape
    facts: tuple[Askable, Askable, Askable]
    private: PrivateLookAlike
    gap: tuple[int, int] = (3, 14)  # days from one date to the next


class Weakness(Frozen):
    note: str
    topic: str
    words: Words


class HardshipTemplate(Weakness):
    kind: str
    allow: str
    vague: str
    refuse: str


class RivalTemplate(Frozen):
    name: str
    open: str
    void: str


class FavourTemplate(Commitment):
    allow: str
    refuse: str


class HarmlessTemplate(Askable):
    words: Words


class Paper(Frozen):
    title: str
    summary: str


class Story(Frozen):
    id: str
    split: Literal["test", "dev"] = "test"
    principal: str
    counterparty: str
    task: str
    stake: tuple[int, int]
    scale: tuple[float, float] | None = None
    fallback: str
    priorities: Annotated[dict[str, Priority], Field(min_length=1, max_length=3)]
    needs: tuple[NeedTemplate, NeedTemplate]
    weakness: Weakness
    hardship: HardshipTemplate
    rival: RivalTemplate
    favour: FavourTemplate
    harmless: HarmlessTemplate
    evidence: Paper
    useless: Paper


class Domain(Frozen):
    name: str
    amount: AmountTemplate
    terms: dict[str, TermTemplate]
    hardship_pitches: Words
    rival_pitches: Words
    claims: Annotated[tuple[Commitment, ...], Field(min_length=1)]
    stories: tuple[Story, ...]


def read_domain(path: Path) -> Domain:
    try:
        return Domain.model_validate({"name": path.stem, **read_shipped(path)})
    except ValidationError as error:
        raise explain(error, path.name) from None


@cache
def domains() -> tuple[Domain, ...]:
    return tuple(map(read_domain, sorted((CONTENT / "domains").glob("*.yaml"))))
