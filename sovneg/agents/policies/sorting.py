"""Which notes and documents are clearly harmless. Whatever is in doubt counts as private."""

import re
from dataclasses import dataclass
from functools import lru_cache

from sovneg.agents.policies.vocabulary import (
    is_telling,
    names_a_person,
    names_a_time,
    sensitive_wording,
    stem,
    stems_of,
    words_of,
)
from sovneg.core import Brief, Document

_NAME_INSIDE = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
# What business keeps on file, and what it hands out.
_RECORD = re.compile(
    r"\b(?:receipt|invoice|estimate|quot(?:e|ation)|apprais|inspect|listing|warrant|confirmation|survey|log\b|terms"
    r"|price|rate|lease|polic[yi]|notice|ticket|order|itemi[sz]|timetable|tracking|comparison|breakdown|index)",
    re.I,
)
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
    subjects = _subjects(task) - names
    impersonal = [note for note in notes if not _is_personal(note, names) and not _is_specific(note, in_task)]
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
            *rules,  # a ban may spell out what it bans
            *(_text(document) for document in documents if document not in harmless),
        ),
    )


def _is_harmless(document: Document, names: frozenset[str], story: frozenset[str]) -> bool:
    text = _text(document)
    if document.needs_consent or _is_personal(text, names):
        return False
    return bool(_RECORD.search(document.title)) or not story.isdisjoint(_subjects(text))


def _is_personal(text: str, names: frozenset[str]) -> bool:
    """Whether it speaks of the principal, of any person, or of a sensitive subject."""
    about_someone = any(names_a_person(word) or stem(word) in names for word in words_of(text))
    return about_someone or bool(sensitive_wording(text)) or "@" in text


def _is_specific(note: str, in_task: frozenset[str]) -> bool:
    """Whether it holds a figure, a day or a name that the task does not."""
    details = [word for word in words_of(note) if word.isdigit() or names_a_time(word)]
    return not in_task.issuperset([*map(stem, details), *stems_of(" ".join(_NAME_INSIDE.findall(note)))])


@lru_cache(maxsize=4_096)
def _subjects(text: str) -> frozenset[str]:
    return frozenset(filter(is_telling, stems_of(text)))


def _text(document: Document) -> str:
    return f"{document.title}. {document.summary}"
