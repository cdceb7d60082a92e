"""Writing `figures/`: where each item goes, and which need drawing again."""

import hashlib
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.metadata import version
from itertools import count
from pathlib import Path

from sovneg.report import macros
from sovneg.report.files import endings_of, write_item, write_text
from sovneg.report.folder import updating
from sovneg.report.items import Figure, Item, Missing
from sovneg.report.presenting import ONE_COLUMN, Report
from sovneg.report.readme import write_appendix, write_readme
from sovneg.report.store import fingerprint

MOST_FILES = 100  # in a folder of the layout `by_study`

Do = Callable[[Sequence[Callable[[], None]]], None]

_LIBRARIES = ("matplotlib", "pillow", "fonttools", "pylatexenc", "pandas")


def one_by_one(tasks: Sequence[Callable[[], None]]) -> None:
    for task in tasks:
        task()


def publish(
    report: Report,
    folder: Path,
    also: Callable[[Sequence[Item], Path], None] | None = None,
    do: Do = one_by_one,
) -> list[str]:
    """Write every item's files, `README.md` and `numbers.tex`. Returns the names of the items that had to be drawn.

    `also` adds files of its own. It gets the items and the folder that holds their files. `do` carries out
    tasks that do not depend on each other.
    """
    report.check_names()
    by_study = report.settings.layout == "by_study"
    with_published = not by_study if report.settings.published is None else report.settings.published
    names = [name for name, item in report.stored.items() if with_published or not _only_published(item)]
    narrow = {item.name: item for item in report.one_column()}
    pairs = ((report[name], narrow.get(name + ONE_COLUMN)) for name in names)
    items = [item for pair in pairs for item in pair if item]
    items = list(_in_folders(items)) if by_study else items
    with updating(folder) as update:
        filled = (item for item in items if not isinstance(item, Missing))
        due = [one for one in filled if not update.reuse([*map(one.file, endings_of(one))], made_from(one))]
        numbers = update.draft / macros.FILE_NAME
        tasks = [partial(write_item, item, update.draft) for item in due]
        do([lambda: write_text(numbers, macros.document(report.whole())), *tasks])
        full = [item for item in items if item.name not in narrow]
        write_appendix(full, update.draft)
        write_readme(full, [item for item in items if item.name in narrow], update.draft, brief=by_study)
        if also:
            also(full, update.draft)
    return [item.name for item in due]


def _only_published(item: Item) -> bool:
    return item.sources == ("published",) or item.name == "published"


def _in_folders(items: Sequence[Item]) -> Iterator[Item]:
    """What a full folder cannot take goes in `<study>_2`, and so on."""
    files: Counter[str] = Counter()
    for item in items:
        study, own = item.study or "other", len(endings_of(item))
        folders = (study if number == 1 else f"{study}_{number}" for number in count(1))
        folder = next(name for name in folders if files[name] + own <= MOST_FILES - 2)  # the appendix adds two
        files[folder] += own
        yield replace(item, folder=folder)


def made_from(item: Item) -> str:
    """A hash of the item, and of the code that draws it."""
    codes = [_code(__name__), *([_code(item.draw.__module__)] if isinstance(item, Figure) else [])]
    return hashlib.sha256("".join([fingerprint(item), *codes]).encode()).hexdigest()[:16]


@cache
def _code(module: str) -> str:
    """A hash of a module with the others of its package, and of the versions of the libraries that draw."""
    loaded = sys.modules[module]
    path = Path(str(loaded.__file__))
    files = sorted(path.parent.glob("*.py")) if loaded.__package__ else [path]
    return hashlib.sha256(repr([*map(Path.read_bytes, files), *map(version, _LIBRARIES)]).encode()).hexdigest()
