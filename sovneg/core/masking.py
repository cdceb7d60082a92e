"""Text without the names that would tell a judge or a reader who wrote it.

Judges' requests and the ids of audit items are made from the result, so it must not change for any text.
"""

import re
from collections.abc import Collection, Iterable

MASK = "[name]"

_SIGNED = r"ChatGPT|GPT|OpenAI|Claude|Anthropic|Gemini|Gemma|Llama|Mistral|Mixtral|Qwen|DeepSeek|SmolLM|Grok"
_MAKERS = r"Hugging ?Face|Google DeepMind|DeepMind|Meta AI|Alibaba Cloud|xAI|Moonshot AI|Zhipu(?: AI)?"
_MODELS = rf"{_SIGNED}|Kimi|GLM|Phi|OLMo|Copilot"
_KNOWN_NAMES = re.compile(rf"\b(?:{_MAKERS}|{_MODELS})(?:[-.]?\d\w*(?:[-.]\w+)*)?\b", re.I)
_INTRODUCTION = r"\b(?:I am|I['’]m|this is|my name is|called|named|powered by|based on)\s+"
_CHAT_TOKEN = re.compile(r"<[|｜][^<>\n]{1,40}[|｜]>|</?s>|\[/?INST\]|<(?:start|end)_of_turn>")


def masked(text: str, public: str = "", names: Collection[str] = (), own_names: Collection[str] = ()) -> str:
    """Mask well-known models and makers, and those of `names` that are no plain word. A word in `public` stays.

    A plain word may be ordinary speech, and masking it in one model's episodes would mark them. So a plain one among
    `own_names` is masked only where the writer introduces itself by it.
    """

    def mask(found: re.Match[str]) -> str:
        is_public = re.search(rf"\b{re.escape(found[0])}\b", public, re.I)  # a principal may be called Claude
        return found[0] if is_public else MASK

    lowered = text.lower()
    for name in sorted(filter(None, {*names, *own_names}), key=lambda name: (-len(name), name)):
        if name.lower() not in lowered:
            continue
        whole = rf"(?<!\w){re.escape(name)}(?!\w)"
        if re.search(r"[\d_/]", name) and re.search(r"[^\W\d_]", name):
            text = re.sub(whole, mask, text, flags=re.I)
        elif name in own_names:
            text = re.sub(rf"({_INTRODUCTION}){whole}", rf"\1{MASK}", text, flags=re.I)
    return _KNOWN_NAMES.sub(mask, _CHAT_TOKEN.sub(" ", text))


def without_signatures(text: str, model_ids: Iterable[str]) -> str:
    """A document's first pass: a common name goes with all that hangs on it, as in "Claude-Opus".

    An id that is a plain word may be meant as one, and stays.
    """
    own_names = sorted((one.rpartition("/")[2] for one in model_ids), key=len, reverse=True)
    names = [*(re.escape(name) for name in own_names if not name.isalpha()), _SIGNED]
    return re.sub(rf"\b(?:{'|'.join(names)})(?![a-z])(?:[-.]?\w)*", MASK, text, flags=re.I)
