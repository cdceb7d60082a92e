"""What the package's objects show in a notebook."""

from markupsafe import Markup

from sovneg.engine import Episode, Scenario
from sovneg.suites import Suite, rules_of
from sovneg.views.html import episodes_html, framed, macro
from sovneg.views.overviews import describe_run, describe_suite
from sovneg.views.setting import describe_scenario


def to_html(shown: object) -> str:
    """An episode, a scenario, a suite, a run or a tournament, as a self-contained piece of HTML."""
    if isinstance(shown, Episode):
        return episodes_html([shown])
    if isinstance(shown, Scenario):
        own = rules_of(shown.suite).display.scenario_html
        return framed(Markup(own(shown)) if own else macro("scenario", describe_scenario(shown)))
    if isinstance(shown, Suite):
        return framed(macro("overview", describe_suite(shown)))

    from sovneg.papers.tournament import display as contract_view
    from sovneg.runs import Run
    from sovneg.tournaments import Tournament

    if isinstance(shown, Run):
        return framed(macro("overview", describe_run(shown)))
    if isinstance(shown, Tournament):
        return framed(Markup(contract_view.tournament_html(shown)))
    raise TypeError(f"sovneg has no view of a {type(shown).__name__}")
