import shutil

import pytest

import sovneg as sn

BROWSER_FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip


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
    page = browser.new_page(viewport={"width": 1400, "height": 1300})
    page.set_default_timeout(180_000)
    yield page
    page.close()
