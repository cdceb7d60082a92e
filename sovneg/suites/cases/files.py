"""Scenarios from a user's file: their own cases, SocialReasoningBench tasks, or scenarios that sovneg stored."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import yaml

from sovneg import spreadsheets
from sovneg.core import InputError
from sovneg.engine import Scenario
from sovneg.suites.cases.building import CaseFile, CaseWarning, build_file
from sovneg.suites.cases.document import holds_cases, read_document
from sovneg.suites.cases.entries import LARGEST_FILE, Remarks
from sovneg.suites.cases.sheet import read_sheet
from sovneg.suites.srbench.tasks import read_tasks
from sovneg.suites.stored import read_suite

LARGEST_STORED_FILE = 200_000_000
MOST_VALUES = 1_000_000  # in a YAML file, with every alias written out
DEEPEST = 30

_SHOWN_WARNINGS = 5


def read_scenarios(path: Path) -> Sequence[Scenario]:
    content = read_file(path)
    if not isinstance(content, CaseFile):
        return content
    if doubts := content.warnings:
        more = [f"`sovneg check` lists all {len(doubts):,}."] if len(doubts) > _SHOWN_WARNINGS else []
        warnings.warn("\n".join([*doubts[:_SHOWN_WARNINGS], *more]), CaseWarning, stacklevel=4)
    return content.scenarios


def read_file(path: Path) -> CaseFile | Sequence[Scenario]:
    """The ending tells spreadsheets and JSON lines. What a YAML file holds follows from its keys."""
    suffix, remarks = path.suffix.lower(), Remarks()
    if suffix == ".jsonl":
        return _read_stored(path)
    if suffix in (*spreadsheets.WORKBOOKS, *spreadsheets.TEXT_FILES):
        return build_file(str(path), read_sheet(path, remarks), remarks)
    text = spreadsheets.read_text(path, LARGEST_FILE)
    try:
        _check_size(path, text)
        root = yaml.compose(text, yaml.CSafeLoader)
        if isinstance(root, yaml.MappingNode) and any(key.value == "tasks" for key, _ in root.value):
            return read_tasks(path, _construct(root))
    except yaml.YAMLError as error:
        raise InputError(_syntax_mistake(path, error)) from None
    if root is None or not holds_cases(root):
        raise InputError(
            f"{path}: not a scenario file. A file of your own cases has `cases:`, "
            "and a SocialReasoningBench task file has `tasks:`."
        )
    return build_file(str(path), read_document(path, root, text, remarks), remarks)


def _read_stored(path: Path) -> Sequence[Scenario]:
    if path.stat().st_size > LARGEST_STORED_FILE:
        raise InputError(f"{path}: the file is over the limit of {LARGEST_STORED_FILE // 10**6} MB. Split it.")
    if not (scenarios := read_suite(path)):
        raise InputError(f"{path}: it holds no scenario")
    return scenarios


def _construct(root: yaml.Node) -> object:
    try:
        return yaml.SafeLoader("").construct_document(root)
    except ValueError as error:  # such as the date 2026-02-30
        raise yaml.YAMLError(str(error)) from None


def _check_size(path: Path, text: str) -> None:
    """Count what the document would be with its aliases written out, before anything is built."""
    values = characters = 0
    sizes: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _, _ in opened):
                raise InputError(f"{path}: the alias *{event.anchor} stands inside what it refers to")
            more_values, more_characters = sizes.get(event.anchor, (0, 0))
            values, characters = values + more_values, characters + more_characters
        elif isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            sizes[event.anchor] = (1, len(event.value))
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = opened.pop()
            sizes[anchor] = (values - values_before, characters - characters_before)
        if len(opened) > DEEPEST:
            raise InputError(f"{path}: it is nested over {DEEPEST} levels deep")
        if values > MOST_VALUES or characters > LARGEST_FILE:
            raise InputError(
                f"{path}: with its aliases written out, it is over the limit of {MOST_VALUES:,} values or "
                f"{LARGEST_FILE // 10**6} MB. Split it."
            )


def _syntax_mistake(path: Path, error: yaml.YAMLError) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"{path}: not valid YAML: {error}"
    return (
        f"{path}, line {error.problem_mark.line + 1}: not valid YAML: {error.problem} ({error.context or 'here'}). "
        "Indent with spaces, and put quotation marks around a text that has a colon or a bracket."
    )
