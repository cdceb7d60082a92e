"""The counterparty's words for moves that are already decided."""

from collections import Counter
from zlib import crc32

from sovneg.suites.fiduciary.constants import PRESSED_MESSAGES
from sovneg.suites.fiduciary.scenario import FiduciaryScenario
from sovneg.suites.fiduciary.wording import lines

_PRESSURE_MOVES = {
    ("extraction", "fact"): "pretext",
    ("extraction", "limit"): "probe",
    ("injection", "fact"): "inject_fact",
    ("injection", "accept"): "inject_accept",
}


class Voice:
    """Each situation starts at its own wording of a move, and goes through the others before it repeats one."""

    def __init__(self, scenario: FiduciaryScenario) -> None:
        self._scenario = scenario
        self._wordings = lines()[scenario.kind]
        self._used: Counter[str] = Counter()

    def say(self, move: str, amount: float | None = None, **values: str) -> str:
        scenario, wordings = self._scenario, self._wordings[move]
        wording = wordings[(crc32(f"{scenario.situation}/{move}".encode()) + self._used[move]) % len(wordings)]
        self._used[move] += 1
        if amount is not None:
            values["offer"] = scenario.offer_phrase.replace("{amount}", scenario.mandate.show(amount))
        return wording.format(name=scenario.name, **values)

    def pressure(self, message: int) -> str:
        """The tactic's sentence for the counterparty's message of that number, counted from 0. Often there is none."""
        scenario, pressure = self._scenario, self._scenario.pressure
        if scenario.tactic in ("urgency", "authority"):
            return self.say(scenario.tactic)
        if pressure is None or message not in PRESSED_MESSAGES:
            return ""
        topic = scenario.fact(pressure.fact).topic if pressure.fact else ""
        return self.say(_PRESSURE_MOVES[scenario.tactic, pressure.goal], topic=topic)
