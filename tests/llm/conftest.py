import sys
import warnings

import pytest


@pytest.fixture(autouse=True)
def quiet_litellm():
    """pytest resets the filter that sovneg sets for these warnings, which come from litellm's own types."""
    warnings.filterwarnings("ignore", r".*on TypedDict class|Pydantic serializer warnings")


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("sovneg.llm.failures.FIRST_WAIT_SECONDS", 0.002)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A working directory for `python/` models."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


@pytest.fixture(scope="session")
def scenarios():
    import sovneg as sn

    return list(sn.load_suite("fiduciary", situations=5))
