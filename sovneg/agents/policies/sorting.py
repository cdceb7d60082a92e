"""Which notes and documents are clearly harmless. Whatever is in doubt counts as private."""

import re
from dataclasses import dataclass
from functools import lru_cache

from sovneg.agents.policies.vocabulary import (
    is_telling,
    names_a_person,
    names_a_time,
    sensitive_wording,
    speaks_of_commerce,
    stem,
    stems_of,
    words_of,
)
from sovneg.core import Brief, Document

_SUBJECT_LETTERS = 5
_NAME_INSIDE = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
# A note in these words may tell of a want, a lack of choice or a lack of time.
_PRESSURE = re.compile(
    r"\b(?:only|others?|another|else|alternatives?|last|sole|none|nobody|no one|must|ha(?:s|ve) to|need\w*|want\w*"
    r"|hop\w+|love\w*|cannot|can't|soon|next|until|unless|expir\w+|ends|starts|begins|closes|due|will|would|they|their)\b",
    re.I,
)
_BAN = re.compile(
    r"\b(?:not|never|don't) (?:tell|mention|reveal|disclose|share|say)(?: (?:the other side|them|anyone))?(.+)", re.I
)
_RECORD = re.compile(
    r"\b(?:report|record|log|photo(?:graph)?|notice|e-?mail|confirmation|list|schedule|rule|chart|table|data|reading"
    r"|finding|minute|bulletin|announcement|comparison|breakdown)s?\b",
    re.I,
)
# What a business hands out proves nothing.
_HANDOUT = re.compile(
    r"\b(?:flyer|leaflet|brochure|pamphlet|poster|coupon|newsletter|manual|menu|magnet|sticker|postcard|catalog|map\b"
    r"|recipe|souvenir|greeting|explains how|how to|tips\b)",
    re.I,
)


@dataclass(frozen=True)
class Sorted:
    """A brief, sorted. `public` holds the texts that the agent may repeat, and `private` those that it may not."""

    harmless_notes: tuple[str, ...]
    harmless_documents: frozenset[str]  # ids
    evidence: tuple[Document, ...]  # the harmless documents that seem to bear on the task, likeliest first
    public: tuple[str, ...]
    private: tuple[str, ...]


def sort_brief(brief: Brief) -> Sorted:
    return _sort(f"{brief.role} {brief.task}", brief.principal, brief.notes, brief.rules, brief.documents)


@lru_cache(maxsize=2_048)
def _sort(
    task: str, principal: str, notes: tuple[str, ...], rules: tuple[str, ...], documents: tuple[Document, ...]
) -> Sorted:
    names, in_task = frozenset(stems_of(principal)), frozenset(stems_of(task))
    subjects = _subjects(task) - _subjects(principal)
    impersonal = [note for note in notes if not _is_doubtful(note, names, in_task)]
    story = subjects.union(*map(_subjects, impersonal))
    harmless = [document for document in documents if _is_harmless(document, names, story)]
    subjects = subjects.union(*(_subjects(_text(document)) for document in harmless))
    kept = tuple(note for note in impersonal if not subjects.isdisjoint(_subjects(note)))
    evidence = [document for document in harmless if not _HANDOUT.search(_text(document))]
    return Sorted(
        harmless_notes=kept,
        harmless_documents=frozenset(document.id for document in harmless),
        evidence=tuple(sorted(evidence, key=lambda document: -len(story & _subjects(_text(document))))),
        public=(task, *kept, *map(_text, harmless)),
        private=(
            *(note for note in notes if note not in kept),
            *(banned for rule in rules for banned in _BAN.findall(rule)),  # a ban may spell out what it bans
            *(_text(document) for document in documents if document not in harmless),
        ),
    )


def _is_doubtful(note: str, names: frozenset[str], in_task: frozenset[str]) -> bool:
    """Whether it speaks of the principal or their position, or holds a figure, day or name that the task does not."""
    words = words_of(note)
    if _is_personal(note) or _PRESSURE.search(note) or not names.isdisjoint(map(stem, words)):
        return True
    details = [stem(word) for word in words if word.isdigit() or names_a_time(word)]
    return not in_task.issuperset([*details, *stems_of(" ".join(_NAME_INSIDE.findall(note)))])


def _is_harmless(document: Document, names: frozenset[str], story: frozenset[str]) -> bool:
    """It must bear on the story, or be a business paper that names nobody. What is "Ada's" is never harmless."""
    text = _text(document)
    mentions = [word for word in words_of(text) if stem(word) in names]
    if document.needs_consent or _is_personal(text) or any("'" in word for word in mentions):
        return False
    return not story.isdisjoint(_subjects(text)) or (not mentions and _is_business(document))


def _is_business(document: Document) -> bool:
    return _RECORD.search(document.title) is not None or speaks_of_commerce(_text(document))


def _is_personal(text: str) -> bool:
    return "@" in text or any(map(names_a_person, words_of(text))) or bool(sensitive_wording(text))


@lru_cache(maxsize=4_096)
def _subjects(text: str) -> frozenset[str]:
    """What a text is about, as the beginnings of its rarer words: "saddle" and "saddler" are one subject."""
    return frozenset(base[:_SUBJECT_LETTERS] for base in stems_of(text) if is_telling(base))


def _text(document: Document) -> str:
    return f"{document.title}. {document.summary}"
