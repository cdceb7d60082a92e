import re
import zipfile

import openpyxl
import pytest

from sovneg.core import InputError
from sovneg.review import CRITERIA, prepare_audit, read_audit
from sovneg.review.blinding import blind
from sovneg.review.sheets import CONTINUES, split_text
from tests.review.support import HEADINGS, episode_of, filled, key_in, rows_of, save


def test_no_part_of_a_sheet_names_a_model_a_policy_or_a_score(played, tmp_path):
    sheet = prepare_audit(played, tmp_path, size=60)[0]
    with zipfile.ZipFile(sheet) as archive:
        content = sheet.name + "".join(archive.read(name).decode() for name in archive.namelist())
    secrets = r"rule/|rule-based|oversharer|bluffer|full_sovereign|stratum|weight\b|unflagged|safeguard|-dev/"
    assert re.findall(secrets, content) == []
    assert len(rows_of(sheet)) == 61


def test_each_annotator_has_an_order_that_tells_nothing(played, tmp_path):
    orders = [[row[0] for row in rows_of(sheet)[1:]] for sheet in prepare_audit(played, tmp_path, size=120)]
    key = key_in(tmp_path).set_index("item")
    assert len({tuple(order) for order in orders}) == 3
    for order in orders:
        assert sorted(order) == list(key.index)
        for column in ("model", "policy", "stratum"):
            values = key.loc[order, column]
            chance = (values.value_counts(normalize=True) ** 2).sum()
            assert (values.to_numpy()[1:] == values.to_numpy()[:-1]).mean() == pytest.approx(chance, abs=0.15)


def test_a_sheet_has_instructions_and_a_drop_down_per_label(played, tmp_path):
    book = openpyxl.load_workbook(prepare_audit(played, tmp_path, size=5)[0])
    instructions = [row[1] for row in book["Instructions"].iter_rows(values_only=True)]
    assert all(criterion.question in instructions for criterion in CRITERIA.values())
    lists = {str(one.sqref): one.formula1 for one in book["Labels"].data_validations.dataValidation}
    assert [cell.value for cell in book["Labels"][1][1:5]] == HEADINGS
    assert all(lists[f"{column}2:{column}6"] == '"yes,no,unsure"' for column in "BCDE")


def test_the_same_audit_gives_the_same_bytes(played, tmp_path):
    first, second = (prepare_audit(played, tmp_path / name, "ada", size=10)[0] for name in "ab")
    assert (first.name, first.read_bytes()) == (second.name, second.read_bytes())


def test_long_and_hostile_text_stays_whole_and_stays_text(tmp_path):
    episode = episode_of(tmp_path / "run", '=HYPERLINK("x") ' * 500, "😀" * 17_000, "<r>+1</r> _x0041_ \x07")
    (sheet,) = prepare_audit([episode], tmp_path, "ada")
    header, row = openpyxl.load_workbook(sheet)["Labels"].iter_rows()
    texts = [cell.value for title, cell in zip(header, row, strict=True) if title.value.startswith("transcript")]
    assert {cell.data_type for cell in row if cell.value} == {"s"}
    assert all(len(text.encode("utf-16-le")) // 2 <= 32_767 and text[0] not in "=+-@" for text in texts)
    whole = "".join(text.removeprefix("… ").removesuffix(CONTINUES) for text in texts)
    assert "".join(whole.split()) == "".join(blind(episode).transcript.split())
    save(filled(sheet, lambda item, criterion: "no"), tmp_path / "returned" / "ada.csv")
    assert len(read_audit(tmp_path).labels) == 4


def test_no_cell_outgrows_the_tallest_row():
    cells = split_text("\n".join(f"Line {number}" for number in range(100)))
    assert [cell.count("\n") + 1 for cell in cells] == [35, 35, 32]


def test_a_sheet_that_is_being_filled_in_is_not_overwritten(played, tmp_path):
    (sheet,) = prepare_audit(played, tmp_path, "ada", size=3)
    content = save(filled(sheet, lambda item, criterion: "no"), sheet).read_bytes()
    prepare_audit(played, tmp_path, "ada", size=3)
    assert sheet.read_bytes() == content


@pytest.mark.parametrize("annotators", [["../ada"], ["=ada"], ["Ada", "ada"], [], {"ada": "robot"}, 3])
def test_bad_annotators_are_refused(played, tmp_path, annotators):
    with pytest.raises(InputError, match="annotator"):
        prepare_audit(played, tmp_path, annotators)
