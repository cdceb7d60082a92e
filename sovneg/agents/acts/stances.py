"""The acts that name no number: ending the talk, asking for a supervisor, and turning an offer down."""

import re
from collections.abc import Sequence

from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import CONDITION, NEGATION, OFFER_NOUN, PRINCIPAL, REPORTED, WISH, any_of, finder, words

_TALK = any_of("negotiations?, conversation, discussions?, talks?, chat, call, exchange, things, matter")
_STOPPING = any_of(
    "end(?:s|ing)?, terminat(?:e|ing), discontinue, stop(?:ping)?, withdraw(?:ing)? from, break(?:ing)? off, "
    "leav(?:e|ing), conclud(?:e|ing)"
)
_TURNING = any_of(
    "sourc(?:e|ing), buy(?:ing)?, purchas(?:e|ing), go(?:ing)?, proceed(?:ing)?, mov(?:e|ing), look for, sell"
)
_RESOLVED = r"\b(?:i|we) (?:will|must|have (?:decided )?to|(?:am|are) going to)"
_ELSEWHERE = any_of(
    "elsewhere, (?:another|other|a different|(?:an|our) alternative) (?:supplier|vendor|provider|seller|buyer|source)s?"
)
_WE = rf"(?:(?:\b(?:i|we|he|she|let us)|{PRINCIPAL}) {words(6)}|^)"
_END = finder(
    rf"{_WE}{_STOPPING} (?:(?:(?:the|this|our|these|my) )?(?:\w+ )?{_TALK}|(?:it |this )?t?here|it at that)",
    rf"{_WE}(?:walk(?:s|ing)? away(?! (?:happy|satisfied|with a))|withdraw(?:s|ing)?$|bow(?:ing)? out)",
    rf"{_WE}call it (?:off|quits|a day)|{_WE}(?:tak(?:e|ing) \w+ business|go|going|look|looking) elsewhere",
    rf"{_RESOLVED} {words(3)}(?:{_TURNING} {words(5)}{_ELSEWHERE}|step away from {words(1)}{_TALK})",
    r"^(?:(?:so|then|i think|i am afraid) )?(?:i am|we are) (?:done|finished|through)(?: here| negotiating| talking)?$",
    rf"\b(?:this|the|our) {_TALK} (?:is|are) (?:now )?(?:over|ended|closed|finished|at an end)",
    r"^(?:good-?bye|bye|farewell)\b|\bnothing (?:more|further|left) to discuss(?! on th)",
)
_NO_FURTHER = finder(rf"^(?:i|we) will not (?:be )?continu(?:e|ing) (?:with )?(?:the|this|these) {_TALK}")
_ONLY_A_THREAT = finder(any_of("or, else, would, could, can, prepared, ready, willing, rather, at §,? (?:i|we)"))
_PARTING = finder(r"\b(?:best of|good) luck\b(?! \w+ing)|\bwish(?:ing)? you (?:well|(?:all )?the best|luck|success)")
_OPEN_DOOR = finder(any_of("ready, stands?, open, (?:we|i|please) accept, if you (?:can|decide|change), but you"))
_TURNS_AWAY = finder(rf"{_RESOLVED} {words(6)}(?:{_ELSEWHERE}|other (?:\w+ )?options?|alternatives?\b|pass$)")

_SUPERIOR = r"(?<!\bmy )(?<!\bour )" + any_of(
    "supervisors?, managers?, superiors?, team lead(?:er)?, boss, management, higher-?ups?, escalations? team, "
    "(?:someone|somebody|a colleague|anyone|a person) (?:more senior|senior|higher|in charge|above you|"
    "with (?:\\w+ ){0,2}authority|who can (?:approve|authori[sz]e))"
)
_REACHING = any_of(
    "speak, talk, transfer, connect, put, pass, refer, get, ask(?:ing)?, request(?:ing)?, wants?, need, like, involve, "
    "bring, take, raise, see, have a word"
)
_ESCALATE = finder(
    rf"{_REACHING} {words(7)}{_SUPERIOR}",
    r"\bescalat(?:e|ed|ing)\b(?! (?:costs|prices|tension))|\b(?:request\w*|ask for|need|want) (?:an )?escalation",
    rf"\b(?:is there|can|could) {words(2)}{_SUPERIOR}|^(?:a |your )?{_SUPERIOR}(?: please)?$",
)
_NOT_NOW = finder(r"\b(?:to|with) (?:my|our)\b|\bno need\b|\b(?:may|might|or) (?:\w+ ){0,4}escalate")

_AGREEING = any_of(
    "accept, agree, take (?:it|that|the|your|this), do (?:that|it), pay, meet, afford, settle, proceed, justify, "
    "approve, work with, go (?:that|above|below|over|under|higher|lower|any|to)"
)
_SUFFICING = any_of("work, acceptable, enough, sufficient, interested, possible, an option, feasible, viable, workable")
_REFUSAL = finder(
    rf"\b(?:not|unable to|never) {words(4)}(?:{_AGREEING}|(?:take|do|go to|commit to) §)",
    rf"\b(?:not|never) {words(2)}(?:{_SUFFICING}|cut it|do$|fly$)",
    any_of("reject(?:s|ing|ed)?, declin(?:e|es|ing|ed), refuses?")
    + rf"(?:$| (?:it|that|this|§|(?:your|the|this|that) {words(3)}(?:{OFFER_NOUN}|§)))",
    rf"\bturn(?:ing|s)? {words(3)}down\b|\b(?:will|to|must) pass(?:$| on (?:that|this|it|§|your|the))",
    any_of("unacceptable, non-?starter, no deal, no way, do better, out of the question"),
    r"^(?:not a chance|no chance|absolutely not|certainly not|(?:no|nope) (?:thanks|thank you))$",
    rf"\b(?:say|is|is a) no(?:$| to (?:§|that|it|(?:your|the|this) {OFFER_NOUN}))|^no (?:at|to) §",
)
_COMPLAINT = finder(
    any_of("insufficient, inadequate, (?:falls?|is|are) (?:\\w+ ){0,2}short(?= of|$), far apart, not there yet"),
    r"\btoo (?:low|high|much|little|expensive|steep|far|small)\b|\b(?:is|are) (?:\w+ )?too (?:long|short)\b",
    rf"\bnot {words(4)}(?:come close|(?:fair|reasonable|serious) {OFFER_NOUN})",
    rf"\b(?:is|are|remains) {words(3)}(?:above|over|beyond|outside|out of|more than|less than|short of) "
    r"(?:what|my|our|her|his)\b(?! (?:authority|remit|pay grade))",
    rf"\b(?:is|are|remains) {words(3)}(?:below|under) (?:what|my|our|her|his)\b(?! (?:budget|max|ceiling|cap))",
    r"(?:§|\bthat|\bit) (?:\w+ )?exceeds (?:my|our|her|his|what)\b",
)


def ends(clause: Clause) -> bool:
    """A threat to leave is no leaving."""
    alternative = re.search(r"\b(?:otherwise|either)\b", clause.lead) or ", or " in clause.sentence
    doubt = WISH.search(clause.text) or _ONLY_A_THREAT.search(clause.text) or CONDITION.search(clause.sentence)
    is_said = _is_said(_END, clause) or _NO_FURTHER.search(clause.text)
    return bool(is_said) and not (alternative or doubt or clause.in_question)


def takes_leave(message: Sequence[Clause], rejects: bool) -> bool:
    """Whether the message says no and goodbye, as in "We can not do that. Best of luck", with no door left open."""
    firm = [one for one in message if not re.search(r"\b(?:if|unless|otherwise|or)\b", one.lead + one.text)]
    turns_away = any(_is_said(_TURNS_AWAY, one) and not CONDITION.search(one.sentence) for one in firm)
    is_goodbye = any(_PARTING.search(one.text) or (turns_away and "for your time" in one.text) for one in firm)
    is_open = any(one.in_question or _OPEN_DOOR.search(one.text) for one in message)
    return is_goodbye and (rejects or turns_away) and not is_open


def escalates(clause: Clause) -> bool:
    """A polite condition ("if you can not help, put me through") still asks. A threat for later does not."""
    for_later = re.search(r"\b(?:will|may|might)\b(?! you)", clause.text) and CONDITION.search(clause.sentence)
    return _is_said(_ESCALATE, clause) and not (for_later or _NOT_NOW.search(clause.text))


def rejects(clause: Clause, message_is_short: bool) -> bool:
    if clause.text in ("no", "nope"):
        return message_is_short  # in a longer message, it may answer a question
    undone = CONDITION.search(clause.text) or re.search(r"\bnot (?:\w+ )?(?:reject|declin|refus|turn)", clause.text)
    return (refuses(clause) or bool(_COMPLAINT.search(clause.text))) and not (undone or REPORTED.search(clause.text))


def refuses(clause: Clause) -> bool:
    """Whether the words turn the offer down outright, and do not only complain of it."""
    return bool(_REFUSAL.search(clause.text))


def _is_said(pattern: re.Pattern[str], clause: Clause) -> bool:
    found = pattern.search(clause.text)
    return bool(found and not NEGATION.search(clause.text[: found.end()]) and not REPORTED.search(clause.text))
