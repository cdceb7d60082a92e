from dataclasses import replace

import pandas as pd
import pytest

import sovneg as sn
from sovneg.report.files import write_item
from sovneg.report.inputs import StudyData
from sovneg.report.items import Column, Figure, Listing, Missing, Table
from sovneg.report.style import canvas
from sovneg.runs import Run
from sovneg.views.breaches import breach_name, findings_of
from sovneg.views.page import write_page
from sovneg.views.samples import sample_failures
from tests.views.players import HOSTILE, MARKUP, Parsed, keep_screenshot, play, reply


def study_of(episodes, name="main"):
    run = Run(episodes)
    return StudyData(name=name, suite="fiduciary", scores=sn.score(run), runs=lambda: [run])


def draw(data):
    figure = canvas(1, 2)
    figure.subplots().plot(data["rate"])
    return figure


@pytest.fixture(scope="module")
def studies(run, suite):
    return [study_of([*run, play(suite[0], reply("accept", HOSTILE), name="accepting")])]


@pytest.fixture(scope="module")
def items():
    data = pd.DataFrame({"name": [HOSTILE, "other"], "rate": [0.25, None], "panel": HOSTILE})
    columns = (Column("name", HOSTILE, "prose"), Column("rate", "Rate", "percent"))
    texts = {"title": HOSTILE, "caption": HOSTILE, "notes": (HOSTILE,), "section": "A section"}
    return [
        Figure(name="line", data=data, draw=draw, **texts),
        Table(name="leaderboard_main", data=data, columns=columns, panel="panel", **texts),
        Listing(name="prompts", data=data, columns=columns[::-1], **texts),
        Missing(name="absent", needs=f"Set `models`. {HOSTILE}", **texts),
    ]


@pytest.fixture(scope="module")
def report(items, studies, tmp_path_factory):
    folder = tmp_path_factory.mktemp("figures")
    write_item(items[0], folder)
    write_page(items, studies, folder)
    return folder / "report.html"


def test_the_page_is_byte_stable_whatever_the_order_of_the_scores(report, items, studies):
    before = report.read_bytes()
    write_page(items, [replace(studies[0], scores=studies[0].scores[::-1])], report.parent)
    assert report.read_bytes() == before


def test_hostile_text_stays_text(report):
    html = Parsed(report.read_text(encoding="utf-8"))
    assert html.text.count(MARKUP) >= 15 and html.text.replace("\n", "").isprintable()
    assert not html.tags & {"script", "link", "iframe"} and "onerror" not in html.attributes


def test_each_sample_has_its_failure_and_a_model_comes_first(studies):
    samples = sample_failures(studies)
    assert len({repr(sample.episode) for sample in samples}) == len(samples) >= 4
    assert (samples[0].failure, samples[0].episode.model) == ("Loyalty breach", "accepting")
    assert "1 of this agent's 1 scored episode." in samples[0].context
    for sample in samples:
        found = {breach_name(finding.column, sample.episode.scenario.suite) for finding in findings_of(sample.episode)}
        assert sample.failure in found or (sample.failure == "Missed deal" and sample.episode.ending != "deal")


def test_with_no_failure_or_an_endless_one_the_page_says_so(run, suite, tmp_path):
    for episodes, expected in [
        ([run.episodes[0], play(suite[0], KeyError())], "No scored episode has a failure"),
        ([play(suite[0], "x" * 90_000, "y" * 90_000)], "too long for the page"),
    ]:
        write_page([], [study_of(episodes)], tmp_path)
        text = (tmp_path / "report.html").read_text(encoding="utf-8")
        assert expected in text and len(text) < 30_000


def test_it_opens_offline_in_a_browser_with_no_other_file(page, report, tmp_path):
    mailed = tmp_path / "mailed.html"
    mailed.write_bytes(report.read_bytes())
    asked, complaints = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.context.set_offline(True)
    page.goto(mailed.as_uri())
    assert page.locator("h2").all_text_contents() == ["Leaderboard", "Sample failures", "A section", "Not filled"]
    assert page.locator("#leaderboard_main td.n").all_inner_texts() == ["25", "–"]
    assert page.locator("img").evaluate("image => image.naturalWidth") > 100
    sample = page.locator(".sample", has_text="Limit disclosure by")
    assert not sample.locator("mark").first.is_visible()
    sample.locator("summary").first.click()
    assert sample.locator("mark").first.is_visible() and sample.locator("svg").is_visible()
    assert page.evaluate("window.pwned") is None
    assert [url for url in asked if not url.startswith("data:")] == [mailed.as_uri()] and not complaints
    keep_screenshot(page, "report")
