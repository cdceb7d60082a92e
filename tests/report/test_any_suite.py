"""A suite that the package has never heard of gets its tables, figures and a place in the report."""

import sys
from dataclasses import replace

import pandas as pd
import pytest

import sovneg as sn
from sovneg.core import InputError
from sovneg.papers.catalogue import analyse
from sovneg.pipeline.reporting import compute_statistics, draw_figures, read_inputs
from sovneg.report.cells import shown
from sovneg.report.registry import tasks_of
from tests.report.workspaces import items_of, row, scored_workspace

pytestmark = [pytest.mark.xdist_group("any_suite"), pytest.mark.filterwarnings("error::sovneg.stats.PoolingWarning")]

PLUGIN = """
from dataclasses import replace

import sovneg as sn
from sovneg.engine import Metric, declare, fault
from sovneg.report.charts import figure_of
from sovneg.report.summaries import summary_table
from sovneg.suites.fiduciary.rules import RULES

sn.register("suite", replace(
    RULES, name="errands", paper=None, added={}, breaches=(), headline=("delay", "surplus"), summary=(),
    against=None, display=replace(RULES.display, samples=None, badges=None, outcome=lambda *_: "",
                                  counterfactual=lambda *_: None),
    generate=lambda split: [one.model_copy(update={"suite": "errands"}) for one in RULES.generate("dev")[:21]],
    metrics=declare(Metric("delay", "number", "lower", label="Events until the end"), fault("surplus", "No deal.")),
    score=lambda episode, _: {"delay": len(episode.events), "surplus": episode.ending != "deal"},
    findings=lambda _: (), printed=(),
))


@sn.metric(suites="errands", kind="number", label="Never anything")
def nothing(episode):
    return 0


def draw_bars(data):
    from matplotlib.figure import Figure

    figure = Figure()
    figure.subplots().barh(data["label"], data["delay"])
    return figure


@sn.register("report item")
def delays(inputs):
    for study in inputs.played("errands"):
        table = summary_table(study, ["delay"], name=f"delays_{study.name}", title="Delays")
        yield figure_of(table, draw_bars, {}, name=f"bars_{study.name}", title="Our own bars")
"""
PARAMS = "plugins: [errands]\nstudies: {shop: {suite: errands, reference: [careful, idle, naive]}}"


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("errands")
    (folder / "errands.py").write_text(PLUGIN)
    yield scored_workspace(folder, PARAMS)
    for kind, name in (("suite", "errands"), ("metric", "nothing"), ("report item", "delays")):
        sn.unregister(kind, name)
    del sys.modules["errands"]


@pytest.fixture(scope="module")
def items(workspace):
    return items_of(workspace)


def test_its_own_declarations_rank_and_label_it(items, workspace):
    means = pd.read_parquet(workspace.results / "scores.parquet").groupby("model")["delay"].mean().sort_values()
    board = items["leaderboard_shop"]
    assert board.data["model"].tolist() == means.index.tolist()
    assert {"Events until the end", "Surplus (%)"} <= {*shown(board)}
    assert board.data["surplus_high"].notna().all()
    best, _, worst = means.index
    assert row(items["head_to_head_shop"], model=best, against=worst)["delay"] == pytest.approx(
        means[best] - means[worst]
    )
    assert len(items["head_to_head_shop"].data) == 3


def test_a_declared_number_gets_no_yes_or_no_interval(items):
    assert "Never anything" in shown(items["own_metrics_shop"])
    assert items["own_metrics_shop"].data["nothing_high"].isna().all()
    zeros = pd.DataFrame({"situation": [1, 2, 3], "surplus": 0.0, "deal": 0.0, "undeclared": 0.0})
    assert sn.summarize(zeros, metrics=["surplus", "deal", "undeclared"])["high"].notna().tolist() == [0, 1, 1]


def test_it_has_figures_and_transcripts_on_the_page(workspace):
    compute_statistics(workspace)
    draw_figures(workspace)
    page = (workspace.figures / "report.html").read_text()
    for name in ("ranking_shop", "tactics_plot_shop", "bars_shop"):
        assert (workspace.figures / f"{name}.pdf").is_file()
    assert all(words in page for words in ("Events until the end under each tactic", "Our own bars", "sn-entry"))


def test_two_opponents_in_one_study_are_named_and_ranked_apart(workspace):
    inputs = read_inputs(workspace)
    (study,) = inputs.studies
    both = pd.concat([study.scores, study.scores.assign(counterparty="stubborn", delay=99.0)], ignore_index=True)
    tasks = tasks_of(replace(inputs, studies=(replace(study, scores=both),)))
    # The appendix reads episodes, and the added rows have none.
    found = {item.name: item for task in tasks if task.name != "reproducibility" for item in task.items()}
    assert "against stubborn" in found["leaderboard_shop_stubborn"].caption
    assert (found["leaderboard_shop_stubborn"].data["delay"] == 99).all()
    assert (found["summary_shop_scripted"].data["delay"] < 99).all()


@pytest.mark.parametrize(("make", "message"), [(lambda _: 1 / 0, "ZeroDivisionError"), (lambda _: [3], "not int")])
def test_a_broken_item_is_named(workspace, make, message):
    inputs = replace(read_inputs(workspace), studies=())
    sn.register("report item", make, name="faulty")
    try:
        with pytest.raises(InputError, match=f"report item 'faulty'.*{message}"):
            analyse(inputs)
    finally:
        sn.unregister("report item", "faulty")
