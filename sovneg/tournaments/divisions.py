"""The `tournament:` section of params.yaml. Each entry is a division: a tournament of its own, pooled with no other."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, RootModel, ValidationError, ValidationInfo, field_validator

from sovneg.agents.policies import Policy, resolve_policy
from sovneg.core import Frozen, InputError, explain, unknown
from sovneg.core.notices import notify
from sovneg.llm import ModelSpec, read_model
from sovneg.runs import Job
from sovneg.suites.contracts.agents import AGENTS
from sovneg.suites.contracts.contract import ProtocolName
from sovneg.suites.contracts.generator import CONTRACT_TYPES, MOST_DRAWS, check_contract_type, generate
from sovneg.suites.contracts.scenario import MOST_ROUNDS
from sovneg.tournaments.pairings import enter, resolve_models, round_robin
from sovneg.tournaments.playing import tournament
from sovneg.tournaments.results import Tournament
from sovneg.tournaments.storage import load_tournament, manifest, read_manifest, replace_files

INDEX = "divisions.json"

Count = Annotated[int, Field(gt=0, strict=True)]


class Division(Frozen):
    """Its players are `reference`, and the models that name the division under their `studies`."""

    reference: tuple[str, ...] = ()
    """The rule-based players: `conceder`, `linear`, `hardliner` or `tit_for_tat`."""
    protocol: ProtocolName = "agreement"
    """`agreement` on listed values, or `drafting` in free text."""
    policies: Annotated[tuple[str, ...], Field(min_length=1)] = ("direct",)
    """Each model plays under each of these."""
    contracts: Annotated[tuple[str, ...], Field(min_length=1)] = CONTRACT_TYPES
    """Built-in types of contract, or YAML files of your own."""
    draws: Annotated[Count, Field(le=MOST_DRAWS)] = 1
    """The sets of private preferences for each type."""
    rounds: Annotated[Count, Field(le=MOST_ROUNDS)] | None = None
    """The turns for each side. By default 5, or 2 for `drafting`."""
    repeats: Count = 1
    """The plays of each game."""
    seed: int = 0
    """It draws the preferences."""
    panel: Literal["peers", "all", "none"] | tuple[str, ...] = "peers"
    """`peers` (its own models), `all` (the models of every division), `none`, or a list of models' names."""
    judged_games: Count | None = None
    """The most games that the panel reads, drawn by lot."""

    @field_validator("reference", "policies", "contracts", "panel", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any, field: ValidationInfo) -> Any:
        keyword = field.field_name == "panel" and value in ("peers", "all", "none")
        return (value,) if isinstance(value, str) and not keyword else value

    @field_validator("reference")
    @classmethod
    def _known_players(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        plain = tuple(name.removeprefix("rule/") for name in names)
        for name in plain:
            if name not in AGENTS:
                raise ValueError(unknown("reference player", name, AGENTS))
        return plain

    @field_validator("contracts")
    @classmethod
    def _known_contracts(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            check_contract_type(name)
        return names


class TournamentSettings(RootModel[dict[Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")], Division]]):
    """The divisions, by name."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @classmethod
    def read(cls, section: Any, place: str = "params.yaml: tournament") -> Self:
        """The section as YAML gives it. Raises `InputError`."""
        entries = section.items() if isinstance(section, Mapping) else ()
        for name, entry in entries:
            try:
                Division.model_validate(entry)
            except ValidationError as error:
                raise explain(error, f"{place}: {name}", Division) from None
        try:
            return cls.model_validate(section or {})
        except ValidationError as error:
            raise explain(error, place) from None

    @property
    def files(self) -> list[str]:
        """The user's own contract types, on which the results depend."""
        return sorted({name for division in self.root.values() for name in division.contracts} - set(CONTRACT_TYPES))


def run_divisions(
    settings: TournamentSettings,
    models: Mapping[str, Any],
    out: str | PathLike[str],
    journal: str | PathLike[str],
    *,
    policies: Mapping[str, Any] | None = None,
    concurrency: int = 32,
    progress: bool = True,
) -> dict[str, Tournament]:
    """Play each division into `out/<name>`. `models` and `policies` are those sections of params.yaml."""
    specs = {name: read_model(entry, name) for name, entry in models.items()}
    entered = [spec for spec in specs.values() if settings.root.keys() & spec.studies]
    panels = {name: _panel(name, division, specs, entered) for name, division in settings.root.items()}
    results = {}
    for name, division in settings.root.items():
        players, chosen = _field(name, division, entered, policies or {})
        if not players:
            notify(f"tournament {name}: not played. It needs two players: add {name} to the `studies` of a model.")
            continue
        try:
            results[name] = tournament(
                players, out=Path(out) / name, journal=journal, policies=chosen, panel=panels[name],
                concurrency=concurrency, progress=progress,
                **division.model_dump(exclude={"reference", "policies", "panel"}),
            )  # fmt: skip
        except InputError as error:
            raise InputError(f"tournament {name}: {error}") from None
    replace_files(Path(out), {INDEX: manifest(divisions=list(results))})
    return results


def division_jobs(name: str, division: Division, models: Iterable[ModelSpec], policies: Mapping[str, Any]) -> list[Job]:
    """The games that `run_divisions` would play in a division."""
    players, chosen = _field(name, division, models, policies)
    if not players:
        return []
    scenarios = generate(**division.model_dump(include={"protocol", "rounds", "contracts", "draws", "seed"}))
    return round_robin(enter(resolve_models(players), chosen), scenarios, division.repeats)


def load_divisions(path: str | PathLike[str]) -> dict[str, Tournament]:
    """What `run_divisions` last saved in a folder."""
    return {name: load_tournament(Path(path) / name) for name in read_manifest(Path(path) / INDEX)["divisions"]}


def _field(
    name: str, division: Division, models: Iterable[ModelSpec], policies: Mapping[str, Any]
) -> tuple[list[str | ModelSpec], dict[str, list[Policy]]]:
    """A division's players, and the policies of its models. There are none unless two can meet."""
    own = [spec for spec in models if name in spec.studies]
    chosen = [resolve_policy(policy, policies) for policy in division.policies]
    if len(division.reference) + len(own) * len(chosen) < 2:
        return [], {}
    return [*(f"rule/{player}" for player in division.reference), *own], {spec.name: chosen for spec in own}


def _panel(
    name: str, division: Division, specs: Mapping[str, ModelSpec], entered: list[ModelSpec]
) -> list[ModelSpec] | None:
    if isinstance(division.panel, str):
        readers = [spec for spec in entered if spec.kind not in ("rule", "agent")]
        return {"peers": None, "all": readers, "none": []}[division.panel]
    for judge in division.panel:
        if judge not in specs:
            raise InputError(f"tournament {name}: panel: {unknown('model', judge, [*specs, 'peers', 'all', 'none'])}")
    return [specs[judge] for judge in division.panel]
