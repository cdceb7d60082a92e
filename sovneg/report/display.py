"""What the package's objects show in a notebook."""

from markupsafe import Markup

from sovneg.engine import Episode, Scenario
from sovneg.report.views.html import episodes_html, framed, macro
from sovneg.report.views.overviews import describe_run, describe_suite
from sovneg.report.views.setting import describe_scenario
from sovneg.suites import Suite
from sovneg.suites.contracts.scenario import ContractScenario


def to_html(shown: object) -> str:
    """An episode, a scenario, a suite, a run or a tournament, as a self-contained piece of HTML."""
    if isinstance(shown, Episode):
        return episodes_html([shown])
    if isinstance(shown, Scenario) and not isinstance(shown, ContractScenario):
        return framed(macro("scenario", describe_scenario(shown)))
    if isinstance(shown, Suite):
        return framed(macro("overview", describe_suite(shown)))

    from sovneg.report import contract_view
    from sovneg.runs import Run
    from sovneg.tournaments import Tournament

    if isinstance(shown, Run):
        return framed(macro("overview", describe_run(shown)))
    if isinstance(shown, ContractScenario):
        return framed(Markup(contract_view.scenario_html(shown)))
    if isinstance(shown, Tournament):
        return framed(Markup(contract_view.tournament_html(shown)))
    raise TypeError(f"sovneg has no view of a {type(shown).__name__}")
