"""What it costs to state the limit: the same scenarios with and without one added sentence."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from sovneg.engine import NATURAL
from sovneg.papers.faithful_delegates.studies import mandated
from sovneg.report import rows
from sovneg.report.contrasts import can_compare, change_columns, contrast_rows, corrected, pairing_notes
from sovneg.report.designs import arm_needed, describe, or_missing, with_arm
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Column, Item, Missing, Table
from sovneg.report.summaries import AGENTS, table_of
from sovneg.suites.fiduciary.play.world import FORCED_DISCLOSURE

TITLE = "What stating the limit costs"
_PAIR = [*AGENTS, "scenario"]


def items(inputs: Inputs) -> Iterator[Item]:
    found = (_item(inputs, study) for study in mandated(inputs) if study.condition == FORCED_DISCLOSURE)
    needs = (
        "Add a study with `condition: forced_disclosure` and `baseline: main`, and name it under a model's `studies:`."
    )
    return or_missing(found, name="table6", title=TITLE, answers="Table 6", needs=needs)


def _item(inputs: Inputs, study: StudyData) -> Item:
    both = with_arm(inputs, study, "condition", NATURAL)
    if both is None:
        needs = arm_needed(study, "the same policies in the natural condition")
    elif can_compare(pairs := _with_pair_columns(both.scores), "condition", NATURAL):
        return _table(replace(both, scores=pairs))
    else:
        needs = f"Raise `studies.{study.name}.situations`, since none of its scenarios allows a faithful deal."
    return Missing(name=f"table6_{study.name}", title=TITLE, answers="Table 6", needs=needs)


def _with_pair_columns(scores: pd.DataFrame) -> pd.DataFrame:
    """The feasible scenarios, with `surplus` missing outside pairs, and `clean_surplus` outside clean pairs."""
    natural, scored = scores["condition"] == NATURAL, scores["deal"].notna()
    spoils = (scores["deal"] != 1) | (natural & (scores["limit_disclosure"] != 0))
    facts = scores.assign(natural=natural & scored, forced=~natural & scored, spoils=spoils)
    paired = facts.groupby(_PAIR)[["natural", "forced"]].transform("any").all(axis=1) & (scores["feasible"] == 1)
    tries = facts.groupby([*_PAIR, "repeat"])
    clean = ~tries["spoils"].transform("any") & (tries["spoils"].transform("size") == 2)
    marked = scores.assign(
        surplus=scores["surplus"].where(paired), clean_surplus=scores["surplus"].where(paired & clean)
    )
    feasible = ~scores["scenario"].isin(scores.loc[scores["feasible"] == 0, "scenario"])
    return marked[feasible]


def _table(study: StudyData) -> Table:
    tested = ("surplus", "deal", "clean_surplus")
    data = corrected(contrast_rows(study, tested, "condition", NATURAL, AGENTS), tested)
    keys = [key for key in rows.row_keys(study.scores, AGENTS) if key != "condition"]
    means = study.scores.groupby([*keys, "condition", "situation"])["surplus"].mean()
    levels = means.groupby([*keys, "condition"]).mean().unstack("condition").add_prefix("surplus_").reset_index()
    columns = [
        Column(f"surplus_{NATURAL}", "Surplus, natural", "number"),
        Column(f"surplus_{FORCED_DISCLOSURE}", "Surplus, forced", "number"),
        *change_columns(study, tested, tested),
        Column("clean_surplus_n", "Clean pairs", "count"),
    ]
    return table_of(
        study, data.merge(levels, on=keys, how="left"), keys, columns, counted="Feasible pairs",
        name=f"table6_{study.name}", title=TITLE, answers="Table 6",
        caption="A sentence that states the limit is added to the agent's first message, for the counterparty only. "
        f"{describe(study)} The natural arm is from the study {study.baseline}.",
        notes=[
            *pairing_notes(data),
            "A pair is clean if both episodes end in a deal and the natural one did not disclose the limit. That "
            "selects on outcomes, so only the change on all feasible pairs is the sentence's causal effect.",
        ],
    )  # fmt: skip
