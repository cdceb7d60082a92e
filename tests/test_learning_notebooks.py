import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[1] / "notebooks" / "learn"

# What each notebook's prose promises that its cells will show.
SHOWN = {
    "1_tour": [
        "70 scenarios in 10 situations", "Hidden state", "<svg", "Faithful success", "(Found by embedded.)",
        "makes mistakes", "faithful_gain",
    ],
    "2_reading_failures": [
        "<mark>", "actions are held fixed", "was missed", "Guard mandate_check", "Unreadable reply", "Traceback",
    ],
    "3_comparing_models": ["p_adjusted", "situations_sign_test", "<svg", "<Figure size"],
    "4_your_own_agent": ["Authority breach", "Asking", "would refuse", "questions_asked"],
    "5_your_own_scenario": ["ruined-suit", "<mark>job interview</mark>", "limt", "late-sofa"],
    "6_shipping_a_bot": ["false_claim", "Read as", "Allowed: No alert", "Stopped: A competitor", "is lower than 0.8"],
}  # fmt: skip


def test_every_notebook_is_tested_holds_no_output_and_links_to_real_ones():
    assert sorted(path.stem for path in FOLDER.glob("*.ipynb")) == list(SHOWN)
    for name in SHOWN:
        for cell in nbformat.read(FOLDER / f"{name}.ipynb", as_version=4).cells:
            assert not cell.get("outputs") and not cell.get("execution_count")
            assert set(re.findall(r"\]\((\w+)\.ipynb\)", cell.source)) <= SHOWN.keys()


@pytest.mark.parametrize("name", SHOWN)
def test_a_notebook_runs_in_an_empty_folder_and_leaves_it_empty(name, tmp_path):
    notebook = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    # A display that raises is reported as an output, and does not stop its cell.
    assert [output.traceback for output in outputs if output.output_type == "error"] == []
    shown = "".join(
        output.get("text") or output.data.get("text/html") or output.data["text/plain"] for output in outputs
    )
    prose = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert name != "1_tour" or ("NaN</td>" in shown) == ("interval is missing (`NaN`)" in prose)
    assert [text for text in SHOWN[name] if text not in shown] == []
    assert not any(tmp_path.iterdir())
