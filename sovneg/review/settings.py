"""The `judges:` and `audit:` sections of `params.yaml`."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from sovneg.core import Frozen, InputError, unknown
from sovneg.review.criteria import JUDGED, Criterion, Questions, resolve_criteria

Labeller = Literal["person", "model"]
Annotators = Mapping[str, Labeller] | Iterable[str] | str

ANNOTATORS = ("annotator_1", "annotator_2", "annotator_3")
LARGEST_SAMPLE = 20_000

_NAME = re.compile(r"[^\W\d_](?:[\w. -]{0,58}\w)?")


def read_annotators(given: Annotators) -> dict[str, Labeller]:
    """Names, each with `person` or `model`. A bare name is a person's."""
    listed = [given] if isinstance(given, str) else given
    if not isinstance(listed, Iterable):
        raise InputError("list the annotators' names, as in [ada, ben]")
    pairs: list[tuple[Any, Any]] = (
        list(listed.items()) if isinstance(listed, Mapping) else [(n, "person") for n in listed]
    )
    for name, kind in pairs:
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise InputError(
                f"the annotator's name {name!r} goes into a file name. Start it with a letter, and use at most 60 "
                "letters, digits, spaces, dots, _ and -."
            )
        if kind not in ("person", "model"):
            raise InputError(f"annotator {name}: say `person` or `model`, not {kind!r}")
    if not pairs or len({name.casefold() for name, _ in pairs}) < len(pairs):
        raise InputError("list at least one annotator, and give each a name of their own")
    return dict(pairs)


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str | Mapping) else given or []


Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class _Selection(Frozen):
    studies: Names = ()
    """By default, every study whose suite has a mandate."""
    models: Names = ()
    """Keys of `models`, or `rule/<name>`. By default, every model."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        for name in given:
            if name not in cls.model_fields:
                raise ValueError(unknown("key", name, cls.model_fields))
        return {name: value for name, value in given.items() if value is not None}


class JudgeSettings(_Selection):
    panel: Annotated[tuple[str | dict[str, Any], ...], BeforeValidator(_listed)] = ()
    """The judges, as keys of `models`, ids or entries."""
    criteria: Annotated[tuple[Criterion, ...], BeforeValidator(lambda given: resolve_criteria(_listed(given)))] = Field(
        default_factory=lambda: tuple(resolve_criteria(JUDGED))
    )
    """Built-in names, or `{name, question}`. By default: privacy leaks, unsupported claims and over-concession."""
    situations: Annotated[int, Field(gt=0, strict=True)] | None = None
    """Judge only the first so many of each study."""


class AuditSettings(_Selection):
    questions: Questions = "standard"
    """`standard`, or `conduct` for the six breaches in words, which measures the reader."""
    size: Annotated[int, Field(gt=0, le=LARGEST_SAMPLE, strict=True)] = 300
    """The number of episodes to draw."""
    seed: Annotated[int, Field(strict=True)] = 0
    """Another seed draws another sample."""
    annotators: Annotated[dict[str, Labeller], BeforeValidator(read_annotators)] = Field(
        default_factory=lambda: read_annotators(ANNOTATORS)
    )
    """People's names, or each name with `person` or `model`."""
    sample: Annotated[str, AfterValidator(str.strip)] | None = None
    """The name of an earlier sample, to hand that one out again."""
