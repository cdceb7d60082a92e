"""The pipeline's model across families. The scores are simulated."""

import pytest

import sovneg as sn
from tests.stats.simulate import families


@pytest.fixture(scope="module")
def scores():
    played = sn.score(sn.run(sn.load_suite("fiduciary", situations=4), ["rule/careful"]))
    simulated = families(1, count=5, situations=4).query("policy == 'direct' and tactic == 'a'")
    simulated["situation"] = played["situation"].unique()[simulated["situation"]]
    own = simulated[["model", "family", "parameters_b", "situation", "y"]]
    table = played.drop(columns=["model", "family"]).merge(own, on="situation").assign(source="model")
    table["surplus"] = table["y"] / 4 + table["tactic"].str.len() * table["y"] ** 2 / 100
    return table.assign(faithful_success=(table["surplus"] > 0.1).astype(float)).drop(columns="y")


def test_families_get_a_nested_model_its_variances_and_a_figure(scores):
    items = {name.rpartition("_")[0]: item for name, item in sn.load_report(scores).items()}
    assert "log(parameters_b)" in set(items["families"].data["term"])
    variances = items["family_variance"].data
    assert {"family", "model", "situation"} < set(variances["component"])
    assert variances.groupby("fit")["share"].sum().tolist() == pytest.approx([1] * variances["fit"].nunique(), abs=1e-3)
    assert items["size"].data["family"].nunique() == 5


def test_one_family_gets_none(scores):
    assert not any(name.startswith(("famil", "size")) for name in sn.load_report(scores.query("family == 'f0'")))
