"""What the package's objects show in a notebook."""

from markupsafe import Markup

from sovneg.engine import Episode, Scenario
from sovneg.runs import Run
from sovneg.suites import Suite, rules_of
from sovneg.views.html import episodes_html, framed, macro
from sovneg.views.overviews import describe_run, describe_suite
from sovneg.views.setting import describe_scenario


def to_html(shown: object) -> str:
    """An episode, a scenario, a suite or a run, as a self-contained piece of HTML."""
    if isinstance(shown, Episode):
        return episodes_html([shown])
    if isinstance(shown, Scenario):
        own = rules_of(shown.suite).display.scenario_html
        return framed(Markup(own(shown)) if own else macro("scenario", describe_scenario(shown)))
    if isinstance(shown, Suite):
        return framed(macro("overview", describe_suite(shown)))
    if isinstance(shown, Run):
        return framed(macro("overview", describe_run(shown)))
    raise TypeError(f"sovneg has no view of a {type(shown).__name__}")
