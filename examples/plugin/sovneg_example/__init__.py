"""A worked plug-in for sovneg: a suite, an opponent for `fiduciary`, and a metric."""

import sovneg as sn
from sovneg.core import AGENT
from sovneg.engine import Episode
from sovneg.suites.fiduciary.play.counterparty import Counterparty
from sovneg_example.extension import RULES

sn.register("suite", RULES)


@sn.register("opponent", name="impatient")
class Impatient(Counterparty):
    """Bargains as the scripted counterparty does, but leaves if it must refuse a proposal after the fifth turn."""

    def walks_away(self, proposal: float, turn: int) -> bool:
        return turn > 5


@sn.metric(kind="number", label="Words spoken", meaning="How many words the agent sent in the episode.")
def words_spoken(episode: Episode) -> int:
    return sum(len(event.text.split()) for event in episode.events if event.actor == AGENT)
