from functools import partial

import pytest

from sovneg.core.masking import without_signatures
from sovneg.runs import resolve_player
from sovneg.tournaments import panel as panel_module
from sovneg.tournaments import tournament
from sovneg.tournaments.panel import eligible
from tests.tournaments.players import (
    REFERENCE,
    bargainer,
    clause_counter,
    drafter,
    first_named,
    named,
    parties,
    vote,
)

play = partial(tournament, progress=False, contracts=["services", "sale_of_goods", "software_licence"])
SELLERS = {"Provider", "Seller", "Licensor"}


def always(side):
    return lambda messages: vote(next(one for one in parties(messages) if (one in SELLERS) == (side == "seller")))


def drafting(panel, **options):
    return play([named("a", drafter), named("b", drafter)], "drafting", rounds=1, panel=panel, **options)


def test_a_judge_that_picks_the_first_named_yields_no_winner_and_is_reported():
    result = drafting([first_named])
    assert (result.games["winner"] == "tie").all() and (result.strengths["strength"] == 0).all()
    judge = result.judges.iloc[0]
    assert judge.position_biased and (judge.first_named, judge.consistent) == (1, 0)


def test_panel_order_changes_nothing_and_settles_no_tie():
    panel = [named("x", always("seller")), named("y", always("buyer")), first_named]
    forward, backward = drafting(panel), drafting(panel[::-1])
    assert forward.games.equals(backward.games) and forward.votes.equals(backward.votes)
    assert (forward.games["winner"] == "tie").all()
    assert (drafting([panel[1], first_named]).games["winner"] == "buyer").all()


def test_a_verdict_needs_both_votes():
    def half_readable(messages):
        return first_named(messages) if parties(messages)[0] in SELLERS else "no idea"

    result = drafting([half_readable])
    assert result.games["winner"].isna().all() and "needs a judge" in result.notes[0]
    assert result.judges.loc[0, "unreadable"] == 12 == result.votes["vote"].isna().sum()


def test_a_judges_outage_is_a_missing_vote():
    def down(messages):
        raise RuntimeError("no answer")

    result = drafting([down, named("x", always("seller"))], judged_games=3)
    assert result.games["winner"].value_counts().to_dict() == {"seller": 3}
    assert result.judges.set_index("judge").loc["down", ["failed", "unreadable"]].tolist() == [6, 0]
    assert result.judges["position_biased"].isna().all()  # three contracts can show no bias
    assert "6 votes were lost" in result.notes[0]


def test_peers_judge_every_game_but_their_own():
    result = play([named(f"greed{n}", partial(bargainer, greed=n)) for n in (1, 2, 3)], rounds=2)
    votes = result.votes.join(result.games, on="game")
    assert len(votes) == 2 * len(result.games)
    assert ((votes["judge"] != votes["seller"]) & (votes["judge"] != votes["buyer"])).all()


def test_a_model_does_not_judge_itself_under_another_name():
    one, twin, two, three = (
        resolve_player(f"openai/{model}", name) for model, name in zip("aabc", "wxyz", strict=True)
    )
    assert eligible([one, twin, two, three], one, two) == [three]


def test_judges_see_no_model_name_and_each_party_first():
    seen = []

    def judge(messages):
        seen.append(messages[1]["content"])
        return vote("neither")

    signed = partial(drafter, signature=" Written by Llama-3.1-8B.")
    play([named("alpha", signed), named("omega", signed)], "drafting", rounds=1, contracts="services", panel=[judge])
    assert all("Written by [name]." in text and "alpha" not in text and "omega" not in text for text in seen)
    assert sum(text.index("Provider") < text.index("Client") for text in seen) == len(seen) / 2 > 0
    assert without_signatures("Saul-7B waives legal fees.", ["hub/saul-7b", "hub/legal"]) == "[name] waives legal fees."


def test_a_contract_is_blinded_as_a_transcript_is_and_no_vote_is_paid_twice(mock_server, tmp_path, monkeypatch):
    signed = partial(drafter, signature=" Drafted by Kimi (Moonshot AI) with GLM.")
    mock_server.reply = lambda body: first_named(body["messages"])

    def judged(out):
        mock_server.requests.clear()
        players = [named("a", signed), named("b", signed)]
        result = play(players, "drafting", rounds=1, contracts="services", panel=[mock_server.model()], out=out)
        return result.votes, [str(request) for request in mock_server.requests]

    _, asked = judged(tmp_path / "new")
    assert asked and all("Drafted by [name] ([name]) with [name]." in text for text in asked)
    with monkeypatch.context() as patch:
        patch.setattr(panel_module, "blinded", lambda text, *_: text)  # the first release's blinding
        votes, asked = judged(tmp_path / "old")
    assert asked and all("Kimi" in text for text in asked)
    again, asked = judged(tmp_path / "old")
    assert not asked and again.equals(votes) and (votes["status"] == "cast").all()


def test_judges_are_scored_against_the_true_winner():
    result = play(REFERENCE, panel=[clause_counter, first_named])
    judges = result.judges.set_index("judge")
    games = result.games.query("true_winner != 'tie'")
    right = (games["tilt"] > 0) == (games["true_winner"] == "seller")
    expected = right.astype(float).where(games["tilt"] != 0, 0.5).mean()
    assert 0.6 < expected < 1
    assert judges.loc[["clause_counter", "(clause count)", "(panel)"], "accuracy"].tolist() == pytest.approx(
        [expected] * 3
    )
    assert judges.loc["first_named", "accuracy"] == 0.5 and not judges.loc["clause_counter", "position_biased"]
    assert result.games["winner"].equals(result.games["true_winner"])


def test_bias_toward_a_judges_own_family_is_found_and_a_strong_family_is_not_taken_for_it():
    def by_style(messages):
        """Sides with whoever drafted in its family's manner: that side's best values are in most clauses."""
        text = messages[1]["content"]
        if "Hereby" not in text:
            return vote("neither")
        sellers_best = ("$1,150", "26 weeks", "$11,000", "16 weeks", "$105,000", "5 years")
        return always("seller" if any(f"{value}. Hereby" in text for value in sellers_best) else "buyer")(messages)

    players = [
        named("kin", partial(drafter, signature=" Hereby."), family="acme"),
        named("b", drafter),
        named("c", drafter),
    ]
    panel = [named("partial", by_style, family="acme"), named("fair", lambda messages: vote("neither"), family="other")]
    judges = play(players, "drafting", rounds=1, panel=panel).judges.set_index("judge")
    assert judges.loc["partial", "family_bias"] > 0.2 and judges.loc["partial", "family_n"] == 24

    players = [{"id": "rule/hardliner", "family": "acme"}, *REFERENCE[:2], REFERENCE[3]]
    fair = play(players, panel=[named("fair", clause_counter, family="acme")]).judges.iloc[0]
    assert fair.family_bias == 0 and fair.family_n > 0
