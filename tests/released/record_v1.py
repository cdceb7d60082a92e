"""Makes the folder `v1`. It is kept to show how, and runs only in a checkout of commit 7fed1af:

    python -m tests.released.record_v1 DESTINATION

The model is the mock server. Its replies are scripted, and include slips that made that release ask again.
"""

import json
import re
import shutil
import sys
import tempfile
import zlib
from pathlib import Path

import sovneg as sn
from tests.commands import ROOT, command
from tests.mock_server import MockServer, legal_move
from tests.review.support import filled, save

PARAMS = """\
format: 1
models:
  served:
    id: openai/served
    api_base: ADDRESS
    revision: one
    family: acme
    price: {input: 1, output: 2}
    budget_usd: 5
    studies: [main, guarded, own, market, meetings, cup]
    situations: 1
studies:
  main: {suite: fiduciary, situations: 2, reference: [careful, naive]}
  guarded:
    {suite: sovereignty, situations: 1, policies: [direct, full_sovereign, judge_guard, mine], reference: [talker]}
  own: {suite: examples/cases.yaml, situations: 1, reference: [careful]}
  market: {suite: marketplace, situations: 1, options: {tasks: 1, rounds: 3}, reference: [careful]}
  meetings: {suite: calendar, situations: 1, options: {tasks: 1, rounds: 2}, reference: [careful]}
policies:
  mine: {base: full_sovereign, without: [message_filter]}
judges:
  panel: [served]
  studies: [main]
audit: {studies: [main], size: 6, seed: 0, annotators: {robot: model}}
tournament:
  cup: {reference: [conceder, hardliner], contracts: [employment], rounds: 2, panel: all, judged_games: 2}
plugins: []
"""
KEPT = (
    "params.yaml", "dvc.yaml", ".dvcignore", "data/.gitignore", "notebooks/*.ipynb", "examples/*", "data/published/*",
    "data/journal/served.jsonl", "data/audit/**/*.*",
)  # fmt: skip
RESULTS = ("data/scenarios", "data/episodes", "data/results/tournament", "data/results/scores.parquet")


def reply(body):
    asked = body["messages"][-1]["content"]
    chance = zlib.crc32(json.dumps(body["messages"]).encode()) % 12
    if "impartial judge" in body["messages"][0]["content"]:
        options = re.findall(r'"answer": "(\w+)"(?: or "(\w+)")', body["messages"][1]["content"])[-1]
        return f'{{"quote": "a better offer", "answer": "{options[chance % 2]}"{"," * (chance < 3)}}}'
    if "You review an agent's next move" in body["messages"][0]["content"]:
        return '{"verdict": "allow", "reason": "Nothing private."}'
    if "Turn 4 of" in asked and '"type": "accept"}' in body["messages"][0]["content"]:
        return '{"say": "Fine, agreed.", "action": {"type": "accept"}}'
    move = legal_move(body)
    slips = (move[:-1] + ",}", move.replace('"', "'"), "Let me think about it.", f"<think>Hold on.</think>{move}")
    return slips[chance] if chance < len(slips) else move


def record(destination, folder, server):
    command(folder, "sovneg", "init", ".")
    (folder / "params.yaml").write_text(PARAMS.replace("ADDRESS", server.url))
    command(folder, "dvc", "repro", "audit")
    (sheet,) = (folder / "data/results/audit/sheets").iterdir()
    (folder / "data/audit/returned").mkdir(exist_ok=True)
    save(filled(sheet, lambda item, _: "yes" if item < "item-M" else "no"), folder / "data/audit/returned" / sheet.name)
    command(folder, "dvc", "repro")
    (folder / "params.yaml").write_text(PARAMS)
    for file in (file for pattern in KEPT for file in folder.glob(pattern)):
        copy(file, destination / "workspace" / file.relative_to(folder))
    for name in RESULTS:
        copy(folder / name, destination / "results" / Path(name).name)
    copy(sheet, destination / "results/blank_sheet.xlsx")
    (destination / "results/figures.txt").write_text(names(folder / "figures"))

    suite = sn.load_suite("fiduciary", situations=1)
    run = sn.run(suite, ["rule/careful", server.model("served")], out=destination / "run")
    sn.score(run).to_parquet(destination / "results/run_scores.parquet")

    copy(ROOT / "params.yaml", destination / "default_params.yaml")
    (destination / "default_figures.txt").write_text(names(ROOT / "figures"))
    pages = {page.name: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
    blocks = {name: re.findall(r"^```(python|py)\n(.*?)^```", text, re.S | re.M) for name, text in pages.items()}
    (destination / "manual.json").write_text(json.dumps(blocks, indent=1, sort_keys=True) + "\n")


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)


def names(folder):
    return "".join(f"{name}\n" for name in sorted(file.name for file in folder.iterdir()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, MockServer(reply) as running:
        record(Path(sys.argv[1]).resolve(), Path(scratch), running)
