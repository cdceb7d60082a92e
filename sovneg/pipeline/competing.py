"""The tournament stage."""

import pandas as pd

from sovneg.pipeline.keeping import journals_in_use
from sovneg.pipeline.retry import mark_for_retry
from sovneg.pipeline.workspace import Workspace
from sovneg.tournaments import run_divisions


def play_tournament(workspace: Workspace) -> pd.DataFrame:
    """Play and judge each division of `tournament`. Returns a row per division."""
    settings = workspace.settings
    workspace.tournament.mkdir(parents=True, exist_ok=True)
    with journals_in_use(workspace):
        divisions = run_divisions(
            settings.tournament,
            {name: model.spec for name, model in settings.models.items()},
            workspace.tournament,
            workspace.journal,
            policies=settings.policies,
            concurrency=settings.concurrency,
        )
    rows = [
        (
            name,
            len(result.games),
            len(result.votes),
            (result.games["ending"] == "provider_error").sum() + (result.votes["status"] == "provider_error").sum(),
            result.run.unfinished,
        )
        for name, result in divisions.items()
    ]
    summary = pd.DataFrame(rows, columns=["division", "games", "votes", "provider_errors", "unfinished"])
    mark_for_retry(workspace.tournament, failures=int(summary["provider_errors"].sum()))
    return summary
