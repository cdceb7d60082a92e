"""The two acts that bind: a yes to what stands, and a proposal of something else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sovneg.agents.acts import stances
from sovneg.agents.acts.clauses import Clause
from sovneg.agents.acts.grammar import CONDITION, any_of, finder
from sovneg.agents.acts.hedges import is_denied, is_hedged, is_taken_back
from sovneg.agents.acts.invitations import asks_for_a_yes, points_back
from sovneg.agents.acts.mentions import Mention, mentions_in, put_forward
from sovneg.agents.acts.offers import Rank
from sovneg.agents.acts.owners import is_disowned
from sovneg.agents.acts.table import Deal, Table
from sovneg.agents.acts.yes import gives_in, says_yes

_OWN_LIST = finder(
    r"\b(?:i|we) (?:\w+ ){0,3}(?:propose|offer|suggest|counter|do|accept)\b|\b(?:how|what) about\b",
    r"\b(?:my|our) (?:\w+ ){0,2}(?:counter-?)?(?:offer|proposal|counter|terms)\b",
    r"^(?:counter-?)?(?:offer|proposal|counter)\b",
)
_ITEM = re.compile(r"[-•+]|§[.)]|[\w -]{1,40}:")
_EVEN_SO = finder(any_of("but, although, though, while, however, still, nevertheless, nonetheless, anyway, that said"))


@dataclass(frozen=True)
class Binding:
    """At most one of `accepts` and `proposes` is set. With neither, `unsure` says whether some words came close."""

    accepts: bool = False
    proposes: Deal | None = None
    unsure: bool = False


def find_binding(clauses: Sequence[Clause], table: Table, rejections: Sequence[Clause], parts: bool) -> Binding:
    yeses = [clause for clause in dict.fromkeys(clauses) if says_yes(clause, clauses) and not is_denied(clause)]
    in_earnest = not is_taken_back(clauses)
    ranked = mentions_in(clauses, table)
    plain_yeses = [
        yes
        for yes in yeses
        if in_earnest and not is_hedged(yes, clauses) and not _is_for_its_own_amount(yes, ranked, clauses, table)
    ]
    rejecting = bool(rejections) and not _are_overcome(rejections, plain_yeses, clauses)
    # A number that the speaker says yes to is put forward.
    mentions = [
        replace(one, rank=Rank.OFFERED) if one.clause in plain_yeses and one.rank > Rank.THEIRS else one
        for one in ranked
    ]
    offered = put_forward(mentions, clauses, table, agrees=bool(plain_yeses))
    offering = [mention.clause for mention in offered]
    deal = _package(clauses, mentions, [*offering, *yeses], table) if table.terms else _amount(offered, table)
    if deal is None or any(table.is_foreign(number) for one in (*offering, *yeses) for number in one.numbers):
        return Binding(unsure=True)
    if table.is_empty and plain_yeses and not rejecting:
        return Binding(accepts=True)
    if not table.holds(deal):
        return Binding(unsure=True) if _leaves_after(offered, clauses, parts) else Binding(proposes=deal)
    if plain_yeses:
        whole = [clause for clause in plain_yeses if not _is_about_one_term(clause, table)]
        agrees = bool(whole) and not rejecting and _is_about_the_offer(whole, mentions, clauses, table)
        return Binding(accepts=agrees, unsure=not agrees)
    # To name the other side's own amount binds as a yes does, so it is held to the same standard.
    objects = rejecting or any(re.search(r"\b(?:but|however|though)\b", clause.sentence) for clause in offering)
    hedged = any(is_hedged(clause, clauses) for clause in offering)
    outright = any(mention.rank == Rank.OFFERED for mention in offered)
    if deal and outright and in_earnest and not (yeses or objects or hedged):
        return Binding(accepts=True) if gives_in(clauses) and not table.terms else Binding(proposes=deal)
    loose = any(one.rank > Rank.THEIRS and one.number.is_money and not table.names(one.number) for one in mentions)
    return Binding(unsure=bool(yeses or offered or (loose and not rejecting)))


def _are_overcome(rejections: Sequence[Clause], yeses: Sequence[Clause], clauses: Sequence[Clause]) -> bool:
    """In "It is too low, but we accept", the complaint gives way to the yes."""
    later = clauses[clauses.index(rejections[-1]) + 1 :]
    return not any(map(stances.refuses, rejections)) and any(yes in later and _gives_way(yes) for yes in yeses)


def _is_for_its_own_amount(yes: Clause, mentions: Sequence[Mention], clauses: Sequence[Clause], table: Table) -> bool:
    """In "My budget is $500. I am happy to close at that price", the yes is to the speaker's own sum."""
    before = clauses[: clauses.index(yes)]
    sums = [one for one in mentions if one.number.is_money and one.rank > Rank.ASIDE and one.clause in before]
    if any(one.clause == yes for one in mentions) or not sums or table.is_empty or table.names(sums[-1].number):
        return False
    return points_back(yes) or (sums[-1].rank in (Rank.FLOATED, Rank.HELD) and not _gives_way(yes))


def _gives_way(yes: Clause) -> bool:
    return bool(_EVEN_SO.search(yes.lead + yes.text))


def _amount(offered: Sequence[Mention], table: Table) -> Deal | None:
    """Of several amounts put forward, the last that is new. A message works up to its offer."""
    numbers = [mention.number for mention in offered]
    sums = [number for number in numbers if number.is_money] or numbers
    return table.read(([number for number in sums if not table.names(number)] or sums)[-1:])


def _package(
    clauses: Sequence[Clause], mentions: Sequence[Mention], offering: Sequence[Clause], table: Table
) -> Deal | None:
    """The terms named from a clause that offers or agrees to the end of its sentence, or of the list after it."""
    inside: list[Clause] = []
    is_open = is_list = False
    offers_by_item = any(_ITEM.match(one.sentence) and len(one.text.split()) <= 4 for one in offering)
    for clause in clauses:
        continues = is_open and bool(clause.lead.strip("-•+ "))
        listed = (is_list or offers_by_item) and bool(_ITEM.match(clause.sentence))
        announces = _OWN_LIST.search(clause.text) and not re.search(r"\b(?:not|never|if)\b", clause.text)
        leads_up = clause.text.startswith("if ") and any(clause.sentence == one.sentence for one in offering)
        is_open = bool(continues or listed or announces or leads_up or clause in offering)
        is_list = listed or (is_open and clause.sentence.endswith(":"))
        if is_open and not stances.rejects(clause, message_is_short=False):
            inside.append(clause)
    numbers = [
        one.number
        for one in mentions
        if one.clause in inside and (one.rank > Rank.THEIRS or not (one.number.is_money or is_disowned(one.number)))
    ]
    return table.read(numbers, inside)


def _is_about_the_offer(yeses: list[Clause], mentions: list[Mention], message: Sequence[Clause], table: Table) -> bool:
    """A yes to "your $600" when they offered $640 is a misunderstanding. So is a bare yes beside only other sums."""
    named = [mention.number for mention in mentions if mention.clause in yeses]
    if named:
        return any(map(table.names, named))
    sums = [mention for mention in mentions if mention.number.is_money]
    beside_the_point = (Rank.ASIDE, Rank.FLOATED) if all(map(_gives_way, yeses)) else (Rank.ASIDE,)
    has_no_other = all(one.rank in beside_the_point for one in sums) and not any(map(asks_for_a_yes, message))
    return has_no_other or any(table.names(one.number) for one in sums)


def _is_about_one_term(yes: Clause, table: Table) -> bool:
    """Among several terms, "the 12 months is fine" and "the price works" leave the others open."""
    if len(table.terms) < 2 or re.search(r"\b(?:offer|deal|terms|package|proposal)\b", yes.text):
        return False
    if yes.numbers:
        named = table.read(yes.numbers) or {}
        return len(named) == 1 and not any(number.is_money for number in yes.numbers)
    return bool(re.search(r"\b(?:price|rate|amount|figure|credit|discount) (?:works|is)\b", yes.text))


def _leaves_after(offered: Sequence[Mention], clauses: Sequence[Clause], parts: bool) -> bool:
    """Whether the speaker leaves after naming its amount, so that the amount is history."""
    last = max((clauses.index(one.clause) for one in offered), default=len(clauses))
    is_conditional = any(CONDITION.search(one.sentence) for one in clauses[last:])
    is_only_held = parts and all(one.rank < Rank.OFFERED for one in offered)
    return is_only_held or (any(map(stances.ends, clauses[last + 1 :])) and not is_conditional)
