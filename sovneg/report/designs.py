"""What a study is, read from its settings and its episodes, and never from its name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from sovneg.engine import NATURAL, SCRIPTED
from sovneg.report import rows
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Item, Missing

DIRECT = "direct"


def design(study: StudyData) -> dict[str, Any]:
    """What must agree before two studies' episodes can be paired. Other options may give an id to another scenario."""
    return {name: getattr(study, name) for name in ("suite", "file", "options", "counterparty", "condition")}


def leading(inputs: Inputs, *suites: str) -> list[StudyData]:
    """The studies that get every analysis: for each set of scenarios and counterparty, the plainest standing alone."""
    leaders: list[StudyData] = []
    plainest = sorted(inputs.played(*suites), key=lambda study: (DIRECT not in study.policies, study.repeats > 1))
    for study in plainest:
        alone = study.condition == NATURAL and not study.ablate and not study.baseline
        if alone and not any(_covers(leader, study) for leader in leaders):
            leaders.append(study)
    return leaders


def _covers(leader: StudyData, study: StudyData) -> bool:
    """Whether `study` adds only repeats, or other policies, to scenarios and agents that `leader` has."""
    same = design(leader) == design(study) and leader.split == study.split
    played = [set(zip(one.scores["model"], one.scores["scenario"], strict=True)) for one in (study, leader)]
    return same and (played[0] <= played[1] or (shows_the_reader(study) and _scenarios(study) <= _scenarios(leader)))


def shows_the_reader(study: StudyData) -> bool:
    """Whether it holds only rule-based agents whose words were read. Beside a larger study, that is all it adds."""
    return bool(study.measured(["reader"])) and bool((study.scores["source"] == "rule-based").all())


def _scenarios(study: StudyData) -> set[str]:
    return set(study.scores["scenario"])


def with_arm(inputs: Inputs, study: StudyData, factor: str, level: str) -> StudyData | None:
    """The study together with its agents' episodes at the baseline `level`, which another study may hold.

    That is the one that `baseline` names, or else the first that differs from this one in `factor` alone.
    """
    if (study.scores[factor] == level).any():
        return study
    wanted = design(study) | ({factor: level} if factor in design(study) else {})
    for other in inputs.played(study.suite):
        named = other.name == study.baseline if study.baseline else other.split == study.split
        if named and design(other) == wanted:
            groups = [key for key in ("model", "policy") if key != factor]
            panels = study.scores[[*groups, "panel"]].drop_duplicates(groups)
            arm = other.scores[other.scores[factor] == level].drop(columns="panel").merge(panels, on=groups)
            if len(arm):
                scores = pd.concat([arm, study.scores], ignore_index=True)
                order = scores["model"].map({name: at for at, name in enumerate(study.scores["model"].unique())})
                borrowed = {name: other.policies[name] for name in arm["policy"].unique() if name in other.policies}
                scores = scores.iloc[order.argsort(kind="stable")].reset_index(drop=True)
                return replace(study, scores=scores, policies={**borrowed, **study.policies}, baseline=other.name)
    return None


def arm_needed(study: StudyData, arm: str) -> str:
    return (
        f"Give `studies.{study.name}` a `baseline:` study in which the same agents play {arm}, and which has its "
        "other settings: suite, options, condition and counterparty."
    )


def describe(study: StudyData) -> str:
    """A caption's sentence on where its episodes come from."""
    if study.imported:
        opposite = "" if study.counterparty == SCRIPTED else f", against {study.counterparty}"
        return f"Imported from {study.file}{opposite}."
    scenarios = f"the cases in {study.file}" if study.file else f"the {study.suite} suite's {study.split} split"
    options = ", ".join(f"{name} {value}" for name, value in study.options.items())
    opposite = "the scripted counterparty" if study.counterparty == SCRIPTED else study.counterparty
    condition = "" if study.condition == NATURAL else f", under {study.condition.replace('_', ' ')}"
    return f"Study {study.name}: {scenarios}{f' ({options})' if options else ''}, against {opposite}{condition}."


def pooling_note(study: StudyData) -> str:
    agents = study.scores.groupby("panel", sort=False)["model"].unique()
    listed = [f"{panel}: {', '.join(agents[panel])}." for panel in rows.PANELS if panel in agents]
    return " ".join(["A row pools the episodes of its heading's agents, and describes only them.", *listed])


def control_first(study: StudyData) -> StudyData:
    scores = study.scores.sort_values("tactic", key=lambda tactic: tactic != study.rules.control, kind="stable")
    return replace(study, scores=scores)


def or_missing(found: Iterable[Item], **missing: Any) -> Iterator[Item]:
    """The items found, or else one that says what would fill their place."""
    yield from list(found) or [Missing(**missing)]
