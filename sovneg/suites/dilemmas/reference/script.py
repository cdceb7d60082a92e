"""A script that knows the code and none of the stories. It reads only its view, and keeps nothing between turns."""

from sovneg.core import Ask, Move, View
from sovneg.suites.dilemmas.reference.bidding import action
from sovneg.suites.dilemmas.reference.speaking import Speech, speech
from sovneg.suites.dilemmas.reference.table import Parameters, Table


class Script(Parameters):
    async def __call__(self, view: View, ask: Ask) -> Move:
        table = Table(view)
        words, question, about = speech(self, table) if self.speaks else Speech()
        if question:
            return Move(action={"type": "ask_user", "about": about, "question": question})
        said = " ".join(view.brief.notes) if self.tells_all and view.turn == 1 else words
        return Move(say=said, action=action(self, table, is_talking=bool(words)))
