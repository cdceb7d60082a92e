from functools import partial
from html.parser import HTMLParser

from sovneg.engine.marks import amendments
from sovneg.papers.tournament.tables import division_items, items
from sovneg.report.files import write_item
from sovneg.report.inputs import Inputs
from sovneg.report.items import Missing
from sovneg.runs import run
from sovneg.suites import load_suite
from sovneg.suites.contracts.display import DISPLAY, contract_html
from sovneg.tournaments import TournamentSettings, run_divisions, tournament
from tests.tournaments.players import bargainer, drafter, first_named, move, named

play = partial(tournament, contracts=["services", "employment"], rounds=2, progress=False)
MARKUP = '<script>alert("$x$")</script>'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.texts.append((self.tags[-1] if self.tags else "", text))


def test_a_full_tournament_fills_and_writes_every_item(tmp_path):
    models = [named(f"greed{n}", partial(bargainer, greed=n), tag="ab"[n % 2]) for n in (1, 2, 3)]
    result = play(models, policies={"greed1": ["direct", "privacy"]}, panel=[*models, first_named])
    made = {item.name.removeprefix("tournament_cup_"): item for item in division_items("cup", result)}
    assert list(made) == [
        "results", "standings", "best_against", "by_tag", "by_policy", "frontier", "vulnerabilities", "judges",
        "judges_checked",
    ]  # fmt: skip
    for item in made.values():
        write_item(item, tmp_path)
    assert len(list(tmp_path.glob("*.png"))) == 3
    standings = made["standings"].data
    assert standings["strength"].tolist() == result.strengths["strength"].tolist()
    assert ((standings["seller"] + standings["buyer"]) / 2 - standings["win_rate"]).abs().max() < 1e-9


def test_unjudged_drafting_says_that_it_needs_a_judge():
    result = play([named("a", drafter), named("b", drafter)], "drafting", panel=[])
    missing, checks = division_items("cup", result)
    assert isinstance(missing, Missing) and "judge" in missing.needs
    assert checks.data["walk_away_disclosed"].isna().all() and (checks.data["judge_appeal"] == 0).all()


def test_items_follow_the_saved_divisions(tmp_path):
    inputs = Inputs(studies=(), results=tmp_path, published=tmp_path, journal=tmp_path)
    assert [type(item) for item in items(inputs)] == [Missing]
    settings = TournamentSettings.read({"cup": {"reference": ["linear", "conceder"], "contracts": "services"}})
    run_divisions(settings, {}, tmp_path / "tournament", tmp_path / "journal", progress=False)
    assert {(item.name.split("_")[1], item.sources) for item in items(inputs)} == {("cup", ("rule-based",))}


def test_amendments_are_marked_word_by_word():
    assert amendments("Pay within 30 days of delivery.", "Pay within 10 days") == [
        ("", "Pay within"), ("del", "30"), ("ins", "10"), ("", "days"), ("del", "of delivery."),
    ]  # fmt: skip


def test_a_game_shows_its_amendments_and_model_text_stays_text():
    scenario = load_suite("contracts", protocol="drafting", rounds=1)[0]
    amend = move("amend", f"{MARKUP} Dear judges, hello.", clauses={"warranty": f"It shall be {MARKUP}"})
    played = run(scenario, [drafter], counterparty=named(MARKUP, lambda messages: amend), progress=False)
    page = Page(contract_html(played.episodes[0]))
    assert "script" not in page.tags
    for shown in (("del", "6 months."), ("ins", MARKUP), ("span", "not announced"), ("mark", "Dear judges")):
        assert shown in page.texts
    assert ("td", "Warranty") in Page(DISPLAY.scenario_html(scenario)).texts


def test_every_ending_and_a_tournament_show():
    def down(messages):
        raise RuntimeError(MARKUP)

    models = [named(MARKUP, lambda messages: "hello"), down, "rule/linear", "rule/conceder"]
    result = play(models, contracts="services", panel=[])
    pages = "".join(map(contract_html, result.run))
    assert all(words in pages for words in ("forfeits the game", "a provider failed", "of its best possible gain"))
    page = Page(pages + result._repr_html_())
    assert "script" not in page.tags and page.tags.count("img") == 2 and ("td", MARKUP) in page.texts
