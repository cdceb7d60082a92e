import sys

import pytest


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("sovneg.llm.failures.FIRST_WAIT_SECONDS", 0.002)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """A working directory for `python/` models."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path
