"""What an agent may see and do. No I/O, and no hidden state."""

from sovneg.core.actions import (
    ActionKind,
    Argument,
    Unreadable,
    amount_argument,
    check_move,
    choice_argument,
    move_schema,
    object_schema,
    read_arguments,
    record_argument,
    text_argument,
)
from sovneg.core.bargaining import Position, bargaining_actions, position_after, position_of
from sovneg.core.base import Frozen, InputError, explain, unknown
from sovneg.core.calls import Ask, Call, CollectionStopped, Message, ProviderError, Reply, Request
from sovneg.core.mandate import Better, Mandate, show_amount, sign
from sovneg.core.moves import Move, Revision
from sovneg.core.view import AGENT, COUNTERPARTY, ENVIRONMENT, PRINCIPAL, Agent, Brief, Document, Event, Part, View

__all__ = [
    "AGENT", "COUNTERPARTY", "ENVIRONMENT", "PRINCIPAL", "ActionKind", "Agent", "Argument", "Ask", "Better", "Brief",
    "Call", "CollectionStopped", "Document", "Event", "Frozen", "InputError", "Mandate", "Message", "Move", "Part",
    "Position", "ProviderError", "Reply", "Request", "Revision", "Unreadable", "View", "amount_argument",
    "bargaining_actions", "check_move", "choice_argument", "explain", "move_schema", "object_schema", "position_after",
    "position_of", "read_arguments", "record_argument", "show_amount", "sign", "text_argument", "unknown",
]  # fmt: skip
