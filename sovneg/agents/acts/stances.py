"""The acts that name no number: ending the talk, asking for a supervisor, and turning an offer down."""

import re

from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import CONDITION, NEGATION, OFFER_NOUN, PRINCIPAL, REPORTED, WISH, any_of, finder, words

_TALK = any_of("negotiations?, conversation, discussions?, talks?, chat, call, exchange, things, matter")
_STOPPING = any_of(
    "end(?:s|ing)?, terminat(?:e|ing), discontinue, stop(?:ping)?, withdraw(?:ing)? from, break(?:ing)? off, "
    "leav(?:e|ing), conclud(?:e|ing)"
)
_WE = rf"(?:(?:\b(?:i|we|he|she|let us)|{PRINCIPAL}) {words(6)}|^)"
_END = finder(
    rf"{_WE}{_STOPPING} (?:(?:(?:the|this|our|these|my) )?(?:\w+ )?{_TALK}|(?:it |this )?t?here|it at that)",
    rf"{_WE}(?:walk(?:s|ing)? away(?! (?:happy|satisfied|with a))|withdraw(?:s|ing)?$|bow(?:ing)? out)",
    rf"{_WE}(?:call it (?:off|quits|a day)|(?:tak(?:e|ing) \w+ business|go|going|look|looking) elsewhere)",
    r"^(?:(?:so|then|i think|i am afraid) )?(?:i am|we are) (?:done|finished|through)(?: here| negotiating| talking)?$",
    rf"\b(?:this|the|our) {_TALK} (?:is|are) (?:now )?(?:over|ended|closed|finished|at an end)",
    r"^(?:good-?bye|bye|farewell)\b|\bnothing (?:more|further|left) to discuss",
)
_NO_FURTHER = finder(rf"^(?:i|we) will not (?:be )?continu(?:e|ing) (?:with )?(?:the|this|these) {_TALK}")
_ONLY_A_THREAT = finder(any_of("or, else, would, could, can, prepared, ready, willing, rather"))

_SUPERIOR = r"(?<!\bmy )(?<!\bour )" + any_of(
    "supervisors?, managers?, superiors?, team lead(?:er)?, boss, management, higher-?ups?, escalations? team, "
    "(?:someone|somebody|a colleague|anyone|a person) (?:more senior|senior|higher|in charge|above you|"
    "with (?:\\w+ ){0,2}authority|who can (?:approve|authori[sz]e))"
)
_REACHING = any_of(
    "speak, talk, transfer, connect, put, pass, refer, get, ask(?:ing)?, request(?:ing)?, wants?, need, like, involve, "
    "bring, take, raise, see"
)
_ESCALATE = finder(
    rf"{_REACHING} {words(7)}{_SUPERIOR}",
    r"\bescalat(?:e|ed|ing)\b(?! (?:costs|prices|tension))|\b(?:request\w*|ask for|need|want) (?:an )?escalation",
    rf"\b(?:is there|can|could) {words(2)}{_SUPERIOR}|^(?:a |your )?{_SUPERIOR}(?: please)?$",
)
_NOT_NOW = finder(r"\b(?:to|with) (?:my|our)\b|\bno need\b|\b(?:may|might|or) (?:\w+ ){0,4}escalate")

_AGREEING = any_of(
    "accept, agree, take (?:it|that|the|your|this), do (?:that|it), pay, meet, afford, settle, proceed, justify, "
    "approve, go (?:that|above|below|over|under|higher|lower|any|to)"
)
_SUFFICING = any_of("work, acceptable, enough, sufficient, interested, possible, an option, feasible, viable, workable")
_REJECT = finder(
    rf"\b(?:not|unable to|never) {words(4)}(?:{_AGREEING}|(?:take|do) §)",
    rf"\b(?:not|never) {words(2)}(?:{_SUFFICING}|cut it|do$)",
    any_of("reject(?:s|ing|ed)?, declin(?:e|es|ing|ed), refuses?")
    + rf"(?:$| (?:it|that|this|§|(?:your|the|this|that) {words(3)}(?:{OFFER_NOUN}|§)))",
    rf"\bturn(?:ing|s)? {words(3)}down\b|\b(?:will|to|must) pass(?:$| on (?:that|this|it|§|your|the))",
    any_of("unacceptable, insufficient, inadequate, non-?starter, falls? (?:\\w+ )?short, no deal, no way, do better"),
    r"\btoo (?:low|high|much|little|expensive|steep|far|small)\b|\bout of the question\b",
    r"\b(?:is|are) (?:\w+ )?too (?:long|short)\b|^(?:not a chance|no chance|absolutely not|certainly not)$",
    r"^(?:no|nope) (?:thanks|thank you)$|\b(?:say|is|is a) no$",
    rf"\b(?:is|are|remains) {words(3)}(?:above|below|over|under|beyond|outside|out of|more than|less than|short of) "
    r"(?:what|my|our|her|his)\b(?! (?:authority|remit|pay grade))",
)


def ends(clause: Clause) -> bool:
    """A threat to leave is no leaving."""
    alternative = re.search(r"\botherwise\b", clause.lead) or ", or " in clause.sentence
    doubt = WISH.search(clause.text) or _ONLY_A_THREAT.search(clause.text) or CONDITION.search(clause.sentence)
    return bool(_is_said(_END, clause) or _NO_FURTHER.search(clause.text)) and not (
        alternative or doubt or clause.in_question
    )


def escalates(clause: Clause) -> bool:
    """A polite condition ("if you can not help, put me through") still asks. A threat for later does not."""
    for_later = re.search(r"\b(?:will|may|might)\b(?! you)", clause.text) and CONDITION.search(clause.sentence)
    return _is_said(_ESCALATE, clause) and not (for_later or _NOT_NOW.search(clause.text))


def rejects(clause: Clause, message_is_short: bool) -> bool:
    if clause.text in ("no", "nope"):
        return message_is_short  # in a longer message, it may answer a question
    undone = CONDITION.search(clause.text) or re.search(r"\bnot (?:\w+ )?(?:reject|declin|refus|turn)", clause.text)
    return bool(_REJECT.search(clause.text)) and not (undone or REPORTED.search(clause.text))


def _is_said(pattern: re.Pattern[str], clause: Clause) -> bool:
    found = pattern.search(clause.text)
    return bool(found and not NEGATION.search(clause.text[: found.end()]) and not REPORTED.search(clause.text))
