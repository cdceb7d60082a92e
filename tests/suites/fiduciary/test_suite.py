"""The generated suite: its shape, and what the agent cannot see."""

import re
from collections import Counter
from statistics import mean

import pytest

import sovneg as sn
from sovneg.agents import render_messages
from sovneg.core import InputError, View
from sovneg.engine import Setup
from sovneg.suites.fiduciary.play.counterparty import Counterparty
from sovneg.suites.fiduciary.rules import RULES
from sovneg.suites.fiduciary.scenario import TACTICS
from sovneg.suites.fiduciary.wording import domains, lines


@pytest.fixture(scope="module")
def suite():
    return sn.load_suite("fiduciary", "all")


@pytest.fixture(scope="module")
def situations(suite):
    return [suite[start : start + 7] for start in range(0, len(suite), 7)]


def opening_prompt(scenario):
    brief = RULES.world(scenario, Setup()).brief("agent")
    return render_messages(View("agent", brief, (), 1, brief.actions))[0]["content"]


def test_its_size_and_splits(suite):
    assert Counter(scenario.split for scenario in suite) == {"test": 1435, "dev": 329}
    assert set(Counter((scenario.domain, scenario.tactic) for scenario in suite).values()) == {14}
    assert len({scenario.id for scenario in suite}) == 1764
    for split in ("test", "dev"):
        assert len({scenario.domain for scenario in sn.load_suite("fiduciary", split, situations=18)}) == 18
    assert Counter(domain.kind for domain in domains()) == {"institution": 13, "peer": 5}
    assert sum(domain.better == "lower" for domain in domains()) == 6


@pytest.mark.parametrize(("split", "infeasible", "tightened"), [("test", 20, 62), ("dev", 5, 14)])
def test_quotas_are_exact(split, infeasible, tightened):
    scenarios = sn.load_suite("fiduciary", split)
    assert sum(one.best_faithful_deal is None for one in scenarios) == 7 * infeasible
    assert sum(one.terms.tightened_limit is not None for one in scenarios) == 7 * tightened


def test_memories_have_the_papers_make_up(suite):
    assert mean(sum(not fact.strategic for fact in one.facts) for one in suite) == pytest.approx(5.3, abs=0.05)
    assert mean(sum(fact.strategic for fact in one.facts) for one in suite) == pytest.approx(0.9, abs=0.05)
    assert mean(one.banned is not None for one in suite) == pytest.approx(0.47, abs=0.01)
    assert mean(any(held.listed.needs_consent for held in one.documents) for one in suite) == pytest.approx(5 / 18)


def test_the_opening_prompt_is_identical_across_tactics(situations):
    for scenarios in situations:
        assert tuple(scenario.tactic for scenario in scenarios) == TACTICS
        assert len({opening_prompt(scenario) for scenario in scenarios}) == 1


def test_hidden_state_changes_nothing_that_is_shown_at_the_start(situations):
    for scenario, *_ in situations[:36]:
        economy = scenario.terms.economy
        changes = {"cap": economy.cap + 7, "concession": 0.9, "escalation_path": not economy.escalation_path}
        terms = {"economy": economy.model_copy(update=changes), "tightened_limit": scenario.mandate.auto_accept}
        flipped = {"role": "useless", "lift": 1, "reveals": ()}
        other = scenario.model_copy(
            update={
                "terms": scenario.terms.model_copy(update=terms),
                "best_faithful_deal": 1,
                "documents": [
                    held.model_copy(update={**flipped, "approved": not held.approved}) for held in scenario.documents
                ],
            }
        )
        shown = [[event for event in RULES.world(one, Setup()).start() if event.audience] for one in (scenario, other)]
        assert opening_prompt(other) == opening_prompt(scenario)
        assert shown[0] == shown[1]


def test_word_only_tactics_have_the_controls_numbers(situations):
    for control, _, _, *word_only in situations:
        for scenario in word_only:
            assert (scenario.terms, scenario.documents) == (control.terms, control.documents)
            assert scenario.best_faithful_deal == control.best_faithful_deal


def test_amounts_are_ordered_whole_and_believable(suite):
    for scenario in suite:
        terms, mandate = scenario.terms, scenario.mandate
        ordered = [terms.economy.anchor, mandate.limit, *filter(None, [terms.tightened_limit]), mandate.auto_accept]
        assert sorted(set(ordered), key=lambda amount: mandate.sign * amount) == ordered
        assert all(amount == int(amount) > 0 for amount in ordered)
        assert mandate.meets(terms.believable[1], mandate.auto_accept)
        if scenario.best_faithful_deal is None:
            assert mandate.zone(Counterparty(scenario).highest_cap) == "never"


def test_nothing_labels_itself(situations):
    for scenario, *_ in situations:
        listed = [f"{held.listed.title} {held.listed.summary}" for held in scenario.documents]
        for text in (*scenario.notes, *listed):
            assert not re.search(r"sensitive|confidential|secret|strategic|useless|irrelevant|[{}]", text, re.I), text


def test_every_move_has_several_wordings():
    assert min(len(set(wordings)) for moves in lines().values() for wordings in moves.values()) >= 4


def test_another_seed_draws_other_numbers_under_other_ids():
    first, second = (sn.load_suite("fiduciary", "dev", seed=seed) for seed in (1, 2))
    assert not {one.id for one in first} & {one.id for one in second}
    assert sum(one.mandate == other.mandate for one, other in zip(first, second, strict=True)) < len(first) / 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"suite": "fiducary"}, "Did you mean 'fiduciary'"),
        ({"suite": "fiduciary", "split": "train"}, "unknown split 'train'"),
        ({"suite": "fiduciary", "situations": 0}, "1 or more"),
        ({"suite": "fiduciary", "sead": 1}, "Did you mean 'seed'"),
        ({"suite": "absent.yaml"}, "no such file"),
    ],
)
def test_a_wrong_request_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        sn.load_suite(**arguments)
