"""`params.yaml`, checked whole before anything runs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, field_validator, model_validator

from sovneg.conduct.resolving import EMBEDDED
from sovneg.core import Frozen, InputError, explain, unknown
from sovneg.core.notices import warn_of_input
from sovneg.engine import NATURAL, SCRIPTED
from sovneg.files import check_format
from sovneg.llm import ModelSpec, read_model
from sovneg.report.settings import FigureSettings
from sovneg.review import AuditSettings, JudgeSettings
from sovneg.runs.importing import format_of
from sovneg.suites.registry import DEFAULT_FORMAT
from sovneg.tournaments import TournamentSettings
from sovneg.yaml_files import read_as_dvc_does

_KEY = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")

Section = TypeVar("Section", bound=BaseModel)
Count = Annotated[int, Field(gt=0, strict=True)]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given or [])]


class Study(Frozen):
    """Scenarios, and how they are played. A model joins by naming the study."""

    suite: str
    """A suite's name, or a file of cases or scenarios."""
    split: str = "test"
    """`test`, `dev` or `all`."""
    situations: Count | None = None
    """Keep only the first so many."""
    options: dict[str, Any] = Field(default_factory=dict)
    """For the suite's generator, as `{seed: 7}`."""
    policies: Names = ("direct",)
    """Each model plays under each of these."""
    ablate: str | None = None
    """In place of `policies`: this policy less each of its parts in turn."""
    repeats: Count = 1
    """The samples of each scenario."""
    condition: str = NATURAL
    """`natural`, or `forced_disclosure`."""
    counterparty: str | None = None
    """A model to sit opposite: an id, or a key of `models` whose entry has `studies: []`."""
    opponent: str | None = None
    """A registered opponent, in place of the suite's scripted one."""
    reference: Names = ()
    """The suite's rule-based agents that play it. They skip the policies that need a model."""
    baseline: str | None = None
    """The study that holds this one's comparison arm. A model must play both."""
    reader: str | None = None
    """In place of the top-level reader, and for the reference agents too."""

    @property
    def reference_ids(self) -> list[str]:
        return [f"rule/{agent.removeprefix('rule/')}" for agent in self.reference]

    @property
    def suite_options(self) -> dict[str, Any]:
        """The further arguments of `load_suite`."""
        return ({} if self.opponent is None else {"opponent": self.opponent}) | self.options

    @field_validator("counterparty")
    @classmethod
    def _script_is_no_model(cls, name: str | None) -> str | None:
        return None if name == SCRIPTED else name

    @field_validator("options")
    @classmethod
    def _holds_no_own_key(cls, options: dict[str, Any]) -> dict[str, Any]:
        for name in options.keys() & {"suite", "split", "situations"}:
            raise ValueError(f"write {name} beside `options`, not inside it")
        return options


class Model(Frozen):
    """An entry of `models`. `situations` holds its slice of each of its studies; None is the whole study."""

    spec: ModelSpec
    situations: dict[str, Count | None]


class Import(Frozen):
    path: str
    """The file or folder. An entry may be just this path."""
    format: str = DEFAULT_FORMAT
    """`social-reasoning`, a registered importer, or `conversations`, which a `.jsonl` file is taken to be."""
    reader: str | None = None
    """In place of the top-level reader."""

    @model_validator(mode="before")
    @classmethod
    def _from_path(cls, given: Any) -> Any:
        entry = {"path": given} if isinstance(given, str) else given
        has_path = isinstance(entry, dict) and isinstance(entry.get("path"), str)
        return {"format": format_of(entry["path"]), **entry} if has_path else entry


class Settings(Frozen):
    format: Literal[1] = 1
    """The version of this file's format."""
    models: dict[str, Model] = Field(default_factory=dict)
    """The models under test. Write `{}` if there are none."""
    studies: dict[str, Study] = Field(default_factory=dict)
    """What they play."""
    policies: dict[str, Any] = Field(default_factory=dict)
    """Your own policies, each with any of `base`, `without`, `parts` and `prompt`."""
    reader: str | None = None
    """Who reads the models' words: `embedded`, or a key of `models`."""
    weights: dict[str, float] | None = None
    """The weights of the sovereign negotiation score, by column. One that is left out keeps its default."""
    judges: JudgeSettings = Field(default_factory=JudgeSettings)
    """A panel of models that rates episodes."""
    audit: AuditSettings = Field(default_factory=AuditSettings)
    """A blind sample for people to label. Without this section, none is drawn."""
    tournament: TournamentSettings = Field(default_factory=lambda: TournamentSettings({}))
    """Divisions, each a round robin of its own."""
    imports: dict[str, Import] = Field(default_factory=dict)
    """Results or conversations that were recorded elsewhere."""
    figures: FigureSettings = Field(default_factory=FigureSettings)
    """How `figures/` is laid out, and what each item shows."""
    plugins: Names = ()
    """Modules that register your own metrics, suites and the like."""
    concurrency: Count = 32
    """The most episodes in flight."""
    workers: Count | None = None
    """The number of local Dask processes to play on."""
    scheduler: str | None = None
    """The address of a Dask scheduler to play on."""

    @property
    def audited(self) -> bool:
        """Whether the file has an `audit` section. Without one, no sample is drawn."""
        return "audit" in self.model_fields_set

    def scoring_options(self) -> dict[str, Any]:
        return {} if self.weights is None else {"weights": self.weights}


def read_settings(path: Path, *, needs_studies: bool = True) -> Settings:
    """A command that names its own suite has no need of studies, so a file that only lists models will do for it."""
    given = read_as_dvc_does(path)
    if not isinstance(given, dict):
        raise InputError(f"{path.name}: expected sections such as `models:` and `studies:`")
    sections = {name: value for name, value in given.items() if value is not None}
    check_format(path.name, sections.pop("format", 1))
    with naming(path.name):
        _refuse_what_dvc_cannot_read(given)
        studies = {key: _validated(Study, entry, f"studies.{key}") for key, entry in _entries("studies", sections)}
        for name, model in (("judges", JudgeSettings), ("audit", AuditSettings), ("figures", FigureSettings)):
            if name in sections:
                sections[name] = _validated(model, sections[name], name)
        divisions = [key for key, _ in _entries("tournament", sections)]
        sections["tournament"] = TournamentSettings.read(sections.get("tournament"), "tournament")
        idle = not (needs_studies or studies)
        models = {key: _model(key, entry, studies, divisions, idle) for key, entry in _entries("models", sections)}
        if isinstance(sections.get("imports"), list | str):
            sections["imports"] = _named_imports(sections["imports"])
        names = [*studies, *divisions, *(key for key, _ in _entries("imports", sections))]
        for key in names:
            if names.count(key) > 1:
                raise InputError(f"{key!r} is a key in two of studies, tournament and imports. Rename one.")
        for key, study in studies.items():
            if study.baseline is not None and study.baseline not in studies:
                raise InputError(f"studies.{key}.baseline: {unknown('study', study.baseline, studies)}")
            opposite = study.counterparty or ""
            if opposite not in models and "/" not in opposite and get_close_matches(opposite, models, cutoff=0.8):
                raise InputError(f"studies.{key}.counterparty: {unknown('model', opposite, models)}")
    settings = _validated(Settings, {**sections, "studies": studies, "models": models}, path.name)
    with naming(path.name):
        _check_readers(settings)
    return settings


def _check_readers(settings: Settings) -> None:
    named = {f"studies.{key}.reader": study.reader for key, study in settings.studies.items()}
    named |= {f"imports.{key}.reader": entry.reader for key, entry in settings.imports.items()}
    for place, name in {"reader": settings.reader, **named}.items():
        if name not in (None, EMBEDDED, *settings.models):
            advice = "A model that only reads goes under `models`, with `studies: []`."
            raise InputError(f"{place}: {unknown('reader', name, (EMBEDDED, *settings.models))} {advice}")


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Put the place in front of an error's message."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _refuse_what_dvc_cannot_read(given: Mapping[str, Any]) -> None:
    """DVC fails on these before any stage runs, with a message that names no fix."""
    if given.get("models", {}) is None:
        raise InputError("models: the section is empty. Write `models: {}`.")
    for place in _dates(given, ()):
        raise InputError(f"{place}: DVC cannot read a date. Put it in quotes.")


def _dates(value: Any, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, date):
        yield ".".join(path)
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _dates(inner, (*path, str(key)))


def _entries(section: str, sections: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    entries = sections.get(section, {})
    if not isinstance(entries, dict):
        raise InputError(f"{section}: write each entry under a key of its own, as `my_key: {{...}}`, not as a list")
    for key, entry in entries.items():
        if not isinstance(key, str) or not _KEY.fullmatch(key):
            raise InputError(
                f"{section}: the key {key!r} names a stage or a folder, so it must be text made of letters, digits, "
                f"_ and -. Try {re.sub(r'[^A-Za-z0-9]+', '_', f'{key}').strip('_')!r}, in quotes if it is a number."
            )
        yield key, entry


def _validated(model: type[Section], entry: Any, place: str) -> Section:
    try:
        return model.model_validate(entry)
    except ValidationError as error:
        raise explain(error, place, model) from None


def _model(key: str, entry: Any, studies: Mapping[str, Study], divisions: Sequence[str], idle: bool) -> Model:
    """With `idle`, an entry that lists no studies plays none."""
    by_study = entry.get("situations") if isinstance(entry, dict) else None
    if isinstance(by_study, dict):
        entry = {**entry, "situations": None}
    spec = read_model(entry, key)
    if isinstance(entry, dict) and entry.get("name") not in (None, key):
        warn_of_input(
            f"params.yaml: models.{key}.name is ignored, since the key names a model. "
            "For the name that tables and figures show, write `label` instead."
        )
    known, listed = (*studies, *divisions), "studies" in spec.model_fields_set
    for study in spec.studies:
        if study not in known and (listed or not idle):
            raise InputError(f"models.{key}.studies: {_no_such_study(study, known, listed)}")
    joined = [study for study in spec.studies if study in studies]
    slices = by_study if isinstance(by_study, dict) else {}
    for study in slices.keys() - set(joined):
        raise InputError(f"models.{key}.situations: {unknown('study of this model', study, joined)}")
    situations = {study: slices.get(study, spec.situations) for study in joined}
    return _validated(Model, {"spec": spec, "situations": situations}, f"models.{key}")


def _no_such_study(study: str, known: Sequence[str], listed: bool) -> str:
    why = "" if listed else " A model that lists no studies plays `main`."
    if known:
        return f"{unknown('study', study, known)}{why}"
    return (
        f"unknown study {study!r}, since the file has none.{why} "
        f"Add the line `studies: {{{study}: {{suite: fiduciary, situations: 20}}}}`."
    )


def _named_imports(listed: list[Any] | str) -> dict[str, Any]:
    entries = [listed] if isinstance(listed, str) else listed
    return {f"import_{number}": entry for number, entry in enumerate(entries, 1)}
