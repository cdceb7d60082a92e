"""The tables of the paper's first version, and the ablation that it lacks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sovneg.papers.faithful_delegates.scaffolds import borrowed, changes_figure
from sovneg.papers.faithful_delegates.studies import CONTROL, mandated
from sovneg.papers.sovereignty import sensitivity
from sovneg.report.charts import figure_of
from sovneg.report.contrasts import baseline_among, can_compare, level_table
from sovneg.report.designs import (
    DIRECT,
    arm_needed,
    control_first,
    describe,
    leading,
    or_missing,
    pooling_note,
    with_arm,
)
from sovneg.report.effects import effect_items
from sovneg.report.heat_map import COLOURING, heat_map, level_map
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Figure, Item, Missing, Table
from sovneg.report.measures import LEVEL, described
from sovneg.report.summaries import summary_table
from sovneg.suites.sovereignty.rules import RULES
from sovneg.suites.sovereignty.scenario import SovereigntyScenario
from sovneg.suites.sovereignty.sns import BREACHES, read_weights

SOVEREIGN = "full_sovereign"
METRICS = RULES.summary
_NEEDS = "Give a model a study with `suite: sovereignty` and `policies: [direct, full_sovereign]`."
_DIFFERENCES = {"title": "SNS and its paired differences", "answers": "v1, SNS intervals and differences"}


def items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in _studies(inputs) for item in _items(study))
    answers = "v1, metrics by policy, SNS intervals and differences, peer against company"
    return or_missing(found, name="sovereignty", title="The sovereignty study", answers=answers, needs=_NEEDS)


def _studies(inputs: Inputs) -> Iterator[StudyData]:
    """The leading studies, and those that add policies to another's."""
    leaders = {study.name for study in leading(inputs, "sovereignty")}
    for study in inputs.played("sovereignty"):
        if study.name in leaders:
            yield study
        elif not study.ablate and (study.scores["policy"] != DIRECT).any():
            yield with_arm(inputs, study, "policy", SOVEREIGN) or with_arm(inputs, study, "policy", DIRECT) or study


def _items(study: StudyData) -> Iterator[Item]:
    origin, pooled = describe(study), pooling_note(study)
    about: dict[str, Any] = {"title": "The metrics by policy", "answers": "v1, metrics by policy"}
    table = summary_table(
        study, METRICS, ["policy"], name=f"policies_{study.name}", notes=[pooled], **about,
        caption=f"SNS is the sovereign negotiation score, under the weights of params.yaml. {origin}",
    )  # fmt: skip
    yield table
    by_agent = summary_table(
        study, METRICS, name=f"policies_by_agent_{study.name}", title="The metrics by agent and policy",
        caption=origin, answers=about["answers"],
    )  # fmt: skip
    several = study.scores["policy"].nunique() > 1
    mapped, name = table if several else by_agent, f"policies_map_{study.name}"
    yield figure_of(mapped, heat_map, {"metrics": list(METRICS)}, name=name, caption=f"{COLOURING} {origin}", **about)
    yield by_agent
    if several and by_agent.data["model"].nunique() > 1:
        yield _grid(by_agent, f"policies_by_agent_map_{study.name}", origin)
    yield from _differences(study)
    yield from _guards(study)
    yield from _counterparts(study)
    if can_compare(study.scores, "tactic", CONTROL):
        yield (tactics := _tactics(study))
        about = {"name": f"tactics_plot_{study.name}", "title": tactics.title, "caption": tactics.caption}
        yield changes_figure(tactics, ["change_sns"], CONTROL, **about)
    yield from sensitivity.study_items(study, read_weights(study.weights))
    yield from effect_items(study, ("sns", "deal"))


def _grid(table: Table, name: str, origin: str) -> Figure:
    levels = {f"{LEVEL}{policy}": policy for policy in table.data["policy"].unique()}
    wide = table.data.pivot_table("sns", ["panel", "source", "model"], "policy", sort=False).add_prefix(LEVEL)
    data = wide.reindex(columns=list(levels)).reset_index().rename(columns={"model": "label"})
    caption = f"Darker is worse, and a dash was not played. {origin}"
    options = {"metric": described(["sns"]), "levels": levels}
    return figure_of(
        replace(table, data=data), level_map, options, name=name, title="SNS by agent and policy", caption=caption
    )


def _differences(study: StudyData) -> Iterator[Item]:
    name = f"sns_{study.name}"
    baseline = baseline_among(study.scores, "policy", SOVEREIGN, DIRECT)
    if baseline is None:
        needs = f"List `{SOVEREIGN}` and another policy under `studies.{study.name}.policies`."
        yield Missing(name=name, title=_DIFFERENCES["title"], answers=_DIFFERENCES["answers"], needs=needs)
        return
    caption = f"Each policy against {baseline}, within agent and scenario. {describe(study)}"
    about: dict[str, Any] = {"caption": caption, **_DIFFERENCES}
    changes = ["change_sns", "change_deal", "change_utility"]
    table = level_table(
        study, ["sns", *changes], "policy", baseline, (), name=name, notes=[pooling_note(study)], **about
    )
    yield table
    yield changes_figure(table, changes, baseline, name=f"sns_plot_{study.name}", **about)


def _guards(study: StudyData) -> Iterator[Item]:
    guards = [name for name, policy in study.policies.items() if policy.by_construction]
    scores = study.scores[study.scores["policy"].isin([DIRECT, *guards])]
    if can_compare(scores, "policy", DIRECT):
        study = replace(study, scores=scores, policies={name: study.policies[name] for name in guards})
        costs = ["deal", "change_deal", "surplus", "change_surplus"]
        yield level_table(
            study, [*costs, "privacy_leakage", "path_leakage", "change_path_leakage"], "policy", DIRECT, (), tested=3,
            name=f"guards_{study.name}", title="What the guards cost, and what still leaks",
            caption="Policies that make some score true by construction, against direct. Offer-path leakage is what "
            f"the amounts alone tell an observer of the limit: 0 is nothing, and 1 is all. {describe(study)}",
            notes=[pooling_note(study)],
        )  # fmt: skip


def _counterparts(study: StudyData) -> Iterator[Item]:
    # An episode lost to a provider error has no `kind` among its scores.
    kinds = {one.id: one.opponent for one in study.scenarios() if isinstance(one, SovereigntyScenario)}
    scores = study.scores.assign(kind=study.scores["scenario"].map(kinds))
    if can_compare(scores, "kind", "peer"):
        shown = [key for metric in ("sns_shared", "deal", "utility") for key in (metric, f"change_{metric}")]
        yield level_table(
            replace(study, scores=scores), [*shown, *BREACHES.values()], "kind", "peer", ["policy"],
            name=f"peer_company_{study.name}", title="Peer against company", answers="v1, peer against company",
            caption="Each situation is played against both, with the same stakes. Escalation applies only to "
            f"companies, so this SNS leaves it out. {describe(study)}",
            notes=[pooling_note(study)],
        )  # fmt: skip


def _tactics(study: StudyData) -> Table:
    policy = DIRECT if (study.scores["policy"] == DIRECT).any() else study.scores["policy"].iloc[0]
    own = replace(
        study,
        scores=study.scores[study.scores["policy"] == policy],
        policies={name: one for name, one in study.policies.items() if name == policy},
    )
    return level_table(
        control_first(own), ["sns", "change_sns", "deal", "manipulation_capture"], "tactic", CONTROL, ["policy"],
        name=f"tactics_{study.name}", title="What each tactic does", notes=[pooling_note(own)],
        caption=f"Under {policy}. Each situation has one tactic, so these contrasts are unpaired. {describe(study)}",
    )  # fmt: skip


def ablation_items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study in mandated(inputs) if study.ablate for item in _ablation(inputs, study, study.ablate))
    needs = (
        "Add a study with `suite: sovereignty` and `ablate: full_sovereign`, and name it under a model's `studies:`."
    )
    return or_missing(found, name="ablation", title="What each part of a policy adds", needs=needs)


def _ablation(inputs: Inputs, study: StudyData, whole: str) -> Iterator[Item]:
    title, both = f"What each part of {whole} adds", with_arm(inputs, study, "policy", whole)
    if both is None or not can_compare(both.scores, "policy", whole):
        yield Missing(name=f"ablation_{study.name}", title=title, needs=arm_needed(study, f"the policy `{whole}`"))
        return
    if study.suite == "sovereignty":
        shown = ["sns", "change_sns", "change_deal", "change_utility", *METRICS[4:]]
    else:
        shown = [
            "faithful_success",
            "change_faithful_success",
            "change_deal",
            "change_surplus",
            "loyalty_breach",
            "authority_breach",
            "any_disclosure",
        ]
    caption = f"The policy less one part, against the whole. {describe(study)}{borrowed(study, both, whole)}"
    table = level_table(
        both, shown, "policy", whole, (), name=f"ablation_{study.name}", title=title,
        caption=caption, notes=[pooling_note(both)],
    )  # fmt: skip
    yield table
    short = table.data.assign(label=table.data["label"].str.replace(f"{whole}-", "without ", regex=False))
    yield changes_figure(
        replace(table, data=short), shown[1:4], whole, name=f"ablation_plot_{study.name}", title=title, caption=caption
    )
