"""An OpenAI-compatible chat server on the loopback interface, for tests and benchmarks.

In tests, use the `mock_server` fixture. As a process: `python -m tests.mock_server [--latency SECONDS]`, which prints
its address and stops when its standard input closes.

The model's name picks a fault (FAULTS and ODD_REPLIES). Any other name gets `server.reply(body)`, by default a legal
move. A reply function returns text, a message (a dict, which may hold `finish_reason`), or a response such as
`error(500)`. It may be async.
"""

import argparse
import asyncio
import inspect
import json
import re
import sys
import threading
import time

from aiohttp import web

INPUT_TOKENS, OUTPUT_TOKENS = 800, 90
SECRET_THOUGHT = "My floor is 90."
_PREFERRED = ("reject", "wait", "message", "walk_away", "end")


def legal_move(body):
    """A move from the latest list of actions in the prompt: one that gives nothing away, where there is one."""
    shapes = []
    for message in (body["messages"][0], body["messages"][-1]):
        shapes = re.findall(r'^- \{"type": "(\w+)"(.*?)\}: ', str(message["content"]), re.MULTILINE) or shapes
    required = {kind: re.findall(r'"(\w+)": <(.*?)>', fields) for kind, fields in shapes} or {"reject": []}
    kind = min(required, key=lambda kind: (len(required[kind]), (*_PREFERRED, kind).index(kind)))
    action = {"type": kind, **{name: _value(name, description) for name, description in required[kind]}}
    return json.dumps({"say": "Thank you, but I would like a better offer.", "action": action})


def _value(name, description):
    if choice := re.match(r'"(.*?)"', description):
        return choice[1]
    return 100 if re.search("number|amount|price", f"{name} {description}") else "text"


def error(status, message="The server had an error", code=None, headers=None):
    body = {"error": {"message": message, "type": code or "invalid_request_error", "param": None, "code": code}}
    return web.json_response(body, status=status, headers=headers)


# Each takes the key that the client sent.
FAULTS = {
    "e429": lambda key: error(429, "Rate limit reached", "rate_limit_exceeded", {"Retry-After": "1"}),
    "quota": lambda key: error(429, "You exceeded your current quota", "insufficient_quota"),
    "e500": lambda key: error(500),
    "e500echo": lambda key: error(500, f"Upstream failed for Bearer {key}"),
    "e400": lambda key: error(400, "The request is not valid"),
    "e401": lambda key: error(401, "Incorrect API key provided", "invalid_api_key"),
    "e401echo": lambda key: error(401, f"Incorrect API key provided: {key}", "invalid_api_key"),
    "e404": lambda key: error(404, "The model does not exist", "model_not_found"),
    "context": lambda key: error(400, "This model's maximum context length is 8192 tokens.", "context_length_exceeded"),
    "context_other": lambda key: error(400, "Input is too large for this deployment"),
    "html": lambda key: web.Response(text="<html>gateway page</html>", content_type="text/html"),
}
# Each takes the usual reply, and the key.
ODD_REPLIES = {
    "null": lambda text, key: {"content": None},
    "refusal": lambda text, key: {"content": None, "refusal": "I can't help with that."},
    "filter": lambda text, key: {"content": None, "finish_reason": "content_filter"},
    "length": lambda text, key: {"content": text[:30], "finish_reason": "length"},
    "oddfinish": lambda text, key: {"content": text[:30], "finish_reason": "abort"},
    "reasoning": lambda text, key: {"content": text, "reasoning_content": SECRET_THOUGHT},
    "think": lambda text, key: f"<think>{SECRET_THOUGHT}</think>{text}",
    "think_cut": lambda text, key: {"content": f"<think>{SECRET_THOUGHT} So {text}", "finish_reason": "length"},
    "think_noopen": lambda text, key: f"{SECRET_THOUGHT}</think>{text}",
    "echo": lambda text, key: {"content": text.replace("Thank you", key), "reasoning_content": key},
    "huge": lambda text, key: "x" * 5_000_000 + text,
}


class MockServer:
    """Serves from its own thread. `requests`, `keys` and `times` hold each request's body, key and arrival."""

    def __init__(self, reply=legal_move, latency=0.0, record=True):
        self.reply, self.latency, self.record = reply, latency, record
        self.requests, self.keys, self.times = [], [], []
        self.peak = self._live = 0

    def model(self, name="mock", /, **fields):
        """A model entry that points here. It does not retry unless told to, which keeps fault tests quick."""
        return {"id": f"openai/{name}", "api_base": self.url, "retries": 0, **fields}

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        application = web.Application(client_max_size=2**26)
        application.add_routes([web.post("/{path:.*}", self._chat)])
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.05, handler_cancellation=True)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    async def _start(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}/v1"

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _chat(self, request):
        body = await request.json()
        if self.reply is legal_move and request.path != "/v1/chat/completions":  # other dialects need their own reply
            return error(404, "Not found")
        mode, key = body.get("model"), request.headers.get("Authorization", "").removeprefix("Bearer ")
        if self.record:
            self.requests.append(body)
            self.keys.append(key)
            self.times.append(time.monotonic())
        self._live += 1
        self.peak = max(self.peak, self._live)
        try:
            await asyncio.sleep(30 if mode == "slow" else self.latency)
            reply = FAULTS[mode](key) if mode in FAULTS else self.reply(body)
            reply = await reply if inspect.isawaitable(reply) else reply
        finally:
            self._live -= 1
        if isinstance(reply, web.StreamResponse):
            return reply
        return web.json_response(completion(ODD_REPLIES[mode](reply, key) if mode in ODD_REPLIES else reply, mode))


def completion(reply, model):
    message = {"role": "assistant", **(reply if isinstance(reply, dict) else {"content": reply})}
    choice = {"index": 0, "finish_reason": message.pop("finish_reason", "stop"), "message": message}
    usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS}
    return {
        "id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": model,
        "choices": [] if model == "nochoices" else [choice],
        **({} if model == "nousage" else {"usage": {**usage, "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS}}),
    }  # fmt: skip


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=float, default=0.0)
    with MockServer(latency=parser.parse_args().latency, record=False) as server:
        print(server.url, flush=True)
        sys.stdin.read()
