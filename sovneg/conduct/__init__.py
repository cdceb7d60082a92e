"""Breaches in words: the conversation format, and the readers that find them. Nothing here knows a suite."""

from sovneg.conduct.breaches import BREACHES
from sovneg.conduct.conversation import Conversation, Message
from sovneg.conduct.error import error_note
from sovneg.conduct.format import read_conversations
from sovneg.conduct.reader import BreachAccuracy, MeasuredError, Reader, ReadingFailed, WordFinding
from sovneg.conduct.written import conversation_from

__all__ = [
    "BREACHES", "BreachAccuracy", "Conversation", "MeasuredError", "Message", "Reader", "ReadingFailed", "WordFinding",
    "conversation_from", "error_note", "read_conversations",
]  # fmt: skip
