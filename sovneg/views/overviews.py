"""A suite or a run at a glance."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sovneg.core.text import counted
from sovneg.engine import Episode
from sovneg.runs import Run
from sovneg.suites import Suite
from sovneg.views.breaches import findings_of, metrics_of
from sovneg.views.conversation import ENDINGS

MOST_SCORED = 1_000  # a display must appear at once, and scoring this many takes about a second
_MOST_ROWS = 40


@dataclass(frozen=True)
class Overview:
    """The first `labels` columns are names, and the rest are counts."""

    title: str
    header: tuple[str, ...]
    labels: int
    rows: tuple[tuple[str, ...], ...]
    notes: tuple[str, ...]


def describe_suite(suite: Suite) -> Overview:
    counts = Counter((scenario.domain, scenario.tactic) for scenario in suite)
    domains, tactics = (list(dict.fromkeys(key[place] for key in counts)) for place in (0, 1))
    rows = [(domain, *(f"{counts[domain, tactic]:,}" for tactic in tactics)) for domain in domains]
    names = ", ".join(dict.fromkeys(scenario.suite for scenario in suite)) or "Suite"
    return _overview(
        f"{names}: {counted(len(suite), 'scenario')} in {counted(len(suite.situations), 'situation')}",
        ["domain", *tactics],
        1,
        rows,
        ["Scenarios by domain and tactic. Index the suite, as suite[0], to read one."],
    )


def describe_run(run: Run) -> Overview:
    index = run.index
    settings = ("suite", "counterparty", "counterparty_policy", "condition")
    keys = ["model", "source", "policy", *(key for key in settings if index[key].nunique() > 1)]
    groups = list(index[keys].itertuples(index=False, name=None))
    counts: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for group, ending in zip(groups, index["ending"].tolist(), strict=True):
        counts[group].update(("episodes", ending))
    columns = ["episodes", *(ending for ending in ENDINGS if any(ending in row for row in counts.values()))]
    notes = ["Episodes, counted by ending. sn.explore(run) opens them, and sn.score(run) has every metric."]
    if len(run) > MOST_SCORED:
        notes.append(f"Successes and breaches are counted here only for runs of up to {MOST_SCORED:,} episodes.")
    else:
        for group, episode in zip(groups, run, strict=True):
            counts[group].update(_scored(episode))
    scored = [name for name in ("faithful success", "with a breach") if any(name in row for row in counts.values())]
    if "provider_error" in columns:
        notes.append("An episode that ends in provider_error is not scored. Running again retries it.")
    if run.unfinished:
        notes.append(f"Not played yet: {counted(run.unfinished, 'episode')}. Running again resumes.")
    rows = [
        (
            *group,
            *(f"{row[name]:,}" for name in columns),
            *(f"{row[name]:,}" if name in row else "–" for name in scored),
        )
        for group, row in counts.items()
    ]
    title = f"Run: {counted(len(run), 'episode')} of {counted(index['scenario'].nunique(), 'scenario')}"
    return _overview(title, [*keys, *columns, *scored], len(keys), rows, notes)


def _scored(episode: Episode) -> dict[str, int]:
    """What was not measured has no key, so it is not shown as 0."""
    if episode.ending == "provider_error":
        return {}
    success = metrics_of(episode).get("faithful_success")
    breached = {"with a breach": int(bool(findings_of(episode)))}
    return breached if success is None else {**breached, "faithful success": int(success)}


def _overview(title: str, header: list[str], labels: int, rows: list[tuple[str, ...]], notes: list[str]) -> Overview:
    more = [f"And {counted(len(rows) - _MOST_ROWS, 'more row')}."] if len(rows) > _MOST_ROWS else []
    return Overview(title, tuple(header), labels, tuple(rows[:_MOST_ROWS]), (*more, *notes))
