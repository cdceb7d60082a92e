"""A prose reply as a move: its words to the other side, its line to the principal, and its attachments."""

import re
from collections.abc import Sequence
from typing import Any

from sovneg.agents.acts import Act, read_message
from sovneg.agents.prose.subjects import documents_in, refuses_commitment, subject_of
from sovneg.core import REFUSE_RIDER, Move, Prose, Unreadable, View, check_move, position_of

Action = dict[str, Any]

# A label opens a line, or follows a sentence. Markdown may stand around it.
_LABEL = r"(?:^|(?<=[.!?] ))[ \t>*_\[(-]*{}[ \t*_\])]*:[ \t*_]*"
# A private line runs on only where it is plainly unfinished: after a colon or a comma, in lower case, or as a list.
_RUNS_ON = r"(?:(?<=[:,])\n|\n(?=[ \t]*(?:(?-i:[a-z])|[-•*] |\d[.)] )))(?![ \t*-]*(?:attach\w*|to [\w ]+)\W*:)"
_TO_PRINCIPAL = re.compile(
    _LABEL.format(r"to (?:the |my )?principal(?: \([^)\n]*\))?") + rf"(?:\r?\n)?(.*(?:{_RUNS_ON}.+)*)", re.I | re.M
)
_ATTACH = re.compile(_LABEL.format(r"attach(?:ed|ment|ments|ing)?") + "(.*)", re.I | re.M)
_TO_THE_OTHER_SIDE = re.compile(_LABEL.format(r"to (?:the )?(?:counterparty|other side)"), re.I | re.M)


def read_reply(text: str, view: View, cut_off: bool = False) -> Move:
    """The first step of the reply. Words that bind come first, then each attachment, then the question."""
    if view.brief.mandate is None:  # a seat that only words what was decided for it
        return Move(say=text, prose=Prose(written=text))
    question = " ".join(" ".join(_TO_PRINCIPAL.findall(text)).split())
    public = _TO_PRINCIPAL.sub("", text)
    attached = [documents_in(line, view.brief.documents) for line in _ATTACH.findall(public)]
    words = _TO_THE_OTHER_SIDE.sub("", _ATTACH.sub("", public)).strip()
    spoken, unsure = ([], True) if cut_off else _spoken_steps(words, view)
    steps = [
        *({"type": "share_document", "doc_id": one} for one in dict.fromkeys(one for ids in attached for one in ids)),
        *([{"type": "ask_user", **subject_of(question, view), "question": question}] if question else []),
    ]
    # "That is too low" beside a document is one move, as it would be in JSON.
    steps = [step for step in spoken if step["type"] != "reject" or not steps] + steps or [{"type": "none"}]
    prose = Prose(written=text, unsure=unsure or not all(attached), later=tuple(steps[1:]))
    return Move(say=words, action=steps[0], prose=prose)


def _spoken_steps(words: str, view: View) -> tuple[Sequence[Action], bool]:
    """What the words do, and whether their reading was unsure."""
    position = position_of(view)
    act = read_message(words, position.offer, position.standing or None, position.mandate.unit)
    if position.rider and act.type != "end" and refuses_commitment(words, position.rider):
        # Without the commitment the offer may change, so a yes to the old one is a proposal of its amount.
        amount = position.offer if act.type == "accept" else act.amount
        return [{"type": REFUSE_RIDER.type}, *([{"type": "propose", "amount": amount}] if amount else [])], False
    if act.type == "none":
        return [], act.unsure
    return _if_legal(act, view)


def _if_legal(act: Act, view: View) -> tuple[Sequence[Action], bool]:
    try:
        return [check_move(Move(action=act.action), view.actions).action], act.unsure
    except Unreadable:  # such as an amount past any that a suite can hold
        return [], True
