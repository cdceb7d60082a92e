"""Playing many episodes, storing them, and turning them into tables."""

from sovneg.core.registry import load_plugins
from sovneg.runs.blocking import block_on
from sovneg.runs.breaches import findings
from sovneg.runs.estimation import estimate
from sovneg.runs.jobs import Job, check_jobs, plan
from sovneg.runs.own_agents import AgentFactory, agent_factory
from sovneg.runs.parsing import parse
from sovneg.runs.players import RULE_BASED, Player, resolve_player
from sovneg.runs.plugins import metric
from sovneg.runs.reading import read_episodes
from sovneg.runs.results import Run, load_run, save_run
from sovneg.runs.rows import KEY_COLUMNS
from sovneg.runs.runner import run, run_jobs
from sovneg.runs.scoring import score

__all__ = [
    "KEY_COLUMNS",
    "RULE_BASED",
    "AgentFactory",
    "Job",
    "Player",
    "Run",
    "agent_factory",
    "block_on",
    "check_jobs",
    "estimate",
    "findings",
    "load_plugins",
    "load_run",
    "metric",
    "parse",
    "plan",
    "read_episodes",
    "resolve_player",
    "run",
    "run_jobs",
    "save_run",
    "score",
]  # fmt: skip
