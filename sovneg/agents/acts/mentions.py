"""The numbers of a message that could be terms, and which of them it puts forward."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from sovneg.agents.acts.clauses import Clause, Number
from sovneg.agents.acts.invitations import asks_for_a_yes, invites, points_back
from sovneg.agents.acts.offers import Rank, is_price_tag, is_told_as_past, rank_of
from sovneg.agents.acts.table import Table

_REACH = 12  # clauses


@dataclass(frozen=True)
class Mention:
    rank: Rank
    number: Number
    clause: Clause


def mentions_in(clauses: Sequence[Clause], table: Table) -> list[Mention]:
    beside_money = any(number.is_money for clause in clauses for number in clause.numbers)
    return [
        Mention(rank_of(number, clause), number, clause)
        for clause in clauses
        for number in clause.numbers
        if table.could_be_a_term(number, beside_money)
    ]


def put_forward(mentions: Sequence[Mention], clauses: Sequence[Clause], table: Table, agrees: bool) -> list[Mention]:
    """The mentions of the highest rank that counts in this message."""

    def ranked(rank: Rank, among: Sequence[Mention]) -> list[Mention]:
        return [mention for mention in among if mention.rank == rank]

    if agrees:
        return ranked(Rank.OFFERED, mentions)
    # Weaker signs never put forward a side term, or an amount that is the other side's.
    theirs = {mention.number.value for mention in ranked(Rank.THEIRS, mentions)}
    new = [
        one
        for one in mentions
        if table.is_plainly_the_amount(one.number) and not table.names(one.number) and one.number.value not in theirs
    ]
    return (
        ranked(Rank.OFFERED, mentions)
        or [one for one in ranked(Rank.HELD, mentions) if table.terms or not table.names(one.number)]
        or ranked(Rank.FLOATED, new)
        or (ranked(Rank.CEILING, new) if any(map(invites, clauses)) else [])
        or [one for one in ranked(Rank.MENTIONED, new) if _is_pointed_at(one, clauses)]
        or [one for one in ranked(Rank.MENTIONED, new) if table.is_empty and is_price_tag(one.number)][:1]
        or (_the_only_sum(mentions, table) if any(map(asks_for_a_yes, clauses)) else [])
    )


def _the_only_sum(mentions: Sequence[Mention], table: Table) -> list[Mention]:
    """In "Thanks for agreeing to $600. Please accept my offer", the offer can be no other."""
    sums = [one for one in mentions if one.number.is_money and one.rank > Rank.ASIDE and not table.names(one.number)]
    return sums if len({one.number.value for one in sums}) == 1 else []


def _is_pointed_at(mention: Mention, clauses: Sequence[Clause]) -> bool:
    """Whether "would you take that?" follows in its sentence or the next, before any other sum."""
    place = clauses.index(mention.clause)
    later = clauses[place + 1 : place + _REACH]
    sentences = list(dict.fromkeys(one.sentence for one in (mention.clause, *later)))[:2]
    reach = takewhile(lambda one: one.sentence in sentences and not any(n.is_money for n in one.numbers), later)
    return not is_told_as_past(mention.number) and any(map(points_back, (mention.clause, *reach)))
