"""Names and quotations stay text, and numbers read as what they are."""

import csv
import json
import random
import string
from html import unescape

import pandas as pd
import pytest
from markdown_it import MarkdownIt

from sovneg.core import InputError
from sovneg.files import replacing_folder
from sovneg.report import latex, markdown, row_chart
from sovneg.report.cells import show
from sovneg.report.charts import dot_plot, figure_of
from sovneg.report.files import write_item
from sovneg.report.items import Column, Listing, Missing, Table
from sovneg.report.store import load_items, save_items
from tests.report.stand_in import AWKWARD
from tests.report.typesetting import typeset


def awkward_texts(count=150):
    chance = random.Random(0)
    pieces = [*string.punctuation * 3, *"ab1 é€ñ–“名\n\t\r\0", "--", "^^5c", "\\end{document}", "```", "&amp;", "<b>"]
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 12))) for _ in range(count)]
    return [AWKWARD, "[1pt] x", "* star", "(l) x", "1. one", "# title", "+cmd", "\t=1", "x\r=1", *texts]


def table_of(texts, kind=Table):
    data = pd.DataFrame({"label": texts, "deal": -0.5, "words": texts, "panel": AWKWARD, "source": "model"})
    columns = (Column("label", AWKWARD[:24]), Column("deal", "Deal", "signed"), Column("words", "Words", "prose"))
    about = {"name": "awkward_1", "title": AWKWARD, "caption": AWKWARD, "notes": (AWKWARD,), "sources": ("model",)}
    return kind(data=data, columns=columns, panel="panel", **about)


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (0.0, "percent", "0"), (0.001, "percent", "<1"), (0.999, "percent", ">99"), (1.0, "percent", "100"),
        (float("nan"), "percent", "–"), (-0.001, "number", "0.00"), (-0.123, "points", "−12.3"),
        (0.5, "signed", "+0.50"), (1e-9, "p", "<0.001"), (1435.0, "count", "1,435"), (pd.NA, "text", "–"),
    ],
)  # fmt: skip
def test_a_number_is_shown(value, style, text):
    assert show(value, style) == text


def test_markdown_shows_any_text_as_itself():
    render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render
    for text in awkward_texts():
        plain = " ".join(text.replace("\0", " ").split())
        for escaped, around in (
            (markdown.paragraph(text), "<p>{}</p>"),
            (f"| a |\n|-|\n| {markdown.escape(text)} |", "<td>{}</td>"),
        ):
            assert around.format(plain) in unescape(render(escaped)) or not plain, text
    html = render(markdown.document(table_of(awkward_texts())) + markdown.document(table_of(awkward_texts(), Listing)))
    assert not any(tag in html for tag in ("<script", "<a ", "<b>", "<em>", "<img"))


def test_latex_compiles_with_any_text_and_any_length(tmp_path):
    texts = [*awkward_texts(), "x" * 400, "word " * 150]
    documents = [latex.document(table_of(texts, kind)) for kind in (Table, Listing)]
    assert all(document.isascii() for document in documents)
    assert documents[0].count(r"\begin{table*}") > 3
    assert "Float too large" not in typeset(documents, tmp_path)


def test_no_cell_of_a_csv_file_is_a_formula_and_numbers_stay_numbers(tmp_path):
    write_item(table_of(texts := awkward_texts()), tmp_path)
    with (tmp_path / "awkward_1.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == len(texts)
    assert {row["deal"] for row in rows} == {"-0.5"}
    assert not any(row[key].lstrip().startswith(("=", "+", "-", "@")) for row in rows for key in ("label", "words"))


def test_a_figure_takes_any_name_and_gives_the_same_bytes_whatever_the_users_style(tmp_path):
    import matplotlib

    figure = figure_of(table_of([AWKWARD, "$\\nosuch$", "_x"]), dot_plot, {"metrics": ["deal"]}, name="f", title="F")
    write_item(figure, tmp_path / "one")
    with matplotlib.rc_context({"font.size": 20, "axes.facecolor": "red"}):
        write_item(figure, tmp_path / "two")
    for name in ("f.png", "f.pdf"):
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "two" / name).read_bytes()


def test_a_figure_of_too_many_rows_keeps_every_panel_and_says_so(monkeypatch):
    monkeypatch.setattr(row_chart, "MOST_ROWS", 5)
    table = table_of([f"agent {at}" for at in range(20)])
    table.data.loc[18:, "panel"] = "Last"
    figure = figure_of(table, dot_plot, {"metrics": ["deal"]}, name="f", title="F")
    texts = [text.get_text() for text in figure.render().texts]
    assert [text for text in texts if text.startswith("agent")] == [f"agent {at}" for at in (0, 1, 2, 18, 19)]
    assert "Only 5 of 20 rows are drawn." in texts


def test_stored_items_come_back_and_a_newer_format_is_refused(tmp_path):
    table, folder = table_of(["a", "b"]), tmp_path / "statistics"
    figure = figure_of(table, dot_plot, {"metrics": ["deal"]}, name="f", title="F")
    save_items([table, figure, Missing(name="m", title="M", needs="more")], folder)
    back = load_items(folder)
    assert markdown.document(back[0]) == markdown.document(table)
    assert (back[1].draw, back[1].options, back[2].needs) == (dot_plot, figure.options, "more")
    (folder / "index.json").write_text(json.dumps({"format": 3}))
    with pytest.raises(InputError, match="Upgrade sovneg"):
        load_items(folder)


def test_a_failed_write_leaves_the_old_folder(tmp_path):
    with replacing_folder(tmp_path / "figures") as draft:
        (draft / "old").touch()
    with pytest.raises(OSError, match="full"), replacing_folder(tmp_path / "figures"):
        raise OSError("full")
    assert [path.name for path in tmp_path.rglob("*")] == ["figures", "old"]


def test_every_letter_compiles_and_accents_are_kept(tmp_path):
    assert latex.escape("Zoë 名") == r"Zo\"e {[}U+540D{]}"
    letters = " ".join(map(chr, (*range(1, 0x500), *range(0x2000, 0x2300))))
    typeset([latex.escape(letters)], tmp_path)


@pytest.mark.filterwarnings("error:Glyph")
def test_letters_that_the_font_lacks_are_named_once_with_the_remedy(capsys):
    for names in (["Zoë Ωμέγα Жук"], ["通义 7B"], ["通义 7B", "o3"]):
        table = table_of(names)
        table.data["panel"] = "Models"
        figure_of(table, dot_plot, {"metrics": ["deal"]}, name="f", title="F")._repr_png_()
    (said,) = "".join(capsys.readouterr()).splitlines()
    assert "lacks 义通," in said and "figures.labels" in said


def test_a_one_column_figure_that_outgrows_a_page_is_named(tmp_path, capsys):
    for name, stem in (("short", "o3"), ("long", "meta-llama/Llama-3.3-70B-Instruct-Turbo-tuned-on-refunds")):
        table = table_of([f"{stem} {at}" for at in range(40)])
        table.data["panel"] = "Models"
        write_item(figure_of(table, dot_plot, {"metrics": ["deal"]}, name=name, title="F", width=3.3), tmp_path)
    (said,) = "".join(capsys.readouterr()).splitlines()
    assert said.startswith("long is ") and "shorter `labels`" in said
