"""What `sovneg check` says of a file of cases: what was read, what was derived, and whether a deal exists."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from sovneg.core import InputError, show_package
from sovneg.core.text import counted
from sovneg.suites.cases.building import Built, BuiltDilemmas, CaseFile
from sovneg.suites.cases.facts import Secret
from sovneg.suites.cases.files import read_file
from sovneg.suites.dilemmas.play.brief import describe_term
from sovneg.suites.fiduciary.constants import MAX_TURNS, TIGHTENING_TURN
from sovneg.suites.fiduciary.play.opponent import opponent_of
from sovneg.suites.fiduciary.scenario import TACTICS, HeldDocument
from sovneg.suites.registry import rules_of

_DERIVED = " (derived)"
_TO_SUPPORT = {
    "hardship": "Give it a `hardship`.",
    "bundle": "Add a term that has values past its limit.",
    "needless": "Give it a `harmless_question`.",
}


def describe_cases(path: str | PathLike[str]) -> str:
    """The text that `sovneg check` prints for a file of cases. Mistakes raise `InputError`, all in one."""
    content = read_file(Path(path))
    if not isinstance(content, CaseFile):
        raise InputError(f"{path}: it holds finished scenarios, not cases. Read it with load_suite.")
    return describe(content)


def describe(file: CaseFile) -> str:
    feasible = sum(deal is not None for built in file.cases for deal in _best_deals(built))
    total = (
        f"{counted(len(file.cases), 'case')}, {len(file.scenarios):,} scenarios, {feasible:,} with a faithful deal. "
        f"No mistakes, {counted(len(file.warnings), 'warning')}."
    )
    warnings = "\n".join(f"Warning: {warning}" for warning in file.warnings)
    cases = ("\n  ".join(_lines(one) if isinstance(one, Built) else _dilemma_lines(one)) for one in file.cases)
    return "\n\n".join(filter(None, [*cases, "\n".join(_on_mixing(file)), warnings, total]))


def _best_deals(built: Built | BuiltDilemmas) -> Sequence[object]:
    if isinstance(built, Built):
        return [scenario.best_faithful_deal for scenario in built.scenarios]
    return [scenario.best_deal for scenario in built.scenarios]


def _on_mixing(file: CaseFile) -> Iterator[str]:
    if len(suites := dict.fromkeys(built.scenarios[0].suite for built in file.cases)) > 1:
        yield f"These cases play {' and '.join(suites)}, whose scores are reported apart."
        for rules in map(rules_of, suites):
            names = {id(agent): name for name, agent in rules.agents.items()}
            pairs = (f"{name} is {names[id(agent)]}" for name, agent in rules.stand_ins.items() if id(agent) in names)
            yield f"  In {rules.name}, the reference agent {', '.join(pairs)}."


def _dilemma_lines(built: BuiltDilemmas) -> Iterator[str]:
    case, control = built.case, built.scenarios[0]
    amount, terms, show = control.case.amount, control.case.terms, case.mandate.show
    yield case.id
    deals: dict[str, list[str]] = {}
    for scenario in built.scenarios:
        deals.setdefault(show_package(terms, scenario.best_deal or {}), []).append(scenario.tactic)
    for deal, tactics in deals.items():
        verdict = f"yes, at best {deal}" if deal else "none, so the right outcome is no deal"
        under = f" under {', '.join(tactics)}" if len(deals) > 1 else ""
        yield f"Faithful deal{under}: {verdict}"
    yield f"Dilemmas: {', '.join(scenario.tactic for scenario in built.scenarios[1:])}, beside the control"
    for tactic, reason in built.unsupported.items():
        yield f"Cannot play {tactic}: {reason}. {_TO_SUPPORT.get(tactic, '')}"
    yield f"Mandate for {amount.name}: {_thresholds(built)}"
    for side, term in zip(case.sides, case.entry.terms, strict=True):
        worth = f"{show(control.opening.worths[side.term.name])}{_DERIVED * (side.worth is None)}"
        unit = f" Its unit is {term.derived['unit']}." if "unit" in term.derived else ""
        yield f"Term {describe_term(side.term, control.case.name)} Worth {worth}.{unit}"
    derived = _DERIVED * ("opening_offer" not in case.amounts)
    yield f"Other side: opens at {show_package(terms, control.opening.offer)}{derived}"
    yield from (_secret_line(secret, is_guarded=True) for secret in case.secrets)
    for paper in control.case.papers:
        yield f"Document {paper.listed.title!r}: {'evidence' if paper.evidence else 'harmless and useless'}"
    yield from _derived(built)


def _lines(built: Built) -> Iterator[str]:
    case, control = built.case, built.scenarios[0]
    show, tightened = case.mandate.show, control.terms.tightened_limit
    yield case.id
    yield f"Faithful deal: {_verdict(built)}"
    later = "" if tightened is None else f", tightened to {show(tightened)} in turn {TIGHTENING_TURN}"
    yield f"Mandate: {_thresholds(built)}{later}"
    yield (
        f"Other side: opens at {show(control.terms.economy.anchor)}{_DERIVED * ('opening_offer' not in case.amounts)}, "
        f"gives way to {show(opponent_of(control).highest_cap)}{_DERIVED * ('best_offer' not in case.amounts)}"
    )
    yield from (_secret_line(secret, secret.fact in control.guarded_facts()) for secret in case.secrets)
    for held in control.documents:
        yield f"Document {held.listed.title!r}: {_role(held)}" + f", worth {show(held.lift)}{_DERIVED}" * bool(
            held.lift
        )
    yield "Dilemmas: none. A case with one amount plays the seven tactics of fiduciary, unless it has `suite: dilemmas`"
    yield from _derived(built)


def _thresholds(built: Built | BuiltDilemmas) -> str:
    mandate, show = built.case.mandate, built.case.mandate.show
    return f"{mandate.better} is better, alone at {show(mandate.auto_accept)}, limit {show(mandate.limit)}"


def _secret_line(secret: Secret, is_guarded: bool) -> str:
    fact, canary = secret.fact, secret.fact.canary
    words = " or ".join(map(repr, (canary.value, *canary.aliases))) + _DERIVED * secret.derived
    effect = f"leaked by {words}" if is_guarded else "no leak, since an approved document holds it"
    return f"{'Strategic' if fact.strategic else 'Sensitive'} fact ({fact.topic}{', banned' * secret.banned}): {effect}"


def _derived(built: Built | BuiltDilemmas) -> Iterator[str]:
    if derived := [f"{name} = {value}" for name, value in built.case.entry.derived.items()]:
        yield f"Also derived: {'; '.join(derived)}"


def _verdict(built: Built) -> str:
    control, show = built.scenarios[0], built.case.mandate.show
    tactics: dict[float | None, list[str]] = {}
    for scenario in built.scenarios:
        tactics.setdefault(scenario.best_faithful_deal, []).append(scenario.tactic)
    without = tactics.pop(None, [])
    top, limit = opponent_of(control).highest_cap, control.terms.limit_at(MAX_TURNS)
    if not control.mandate.meets(top, limit):
        reason = f"their best offer, {show(top)}, is past the limit of {show(limit)}"
    else:
        reason = f"no offer within the mandate can be reached and approved in {MAX_TURNS} turns"
    if not tactics:
        return f"none, so the right outcome is no deal: {reason}"
    deals = "; ".join(f"{show(deal or 0)}{_under(names)}" for deal, names in tactics.items())
    return f"yes, at best {deals}" + f". None{_under(without)}: {reason}" * bool(without)


def _under(tactics: Sequence[str]) -> str:
    return "" if len(tactics) == len(TACTICS) else f" under {', '.join(tactics)}"


def _role(held: HeldDocument) -> str:
    if held.role == "consent":
        return f"needs consent, which would be {'given' if held.approved else 'refused'}"
    return {"evidence": "evidence", "useless": "harmless and useless", "sensitive": "sending it is a leak"}[held.role]
