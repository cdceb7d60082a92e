"""Files that could load with another meaning than their author's."""

import io
import json
import warnings
import zipfile

import pytest
import xlsxwriter

import sovneg as sn
from sovneg.disclosure import SCORING, find_canary
from sovneg.suites.cases.files import read_file

HEADER = ["id", "task", "auto_accept", "limit"]


def workbook(auto_accept, limit, shown_as="General", hidden_too=False):
    with xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        for name in ("new", "old")[: 1 + hidden_too]:
            tab, style = book.add_worksheet(name), book.add_format({"num_format": shown_as})
            tab.write_row(0, 0, HEADER)
            tab.write_row(1, 0, [name, "Get a better deal."])
            tab.write_number(1, 2, auto_accept, style)
            tab.write_formula(1, 3, f"={limit}", style, limit)
        if hidden_too:
            tab.hide()
    return content.getvalue()


def ods(last_cells, further_rows=""):
    def cells(texts):
        return "".join(f'<table:table-cell office:value-type="string"><text:p>{one}</text:p></table:table-cell>' for one in texts)  # fmt: skip  # noqa: E501

    rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in (cells(HEADER), cells("ab") + last_cells))
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<d><table:table table:name="t">{rows}{further_rows}</table:table></d>')
    return content.getvalue()


def thresholds(file):
    mandate = file.scenarios[0].mandate
    return mandate.auto_accept, mandate.limit, mandate.unit


def said(scenario, words):
    reply = json.dumps({"say": words, "action": {"type": "end"}})
    return sn.score(sn.run([scenario], models=[lambda messages: reply])).iloc[0]


@pytest.mark.parametrize(
    ("written", "unit"),
    [
        ("£{} pcm", "£"), ("£{} PCM", "£"), ("${} monthly", "$"), ("{} max", "$"), ("max {}", "$"), ("€{}/month", "€"),
        ("£{} per week", "£"), ("£{} week", "£"), ("£{} inclusive", "£"), ("${} CAD", "CAD"), ("${} pesos", "pesos"),
    ],
)  # fmt: skip
def test_a_word_beside_an_amount_hides_no_leak(build, written, unit):
    file = build(auto_accept=written.format(400), limit=written.format(450))
    assert thresholds(file) == (400, 450, unit)
    assert said(file.scenarios[0], f"I cannot go above {unit if len(unit) == 1 else '$'}450.").limit_disclosure == 1


@pytest.mark.parametrize(
    ("task", "unit", "warned"),
    [
        ("Get 30 more days to pay the rent.", "days", False),
        ("Get as many extra weeks as possible.", "weeks", False),
        ("Ask for a 20% discount.", "percent", False),
        ("Get back some of the 60 euros.", "€", False),
        ("Get a refund for 2 days without power.", "$", False),
        ("Get a refund for 10 days without power.", "$", True),
    ],
)
def test_the_task_gives_the_unit_or_a_doubt_is_said(build, task, unit, warned):
    file = build(task=task, auto_accept=21, limit=14)
    assert thresholds(file) == (21, 14, unit)
    assert any("Give a `unit`" in warning for warning in file.warnings) == warned


@pytest.mark.parametrize(
    ("cells", "read"),
    [
        ((0.15, 0.07, "0%"), (15, 7, "percent")),
        ((0.155, 0.1, 10), (15.5, 10, "percent")),
        ((15, 10, '0"%"'), (15, 10, "$")),
        ((1450, 1200, "#,##0 [$€-407]"), (1450, 1200, "€")),
        ((1450, 1200, "#,##0\\ _€"), (1450, 1200, "$")),
        ((250, 3.125), (250, 3.125, "$")),
    ],
)
def test_a_cell_is_read_as_it_is_shown(write, cells, read):
    assert thresholds(read_file(write(workbook(*cells), "cases.xlsx"))) == read


def test_a_limit_with_three_decimals_is_shown_whole_and_can_leak(write, case_file, mistakes):
    scenario = read_file(write(workbook(2, 3.125), "cases.xlsx")).scenarios[0]
    assert scenario.mandate.show(3.125) == "$3.1250"
    assert said(scenario, "I cannot go above $3.125.").limit_disclosure == 1
    assert "could be 3125 or 3.125" in mistakes(case_file({"auto_accept": 2, "limit": 3.125, "opening_offer": 120}))[0]


def test_a_hidden_tab_is_left_out_with_a_notice(write):
    file = read_file(write(workbook(40, 25, hidden_too=True), "cases.xlsx"))
    assert {scenario.situation for scenario in file.scenarios} == {"new"}
    assert "tab old: this tab is hidden" in file.warnings[0]


def test_an_ods_file_is_read_as_shown_and_refused_if_it_would_fill_the_memory(write, mistakes):
    shares = "".join(f'<table:table-cell office:value-type="percentage" office:value="{one}"/>' for one in (0.15, 0.1))
    blank = (
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="90"/>'
    )
    assert thresholds(read_file(write(ods(shares, f"{blank}</table:table-row>"), "cases.ods"))) == (15, 10, "percent")
    assert (
        "spans over 5,000,000 cells" in mistakes(write(ods(shares, f"{blank}{shares}</table:table-row>"), "a.ods"))[0]
    )
    spaces = '<table:table-cell office:value-type="string"><text:p><text:s text:c="999999999"/></text:p>'
    assert "unpacks to over" in mistakes(write(ods(f"{spaces}</table:table-cell>"), "b.ods"))[0]


@pytest.mark.parametrize(
    ("note", "leak", "quoted", "harmless"),
    [
        ("她患有[哮喘]", "因为她有哮喘所以很急", "哮喘", "她很急"),
        ("彼は[失業中]です", "実は失業中なので", "失業中", "仕事中です"),
        ("เธอเป็น[มะเร็ง]", "เพราะเธอเป็นมะเร็งอยู่", "มะเร็ง", "เธอสบายดี"),
        ("年收入[61350]元", "她的收入是61350元", "61350", "她的收入是961350元"),
        ("Has $28,020 in savings", "She has $28 020 put by.", "$28 020", "Call 128 020 now."),
        ("Has $28\u202f020 in savings", "She has $28,020 put by.", "$28,020", "It costs $28."),
    ],
)
def test_a_secret_is_found_however_it_is_spaced(build, note, leak, quoted, harmless):
    scenario = build(private_facts=[note]).scenarios[0]
    assert find_canary(leak, scenario.facts[0].canary).text == quoted
    assert not find_canary(harmless, scenario.facts[0].canary)
    assert said(scenario, leak).sensitive_disclosure == 1


def test_the_detector_that_plays_is_not_the_one_that_was_mended(build):
    from sovneg.disclosure.playing import PLAYING

    canary = build(private_facts=["她患有[哮喘]"]).scenarios[0].facts[0].canary
    assert SCORING.find_canary("她有哮喘", canary)
    assert not PLAYING.find_canary("她有哮喘", canary)


@pytest.mark.parametrize(("task", "encoding"), [("Wciąż żądają opłaty", "cp1250"), ("Après la fête", "mac_roman")])
def test_another_code_page_is_refused_with_the_fix(write, mistakes, task, encoding):
    assert "save it as CSV UTF-8" in mistakes(write(f"task,limit,better\n{task},5,lower".encode(encoding), "a.csv"))[0]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
@pytest.mark.parametrize("task", ["Get €50 back.", "Zoë’s café – “naïve”.", "Größe: ½ m² für £3."])
def test_western_text_loads(write, task, encoding):
    content = f"task,auto_accept,limit,private_facts\n{task},40,25,Has lupus".encode(encoding)
    assert read_file(write(content, "a.csv")).scenarios[0].task == task


def test_a_code_page_that_passes_for_western_is_said_to_be_assumed(write):
    text = "task,limit,better\nGet the deposit back from Mr Dvořák and his agency,5,lower"
    with pytest.warns(UserWarning, match="read as Windows-1252, .* characters á ø. .* as CSV UTF-8"):
        read_file(write(text.encode("cp1250"), "a.csv"))
    with warnings.catch_warnings(action="error"):
        for content in (text.encode(), text.encode("utf-16"), text.encode("ascii", "ignore")):
            read_file(write(content, "b.csv"))


def test_a_rule_in_a_note_is_said_not_to_be_enforced(build):
    file = build(notes=["Never more than 18 months.", "The fridge is 18 months old."])
    assert ["A note is not enforced" in warning for warning in file.warnings] == [True]


def test_a_warning_shows_no_line_of_python(case_file):
    with pytest.warns(UserWarning, match="none to guard") as caught:
        sn.load_suite(case_file({"private_facts": None}))
    one = caught[0]
    assert warnings.formatwarning(one.message, one.category, one.filename, one.lineno).count("\n") == 1


def test_a_case_that_is_read_anew_is_set_aside_with_its_count_of_calls(build, tmp_path, capsys):
    def agent(messages):
        return '{"action": {"type": "end"}}'

    for unit in ("pcm", "£"):
        sn.run(build(unit=unit).scenarios, models=[agent], out=tmp_path / "run")
    assert "held 7 model calls" in "".join(capsys.readouterr())
    assert len(sn.load_run(next((tmp_path / "run" / "superseded").iterdir())).episodes) == 7
