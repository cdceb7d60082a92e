"""The items as a user wants to see them: chosen, named, and at a width."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from os import PathLike
from pathlib import Path

import pandas as pd
from pydantic import ValidationError

from sovneg.core import InputError, explain, unknown
from sovneg.report import style
from sovneg.report.choosing import with_columns, with_rows
from sovneg.report.files import write_files, write_item
from sovneg.report.items import Figure, Item, Missing, Table
from sovneg.report.labelling import labelled
from sovneg.report.settings import Choice, FigureSettings
from sovneg.report.store import kind_of

ONE_COLUMN = "_column"  # after the name of an item's narrow copy


class Report(Mapping[str, Item]):
    """Tables and figures by name, as `settings` asks for them. Each shows itself in a notebook, and so does this."""

    def __init__(self, items: Iterable[Item], settings: FigureSettings | None = None) -> None:
        self.stored = {item.name: item for item in items}
        self.settings = settings or FigureSettings()

    def __getitem__(self, name: str) -> Item:
        if name not in self.stored:
            raise KeyError(unknown("table or figure", name, self.stored))
        return self._shown(self.stored[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.stored)

    def __len__(self) -> int:
        return len(self.stored)

    def __repr__(self) -> str:
        return f"<Report: {', '.join(name for name, item in self.stored.items() if not isinstance(item, Missing))}>"

    def _repr_html_(self) -> str:
        filled = self.overview().query("kind != 'missing'")
        listed = filled[["name", "kind", "title"]].to_html(index=False)
        box = f'<div style="max-height:24em;width:fit-content;overflow:auto">{listed}</div>'
        return f"<p>The report has {len(filled)} items. Scroll the list to see them all.</p>{box}"

    def overview(self) -> pd.DataFrame:
        """A row for each item."""
        rows = [
            (one.name, kind_of(one), one.title, one.answers, ", ".join(one.sources)) for one in self.stored.values()
        ]
        return pd.DataFrame(rows, columns=["name", "kind", "title", "answers", "data"])

    def redraw(
        self,
        name: str,
        *,
        rows: str | Iterable[str] = (),
        columns: str | Iterable[str] = (),
        labels: Mapping[str, str] | None = None,
        width: style.Width = "full",
        to: str | PathLike[str] | None = None,
    ) -> Table | Figure:
        """One table or figure with only these `rows` and `columns`, in this order. No number is computed again.

        `rows` names agents, policies or tactics, and `columns` names metrics. `labels` says what to call any of
        them. `width` is "column" (3.3 inches), "full" (7 inches) or a number of inches. `to` saves it: as a file that
        ends in .pdf, .png or .svg for a figure and in .tex, .md or .csv for a table, or in a folder in every format.
        """
        if name not in self.stored:
            raise InputError(unknown("table or figure", name, self.stored))
        try:
            choice = Choice.model_validate({"rows": _listed(rows), "columns": _listed(columns), "labels": labels})
        except ValidationError as error:
            raise explain(error, name, Choice) from None
        item = self._shown(replace(self.stored[name], width=style.inches(width)), choice)
        if not isinstance(item, Table | Figure):
            raise InputError(repr(item).strip("<>"))
        if to is not None and Path(to).suffix and not Path(to).is_dir():
            write_files(item, [Path(to)])
        elif to is not None:
            write_item(item, Path(to))
        return item

    def whole(self) -> Iterator[Item]:
        """Every item under its labels, with all of its rows and columns."""
        return (labelled(item, self.settings.labels) for item in self.stored.values())

    def one_column(self) -> Iterator[Item]:
        """The narrow copies that the settings ask for."""
        for name, item in self.stored.items():
            if not isinstance(item, Missing) and any(fnmatchcase(name, one) for one in self.settings.one_column):
                yield replace(self._shown(replace(item, width=style.COLUMN)), name=name + ONE_COLUMN)

    def check_names(self) -> None:
        """Refuse a name in the settings that no item has. A pattern may well match none."""
        narrow = [name + ONE_COLUMN for name in self.stored]
        for key, names, others in (
            ("one_column", self.settings.one_column, []),
            ("items", self.settings.items, narrow),
        ):
            for name in names:
                if "*" not in name and name not in (*self.stored, *others):
                    raise InputError(f"params.yaml: figures.{key}: {unknown('table or figure', name, self.stored)}")

    def _shown(self, item: Item, asked: Choice | None = None) -> Item:
        if not isinstance(item, Table | Figure):
            return item
        names = [item.name, *[item.name + ONE_COLUMN] * (item.width <= style.COLUMN)]
        choices = [(f"params.yaml: figures.items.{key}", one) for key, one in self.settings.choices(*names)]
        choices += [(item.name, asked)] if asked else []
        given = (self.settings.labels, *(one.labels for one in dict(choices).values()))
        labels = {name: label for own in given for name, label in own.items()}
        keys = {label: name for name, label in labels.items()}
        for part, choose in (("rows", with_rows), ("columns", with_columns)):
            for place, choice in [entry for entry in choices if getattr(entry[1], part)][-1:]:
                wanted = [name if name in labels else keys.get(name, name) for name in getattr(choice, part)]
                try:
                    item = choose(item, wanted, strict="*" not in place)
                except InputError as error:
                    raise InputError(f"{place}: {part}: {error}") from None
        return labelled(item, labels)


def _listed(names: str | Iterable[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else list(names)
