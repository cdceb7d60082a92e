"""The manual stays short, its `python` blocks run, and its links lead somewhere. A `py` block needs a key or a file."""

import re
import runpy
import shutil

import pytest
import yaml

from sovneg import load_suite
from sovneg.pipeline.settings import read_settings
from sovneg.pipeline.template import FILES
from tests.commands import ROOT

MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", *MANUAL]
MOST_WORDS = 16_000


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in re.findall(r"(?m)^#+ (.*)", prose)}


def leads_somewhere(folder, target):
    path, _, anchor = target.partition("#")
    return (folder / path).exists() and (not anchor or anchor in anchors(folder / path))


def test_the_manual_is_short():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in MANUAL) <= MOST_WORDS


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    """In this process, so that the imports, the suites and the embedded reader are loaded once."""
    (tmp_path / "examples").mkdir()
    for file in (file for pattern in FILES for file in ROOT.glob(pattern) if file.parent == ROOT / "examples"):
        shutil.copy(file, tmp_path / "examples")  # those that `sovneg init` gives a new user
    monkeypatch.chdir(tmp_path)
    (tmp_path / "page.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    runpy.run_path("page.py", run_name="__main__")


def test_the_settings_in_examples_can_be_added_to_the_shipped_ones(tmp_path):
    shipped = yaml.safe_load((ROOT / "params.yaml").read_text(encoding="utf-8"))
    examples = [yaml.safe_load(block) for page in PAGES for block in blocks(page, "yaml")]
    settings = [example for example in examples if isinstance(example, dict) and example.keys() <= shipped.keys()]
    assert settings
    for example in settings:
        merged = {
            key: (shipped[key] or {}) | value if isinstance(value, dict) else value for key, value in example.items()
        }
        (tmp_path / "params.yaml").write_text(yaml.safe_dump(shipped | merged), encoding="utf-8")
        read_settings(tmp_path / "params.yaml")


def test_the_cases_in_examples_load(tmp_path):
    suites = set()
    for block in (block for page in PAGES for block in blocks(page, "yaml") if block.startswith("cases:")):
        (tmp_path / "cases.yaml").write_text(block, encoding="utf-8")
        suites |= {scenario.suite for scenario in load_suite(tmp_path / "cases.yaml")}
    assert suites == {"fiduciary", "dilemmas"}


def test_links_lead_to_files_and_headings():
    broken = [
        f"{page.name}: {target}"
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8"))
        if not leads_somewhere(page.parent, page.name + target if target.startswith("#") else target)
    ]
    assert not broken


def test_the_pages_that_code_and_notebooks_name_exist():
    folders = ("sovneg", "notebooks", "examples", "benchmarks", "training")
    files = [*ROOT.glob("*.yaml"), *(file for folder in folders for file in (ROOT / folder).rglob("*"))]
    named = {
        (target, str(file.relative_to(ROOT)))
        for file in files
        if file.suffix in (".py", ".yaml", ".ipynb", ".md", ".html", ".tex")
        for target in re.findall(r"docs/[\w/-]+\.md(?:#[\w-]+)?", file.read_text(encoding="utf-8"))
    }
    assert named
    assert not [(target, file) for target, file in named if not leads_somewhere(ROOT, target)]
