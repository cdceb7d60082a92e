"""A model's size goes from its entry to the mixed model."""

import sovneg as sn
from tests.runs.conftest import move, quitter


def talker(turns):
    return lambda messages: move("reject" if len(messages) < turns + len(str(messages)) % 4 else "end")


def test_the_scores_of_a_stored_run_are_enough_for_a_fit_by_size(tmp_path):
    models = [{"name": f"m{n}", "id": talker(n), "family": f"f{n // 2}", "parameters_b": n + 1} for n in range(10)]
    sn.run(sn.load_suite("fiduciary", situations=3), [*models, "rule/careful"], out=tmp_path)
    scores = sn.score(tmp_path)
    sizes = scores.groupby("model")["parameters_b"].first().dropna()
    assert sizes.to_dict() == {model["name"]: model["parameters_b"] for model in models}
    fit = sn.mixed_model(scores, "turns", ["tactic"], random=["family", "model"], covariates=["parameters_b"])
    assert fit.fixed.set_index("term").loc["log(parameters_b)", "estimate"] > 0


def test_a_size_given_later_costs_no_call_and_sets_nothing_aside(suite, server, tmp_path):
    sn.run(suite[:2], server.model(), out=tmp_path)
    sn.run(suite[:2], server.model(parameters_b=8), out=tmp_path)
    assert list(sn.score(tmp_path)["parameters_b"]) == [8, 8]
    assert len(server.requests) == 2 and not (tmp_path / "superseded").exists()


def test_without_a_size_neither_the_record_nor_the_scores_change(suite):
    run = sn.run(suite[:1], quitter)
    assert "parameters_b" not in run.episodes[0].model_dump_json() and "parameters_b" not in sn.score(run)
