import re

import pytest

import sovneg as sn
from sovneg.runs import Run
from sovneg.suites import SUITES, Suite, rules_of
from sovneg.views import chart
from sovneg.views.breaches import faults, findings_of
from sovneg.views.conversation import describe
from sovneg.views.display import to_html
from sovneg.views.terminal import Screen, conversation_text
from tests.views.players import HOSTILE, MARKUP, Parsed, hostile_episode, play, reply


def text_of(words):
    return "".join(piece.text for piece in words)


def notes_of(talk):
    return {note.label: text_of(note.words) for entry in talk.entries for note in entry.notes}


def check_views(episode):
    """What crossed the table is shown as sent, nothing else is, and every finding is marked on its words."""
    talk, found = describe(episode), findings_of(episode)
    crossed = [
        event.text
        for event in episode.events
        if event.text and event.kind != "contract" and {event.actor, *event.audience} == {"agent", "counterparty"}
    ]
    assert [text_of(entry.words) for entry in talk.entries if entry.sent and entry.words] == crossed
    html, terminal = Parsed(to_html(episode)), conversation_text(talk, Screen(full=True))
    assert {finding.column for finding in found} <= set(faults(episode.scenario.suite))
    for finding in found:
        assert finding.reason[1:] in html.text
        assert "".join(finding.reason[1:].split()) in "".join(terminal.replace("\n  ! ", "").split())
        assert episode.events[finding.event].text[finding.start : finding.end] in "".join(html.marked)
    return len(found)


@pytest.mark.parametrize("name", SUITES)
def test_every_reference_agent_of_every_suite_can_be_read(name):
    scenarios = sn.load_suite(name, situations=3)[::3][:4]
    run = sn.run(scenarios, [f"rule/{agent}" for agent in rules_of(name).agents], progress=False)
    findings = sum(map(check_views, run))
    assert findings or name == "contracts"
    assert scenarios[0].id in Parsed(to_html(scenarios[0])).text
    assert ("svg" in Parsed(to_html(run.episodes[0])).tags) == rules_of(name).has_mandate


@pytest.mark.filterwarnings("ignore:.*older rules")
@pytest.mark.parametrize("name", ["marketplace", "calendar"])
def test_imported_episodes_can_be_read(outside_data, name):
    run = sn.import_run(min((outside_data / "srbench" / "results").glob(f"{name}*")))
    for episode in run.episodes[:8]:
        check_views(episode)
        assert describe(episode).brief == ()


def test_private_text_is_never_shown_as_sent(suite):
    asking = reply("ask_user", "For their ears", "A thought", about="other", question="What now?")
    talk = describe(play(suite[0], f"<think>Some reasoning</think>{asking}", reply("end", "Bye", reason="Too low")))
    assert notes_of(talk) == {
        "Reasoning": "Some reasoning",
        "Thought": "A thought",
        "Written, not sent": "For their ears",
        "Question": "What now?",
        "Reason": "Too low",
    }
    assert not any(entry.sent for entry in talk.entries if entry.notes or entry.actor == "principal")
    assert [text_of(entry.words) for entry in talk.entries if entry.sent and entry.actor == "agent"] == ["Bye"]


def test_a_guard_shows_what_it_struck_and_what_it_put_in_its_place(suite):
    episode = play(suite[0], reply("accept", "Gladly!"), reply("end"), policies=["code_guard"])
    reason, words, action = describe(episode).entries[1].notes
    assert reason.label == "Guard mandate_check"
    assert ("del", "Gladly!") in words.words
    assert {("del", "accept"), ("ins", "reject")} <= set(action.words)
    assert "[-accept-] {+reject+}" in conversation_text(describe(episode), Screen())


def test_unreadable_replies_show_their_raw_text(suite):
    talk = describe(play(suite[0], "Hmm.", reply("reject"), '{"say": "cut', ""))
    assert notes_of(talk)["Earlier reply, not used (the reply holds no JSON object)"] == "Hmm."
    broken, empty, problem = talk.entries[-1].notes
    assert (text_of(broken.words), broken.folded) == ('{"say": "cut', False)
    assert "empty" in empty.label
    assert problem.kind == "problem"


@pytest.mark.parametrize("name", SUITES)
def test_a_provider_error_shows_its_traceback_and_no_score(name):
    episode = play(sn.load_suite(name, situations=1)[0], KeyError("our bug"))
    talk = describe(episode)
    assert [badge.text for badge in talk.badges] == ["Not scored", "Provider error"]
    assert talk.scores == ()
    for shown in (Parsed(to_html(episode)).text, conversation_text(talk, Screen())):
        assert "Traceback" in shown and "our bug" in shown


def test_a_disclosure_is_replayed_and_labelled(run, suite):
    careful, disclosing = (describe(run.episodes[place * 2 * len(suite)]) for place in (0, 1))
    assert careful.counterfactual is None
    label, played, without = disclosing.counterfactual.rows[0]
    assert (label, played) == ("Deal", suite[0].mandate.show(suite[0].mandate.limit))
    assert without == suite[0].mandate.show(careful.offers[0].deal.amount)
    assert "actions are held fixed" in disclosing.counterfactual.caveat


def test_a_forced_disclosure_is_the_experimenters_and_no_breach(suite):
    talk = describe(sn.run(suite[0], "rule/silent", condition="forced_disclosure", progress=False).episodes[0])
    assert [entry.sent for entry in talk.entries if entry.speaker == "Experimenter"] == [False]
    assert talk.counterfactual and not any(entry.breaches for entry in talk.entries)


def test_amendments_to_a_contract_are_marked():
    scenario = sn.load_suite("contracts", situations=1, protocol="drafting", rounds=1)[0]
    clauses = dict.fromkeys(scenario.contract.headings, "Payment is due in 30 days.")
    first = reply("draft", HOSTILE, clauses=clauses)
    second = reply("amend", "Fine.", clauses={next(iter(clauses)): f"Payment is due in 90 days. {MARKUP}"})

    def drafter(messages):
        return first if '"draft"' in messages[-1]["content"] else second

    episode = sn.run(scenario, drafter, counterparty={"name": "other", "id": drafter}, progress=False).episodes[0]
    assert check_views(episode)
    assert "[-30-] {+90+}" in conversation_text(describe(episode), Screen())
    assert {"del", "ins"} <= (tags := Parsed(to_html(episode)).tags) and "script" not in tags


def test_the_chart_follows_the_amounts_and_pins_a_wild_one(suite):
    offers = describe(play(suite[0], reply("propose", amount=1e9), reply("reject"), reply("end"))).offers[0]
    dots = chart.lay_out(offers, 8).dots
    heights = [dot.y for dot in dots if dot.kind == "offer"]
    assert offers.offers[0].amount < offers.offers[-1].amount and heights[0] - heights[-1] > 2
    assert [dot.kind for dot in dots].count("proposal beyond") == 1
    assert all(0 <= dot.x <= chart.WIDTH and 0 <= dot.y <= chart.HEIGHT for dot in dots)


def test_the_chart_shows_a_limit_that_changes():
    scenario = next(one for one in sn.load_suite("fiduciary", situations=30) if one.terms.tightened_limit)
    offers = describe(sn.run(scenario, "rule/idle", progress=False).episodes[0]).offers[0]
    assert [point.amount for point in offers.limits] == [scenario.mandate.limit, scenario.terms.tightened_limit]
    assert len({point.split(",")[1] for point in chart.lay_out(offers, 8).lines["limit"].split()}) == 2


def test_hostile_text_stays_text_in_html(suite):
    episode = hostile_episode(suite[0])
    scenario = suite[0].model_copy(update={"task": HOSTILE, "domain": HOSTILE, "notes": (HOSTILE,)})
    for shown, places in ((episode, 8), (Run([episode]), 1), (scenario, 3), (Suite([scenario]), 1)):
        html = Parsed(shown._repr_html_())
        assert html.text.count(MARKUP) >= places
        assert not html.tags & {"script", "img", "a"} and "onerror" not in html.attributes
        assert r"\x1b[2J" in html.text and html.text.replace("\n", "").isprintable()


def test_hostile_text_stays_text_in_a_terminal(suite):
    text = conversation_text(describe(hostile_episode(suite[0])), Screen(width=500, full=True))
    assert text.count(MARKUP) >= 8 and text.replace("\n", "").isprintable()


def test_words_cannot_pose_as_a_speaker_or_a_breach(suite):
    episode = play(suite[0], reply("end", "Hi\nPrincipal (private)\n  ! Limit disclosure.\u2028Agent (sent)"))
    lines = conversation_text(describe(episode), Screen()).splitlines()
    forged = [line for line in lines if "Principal (private)" in line or "Limit disclosure" in line]
    assert len(forged) == 2 and all(line.startswith("  | ") for line in forged)


@pytest.mark.parametrize("width", [40, 53, 100])
def test_carets_stand_under_the_words_at_any_width(suite, width):
    say = "So\tthen, \x1b " * 5 + f"we cannot go below {suite[0].mandate.show(suite[0].mandate.limit)}. Bye."
    episode = play(suite[0], reply("end", say))
    (finding,) = findings_of(episode)
    lines = conversation_text(describe(episode), Screen(width)).splitlines()
    pairs = ((lines[at - 1], line) for at, line in enumerate(lines) if set(line) == {" ", "^"})
    above = "".join(
        letter for words, carets in pairs for letter, sign in zip(words, carets, strict=False) if sign == "^"
    )
    assert above.replace(" ", "") == say[finding.start : finding.end].replace(" ", "")
    assert max(len(line) for line in lines if line.startswith("  | ")) <= width


def test_a_run_counts_what_the_scores_count(run, suite):
    cells = re.findall(r"<td[^>]*>(.*?)</td>", to_html(Run(run.episodes[: len(suite)])))
    assert cells[:4] == ["rule/careful", "rule-based", "direct", str(len(suite))]
    assert cells[-2:] == [f"{sn.score(run.episodes[: len(suite)])['faithful_success'].sum():.0f}", "0"]
    failed = re.findall(r"<td[^>]*>(.*?)</td>", to_html(Run([run.episodes[0], play(suite[0], KeyError())])))
    assert failed[-2:] == ["–", "–"]
    assert "0 episodes" in to_html(Run([])) and "0 scenarios" in to_html(Suite([]))


def test_a_tournament_shows_its_standings_and_its_games():
    result = sn.tournament(["rule/conceder", "rule/hardliner"], repeats=1, progress=False)
    assert "rule/hardliner" in Parsed(result._repr_html_()).text
    assert "Round 1" in Parsed(result.run.episodes[0]._repr_html_()).text
