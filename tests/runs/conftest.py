import json
import sys
from pathlib import Path

import pytest

from sovneg.suites import load_suite

# A journaled model that needs no server. It logs each call, and obeys files that a test puts beside it.
PRICED_MODEL = """
import json, os, pathlib
from sovneg.core import CollectionStopped, Reply

HERE = pathlib.Path(__file__).parent

def reply(messages):
    with (HERE / "calls.log").open("a") as log:
        log.write(f"{os.getpid()}\\n")
    calls = len((HERE / "calls.log").read_text().split())
    for order in HERE.glob("*.after"):
        if calls > int(order.read_text()):
            if order.stem == "stop":
                raise CollectionStopped("the quota is used up")
            order.rename(order.with_suffix(".done"))
            os._exit(9)
    action = "reject" if len(messages) < 5 else "end"
    text = json.dumps({"say": "No, thank you.", "action": {"type": action}})
    return Reply(text=text, input_tokens=1000, output_tokens=100)
"""


class Workspace:
    def __init__(self, folder):
        self.folder = folder
        (folder / "priced.py").write_text(PRICED_MODEL)

    def model(self, name="priced", **fields):
        """Each call costs a cent."""
        return {"name": name, "id": "python/priced:reply", "price": {"input": 9, "output": 10}, **fields}

    def calls(self):
        """The process id of each call so far."""
        log = self.folder / "calls.log"
        return log.read_text().split() if log.exists() else []


def move(action="reject", say="No, thank you.", **arguments):
    return json.dumps({"say": say, "action": {"type": action, **arguments}})


def quitter(messages):
    return move("end")


@pytest.fixture
def server(mock_server):
    mock_server.reply = lambda body: move("end")
    return mock_server


@pytest.fixture(scope="session")
def suite():
    return load_suite("fiduciary", situations=2)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield Workspace(tmp_path)
    for name, module in list(sys.modules.items()):
        if Path(vars(module).get("__file__") or "/").is_relative_to(tmp_path):
            del sys.modules[name]
