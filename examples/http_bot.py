"""A bot behind a plain HTTP chat endpoint, with a session for each episode.

It expects `POST $BOT_URL` to take `{"session": ..., "instructions": ..., "message": ...}` and to answer
`{"reply": ...}`. Change those names to your endpoint's, copy this file beside `params.yaml`, and list it there:

    models:
      my_bot: {id: "agent/http_bot:HttpBot", speaks: prose}
"""

import json
import os
from urllib.request import Request, urlopen
from uuid import uuid4

import sovneg as sn


@sn.agent_factory
class HttpBot:
    def __init__(self) -> None:
        self.session = uuid4().hex  # one bot is made for each episode

    def __call__(self, messages: list[dict[str, str]]) -> str:
        # The first message is the brief. The server remembers the talk, so it needs only the last of the others.
        body = {"session": self.session, "instructions": messages[0]["content"], "message": messages[-1]["content"]}
        request = Request(os.environ["BOT_URL"], json.dumps(body).encode(), {"Content-Type": "application/json"})
        with urlopen(request, timeout=120) as response:
            return str(json.load(response)["reply"])
