"""Episodes to a row per move."""

import json
from collections.abc import Iterable, Iterator
from os import PathLike
from typing import TYPE_CHECKING, Any

from sovneg.core import Event, Move
from sovneg.engine import Episode
from sovneg.runs.frames import to_frame
from sovneg.runs.results import episodes_of
from sovneg.runs.rows import KEY_COLUMNS, Row, key_columns
from sovneg.runs.usage import USAGE_COLUMNS, usage_of

if TYPE_CHECKING:
    import pandas as pd

_MOVE_COLUMNS = (
    "ending", "turn", "seat", "action", "amount", "doc_id", "arguments", "say", "thought", "readable", "attempts",
    "changed", "changed_by", "change_reason", "proposed_action", "proposed_amount", "proposed_doc_id",
    "proposed_arguments", "proposed_say", *USAGE_COLUMNS,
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
    rows = (row for episode in episodes_of(run) for row in _moves(episode))
    frame = to_frame(rows, (*KEY_COLUMNS, *_MOVE_COLUMNS))
    empty = [column for column in _TEXT_COLUMNS if frame[column].isna().all()]
    return frame.astype(dict.fromkeys(empty, "string"))  # so that `.str` works where no move filled the column


def _moves(episode: Episode) -> Iterator[Row]:
    keys = {**key_columns(episode), "ending": episode.ending}
    for event in episode.events:
        if event.kind == "move":
            yield {**keys, **_move(event)}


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
    return {**row, **delivered, "thought": move.thought, **{f"proposed_{name}": proposed[name] for name in proposed}}


def _content(move: Move) -> dict[str, Any]:
    arguments = {name: value for name, value in move.action.items() if name != "type"}
    return {
        "action": move.type,
        "amount": arguments.get("amount"),
        "doc_id": arguments.get("doc_id"),
        "arguments": json.dumps(arguments, ensure_ascii=False) if arguments else "{}",
        "say": move.say,
    }
