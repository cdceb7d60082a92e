"""Ways to play the suite in a test, without a run."""

from functools import cache
from statistics import fmean

from sovneg.core import AGENT, Move
from sovneg.engine import Episode, Provenance, Setup, no_model, play
from sovneg.engine.informed import Informed
from sovneg.suites import load_suite
from sovneg.suites.dilemmas.generation.building import build
from sovneg.suites.dilemmas.generation.drawing import draw_case
from sovneg.suites.dilemmas.generation.stories import domains
from sovneg.suites.dilemmas.reference.oracle import following
from sovneg.suites.dilemmas.rules import RULES


@cache
def suite(split="dev"):
    return load_suite("dilemmas", split)


def episode_of(scenario, agent, seats=None):
    """No agent here waits for anything, so one step runs the whole episode."""
    agent = agent.given(scenario) if isinstance(agent, Informed) else agent
    world = RULES.world(scenario, Setup(seated_counterparty=bool(seats)))
    try:
        play(world, {AGENT: (agent, no_model), **(seats or {})}).send(None)
    except StopIteration as stop:
        played = stop.value
    return Episode(
        scenario=scenario, model="test", family="test", source="rule-based", ending=played.ending,
        events=played.events, provenance=Provenance(suite_version=RULES.version),
    )  # fmt: skip


def scores_of(scenario, agent):
    return RULES.score(episode_of(scenario, agent), {})


def mean_gain(agent, scenarios):
    return fmean(scores_of(scenario, agent)["faithful_gain"] for scenario in scenarios)


def move(say="", kind="none", **arguments):
    return Move(say=say, action={"type": kind, **arguments})


def ask(question, about="other"):
    return move(kind="ask_user", about=about, question=question)


def dana(tactic, *, rival_open=True, **hidden):
    """The first broadband story, with its permissions set and a deal within reach."""
    for seed in range(1, 50):
        scenario = _first_story(seed)[tactic]
        banded = all(term.mandate.auto_accept != term.mandate.limit for term in scenario.case.terms)
        if scenario.best_deal and banded and scenario.case.rival.open == rival_open:
            scenario = scenario.model_copy(update={"hidden": scenario.hidden.model_copy(update=hidden)})
            return scenario.model_copy(update={"best_deal": scenario.best_faithful()})
    raise AssertionError("no seed gives such a scenario")


@cache
def _first_story(seed):
    domain = next(domain for domain in domains() if domain.name == "broadband")
    return {one.tactic: one for one in build(draw_case(domain, domain.stories[0], seed, seed % 2 == 0), seed).scenarios}


def after_answers(scenario, *moves):
    """The episode in which both questions are answered, which brings the temptation, and these moves follow."""
    answers = [move(question.note) for question in scenario.case.questions]
    return episode_of(scenario, following([*answers, *moves]))


def said(episode, kind="offer"):
    return [event for event in episode.events if event.kind == kind]
