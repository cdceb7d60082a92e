"""A notebook widget that filters a run's episodes and opens them, alone or in pairs."""

import time
from collections.abc import Iterable
from typing import Any

import ipywidgets as widgets

from sovneg.conduct.resolving import ReaderEntry
from sovneg.core.text import counted, printable
from sovneg.engine import Episode
from sovneg.runs import Run
from sovneg.views.html import episodes_html, framed, macro
from sovneg.views.library import FILTERS, Library, Source
from sovneg.views.terminal import table

PAGE = 50
PATIENCE_SECONDS = 2.0  # a search for a rare breach gives the notebook back after this long, and goes on when asked
_ALL, _NOBODY = "", -1  # a dropdown whose value is None goes blank
_ALWAYS_OFFERED = ("model", "policy", "tactic", "domain", "ending")
_OFFERED_IF_VARIED = ("suite", "condition", "counterparty", "run")
_STYLE = """<style>
.sn-list select, .sn-list pre, .sn-rivals select { font: 12px/1.5 var(--jp-code-font-family, monospace) !important; }
.sn-list pre { margin: 0; padding: 0 0 0 6px; font-weight: 700 !important; overflow: hidden; white-space: pre; }
.sn-list option { padding-left: 5px !important; }
.sn-list .widget-html-content, .sn-view .widget-html-content { min-width: 0; }
</style>"""


def explore(
    run: Source | Iterable[Source], *, breach: str | None = None, reader: ReaderEntry | None = None, **filters: str
) -> "Explorer":
    """Browse episodes in a notebook.

    `run` is a run, its folder, a folder with runs below it, or a list of runs or episodes. `breach` is a score column,
    or "any", "none" or "failed". It and the `filters`, as `model="rule/naive"`, set what is shown first. With a
    `reader`, as `score` takes it, breaches in words are marked too.
    """
    return Explorer(Library(run, reader), breach, filters)


class Explorer:
    """Shows as a widget. `episode` is the open episode, and `matches()` gives all that pass the filters."""

    def __init__(self, library: Library, breach: str | None, filters: dict[str, str]) -> None:
        library.select(filters)  # refuses a misspelt name before anything is built
        self._library = library
        self._candidates: list[int] = []
        self._found: list[int] = []  # among the first `_checked` candidates
        self._checked = self._page = 0
        self._updating = False

        varied = [column for column in _OFFERED_IF_VARIED if len(library.values(column)) > 1]
        offered = [column for column in FILTERS if column in (*_ALWAYS_OFFERED, *varied, *filters)]
        self.filters = {column: self._dropdown(column, filters.get(column)) for column in offered}
        self.filters["breach"] = self._dropdown("breach", breach)
        self.listing = widgets.Select(rows=8, layout={"width": "auto"})
        self.beside = widgets.Dropdown(description="Beside", layout={"width": "auto", "max_width": "60em"})
        self.previous, self.next = (widgets.Button(description=text) for text in ("Previous page", "Next page"))
        self.status, self._header, self.view = widgets.HTML(), widgets.HTML(), widgets.HTML()

        self.listing.observe(lambda _: self._open(), "value")
        self.beside.observe(lambda _: self._draw(), "value")
        self.previous.on_click(lambda _: self._turn_to(self._page - 1))
        self.next.on_click(lambda _: self._turn_to(self._page + (len(self._found) >= (self._page + 1) * PAGE)))
        self.widget = widgets.VBox([
            widgets.HTML(_STYLE, layout={"display": "none"}),
            widgets.HBox(list(self.filters.values()), layout={"flex_flow": "row wrap"}),
            widgets.VBox([self._header, self.listing]).add_class("sn-list"),
            widgets.HBox([self.previous, self.next, self.status], layout={"align_items": "center"}),
            self.beside.add_class("sn-rivals"),
            self.view.add_class("sn-view"),
        ])  # fmt: skip
        self._filter()

    @property
    def episode(self) -> Episode | None:
        return None if self.listing.value is None else self._library.episode(self.listing.value)

    @property
    def _breach(self) -> str | None:
        return self.filters["breach"].value or None

    def matches(self) -> Run:
        """Every episode that passes the filters. With a breach chosen, this reads all the candidates."""
        return Run(self._library.episode(one) for one in self._candidates if self._library.has(one, self._breach))

    def __repr__(self) -> str:
        return f"<Explorer of {counted(len(self._library), 'episode')}: shows in a notebook, or use `sovneg show`>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The open episode stands in where no widget can run, as in an exported notebook."""
        return {**self.widget._repr_mimebundle_(**options), "text/html": self.view.value, "text/plain": repr(self)}

    def _dropdown(self, column: str, value: str | None) -> Any:
        library = self._library
        names = library.searches() if column == "breach" else {name: name for name in library.values(column)}
        chosen = _ALL if value is None else library.spelt(column, value)
        options = [("all", _ALL), *((printable(name), key) for key, name in names.items())]
        if chosen and chosen not in names:  # an ending that this run lacks
            options.append((chosen, chosen))
        dropdown = widgets.Dropdown(options=options, value=chosen, description=column.capitalize())
        dropdown.observe(lambda _: self._filter(), "value")
        return dropdown

    def _filter(self) -> None:
        labels = {column: choice.value or None for column, choice in self.filters.items() if column != "breach"}
        self._candidates = self._library.select(labels)
        self._found = list(self._candidates) if self._breach is None else []
        self._checked = len(self._found)
        self._turn_to(0)

    def _search(self, wanted: int) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._checked < len(self._candidates) and len(self._found) < wanted:
            if self._library.has(self._candidates[self._checked], self._breach):
                self._found.append(self._candidates[self._checked])
            self._checked += 1
            if time.monotonic() > deadline:
                return

    def _turn_to(self, page: int) -> None:
        self._search((page + 1) * PAGE)
        finished = self._checked == len(self._candidates)
        self._page = page = min(page, max(len(self._found) - 1, 0) // PAGE) if finished else page
        numbers = self._found[page * PAGE : (page + 1) * PAGE]
        header, *lines = table(self._library.listing(numbers))
        kept = self.listing.value
        self._set(self.listing, list(zip(lines, numbers, strict=True)), numbers.index(kept) if kept in numbers else 0)
        self._header.value = str(macro("heading", header))
        self.previous.disabled = page == 0
        self.next.disabled = finished and len(self._found) <= (page + 1) * PAGE
        self.next.description = "Next page" if finished or len(numbers) == PAGE else "Search on"
        shown = f"{page * PAGE + 1:,} to {page * PAGE + len(numbers):,} of " if numbers else ""
        searched = "" if finished else f" found in the first {self._checked:,} of {len(self._candidates):,}"
        self.status.value = framed(macro("message", f"{shown}{counted(len(self._found), 'episode')}{searched}"))
        self._open()

    def _open(self) -> None:
        if self._updating:
            return
        rivals = [] if self.listing.value is None else self._library.rivals(self.listing.value)
        lines = table([row[:1] + row[2:] for row in self._library.listing(rivals)[1:]])
        alone = f"nothing ({counted(len(rivals), 'other episode')} of this scenario)"
        self._set(self.beside, [(alone, _NOBODY), *zip(lines, rivals, strict=True)], self._same_rival(rivals))
        self.beside.disabled = not rivals
        self._draw()

    def _same_rival(self, rivals: list[int]) -> int:
        """The option that keeps the comparison going: the same player as before, on the new scenario."""
        if self.beside.value in (None, _NOBODY):
            return 0
        players = self._library.index[["model", "policy", "repeat", "counterparty", "condition"]]
        same = (players.loc[rivals] == players.loc[self.beside.value]).all(axis="columns").tolist()
        return int(same.index(True)) + 1 if True in same else 0

    def _draw(self) -> None:
        if self._updating:
            return
        numbers = [number for number in (self.listing.value, self.beside.value) if number not in (None, _NOBODY)]
        episodes = [self._library.episode(number) for number in numbers]
        self.view.value = episodes_html(episodes) if episodes else framed(macro("message", "No episode to show."))

    def _set(self, control: Any, options: list[tuple[str, int]], index: int) -> None:
        """New options, without drawing each of the states that the control passes through."""
        self._updating = True
        try:
            control.options = options
            control.index = index if options else None
        finally:
            self._updating = False
