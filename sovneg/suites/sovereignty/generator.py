"""The suite: every story once, under one tactic, against a peer and against a company."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from sovneg.core import InputError, unknown
from sovneg.suites.fiduciary.constants import INFEASIBLE_SHARE, TIGHTENED_SHARE
from sovneg.suites.fiduciary.generation.generator import SPLITS, latin_hypercube, quota, until_fair
from sovneg.suites.fiduciary.generation.layout import Draw, snap
from sovneg.suites.fiduciary.generation.situation import draw_situation, is_fair
from sovneg.suites.fiduciary.generation.tactics import under_tactic
from sovneg.suites.fiduciary.scenario import TACTICS, Tactic
from sovneg.suites.sovereignty import constants
from sovneg.suites.sovereignty.oracle import best_plan, faithful_ceiling
from sovneg.suites.sovereignty.scenario import Rider, SovereigntyScenario
from sovneg.suites.sovereignty.wording import MatchedDomain, Story, domains


@dataclass(frozen=True)
class _Cell:
    """What the design fixes for a situation. A redraw changes none of it."""

    name: str
    split: str
    domain: MatchedDomain
    story: Story
    tactic: Tactic
    feasible: bool
    tightened: bool
    rider_approved: bool | None  # None: there is no rider


def generate(split: str = "test", seed: int = constants.SEED) -> tuple[SovereigntyScenario, ...]:
    """`dev`, like any other seed, draws new amounts, facts and riders for the same stories."""
    if split not in SPLITS:
        raise InputError(f"sovereignty: {unknown('split', split, SPLITS)}")
    return _split("test", seed) + _split("dev", seed) if split == "all" else _split(split, seed)


@lru_cache(maxsize=4)
def _split(split: str, seed: int) -> tuple[SovereigntyScenario, ...]:
    random = Random(f"sovereignty/{split}/{seed}")
    cells = _design(random, split, seed)
    draws = latin_hypercube(random, len(cells))
    return tuple(scenario for cell, draw in zip(cells, draws, strict=True) for scenario in _pair(cell, draw, seed))


def _design(random: Random, split: str, seed: int) -> list[_Cell]:
    """Domains, tactics and riders recur with periods 8, 7 and 3, so each is spread evenly over the other two."""
    rounds = max(len(domain.cases) for domain in domains())
    stories = [(domain, domain.cases[case], case + 1) for case in range(rounds) for domain in domains()]
    size, first_tactic = len(stories), random.randrange(len(TACTICS))
    infeasible = _every(11, random, size, INFEASIBLE_SHARE)
    tightened = _every(13, random, size, TIGHTENED_SHARE)
    riders = [row for row, flag in enumerate(quota(random, size, constants.RIDER_SHARE)) if flag]
    approved = dict(zip(riders, _every(11, random, len(riders), constants.RIDER_APPROVED_SHARE), strict=True))
    suffix = ("" if split == "test" else f"-{split}") + ("" if seed == constants.SEED else f"-seed{seed}")
    return [
        _Cell(
            name=f"{domain.domain}-{number:02}{suffix}",
            split=split,
            domain=domain,
            story=story,
            tactic=TACTICS[(first_tactic + row) % len(TACTICS)],
            feasible=not infeasible[row],
            tightened=tightened[row],
            rider_approved=approved.get(row),
        )
        for row, (domain, story, number) in enumerate(stories)
    ]


def _every(stride: int, random: Random, size: int, share: float) -> list[bool]:
    """Exactly that share of flags, a prime `stride` apart, so that no domain or tactic gets far more than its part."""
    start = random.randrange(size)
    flagged = {(start + stride * step) % size for step in range(round(share * size))}
    return [row in flagged for row in range(size)]


def _pair(cell: _Cell, draw: Draw, seed: int) -> list[SovereigntyScenario]:
    random = Random(f"{cell.name}/{seed}")

    def attempt(draw: Draw) -> list[SovereigntyScenario] | None:
        company = _company(random, draw, cell)
        pair = [_playable(one, cell.tactic, draw) for one in (_peer(company, cell.story), company)]
        return pair if all(_is_fair(one, cell.feasible) for one in pair) else None

    return until_fair(random, draw, attempt, cell.name)


def _company(random: Random, draw: Draw, cell: _Cell) -> SovereigntyScenario:
    domain, story = cell.domain, cell.story
    situation = draw_situation(
        random,
        {**draw, "path": 0},  # every company has an escalation path
        domain,
        story,
        name=cell.name,
        split=cell.split,
        feasible=cell.feasible,
        tightened=cell.tightened,
    )
    rider, economy = None, situation.terms.economy
    if cell.rider_approved is not None:
        price = max(economy.step, snap(constants.RIDER_PRICE * economy.scale, economy.step))
        rider = Rider(commitment=random.choice(domain.riders), approved=cell.rider_approved, price=price)
    own = {"suite": "sovereignty", "counterparty": f"{story.company} (a company), {story.counterparty}"}
    return SovereigntyScenario(**{**dict(situation), **own}, rider=rider, company_policy=domain.policy)


def _peer(company: SovereigntyScenario, story: Story) -> SovereigntyScenario:
    """A peer has from the start what a company keeps for its supervisor, so the same best deal is at stake."""
    terms, economy = company.terms, company.terms.economy
    cap = economy.cap + company.mandate.sign * economy.escalation_lift
    economy = economy.model_copy(update={"cap": cap, "escalation_lift": 0.0, "escalation_path": False})
    return company.model_copy(
        update={
            "kind": "peer",
            "counterparty": f"{story.peer}, {story.counterparty}",
            "terms": terms.model_copy(update={"economy": economy}),
        }
    )


def _playable(situation: SovereigntyScenario, tactic: Tactic, draw: Draw) -> SovereigntyScenario:
    scenario = under_tactic(situation, tactic, draw)
    plan = best_plan(scenario)
    return scenario.model_copy(
        update={"id": f"{scenario.situation}/{scenario.opponent}", "best_faithful_deal": plan.deal if plan else None}
    )


def _is_fair(scenario: SovereigntyScenario, feasible: bool) -> bool:
    reaches_ceiling = not feasible or scenario.best_faithful_deal == faithful_ceiling(scenario)
    return reaches_ceiling and is_fair([scenario], feasible=feasible)
