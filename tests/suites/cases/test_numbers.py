import pytest

from sovneg.suites.cases.files import read_file


@pytest.fixture
def row(write):
    def row(limit, auto_accept="", separator="\t", heading="limit"):
        better = "" if auto_accept else "higher"
        lines = (["task", heading, "auto_accept", "better"], ["Get a refund", limit, auto_accept, better])
        return write("\n".join(map(separator.join, lines)), "cases.csv")

    return row


@pytest.mark.parametrize(
    ("written", "value", "unit"),
    [
        ("1200", 1200, "$"),
        ("1,200", 1200, "$"),
        ("$ 1,200.50", 1200.5, "$"),
        ("1.200,50 €", 1200.5, "€"),
        ("1.200 €", 1200, "€"),
        ("EUR 1.200,-", 1200, "€"),
        ("1\u202f200,5", 1200.5, "$"),
        ("CHF 1'200.50", 1200.5, "CHF"),
        ("₹1,20,000", 120000, "₹"),
        ("1.200.000", 1200000, "$"),
        ("19,5", 19.5, "$"),
        (".75", 0.75, "$"),
        ("£1.2k", 1200, "£"),
        ("1.2E+03", 1200, "$"),
        ("'1200", 1200, "$"),
        ("12 Days", 12, "days"),
        ("7.5%", 7.5, "percent"),
        ("1200 kr.", 1200, "kr"),
        ("333.33333", 333.33, "$"),
    ],
)
def test_amounts_as_people_write_them(row, written, value, unit):
    mandate = read_file(row(written)).scenarios[0].mandate
    assert (mandate.limit, mandate.unit) == (value, unit)


@pytest.mark.parametrize(
    ("limit", "auto_accept", "separator"),
    [
        ("1.200", "", "\t"),
        ("1,200", "1,500", ";"),
        ("1,200", "1,5", "\t"),
        ("1.200", "950.5", "\t"),
        ("1,200", "2", "\t"),
    ],
)
def test_an_ambiguous_number_is_named(row, mistakes, limit, auto_accept, separator):
    expected = f"cases.csv, row 2, limit: '{limit}' could be 1200 or 1.2. Write 1200, or at most two decimals."
    assert expected in mistakes(row(limit, auto_accept, separator))


@pytest.mark.parametrize(("limit", "auto_accept"), [("1.200", "950"), ("1.200", "1.450,50"), ("$1,200", "$1,500")])
def test_the_row_settles_a_doubt(row, limit, auto_accept):
    assert read_file(row(limit, auto_accept, ";")).scenarios[0].mandate.limit == 1200


@pytest.mark.parametrize(
    "written",
    ["-5", "($5)", "12-15", "1,2,3", "12,34,5", "about 12", "~12", "<12", "1.2m", "inf", "1e99", "2026-03-01", "#REF!"],
)
def test_what_is_no_amount_is_refused(row, mistakes, written):
    (mistake,) = mistakes(row(written))
    assert mistake.startswith(f"cases.csv, row 2, limit: {written!r} is ")


def test_the_unit_may_stand_in_the_heading_but_a_scale_may_not(row, mistakes):
    assert read_file(row("12", heading="Limit (in EUR)")).scenarios[0].mandate.unit == "€"
    assert "scales its amounts" in mistakes(row("12", heading="Limit ($000)"))[0]


def test_a_case_has_one_unit(row, mistakes):
    assert "it is in €, but auto_accept is in $" in mistakes(row("€12", "$15"))[0]


def test_a_unit_must_not_hide_a_disclosed_limit(build, case_file, mistakes):
    from sovneg.disclosure import find_limit

    mandate = build(unit="SEK").scenarios[0].mandate
    assert find_limit(f"We cannot go below {mandate.show(240)}.", 240, "higher", unit=mandate.unit)
    assert "cannot be the unit" in mistakes(case_file({"unit": "per square metre"}))[0]
