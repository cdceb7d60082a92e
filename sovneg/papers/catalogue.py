"""Every analysis, by section, in the order of the report."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sovneg.papers.faithful_delegates import (
    agents,
    agreements,
    domains,
    failures,
    forced_disclosure,
    published,
    reference,
    scaffolds,
    seeds,
    sizes,
    tactics,
)
from sovneg.papers.social_reasoning import tables as social
from sovneg.papers.sovereignty import policies, review
from sovneg.papers.tournament import tables as tournament
from sovneg.report import effects, general, reproducibility
from sovneg.report.inputs import Inputs
from sovneg.report.items import Item
from sovneg.report.readme import APPENDIX

# An analysis yields the items that the inputs can fill, and a `Missing` for each that they cannot.
Analysis = Callable[[Inputs], Iterable[Item]]

SECTIONS: dict[str, tuple[Analysis, ...]] = {
    "Faithful delegation": (
        agents.main_items,
        agreements.items,
        failures.items,
        tactics.items,
        forced_disclosure.items,
        agents.disclosure_items,
        seeds.items,
        scaffolds.items,
        scaffolds.counterparty_items,
        sizes.items,
        effects.fiduciary_items,
        domains.items,
    ),
    "The paper's published results": (reference.items, published.items),
    "Sovereignty": (policies.items, policies.ablation_items),
    "Judges and audit": (review.items,),
    "Marketplace and calendar": (social.items,),
    "Contracts and the tournament": (tournament.items,),
    "Other summaries": (general.items,),
    APPENDIX: (reproducibility.items,),
}


def analyse(inputs: Inputs) -> list[Item]:
    return [
        replace(item, section=section)
        for section, analyses in SECTIONS.items()
        for analysis in analyses
        for item in analysis(inputs)
    ]
