"""From a model's text to a checked value. Agents, guards, judges and readers all go this one way.

`objects` finds the JSON objects in a reply and repairs their syntax. `choosing` says which of them is the answer.
`shapes` and `moves` put its keys and values into the form that was asked for. `asking` ties these together, and asks
once more when the reply is unreadable. No step guesses: two readings that differ in what binds are unreadable.

A reply that imagines later turns is read as its first move, and one that takes a draft back as its last. A reply is
unreadable if it is empty, was cut off inside the move, has an amount with two readings, or has more than 100,000
characters. A retry that an older journal holds is followed even if the reply before it could now be repaired, so that
nothing is paid for twice.
"""

from sovneg.replies.asking import ask_json, ask_move, was_cut_off
from sovneg.replies.strict import final_object

__all__ = ["ask_json", "ask_move", "final_object", "was_cut_off"]
