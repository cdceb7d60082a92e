"""The `figures` section of `params.yaml`. It decides how the stored statistics are shown, and changes no number."""

from fnmatch import fnmatchcase
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints

from sovneg.core import Frozen

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Names = Annotated[tuple[Name, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given or [])]
Labels = Annotated[dict[Name, Name], BeforeValidator(lambda given: given or {})]


class Choice(Frozen):
    """What one table or figure shows, in this order. With no `rows` or no `columns`, it shows them all."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    rows: Names = ()
    """The agents, policies or tactics to show."""
    columns: Names = ()
    """The metrics to show."""
    labels: Labels = Field(default_factory=dict)
    """What to call a row or a column."""


class FigureSettings(Frozen):
    """An item's name may hold `*`, which stands for any text."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    layout: Literal["flat", "by_study"] = "flat"
    """`by_study` gives each study a folder, and `flat` puts every file in one."""
    published: bool | None = None
    """Whether to draw the paper's own results too. By default only the flat layout does."""
    one_column: Names = ()
    """The items that are also written for one column, as `<name>_column`."""
    labels: Labels = Field(default_factory=dict)
    """What to call any agent, policy, tactic or metric."""
    items: Annotated[dict[Name, Choice], BeforeValidator(lambda given: given or {})] = Field(default_factory=dict)
    """What each table or figure shows, by its name."""

    def choices(self, *names: str) -> list[tuple[str, Choice]]:
        """The entries of `items` that apply to any of these names, from the most general to the most particular."""
        found = [entry for entry in self.items.items() if any(fnmatchcase(name, entry[0]) for name in names)]
        return sorted(found, key=lambda entry: names.index(entry[0]) if entry[0] in names else -1)
