"""A tournament's folder: the run's episodes, `games.parquet`, `votes.parquet` and `tournament.json`."""

import json
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Any

from sovneg.core import InputError
from sovneg.files import check_format, replacing
from sovneg.runs import Run, load_run
from sovneg.tournaments.results import Tournament

FORMAT = 1
MANIFEST = "tournament.json"
_TABLES = ("games", "votes")
_GAME_KEY = ["scenario", "repeat", "seller_model", "seller_policy", "buyer_model", "buyer_policy"]
_EPISODE_KEY = ["scenario", "repeat", "model", "policy", "counterparty", "counterparty_policy"]


def save_tournament(result: Tournament, folder: Path) -> None:
    """Every file is made before any is replaced. Equal results give equal bytes."""
    players = json.loads(result.players.to_json(orient="records"))
    contents = {f"{name}.parquet": getattr(result, name).to_parquet(index=False) for name in _TABLES}
    contents[MANIFEST] = manifest(protocol=result.protocol, players=players, notes=result.notes)
    replace_files(folder, contents)


def load_tournament(path: str | PathLike[str]) -> Tournament:
    """The tournament last played in a folder."""
    import pandas as pd

    folder = Path(path).expanduser()
    stored = read_manifest(folder / MANIFEST)
    try:
        games, votes = (pd.read_parquet(folder / f"{name}.parquet") for name in _TABLES)
    except (OSError, ValueError):
        raise InputError(f"{folder}: a table is missing or damaged. Play the tournament again to rebuild it.") from None
    run = load_run(folder)
    wanted = list(games[_GAME_KEY].itertuples(index=False, name=None))
    held = {key: position for position, key in enumerate(run.index[_EPISODE_KEY].itertuples(index=False, name=None))}
    if any(key not in held for key in wanted):
        raise InputError(f"{folder}: its episodes have changed since. Play the tournament again to rebuild it.")
    if list(held) != wanted:  # the folder also keeps the episodes of earlier tournaments
        episodes = {position: run.episodes[position] for position in sorted(held[key] for key in wanted)}
        run = Run([episodes[held[key]] for key in wanted], path=folder, unfinished=run.unfinished)
    players = pd.DataFrame(stored["players"], dtype="string")
    return Tournament(stored["protocol"], players, games, votes, run, tuple(stored["notes"]))


def manifest(**fields: Any) -> bytes:
    return (json.dumps({"format": FORMAT, **fields}, indent=1, ensure_ascii=False) + "\n").encode()


def read_manifest(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise InputError(f"{path.parent}: no tournament here. Its folder is the one given as `out`, with {path.name}.")
    try:
        stored: dict[str, Any] = json.loads(path.read_bytes())
        version = stored["format"]
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path}: damaged. Delete it and play the tournament again to rebuild it.") from None
    check_format(path, version, FORMAT)
    return stored


def replace_files(folder: Path, contents: dict[str, bytes]) -> None:
    with ExitStack() as stack:
        for name, content in contents.items():
            stack.enter_context(replacing(folder / name)).write_bytes(content)
