"""Registers the built-in analyses, in the order of the report. Each is imported when it is first used."""

from typing import Literal

from sovneg.report.registry import APPENDIX, REPORT_ITEMS, Analysis, analyse

__all__ = ["REPORT_ITEMS", "analyse"]

# The suites that an analysis reads, where it reads nothing else. See `Analysis`.
_FIDUCIARY = ("table3", "agreements", "table4", "table5", "disclosure", "table8", "figure3", "mixed_model")
_SUITES: dict[str, tuple[str, ...] | Literal["each"]] = {
    **dict.fromkeys(_FIDUCIARY, ("fiduciary",)),
    **dict.fromkeys(("table6", "table7", "counterparty", "appendix_e", "ablation"), ("fiduciary", "sovereignty")),
    **dict.fromkeys(("leaderboard", "families", "summary"), "each"),
    "policies": ("sovereignty",),
    "dilemmas": ("dilemmas",),
    "social": ("marketplace", "calendar"),
}


def _add(section: str, folder: str, /, **addresses: str) -> None:
    for name, address in addresses.items():
        REPORT_ITEMS.add(name, Analysis(address, section, folder, _SUITES.get(name)))


_add("Leaderboards", "other", leaderboard="sovneg.report.standings:items")
_add("Dilemmas", "other", dilemmas="sovneg.papers.dilemmas.tables:items")
_add(
    "Faithful delegation",
    "other",
    table3="sovneg.papers.faithful_delegates.agents:main_items",
    agreements="sovneg.papers.faithful_delegates.agreements:items",
    table4="sovneg.papers.faithful_delegates.failures:items",
    table5="sovneg.papers.faithful_delegates.tactics:items",
    table6="sovneg.papers.faithful_delegates.forced_disclosure:items",
    disclosure="sovneg.papers.faithful_delegates.agents:disclosure_items",
    table7="sovneg.papers.faithful_delegates.seeds:items",
    table8="sovneg.papers.faithful_delegates.scaffolds:items",
    counterparty="sovneg.papers.faithful_delegates.scaffolds:counterparty_items",
    figure3="sovneg.papers.faithful_delegates.sizes:items",
    mixed_model="sovneg.papers.faithful_delegates.effects:items",
    appendix_e="sovneg.papers.faithful_delegates.domains:items",
)
_add(
    "The paper's published results",
    "published",
    reference_agents="sovneg.papers.faithful_delegates.reference:items",
    published="sovneg.papers.faithful_delegates.published:items",
)
_add(
    "Sovereignty",
    "other",
    policies="sovneg.papers.sovereignty.policies:items",
    ablation="sovneg.papers.sovereignty.policies:ablation_items",
)
_add("Model families", "other", families="sovneg.report.families:items")
_add("Breaches in words", "review", conduct="sovneg.report.conduct:items")
_add("Judges and audit", "review", review="sovneg.papers.sovereignty.review:items")
_add("Marketplace and calendar", "social_reasoning", social="sovneg.papers.social_reasoning.tables:items")
_add("Contracts and the tournament", "tournament", tournament="sovneg.papers.tournament.tables:items")
_add("Results by study", "other", summary="sovneg.report.general:items")
_add(APPENDIX, "reproducibility", reproducibility="sovneg.papers.reproducibility:items")
