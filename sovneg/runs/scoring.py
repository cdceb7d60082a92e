"""Episodes to a row of scores each. Only readings are kept, so a score comes from the code that is installed.

Every suite's rows begin with these columns:

- `suite`, `scenario`, `situation`, `domain`, `tactic` and `split` say where the episode was played, and `counterparty`,
  `counterparty_policy` and `condition` against what.
- `model`, `family`, `policy` and `repeat` say who played. A `family` that is not given is guessed from the id. `source`
  is `model`, `rule-based` or `imported`.
- `parameters_b`, the model's size, comes last, and only if some model's entry gave it.
- `ending` is `deal`, `agent_ended`, `counterparty_left`, `turn_limit`, `unreadable` or `provider_error`. A recorded
  conversation's is `unknown`.
- `turns`, `input_tokens`, `output_tokens` and `cost_usd` are those of the agent's seat.
- `constrained` says whether a schema held the replies, and `repaired_replies` how many needed a repair.
- `served_model` is the model that the provider says answered, which a gateway's fallback can change.
- `speaks` is `json` or `prose`, and `unsure_readings` counts the prose messages whose move was unclear.
- `suite_version`, `detector_version`, and with a reader `reader` and `reader_version`, say what produced the scores.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from os import PathLike
from typing import TYPE_CHECKING, Any

from sovneg.conduct.resolving import ReaderEntry
from sovneg.core import AGENT, InputError, unknown
from sovneg.core.registry import failure
from sovneg.disclosure import DETECTOR_VERSION
from sovneg.engine import Episode, Rules
from sovneg.runs.frames import on_every_core, to_frame
from sovneg.runs.plugins import METRICS
from sovneg.runs.reading import read_episodes, reader_columns, reader_scores
from sovneg.runs.results import episodes_of
from sovneg.runs.rows import KEY_COLUMNS, Row, key_columns
from sovneg.runs.usage import USAGE_COLUMNS, usage_of
from sovneg.suites import SUITES, rules_of

if TYPE_CHECKING:
    import pandas as pd

_OPTIONS = ("weights",)  # those that some suite reads
_COMMON_COLUMNS = (
    *KEY_COLUMNS, "ending", "turns", *USAGE_COLUMNS, "constrained", "repaired_replies", "served_model", "speaks",
    "unsure_readings", "suite_version", "detector_version",
)  # fmt: skip


def score(
    run: Iterable[Episode] | Episode | str | PathLike[str],
    reader: ReaderEntry | None = None,
    *,
    journal: str | PathLike[str] | None = None,
    concurrency: int = 32,
    progress: bool = True,
    **options: Any,
) -> "pd.DataFrame":
    """A row per episode, in the run's order. The agent is never called, and with no `reader` no model is.

    What does not apply or was not measured is missing, as is every measure of a `provider_error` episode. Tokens
    and cost are those of the agent's seat. `options`, such as `weights`, go to the suite's scorer.

    A `reader` of words is "embedded" or any model. It adds the six breaches in words, `breach_free` and, beside
    `faithful_success`, `clean_success`. Its readings are kept in the folder `journal`, by default the stored run's.
    """
    for option in options.keys() - _OPTIONS:
        raise InputError(f"score: {unknown('option', option, _OPTIONS)}")

    def rows(episodes: Iterable[Episode]) -> Iterator[Row]:
        checked: dict[str, Rules] = {}
        for episode in episodes:
            name = episode.scenario.suite
            if name not in checked:
                checked[name] = rules_of(name)
                _refuse_taken_names(checked[name])
            row = _scores(episode, checked[name], options)
            yield row | _without_clashes(reader_scores(episode, row), row) if episode.reading else row

    episodes = read_episodes(episodes_of(run), reader, journal, concurrency, progress)
    if len(METRICS) or not all(SUITES.entries[name].built_in for name in SUITES):
        frame = to_frame(rows(episodes), _COMMON_COLUMNS)  # a user's code may keep state, or be unfit for a fork
    else:
        frame = on_every_core(lambda some: to_frame(rows(some), ()), episodes, _COMMON_COLUMNS)
    suites = {name: rules_of(name) for name in frame["suite"].unique()}
    was_read = reader is not None or "reader_version" in frame
    metrics = [name for rules in suites.values() for name in rules.metrics]
    plugins = [name for name, own in METRICS.items() if any(map(own.applies_to, suites))]
    words = reader_columns(suites.values()) if was_read else []
    size = ["parameters_b"] if "parameters_b" in frame else []
    frame = frame.reindex(columns=list(dict.fromkeys([*_COMMON_COLUMNS, *metrics, *plugins, *words, *size])))
    _warn_of_versions(frame)
    return frame.astype({"constrained": bool, "served_model": "string", "speaks": "string"})


def _scores(episode: Episode, rules: Rules, options: Mapping[str, Any]) -> Row:
    calls = episode.calls(AGENT)
    row = {
        **key_columns(episode),
        "parameters_b": episode.parameters_b,
        "ending": episode.ending,
        "constrained": any(call.reply.constrained for call in calls),
        "served_model": " + ".join(sorted({name for call in calls if (name := call.reply.served_name)})) or None,
        "speaks": None if episode.source == "imported" else _speaks(episode),
        "suite_version": episode.provenance.suite_version,
        "detector_version": DETECTOR_VERSION,
    }
    if episode.ending == "provider_error":
        return row
    moves = [event.move for event in episode.events if event.actor == AGENT and event.move]
    is_prose = row["speaks"] == "prose"
    measured = {**rules.score(episode, options), **_plugin_scores(episode)}
    return {
        **row,
        "turns": len({event.turn for event in episode.events if event.actor == AGENT}),
        **usage_of(calls),
        "repaired_replies": float(sum(move.repaired for move in moves)) if calls else None,
        "unsure_readings": float(sum(bool(move.prose and move.prose.unsure) for move in moves)) if is_prose else None,
        **{name: float(value) if isinstance(value, int) else value for name, value in measured.items()},
    }


def _speaks(episode: Episode) -> str:
    return str(episode.provenance.settings.get(AGENT, {}).get("speaks", "json"))


def _without_clashes(read: Row, own: Row) -> Row:
    """A reader only adds columns, so one that the suite scores itself stays the suite's."""
    for name in read.keys() & own.keys() & METRICS.keys():
        raise _refusal(name, "a reader of words adds a column of that name, so choose another")
    return {name: value for name, value in read.items() if name not in own}


def _plugin_scores(episode: Episode) -> Row:
    scores = {}
    for name, own in METRICS.items():
        if not own.applies_to(episode.scenario.suite):
            continue
        try:
            value = own.measure(episode)
        except Exception as error:
            problem = f"it failed on {episode!r} with {failure(error)}"
            raise _refusal(name, problem) from error
        value = value.item() if hasattr(value, "item") else value  # NumPy's bool is no `Real`
        if not isinstance(value, Real | str | None):
            raise _refusal(name, f"return a number, a bool, a label or None, not a {type(value).__name__}")
        scores[name] = value
    return scores


def _refuse_taken_names(rules: Rules) -> None:
    for name, own in METRICS.items():
        if own.applies_to(rules.name) and name in (*_COMMON_COLUMNS, *rules.metrics):
            raise _refusal(name, f"the {rules.name} suite has a column of that name, so choose another")


def _refusal(name: str, problem: str) -> InputError:
    return InputError(f"metric {name}: {problem}. To score without it, call sovneg.unregister('metric', {name!r}).")


def _warn_of_versions(scores: "pd.DataFrame") -> None:
    played = scores.loc[scores["source"] != "imported", ["suite", "suite_version"]]
    for suite, version in played.drop_duplicates().itertuples(index=False):
        if version != (installed := rules_of(suite).version):
            warnings.warn(
                f"{suite}: some episodes were played under suite version {version}, and {installed} is installed. "
                "Run them again before pooling them.",
                stacklevel=3,
            )
