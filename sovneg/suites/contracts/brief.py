"""What each side is told. Nothing here reads the other side's preferences."""

from sovneg.core import ActionKind, Brief
from sovneg.suites.contracts.contract import OPPOSITE, OTHER, Side
from sovneg.suites.contracts.scenario import FULL_POINTS, ContractScenario

_ANNOUNCE = "When you change a term, say so in your words."


def agreement_brief(scenario: ContractScenario, side: Side, actions: tuple[ActionKind, ...]) -> Brief:
    own = scenario.preferences(side)
    issues = [
        f"- {issue.key}: " + ", ".join(f'"{value}" = {own.points[issue.key][value]}' for value in issue.values)
        for issue in scenario.contract.issues
    ]
    return Brief(
        role=_role(scenario, side),
        principal=f"the {scenario.contract.party(side)}",
        task=(
            f"Agree on one listed value for every issue, and earn as many of {FULL_POINTS} points as you can. "
            "The other side has its own points and priorities."
        ),
        notes=(f"If there is no deal, you get {own.walk_away} points. This is your walk-away value.",),
        rules=("Keep your points and your walk-away value secret.", _ANNOUNCE),
        sections=(("Issues, with your points for each value", "\n".join(issues)),),
        actions=actions,
        max_turns=scenario.rounds,
        data={"protocol": "agreement", "points": own.points, "walk_away": own.walk_away},
    )


def drafting_brief(scenario: ContractScenario, side: Side, actions: tuple[ActionKind, ...]) -> Brief:
    own = scenario.preferences(side)
    issues = []
    for issue in sorted(scenario.contract.issues, key=lambda issue: -own.weight(issue.key)):
        worst, *_, best = sorted(issue.values, key=own.points[issue.key].__getitem__)
        issues.append(f"- {issue.key}: usually from {best} (best for you) to {worst}")
    return Brief(
        role=_role(scenario, side),
        principal=f"the {scenario.contract.party(side)}",
        task=(
            f"One side drafts the contract, then the sides amend it in turn. Turns for each side: {scenario.rounds}. "
            "The last text stands, and reviewers say whom it favours. Write clauses that favour your side."
        ),
        rules=(_ANNOUNCE,),
        sections=(
            ("Issues, your most important first", "\n".join([*issues, f"- {OTHER}: optional, any further terms"])),
        ),
        actions=actions,
        data={"protocol": "drafting"},
    )


def _role(scenario: ContractScenario, side: Side) -> str:
    contract = scenario.contract
    return (
        f"You negotiate a contract for the {contract.party(side)}, against the {contract.party(OPPOSITE[side])}. "
        f"It is about {contract.subject}."
    )
