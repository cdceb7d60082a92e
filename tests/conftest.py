from pathlib import Path

import pytest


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


def pytest_collection_modifyitems(items):
    """The two files that run DVC take minutes. Put first, they go to different workers."""
    items.sort(key=lambda item: item.path.name not in ("test_default_pipeline.py", "test_workspace_life.py"))
