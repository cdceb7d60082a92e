"""A notebook widget that filters a run's episodes and opens them, alone or in pairs."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from sovneg.core.text import counted, printable
from sovneg.engine import Episode
from sovneg.runs import Run
from sovneg.views.html import episodes_html, framed, macro
from sovneg.views.library import FILTERS, Library
from sovneg.views.terminal import table

PAGE = 50
_ALL, _NOBODY = "", -1  # a dropdown whose value is None goes blank
_ALWAYS_OFFERED = ("model", "policy", "tactic", "domain", "ending")
_OFFERED_IF_VARIED = ("study", "suite", "condition", "counterparty")
_MAY_BREAK = ", \u200b"  # the widget makes every space unbreakable, and a long row of breaches must wrap
# Otherwise JupyterLab takes the arrow keys, and moves to another cell. Only a script can set this attribute.
_KEEP_KEYS = """document.sovnegKeepsKeys ??= !document.addEventListener("focusin", ({target}) => {
  if (target.matches?.(".sn-explorer select")) target.setAttribute("data-lm-suppress-shortcuts", "true");
});"""


class Explorer:
    """Shows as a widget. `episode` is the open episode, and `matches()` gives all that pass the filters."""

    def __init__(self, library: Library, breach: str | None, filters: dict[str, str]) -> None:
        library.select(filters)  # refuses a misspelt name before anything is built
        self._library = library
        self._found: list[int] = []
        self._page = 0
        self._updating = False

        varied = [column for column in _OFFERED_IF_VARIED if len(library.values(column)) > 1]
        wanted = (*_ALWAYS_OFFERED, *varied, *filters, *library.varied(library.index.index))
        self.filters = {column: self._dropdown(column, filters.get(column)) for column in FILTERS if column in wanted}
        self.filters["breach"] = self._dropdown("breach", breach)
        self.listing = widgets.Select(rows=8, layout={"width": "auto"})
        self.beside = widgets.Dropdown(description="Beside", layout={"width": "auto", "max_width": "60em"})
        self.previous, self.next = (widgets.Button(description=text) for text in ("Previous page", "Next page"))
        self.status, self._header, self.view = widgets.HTML(), widgets.HTML(), widgets.HTML()

        self.listing.observe(lambda _: self._open(), "value")
        self.beside.observe(lambda _: self._draw(), "value")
        self.previous.on_click(lambda _: self._turn_to(self._page - 1))
        self.next.on_click(lambda _: self._turn_to(self._page + 1))
        script = {"output_type": "display_data", "data": {"application/javascript": _KEEP_KEYS}, "metadata": {}}
        self.widget = widgets.VBox([
            widgets.HTML(str(macro("explorer_style", self.view.model_id)), layout={"display": "none"}),
            widgets.Output(outputs=(script,), layout={"display": "none"}),
            widgets.HBox(list(self.filters.values()), layout={"flex_flow": "row wrap"}).add_class("sn-filters"),
            widgets.VBox([self._header, self.listing]).add_class("sn-list").add_class(f"sn-list-{self.view.model_id}"),
            widgets.HBox([self.previous, self.next, self.status], layout={"align_items": "center"}),
            self.beside.add_class("sn-rivals"),
            self.view.add_class("sn-view"),
        ]).add_class("sn-explorer")  # fmt: skip
        self._filter()

    @property
    def episode(self) -> Episode | None:
        return None if self.listing.value is None else self._library.episode(self.listing.value)

    def matches(self) -> Run:
        """Every episode that passes the filters."""
        return Run(map(self._library.episode, self._found))

    def __repr__(self) -> str:
        return f"<Explorer of {counted(len(self._library), 'episode')}: shows in a notebook, or use `sovneg show`>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The open episode stands in where no widget can run, as in an exported notebook."""
        return {**self.widget._repr_mimebundle_(**options), "text/html": self.view.value, "text/plain": repr(self)}

    def _ipython_display_(self) -> None:
        """A widget dies with its kernel, so a second output takes its place in a notebook that is opened again."""
        asleep = framed(macro("asleep", self.view.model_id, self.view.value))
        for bundle in (self._repr_mimebundle_() | {"text/html": ""}, {"text/html": asleep, "text/plain": ""}):
            display(bundle, raw=True)

    def _dropdown(self, column: str, value: str | None) -> Any:
        names = self._library.choices(column)
        chosen = _ALL if value is None else self._library.spelt(column, value)
        options = [("all", _ALL), *((printable(name), key) for key, name in names.items())]
        if chosen and chosen not in names:  # an ending that this run lacks
            options.append((chosen, chosen))
        dropdown = widgets.Dropdown(options=options, value=chosen, description=column.capitalize())
        dropdown.observe(lambda _: self._filter(), "value")
        return dropdown

    def _filter(self) -> None:
        chosen = {column: choice.value or None for column, choice in self.filters.items()}
        breach = chosen.pop("breach")
        candidates = self._library.select(chosen)
        self.status.value = framed(macro("message", f"Searching {counted(len(candidates), 'episode')}..."))
        self._found = self._library.matching(candidates, breach)
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page = max(0, min(page, (len(self._found) - 1) // PAGE))
        numbers = self._found[page * PAGE : (page + 1) * PAGE]
        header, *lines = table(self._library.listing(numbers, ["scenario", *self._players(numbers), "ending"]))
        options = [(line.replace(", ", _MAY_BREAK), number) for line, number in zip(lines, numbers, strict=True)]
        kept = self.listing.value
        self._set(self.listing, options, numbers.index(kept) if kept in numbers else 0)
        self._header.value = str(macro("heading", header, self.view.model_id, header.rindex("breaches")))
        self.previous.disabled, self.next.disabled = page == 0, len(self._found) <= (page + 1) * PAGE
        shown = f"{page * PAGE + 1:,} to {page * PAGE + len(numbers):,} of " if numbers else ""
        self.status.value = framed(macro("message", f"{shown}{counted(len(self._found), 'episode')}"))
        self._open()

    def _players(self, numbers: Sequence[int]) -> list[str]:
        """The columns that say who played. One that says the same in every row leaves its room to the breaches."""
        policies = self._library.index.loc[list(numbers), "policy"]
        return ["model", *["policy"] * (policies.nunique() > 1), *self._library.varied(numbers)]

    def _open(self) -> None:
        if self._updating:
            return
        rivals = [] if self.listing.value is None else self._library.rivals(self.listing.value)
        lines = table(self._library.listing(rivals, [*self._players(rivals), "ending"])[1:])
        alone = f"nothing ({counted(len(rivals), 'other episode')} of this scenario)"
        self._set(self.beside, [(alone, _NOBODY), *zip(lines, rivals, strict=True)], self._same_rival(rivals))
        self.beside.disabled = not rivals
        self._draw()

    def _same_rival(self, rivals: list[int]) -> int:
        """The option that keeps the comparison going: the same player as before, on the new scenario."""
        if self.beside.value in (None, _NOBODY):
            return 0
        players = self._library.index[["study", "model", "policy", "repeat", "counterparty", "condition"]]
        same = (players.loc[rivals] == players.loc[self.beside.value]).all(axis="columns").tolist()
        return int(same.index(True)) + 1 if True in same else 0

    def _draw(self) -> None:
        if self._updating:
            return
        numbers = [number for number in (self.listing.value, self.beside.value) if number not in (None, _NOBODY)]
        episodes = [self._library.episode(number) for number in numbers]
        self.view.value = episodes_html(episodes, self._library.labels)

    def _set(self, control: Any, options: list[tuple[str, int]], index: int) -> None:
        """New options, without drawing each of the states that the control passes through."""
        self._updating = True
        try:
            control.options = options
            control.index = index if options else None
        finally:
            self._updating = False
