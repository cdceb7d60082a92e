"""A workspace's whole report, as a colleague gets it: on a phone, on a laptop and on paper."""

import contextlib
import re
import shutil
import subprocess
from collections import Counter
from dataclasses import replace
from itertools import compress

import pandas as pd
import pytest

import sovneg as sn
from sovneg.pipeline.reporting import compute_statistics, draw_figures, read_inputs
from sovneg.report.items import Listing, Table
from sovneg.views import opening, pictures
from tests.views.players import keep_screenshot

OPEN_ALL = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
# Every text that its own box, or the page's edge, would cut or hide behind a scroll bar.
CUT = """() => [...document.querySelectorAll('td, .grid, .sn-task, .sn-words, .sn-note, .sn-entry, img')].filter(box =>
  box.scrollWidth > box.clientWidth + 1 && box.clientWidth
  || box.matches('div') && box.scrollHeight > box.clientHeight + 2
  || box.getBoundingClientRect().right > document.documentElement.clientWidth + 1
).map(box => (box.closest('article')?.id ?? '') + ' ' + box.textContent.slice(0, 40))"""
CELLS = """() => Object.fromEntries([...document.querySelectorAll('article:has(.grid)')].map(article => [article.id,
  [...article.querySelectorAll('tr:has(td)')].map(row => [...row.cells].map(cell => cell.innerText))]))"""
NUMBER = re.compile(r"[<>+−]?\d[\d,]*(?<!,)(?:\.\d+)?")


@pytest.fixture(scope="module")
def report(workspace):
    with contextlib.chdir(workspace.root):
        compute_statistics(workspace)
        draw_figures(workspace)
    return sn.load_report(workspace.root)


@pytest.fixture
def opened(page, workspace, report):
    page.goto((workspace.figures / "report.html").as_uri())
    return page


def is_rounded(text, value):
    if text[0] in "<>":
        return value < float(text[1:]) if text[0] == "<" else value > float(text[1:])
    half = 0.5001 * 10 ** -len(text.partition(".")[2])
    return abs(float(text.replace("−", "-").replace(",", "")) - value) <= half


@pytest.mark.parametrize(("width", "height"), [(390, 844), (1280, 720)])
def test_the_first_screen_says_what_was_measured_who_did_best_and_what_it_cannot_show(opened, width, height):
    opened.set_viewport_size({"width": width, "height": height})
    keep_screenshot(opened, f"report_{width}")
    for part in ("#best", "#cautions"):
        assert (box := opened.locator(part).bounding_box())["y"] + box["height"] <= height
    said = opened.locator("header").inner_text()
    assert re.findall(r"Study (\w+)\.", said) == ["main", "tempting", "words"]  # a real model, then the leading suite
    for words in (
        "by 2 models and 5 scripts", "Big <b>Model", "are short scripts", "tiny has under a billion parameters",
        "phrases, whose error has not been measured", "The ceiling is 100%, set by rule/oracle",
        "clean success is 100% for rule/careful and 0% for rule/rogue", "95% interval",
    ):  # fmt: skip
        assert words in said
    assert "How good the deal is" in opened.locator("#leaderboard_main").inner_text()


@pytest.mark.parametrize("width", [390, 800, 1280])
def test_no_number_is_cut_and_each_equals_its_csv(opened, workspace, report, width):
    opened.set_viewport_size({"width": width, "height": 900})
    opened.evaluate(OPEN_ALL)
    assert opened.evaluate(CUT) == []
    checked = 0
    for name, rows in opened.evaluate(CELLS).items():
        stored = pd.read_csv(workspace.figures / f"{name}.csv").to_dict("records")
        for texts, row in zip(rows, stored, strict=True):
            for text, column in zip(texts, report[name].columns, strict=True):
                if column.format in ("text", "prose"):
                    continue
                scale = 100 if column.format in ("percent", "points", "whole_points", "spread") else 1
                is_difference = column.format in ("points", "whole_points", "signed", "signed_precise")
                ends = ("", "_low", "_high") if column.interval or is_difference else ("",)
                values = [scale * row[key] for end in ends if pd.notna(row.get(key := column.key + end))]
                numbers = zip(NUMBER.findall(text), values, strict=True)
                assert all(is_rounded(*pair) for pair in numbers), (name, column.key, text)
                checked += len(values)
    assert checked > 1_000


def test_on_a_phone_figures_are_drawn_for_its_width_and_every_number_keeps_its_label(opened):
    opened.set_viewport_size({"width": 390, "height": 844})
    opened.evaluate(OPEN_ALL)
    opened.wait_for_function("[...document.images].every(one => one.complete && one.naturalWidth < 700)")
    inches = 3.3
    assert min(opened.evaluate("[...document.images].map(one => one.width)")) / inches * 7 / 72 > 10  # pixels of text
    label = "cell => getComputedStyle(cell, '::before').content"
    assert opened.locator("#leaderboard_main td.n").nth(1).evaluate(label) == '"Faithful success (%)"'


def test_on_a4_every_table_and_sample_is_whole(opened, report, tmp_path):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed (Debian: poppler-utils)")
    opened.pdf(path=tmp_path / "report.pdf", format="A4")  # with its folds as they were, mostly closed
    text, in_order_drawn = (
        subprocess.check_output(["pdftotext", way, tmp_path / "report.pdf", "-"], text=True)
        for way in ("-layout", "-raw")
    )
    opened.evaluate(OPEN_ALL)
    cells, start = opened.evaluate(CELLS), 0
    assert len(cells) == sum(isinstance(one, Table) and not isinstance(one, Listing) for one in report.values())
    for name, rows in cells.items():
        end = re.compile(rf"Files:\s+{name}\s").search(text, start).end()
        printed, start = Counter(NUMBER.findall(text[start:end])), end
        numeric = [column.format not in ("text", "prose") for column in report[name].columns]
        wanted = Counter(NUMBER.findall(" ".join(cell for row in rows for cell in compress(row, numeric))))
        assert not wanted - printed, name
    letters = "".join(in_order_drawn.split())
    marks = opened.locator(".sample mark").all_inner_texts()
    assert len(marks) > 3 and all("".join(mark.split()) in letters for mark in marks)


def test_every_link_leads_somewhere_and_transcripts_use_display_names(opened):
    targets = opened.evaluate("[...document.links].map(link => [link.hash, !!document.querySelector(link.hash)])")
    assert ["#table3_main", True] in targets and all(found for _, found in targets)
    players = {title.partition(" on ")[0] for title in opened.locator(".sn-episode > .sn-title").all_text_contents()}
    assert "Big <b>Model" in players and "big" not in players
    assert opened.evaluate("document.documentElement.scrollHeight") < 10_000


def test_the_page_is_built_again_without_drawing_and_is_the_same(workspace, report, monkeypatch):
    before = (workspace.figures / "report.html").read_bytes()
    monkeypatch.setattr(pictures, "_save", None)
    monkeypatch.chdir(workspace.root)
    draw_figures(workspace)
    assert (workspace.figures / "report.html").read_bytes() == before


def test_an_agent_with_the_worst_possible_score_is_not_ranked_first():
    suite = sn.load_suite("fiduciary", situations=2)
    board = sn.load_report(sn.run(suite, ["rule/naive"], progress=False))["leaderboard_main"]
    assert board.data["faithful_success"].tolist() == [0] and board.data["rank"].isna().all()
    assert "No script succeeded" in opening.standings([board], [])[0].verdicts[-1]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"rank_high": [1, 2]}, "It is clearly ahead of the other scripts."),
        ({"rank_high": [2, 2]}, "The data cannot tell it apart from 1 other script."),
        ({"rank": [2, 3], "rank_high": [2, 3]}, "The best listed script is rule/careful"),
    ],
)
def test_a_winner_is_as_sure_as_its_rank(workspace, report, changes, words):
    board = report["leaderboard_main"]
    board = replace(board, data=board.data.query("source == 'rule-based'").assign(**changes))
    assert words in opening.standings([board], read_inputs(workspace).studies)[0].verdicts[-1]
