"""What it would cost a language model to read some episodes, found without calling it."""

from collections.abc import Iterable
from typing import Any

from sovneg.conduct.asking import ask_model, request_for
from sovneg.conduct.model import ModelReader
from sovneg.conduct.reader import ReadingFailed
from sovneg.conduct.reading import has_words
from sovneg.core import Request
from sovneg.engine import Episode
from sovneg.llm import Client, NotRecorded, price_of
from sovneg.llm.borrowing import Lenders
from sovneg.runs.blocking import block_on
from sovneg.runs.estimation import ASSUMED_OUTPUT_TOKENS, CHARACTERS_PER_TOKEN
from sovneg.runs.reading import conversation_for


def estimate_readings(
    reader: ModelReader, episodes: Iterable[Episode], unplayed: int = 0, like: Iterable[Episode] = ()
) -> dict[str, Any]:
    """A row as `estimate` gives it. Each `unplayed` episode is taken to need one call, as those `like` it do."""
    row, needed = block_on(_not_recorded(reader, episodes))
    shown = [conversation for episode in like if (conversation := conversation_for(reader, episode))]
    expected = unplayed if shown else 0
    tokens = sum(needed) + sum(_tokens(request_for(one)) * expected / len(shown) for one in shown)
    calls = 0 if reader.spec.replay_only else len(needed) + expected
    input_tokens, output_tokens = round(tokens) if calls else 0, calls * ASSUMED_OUTPUT_TOKENS
    price = price_of(reader.spec) if calls else None
    return {
        "model": reader.name, **row, "episodes": row["episodes"] + unplayed, "calls": calls,
        "input_tokens": input_tokens, "output_tokens": output_tokens,
        "cost_usd": price.cost(input_tokens, output_tokens) if price else float("nan") if calls else 0.0,
        "budget_usd": reader.spec.budget_usd, "basis": "rehearsal" if expected else "journal" if calls else "exact",
    }  # fmt: skip


async def _not_recorded(reader: ModelReader, episodes: Iterable[Episode]) -> tuple[dict[str, Any], list[float]]:
    """What the journal holds, and the tokens of each request that it lacks. The same words are read once."""
    needed: dict[str, float] = {}
    total = recorded = 0
    lenders = Lenders(reader.journal.parent, [reader.spec]) if reader.journal else None
    async with Client(reader.spec, reader.journal, offline=True, lenders=lenders) as client:
        for episode in episodes:
            total += 1
            if (conversation := conversation_for(reader, episode)) is None or not has_words(conversation):
                continue
            try:
                await ask_model(client.ask("read"), conversation)
            except NotRecorded as lacking:
                needed[conversation.content_hash()] = _tokens(lacking.request)
                continue
            except ReadingFailed:
                pass  # its replies are recorded, so it is not paid for again
            recorded += 1
        spent = client.total_spend_usd() or None
    counts = {"episodes": total, "recorded_episodes": recorded, "recorded_calls": client.usage.replayed_calls}
    return {**counts, "spent_usd": spent}, list(needed.values())


def _tokens(request: Request) -> float:
    return request.characters / CHARACTERS_PER_TOKEN
