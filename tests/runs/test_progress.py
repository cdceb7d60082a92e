import subprocess
import sys

import nbformat
import pytest
from jupyter_client.manager import run_kernel

CELL = """
import time
from sovneg.runs import run
from sovneg.suites import load_suite
from sovneg.core import Reply

def slow(messages):
    time.sleep(0.25)
    return Reply(text='{"say": "", "action": {"type": "end"}}', cost_usd=0.5)

played = run(load_suite("fiduciary", situations=1), slow, concurrency=1)
"""
SHOWN = ("7/7 episodes", "left", "0 failed", "$3.50 spent")


def test_progress_reaches_the_terminal_under_papermill(tmp_path):
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)]), tmp_path / "in.ipynb")
    command = [sys.executable, "-m", "papermill", "in.ipynb", "out.ipynb", "-k", "python3", "-l", "python"]
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert all(part in finished.stderr for part in SHOWN), finished.stderr


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_progress_shows_under_the_cell_in_a_notebook():
    shown = []
    with run_kernel(kernel_name="python3") as kernel:
        reply = kernel.execute_interactive(
            CELL, allow_stdin=True, timeout=120, output_hook=lambda sent: shown.append(sent["content"].get("text", ""))
        )
    assert reply["content"]["status"] == "ok"
    assert all(part in "".join(shown) for part in SHOWN), shown
