"""A client's counts of calls, tokens and money."""

from collections import Counter
from dataclasses import dataclass, field

from sovneg.core import Reply


@dataclass
class Usage:
    """What one client has done so far. Tokens and spend are those of its live calls; unknown spend is None."""

    live_calls: int = 0
    replayed_calls: int = 0
    failed_calls: int = 0
    retries: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    spend_usd: float | None = None
    seconds: float = 0.0  # that the answered calls took, added up
    outages_redone: int = 0  # failures that the journal held as replies, and that were asked for again
    served: Counter[str] = field(default_factory=Counter)  # replayed and new replies, by the model that gave them

    def add(self, reply: Reply) -> None:
        self.live_calls += 1
        self.input_tokens += reply.input_tokens or 0
        self.output_tokens += reply.output_tokens or 0
        if reply.cost_usd is not None:
            self.spend_usd = (self.spend_usd or 0.0) + reply.cost_usd
