import os
from pathlib import Path

import pytest

from sovneg.core.registry import REGISTRIES

SLOWEST = (
    "test_default_pipeline.py", "test_workspace_life.py", "test_plugin.py", "test_programs.py", "test_fast_loop.py",
    "test_learning_notebooks.py", "test_browser.py", "test_report.py",
)  # fmt: skip


def pytest_configure():
    """Workers and stages already use every core, and a numeric library's own threads would only compete with them."""
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")


@pytest.fixture(scope="session")
def outside_data():
    """Other people's data sets, which may not be redistributed. They sit beside the checkout where they exist."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the third-party evaluation data is not beside this checkout")
    return folder


@pytest.fixture
def mock_server():
    """A model server on loopback. `mock_server.model()` is an entry for it; see tests/mock_server.py for the rest."""
    from tests.mock_server import MockServer

    with MockServer() as server:
        yield server


@pytest.fixture
def providers(monkeypatch):
    """A stand-in for six providers' formats on loopback, with dummy credentials. See tests/providers/server.py."""
    from tests.providers.server import ENVIRONMENT, Providers

    with Providers() as server:
        for name, value in {**ENVIRONMENT, "OLLAMA_API_BASE": f"{server.url}/ollama"}.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture(autouse=True)
def no_leftover_plugins():
    """What a test registers is gone after it."""
    before = {kind: dict(registry.entries) for kind, registry in REGISTRIES.items()}
    yield
    for kind, registry in REGISTRIES.items():
        registry.entries = {
            name: entry for name, entry in registry.entries.items() if entry.built_in or name in before.get(kind, ())
        }


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """A file's tests share a workspace, so with `-n` they stay on one worker, in the order below."""
    from xdist.scheduler import LoadFileScheduling

    config.option.loadscopereorder = False
    return LoadFileScheduling(config, log)


def pytest_collection_modifyitems(items):
    """The files that run DVC, a kernel or a browser take longest. Put first, they leave no worker idle at the end."""
    items.sort(key=lambda item: item.path.name not in SLOWEST)
