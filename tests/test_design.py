"""What import-linter cannot hold: imports by name, imports for type checking, and suites named in strings."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from sovneg.suites import SUITES
from tests.commands import ROOT

FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in sorted((ROOT / "sovneg").rglob("*.py"))
}
TREES = {module: ast.parse(file.read_bytes()) for module, file in FILES.items()}
OWN_FOLDERS = [folder.parent.name for folder in (ROOT / "sovneg" / "suites").glob("*/__init__.py")]


def strings(tree):
    """Docstrings aside."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def imports(module):
    named = [name for text in strings(TREES[module]) for name in re.findall(r"\bsovneg(?:\.\w+)+", text)]
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            named += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            named += [name if (name := f"{node.module}.{one.name}") in FILES else node.module for one in node.names]
    return {name for name in named if name in FILES} - {module}


def only_re_exports(module):
    def is_re_export(node):
        is_all = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__"
        return is_all or isinstance(node, ast.Import | ast.ImportFrom | ast.Expr)

    return FILES[module].name != "__init__.py" and all(map(is_re_export, TREES[module].body))


EVERY_IMPORT = {module: imports(module) for module in FILES}
IMPORTED = set().union(*EVERY_IMPORT.values())
GRAPH = {module: used for module, used in EVERY_IMPORT.items() if module in IMPORTED or not only_re_exports(module)}


@pytest.mark.parametrize("depth", [2, 3, None], ids=["packages", "their parts", "modules"])
def test_there_is_no_cycle(depth):
    graph = {}
    for module, used in GRAPH.items():
        own, *others = (".".join(name.split(".")[:depth]) for name in (module, *used))
        graph.setdefault(own, set()).update(set(others) - {own})
    TopologicalSorter(graph).prepare()


@pytest.mark.parametrize("package", ["report", "views", "runs", "stats", "review"])
def test_the_general_packages_name_no_suite(package):
    built_in = [name for name, entry in SUITES.entries.items() if entry.built_in and name != "conversations"]
    suite = re.compile(rf"\b({'|'.join(built_in)})\b")
    own_code = re.compile(rf"sovneg\.(suites\.({'|'.join(OWN_FOLDERS)})|papers|tournaments)\b")
    found = [
        (module, name)
        for module, used in GRAPH.items()
        if f"{module}.".startswith(f"sovneg.{package}.")
        for name in (*filter(own_code.match, used), *filter(suite.search, strings(TREES[module])))
    ]
    assert not found
