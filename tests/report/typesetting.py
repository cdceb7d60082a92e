"""A real LaTeX run."""

import shutil
import subprocess

import pytest

from sovneg.report.latex import PREAMBLE


def typeset(documents, folder):
    """The log of compiling each of them on a page of its own."""
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed (Debian: texlive-latex-recommended)")
    body = "\n\\clearpage\n".join(documents)
    (folder / "all.tex").write_text(f"\\documentclass{{article}}{PREAMBLE}\\begin{{document}}\n{body}\\end{{document}}")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "all.tex"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    assert result.returncode == 0, result.stdout[-1500:]
    return result.stdout
