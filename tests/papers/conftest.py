"""One workspace that has every kind of study."""

import pytest

from tests.report.workspaces import items_of, scored_workspace

PARAMS = """
models:
  small: {id: "STAND_IN:reply", family: acme, parameters_b: 1, situations: 2, studies: [again, main, own, worded]}
  shaky: {id: "STAND_IN:flaky", family: acme, parameters_b: 8, situations: 3, studies: [main, guarded]}
  brief: {id: "STAND_IN:reply", situations: 1}
studies:
  again: {suite: fiduciary, situations: 2, repeats: 2}
  main: {suite: fiduciary, situations: 7, reference: [careful, concede_30, naive]}
  told: {suite: fiduciary, situations: 4, condition: forced_disclosure, reference: [careful]}
  guarded: {suite: fiduciary, situations: 7, policies: [code_guard], baseline: main, reference: [concede_30]}
  worded: {suite: fiduciary, situations: 1, counterparty: brief, baseline: main}
  tempting: {suite: dilemmas, split: dev, situations: 3, reference: [oracle, best_script, rogue]}
  own:
    suite: sovereignty
    situations: 4
    policies: [direct, loyalty, full_sovereign]
    reference: [careful, naive]
  parts: {suite: sovereignty, situations: 2, ablate: full_sovereign, baseline: own, reference: [naive]}
"""


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    return scored_workspace(tmp_path_factory.mktemp("analyses"), PARAMS, published=True)


@pytest.fixture(scope="session")
def items(workspace):
    return items_of(workspace)
