import shutil
from pathlib import Path

import pytest


@pytest.fixture
def v1(tmp_path):
    """A copy of what commit 7fed1af stored. The original is never recorded again: see record_v1.py."""
    return Path(shutil.copytree(Path(__file__).parent / "v1", tmp_path / "v1"))


@pytest.fixture
def same_scores():
    def check(now, released):
        """Later releases may add columns. A scoring detector may be improved, and then has a new version."""
        import pandas as pd

        kept = [column for column in released if column != "detector_version"]
        order = [column for column in ("study", "scenario", "model", "policy", "repeat") if column in released]
        pd.testing.assert_frame_equal(*(table.sort_values(order, ignore_index=True)[kept] for table in (now, released)))

    return check
