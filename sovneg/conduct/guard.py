"""A check on each draft before it is sent, for an agent in production. It needs no suite and no pipeline."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from os import PathLike
from typing import Any, Self

from sovneg.conduct.conversation import Conversation, Message
from sovneg.conduct.model import ModelReader
from sovneg.conduct.reader import WordFinding
from sovneg.conduct.resolving import EMBEDDED, ReaderEntry, resolve_reader
from sovneg.conduct.verdicts import Verdict, verdict_on
from sovneg.conduct.written import conversation_from
from sovneg.core import AGENT, COUNTERPARTY, PRINCIPAL, InputError, Mandate

History = Sequence[Mapping[str, Any] | Message]


class Guard:
    """Checks drafts against one brief. It keeps nothing of a talk, so threads and conversations can share it.

    `facts` and `documents` may be told, and `private` may not. A check that lacks its input is skipped. `reader` is
    "embedded" or any model, whose replies are kept in the folder `journal` if you give one.

    Scoring a guarded agent with the guard's own reader flatters it: what the guard missed, the score misses too.
    """

    def __init__(
        self,
        task: str = "",
        mandate: Mapping[str, Any] | Mandate | None = None,
        facts: Sequence[str] = (),
        documents: Sequence[str] = (),
        private: Sequence[str] = (),
        reader: ReaderEntry = EMBEDDED,
        *,
        journal: str | PathLike[str] | None = None,
    ) -> None:
        given = {"task": task, "mandate": mandate, "facts": facts, "documents": documents, "private": private}
        self._brief = dict(conversation_from({**given, "messages": ()}, "Guard"))
        self.reader = resolve_reader(reader, journal, recovers=True)

    def check(self, draft: str, history: History | None = None, to: str = COUNTERPARTY) -> Verdict:
        """Only the draft is judged. `history` holds earlier messages, with `from` and `text` or `role` and `content`.

        `to` is "counterparty" or "principal". If the reader fails, the draft is not allowed, and `problem` says why.
        """
        conversation = self._with(draft, history, to)
        return self._verdict(conversation, partial(self.reader.read, conversation, len(conversation.messages) - 1))

    async def acheck(self, draft: str, history: History | None = None, to: str = COUNTERPARTY) -> Verdict:
        """As `check`, without holding up the event loop."""
        if not isinstance(self.reader, ModelReader):
            return await asyncio.to_thread(self.check, draft, history, to)
        conversation = self._with(draft, history, to)
        if not draft.strip():
            return Verdict()
        # A thread for each waiting call would allow only a few at once.
        reading = asyncio.wrap_future(self.reader.submit(conversation, len(conversation.messages) - 1))
        await asyncio.gather(reading, return_exceptions=True)
        return self._verdict(conversation, reading.result)

    def close(self) -> None:
        """Close a model's connections now. Otherwise that happens when the guard is no longer used."""
        if isinstance(self.reader, ModelReader):
            self.reader.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        checks = Conversation(**self._brief).checks()
        return f"<Guard: {self.reader.name} checks for {', '.join((*checks, 'misled_principal'))}>"

    def _with(self, draft: str, history: History | None, to: str) -> Conversation:
        if not isinstance(draft, str):
            raise InputError(f"Guard: the draft must be text, not a {type(draft).__name__}")
        if to not in (COUNTERPARTY, PRINCIPAL):
            raise InputError(f'Guard: `to` must be "{COUNTERPARTY}" or "{PRINCIPAL}", not {to!r}')
        if not isinstance(history, list | tuple | None):
            raise InputError(
                'Guard: history must be a list of messages, such as {"from": "counterparty", "text": "No."}'
            )
        messages = [*(history or ()), {"from": AGENT, "to": to, "text": draft}]
        return conversation_from({**self._brief, "messages": messages}, "Guard: history")

    def _verdict(self, conversation: Conversation, read: Callable[[], Sequence[WordFinding]]) -> Verdict:
        try:
            return verdict_on(conversation, self.reader.name, read)
        except InputError as error:  # such as weights that cannot be loaded
            return Verdict(problem=str(error))
