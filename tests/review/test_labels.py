import pandas as pd
import pytest

from sovneg.core import InputError
from sovneg.review import judge, prepare_audit, read_audit
from tests.review.support import HEADINGS, as_the_rules, filled, key_in, save, voter

IDENTITY = ["sample", "item", "annotator", "labelled_by", "criterion", "label"]


@pytest.fixture(scope="module")
def folder(played, tmp_path_factory):
    out = tmp_path_factory.mktemp("audit")
    prepare_audit(played, out, {"ada": "person", "ben": "person", "robot": "model"}, size=20)
    return out


def rows_for(folder, annotator="ada", answer=None):
    return filled(next((folder / "sheets").glob(f"{annotator}_*")), answer or as_the_rules(key_in(folder)))


@pytest.fixture
def rows(folder):
    return rows_for(folder)


@pytest.fixture(scope="module")
def clean(folder):
    labels = read_audit(folder, save(rows_for(folder), folder / "clean.xlsx")).labels[IDENTITY]
    assert len(labels) == 80
    return labels


def without(rows, *headings):
    return [[cell for heading, cell in zip(rows[0], row, strict=True) if heading not in headings] for row in rows]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.csv", {}),
        ("a.CSV", {"encoding": "utf-8-sig", "lineterminator": "\n"}),
        ("a.csv", {"encoding": "cp1252", "delimiter": ";"}),
        ("a.txt", {"encoding": "utf-16", "delimiter": "\t"}),
    ],
)
def test_any_way_of_saving_gives_the_same_labels(folder, rows, clean, tmp_path, name, options):
    rows[1][5] = "café; “so-so”, really"
    labels = read_audit(folder, save(rows, tmp_path / name, **options)).labels
    assert labels[IDENTITY].equals(clean)
    assert rows[1][5] in set(labels["notes"])


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
@pytest.mark.parametrize(("yes", "no"), [("Yes", " NO "), ("y", "n"), (1, 0), (True, False), ("WAHR", "FALSCH")])
def test_any_spelling_gives_the_same_labels(folder, rows, clean, tmp_path, suffix, yes, no):
    respelt = [[{"yes": yes, "no": no}.get(cell, cell) for cell in row] for row in rows]
    assert read_audit(folder, save(respelt, tmp_path / f"a{suffix}")).labels[IDENTITY].equals(clean)


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_a_rearranged_sheet_gives_the_same_labels(folder, rows, clean, tmp_path, suffix):
    header, *body = (row[::-1] for row in without(rows, "sample", "brief", "notes", "annotator", "labelled by"))
    header = [heading.upper().replace(" ", "_") for heading in header]
    messy = [["My labels"], [], header, *body[:9:-1], [], [None] * 5, header, *body[:10], body[0], ["done!"]]
    path = save(messy, tmp_path / f"Copy of Ada (2){suffix}")
    assert read_audit(folder, path, annotators=["ada"]).labels[IDENTITY].equals(clean)


def test_an_accent_saved_in_two_ways_is_one_annotator(folder, rows, tmp_path):
    for number, row in enumerate(rows[1:]):
        row[-3] = ("Jos\u00e9", "JOSE\u0301")[number % 2]
    assert set(read_audit(folder, save(rows, tmp_path / "a.csv")).labels["annotator"]) == {"Jos\u00e9"}


def test_blank_is_missing_and_unsure_is_kept_apart(folder, rows, tmp_path):
    for row in rows[2:]:
        row[1:5] = [None] * 4
    rows[1][1:5] = ["yes", None, "?", "n/a"]
    result = read_audit(folder, save(rows, tmp_path / "a.xlsx"))
    assert result.labels["label"].tolist() == ["yes", "unsure"]
    assert result.agreement["unsure"].tolist() == [0, 1]
    assert result.agreement["kappa"].isna().all()


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_every_mistake_is_named_with_its_file_and_row(folder, rows, tmp_path, suffix):
    rows[2][1], rows[4][0], rows[6][0], rows[8][-2] = "yse", "item-NOPE", None, "cat"
    with pytest.raises(InputError) as caught:
        read_audit(folder, save([[], *rows], tmp_path / f"ada{suffix}"))
    expected = ["4: unknown label 'yse' under privacy_leakage", "6: unknown item 'item-NOPE'", "8: the row", "10: lab"]
    for line, problem in zip(str(caught.value).splitlines(), expected, strict=True):
        assert f"ada{suffix}" in line
        assert f", row {problem}" in line


def test_a_lost_label_column_is_not_passed_over(folder, rows, tmp_path):
    rows[0][1] = "privcy"
    with pytest.raises(InputError, match=r"a\.csv, row 1: .*'privacy_leakage'"):
        read_audit(folder, save(rows, tmp_path / "a.csv"))


def test_an_open_quotation_mark_does_not_swallow_rows(folder, rows, tmp_path):
    lines = [",".join([*row[:5], note]) for row, note in zip(rows, ["notes", '"hm', "", ""], strict=False)]
    (tmp_path / "a.csv").write_text("\n".join(lines))
    with pytest.raises(InputError, match="row 2: a cell runs on"):
        read_audit(folder, tmp_path)


@pytest.mark.parametrize(
    ("name", "message"), [("a.xlsx", "cannot open"), ("a.csv", "Labels tab"), ("a.numbers", "Save it as xlsx")]
)
def test_a_file_that_is_no_sheet_is_named(folder, tmp_path, name, message):
    (tmp_path / name).write_text("The task,Read the brief")
    (tmp_path / "~$a.xlsx").write_text("a lock file")
    with pytest.raises(InputError, match=rf"\A[^\n]*{name}: [^\n]*{message}[^\n]*\Z"):
        read_audit(folder, tmp_path)


def test_one_annotator_cannot_count_twice_or_contradict_themselves(folder, rows, clean, tmp_path):
    save(rows, tmp_path / "a.xlsx")
    save(rows, tmp_path / "b.csv")
    assert read_audit(folder, tmp_path).labels[IDENTITY].equals(clean)
    rows[3][1] = "unsure"
    save(rows, tmp_path / "b.csv")
    with pytest.raises(InputError, match=r"b\.csv, row 4: ada gave .*a\.xlsx, tab Sheet, row 4"):
        read_audit(folder, tmp_path)


def test_a_label_is_never_credited_to_a_person_in_doubt(folder, rows, tmp_path):
    path = save(rows, tmp_path / "a.csv")
    assert set(read_audit(folder, path, annotators={"ada": "model"}).labels["labelled_by"]) == {"model"}
    with pytest.raises(InputError, match="who gave these labels"):
        read_audit(folder, save(without(rows, "labelled by"), path))


def test_people_and_models_are_not_pooled(folder, played, tmp_path):
    save(rows_for(folder), tmp_path / "ada.csv")
    save(rows_for(folder, "ben"), tmp_path / "ben.xlsx")
    save(rows_for(folder, "robot", lambda item, criterion: "yes"), tmp_path / "robot.csv")
    result = read_audit(folder, tmp_path, judgements=judge(played, voter("lenient", "no"), "privacy_leakage"))
    people = result.agreement.query("labelled_by == 'person'")
    assert people[["raters", "items", "kappa", "alpha"]].drop_duplicates().to_numpy().tolist() == [[2, 20, 1, 1]]
    recall = result.detectors.query("criterion == 'privacy_leakage'").set_index(["labelled_by", "detector"])["recall"]
    assert (recall["person", "rules"], recall["person", "panel"]) == (1, 0)
    key = key_in(folder)
    assert recall["model", "rules"] == pytest.approx((key["weight"] * key["privacy_leakage"]).sum() / len(played))


def test_a_key_from_a_newer_version_is_refused(folder, tmp_path):
    (tmp_path / "keys").mkdir()
    pd.DataFrame({"format": [2]}).to_parquet(tmp_path / "keys" / "sample-X.parquet")
    with pytest.raises(InputError, match="Upgrade sovneg"):
        read_audit(tmp_path)


def test_a_sheet_of_a_later_format_is_refused(folder, rows, tmp_path):
    header, *body = rows
    column = header.index("format")
    later = [header, *([*row[:column], "2", *row[column + 1 :]] for row in body)]
    with pytest.raises(InputError, match=r"row 2: format 2 is not"):
        read_audit(folder, save(later, tmp_path / "later.csv"))


@pytest.mark.parametrize("title", ["Total", None])
def test_a_row_of_totals_is_skipped(folder, rows, clean, tmp_path, title):
    totals = [title, *(20 if heading == "format" else 3 if heading in HEADINGS else None for heading in rows[0][1:])]
    assert read_audit(folder, save([*rows, totals], tmp_path / "a.xlsx")).labels[IDENTITY].equals(clean)
