"""The functions that make a report's items. Each takes the report's `Inputs` and yields tables and figures."""

from collections.abc import Callable, Iterable
from typing import Any

from sovneg.core.registry import Registry, function

REPORT_ITEMS: Registry[Callable[[Any], Iterable[Any]]] = Registry("report item", function)
