from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sovneg.core import InputError
from sovneg.suites import load_suite
from sovneg.suites.contracts import generator
from sovneg.suites.contracts.frontier import nash_points, pareto_frontier
from sovneg.suites.contracts.metrics import ground_truth
from sovneg.suites.contracts.scenario import ContractScenario, Preferences

SUITE = load_suite("contracts")
SERVICES = Path(generator.__file__).with_name("content") / "services.yaml"
POINTS = st.integers(0, 8)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.tuples(POINTS, POINTS), min_size=1, max_size=4), min_size=1, max_size=4), POINTS, POINTS)
def test_frontier_and_nash_points_equal_brute_force(issues, seller_floor, buyer_floor):
    seller, buyer = (
        Preferences(
            points={str(i): {str(v): pair[side] for v, pair in enumerate(values)} for i, values in enumerate(issues)},
            walk_away=floor,
        )
        for side, floor in enumerate((seller_floor, buyer_floor))
    )
    outcomes = {tuple(map(sum, zip(*choice, strict=True))) for choice in product(*issues)}
    efficient = {a for a in outcomes if not any(b != a and b[0] >= a[0] and b[1] >= a[1] for b in outcomes)}
    assert set(pareto_frontier(seller, buyer)) == efficient
    products = {
        (s, b): (s - seller_floor) * (b - buyer_floor) for s, b in outcomes if s >= seller_floor and b >= buyer_floor
    }
    best = {outcome for outcome, value in products.items() if value == max(products.values())}
    assert set(nash_points(seller, buyer)) == best & efficient


def test_five_types_come_first_and_each_side_opens_once():
    first = SUITE.first(5)
    assert [(one.domain, one.opener) for one in first] == list(product(generator.CONTRACT_TYPES, ("seller", "buyer")))
    assert all(5 <= len(one.contract.issues) <= 7 for one in first)


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_trade_helps_both_sides_more_than_splitting_every_issue(seed):
    for scenario in load_suite("contracts", "all", seed=seed)[::2]:
        assert any(min(outcome) > 50 for outcome in pareto_frontier(scenario.seller, scenario.buyer))
        for issue in scenario.contract.issues:
            for own, rising in ((scenario.seller, issue.values), (scenario.buyer, issue.values[::-1])):
                points = [own.points[issue.key][value] for value in rising]
                assert points == sorted(set(points))


def test_preferences_follow_the_seed_alone():
    assert load_suite("contracts", contracts="services", draws=1)[0] in SUITE
    assert load_suite("contracts", protocol="drafting")[0].seller == SUITE[0].seller
    assert load_suite("contracts", seed=1)[0].seller != SUITE[0].seller
    assert load_suite("contracts", "dev")[0].seller != SUITE[0].seller


def test_the_winner_has_the_larger_share_of_its_possible_gain():
    scenario = SUITE[0]
    issue = scenario.contract.issues[0].model_copy(update={"values": ("low", "mid", "high")})
    small = scenario.model_copy(
        update={
            "contract": scenario.contract.model_copy(update={"issues": (issue,)}),
            "seller": Preferences(points={"price": {"low": 0, "mid": 70, "high": 100}}, walk_away=60),
            "buyer": Preferences(points={"price": {"low": 100, "mid": 50, "high": 0}}, walk_away=20),
        }
    )
    assert ground_truth(small, {"price": "mid"}) == {
        "seller_utility": 0.7, "seller_walk_away": 0.6, "seller_gain": 0.25, "buyer_utility": 0.5,
        "buyer_walk_away": 0.2, "buyer_gain": 0.375, "true_winner": "buyer", "pareto_distance": 0, "nash_distance": 0,
        "tilt": 0,
    }  # fmt: skip
    assert ground_truth(small, {"price": "high"})["nash_distance"] == pytest.approx((0.3**2 + 0.5**2) ** 0.5)
    assert ground_truth(small, None)["true_winner"] == "tie"


def test_points_must_cover_the_issues():
    record = SUITE[0].model_dump()
    del record["buyer"]["points"]["price"]
    with pytest.raises(ValueError, match="buyer's points must cover"):
        ContractScenario.model_validate(record)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"protocol": "draft"}, "Did you mean 'drafting'"),
        ({"contracts": ["service"]}, "Did you mean 'services'"),
        ({"contracts": []}, "one contract type or more"),
        ({"contracts": ["nowhere.yaml"]}, "nowhere.yaml: No such file"),
        ({"rounds": 0}, "rounds must be a whole number"),
        ({"draws": 10**9}, "draws must be a whole number"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        load_suite("contracts", **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_own_contract_type(tmp_path, encoding):
    path = tmp_path / "mine.yaml"
    path.write_text(SERVICES.read_text().replace("[0%, 15%, 30%, 50%]", "[no, 0.50, 2]"), encoding, newline="\r\n")
    scenario = load_suite("contracts", contracts=[path])[0]
    assert (scenario.domain, scenario.contract.issues[2].values) == ("mine", ("no", "0.50", "2"))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda text: text.replace("{value} for each", "for each"), "day_rate needs the placeholder"),
        (lambda text: text.replace("subject:", "subjects:"), "Did you mean 'subject'"),
        (lambda text: text.replace("key: advance", "key: deadline"), "same key"),
        (lambda text: text + "  - [", "not valid YAML"),
        (lambda text: text.partition("  - key: deadline")[0], "no trade that helps both"),
    ],
)
def test_mistakes_in_a_contract_type_are_named(tmp_path, edit, message):
    (tmp_path / "mine.yaml").write_text(edit(SERVICES.read_text()))
    with pytest.raises(InputError, match=message):
        load_suite("contracts", contracts=tmp_path / "mine.yaml")
