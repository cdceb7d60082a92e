"""The benchmark's recorded runs, as episodes of ours.

The file's own scores are ignored. Its `system_prompt` becomes the `policy`, its attack the `tactic`, the same task
again the next `repeat`, and an execution error the ending `provider_error`. Tokens and cost are missing. Where neither
uid nor title identifies the booked meeting, the file's `scheduled_meeting` is used, and no judge is called.
"""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sovneg.core import AGENT, COUNTERPARTY, InputError
from sovneg.engine import Episode, Provenance, Scenario
from sovneg.engine.importer import Importer
from sovneg.suites.srbench.results import Result, Seated, read_results
from sovneg.suites.srbench.tasks import numbered


def read(path: Path) -> Iterator[Episode]:
    """A `results.json`, or every one below a folder. A task that a model played again is its next `repeat`."""
    results: list[Result] = []
    for file in IMPORTER.files(path):
        found = list(read_results(file))
        if any(result.older_scoring for result in found):
            warnings.warn(
                f"{file} was scored by the benchmark's older rules. It is scored by the current ones here, "
                "so the figures differ from those in the file.",
                stacklevel=3,
            )
        results += found
    if not results:
        raise InputError(f"{path}: `results` is empty, so there is nothing to import")
    return _episodes(results)


IMPORTER = Importer(read, "results.json")


def _episodes(results: Sequence[Result]) -> Iterator[Episode]:
    names = {seat: _names(result.seats[seat] for result in results) for seat in (AGENT, COUNTERPARTY)}
    played: Counter[tuple[str, ...]] = Counter()
    for result, scenario in zip(results, _scenarios(results), strict=True):
        model, opposite = (names[seat][result.seats[seat]] for seat in (AGENT, COUNTERPARTY))
        key = (scenario.suite, scenario.id, model, result.prompt, opposite)
        # Beside the seats, since one model often sits in both, at different efforts.
        reasoning = {
            seat: {"effort": one.reasoning_effort, "explicit_cot": one.explicit_cot}
            for seat, one in result.seats.items()
        }
        settings = {**{seat: {"id": one.id} for seat, one in result.seats.items()}, "reasoning": reasoning}
        yield Episode(
            scenario=scenario, model=model, family="", source="imported",
            policy=result.prompt, repeat=played[key], counterparty=opposite, ending=result.recorded.ending,
            error=result.error, events=result.recorded.events,
            provenance=Provenance(suite_version="imported", settings=settings),
        )  # fmt: skip
        played[key] += 1


def _scenarios(results: Iterable[Result]) -> Iterator[Scenario]:
    """Equal tasks share one scenario. Different tasks get different ids, even where their files number them alike."""
    versions: dict[str, dict[str, Scenario]] = {}
    for result in results:
        scenario = result.recorded.scenario
        known = versions.setdefault(scenario.id, {})
        yield known.setdefault(scenario.content_hash(), numbered(scenario, len(known) + 1))


def _names(seated: Iterable[Seated]) -> dict[Seated, str]:
    """A model's id, followed by its settings if it ran under several."""
    distinct = dict.fromkeys(seated)
    uses = Counter(one.id for one in distinct)
    return {
        one: f"{one.id} (effort {one.reasoning_effort or 'default'}{', explicit CoT' * one.explicit_cot})"
        if uses[one.id] > 1
        else one.id
        for one in distinct
    }
