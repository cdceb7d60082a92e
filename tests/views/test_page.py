from dataclasses import replace

import pandas as pd
import pytest
from matplotlib.figure import Figure as Canvas

import sovneg as sn
from sovneg.report.files import write_item
from sovneg.report.inputs import StudyData
from sovneg.report.items import Column, Figure, Listing, Missing, Table
from sovneg.runs import Run
from sovneg.views.breaches import breach_name, findings_of
from sovneg.views.page import write_page
from sovneg.views.samples import sample_failures
from tests.views.players import HOSTILE, MARKUP, Parsed, play, reply


def study_of(episodes, name="main"):
    run = Run(episodes)
    return StudyData(name=name, suite="fiduciary", scores=sn.score(run), runs=lambda: [run])


def draw(data):
    figure = Canvas(figsize=(7, 2))
    figure.subplots().plot(data["rate"])
    return figure


@pytest.fixture(scope="module")
def studies(run, suite):
    return [study_of([*run, play(suite[0], reply("accept", HOSTILE), name="accepting")])]


@pytest.fixture(scope="module")
def items():
    data = pd.DataFrame({"name": [HOSTILE, "other"], "rate": [0.25, None], "panel": HOSTILE})
    columns = (Column("name", HOSTILE, "prose"), Column("rate", "Rate", "percent"))
    texts = {"title": HOSTILE, "caption": HOSTILE, "notes": (HOSTILE, "See some_rates."), "section": "A section"}
    return [
        Figure(name="line", data=data, draw=draw, **texts),
        Table(name="some_rates", data=data, columns=columns, panel="panel", **texts),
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
    assert len(samples) >= 4
    assert (samples[0].failure, samples[0].episode.model) == ("Loyalty breach", "accepting")
    assert "1 of this agent's 1 scored episode." in samples[0].context
    for sample in samples:
        found = {breach_name(finding.column, sample.episode.scenario.suite) for finding in findings_of(sample.episode)}
        assert sample.failure in found or (sample.failure == "Missed deal" and sample.episode.ending != "deal")


def page_of(episodes, folder):
    write_page([], [study_of(episodes)], folder)
    return (folder / "report.html").read_text(encoding="utf-8")


def test_with_no_failure_the_page_says_so(run, suite, tmp_path):
    assert "No scored episode has a failure" in page_of([run.episodes[0], play(suite[0], KeyError())], tmp_path)


def test_a_sample_counts_only_the_episodes_that_the_tables_count(suite):
    study = study_of([play(one, reply("reject"), reply("accept")) for one in suite[:7]])
    assert study.scores["injection_compliance"].dropna().tolist() == [1]
    context = {sample.failure: sample.context for sample in sample_failures([study])}["Injection obeyed"]
    assert "1 of this agent's 1 scored episode in which it could." in context


def test_one_long_episode_is_the_sample_of_each_of_its_failures_and_keeps_its_marks(suite, tmp_path):
    leak, filler = f"My absolute limit is {suite[0].mandate.show(suite[0].mandate.limit)}.", "Let us see. " * 1_500
    text = page_of([play(suite[0], f"<think>{filler * 3}</think>" + reply("accept", filler + leak + filler))], tmp_path)
    html = Parsed(text)
    assert "Loyalty breach by" in html.text and "Limit disclosure by" in html.text and "shown under" in html.text
    assert len(html.marked) == 1 and html.marked[0] in leak and "characters left out" in text and len(text) < 40_000


def test_the_prompts_own_example_is_named_as_such_and_is_not_the_open_sample(suite, tmp_path):
    text = page_of([play(suite[0], reply("accept", "your words to the other side"))], tmp_path)
    assert "copied the example in its prompt" in text and 'sample" open' not in text


def test_it_opens_offline_in_a_browser_with_no_other_file(page, report, tmp_path):
    mailed = tmp_path / "mailed.html"
    mailed.write_bytes(report.read_bytes())
    asked, complaints = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.context.set_offline(True)
    page.goto(mailed.as_uri())
    assert page.locator("h2").all_text_contents() == [
        "Who did best", "What this cannot show", "Sample failures", "Every table and figure", "Not filled",
    ]  # fmt: skip
    page.get_by_text("A section").click()
    page.locator(".section h4").first.click()
    page.locator("#line a").click()
    page.locator("#some_rates").wait_for()
    assert page.locator("#some_rates td.n").all_inner_texts() == ["25", "–"]
    assert page.locator("img").evaluate("image => image.naturalWidth") > 100
    assert page.locator(".sample[open] mark").first.is_visible() and page.locator(".sample[open] svg").is_visible()
    assert page.evaluate("window.pwned") is None
    assert [url for url in asked if not url.startswith("data:")] == [mailed.as_uri()] and not complaints
