"""Running the installed commands as a user would, in a folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def environment_with(**variables):
    who = {f"GIT_{role}_{field}": "test" for role in ("AUTHOR", "COMMITTER") for field in ("NAME", "EMAIL")}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return {**os.environ, **who, "PATH": path, "DVC_NO_ANALYTICS": "1", **variables}


def command(folder, *arguments, expect=0, **environment):
    """Returns what the command printed, on both streams."""
    done = subprocess.run(
        [str(argument) for argument in arguments],
        cwd=folder,
        env=environment_with(**environment),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode != 0 if expect is None else done.returncode == expect, done.stdout
    return done.stdout


def notebook_stages(output):
    """The stages that a `dvc repro` ran, apart from the first and the last, which always run."""
    return [stage for stage in re.findall(r"Running stage '(.+?)'", output) if stage not in ("stamps", "summary")]
