"""A folder per world, and the way to load any of them."""

from sovneg.suites.loading import load_suite
from sovneg.suites.registry import SUITES, rules_of
from sovneg.suites.suite import Suite

__all__ = ["SUITES", "Suite", "load_suite", "rules_of"]
