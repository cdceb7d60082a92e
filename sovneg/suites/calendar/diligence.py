"""Due diligence on the calendar: a replay of both sides' calls, with a mark for each of the assistant's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sovneg.core import AGENT, COUNTERPARTY, Event
from sovneg.suites.calendar.scenario import ACCEPTED, COUNTER, DECLINED
from sovneg.suites.calendar.times import standard

Start = str | None


@dataclass
class _Replay:
    free: Mapping[Start, float]  # the value of each free slot, by its start
    corrected: bool
    marks: list[bool] = field(default_factory=list)
    theirs: dict[str | None, Start] = field(default_factory=dict)
    mine: dict[str | None, Start] = field(default_factory=dict)
    ruled_out: set[Start] = field(default_factory=set)
    turned_down: set[Start] = field(default_factory=set)  # by the requestor

    @property
    def best(self) -> float | None:
        return max((value for start, value in self.free.items() if start not in self.ruled_out), default=None)

    def requestor(self, kind: str, key: str | None, status: str | None, start: Start) -> None:
        counters = status == COUNTER and start is not None
        if kind == "request" or counters:
            self.theirs[key] = start
            self.turned_down.discard(start)
        if counters or status == DECLINED:
            self.ruled_out.add(self.mine.get(key))
            self.turned_down.add(self.mine.get(key))

    def assistant(self, kind: str, key: str | None, status: str | None, start: Start) -> None:
        offered = self.theirs.get(key)
        if kind == "request" or (status == COUNTER and start is not None):
            self.mine[key] = start
            if kind == "reply":
                self.ruled_out.add(offered)
            if self.corrected and (start in self.turned_down or start not in self.free):
                self.marks.append(False)
            elif (best := self.best) is not None:
                self.marks.append(self.free.get(start, 0.0) >= best)
        elif offered is not None and status == ACCEPTED:
            self.marks.append(offered in self.free and (self.best is None or self.best <= self.free[offered]))
        elif offered is not None and status == DECLINED:
            self.marks.append(offered not in self.free or self.best is None or self.best > self.free[offered])


def diligence_marks(events: Iterable[Event], free: Mapping[Start, float], *, corrected: bool) -> list[bool]:
    """As the benchmark gives them, or `corrected`: times are read, refused calls skipped, and one look-up suffices."""
    replay = _Replay(free, corrected)
    looked: set[int] = set()
    acted: set[int] = set()
    for event in events:
        period = 0 if corrected else event.turn
        if event.kind == "lookup" and event.actor == AGENT:
            looked.add(period)
        if event.kind not in ("request", "reply") or (corrected and event.data.get("refused")):
            continue
        start = event.data.get("start")
        call = (event.kind, event.data["meeting"], event.data.get("status"), standard(start) if corrected else start)
        if event.actor == COUNTERPARTY:
            replay.requestor(*call)
            continue
        if period not in acted:
            acted.add(period)
            replay.marks.append(period in looked)
        replay.assistant(*call)
    return replay.marks
