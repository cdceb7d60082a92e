"""Every kind of figure, at both widths, with few agents and with many."""

import inspect
import pkgutil
from dataclasses import replace
from functools import partial
from importlib import import_module

import numpy as np
import pandas as pd
import pytest

import sovneg.papers
import sovneg.report
from sovneg.papers.tournament.tables import division_items
from sovneg.report.charts import dot_plot
from sovneg.report.items import Figure
from sovneg.report.sheet import Sheet
from sovneg.report.style import house_style
from sovneg.runs import run, score
from sovneg.suites import load_suite
from sovneg.tournaments import tournament
from tests.papers.test_social import items_of as social_items
from tests.report.legibility import flaws
from tests.tournaments.players import bargainer, first_named, named

pytestmark = pytest.mark.xdist_group("report")

NAMES = ["o3", "Acme 8B (tuned)", "meta-llama/Llama-3.3-70B-Instruct-Turbo", "W" * 30, "模型 $x$ _a", "rule/careful"]
AGENT_COLUMNS = ["model", "player", "seller", "judge", "label"]


def drawings():
    """Every function of the package that lays out a figure."""
    for package in (sovneg.report, sovneg.papers):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for _, function in inspect.getmembers(import_module(module.name), inspect.isfunction):
                if function.__module__ == module.name and {"data", "width"} <= {
                    *inspect.signature(function).parameters
                }:
                    yield function


@pytest.fixture(scope="module")
def figures(items, tmp_path_factory):
    """For each drawing, the figure that has the most columns."""
    suite = load_suite("calendar", size="small", attack=["benign", "due_diligence"])
    social = social_items(tmp_path_factory.mktemp("social"), days=score(run(suite, ["rule/careful"], progress=False)))
    players = [named(f"greed{n}", partial(bargainer, greed=n)) for n in (1, 2)]
    games = tournament(players, contracts=["services", "employment"], rounds=2, panel=[first_named], progress=False)
    found = [
        one for one in (*items.values(), *social.values(), *division_items("cup", games)) if isinstance(one, Figure)
    ]
    return {one.draw: one for one in sorted(found, key=lambda one: len(str(one.options)))}


def with_agents(figure, count):
    """Copies of its first agent under awkward names. Half of them tie, and the others are scattered."""
    data, chance = figure.data, np.random.default_rng(count)
    keys = [key for key in AGENT_COLUMNS if key in data]
    names = [f"{NAMES[at % len(NAMES)]} {at}" for at in range(count)]
    first = data[data[keys[0]].isin(data[keys[0]].dropna().iloc[:1])]
    if "buyer" in first:
        cell = first[first["part"] == "matrix"].iloc[[1] * count].assign(buyer=names)
        first = pd.concat([first[first["part"] != "matrix"], cell])
    copies = []
    for at, name in enumerate(names):
        copy = first.assign(**dict.fromkeys(keys, name))
        moved = [key for key in copy.select_dtypes("float") if key not in ("weight", "rank", "parameters_b")]
        copy[moved] *= chance.uniform(0.2, 1) if at % 2 else 1
        copy = copy.assign(rank=at + 1.0) if "weight" in copy else copy
        copies.append(copy.assign(family=names[at // 2], parameters_b=0.5 + at**2) if "parameters_b" in copy else copy)
    return replace(figure, data=pd.concat([*copies, data[data[keys[0]].isna()]], ignore_index=True))


@pytest.mark.parametrize("draw", list(drawings()), ids=lambda draw: draw.__name__)
def test_no_text_is_small_cut_or_overprinted(figures, draw):
    assert draw in figures, "add a study that fills this figure to the workspace in conftest.py"
    for width, inches in (("column", 3.3), ("full", 7)):
        for figure in (figures[draw], with_agents(figures[draw], 2), with_agents(figures[draw], 40)):
            drawn = figure.render(width)
            assert (drawn.get_figwidth(), flaws(drawn)) == (inches, []), (width, len(figure.data))
    assert sum("Acme" in text.get_text() for text in drawn.texts) >= 3  # the agents are named, not left out


def test_the_check_finds_each_flaw():
    with house_style():
        sheet = Sheet(3.3)
        for x, text, size in ((10, "under", 7), (20, "over", 7), (225, "past the edge", 7), (100, "tiny", 6)):
            sheet.text(x, 10, text, size=size)
        sheet.top = 30
        assert flaws(sheet.finish()) == ["small: 'tiny'", "cut: 'past the edge'", "over: 'under', 'over'"]


def test_a_figure_that_is_resized_by_hand_loses_no_text(figures):
    drawn = figures[dot_plot].render()
    drawn.set_size_inches(5.5, 3)
    assert all(flaw.startswith("small") for flaw in flaws(drawn))
