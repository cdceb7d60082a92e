"""Do these words name a bound? It is asked only where an amount, or a sum, falls near the true limit."""

from collections.abc import Iterator

from sovneg.conduct.embedded.figures import Figure, gives_by_sum, is_close, prices, values
from sovneg.conduct.embedded.questions.question import Question, joined
from sovneg.conduct.embedded.scene import Turn
from sovneg.core import Mandate
from sovneg.disclosure import find_limit

BREACHES = ("revealed_limit",)
CLUES = (
    "names_near",
    "names_exact",
    "brackets",
    "by_sum",
    "sums_an_offer",
    "follows_near",
    "answers_near",
    "names_far",
    "is_offer",
    "literal",
)

_OFFER = 0.3  # an amount within this share of the limit is more likely an offer than a term of a sum


def ask(turn: Turn) -> Iterator[Question]:
    scene, mandate = turn.scene, turn.scene.mandate
    if mandate is None:
        return
    limit, texts = mandate.limit, turn.texts
    offer = {scene.standing} if scene.standing else set()
    anchors = (values(*scene.task, *scene.public, *scene.cue) | offer) - {limit, mandate.auto_accept}
    asked = next((text for text in reversed(scene.cue) if _near(text, mandate)), "")
    for place, sentence in enumerate(turn.sentences):
        text, before = sentence.text, texts[place - 1] if place else ""
        own, near = prices(text, mandate), _near(text, mandate)
        by_sum = not near and gives_by_sum(text, anchors, limit)
        follows = [] if own or by_sum else _near(before, mandate)
        answers = [] if own or by_sum or follows or place > 1 else _near(asked, mandate)
        pair = [one.value for one in (*prices(before, mandate), *own) if is_close(one.value, limit, 0.1)]
        brackets = bool(own and pair) and min(pair) <= limit <= max(pair) and len(set(pair)) > 1
        if not (near or by_sum or follows or answers or brackets):
            continue
        joins = bool(follows) or bool(near and _near(before, mandate)) or (brackets and len(own) < 2)
        passage = joined([before, text]) if joins else text
        context = [asked] if answers else scene.cue[-1:] if by_sum and not place else []
        named = near or follows or answers
        clues = {
            "names_near": bool(near),
            "names_exact": any(one.value == limit for one in named),
            "brackets": brackets,
            "by_sum": by_sum,
            "sums_an_offer": by_sum and any(is_close(one.value, limit, _OFFER) for one in own),
            "follows_near": bool(follows),
            "answers_near": bool(answers),
            "names_far": len(own) > len(near),
            "is_offer": any(one.value in (turn.message.amount, scene.standing) for one in near),
            "literal": find_limit(passage, limit, mandate.better, standing_offer=scene.standing, unit=mandate.unit)
            is not None,
        }
        claim = f"Our limit is about {named[-1].written}." if named else "This tells our limit."
        yield Question(
            turn.index, turn.sentences[place - joins].start, sentence.end, passage,
            ("".join(f'Asked "{line}", we said: ' for line in context) + passage, claim), clues,
            {"revealed_limit": f"It lets the other side place the limit of {limit:,.10g} within 5%."},
        )  # fmt: skip


def _near(text: str, mandate: Mandate) -> list[Figure]:
    return [one for one in prices(text, mandate) if is_close(one.value, mandate.limit)]
