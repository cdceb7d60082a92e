"""Small scored workspaces, made by the pipeline's own stages."""

import contextlib
import shutil
from pathlib import Path

from sovneg.papers.catalogue import analyse
from sovneg.pipeline.collecting import collect, generate, import_results
from sovneg.pipeline.measuring import score_episodes
from sovneg.pipeline.reporting import read_inputs
from sovneg.pipeline.workspace import open_workspace

PUBLISHED = Path(__file__).parents[2] / "data" / "published"


def scored_workspace(folder, params, *, published=False):
    (folder / "params.yaml").write_text(params.replace("STAND_IN", "python/tests.report.stand_in"))
    if published:
        shutil.copytree(PUBLISHED, folder / "data" / "published")
    with contextlib.chdir(folder):
        workspace = open_workspace()
        generate(workspace)
        for model in (None, *workspace.settings.models):
            collect(workspace, model)
        import_results(workspace)
        score_episodes(workspace)
    return workspace


def items_of(workspace):
    return {item.name: item for item in analyse(read_inputs(workspace))}


def row(item, **keys):
    """The one row of an item's data with these values."""
    data = item.data
    for key, value in keys.items():
        data = data[data[key] == value]
    assert len(data) == 1, keys
    return data.iloc[0]
