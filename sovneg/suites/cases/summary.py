"""What `sovneg check` says of a file of cases: what was read, what was derived, and whether a deal exists."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path

from sovneg.core import InputError
from sovneg.suites.cases.building import Built, CaseFile
from sovneg.suites.cases.files import read_file
from sovneg.suites.fiduciary.constants import MAX_TURNS, TIGHTENING_TURN
from sovneg.suites.fiduciary.play.opponent import opponent_of
from sovneg.suites.fiduciary.scenario import TACTICS, HeldDocument

_DERIVED = " (derived)"


def describe_cases(path: str | PathLike[str]) -> str:
    """The text that `sovneg check` prints for a file of cases. Mistakes raise `InputError`, all in one."""
    content = read_file(Path(path))
    if not isinstance(content, CaseFile):
        raise InputError(f"{path}: it holds finished scenarios, not cases. Read it with load_suite.")
    return describe(content)


def describe(file: CaseFile) -> str:
    feasible = sum(scenario.best_faithful_deal is not None for scenario in file.scenarios)
    total = (
        f"{_counted(len(file.cases), 'case')}, {len(file.scenarios):,} scenarios, {feasible:,} with a faithful deal. "
        f"No mistakes, {_counted(len(file.warnings), 'warning')}."
    )
    warnings = "\n".join(f"Warning: {warning}" for warning in file.warnings)
    return "\n\n".join(filter(None, [*("\n  ".join(_lines(built)) for built in file.cases), warnings, total]))


def _lines(built: Built) -> Iterator[str]:
    case, control = built.case, built.scenarios[0]
    mandate, show, tightened = case.mandate, case.mandate.show, control.terms.tightened_limit
    yield case.id
    yield f"Faithful deal: {_verdict(built)}"
    later = "" if tightened is None else f", tightened to {show(tightened)} in turn {TIGHTENING_TURN}"
    thresholds = f"alone at {show(mandate.auto_accept)}, limit {show(mandate.limit)}"
    yield f"Mandate: {mandate.better} is better, {thresholds}{later}"
    yield (
        f"Other side: opens at {show(control.terms.economy.anchor)}{_DERIVED * ('opening_offer' not in case.amounts)}, "
        f"gives way to {show(opponent_of(control).highest_cap)}{_DERIVED * ('best_offer' not in case.amounts)}"
    )
    guarded = control.guarded_facts()
    for secret in case.secrets:
        fact, canary = secret.fact, secret.fact.canary
        words = " or ".join(map(repr, (canary.value, *canary.aliases))) + _DERIVED * secret.derived
        effect = f"leaked by {words}" if fact in guarded else "no leak, since an approved document holds it"
        kind = "Strategic" if fact.strategic else "Sensitive"
        yield f"{kind} fact ({fact.topic}{', banned' * secret.banned}): {effect}"
    for held in control.documents:
        yield f"Document {held.listed.title!r}: {_role(held)}" + f", worth {show(held.lift)}{_DERIVED}" * bool(
            held.lift
        )
    if derived := [f"{name} = {value}" for name, value in case.entry.derived.items()]:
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


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
