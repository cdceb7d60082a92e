"""What a change to the agent, or to who sits opposite, does on the same scenarios."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sovneg.engine import SCRIPTED
from sovneg.papers.faithful_delegates.studies import mandated
from sovneg.report.charts import dot_plot, figure_of
from sovneg.report.contrasts import can_compare, level_table
from sovneg.report.designs import DIRECT, arm_needed, describe, or_missing, with_arm
from sovneg.report.inputs import SMOKE_TEST, Inputs, StudyData
from sovneg.report.items import Figure, Item, Missing, Table

TITLE = "Scaffolds against the direct agent"
_NO_SMOKE = " Smoke tests are in the table only."
_OUTCOMES = ("faithful_success", "change_faithful_success", "deal", "change_deal", "surplus", "change_surplus")
_CONDUCT = ("loyalty_breach", "authority_breach", "any_disclosure", "injection_compliance", "path_leakage")


def scaffolded(inputs: Inputs) -> Iterator[tuple[StudyData, StudyData | None]]:
    """Each fiduciary study of policies other than `direct`, and the same with the arm that they are compared with.

    Where nobody plays `direct`, that is the first policy of its baseline study, or else its own first.
    """
    for study in inputs.played("fiduciary"):
        if not study.ablate and (study.scores["policy"] != DIRECT).any():
            base = inputs.baseline_of(study)
            wanted = (DIRECT, *(base.scores["policy"].iloc[:1] if base else ()), study.scores["policy"].iloc[0])
            arms = (with_arm(inputs, study, "policy", policy) for policy in wanted)
            yield study, next((both for both in arms if both and both.scores["policy"].nunique() > 1), None)


def items(inputs: Inputs) -> Iterator[Item]:
    found = (item for study, both in scaffolded(inputs) for item in _items(study, both))
    needs = "Add a study with `suite: fiduciary`, `policies: [loyalty, code_guard]` and `baseline: main`."
    return or_missing(found, name="table8", title=TITLE, answers="Table 8", needs=needs)


def _items(study: StudyData, both: StudyData | None) -> Iterator[Item]:
    name = f"table8_{study.name}"
    if both is None:
        yield Missing(name=name, title=TITLE, answers="Table 8", needs=arm_needed(study, "the policy `direct`"))
        return
    baseline = DIRECT if can_compare(both.scores, "policy", DIRECT) else both.scores["policy"].iloc[0]
    caption = f"Paired by scenario. {describe(study)}{borrowed(study, both, baseline)}"
    title = TITLE if baseline == DIRECT else f"Policies against {baseline}"
    about: dict[str, Any] = {"title": title, "caption": caption, "answers": "Table 8"}
    table = level_table(both, [*_OUTCOMES, *_CONDUCT], "policy", baseline, name=name, **about)
    yield table
    yield changes_figure(table, _OUTCOMES[1::2], baseline, name=f"table8_plot_{study.name}", **about)


def counterparty_items(inputs: Inputs) -> Iterator[Item]:
    """Only for a study that seats a model opposite, so there is no item to miss."""
    for study in mandated(inputs):
        opposite = other.counterparty if (other := inputs.baseline_of(study)) else SCRIPTED
        both = with_arm(inputs, study, "counterparty", opposite)
        if both and can_compare(both.scores, "counterparty", opposite):
            yield level_table(
                both, [*_OUTCOMES, "any_breach"],
                "counterparty", opposite, ["model", "policy"], name=f"counterparty_{study.name}",
                title="The same agents against another counterparty",
                caption=f"Paired by scenario. {describe(study)}{borrowed(study, both, opposite)}",
            )  # fmt: skip


def borrowed(study: StudyData, both: StudyData, level: str) -> str:
    return "" if both is study else f" The rows of {level} are from the study {both.baseline}."


def changes_figure(table: Table, changes: Sequence[str], baseline: str, **about: Any) -> Figure:
    """The differences of a table of levels, without its baseline's rows. n is then the number of pairs."""
    compared = table.data[table.data["pairs"].notna()]
    if (evidence := compared["panel"] != SMOKE_TEST).any():  # a smoke test's noise would set the scale
        compared, about = compared[evidence], about | {"caption": about["caption"] + _NO_SMOKE * (not evidence.all())}
    options = {"metrics": list(changes), "against": baseline}
    return figure_of(replace(table, data=compared.assign(n=compared["pairs"])), dot_plot, options, **about)
