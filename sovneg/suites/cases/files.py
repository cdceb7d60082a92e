"""Scenarios from a user's file: their own cases, SocialReasoningBench tasks, or scenarios that sovneg stored."""

from collections.abc import Sequence
from pathlib import Path

from yaml import MappingNode

from sovneg import spreadsheets
from sovneg.core import InputError
from sovneg.core.notices import warn_of_input
from sovneg.engine import Scenario
from sovneg.suites.cases.building import CaseFile, CaseWarning, build_file
from sovneg.suites.cases.document import holds_cases, read_document
from sovneg.suites.cases.entries import Remarks
from sovneg.suites.cases.sheet import read_sheet
from sovneg.suites.srbench.tasks import read_tasks
from sovneg.suites.stored import read_suite
from sovneg.yaml_files import read_nodes, values_of

LARGEST_STORED_FILE = 200_000_000

_SHOWN_WARNINGS = 5


def read_scenarios(path: Path) -> Sequence[Scenario]:
    content = read_file(path)
    if not isinstance(content, CaseFile):
        return content
    if doubts := content.warnings:
        more = [f"`sovneg check` lists all {len(doubts):,}."] if len(doubts) > _SHOWN_WARNINGS else []
        warn_of_input("\n".join([*doubts[:_SHOWN_WARNINGS], *more]), CaseWarning)
    return content.scenarios


def read_file(path: Path) -> CaseFile | Sequence[Scenario]:
    """The ending tells spreadsheets and JSON lines. What a YAML file holds follows from its keys."""
    suffix, remarks = path.suffix.lower(), Remarks()
    if suffix == ".jsonl":
        return _read_stored(path)
    if suffix in (*spreadsheets.WORKBOOKS, *spreadsheets.TEXT_FILES):
        return build_file(str(path), read_sheet(path, remarks), remarks)
    root, text = read_nodes(path)
    if isinstance(root, MappingNode) and any(key.value == "tasks" for key, _ in root.value):
        return read_tasks(path, values_of(path, root))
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
