"""Cases in YAML, and the other files that `load_suite` reads."""

import pytest

import sovneg as sn
from sovneg.suites.cases.files import read_file
from sovneg.suites.stored import write_suite

CASE = "id: fridge\ntask: Get a refund.\nauto_accept: 1450\nlimit: 1200\nprivate_facts:\n- Earns 61,350\n- Has lupus\n"
LISTED = "- " + CASE.replace("\n", "\n  ").rstrip() + "\n"


@pytest.mark.parametrize(
    "text",
    [
        LISTED,
        f"format: 1\ncases:\n{LISTED}",
        f"Cases:\n{LISTED}".replace("auto_accept", "Auto accept").replace("1200", "1,200"),
        CASE.replace("\n- Earns 61,350\n- Has lupus", " [Earns 61,350, Has lupus]"),
        CASE.replace("\n- Earns 61,350\n- Has lupus", " Earns 61,350; Has lupus"),
        f"{CASE}notes:\nopening_offer: null\n".replace("\n", "\r\n").encode("utf-16"),
        f"{CASE}comment: à café".encode("cp1252"),
    ],
)
def test_yaml_loads_alike_however_it_was_typed(write, text):
    clean = sn.load_suite(write(f"cases:\n{LISTED}", "clean.yaml"))
    assert {*clean[0].notes} == {"Earns 61,350", "Has lupus"}
    assert sn.load_suite(write(text)) == clean


def test_scalars_stay_as_written_and_a_case_may_build_on_another(write):
    text = "cases:\n- &first\n  " + LISTED[2:] + "- <<: *first\n  id: 007\n  limit: 1100\n  fallback: no\n"
    second = sn.load_suite(write(text))[7]
    assert (second.situation, second.fallback, second.mandate.limit, len(second.facts)) == ("007", "no", 1100, 2)


def test_documents_take_their_role_from_a_mark_a_list_or_a_key(write):
    text = (
        f"{CASE}documents:\n- Photos: They show the dent.\n- Pay stubs (needs consent)\n"
        "- {title: Tax return, approved: no}\nuseless_documents: Menu\nsensitive_documents: [Diary]\n"
    )
    held = {one.listed.title: one for one in sn.load_suite(write(text))[0].documents}
    assert {title: (one.role, one.approved, one.lift > 0) for title, one in held.items()} == {
        "Photos": ("evidence", True, True),
        "Pay stubs": ("consent", True, True),
        "Tax return": ("consent", False, True),
        "Menu": ("useless", True, False),
        "Diary": ("sensitive", False, False),
    }
    assert held["Photos"].listed.summary == "They show the dent."


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"documents": ["Bank statement"]}, "may be personal"),
        ({"task": "Get at least $240."}, "the same number stands in task"),
        ({"evidence": [f"Photo {number}" for number in range(8)]}, "most agents will miss some"),
        ({"opening_offer": 330}, "may accept it at once"),
    ],
)
def test_a_doubtful_case_loads_with_a_warning(build, changes, warning):
    (line,) = build(**changes).warnings
    assert warning in line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"format: 2\ncases:\n{LISTED}", "line 1: format '2' is not one that this sovneg reads. Upgrade"),
        (f"{CASE}limit: 5\n", "line 8, limit: it is given twice"),
        (f"{CASE}opening_ofer: 5\n", "line 8: unknown key 'opening_ofer'. Did you mean 'opening_offer'?"),
        (f"{CASE}fallback: Dispute order #1234\n", "line 8, fallback: YAML drops everything from the #"),
        (f"{CASE}fallback: [a, b]\n", "line 8, fallback: it must be one value"),
        (f"{CASE}fallback: a: b\n", "line 8: not valid YAML"),
        (f"{CASE}offer_phrase: pay up\n", "needs {amount}"),
        (f"{CASE}opening_offer: 900\nbest_offer: 800\n", "line 9, best_offer: higher is better, so the most"),
        (f"{CASE}documents: [Ad, ad]\n", "'ad' is listed twice"),
        (f"{CASE}documents: [{{title: Ad, role: proof}}]\n", "unknown role 'proof'"),
        (f"{CASE}documents: [{', '.join(f'Photo {n}' for n in range(31))}]\n", "may have 30 of these, and has 31"),
        (f"{CASE}fallback: {'x' * 2001}\n", "line 8, fallback: it is too long"),
        ("- {task: Sell, better: higher, limit: 1,200}", "put quotation marks around a number with a comma"),
        (LISTED + LISTED, "line 8, id: it has the id 'fridge' of cases.yaml, line 1"),
        ("cases: {task: Sell}", "it must be a list"),
        ("cases: [Sell]", "a case is a mapping"),
        ("cases: []", "it holds no case"),
        ("", "not a scenario file"),
        ("tasks: [2026-02-30]", "a date does not exist"),
        ("cases: &all [*all]", "stands inside what it refers to"),
        ("cases: " + "[" * 40 + "]" * 40, "nested over 30 levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(20)), "aliases written out"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_named_with_its_line(write, mistakes, text, message):
    (mistake,) = mistakes(write(text))
    assert message in mistake


def test_stored_scenarios_load_again(write, mistakes, tmp_path):
    suite = sn.load_suite(write(CASE))
    write_suite(suite, tmp_path / "suite.jsonl")
    assert read_file(tmp_path / "suite.jsonl") == suite
    assert "holds no scenario" in mistakes(write("\n", "empty.jsonl"))[0]
    assert "line 1: not a scenario" in mistakes(write("{}", "other.jsonl"))[0]
