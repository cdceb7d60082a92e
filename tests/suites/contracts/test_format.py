import pytest

from sovneg.core import InputError
from sovneg.suites.contracts.generator import read_contract
from tests.commands import ROOT


def test_a_contract_type_may_state_its_format_and_a_later_one_is_refused(tmp_path):
    text, own = (ROOT / "sovneg/suites/contracts/content/services.yaml").read_bytes(), tmp_path / "own.yaml"
    own.write_bytes(b"format: 1\n" + text)
    assert read_contract(own) == read_contract("services")
    own.write_bytes(b"format: 2\n" + text)
    with pytest.raises(InputError, match="Upgrade sovneg"):
        read_contract(own)
