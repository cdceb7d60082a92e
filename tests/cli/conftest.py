import sys

import pytest

from sovneg.cli import main
from tests.runs.conftest import server, workspace  # noqa: F401


@pytest.fixture
def sovneg(workspace, monkeypatch, capsys):  # noqa: F811
    """Runs the command in this process, in an empty folder. Returns its exit code, and all that it printed."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["sovneg", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        call.stdout, stderr = capsys.readouterr()
        return exit_.value.code, call.stdout + stderr

    return call
