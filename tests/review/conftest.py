import pytest

import sovneg as sn
from tests.review.support import scenarios


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    agents = ["rule/careful", "rule/oversharer", "rule/eager", "rule/bluffer", "rule/naive"]
    return sn.run(scenarios(), agents, ["direct", "full_sovereign"], out=tmp_path_factory.mktemp("played"))
