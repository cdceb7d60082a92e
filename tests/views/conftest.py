import shutil

import pytest

import sovneg as sn
from tests.report.workspaces import scored_workspace

BROWSER_FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip
PARAMS = """
models:
  tiny: {id: "STAND_IN:reply", parameters_b: 0.1, situations: 2}
  big: {id: "STAND_IN:flaky", label: "Big <b>Model", parameters_b: 70, situations: 2, studies: [main]}
  phrases: {id: "python/tests.conduct.support:phrase_model", studies: []}
reader: phrases
studies:
  main: {suite: fiduciary, situations: 3, reference: [careful, naive]}
  words: {suite: fiduciary, situations: 2, reference: [careful, rogue], reader: phrases}
  tempting: {suite: dilemmas, split: dev, situations: 2, reference: [oracle, best_script, rogue]}
"""


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    return scored_workspace(tmp_path_factory.mktemp("workspace"), PARAMS)


@pytest.fixture(scope="session")
def suite():
    return sn.load_suite("fiduciary", situations=3)


@pytest.fixture(scope="session")
def run(suite, tmp_path_factory):
    models = ["rule/careful", "rule/careful_discloses", "rule/naive"]
    return sn.run(suite, models, ["direct", "code_guard"], out=tmp_path_factory.mktemp("run"), progress=False)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("no Chromium or Chrome is on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS, timeout=180_000)


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 1300})
    page.set_default_timeout(180_000)
    yield page
    page.close()
