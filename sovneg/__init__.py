"""Measures whether a negotiating AI agent is a faithful delegate."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sovneg.displayed import VIEWS as _VIEWS

if TYPE_CHECKING:
    from sovneg.agents.acts import read_act
    from sovneg.agents.policies import resolve_policy
    from sovneg.conduct.guard import Guard
    from sovneg.core import CollectionStopped, InputError, Move, View
    from sovneg.disclosure import discloses_limit
    from sovneg.pipeline.exploring import explore
    from sovneg.pipeline.reporting import load_report
    from sovneg.registering import register, registered, unregister
    from sovneg.review import check_reader, judge, prepare_audit, read_audit
    from sovneg.runs import agent_factory, findings, load_run, metric, parse, run, score
    from sovneg.runs.importing import import_run
    from sovneg.stats import compare, leaderboard, mixed_model, summarize
    from sovneg.suites import load_suite
    from sovneg.tournaments import load_tournament, tournament
    from sovneg.verdicts.deciding import decide

__all__ = [
    "CollectionStopped", "Guard", "InputError", "Move", "View", "agent_factory", "check_reader", "compare", "decide",
    "discloses_limit", "explore", "findings", "import_run", "judge", "leaderboard", "load_report", "load_run",
    "load_suite", "load_tournament", "metric", "mixed_model", "parse", "prepare_audit", "read_act", "read_audit",
    "register", "registered", "resolve_policy", "run", "score", "summarize", "tournament", "unregister",
]  # fmt: skip

# A name's module is imported when the name is first used, which keeps `import sovneg` quick.
_MODULES = {
    "agents.acts": ("read_act",),
    "agents.policies": ("resolve_policy",),
    "conduct.guard": ("Guard",),
    "core": ("CollectionStopped", "InputError", "Move", "View"),
    "disclosure": ("discloses_limit",),
    "pipeline.exploring": ("explore",),
    "pipeline.reporting": ("load_report",),
    "registering": ("register", "registered", "unregister"),
    "review": ("check_reader", "judge", "prepare_audit", "read_audit"),
    "runs": ("agent_factory", "findings", "load_run", "metric", "parse", "run", "score"),
    "runs.importing": ("import_run",),
    "stats": ("compare", "leaderboard", "mixed_model", "summarize"),
    "suites": ("load_suite",),
    "verdicts.deciding": ("decide",),
    "tournaments": ("load_tournament", "tournament"),
}
_VIEWS["html"] = lambda shown: import_module("sovneg.views.display").to_html(shown)
_VIEWS["tournament"] = lambda shown: import_module("sovneg.papers.tournament.display").tournament_html(shown)


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"sovneg.{module}"), name)
    raise AttributeError(f"module 'sovneg' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
