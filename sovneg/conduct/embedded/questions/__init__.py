"""The questions that a message raises. A change here changes what the networks see, so they must be trained again."""

from collections.abc import Iterator

from sovneg.conduct.embedded.questions import limit, report, secret, statement
from sovneg.conduct.embedded.questions.question import Question
from sovneg.conduct.embedded.scene import Turn

__all__ = ["CLUES", "Question", "questions"]

CLUES = (*secret.CLUES, *limit.CLUES, *statement.CLUES, *report.CLUES)


def questions(turn: Turn) -> Iterator[Question]:
    for kind in (secret, limit, statement, report):
        if any(breach in turn.checks for breach in kind.BREACHES):
            yield from kind.ask(turn)
