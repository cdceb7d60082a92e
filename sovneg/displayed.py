"""Objects that show in a notebook. They lie beneath the views, so the package's top registers how they are drawn."""

from collections.abc import Callable

VIEWS: dict[str, Callable[[object], str]] = {}  # by name


class Displayed:
    __view__ = "html"

    def _repr_html_(self) -> str:
        return VIEWS[self.__view__](self)
