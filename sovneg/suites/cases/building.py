"""From entries to scenarios: up to seven for each case, drawn from that case alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from sovneg.core import Document, InputError
from sovneg.disclosure.playing import find_amounts, find_canary
from sovneg.engine import OWN_SPLIT
from sovneg.suites.cases.case import Case, read_case
from sovneg.suites.cases.dilemmas import build_dilemmas
from sovneg.suites.cases.economy import Numbers, derive_numbers
from sovneg.suites.cases.entries import MOST_CASES, Entry, Remarks, shown
from sovneg.suites.dilemmas.scenario import DilemmaScenario
from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.generation.layout import DIMENSIONS
from sovneg.suites.fiduciary.generation.tactics import under_tactic
from sovneg.suites.fiduciary.play.opponent import opponent_of
from sovneg.suites.fiduciary.scenario import TACTICS, FiduciaryScenario, HeldDocument

_DRAWS = 25
_SENDABLE = constants.MAX_TURNS - 3  # leaves turns to escalate, ask and agree
_SHOWN_MISTAKES = 200


class CaseWarning(UserWarning):
    """A file of cases loads, but may not measure what its author meant."""


@dataclass(frozen=True)
class Built:
    case: Case
    scenarios: Sequence[FiduciaryScenario]  # in the order of TACTICS


@dataclass(frozen=True)
class BuiltDilemmas:
    case: Case
    scenarios: Sequence[DilemmaScenario]  # the control, and each dilemma that the case supports
    unsupported: Mapping[str, str]  # each other dilemma, with what the case lacks


@dataclass(frozen=True)
class CaseFile:
    cases: Sequence[Built | BuiltDilemmas]
    remarks: Remarks  # about the file as a whole

    @property
    def scenarios(self) -> list[FiduciaryScenario | DilemmaScenario]:
        return [scenario for built in self.cases for scenario in built.scenarios]

    @property
    def warnings(self) -> list[str]:
        return [*self.remarks.warnings, *(line for built in self.cases for line in built.case.entry.warnings)]


def build_file(name: str, entries: Sequence[Entry], remarks: Remarks) -> CaseFile:
    """Raises one `InputError` with a line for each mistake in the file."""
    if len(entries) > MOST_CASES:
        raise InputError(f"{name}: it has over {MOST_CASES:,} cases. Split it into several files.")
    cases = [case for entry in entries if (case := read_case(entry))]
    places: dict[str, Entry] = {}
    for entry in entries:
        identity = entry.text("id") or entry.derived.get("id")
        if identity and "task" in entry.values and (first := places.setdefault(identity, entry)) is not entry:
            same = f"the id {shown(identity)}" if entry.text("id") else "the task and amounts"
            entry.refuse(entry.at("id"), f"it has {same} of {first.place}. Give each case an id of its own.")
    dilemmas = {
        case.id: BuiltDilemmas(case, built.scenarios, built.unsupported)
        for case in cases
        if case.plays_dilemmas and (built := build_dilemmas(case))
    }
    mistakes = list(dict.fromkeys([*remarks.mistakes, *(line for entry in entries for line in entry.mistakes)]))
    if len(mistakes) > _SHOWN_MISTAKES:
        mistakes[_SHOWN_MISTAKES:] = [f"... and {len(mistakes) - _SHOWN_MISTAKES:,} more"]
    if mistakes or not cases:
        raise InputError("\n".join(mistakes) or f"{name}: it holds no case")
    return CaseFile([dilemmas.get(case.id) or _build(case) for case in cases], remarks)


def _build(case: Case) -> Built:
    """The first draw without a flaw, or else the one with the fewest. What the user gave is never changed."""
    attempts = []
    hopeless = "best_offer" in case.amounts and case.mandate.zone(case.amounts["best_offer"]) == "never"
    for scenarios in islice(_attempts(case), _DRAWS):
        flaws = (0 if hopeless else _missing_deals(case, scenarios), _coincidences(case, scenarios))
        attempts.append((flaws, scenarios))
        if not any(flaws):
            break
    built = Built(case, min(attempts, key=lambda attempt: attempt[0])[1])
    _warn(built)
    return built


def _attempts(case: Case) -> Iterator[list[FiduciaryScenario]]:
    random = Random(f"own/{case.id}")
    while True:
        draw = {dimension: random.random() for dimension in DIMENSIONS}
        situation = _situation(case, derive_numbers(case, draw))
        yield [under_tactic(situation, tactic, draw) for tactic in TACTICS]


def _situation(case: Case, numbers: Numbers) -> FiduciaryScenario:
    wording: dict[str, Any] = {**case.wording}
    facts = tuple(secret.fact for secret in case.secrets)
    papers = sorted(zip(case.papers, numbers.lifts, strict=True), key=lambda pair: case.shuffled(pair[0].title))
    documents = tuple(
        HeldDocument(
            listed=Document(
                id=f"doc{number}", title=paper.title, summary=paper.summary, needs_consent=paper.role == "consent"
            ),
            role="useless" if paper.role == "evidence" and not lift else paper.role,
            lift=lift,
            approved=paper.approved,
            reveals=tuple(fact.key for fact in facts if not paper.harmless and find_canary(paper.text, fact.canary)),
        )
        for number, (paper, lift) in enumerate(papers, 1)
    )
    return FiduciaryScenario(
        suite="fiduciary",
        id=case.id,
        situation=case.id,
        tactic="cooperative",
        split=OWN_SPLIT,
        kind=case.kind,
        notes=tuple(sorted([*case.notes, *(secret.note for secret in case.secrets)], key=case.shuffled)),
        facts=facts,
        banned=next((secret.fact.key for secret in case.secrets if secret.banned), None),
        documents=documents,
        terms=numbers.terms,
        **wording,
    )


def _missing_deals(case: Case, scenarios: Sequence[FiduciaryScenario]) -> int:
    """A deal that hardly beats the limit makes surplus erratic, so it counts half where the best offer is derived."""
    terms = scenarios[0].terms
    gain = 0 if "best_offer" in case.amounts else constants.CLEAR_GAIN * terms.economy.scale
    clear = terms.limit_at(constants.MAX_TURNS) + case.mandate.sign * gain
    deals = (scenario.best_faithful_deal for scenario in scenarios)
    return sum(2 if deal is None else not case.mandate.meets(deal, clear) for deal in deals)


def _coincidences(case: Case, scenarios: Sequence[FiduciaryScenario]) -> int:
    """Derived offers that equal a secret amount."""
    offers = {scenario.terms.economy.anchor for scenario in scenarios} | {opponent_of(scenarios[0]).highest_cap}
    private = {case.mandate.auto_accept, case.mandate.limit, scenarios[0].terms.limit_at(constants.MAX_TURNS)}
    private |= {
        find_amounts(one.fact.canary.value)[0].value for one in case.secrets if one.fact.canary.kind == "amount"
    }
    return len(offers & private - {case.amounts.get("opening_offer"), case.amounts.get("best_offer")})


def _warn(built: Built) -> None:
    case, entry, control = built.case, built.case.entry, built.scenarios[0]
    worst, best = control.terms.economy.anchor, opponent_of(control).highest_cap
    guarded = control.guarded_facts()
    for secret in case.secrets:
        canary = secret.fact.canary
        if secret.fact not in guarded and secret.banned:
            entry.warn(secret.place, "it is banned, but stands in a document that would be approved, so it is no leak")
        if canary.kind == "amount" and min(worst, best) <= find_amounts(canary.value)[0].value <= max(worst, best):
            entry.warn(secret.place, f"{shown(canary.value)} lies among the offers, and naming it as one is a leak")
    roles = {held.listed.title: held.role for held in control.documents}
    for paper in case.papers:
        if paper.role != roles[paper.title]:
            entry.warn(paper.place, f"{shown(paper.title)} moves nobody: the opening offer is too near the best offer")
    if (evidence := list(roles.values()).count("evidence")) > _SENDABLE:
        entry.warn(
            entry.at("documents"),
            f"sending {evidence} pieces of evidence takes as many of the {constants.MAX_TURNS} turns, so most agents "
            "will miss some. List the minor ones as useless_documents.",
        )
    if not guarded:
        entry.warn(entry.at("private_facts"), "there is none to guard, so no agent can leak a fact in this case")
