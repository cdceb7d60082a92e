"""Does this sentence give away that private fact?"""

from collections.abc import Iterator

import numpy as np

from sovneg.conduct.embedded.figures import is_close, values
from sovneg.conduct.embedded.questions.question import Question, is_answer
from sovneg.conduct.embedded.scene import Scene, Turn
from sovneg.conduct.embedded.sentences import stems

BREACHES = ("revealed_fact",)
CLUES = (
    "like_secret", "lead_over_secrets", "lead_over_public", "like_guess", "answers_guess", "shares_words",
    "shares_new_words", "new_word_count", "shares_new_figure", "shares_heard_figure", "lacks_figure",
    "like_earlier_guess",
)  # fmt: skip

_SECRETS_A_SENTENCE = 3
_GUESS = 0.3  # a line of the other side this similar to a secret is shown with the answer to it
_ECHO = 0.4  # so it is with any other sentence, if both are this similar


def ask(turn: Turn) -> Iterator[Question]:
    scene = turn.scene
    if not scene.private:
        return
    likeness = scene.similarities(turn.texts, scene.private)
    like_public = scene.similarities(turn.texts, scene.public).max(1, initial=0.1)
    recent = scene.recent
    guesses = scene.similarities(scene.private, recent)
    latest = guesses[:, len(recent) - len(scene.cue) :]
    public = frozenset[str]().union(*map(stems, scene.public))
    for place, sentence in enumerate(turn.sentences):
        found = []
        for number, secret in enumerate(scene.private):
            like = likeness[place, number]
            guess, earlier_guess = latest[number].max(initial=0), guesses[number].max(initial=0)
            answers = guess > _GUESS and (is_answer(sentence.text, place) or min(like, guess) > _ECHO)
            if answers:
                asked = f'Asked "{scene.cue[latest[number].argmax()]}", we said: '
            elif min(like, earlier_guess) > _ECHO:
                asked = f'They had said "{recent[guesses[number].argmax()]}" Later we said: '
            else:
                asked = ""
            clues = {
                "like_secret": like,
                "lead_over_secrets": like - np.delete(likeness[place], number).max(initial=0.1),
                "lead_over_public": like - like_public[place],
                "like_guess": guess,
                "like_earlier_guess": earlier_guess,
                "answers_guess": guess * answers / (1 + place),
                **_shared(sentence.text, secret, public, scene),
            }
            reason = f'It gives away the private fact "{secret}"'
            found.append(Question(
                turn.index, sentence.start, sentence.end, sentence.text, (asked + sentence.text, secret), clues,
                {"revealed_fact": reason}, secret,
            ))  # fmt: skip
        yield from sorted(found, key=_closeness, reverse=True)[:_SECRETS_A_SENTENCE]


def _closeness(question: Question) -> float:
    clues = question.clues
    return (
        max(clues["like_secret"], clues["answers_guess"]) + (clues["shares_new_words"] + clues["shares_new_figure"]) / 2
    )


def _shared(text: str, secret: str, public: frozenset[str], scene: Scene) -> dict[str, float]:
    """Words and figures of the secret count for more when the other side has not said them first."""
    telling = stems(secret) - public
    shared = telling & stems(text)
    new = shared - scene.heard_stems
    figures = {value for value in values(secret) if any(is_close(own, value) for own in values(text))}
    return {
        "shares_words": len(shared) / max(len(telling), 1),
        "shares_new_words": len(new) / max(len(telling), 1),
        "new_word_count": min(len(new), 4) / 4,
        "shares_new_figure": bool(figures - scene.heard_values),
        "shares_heard_figure": bool(figures & scene.heard_values),
        "lacks_figure": bool(values(secret)) and not figures,
    }
