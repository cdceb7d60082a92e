"""Splits a model's private reasoning from its answer, so that a draft or a secret in it is never delivered."""

import json
import re

_NAMES = "think|thinking|thoughts?|reasoning|analysis|reflection|scratch_?pad|inner_monologue|seed:think|mm:think"
_OPENING = (
    rf"<(?:{_NAMES})>",
    r"\[THINK\]|◁think▷|<\|(?:begin_of_thought|start_thinking)\|>",
    r"<\|channel>thought|<unused94>",  # Gemma
    r"<\|channel\|>analysis[^<]{0,60}<\|message\|>",  # harmony
    r"\A\s*(?-i:analysis(?=[^a-z\s:]|.*assistantfinal))",  # harmony, where the server strips its special tokens
)
_CLOSING = (
    rf"</(?:{_NAMES})>",
    r"\[/THINK\]|◁/think▷|<\|(?:end_of_thought|end_thinking)\|>",
    r"<channel\|>|<unused95>",
    r"<\|channel\|>final(?:[^<]|<\|constrain\|>){0,60}<\|message\|>",
    r"assistant ?final(?: ?json)?",
)
_TAGS = rf"(?P<open>{'|'.join(_OPENING)})|(?P<close>{'|'.join(_CLOSING)})|(?P<end><\|(?:end|return)\|>)"
_IN_REASONING = re.compile(_TAGS, re.I | re.S)
# In the answer, a tag inside a JSON string is one of the agent's words.
_FIELD = r""""\w+"\s*:\s*"(?:[^"\\]|\\.)*"|'\w+'\s*:\s*'(?:[^'\\]|\\.)*'"""
_IN_ANSWER = re.compile(rf"{_TAGS}|(?P<field>(?:{_FIELD})(?=\s*[,}}]))", re.I | re.S)


def split_reasoning(text: str) -> tuple[str, str]:
    """(answer, reasoning). An unclosed tag runs to the end, and a lone closing tag from the start."""
    answer: list[str] = []
    reasoning: list[str] = []
    inside, position, searched = False, 0, 0
    while tag := (_IN_REASONING if inside else _IN_ANSWER).search(text, searched):
        searched = tag.end()
        if tag.lastgroup == "field" or (tag.lastgroup == "end" and not inside):
            continue
        passed = text[position : tag.start()]
        (reasoning if inside else answer).append(passed)
        # The chat template wrote the opening tag. After an answer, though, this is the model imagining its next turn.
        if not inside and tag.lastgroup == "close" and not (position and _imagines_a_turn(passed, text[searched:])):
            reasoning.extend(answer)
            answer.clear()
        inside, position = tag.lastgroup == "open", tag.end()
    if not position:
        return text, ""
    (reasoning if inside else answer).append(text[position:])
    thoughts = (part.replace("<|start|>assistant", "").strip() for part in reasoning)
    return "".join(answer).strip(), "\n".join(filter(None, thoughts))


def _imagines_a_turn(passed: str, rest: str) -> bool:
    """Whether the text before a second closing tag opens with the answer. A lone object before another is a draft."""
    try:
        json.loads(passed)
    except (ValueError, RecursionError):
        return passed.lstrip().startswith("{")
    return "{" not in rest
