"""A papermill engine that runs a notebook's cells in this process, with IPython but without a kernel.

So a stage runs in the interpreter that runs `sovneg`, whichever kernels Jupyter knows, and with what that has imported.
"""

import io
import os
import sys
from base64 import b64encode
from contextlib import redirect_stdout
from typing import Any, ClassVar, TextIO

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from nbformat.v4 import new_output
from papermill.engines import Engine, papermill_engines
from traitlets.config import Config

ENGINE = "sovneg"


class _Shell(InteractiveShell):  # type: ignore[misc]
    outputs: ClassVar[list[Any]] = []  # of the running cell

    def enable_gui(self, gui: str | None = None) -> None:
        """`%matplotlib inline` asks for this, and needs no event loop."""

    def _showtraceback(self, kind: type[BaseException], error: BaseException, lines: list[str]) -> None:
        self.outputs.append(new_output("error", ename=kind.__name__, evalue=str(error), traceback=lines))


def _show(kind: str, data: dict[str, Any], metadata: dict[str, Any] | None, **more: Any) -> None:
    texts = {mime: b64encode(one).decode() if isinstance(one, bytes) else one for mime, one in data.items()}
    _Shell.outputs.append(new_output(kind, data=texts, metadata=metadata or {}, **more))


class _Results(DisplayHook):  # type: ignore[misc]
    def write_output_prompt(self) -> None:
        """The notebook shows the number itself."""

    def write_format_data(self, format_dict: dict[str, Any], md_dict: dict[str, Any] | None = None) -> None:
        _show("execute_result", format_dict, md_dict, execution_count=self.prompt_count)


class _Displays(DisplayPublisher):  # type: ignore[misc]
    def publish(self, data: dict[str, Any], metadata: dict[str, Any] | None = None, *_: Any, **__: Any) -> None:
        _show("display_data", data, metadata)

    def clear_output(self, wait: bool = False) -> None:
        _Shell.outputs.clear()


class _Printed(io.TextIOBase):
    """What a cell prints goes to the terminal as well as into the notebook."""

    encoding = "utf-8"

    def __init__(self, terminal: TextIO) -> None:
        self._terminal = terminal

    def write(self, text: str) -> int:
        if not _Shell.outputs or _Shell.outputs[-1].output_type != "stream":
            _Shell.outputs.append(new_output("stream", name="stdout", text=""))
        _Shell.outputs[-1].text += text
        print(text, end="", file=self._terminal, flush=True)
        return len(text)

    def fileno(self) -> int:
        return self._terminal.fileno()


class _InProcess(Engine):  # type: ignore[misc]
    @classmethod
    def execute_managed_notebook(cls, nb_man: Any, kernel_name: str, **_: Any) -> None:
        # These two are as in a kernel.
        os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
        sys.path.insert(0, "")
        shell = _Shell.instance(
            displayhook_class=_Results, display_pub_class=_Displays, separate_out="", separate_out2="",
            config=Config(HistoryManager={"enabled": False}),
        )  # fmt: skip
        for index, cell in enumerate(nb_man.nb.cells):
            nb_man.cell_start(cell, index)
            failed = cell.cell_type == "code" and not _run(shell, cell)
            if failed:
                nb_man.cell_exception(cell, cell_index=index)
            nb_man.cell_complete(cell, cell_index=index)
            if failed:
                return


def _run(shell: _Shell, cell: Any) -> bool:
    """Whether the notebook may go on."""
    _Shell.outputs = cell.outputs
    with redirect_stdout(_Printed(sys.stdout)):
        result = shell.run_cell(cell.source, store_history=True)
    cell.execution_count = result.execution_count
    return bool(result.success)


papermill_engines.register(ENGINE, _InProcess)
