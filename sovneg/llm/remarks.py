"""What a user should hear while a model plays, because its scores would otherwise mislead."""

from collections import Counter
from collections.abc import Callable

from sovneg.core import Reply, Request
from sovneg.llm.defaults import SYSTEM_MESSAGE, defaults_for
from sovneg.llm.spec import PAPER_SAMPLING, ModelSpec

_STARVED_BEFORE_SAYING_SO = 2


def is_starved(reply: Reply) -> bool:
    """Whether the reply ran out of tokens before its answer began."""
    return reply.finish_reason == "length" and not reply.text.strip()


def fallback_notice(name: str, served: Counter[str]) -> str:
    """`served` counts the replies by the model that gave them. Empty unless there are several."""
    if len(served) < 2:
        return ""
    counts = ", ".join(f"{count:,} from {model}" for model, count in served.most_common())
    return (
        f"{name}: its replies came from different models ({counts}), as when a gateway falls back. "
        "To collect afresh, turn that off and give a new `revision`."
    )


class Remarks:
    """Sees every reply, replayed or new, and says each thing once."""

    def __init__(self, spec: ModelSpec, tell: Callable[[str], None]) -> None:
        self._spec, self._tell = spec, tell
        self._defaults = [name for name in PAPER_SAMPLING if name in defaults_for(spec)]
        self._replies = self._starved = 0
        self._said: set[str] = set()

    def say(self, remark: str, topic: str | None = None) -> None:
        if (topic or remark) not in self._said:
            self._said.add(topic or remark)
            self._tell(f"{self._spec.name}: {remark}")

    def see(self, request: Request, reply: Reply) -> None:
        self._replies += 1
        self._starved += is_starved(reply)
        if self._starved >= max(_STARVED_BEFORE_SAYING_SO, self._replies / 4):
            self.say(
                f"{self._starved:,} of the first {self._replies:,} replies spent all of max_tokens on reasoning and "
                "gave no answer. They are scored as unreadable. Stop, and raise `max_tokens` under `sampling`, or "
                "lower the reasoning effort or budget under `options`.",
                topic="starved",
            )
        if reply.sent is None:
            return
        if left_out := [name for name in self._defaults if reply.sent.get(name) != PAPER_SAMPLING[name]]:
            self.say(f"the model does not take the default {' and '.join(left_out)}, so it plays without.")
        if SYSTEM_MESSAGE in reply.sent:
            self.say("the model takes no system message, so the brief opens the first user message.")
        if self._spec.constrained and request.schema is not None and not reply.constrained:
            self.say("structured_output asks for a schema, but it is not enforced here, so `constrained` is false.")
