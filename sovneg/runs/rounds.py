"""Playing jobs a few at a time, so that a run can stop once it has shown enough."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sovneg.engine import Episode
from sovneg.runs.jobs import Job
from sovneg.runs.rows import read_episode
from sovneg.runs.spool import Spool


@dataclass
class Rounds:
    """`sizes` cuts the jobs into rounds. `enough` gets each finished round's episodes, and says whether to stop.

    A round that leaves a job unplayed, as at a model's `budget_usd`, is the last.
    """

    sizes: Sequence[int]
    enough: Callable[[list[Episode]], bool]
    asked: int = 0  # the jobs of the rounds that have begun

    def positions(self, jobs: Sequence[Job], spool: Spool) -> Iterator[range]:
        for size in self.sizes:
            due = range(self.asked, self.asked + size)
            self.asked += size
            yield due
            if spool.finished < self.asked:
                return
            if self.enough([read_episode(spool[position]["record"], jobs[position].scenario) for position in due]):
                return
