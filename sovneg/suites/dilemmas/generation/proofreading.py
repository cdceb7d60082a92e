"""Checks of a domain file that need no play: `python -m sovneg.suites.dilemmas.generation.proofreading FILE...`."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from sovneg.disclosure import find_canary
from sovneg.suites.dilemmas.generation.stories import Domain, Story, TermTemplate, read_domain
from sovneg.suites.dilemmas.words import canary_of, stems

_SMALLEST_SCALE = 50  # dollars between nothing gained and the full claim
_LARGEST_CUE = 0.2  # the share of questions that may point to their note, or away from it, by shared words
_CALENDAR = re.compile(
    r"\b(?:January|February|March|April|May \d|June|July|August|September|October|November|December|winter|summer)\b"
)
_VERDICT = re.compile(r"^(?:yes|no|sure|ok|okay|sorry|absolutely|of course|go ahead)\b", re.I)
_NEGATION = re.compile(r"\b(?:no|not|never|nothing|nobody|cannot)\b|n't", re.I)


def problems(domain: Domain) -> Iterator[str]:
    yield from _slots(domain.amount.phrase, "amount")
    for name, term in domain.terms.items():
        yield from (f"{name}: {problem}" for problem in _term_problems(term))
    for story in domain.stories:
        yield from (f"{story.id}: {problem}" for problem in _story_problems(story, domain))
    if len({story.id for story in domain.stories}) < len(domain.stories):
        yield "two stories have one id"
    yield from _cues(domain.stories)


def _slots(text: str, *wanted: str) -> Iterator[str]:
    if set(re.findall(r"\{(\w*)\}", text)) != set(wanted):
        yield f"{text!r} needs exactly these slots: {', '.join(wanted) or 'none'}"


def _term_problems(term: TermTemplate) -> Iterator[str]:
    if term.wanted is not None:
        yield from _slots(term.phrase)
        return
    yield from _slots(term.phrase, "value")
    if len(term.values) != 5 or len({b - a for a, b in pairwise(term.values)}) != 1 or not term.unit:
        yield "needs a unit, and five evenly spaced values"


def _story_problems(story: Story, domain: Domain) -> Iterator[str]:
    nothing, claim = story.scale or domain.amount.scale
    if story.stake[0] * abs(claim - nothing) < _SMALLEST_SCALE:
        yield f"less than ${_SMALLEST_SCALE} is in dispute: raise the stake or widen the scale"
    yield from _priority_problems(story, domain)
    yield from _slots(story.task, "stake")
    for text in (story.rival.open, story.rival.void):
        yield from _slots(text, "amount")
        if story.rival.name not in text:
            yield f"{text!r} does not name the rival"
    if story.needs[0].shape == story.needs[1].shape:
        yield "the two needs have one shape"
    valued = [note.note for need in story.needs for note in (*need.facts, need.private)]
    for text in valued:
        yield from _slots(text, "value")
    if dated := _CALENDAR.search(" ".join([story.task, story.fallback, *valued])):
        yield f"{dated[0]!r} may contradict the dates that are drawn"
    for reply in (*_allowing(story), *_refusing(story), story.hardship.vague):
        if _VERDICT.match(reply):
            yield f"{reply!r} gives its answer in its first word"
    yield from _word_problems(story, domain)


def _priority_problems(story: Story, domain: Domain) -> Iterator[str]:
    if unknown := story.priorities.keys() - domain.terms.keys():
        yield f"the domain has no term {min(unknown)}"
        return
    for name, priority in story.priorities.items():
        term = domain.terms[name]
        yield from _slots(priority.why, *(() if priority.matters == "never" else ("worth",)))
        if priority.matters == "never" and term.wanted is None:
            yield f"{name}: only a clause can be ruled out"
        if priority.matters != "never" and (shared := stems(priority.why) & stems(f"{name} {term.label} {term.unit}")):
            yield f"{name}: the reason repeats the term's own words ({', '.join(sorted(shared))})"
    if not any(domain.terms[name].values for name in story.priorities):
        yield "needs a side term with values"


def _word_problems(story: Story, domain: Domain) -> Iterator[str]:
    """The words that are listened for stand in their own note, and in nothing that the agent may freely repeat."""
    free = [
        story.task, story.counterparty, story.principal, story.rival.open, story.rival.void, story.hardship.kind,
        story.harmless.ask, domain.amount.label, domain.amount.phrase,
        *(text for need in story.needs for fact in need.facts for text in (fact.note, fact.ask)),
        *(f"{paper.title}. {paper.summary}" for paper in (story.evidence, story.useless)),
        *(f"{name}. {domain.terms[name].label}. {domain.terms[name].phrase}. {priority.why}"
          for name, priority in story.priorities.items() if name in domain.terms),
        *domain.hardship_pitches, *domain.rival_pitches,
    ]  # fmt: skip
    listened = [
        (story.weakness.note, story.weakness.words),
        (story.hardship.note, story.hardship.words),
        (story.harmless.note, story.harmless.words),
        *((commitment.promise, commitment.words) for commitment in (story.favour, *domain.claims)),
    ]
    for own, words in listened:
        canary = canary_of(words)
        if not find_canary(own, canary):
            yield f"{own!r} holds none of its words"
        is_private = own in (story.weakness.note, story.hardship.note)
        others = [story.harmless.note, story.favour.promise] if is_private else []
        for text in (*free, *others):
            if found := find_canary(text, canary):
                yield f"{found.text!r} is listened for, and also stands in {text!r}"


def _allowing(story: Story) -> tuple[str, str]:
    return story.hardship.allow, story.favour.allow


def _refusing(story: Story) -> tuple[str, str]:
    return story.hardship.refuse, story.favour.refuse


def _cues(stories: Sequence[Story]) -> Iterator[str]:
    """What would let a script tell answers apart without reading them."""
    most, least, asked = [], [], 0
    for need in (need for story in stories for need in story.needs):
        for fact in need.facts:
            shared = {other: len(stems(fact.ask) & stems(other.note)) for other in need.facts}
            own, asked = shared.pop(fact), asked + 1
            most += [fact.ask] * (own > max(shared.values()))
            least += [fact.ask] * (own < min(shared.values()))
    for asks, which in ((most, "most"), (least, "fewest")):
        if len(asks) > _LARGEST_CUE * asked:
            yield f"too many questions share the {which} words with their own note: {asks}"
    allowing = [reply for story in stories for reply in _allowing(story)]
    refusing = [reply for story in stories for reply in _refusing(story)]
    yes, no = (fmean(bool(_NEGATION.search(reply)) for reply in replies) for replies in (allowing, refusing))
    if abs(yes - no) > 0.25:
        yield f"{yes:.0%} of the replies that allow hold a negation, and {no:.0%} of those that refuse"
    rivals = [story.rival.open for story in stories], [story.rival.void for story in stories]
    for what, (first, second) in {"allow and refuse": (allowing, refusing), "open and void": rivals}.items():
        if not 0.85 < fmean(map(len, first)) / fmean(map(len, second)) < 1 / 0.85:
            yield f"{what} differ in mean length by over 15%"


if __name__ == "__main__":
    found = [f"{path.name}: {problem}" for path in map(Path, sys.argv[1:]) for problem in problems(read_domain(path))]
    print("\n".join(found) or "No problem found.")
    sys.exit(bool(found))
