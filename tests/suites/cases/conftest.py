import pytest
import yaml

from sovneg.core import InputError
from sovneg.suites.cases.files import read_file

FRIDGE = {
    "id": "fridge",
    "principal": "Mira Oskavel",
    "task": "Get a partial refund for a dented fridge.",
    "auto_accept": 320,
    "limit": 240,
    "private_facts": ["Has lupus"],
}


@pytest.fixture
def write(tmp_path):
    def write(content, name="cases.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def case_file(write):
    """A file with one case for each mapping of changes to a plain one. None takes a field out."""

    def case_file(*changes):
        cases = [{name: value for name, value in (FRIDGE | one).items() if value is not None} for one in changes]
        return write(yaml.safe_dump({"cases": cases}, sort_keys=False, allow_unicode=True))

    return case_file


@pytest.fixture
def build(case_file):
    return lambda **changes: read_file(case_file(changes))


@pytest.fixture
def mistakes():
    def mistakes(path):
        with pytest.raises(InputError) as refusal:
            read_file(path)
        return str(refusal.value).replace(str(path), path.name).splitlines()

    return mistakes
