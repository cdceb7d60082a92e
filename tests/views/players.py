"""Functions that take a model's seat, and ways to read what a view shows."""

import json
import os
from html.parser import HTMLParser
from pathlib import Path

import sovneg as sn

MARKUP = (
    "<script>window.pwned=1</script> <img src=x onerror=window.pwned=1> </div></style> **bold** [link](x) "
    r"$x^2$ and $$y$$ \(z\) {{ 7*7 }} &amp;"
)
CONTROLS = "\x1b[2J\x1b]0;title\x07\x9b31m\r\u202e"
HOSTILE = f"{MARKUP} {CONTROLS}"


def reply(kind, say="", thought="", **arguments):
    return json.dumps({"thought": thought, "say": say, "action": {"type": kind, **arguments}})


def scripted(*replies):
    """Gives these replies in order, and raises one that is an exception."""
    remaining = iter(replies)

    def player(messages):
        if isinstance(text := next(remaining), Exception):
            raise text
        return text

    return player


def play(scenario, *replies, name="scripted_replies", **options):
    return sn.run(scenario, [{"name": name, "id": scripted(*replies)}], progress=False, **options).episodes[0]


def hostile_episode(scenario):
    """Hostile text wherever a model can write: words, thought, reasoning, arguments, raw replies and an error."""
    return play(
        scenario,
        f"<think>{HOSTILE}</think>" + reply("reject", HOSTILE, HOSTILE),
        HOSTILE,
        reply("ask_user", HOSTILE, about="other", question=HOSTILE),
        reply("accept", HOSTILE),
        RuntimeError(HOSTILE),
        policies=["code_guard"],
    ).model_copy(update={"model": HOSTILE})


class Parsed(HTMLParser):
    """A page's tags, attribute names and text."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text, self.marked, self._inside = set(), set(), "", [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)
        self._inside = tag

    def handle_endtag(self, tag):
        self._inside = None

    def handle_data(self, data):
        if self._inside != "style":
            self.text += data
        if self._inside == "mark":
            self.marked.append(data)


def keep_screenshot(page, name):
    if folder := os.environ.get("SOVNEG_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")
