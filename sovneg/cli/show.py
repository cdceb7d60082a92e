"""The command that lists episodes and prints them as conversations."""

import os
import shutil
import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from sovneg.cli.options import Plugins, Reader
from sovneg.core import InputError

_BATCH = 50  # episodes are scored a few at a time, so that the first matches need not wait for the rest

Label = Annotated[str | None, typer.Option(help="Only episodes with this label.")]


def show(
    path: Annotated[Path, typer.Argument(help="A run's folder, a folder of runs, or SocialReasoningBench results.")],
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[INDEX]...", help="Episodes to print, as the listing numbers them.")
    ] = None,
    model: Label = None,
    policy: Label = None,
    scenario: Label = None,
    tactic: Label = None,
    domain: Label = None,
    ending: Label = None,
    suite: Label = None,
    breach: Annotated[str | None, typer.Option(help="A breach's score column, or any, none or failed.")] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the episodes, even if only one matches.")] = False,
    first: Annotated[int | None, typer.Option(min=1, help="Print the first N matches.")] = None,
    limit: Annotated[int, typer.Option(min=0, help="The most rows to list. 0 lists all.")] = 40,
    full: Annotated[
        bool, typer.Option("--full", help="Add the brief, hidden state, scores and all reasoning.")
    ] = False,
    plugin: Plugins = None,
    reader: Reader = None,
) -> None:
    """List a run's episodes, or print those that you pick. A single match is printed."""
    from sovneg.cli.local import settings_if_valid
    from sovneg.cli.scoring import IMPORTS, Scorer
    from sovneg.pipeline.exploring import open_library
    from sovneg.views.conversation import describe
    from sovneg.views.terminal import Screen, conversation_text, table

    if listing and first:
        raise InputError("give --list or --first, not both")
    scorer = Scorer.of(settings_if_valid(plugin), reader)
    library = open_library(path, scorer.entry, IMPORTS / "journal" if scorer.pays and path.is_file() else None)
    for number in numbers or ():
        library.episode(number)  # refuses one that is out of range
    labels = {
        "model": model, "policy": policy, "scenario": scenario, "tactic": tactic, "domain": domain, "ending": ending,
        "suite": suite,
    }  # fmt: skip
    candidates = library.select(labels)
    if numbers:
        allowed = set(candidates)
        candidates = [number % len(library) for number in numbers if number % len(library) in allowed]
    wanted = None if breach is None else library.spelt("breach", breach)
    batches = (candidates[start : start + _BATCH] for start in range(0, len(candidates), _BATCH))
    matches = (number for batch in batches for number in library.matching(batch, wanted))
    found = list(islice(matches, first or (None if numbers or not limit else limit + 1)))
    if not found:
        print("No episode matches.", file=sys.stderr)
        raise typer.Exit(1)

    if not listing and (numbers or first or len(found) == 1):
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        screen = Screen(min(shutil.get_terminal_size((100, 24)).columns, 120), colour, full)
        talks = ((number, describe(library.episode(number), library.labels)) for number in found)
        texts = (f"#{number}\n{conversation_text(talk, screen)}" for number, talk in talks)
        print(*texts, sep=f"\n\n{'=' * screen.width}\n")
        return
    print(*table(library.listing(found[: limit or None])), sep="\n")
    if limit and len(found) > limit:
        total = f" of {len(candidates):,}" if wanted is None else ""
        print(f"These are the first {limit:,}{total}. --limit 0 lists all.")
    print("Add an episode's number to the command to read it.")
