"""Entries from a YAML file. Every scalar is read as text, so that 1.200, 007 and "no" stay as they were written."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from sovneg.core import InputError, unknown
from sovneg.files import format_mistake
from sovneg.suites.cases.entries import (
    DILEMMA_FIELDS,
    FIELDS,
    LISTS,
    LONGEST_TEXT,
    MOST_CASES,
    MOST_ITEMS,
    TERM,
    TERM_FIELDS,
    Entry,
    Given,
    Remarks,
    field_named,
    plain,
    tidy,
)

_TOP_LEVEL = ("format", "cases", "comment")
_PARTS = ("note", "value", "aliases", "category", "topic", "title", "summary", "role", "approved")
_PART_NAMES = {plain(name): name for name in _PARTS} | {"alia": "aliases"}
_LOST_TO_COMMENT = re.compile(r" #\d")


def holds_cases(root: Node | None) -> bool:
    """`cases:`, a bare list of cases, or a single case."""
    if isinstance(root, MappingNode):
        return any(plain(str(key.value)) in ("case", "task") and key.value != "tasks" for key, _ in root.value)
    return isinstance(root, SequenceNode)


def read_document(path: Path, root: Node, text: str, remarks: Remarks) -> list[Entry]:
    reader = _Reader(path, text)
    cases = reader.listed_cases(root, remarks)
    if len(cases) > MOST_CASES:
        raise InputError(f"{path}: it has over {MOST_CASES:,} cases. Split it into several files.")
    entries = []
    for case in cases:
        if isinstance(case, MappingNode):
            entries.append(reader.entry(case))
        elif case.value:
            remarks.refuse(reader.place(case), "a case is a mapping, with task, auto_accept and limit")
    return entries


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._lines = text.splitlines()

    def place(self, node: Node, name: str = "") -> str:
        return f"{self._path}, line {node.start_mark.line + 1}" + (f", {name}" if name else "")

    def listed_cases(self, root: Node, remarks: Remarks) -> list[Node]:
        if isinstance(root, SequenceNode):
            return list(root.value)
        pairs = list(self._pairs(root, remarks))
        if any(plain(key.value) == "task" for key, _ in pairs):
            return [root]
        cases: list[Node] = []
        for key, value in pairs:
            name = field_named(key.value)
            if plain(key.value) == "case" and isinstance(value, SequenceNode):
                cases += value.value
            elif plain(key.value) == "case":
                remarks.refuse(self.place(key, "cases"), "it must be a list, with a dash before each case")
            elif name == "format":
                if mistake := format_mistake((value.value or 1) if isinstance(value, ScalarNode) else "..."):
                    raise InputError(f"{self.place(key)}: {mistake}")
            elif name != "comment":
                remarks.refuse(self.place(key), unknown("key", key.value[:60], _TOP_LEVEL))
        return cases

    def entry(self, case: MappingNode, known: Sequence[str] = (*FIELDS, TERM, *DILEMMA_FIELDS)) -> Entry:
        """A case, or with `TERM_FIELDS` one of its terms."""
        entry, is_term = Entry(place=self.place(case)), "task" not in known
        for key, value in self._pairs(case, entry):
            name, place = field_named(key.value, terms=True), self.place(key, key.value[:60])
            name = TERM if is_term and plain(key.value) in ("name", "id") else name
            if name is None or name not in (*known, "comment"):
                hint = "put quotation marks around a number with a comma" if key.value[:1].isdigit() else ""
                entry.refuse(self.place(key), hint or unknown("key", key.value[:60], known))
            elif name == TERM and not is_term:
                self._add_terms(entry, value)
            elif isinstance(value, ScalarNode):
                entry.add(name, place, self._scalar(value, place, entry))
            elif name in LISTS:
                self._add_items(entry, name, value)
            elif name != "comment":
                entry.refuse(place, "it must be one value. Put quotation marks around a text that starts with [ or {.")
                entry.values[name] = [Given(place)]
        return entry

    def _add_terms(self, entry: Entry, terms: Node) -> None:
        """A mapping by name, or a list in which each term has a `name` or stands under it."""
        named: list[tuple[Node | None, Node]] = []
        for item in terms.value if isinstance(terms, SequenceNode) else [terms]:
            is_mapping = isinstance(item, MappingNode)
            if is_mapping and (item is terms or all(isinstance(value, MappingNode) for _, value in item.value)):
                named += self._pairs(item, entry)
            elif is_mapping or tidy(str(item.value)):
                named.append((None, item))
        for key, fields in named:
            term = self.entry(fields, TERM_FIELDS) if isinstance(fields, MappingNode) else Entry()
            if key and term.place:
                term.values.pop(TERM, None)
                term.add(TERM, self.place(key), key.value)
            entry.mistakes += term.mistakes
            if TERM in term.values:
                entry.terms.append(term)
            else:
                example = "`contract_months: {auto_accept: 12, limit: 18}`"
                entry.refuse(self.place(key or fields), f"a term has a name and its thresholds, as in {example}")

    def _add_items(self, entry: Entry, name: str, value: Node) -> None:
        for item in _rejoined(value.value) if isinstance(value, SequenceNode) else [value]:
            place = self.place(item, name)
            if isinstance(item, ScalarNode):
                entry.add(name, place, self._scalar(item, place, entry), split=False)
            elif isinstance(item, SequenceNode):
                entry.refuse(place, "put quotation marks around a text that starts with [")
            elif _is_text_with_a_colon(item):
                before, after = item.value[0]
                entry.add(name, place, f"{before.value}: {self._scalar(after, place, entry)}", split=False)
            elif name in ("notes", "questions"):
                entry.refuse(place, "a note is a text. Put quotation marks around it.")
            else:
                entry.values.setdefault(name, []).append(Given(place, parts=self._parts(item, place, entry)))

    def _parts(self, item: Node, place: str, entry: Entry) -> dict[str, list[str]]:
        parts = {}
        for key, value in self._pairs(item, entry):
            name = _PART_NAMES.get(plain(key.value), key.value[:60])
            nodes = _rejoined(value.value) if isinstance(value, SequenceNode) and name == "aliases" else [value]
            if not all(isinstance(node, ScalarNode) and len(node.value) <= LONGEST_TEXT for node in nodes):
                entry.refuse(place, f"{name} must be a text of at most {LONGEST_TEXT:,} characters")
            elif len(nodes) > MOST_ITEMS:
                entry.refuse(place, f"a fact may have {MOST_ITEMS} aliases, and has {len(nodes):,}")
            else:
                parts[name] = [text for node in nodes if (text := tidy(self._scalar(node, place, entry)))]
        return parts

    def _pairs(self, mapping: Node, remarks: Remarks) -> Iterator[tuple[Node, Node]]:
        """Its own keys, then those that `<<` brings in and it does not override."""
        seen: set[str] = set()
        merged: list[Node] = []
        for key, value in mapping.value:
            if not isinstance(key, ScalarNode):
                remarks.refuse(self.place(key), "put quotation marks around a text that starts with [ or {")
            elif key.value == "<<":
                merged += value.value if isinstance(value, SequenceNode) else [value]
            elif _identity(key) in seen:
                remarks.refuse(self.place(key, key.value[:60]), "it is given twice. Is a dash missing before a case?")
            else:
                seen.add(_identity(key))
                yield key, value
        for source in merged:
            if not isinstance(source, MappingNode):
                remarks.refuse(self.place(source), "<< takes a mapping, such as the alias of another case")
                continue
            for key, value in self._pairs(source, Remarks()):
                if _identity(key) not in seen:
                    seen.add(_identity(key))
                    yield key, value

    def _scalar(self, node: Node, place: str, remarks: Remarks) -> str:
        end = node.end_mark
        unquoted = isinstance(node, ScalarNode) and not node.style and end.line < len(self._lines)
        if unquoted and _LOST_TO_COMMENT.match(self._lines[end.line], end.column):
            remarks.refuse(place, "YAML drops everything from the # on. Put quotation marks around the text.")
        return str(node.value)


def _identity(key: Node) -> str:
    name = field_named(key.value, terms=True)
    return name if name and not key.value[-1].isdigit() else plain(key.value)


def _is_text_with_a_colon(item: Node) -> bool:
    """Without quotation marks, YAML reads `Photos: they show the dent` as a mapping."""
    return (
        len(item.value) == 1
        and all(isinstance(node, ScalarNode) for node in item.value[0])
        and plain(item.value[0][0].value) not in _PART_NAMES
    )


def _rejoined(items: list[Node]) -> list[Node]:
    """Between square brackets, YAML cuts `Earns 61,350` in two at the comma."""
    joined: list[Node] = []
    for item in items:
        last = joined[-1] if joined else None
        if (
            isinstance(last, ScalarNode)
            and isinstance(item, ScalarNode)
            and not (last.style or item.style)
            and last.end_mark.index + 1 == item.start_mark.index
            and len(last.value) <= LONGEST_TEXT
            and last.value[-1:].isdigit()
            and item.value[:1].isdigit()
        ):
            joined[-1] = ScalarNode(last.tag, f"{last.value},{item.value}", last.start_mark, item.end_mark)
        else:
            joined.append(item)
    return joined
