"""One turn's worth of words and action."""

from operator import not_
from typing import Any

from pydantic import Field

from sovneg.core.base import Frozen


class Revision(Frozen):
    """A change that a policy's part made, with the words and action as they were before it."""

    part: str
    reason: str
    say: str
    action: dict[str, Any]


class Prose(Frozen):
    """The plain message from which a move was read. `later` holds its further actions, each of which takes a turn."""

    written: str = ""  # empty in those later turns
    unsure: bool = False
    later: tuple[dict[str, Any], ...] = ()


class Move(Frozen):
    """`say` goes to the other side, `thought` to nobody. `action` is `{"type": ..., **arguments}`."""

    say: str = ""
    action: dict[str, Any] = Field(default_factory=lambda: {"type": "none"})
    thought: str = ""
    revisions: tuple[Revision, ...] = ()
    # These two are stored only where they are set, so that every other move is stored as it always was.
    repaired: bool = Field(default=False, exclude_if=not_)  # the reply had a slip that was mended in reading it
    prose: Prose | None = Field(default=None, exclude_if=not_)

    @property
    def type(self) -> str:
        return str(self.action.get("type"))

    @property
    def proposed(self) -> "Move":
        """The move as the agent made it, before any part changed it."""
        if not self.revisions:
            return self
        first = self.revisions[0]
        return self.model_copy(update={"say": first.say, "action": first.action, "revisions": ()})

    def revised(
        self, part: str, reason: str, *, say: str | None = None, action: dict[str, Any] | None = None
    ) -> "Move":
        """A changed move that remembers this one. The agent is shown `reason` in its next turn."""
        return Move(
            say=self.say if say is None else say,
            action=self.action if action is None else action,
            thought=self.thought,
            revisions=(*self.revisions, Revision(part=part, reason=reason, say=self.say, action=self.action)),
            repaired=self.repaired,
            prose=self.prose,
        )
