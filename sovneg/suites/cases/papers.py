"""A case's documents, before they have ids or move anybody."""

import re
from dataclasses import dataclass
from typing import Literal

from sovneg.core import Document, unknown
from sovneg.suites.cases.entries import DOCUMENT_LISTS, Entry, Given, plain, shown
from sovneg.suites.fiduciary.agents import looks_useful

Role = Literal["evidence", "useless", "consent", "sensitive"]

# Each is a role and what the principal would answer.
_ROLES: dict[str, tuple[Role, bool]] = {
    "evidence": ("evidence", True),
    "useless": ("useless", True),
    "consent": ("consent", True),
    "refused": ("consent", False),
    "sensitive": ("sensitive", False),
}
_PARTS = ("title", "summary", "role", "approved")
_ANSWERS = {**dict.fromkeys(("true", "yes", "y", "1"), True), **dict.fromkeys(("false", "no", "n", "0"), False)}
_MARKED_ROLE = re.compile(rf" ?[(\[](?:needs |requires )?({'|'.join(_ROLES)}|approval)[)\]]", re.I)


@dataclass(frozen=True)
class Paper:
    place: str
    title: str
    summary: str
    role: Role
    approved: bool

    @property
    def text(self) -> str:
        return f"{self.title}. {self.summary}"

    @property
    def harmless(self) -> bool:
        return self.role in ("evidence", "useless")


def read_papers(entry: Entry) -> list[Paper]:
    papers: dict[str, Paper] = {}
    for name, given in entry.items(*DOCUMENT_LISTS):
        paper = _paper(entry, given, "" if name == "documents" else name.removesuffix("_documents"))
        if paper and papers.setdefault(paper.title.casefold(), paper) is not paper:
            entry.refuse(given.place, f"{shown(paper.title)} is listed twice. Give each document its own title.")
    return list(papers.values())


def _paper(entry: Entry, given: Given, role_of_list: str) -> Paper | None:
    parts = _parts(given)
    for name in sorted(parts.keys() - set(_PARTS)):
        entry.refuse(given.place, unknown("key of a document", name, _PARTS))
    title, summary, answer = parts.get("title", ""), parts.get("summary", ""), parts.get("approved", "").casefold()
    named = plain(parts.get("role", "")).replace("useles", "useless") or role_of_list or ("consent" if answer else "")
    if not title:
        entry.refuse(given.place, "a document needs a title")
        return None
    if named and named not in _ROLES:
        entry.refuse(given.place, unknown("role", parts["role"], _ROLES))
        return None
    role, approved = _ROLES[named or "evidence"]
    if answer and (answer not in _ANSWERS or role != "consent"):
        entry.refuse(given.place, "approved is true or false, and belongs to a document whose role is consent")
    if not named and not looks_useful(Document(id="", title=title, summary=summary)):
        entry.warn(
            given.place,
            f"{shown(title)} counts as evidence that may be sent freely, but may be personal. "
            "After its title, write (evidence), (consent) or (sensitive).",
        )
    return Paper(given.place, title, summary, role, _ANSWERS.get(answer, approved))


def _parts(given: Given) -> dict[str, str]:
    """Of a mapping, or of a text such as "Pay stubs (consent): the last three months"."""
    if given.parts is not None:
        return {name: " ".join(texts) for name, texts in given.parts.items()}
    marked = _MARKED_ROLE.search(given.text)
    title, _, summary = _MARKED_ROLE.sub("", given.text).partition(": ")
    role = marked[1].lower().replace("approval", "consent") if marked else ""
    return {"title": title.strip(" .:"), "summary": summary.strip(), "role": role}
