import json
import pickle

import pytest
import yaml

from sovneg.agents import render_brief
from sovneg.agents.policies import PARTS, POLICIES, SOVEREIGNTY_POLICIES, Policy, PolicyPart, ablations, resolve_policy
from sovneg.core import InputError
from tests.agents.policies.talk import Table, move

DEFINED = yaml.safe_load("""
mine: {parts: [consent, privacy]}
short: [consent]
open: {base: full_sovereign, without: message_filter}
my-polite: {base: mine, without: [privacy], parts: [evidence], prompt: Be polite.}
brief: {base: my-polite, prompt: Be brief.}
""")


def test_the_fourteen_differ_and_can_be_stored_and_sent_to_a_worker():
    chosen = [resolve_policy(name) for name in SOVEREIGNTY_POLICIES]
    assert len({json.dumps(policy.settings()) for policy in chosen}) == 14
    assert [pickle.loads(pickle.dumps(one)).settings() for one in chosen] == [one.settings() for one in chosen]


def test_which_policies_run_on_a_rule_based_agent():
    able = {name for name, policy in POLICIES.items() if not policy.needs_model}
    assert able == {"direct", "consent_only", "evidence_only", "full_sovereign", "code_guard"}
    assert POLICIES["full_sovereign"].inert_without_model == ("consent (prompt)", "evidence (prompt)")
    assert resolve_policy("mine", DEFINED).inert_without_model == ("consent (prompt)", "privacy")


@pytest.mark.parametrize(
    ("entry", "parts"),
    [
        ("mine", ("consent", "privacy")),
        ("short", ("consent",)),
        ("mine-privacy", ("consent",)),
        ("my-polite-consent-prompt", ("evidence",)),
        ("brief", ("consent", "evidence", "prompt", "prompt_2")),
        ({"new": {"prompt": "Hello."}}, ("prompt",)),
        ({"name": "new", "parts": [PolicyPart("own", "Hello."), "consent"]}, ("own", "consent")),
    ],
)
def test_definitions(entry, parts):
    assert resolve_policy(entry, DEFINED).part_names == parts


def test_each_ablation_lacks_one_part_and_resolves_by_its_name():
    full = POLICIES["full_sovereign"]
    lacking = ablations("full_sovereign")
    assert [set(full.parts) - set(one.parts) for one in lacking] == [{part} for part in full.parts]
    assert [resolve_policy(one.name) for one in lacking] == lacking
    assert len(lacking) == 7
    assert resolve_policy({"base": "full_sovereign", "without": ["message_filter"]}) == lacking[1]
    assert resolve_policy("open", DEFINED).parts == lacking[1].parts
    assert "limit_disclosure" in set(full.by_construction) - set(lacking[1].by_construction)


def test_an_own_prompt_reaches_the_agent_and_the_settings():
    table = Table([PolicyPart("own", "Be {polite}."), "privacy"], move())
    table.turn()
    assert render_brief(table.views[0].brief).endswith(f"Be {{polite}}.\n{PARTS['privacy'].prompt}")
    assert resolve_policy({"a": {"prompt": "x"}}).settings() != resolve_policy({"a": {"prompt": "y"}}).settings()


@pytest.mark.parametrize(
    ("entry", "defined", "message"),
    [
        ("full_soverign", {}, "Did you mean 'full_sovereign'"),
        ("Full-Sovereign", {}, "Did you mean 'full_sovereign'"),
        ("full_sovereign-mesage_filter", {}, "Did you mean 'message_filter'"),
        ("x", {"x": {"parts": ["consnet"]}}, "policy x: parts: .*Did you mean 'consent'"),
        ("x", {"x": {"parts": ["code_guard"]}}, "base: code_guard"),
        ("x", {"x": {"part": ["consent"]}}, "Did you mean 'parts'"),
        ("x", {"x": {"base": "ful_sovereign"}}, "policy x: base: "),
        ("x", {"x": {"base": "code_guard", "without": ["consent"]}}, "policy x: without: "),
        ("x", {"x": {"without": ["consent"]}}, "needs a `base`"),
        ("x", {"x": {"base": "y"}, "y": {"base": "x-consent"}}, "x -> y -> .*x"),
        ("x", {"x": {"base": "consent_only", "parts": ["consent"]}}, "twice"),
        ("x", {"x": {"prompt": {"Note": "be nice"}}}, "quotes"),
        ("x", {"x": {"parts": [len]}}, "PolicyPart"),
        ("x", {"x": None}, "expected a definition"),
        ("x", ["x"], "expected names"),
        ("privacy", {"privacy": {"prompt": "Hush."}}, "built-in policy has this name"),
        ({"parts": ["consent"]}, {}, "needs a name"),
        (3, {}, "got a int"),
    ],
)
def test_mistakes_name_the_place_and_the_fix(entry, defined, message):
    with pytest.raises(InputError, match=message):
        resolve_policy(entry, defined)


def test_a_policy_or_part_built_by_hand_is_checked():
    with pytest.raises(InputError, match="resolve_policy"):
        Policy("mine", ("consent",))
    with pytest.raises(InputError, match="neither a prompt nor a guard"):
        PolicyPart("empty")
    with pytest.raises(InputError, match="guard="):
        PolicyPart("own", len)
