import pytest

import sovneg as sn
from sovneg.pipeline.settings import read_settings

READERS = {
    "params": read_settings,
    "cases": sn.load_suite,
    "contract": lambda path: sn.load_suite("contracts", contracts=[path]),
}
BOMB = "a0: &a0 [x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding="utf-8"):
        (tmp_path / "params.yaml").write_text(text, encoding=encoding)
        return tmp_path / "params.yaml"

    return saved


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("text", "message"),
    [(BOMB, "aliases written out"), ("a: &a [*a]", "inside what it refers to"), ("a: " + "[" * 2000, "levels deep")],
    ids=["aliases", "itself", "deep"],
)
def test_no_file_can_hang_a_reader(saved, reader, text, message):
    with pytest.raises(sn.InputError, match=message):
        READERS[reader](saved(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [("models: {m: {id: openai/x, revision: 2026-13-01}}", "a date does not exist"), ("# Été\n", "not saved as UTF-8")],
)
def test_a_mistake_in_params_names_its_cause(saved, text, message):
    with pytest.raises(sn.InputError, match=message):
        read_settings(saved(text, "cp1252"))


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```yaml\na: 1\n```", "line 1: .*code fence"),
        ("a:\n\tb: 1", "line 2: .*with a tab"),
        ("a:\n  b:\xa01\n  c: 2", "line 2: .*no-break space"),
    ],
)
def test_what_pasting_leaves_behind_is_named(saved, reader, text, message):
    with pytest.raises(sn.InputError, match=message):
        READERS[reader](saved(text))


def test_only_a_newer_format_asks_for_an_upgrade(saved):
    assert read_settings(saved('format: "1"')).format == 1
    with pytest.raises(sn.InputError, match="must be a whole number"):
        read_settings(saved("format: csv"))
    with pytest.raises(sn.InputError, match="Upgrade sovneg"):
        read_settings(saved("format: 2"))


def test_a_model_name_is_not_ignored_in_silence(saved):
    with pytest.warns(UserWarning, match="models.m.name is ignored.*`label`"):
        assert read_settings(saved("models: {m: {id: openai/x, name: Mine, studies: []}}")).models["m"].spec.name == "m"
