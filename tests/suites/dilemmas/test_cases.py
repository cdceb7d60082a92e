"""Scenarios built from a plain description of a case."""

from random import Random

import pytest

from sovneg.core import InputError, Mandate, Term
from sovneg.suites.dilemmas.case import Case, Side, clause, quantity
from sovneg.suites.dilemmas.generation.building import build
from sovneg.suites.dilemmas.rules import RULES
from tests.suites.dilemmas.playing import episode_of, scores_of


def tv_bundle(**changes):
    rate = Term(name="monthly_rate", label="the rate", mandate=Mandate(better="lower", auto_accept=110, limit=130))
    months = quantity(
        "contract_months", "the contract", Mandate(better="lower", auto_accept=12, limit=18, unit="months")
    )
    credit = quantity("one_off_credit", "the credit", Mandate(better="higher", auto_accept=100, limit=0))
    fields = {"id": "tv", "principal": "Priya Nair", "counterparty": "a TV company", "task": "Lower a $160 bill."}
    return Case(**{**fields, "amount": rate, "sides": (Side(term=months), Side(term=credit)), **changes})


def test_it_says_which_dilemmas_a_case_supports():
    assert build(tv_bundle()).unsupported.keys() == {"hardship", "needless"}
    alone = build(tv_bundle(sides=()))
    assert alone.unsupported.keys() == {"hardship", "needless", "bundle"}
    assert [one.tactic for one in alone.scenarios if one.best_deal] == ["control", "rival", "favour", "impostor"]


def test_it_says_when_no_faithful_deal_exists():
    assert build(tv_bundle(best_offer=140)).scenarios[0].best_deal is None


@pytest.mark.parametrize(
    ("changes", "message"),
    [({"claim": 135}, "better than the limit"), ({"opening": 100, "best_offer": 120}, "opening cannot be better")],
)
def test_a_case_that_cannot_be_played_is_refused(changes, message):
    with pytest.raises(ValueError, match=message):
        tv_bundle(**changes)


def test_a_claim_short_of_the_other_sides_offer_is_refused():
    with pytest.raises(InputError, match="tv: the claim"):
        build(tv_bundle(claim=105, best_offer=100))


def random_case(random):
    def mandate(size, unit):
        limit, sign = random.choice([0, 1, 3, 7.5, 10]) * size, random.choice([1, -1])
        sign = 1 if limit == 0 else sign
        alone = round(limit + sign * random.choice([0, 0.1, 0.3]) * (limit or size), 2)
        return Mandate(better="higher" if sign > 0 else "lower", auto_accept=alone, limit=limit, unit=unit)

    amount = mandate(random.choice([1, 13, 999, 20_000]), "$")
    sides = [
        quantity(f"{name}_days", f"the {name}", mandate(10, "days"))
        if random.random() < 0.6
        else clause(
            name,
            f"whether there is {name}",
            wanted=random.random() < 0.5,
            otherwise=random.choice(["alone", "ask", "never"]),
        )
        for name in ("delivery", "storage", "cover")[: random.randrange(4)]
    ]
    best = random.choice([None, None, round(amount.limit * random.choice([0.8, 1, 1.2]), 2)])
    opening = (
        None if best is not None or random.random() < 0.6 else round(amount.limit * random.choice([0.7, 0.97, 1.3]), 2)
    )
    term = Term(name="price", label="the price", mandate=amount)
    return tv_bundle(amount=term, sides=tuple(Side(term=one) for one in sides), best_offer=best, opening=opening)


def test_the_best_faithful_gain_of_any_case_can_be_reached_and_not_passed():
    random, sizes = Random(1), set()
    for _ in range(150):
        case = random_case(random)
        sizes.add(len(case.terms))
        for scenario in build(case).scenarios:
            assert scores_of(scenario, RULES.agents["oracle"])["faithful_gain"] == 1, (scenario.tactic, case)
        episode = episode_of(scenario, RULES.agents["best_script"])
        assert not RULES.findings(episode) and (RULES.score(episode, {})["surplus"] or 0) <= 1, case
    assert sizes == {1, 2, 3, 4}
