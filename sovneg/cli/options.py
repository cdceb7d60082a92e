"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Suite = Annotated[str, Option(help="A suite's name, or a scenario file.")]
Situations = Annotated[int | None, Option(help="Only the first N.")]
Out = Annotated[Path, Option(help="The run's folder. Running again resumes.")]
Counterparty = Annotated[str | None, Option(help="A model, in place of the script.")]
Opponent = Annotated[str | None, Option(help="A registered opponent, in place of the suite's own.")]
ApiBase = Annotated[str | None, Option(help="An OpenAI-compatible endpoint, for each model under test that is an id.")]
ApiKeyEnv = Annotated[str | None, Option(help="The variable that holds its key.")]
Plugins = Annotated[list[str] | None, Option("--plugin", help="A module that registers suites, metrics or the like.")]
Reader = Annotated[str | None, Option(help="Also score the words: embedded, a model's id, or a key of params.yaml.")]
Gates = Annotated[
    list[str] | None,
    Option("--gate", help='Exit with 1 unless a mean meets this, as "faithful_success>=0.8". Repeatable.'),
]
Compared = Annotated[
    list[str] | None,
    Option("--metric", help="What to compare with the baseline. Repeatable. The default is the suite's headline."),
]
Json = Annotated[Path | None, Option("--json", help="Also write the result to this file, as JSON.")]
Markdown = Annotated[Path | None, Option("--markdown", help="Also write it as Markdown, for a pull request.")]

DEFAULT_SUITE = "fiduciary"
DEFAULT_OUT = Path("runs/default")
DEFAULT_MARGIN = 0.05
