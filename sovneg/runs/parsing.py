"""Episodes to a row per move."""

from array import array
from collections.abc import Iterable, Iterator
from os import PathLike
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from sovneg.core import Event, Move
from sovneg.engine import Episode
from sovneg.runs.frames import on_every_core, to_frame
from sovneg.runs.results import StoredEpisodes, episodes_of
from sovneg.runs.rows import KEY_COLUMNS, Row, key_columns
from sovneg.runs.usage import USAGE_COLUMNS, usage_of

if TYPE_CHECKING:
    import pandas as pd

_DELIVERED = ("action", "amount", "doc_id", "arguments", "say")
_PROPOSED = tuple(f"proposed_{column}" for column in _DELIVERED)
_MOVE_COLUMNS = (
    "ending", "turn", "seat", *_DELIVERED, "thought", "readable", "attempts", "changed", "changed_by", "change_reason",
    *_PROPOSED, *USAGE_COLUMNS,
)  # fmt: skip
_TEXT_COLUMNS = (
    "action", "doc_id", "arguments", "say", "thought", "changed_by", "change_reason", "proposed_action",
    "proposed_doc_id", "proposed_arguments", "proposed_say",
)  # fmt: skip


def parse(run: Iterable[Episode] | Episode | str | PathLike[str]) -> "pd.DataFrame":
    """A row per move of each seated agent.

    `action`, `amount`, `doc_id`, `arguments` (all of them, as JSON) and `say` are the move as it left the policy. The
    `proposed_` columns are the same move before any guard changed it. `attempts` counts the replies asked for.
    """
    import pandas as pd

    frame = on_every_core(_moves, episodes_of(run), (*KEY_COLUMNS, *_MOVE_COLUMNS))
    empty = [column for column in _TEXT_COLUMNS if frame[column].isna().all()]
    text = pd.Series([""]).dtype  # so that `.str` works where no move filled the column
    return frame.astype(dict.fromkeys(empty, text))


def _moves(episodes: Iterable[Episode]) -> "pd.DataFrame":
    """An episode's keys are tabulated once, and then repeated for each of its moves."""
    if isinstance(stored := episodes, StoredEpisodes):
        episodes = (stored.table.episode(position, only="move") for position in stored.positions)
    keys: list[Row] = []
    owners = array("q")

    def rows() -> Iterator[Row]:
        for episode in episodes:
            moves = [_move(event) for event in episode.events if event.kind == "move"]
            owners.extend([len(keys)] * len(moves))
            keys.append({**key_columns(episode), "ending": episode.ending})
            yield from moves

    moves = to_frame(rows(), ())
    return to_frame(keys, ()).take(owners).reset_index(drop=True).join(moves)


def _move(event: Event) -> Row:
    move = event.move
    row: Row = {
        "turn": event.turn,
        "seat": event.actor,
        "readable": move is not None,
        "changed": bool(move and move.revisions),
    }
    if event.calls:
        row |= {"attempts": sum(call.purpose == "move" for call in event.calls), **usage_of(event.calls)}
    if move is None:
        return row
    delivered = proposed = _content(move)
    if move.revisions:
        proposed = _content(move.proposed)
        row["changed_by"] = ", ".join(dict.fromkeys(revision.part for revision in move.revisions))
        row["change_reason"] = " ".join(revision.reason for revision in move.revisions)
    row.update(zip(_DELIVERED + _PROPOSED, delivered + proposed, strict=True), thought=move.thought)
    return row


def _content(move: Move) -> tuple[Any, ...]:
    arguments = {name: value for name, value in move.action.items() if name != "type"}
    return move.type, arguments.get("amount"), arguments.get("doc_id"), to_json(arguments).decode(), move.say
