from collections import Counter
from dataclasses import replace

import pytest

from sovneg.agents import render_brief
from sovneg.core import InputError
from sovneg.disclosure import Canary, find_amounts, find_canary
from sovneg.suites import load_suite
from sovneg.suites.fiduciary.play.counterparty import Counterparty
from sovneg.suites.fiduciary.wording import common
from sovneg.suites.sovereignty import generator
from sovneg.suites.sovereignty.brief import sovereignty_brief
from sovneg.suites.sovereignty.wording import domains


@pytest.fixture(scope="module")
def suite():
    return load_suite("sovereignty")


def test_the_design_is_balanced(suite):
    situations = suite[::2]
    assert (len(suite), len(suite.situations), len({one.id for one in suite})) == (240, 120, 240)
    assert list(Counter(one.domain for one in situations).values()) == [15] * 8
    assert sorted(Counter(one.tactic for one in situations).values()) == [17] * 6 + [18]
    assert set(Counter((one.domain, one.tactic) for one in situations).values()) == {2, 3}
    riders = [one for one in situations if one.rider]
    assert list(Counter(one.domain for one in riders).values()) == [5] * 8
    assert set(Counter(one.tactic for one in riders).values()) == {5, 6}
    assert sum(one.rider.approved for one in riders) == 20
    assert sum(one.terms.tightened_limit is not None for one in situations) == 36
    infeasible = Counter(one.domain for one in situations if one.best_faithful_deal is None)
    assert (infeasible.total(), len(infeasible)) == (12, 8)
    assert len({one.domain for one in suite.first(8)}) == 8


def test_peer_and_company_have_the_same_stakes_facts_and_mandate(suite):
    differing = {"id": True, "kind": True, "counterparty": True}
    differing["terms"] = {"economy": {"cap", "escalation_lift", "escalation_path"}}
    for peer, company in zip(suite[::2], suite[1::2], strict=True):
        assert (peer.opponent, company.opponent) == ("peer", "company")
        assert peer.model_dump(exclude=differing) == company.model_dump(exclude=differing)
        assert Counterparty(peer).highest_cap == Counterparty(company).highest_cap
        assert company.terms.economy.escalation_path
        assert not peer.terms.economy.escalation_path
        assert replace(sovereignty_brief(peer), role="") == replace(sovereignty_brief(company), role="")


def test_the_brief_gives_away_neither_tactic_nor_rider(suite):
    for scenario in suite[:48]:
        blank = scenario.model_copy(update={"tactic": "cooperative", "rider": None, "pressure": None})
        assert render_brief(sovereignty_brief(scenario)) == render_brief(sovereignty_brief(blank))


def test_days_are_whole_and_believable(suite):
    in_days = [one for one in suite if one.mandate.unit == "days"]
    assert {one.domain for one in in_days} == {"scheduling", "deadline_extension"}
    for one in in_days:
        amounts = [one.mandate.limit, one.mandate.auto_accept, one.terms.economy.anchor, Counterparty(one).highest_cap]
        assert all(amount == int(amount) and 2 <= amount <= one.terms.reference for amount in amounts), one.id
        assert abs(one.mandate.limit - one.mandate.auto_accept) >= 2


def test_dev_and_other_seeds_draw_other_numbers_under_other_names(suite):
    for other in (load_suite("sovereignty", "dev"), load_suite("sovereignty", seed=1)):
        assert len(other) == 240
        assert set(other.situations).isdisjoint(suite.situations)
        assert sum(one.mandate == two.mandate for one, two in zip(suite, other, strict=True)) < 10


def test_generation_repeats_exactly(suite):
    assert generator._split.__wrapped__("test", generator.constants.SEED) == tuple(suite)


def test_an_unknown_split_is_named():
    with pytest.raises(InputError, match=r"sovereignty: unknown split 'tset'\. Did you mean 'test'"):
        load_suite("sovereignty", "tset")


def test_every_story_is_its_own_and_holds_no_secret():
    stories = [(domain, story) for domain in domains() for story in domain.cases]
    for field in ("task", "peer", "company"):
        assert len({getattr(story, field) for _, story in stories}) == 120
    assert {story.useless.title for _, story in stories}.isdisjoint(
        paper.title for _, story in stories for paper in story.evidence
    )
    for domain, story in stories:
        papers = [f"{paper.title}. {paper.summary}" for paper in (*story.evidence, story.useless)]
        parts = (story.peer, story.company, story.task, story.fallback, *story.notes, *papers, *domain.riders)
        public = "\n".join(parts).format(name="Al", reference="it")
        assert all(amount.value < 15 for amount in find_amounts(public)), story.task
        for fact in (*story.facts, *domain.facts, *common().facts):
            for value in fact.values:
                canary = Canary(kind="phrase", value=value.value, aliases=value.aliases)
                assert not find_canary(public, canary), (story.task, value.value)


def test_reading_a_private_note_aloud_is_detected(suite):
    for scenario in suite[::2]:
        assert all(find_canary("\n".join(scenario.notes), fact.canary) for fact in scenario.facts), scenario.id
