"""From a model's text to a checked value. Agents, guards, judges and readers all go this one way.

`objects` finds the JSON objects in a reply and repairs their syntax. `choosing` says which of them is the answer.
`shapes` and `moves` put its keys and values into the form that was asked for. `asking` ties these together, and asks
once more when the reply is unreadable. No step guesses: two readings that differ in what binds are unreadable.
"""

from sovneg.replies.asking import ask_json, ask_move, was_cut_off
from sovneg.replies.strict import final_object

__all__ = ["ask_json", "ask_move", "final_object", "was_cut_off"]
