"""JupyterLab in a real browser. Set SOVNEG_SCREENSHOTS to a folder to keep pictures of what was seen."""

import json
import os
import secrets
import subprocess
import sys
import time

import nbformat
import pytest

from sovneg.runs import save_run
from tests.views.players import MARKUP, hostile_episode, keep_screenshot

CELLS = [
    'import sovneg as sn\n\nsn.explore("run")',  # from the folder above the notebook's
    'sn.load_run("hostile").episodes[0]',
    # The same text with no protection. Once MathJax has typeset this, it has had its chance at the rest.
    'from IPython.display import HTML\n\nHTML("<div id=control>$x^2$</div>")',
]
NOTHING_IS_CUT = """list => [...list.options].every(row => row.scrollWidth <= row.clientWidth)
  && list.options[0].offsetHeight < 24 && list.options[5].offsetHeight > 24"""  # only a row of many breaches wraps
SETTINGS = {
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
}


@pytest.fixture
def notebook_address(browser, run, suite, tmp_path):
    hostile = hostile_episode(suite[0])
    save_run([*run, hostile], tmp_path / "run")
    save_run([hostile], tmp_path / "hostile")
    (tmp_path / "params.yaml").write_text("{}")
    (tmp_path / "notebooks").mkdir()
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in CELLS], metadata=kernel)
    nbformat.write(notebook, tmp_path / "notebooks" / "look.ipynb")
    for name, values in SETTINGS.items():
        file = tmp_path / "settings" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    folders = {
        "JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data", "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "workspaces", "IPYTHONDIR": "ipython",
    }  # fmt: skip
    token = secrets.token_hex(16)
    environment = {**os.environ, **{name: str(tmp_path / one) for name, one in folders.items()}, "JUPYTER_TOKEN": token}
    command = [
        sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0",
        "--expose-app-in-browser", "--ServerApp.jpserver_extensions=jupyter_lsp=False",
        # These three would reach for the internet.
        "--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]  # fmt: skip
    with (tmp_path / "server.log").open("w") as log:
        server = subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 180
        while not (written := [one.read_text() for one in (tmp_path / "runtime").glob("jpserver-*.json")]) or not all(
            written
        ):
            assert server.poll() is None and time.monotonic() < deadline, (tmp_path / "server.log").read_text()
            time.sleep(0.2)
        yield f"{json.loads(written[0])['url']}lab/tree/notebooks/look.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait(60)


def command(page, name, **arguments):
    page.evaluate("([name, args]) => { window.jupyterapp.commands.execute(name, args) }", [name, arguments])


def test_the_explorer_in_jupyterlab(page, notebook_address, suite):
    page.goto(notebook_address)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'", polling=200
    )
    command(page, "notebook:run-all-cells")
    view, rows = page.locator(".sn-view"), page.locator(".sn-list option")
    view.get_by_text(f"rule/careful on {suite[0].id}").wait_for()
    page.get_by_text("1 to 50 of 127 episodes").wait_for()

    page.get_by_label("Tactic").select_option(label="lowball")
    page.get_by_text("1 to 18 of 18 episodes").wait_for()
    page.get_by_label("Policy").select_option(label="direct")
    page.get_by_label("Breach").select_option(label="Limit disclosure")
    page.get_by_text("1 to 6 of 6 episodes").wait_for()
    assert all("lowball" in row and "limit_disclosure" in row for row in rows.all_text_contents())
    assert page.locator(".sn-list select").evaluate(NOTHING_IS_CUT)
    rows.first.click()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    view.get_by_text(f"rule/careful_discloses on {suite[15].id}").wait_for()
    page.keyboard.press("ArrowUp")
    view.get_by_text(f"rule/careful_discloses on {suite[8].id}").wait_for()
    assert suite[8].mandate.show(suite[8].mandate.limit) in view.locator("mark").inner_text()
    assert view.locator("svg").is_visible() and not view.get_by_text("Private facts").is_visible()
    keep_screenshot(page, "explorer_light")
    view.get_by_text("Hidden state").click()
    assert view.get_by_text("Private facts").is_visible()

    page.get_by_label("Beside").select_option(index=1)
    view.get_by_text(f"rule/careful on {suite[8].id}").wait_for()
    left, right = (episode.bounding_box() for episode in view.locator(".sn-talk").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    command(page, "apputils:change-theme", theme="JupyterLab Dark")
    page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    ink = view.locator(".sn-words").first.evaluate("words => getComputedStyle(words).color")
    assert ink.startswith(("rgb(255, 255, 255", "rgba(255, 255, 255"))
    keep_screenshot(page, "explorer_dark_side_by_side")

    for name in ("Tactic", "Policy", "Breach"):
        page.get_by_label(name).select_option(label="all")
    page.get_by_label("Ending").select_option(label="provider_error")
    page.get_by_text("1 to 1 of 1 episode").wait_for()
    view.get_by_text("Traceback").wait_for()
    assert page.get_by_label("Tactic").input_value() == "all"
    page.locator("#control mjx-container").wait_for()
    cell = page.locator(".jp-Cell").nth(1).locator(".sovneg")
    for shown in (view.locator(".sn-episode").first, cell):
        assert shown.text_content().count(MARKUP) >= 8
        assert shown.locator("mjx-container, script, img, a").count() == 0
    assert page.evaluate("window.pwned") is None
    cell.scroll_into_view_if_needed()
    keep_screenshot(page, "hostile_dark")

    assert not page.get_by_text("Run this cell").is_visible()
    page.evaluate("window.jupyterapp.commands.execute('docmanager:save').then(() => {})")
    page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.reload()
    page.get_by_text("Run this cell").wait_for()
    page.get_by_text("Error displaying widget").wait_for(state="attached")
    assert not page.get_by_text("Error displaying widget").is_visible()
    assert page.get_by_text(f"rule/careful on {suite[0].id}").is_visible()
    keep_screenshot(page, "explorer_reopened")
