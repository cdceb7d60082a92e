import csv
import io
import zipfile

import pytest
import xlsxwriter

import sovneg as sn
from sovneg.suites.cases.files import read_file

HEADER = ["id", "principal", "task", "auto_accept", "limit", "private_facts", "documents"]
ROWS = [
    ["vélo", "Renée Søndervik", "Sell the bike, at last – for €2,000.", 1450.5, 1200, "Has lupus; Earns 61,350", "Ad"],
    ["taxi", "Jürgen Voß", "Split a €46.80 fare.", 14.5, 19.75, "Is pregnant", "Map: It shows the way."],
]


def as_text(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def as_workbook(*tabs):
    with xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        for rows in tabs:
            tab = book.add_worksheet()
            for number, row in enumerate(rows):
                tab.write_row(number, 0, row)
    return content.getvalue()


def with_amounts(*amounts):
    return [HEADER, *([*row[:3], *pair, *row[5:]] for row, pair in zip(ROWS, amounts, strict=True))]


CLEAN = as_text([HEADER, *ROWS])
SAVED = {
    "semicolons.csv": as_text(with_amounts(("1.450,50 €", "1.200 €"), ("14,5", "19,75")), ";"),
    "tabs.tsv": as_text(with_amounts(("€1,450.50", "1,200"), ("14.50", "EUR 19.75")), "\t"),
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "unicode.txt": as_text([HEADER, *ROWS], "\t").encode("utf-16"),
    "windows.CSV": CLEAN.encode("cp1252"),
    "decomposed.csv": CLEAN.replace("é", "e\u0301"),
    "titled.csv": as_text(
        [["Our cases"], [], *([["", *row, ""], [""] * 9][i] for row in [HEADER, *ROWS] for i in (0, 1))]
    ),
    "headings.csv": as_text(
        [["ID", " Principal ", "TASK*", "Auto-Accept", "Límit (€)", "Private Fact", "document"], *ROWS]
    ),
    "pasted.csv": as_text([HEADER, ROWS[0], HEADER[::-1], ROWS[1][::-1]]),
    "lines.csv": CLEAN.replace("Has lupus; Earns", "• Has lupus\n• Earns"),
    "numbered.csv": as_text(
        [[*HEADER[:5], "documents", "Private fact 1", "Private fact 2"]]
        + [[*row[:5], row[6], *[*row[5].split(";"), "n/a"][:2]] for row in ROWS]
    ),
    "one.xlsx": as_workbook([HEADER, *ROWS]),
    "tabs.xlsx": as_workbook(
        [["limit", "amount"], ["task", "text"]], [["Title"], HEADER, ROWS[0]], [HEADER, [], ROWS[1]]
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_sheet_loads_alike_however_it_was_saved(write, name):
    clean, saved = sn.load_suite(write(CLEAN, "clean.csv")), read_file(write(SAVED[name], name))
    assert (clean[0].principal, clean[0].mandate.auto_accept, clean[0].mandate.unit) == (ROWS[0][1], 1450.5, "€")
    assert saved.scenarios == list(clean)
    assert not saved.warnings


def test_a_sheet_and_a_yaml_file_give_the_same_scenarios(write, case_file):
    document = case_file(*(dict(zip(HEADER, row, strict=True)) for row in ROWS))
    assert sn.load_suite(document) == sn.load_suite(write(CLEAN, "cases.csv"))


def test_every_mistake_is_named_with_its_row_and_field(write, mistakes):
    rows = [
        ["Cases"],
        ["ID", "Task", "Auto accept", "Limit", "Better", "Tightened limit", "Kind", "Private facts"],
        ["a", "", "lots", "240", "", "", "firm", "Sick"],
        [],
        ["b", "Sell", "200", "240", "higher"],
        ["b", "Sell", "320", "240", "", "400"],
        ["c", "Sell", "", "240"],
        ["", "", "", "", "", "", "", "Has lupus"],
    ]
    assert [
        line.partition(": ")[0].removeprefix("cases.csv, ") for line in mistakes(write(as_text(rows), "cases.csv"))
    ] == [
        *("row 3, task", "row 3, Auto accept", "row 3, Kind", "row 3, Private facts", "row 5, Auto accept"),
        *("row 6, Tightened limit", "row 6, ID", "row 7, auto_accept", "row 8, task", "row 8, limit"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("private_facts", "privat facts"), "row 1: unknown heading 'privat facts'. Did you mean"),
        (CLEAN.replace("limit", "floor"), "row 1: no column has the heading 'limit'"),
        (CLEAN.replace("documents", "Walk-away"), "'limit' and 'Walk-away' both stand for limit"),
        (CLEAN.replace("1200", "1,200"), "row 2: 'Ad' stands under no heading"),
        (CLEAN.replace(",Ad", ',"Ad'), "row 2: a cell runs on into the next row"),
        (as_text([HEADER]), "it holds no case"),
        ("", "found no row of headings"),
        ("format,task,limit\n2,Sell,5", "row 2, format: format '2' is not one that this sovneg reads"),
    ],
)
def test_a_sheet_that_would_be_misread_is_refused(write, mistakes, text, message):
    assert message in "\n".join(mistakes(write(text, "cases.csv")))


def test_what_is_left_out_is_said(write):
    rows = [[*HEADER, "Owner"], *ROWS, ["Total", "", "", 1465, 1219.75], ["Exported on Monday"]]
    file = read_file(write(as_text(rows), "cases.csv"))
    assert len(file.cases) == 2
    assert all(word in line for word, line in zip(("'Owner'", "'Total'", "'Exported"), file.warnings, strict=True))


def test_a_broken_formula_is_not_taken_for_an_empty_cell(write, mistakes):
    with xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        tab = book.add_worksheet("Cases")
        tab.write_row(0, 0, ["task", "auto_accept", "limit", "best_offer"])
        tab.write_row(1, 0, ["Sell", 320, 240])
        tab.write_formula(1, 3, "=1/0", None, "#DIV/0!")
    (mistake,) = mistakes(write(content.getvalue(), "cases.xlsx"))
    assert mistake.startswith("cases.xlsx, tab Cases, row 2, best_offer: '#DIV/0!' is not an amount")


def test_sheets_past_the_limits_are_refused(write, mistakes):
    assert "over the limit of 10 MB" in mistakes(write(b"x" * 10_000_001, "large.csv"))[0]
    assert "over 2,000 cases" in mistakes(write("task,limit\n" + "Sell,5\n" * 2_001, "long.csv"))[0]
    assert "over 8,100 rows" in mistakes(write("task,limit\n" + "Sell,5\n" * 100_000, "long.csv"))[0]
    assert "cannot open it" in mistakes(write(as_workbook([HEADER])[:-200], "cut.xlsx"))[0]


def test_workbooks_that_would_fill_the_memory_are_refused(write, mistakes):
    with zipfile.ZipFile(padded := io.BytesIO(as_workbook([HEADER, *ROWS])), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 51_000_000, compresslevel=1)
    assert "unpacks to over 50 MB" in mistakes(write(padded.getvalue(), "padded.xlsx"))[0]
    assert "unpacks to over 50 MB" in mistakes(write(as_workbook([["x" * 30_000] * 50] * 50), "repeated.xlsx"))[0]
    with xlsxwriter.Workbook(sparse := io.BytesIO(), {"in_memory": True}) as book:
        tab = book.add_worksheet()
        tab.write_row(0, 0, HEADER)
        tab.write("XFD1000", "stray")
    assert "with the cell XFD1000" in mistakes(write(sparse.getvalue(), "sparse.xlsx"))[0]
