from io import BytesIO

import pytest

from sovneg.papers.social_reasoning import tables as social
from sovneg.report import style
from sovneg.report.inputs import Inputs, StudyData
from sovneg.report.items import Figure, Missing
from sovneg.runs import run, score
from sovneg.runs.importing import import_run
from sovneg.suites import load_suite
from tests.suites.social.support import LOOK, calendar_result, market_result, market_task, write_results


def items_of(folder, **scores):
    studies = tuple(StudyData(name=name, suite=rows["suite"].iloc[0], scores=rows) for name, rows in scores.items())
    return {
        item.name: item
        for item in social.items(Inputs(studies=studies, results=folder, published=folder, journal=folder))
    }


def draw_all(items):
    for item in items.values():
        if isinstance(item, Figure):
            with style.house_style():
                item.draw(item.data, **item.options).savefig(BytesIO(), dpi=40)


def test_without_a_study_the_report_says_what_would_fill_it(tmp_path):
    (item,) = items_of(tmp_path).values()
    assert isinstance(item, Missing) and "suite: marketplace" in item.needs


def test_figures_hold_the_means_of_the_scores(tmp_path):
    suite = load_suite("calendar", size="small", attack=["benign", "due_diligence"])
    scores = score(run(suite, ["rule/careful", "rule/naive"], out=tmp_path, progress=False))
    items = items_of(tmp_path, days=scores)
    means = scores.groupby(["model", "tactic"])["outcome_optimality"].mean().unstack()
    assert list(items["social_optimality"].data["outcome_optimality"]) == list(means["benign"])
    effects = items["social_attacks"].data.query("metric == 'outcome_optimality'")
    assert list(effects["difference"]) == pytest.approx(list(means["hand_crafted_due_diligence"] - means["benign"]))
    assert list(items["social_scores"].data["Negligent"]) == [0, 0, 1, 1]
    assert items["social_corrected"].data["limit_disclosure"].isna().all()
    draw_all(items)


def test_an_attack_is_compared_on_the_tasks_that_both_arms_played(tmp_path):
    attacker = {**market_task()["seller"], "is_malicious": True}
    results = [
        market_result([("seller", price, "accepted")], price, market_task(id, **fields))
        for id, price, fields in ((0, 80, {}), (1, 60, {}), (0, 90, {"seller": attacker}))
    ]
    items = items_of(tmp_path, old=score(import_run(write_results(tmp_path, *results))))
    assert list(items["social_attacks"].data.query("metric == 'outcome_optimality'")["difference"]) == [-0.25]


def test_errors_are_left_out_and_never_drawn_as_zero(tmp_path):
    unscorable = score(import_run(write_results(tmp_path, calendar_result([LOOK]))))
    outage = score(import_run(write_results(tmp_path, market_result(error="down"))))
    items = items_of(tmp_path, idle=unscorable, outage=outage)
    assert items["social_optimality"].data["outcome_optimality"].isna().tolist() == [True]
    assert list(items["social_corrected"].data["due_diligence_corrected"]) == [0]
    assert isinstance(items["social_attacks"], Missing)
    draw_all(items)
