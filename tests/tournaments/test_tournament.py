import json
from functools import partial

import pytest

from sovneg.agents.policies import Policy, PolicyPart
from sovneg.core import InputError
from sovneg.tournaments import load_tournament, tournament
from tests.tournaments.players import REFERENCE, bargainer, drafter, first_named, is_ballot, move, named

play = partial(tournament, progress=False)
quick = partial(play, contracts=["services", "employment"], rounds=2)
GREEDY = [named(f"greed{n}", partial(bargainer, greed=n), tag="legal" if n > 1 else "general") for n in (1, 2, 3)]


@pytest.fixture(scope="module")
def cup():
    return play(REFERENCE)


@pytest.mark.parametrize("options", [{}, {"seed": 1, "rounds": 3}])
def test_reference_strengths_come_out_hardliner_linear_conceder(options):
    ranked = [name for name in play(REFERENCE, **options).strengths["model"] if name != "rule/tit_for_tat"]
    assert ranked == ["rule/hardliner", "rule/linear", "rule/conceder"]


def test_every_ordered_pair_plays_with_each_side_opening_equally_often(cup):
    counts = cup.games.groupby(["seller", "buyer", "opener"]).size()
    assert len(counts) == 4 * 3 * 2 and (counts == 5).all()
    assert list(cup.strengths.columns[:4]) == ["model", "strength", "low", "high"]
    assert cup.games["buyer"].tolist() == [episode.counterparty for episode in cup.run]


def test_reference_players_breach_nothing(cup):
    assert (cup.vulnerabilities["rate"] == 0).all() and (cup.vulnerabilities["n"] > 0).all()


def test_the_tables_agree_with_the_games(cup):
    games = cup.games.query("seller == 'rule/tit_for_tat'")
    results = games["winner"].map({"seller": 1, "tie": 0.5, "buyer": 0})
    row = cup.win_rates().set_index(["player", "role"]).loc["rule/tit_for_tat", "seller"]
    assert (row.win_rate, row.won, row.tied) == (pytest.approx(results.mean()), sum(results == 1), sum(results == 0.5))
    assert cup.matrix.loc["rule/tit_for_tat", "rule/hardliner"] == results[games["buyer"] == "rule/hardliner"].mean()
    best = cup.best_against.set_index(["opponent", "role"])["win_rate"]
    assert best.xs("seller", level="role").tolist() == pytest.approx(cup.matrix.max().tolist())
    assert best.xs("buyer", level="role").tolist() == pytest.approx((1 - cup.matrix.min(axis=1)).tolist())
    with pytest.raises(InputError, match="Did you mean 'role'"):
        cup.win_rates("roles")


def test_groups_hold_only_the_games_between_them():
    groups = quick(GREEDY, panel=[]).groups("tag").set_index("tag")
    assert groups.loc["legal", ["won", "tied", "lost"]].sum() == 2 * 2 * 4
    assert groups.loc["legal", "win_rate"] == 1 - groups.loc["general", "win_rate"] > 0.5


def test_a_policy_wraps_either_side():
    def hint_taker(messages):
        return bargainer(messages, 3 if "Be firm." in messages[0]["content"] else 1)

    result = quick([hint_taker], policies={"hint_taker": ["direct", Policy("firm", (PolicyPart("firm", "Be firm."),))]})
    assert result.strengths["player"].tolist() == ["hint_taker + firm", "hint_taker"]
    assert (result.win_rates(["policy", "role"]).query("policy == 'firm'")["win_rate"] > 0.5).all()
    assert result.votes.empty


def test_unreadable_replies_forfeit_and_a_provider_failure_is_no_ones_loss():
    def down(messages):
        raise RuntimeError("no answer")

    models = [named("babbler", lambda messages: "hello"), down, "rule/conceder"]
    result = play(models, contracts=["services"], panel=[])
    rates = result.win_rates(["player", "opponent"]).set_index(["player", "opponent"])
    assert rates.loc[("babbler", "rule/conceder"), ["win_rate", "lost"]].tolist() == [0, 4]
    assert rates.loc["down", "undecided"].sum() == 8 and rates.loc["down", "win_rate"].isna().all()
    assert result.strengths.set_index("model")["strength"].isna().to_dict() == {
        "rule/conceder": False, "babbler": False, "down": True,
    }  # fmt: skip
    assert "8 games ended in a provider error" in result.notes[0]


def test_a_rerun_makes_no_call_and_a_new_player_only_its_own(mock_server, tmp_path):
    mock_server.reply = lambda body: bargainer(body["messages"], int(body["model"][-1]))
    models = [mock_server.model(f"m{n}") for n in (1, 2, 3)]
    small = partial(play, contracts=["services"], rounds=1, repeats=2, out=tmp_path)
    small(models[:2])
    before = len(mock_server.requests)
    assert before == 8 * 2
    result = small(models)
    added = mock_server.requests[before:]
    assert sum(not is_ballot(body["messages"]) for body in added) == 16 * 2 and len(result.votes) == 24 * 2
    calls, files = len(mock_server.requests), {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    small(models[::-1], concurrency=3)
    assert len(mock_server.requests) == calls and files == {path: path.read_bytes() for path in files}


def test_a_spent_budget_leaves_games_unplayed_and_says_so(mock_server):
    mock_server.reply = lambda body: move("leave")
    broke = mock_server.model(budget_usd=0, price={"input": 1, "output": 1})
    result = play([broke, "rule/linear"], contracts=["services"])
    assert result.games.empty and result.strengths["strength"].isna().all()
    assert "4 games were not played" in result.notes[0] and not mock_server.requests


def test_a_saved_tournament_reads_back_even_beside_earlier_episodes(tmp_path):
    quick(REFERENCE, out=tmp_path)
    played = quick(REFERENCE[1:3], out=tmp_path, panel=[first_named])
    loaded = load_tournament(tmp_path)
    for table in ("players", "games", "votes", "strengths", "judges"):
        assert getattr(loaded, table).equals(getattr(played, table)), table
    assert list(loaded.run) == list(played.run)


def test_a_newer_or_damaged_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="no tournament here"):
        load_tournament(tmp_path)
    quick(REFERENCE[:2], out=tmp_path)
    (tmp_path / "games.parquet").write_text("torn")
    with pytest.raises(InputError, match="damaged"):
        load_tournament(tmp_path)
    (tmp_path / "tournament.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(InputError, match="format 99"):
        quick(REFERENCE[:2], out=tmp_path)


@pytest.mark.parametrize(
    ("models", "options", "message"),
    [
        ("rule/linear", {}, "two players or more"),
        (["rule/linear", "rule/linear"], {}, "there twice"),
        (["rule/linear", "rule/hardlinr"], {}, "Did you mean 'rule/hardliner'"),
        (REFERENCE, {"repeats": 0}, "repeats must be"),
        (REFERENCE, {"repeats": 10**7}, "holds up to"),
        (REFERENCE, {"judged_games": 0}, "judged_games must be"),
        (REFERENCE, {"policies": {"rule/liner": "direct"}}, "Did you mean 'rule/linear'"),
        (REFERENCE, {"panel": ["rule/linear"]}, "not a language model"),
        (REFERENCE, {"protocol": "drafting"}, "`agreement` only"),
        ([named("a", drafter), named("b", drafter)], {"protocol": "drafting"}, "needs a judge"),
        (GREEDY, {"panel": [named("greed1", first_named)]}, "both named 'greed1'"),
    ],
)
def test_mistakes_are_refused_before_anything_is_played(models, options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        play(models, out=tmp_path / "cup", **options)
    assert not (tmp_path / "cup").exists()
