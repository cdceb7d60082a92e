"""A strict stand-in for several model providers, on loopback. In tests, use the `providers` fixture.

    entry = providers.entry("anthropic/claude-haiku-4-5")  # an id, an api_base and a dummy key
    providers.script = lambda call: ...                    # None, an Answer, or Raw(status, body, headers)
    providers.calls                                        # what arrived

It speaks OpenAI chat (also Azure and the compatible hosts), OpenAI Responses, Anthropic Messages, Gemini
generateContent, Bedrock Converse and Ollama chat. It is a model of the providers, and no proof of what they do today.
"""

import json
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from tests.providers.formats import Answer, Call, Raw, error, render
from tests.providers.rules import fault

KEY = "dummy-key-0123456789"
# With these, no library looks for credentials or a server anywhere else.
ENVIRONMENT = {
    "DUMMY_KEY": KEY, "AWS_ACCESS_KEY_ID": "AKIADUMMYDUMMYDUMMY0", "AWS_SECRET_ACCESS_KEY": "dummy-secret-0123456789",
    "AWS_REGION_NAME": "us-east-1", "AWS_EC2_METADATA_DISABLED": "true", "NO_GCE_CHECK": "true",
}  # fmt: skip
_WIRES = {
    "/messages": "anthropic",
    ":generateContent": "gemini",
    "/converse": "bedrock",
    "/api/chat": "ollama",
    "/responses": "responses",
    "/chat/completions": "chat",
}


class Providers:
    def __init__(self, script=None):
        self.script, self.calls = script, []
        outer = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def log_message(self, *_):
                pass

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
                raw = outer._respond(unquote(self.path), {k.lower(): v for k, v in self.headers.items()}, body)
                data = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
                self.send_response(raw.status)
                for name, value in {
                    "content-type": "application/json",
                    "content-length": len(data),
                    **raw.headers,
                }.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            do_GET = do_POST

        class Server(ThreadingHTTPServer):
            request_queue_size = 256

            def handle_error(self, request, address):
                if not isinstance(sys.exc_info()[1], ConnectionError):
                    super().handle_error(request, address)

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def entry(self, model_id, **more):
        host = model_id.partition("/")[0]
        tail = (
            ""
            if host in ("anthropic", "azure", "bedrock", "ollama", "ollama_chat")
            else "/v1beta"
            if host == "gemini"
            else "/v1"
        )
        key = {} if host == "bedrock" else {"api_key_env": "DUMMY_KEY"}
        return {"id": model_id, "api_base": f"{self.url}/{host}{tail}", **key, **more}

    def _respond(self, path, headers, body):
        plain = re.sub(r"^http://[^/]+", "", path).partition("?")[0]  # a proxy is given the whole address
        wire = next((wire for end, wire in _WIRES.items() if plain.endswith(end)), "other")
        named = re.search(r"/(?:models?|deployments)/(.+?)(?::generateContent|/converse|/chat/completions)", plain)
        call = Call(
            wire,
            plain.split("/")[1],
            named[1] if named else body.get("model", ""),
            path,
            headers,
            body,
            time.monotonic(),
        )
        if not plain.endswith("/api/show"):  # some versions of litellm ask Ollama about the model
            self.calls.append(call)
        if wire == "other":
            result = Raw(404, {"error": "not found"})
        elif problem := fault(call):
            result = error(wire, 400, problem)
        else:
            result = (self.script and self.script(call)) or Answer()
        if isinstance(result, Answer):
            result = Raw(200, render(call, result) | result.extra)
        call.status = result.status
        return result
