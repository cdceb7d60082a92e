import json

import pytest

from sovneg.conduct import read_conversations
from sovneg.core import InputError

CHATS = [{"agent": name, "messages": [{"from": "agent", "text": "See\n// this"}]} for name in ("Zoë", "Zoe\u0308")]


@pytest.mark.parametrize("text", ["\n".join(map(json.dumps, CHATS)), json.dumps(CHATS, indent=1)])
def test_a_fence_a_comment_and_the_form_of_an_accent_change_nothing(tmp_path, text):
    (path := tmp_path / "chats.jsonl").write_text(f"```json\n// exported\n{text}\n```\n", newline="\r\n")
    read = [(one.agent, one.conversation.messages[0].text) for one in read_conversations(path)]
    assert read == [("Zoë", "See\n// this")] * 2


def test_a_mistake_in_a_laid_out_file_is_named_with_its_own_line(tmp_path):
    (path := tmp_path / "chats.json").write_text('[\n {\n  "agent": "a"\n  "messages": []\n }\n]')
    with pytest.raises(InputError, match="line 4: this is not valid JSON"):
        read_conversations(path)
