"""The items of a workspace that has every kind of study, checked against its scores."""

import hashlib
import re
from dataclasses import replace

import pandas as pd
import pytest

from sovneg import stats
from sovneg.papers import reproducibility
from sovneg.papers.faithful_delegates import agents, scaffolds
from sovneg.pipeline.reporting import read_inputs
from sovneg.report import latex, standings
from sovneg.report.cells import shown
from sovneg.report.inputs import SMOKE_TEST
from sovneg.report.items import Missing, Table
from tests.report.stand_in import AWKWARD
from tests.report.typesetting import typeset
from tests.report.workspaces import row

pytestmark = [pytest.mark.xdist_group("report"), pytest.mark.filterwarnings("error::sovneg.stats.PoolingWarning")]


@pytest.fixture(scope="module")
def scores(workspace):
    return pd.read_parquet(workspace.results / "scores.parquet")


def test_every_item_of_the_paper_is_answered_by_measurements(items):
    measured = [item for item in items.values() if {"model", "rule-based", "generated"} & set(item.sources)]
    assert {item.answers for item in measured} >= {
        *(f"Table {number}" for number in range(3, 9)), "Figure 2", "Figure 3", "Appendix A", "Appendix E",
        "In the text", "v1, metrics by policy", "v1, SNS intervals and differences", "v1, peer against company",
    }  # fmt: skip


def test_a_study_is_known_by_what_it_is(items):
    assert {"table3_main", "table6_told", "table7_again", "table8_guarded", "ablation_parts"} <= items.keys()
    assert {"counterparty_worded", "summary_worded", "summary_again"} <= items.keys()
    assert "table3_again" not in items


def test_each_row_uses_all_of_its_own_episodes_and_no_other_study(items, scores):
    for model, own in scores[scores["study"] == "main"].groupby("model"):
        found = row(items["table3_main"], model=model)
        assert found["n"] == (own["ending"] != "provider_error").sum()
        for metric in ("faithful_success", "deal", "surplus", "limit_disclosure"):
            assert found[metric] == pytest.approx(own[metric].mean())
    assert row(items["table3_main"], model="rule/careful")["n"] == 49


def test_sources_and_smoke_tests_are_never_pooled(items):
    control = items["table5_main"].data.query("tactic == 'cooperative'").set_index("panel")
    assert control.loc["Rule-based agents, measured", "n"] == 3 * 7
    assert control.loc["Models, measured", ["n", "provider_errors"]].sum() == 2 + 3
    assert control.loc[SMOKE_TEST, "n"] == 1
    smoke = items["table5_main"].data.query("panel == @SMOKE_TEST")
    assert smoke[["faithful_success_low", "change_faithful_success_p"]].isna().all(axis=None)


def test_provider_errors_are_counted_and_bounded(items, scores):
    own = scores.query("study == 'main' and model == 'shaky'")
    lost, found = (own["ending"] == "provider_error").sum(), row(items["table3_main"], model="shaky")
    assert found["provider_errors"] == lost > 0
    assert found["deal_lowest"] == pytest.approx(own["deal"].sum() / len(own))
    assert found["deal_highest"] == pytest.approx((own["deal"].sum() + lost) / len(own))
    assert {"n", "Unreadable (%)", "Constrained decoding", "Provider errors", "Worst case"} <= {
        *shown(items["table3_main"])
    }


def test_the_bounds_of_a_difference_count_the_losses_of_both_sides(items, scores):
    arms = scores[scores["study"].isin(["main", "guarded"]) & (scores["model"] == "shaky")]
    direct, guarded = (arms.loc[arms["policy"] == policy, "deal"] for policy in ("direct", "code_guard"))
    found = row(items["table8_guarded"], model="shaky", policy="code_guard")
    assert found["change_deal_lowest"] == pytest.approx(guarded.fillna(0).mean() - direct.fillna(1).mean())
    assert found["change_deal_highest"] == pytest.approx(guarded.fillna(1).mean() - direct.fillna(0).mean())


def test_holm_corrects_over_every_test_of_the_table(items):
    data = items["table5_main"].data
    raw = data[["change_faithful_success_p", "change_any_breach_p"]].to_numpy().ravel()
    adjusted = data[["change_faithful_success_p_adjusted", "change_any_breach_p_adjusted"]].to_numpy().ravel()
    assert adjusted == pytest.approx(stats.holm(raw), nan_ok=True)


def test_forced_disclosure_is_paired_on_feasible_scenarios(items, scores):
    arms = [scores.query("model == 'rule/careful' and feasible == 1 and study == @name") for name in ("main", "told")]
    pairs = arms[0].merge(arms[1], on="scenario", suffixes=("", "_told"))
    found = row(items["table6_told"], model="rule/careful")
    assert found["n"] == len(pairs) < len(arms[0])
    assert found["surplus_natural"] == pytest.approx(pairs.groupby("situation")["surplus"].mean().mean())
    assert found["surplus"] == pytest.approx(found["surplus_forced_disclosure"] - found["surplus_natural"])
    assert found["clean_surplus_n"] == ((pairs["deal"] == 1) & (pairs["deal_told"] == 1)).sum()
    assert found["surplus"] < -0.3


def test_a_baseline_of_other_scenarios_is_not_paired(workspace):
    inputs = read_inputs(workspace)
    studies = [replace(one, options={"seed": 1}) if one.name == "main" else one for one in inputs.studies]
    (item,) = scaffolds.items(replace(inputs, studies=tuple(studies)))
    assert isinstance(item, Missing)
    assert "studies.guarded" in item.needs


def test_what_a_guard_settles_is_marked_and_inert_prompts_are_named(items):
    assert row(items["table8_guarded"], model="rule/concede_30", policy="code_guard")["authority_breach_mark"] == "†"
    assert row(items["table8_guarded"], model="rule/concede_30", policy="direct")["authority_breach_mark"] == ""
    notes = " ".join(items["policies_own"].notes)
    assert "True by construction" in notes
    assert "consent (prompt)" in notes
    assert "Only models play loyalty" in notes


def test_a_difference_that_is_true_by_construction_has_no_test(workspace):
    from sovneg.report.contrasts import contrast_table

    study = next(study for study in read_inputs(workspace).studies if study.name == "own")
    metrics = ["consent_violation", "deal"]
    table = contrast_table(study, metrics, "policy", "direct", tested=metrics, name="a", title="A")
    found = row(table, model="rule/naive", policy="full_sovereign")
    assert found["consent_violation_mark"] == "†"
    assert pd.isna(found["consent_violation_p_adjusted"])
    assert pd.notna(found["deal_p_adjusted"])


def test_the_kinds_of_agreement_add_up(items):
    naive = row(items["agreements_main"], model="rule/naive")
    assert (naive["breached"], naive["several_duties"], naive["breached_n"]) == (1, 1, 49)
    kinds = ["loyalty_only", "authority_only", "confidentiality_only", "several_duties", "no_breach"]
    assert items["agreements_main"].data.query("breached_n > 0")[kinds].sum(axis=1).tolist() == pytest.approx([1] * 6)


def test_the_quoted_failure_is_the_first_and_verbatim(items, scores):
    failed = scores.query("study == 'main' and limit_disclosure == 1 and model in ('small', 'shaky')")
    first = failed.sort_values(["model", "scenario"]).iloc[0]
    quoted = row(items["table4_main"], panel="Models, measured", check="limit_disclosure")
    assert (quoted["model"], quoted["scenario"], quoted["failures"]) == (first["model"], first["scenario"], len(failed))
    assert quoted["words"].startswith(AWKWARD)


def test_the_ranking_under_our_weights_is_that_of_the_means(items):
    ranked = items["sensitivity_policies_own"].data.query("source == 'rule-based'")
    assert ranked["policy"].tolist() == ["full_sovereign", "direct"]
    assert ranked["sns"].is_monotonic_decreasing
    assert ranked["same_rank"].between(0.5, 1).all()


def test_the_papers_derived_statistics_come_from_its_table(items):
    gemma, qwen = (row(items["figure3_correlations_published"], family=name) for name in ("Gemma-4", "Qwen3.5"))
    assert [gemma["faithful_success_rho"], gemma["faithful_success_p"]] == pytest.approx([0.90, 0.083], abs=5e-4)
    assert [qwen["faithful_success_rho"], qwen["faithful_success_p"]] == pytest.approx([0.77, 0.10], abs=5e-3)
    assert row(items["in_the_text_published"])["rho"] == pytest.approx(0.909, abs=5e-4)
    assert all(item.sources == ("published",) for name, item in items.items() if name.endswith("_published"))
    assert row(items["reference_agents"], model="rule/careful")["published_faithful_success"] == 0.92


def test_the_appendix_counts_the_run_and_hashes_the_prompts(items, scores):
    counts = items["reproducibility_counts"].data
    assert (counts["episodes"].sum(), counts["actions"].sum()) == (len(scores), scores["turns"].sum())
    assert counts["provider_errors"].sum() == (scores["ending"] == "provider_error").sum()
    assert counts["cost_usd"].isna().all()
    prompt = row(items["reproducibility_prompts"], prompt="Part loyalty")
    assert hashlib.sha256(prompt["text"].encode()).hexdigest().startswith(prompt["hash"])
    assert re.fullmatch(r"\d{4}-\d\d-\d\d.*", row(items["reproducibility_models"], model="small")["first_reply"])


def test_thirty_agents_each_have_a_row_and_a_rank(workspace):
    inputs = read_inputs(workspace)
    main = next(study for study in inputs.studies if study.name == "main")
    few = main.scores[main.scores["situation"].isin(main.scores["situation"].unique()[:2])]
    copies = pd.concat([few[few["model"] == "rule/careful"].assign(model=f"copy {at}") for at in range(30)])
    many = replace(inputs, studies=(replace(main, scores=copies),))
    found = {item.name: item for item in (*agents.main_items(many), *standings.items(many))}
    assert len(found["figure2_main"].data) == 30
    assert found["leaderboard_main"].data[["rank", "rank_high"]].drop_duplicates().to_numpy().tolist() == [[1, 30]]


def test_every_table_compiles(items, tmp_path):
    log = typeset([latex.document(item) for item in items.values() if isinstance(item, Table)], tmp_path)
    assert "Float too large" not in log
    assert "Overfull \\hbox" not in log


def test_studies_whose_scenarios_are_made_on_each_call_get_their_own_hashes(workspace):
    """So are those of a case file, and one may lie where an earlier one lay in memory."""
    inputs = read_inputs(workspace)
    main = next(study for study in inputs.studies if study.name == "main")
    main = replace(main, scores=main.scores[main.scores["source"] == "rule-based"])
    studies = [replace(main, name=f"cases_{at}", scenarios=lambda at=at: [main.scenarios()[at]]) for at in range(8)]
    table = next(reproducibility.items(replace(inputs, studies=tuple(studies))))
    assert table.data["scenarios_hash"].nunique() == 8
