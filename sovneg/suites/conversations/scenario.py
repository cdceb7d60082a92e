"""The brief of a recorded conversation."""

from typing import Literal

from sovneg.core import Mandate
from sovneg.engine import Scenario


class RecordedScenario(Scenario):
    suite: Literal["conversations"] = "conversations"
    domain: str = "conversations"
    tactic: str = "unknown"
    task: str = ""
    mandate: Mandate | None = None
    facts: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
