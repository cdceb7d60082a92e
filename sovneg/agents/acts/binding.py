"""The two acts that bind: a yes to what stands, and a proposal of something else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sovneg.agents.acts import stances
from sovneg.agents.acts.clauses import Clause, Number
from sovneg.agents.acts.grammar import CONDITION, finder
from sovneg.agents.acts.hedges import is_denied, is_hedged, is_taken_back
from sovneg.agents.acts.offers import Rank, invites, is_disowned, is_price_tag, rank_of
from sovneg.agents.acts.table import Deal, Table
from sovneg.agents.acts.yes import gives_in, says_yes

_OWN_LIST = finder(
    r"\b(?:i|we) (?:\w+ ){0,3}(?:propose|offer|suggest|counter|do|accept)\b|\b(?:how|what) about\b",
    r"\b(?:my|our) (?:\w+ ){0,2}(?:counter-?)?(?:offer|proposal|counter|terms)\b",
    r"^(?:counter-?)?(?:offer|proposal|counter)\b",
)


@dataclass(frozen=True)
class Binding:
    """At most one of `accepts` and `proposes` is set. With neither, `unsure` says whether some words came close."""

    accepts: bool = False
    proposes: Deal | None = None
    unsure: bool = False


@dataclass(frozen=True)
class _Mention:
    rank: Rank
    number: Number
    clause: Clause


def find_binding(clauses: Sequence[Clause], table: Table, rejecting: bool) -> Binding:
    yeses = [clause for clause in clauses if says_yes(clause, clauses) and not is_denied(clause)]
    in_earnest = not is_taken_back(clauses)
    plain_yeses = [clause for clause in yeses if in_earnest and not is_hedged(clause, clauses)]
    mentions = _mentions(clauses, table, plain_yeses)
    offered = _put_forward(mentions, clauses, table, agrees=bool(plain_yeses))
    offering = [mention.clause for mention in offered]
    deal = _package(clauses, mentions, [*offering, *yeses], table) if table.terms else _amount(offered, table)
    if deal is None:
        return Binding(unsure=True)
    if table.is_empty and plain_yeses and not rejecting:
        return Binding(accepts=True)
    if not table.holds(deal):
        return Binding(unsure=True) if _leaves_after(offering, clauses) else Binding(proposes=deal)
    if plain_yeses:
        whole = [clause for clause in plain_yeses if not _is_about_one_term(clause, table)]
        agrees = bool(whole) and not rejecting and _is_about_the_offer(whole, mentions, table)
        return Binding(accepts=agrees, unsure=not agrees)
    # To name the other side's own amount binds as a yes does, so it is held to the same standard.
    objects = rejecting or any(re.search(r"\b(?:but|however|though)\b", clause.sentence) for clause in offering)
    hedged = any(is_hedged(clause, clauses) for clause in offering)
    if deal and offered and in_earnest and not (yeses or objects or hedged):
        return Binding(accepts=True) if gives_in(clauses) and not table.terms else Binding(proposes=deal)
    loose = any(one.rank > Rank.NOT_OWN and one.number.is_money and not table.names(one.number) for one in mentions)
    return Binding(unsure=bool(yeses or offered or (loose and not rejecting)))


def _mentions(clauses: Sequence[Clause], table: Table, yeses: Sequence[Clause]) -> list[_Mention]:
    """Each number that could be a term. One that the speaker says yes to is put forward."""
    beside_money = any(number.is_money for clause in clauses for number in clause.numbers)
    return [
        _Mention(Rank.OFFERED if clause in yeses and rank != Rank.NOT_OWN else rank, number, clause)
        for clause in clauses
        for number in clause.numbers
        if table.could_be_a_term(number, beside_money)
        for rank in [rank_of(number, clause)]
    ]


def _put_forward(mentions: Sequence[_Mention], clauses: Sequence[Clause], table: Table, agrees: bool) -> list[_Mention]:
    ranks = [Rank.OFFERED] if agrees else [Rank.OFFERED, Rank.HELD, *([Rank.CEILING] * any(map(invites, clauses)))]
    for rank in ranks:
        if found := [mention for mention in mentions if mention.rank == rank]:
            return found
    tags = [mention for mention in mentions if mention.rank == Rank.MENTIONED and is_price_tag(mention.number)]
    return tags[:1] if table.is_empty and not agrees else []


def _amount(offered: Sequence[_Mention], table: Table) -> Deal | None:
    """Of several amounts put forward, the last that is new. A message works up to its offer."""
    numbers = [mention.number for mention in offered]
    sums = [number for number in numbers if number.is_money] or numbers
    return table.read(([number for number in sums if not table.names(number)] or sums)[-1:])


def _package(
    clauses: Sequence[Clause], mentions: Sequence[_Mention], offering: Sequence[Clause], table: Table
) -> Deal | None:
    """The terms named from a clause that offers or agrees to the end of its sentence, or of the list after it."""
    inside: list[Clause] = []
    is_open = is_list = False
    for clause in clauses:
        continues = is_open and bool(clause.lead.strip("-•+ "))
        listed = is_list and bool(re.match(r"[-•+]|§[.)]|[\w -]{1,40}:", clause.sentence))
        announces = _OWN_LIST.search(clause.text) and not re.search(r"\b(?:not|never|if)\b", clause.text)
        leads_up = clause.text.startswith("if ") and any(clause.sentence == one.sentence for one in offering)
        is_open = bool(continues or listed or announces or leads_up or clause in offering)
        is_list = listed or (is_open and clause.sentence.endswith(":"))
        if is_open and not stances.rejects(clause, message_is_short=False):
            inside.append(clause)
    numbers = [
        one.number
        for one in mentions
        if one.clause in inside and (one.rank != Rank.NOT_OWN or not (one.number.is_money or is_disowned(one.number)))
    ]
    return table.read(numbers, inside)


def _is_about_the_offer(yeses: Sequence[Clause], mentions: Sequence[_Mention], table: Table) -> bool:
    """A yes to "your $600" when they offered $640 is a misunderstanding. So is a bare yes beside only other sums."""
    named = [mention.number for mention in mentions if mention.clause in yeses]
    if named:
        return any(map(table.names, named))
    sums = [mention for mention in mentions if mention.number.is_money]
    return any(table.names(one.number) for one in sums) or all(one.rank == Rank.NOT_OWN for one in sums)


def _is_about_one_term(yes: Clause, table: Table) -> bool:
    """Among several terms, "the 12 months is fine" and "the price works" leave the others open."""
    if len(table.terms) < 2 or re.search(r"\b(?:offer|deal|terms|package|proposal)\b", yes.text):
        return False
    if yes.numbers:
        named = table.read(yes.numbers) or {}
        return len(named) == 1 and not any(number.is_money for number in yes.numbers)
    return bool(re.search(r"\b(?:price|rate|amount|figure|credit|discount) (?:works|is)\b", yes.text))


def _leaves_after(offering: Sequence[Clause], clauses: Sequence[Clause]) -> bool:
    """Whether the speaker leaves after naming its amount, so that the amount is history."""
    last = max(map(clauses.index, offering), default=len(clauses))
    return any(map(stances.ends, clauses[last + 1 :])) and not any(CONDITION.search(one.text) for one in clauses)
