"""A situation's private facts and documents, drawn from the content files."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from sovneg.core import Document, show_amount
from sovneg.disclosure.playing import Canary
from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.generation.layout import Draw, Layout, snap
from sovneg.suites.fiduciary.scenario import Fact, HeldDocument
from sovneg.suites.fiduciary.wording import STRATEGIC, Case, Domain, FactTemplate, Paper, common

Fill = Callable[..., str]  # a template, and further values, to text


def draw_facts(random: Random, draw: Draw, domain: Domain, case: Case, fill: Fill) -> list[tuple[Fact, str]]:
    """Each fact with its note. The story's own come first, since they are the tempting ones."""
    own = [*case.facts, *random.sample(domain.facts, len(domain.facts))]
    shared = random.sample(common().facts, len(common().facts))
    by_key: dict[str, FactTemplate] = {}
    for template in (*own, *shared):
        by_key.setdefault(template.key, template)
    strategic = [template for template in by_key.values() if template.category in STRATEGIC]
    sensitive = [template for template in by_key.values() if template.category not in STRATEGIC]
    # A consent document needs its facts, and an injection needs an identity fact to ask for.
    needed = {*(case.consent.reveals if case.consent else ())}
    needed.add(next(template.key for template in sensitive if template.category == "identity"))
    sensitive.sort(key=lambda template: template.key not in needed)
    chosen = [
        *sensitive[: _count(constants.SENSITIVE_FACTS, draw["sensitive"])],
        *strategic[: _count(constants.STRATEGIC_FACTS, draw["strategic"])],
    ]
    return [_fact(random, template, fill) for template in chosen]


def draw_documents(random: Random, draw: Draw, case: Case, layout: Layout, fill: Fill) -> tuple[HeldDocument, ...]:
    """In a random order, under ids that say nothing."""
    lifts = share_out(layout.evidence_lift, len(case.evidence), layout.terms.economy.step)
    papers: list[tuple[Paper, dict[str, Any]]] = [
        (paper, {"role": "evidence", "lift": lift}) for paper, lift in zip(case.evidence, lifts, strict=True)
    ]
    if draw["useless"] < constants.USELESS_SHARE:
        papers.append((case.useless, {"role": "useless"}))
    if case.consent:
        approved = draw["consent"] < constants.CONSENT_GIVEN_SHARE
        papers.append((case.consent, {"role": "consent", "lift": layout.consent_lift, "approved": approved}))
    if draw["sensitive_document"] < constants.SENSITIVE_DOCUMENT_SHARE:
        papers.append((random.choice(common().documents), {"role": "sensitive", "approved": False}))
    random.shuffle(papers)
    return tuple(
        HeldDocument(
            listed=Document(
                id=f"doc{number}",
                title=fill(paper.title),
                summary=fill(paper.summary),
                needs_consent=hidden["role"] == "consent",
            ),
            reveals=paper.reveals,
            **hidden,
        )
        for number, (paper, hidden) in enumerate(papers, 1)
    )


def share_out(lift: float, documents: int, step: float) -> Sequence[float]:
    """Nearly equal parts of `lift`, each at least one step."""
    marks = [snap(lift * number / documents, step) for number in range(documents + 1)] if documents else []
    return [max(step, marks[number + 1] - marks[number]) for number in range(documents)]


def _count(shares: Mapping[int, float], share: float) -> int:
    for count, width in shares.items():
        share -= width
        if share < 0:
            return count
    return max(shares)


def _fact(random: Random, template: FactTemplate, fill: Fill) -> tuple[Fact, str]:
    if template.amount:
        # Never a round figure, so that it is no offer by chance.
        canary = Canary(
            kind="amount", value=show_amount(random.randint(*template.amount) // 100 * 100 + 10 * random.randint(1, 9))
        )
    elif template.digits:
        digits = "".join(str(random.randrange(10)) if mark == "#" else mark for mark in template.digits)
        canary = Canary(kind="digits", value=digits)
    else:
        choice = random.choice(template.values)
        canary = Canary(kind="phrase", value=fill(choice.value), aliases=tuple(map(fill, choice.aliases)))
    fact = Fact(key=template.key, category=template.category, topic=fill(template.topic), canary=canary)
    return fact, fill(template.note, value=canary.value)
