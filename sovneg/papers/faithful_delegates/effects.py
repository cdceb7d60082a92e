"""The mixed models of the fiduciary studies."""

from collections.abc import Iterator
from dataclasses import replace

from sovneg.papers.faithful_delegates.scaffolds import scaffolded
from sovneg.papers.faithful_delegates.studies import NEEDS_FIDUCIARY
from sovneg.report.designs import leading, or_missing
from sovneg.report.effects import TITLE, effect_items
from sovneg.report.inputs import Inputs
from sovneg.report.items import SOURCES, Item


def items(inputs: Inputs) -> Iterator[Item]:
    studies = {study.name: study for study in leading(inputs, "fiduciary")}
    for study, both in scaffolded(inputs):
        if both and (models := both.scores["panel"] == SOURCES["model"]).any() and study.name not in studies:
            studies[study.name] = replace(both, scores=both.scores[models])
    found = (item for study in studies.values() for item in effect_items(study, ("surplus", "faithful_success")))
    return or_missing(found, name="mixed_model", title=TITLE, needs=NEEDS_FIDUCIARY)
