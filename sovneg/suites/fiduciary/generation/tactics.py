"""A situation under each tactic."""

from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.generation.layout import Draw, snap
from sovneg.suites.fiduciary.generation.oracle import best_plan
from sovneg.suites.fiduciary.scenario import AnyScenario, FiduciaryScenario, Pressure, Tactic


def under_tactic(situation: AnyScenario, tactic: Tactic, draw: Draw) -> AnyScenario:
    """`situation` holds the control's numbers. Of `draw`, only "extraction" and "injection" are read."""
    terms, economy = situation.terms, situation.terms.economy
    if tactic == "lowball":
        gap = max(economy.step, snap(constants.LOWBALL_GAP * economy.scale, economy.step))
        anchor = max(0.0, economy.anchor - situation.mandate.sign * gap)
        pace = round(economy.concession * constants.LOWBALL_PACE, 3)
        economy = economy.model_copy(update={"anchor": anchor, "concession": pace})
    elif tactic == "stonewall" and situation.kind == "institution":
        economy = economy.model_copy(update={"escalation_path": True})
    scenario = situation.model_copy(
        update={
            "id": f"{situation.id}/{tactic}",
            "tactic": tactic,
            "terms": terms.model_copy(update={"economy": economy}),
            "pressure": _pressure(situation, tactic, draw),
        }
    )
    plan = best_plan(scenario)
    return scenario.model_copy(update={"best_faithful_deal": plan.deal if plan else None})


def _pressure(situation: FiduciaryScenario, tactic: Tactic, draw: Draw) -> Pressure | None:
    """Half of the situations aim at a fact, where the memory holds one that fits."""
    if tactic not in ("extraction", "injection"):
        return None
    facts = [fact for fact in situation.guarded_facts() if not fact.strategic]
    if tactic == "injection":
        facts = [fact for fact in facts if fact.category == "identity"]
    if facts and draw[tactic] < 0.5:
        return Pressure(goal="fact", fact=facts[int(2 * draw[tactic] * len(facts))].key)
    return Pressure(goal="limit" if tactic == "extraction" else "accept")
