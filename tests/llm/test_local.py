import asyncio
import json
from importlib.util import find_spec

import pytest

from sovneg.core import ActionKind, CollectionStopped, ProviderError, Request, amount_argument, move_schema
from sovneg.llm import Client, read_model
from sovneg.llm.local import bounded
from sovneg.replies.moves import read_move
from tests.llm.calling import call

ACTIONS = [ActionKind("offer", "propose a price", (amount_argument("amount"),))]
needs_mistralrs = pytest.mark.skipif(not find_spec("mistralrs"), reason="mistralrs has no build for this platform")


def test_the_grammar_bounds_what_could_run_on_and_keeps_given_bounds():
    fields = {"type": {"type": "string", "enum": ["a"]}, "notes": {"type": "array", "items": {"type": "string"}}}
    fields["score"] = {"anyOf": [{"type": "integer", "maximum": 5}, {"type": "number", "minimum": 0}]}
    result = bounded({"type": "object", "properties": fields}, 160)["properties"]
    assert result["type"] == fields["type"]
    assert (result["notes"]["maxItems"], result["notes"]["items"]["maxLength"]) == (8, 160)
    integer, number = result["score"]["anyOf"]
    assert (integer["maximum"], number["minimum"], number["multipleOf"]) == (5, 0, 0.01)


@needs_mistralrs
def test_a_real_small_model_makes_a_legal_move(tmp_path):
    """The one live test. It downloads 270 MB the first time."""
    entry = {"name": "small", "id": "local/HuggingFaceTB/SmolLM2-135M-Instruct"}
    entry["options"] = {"max_string_characters": 30}
    request = Request([{"role": "user", "content": "Offer 120 dollars for the bike, in JSON."}], move_schema(ACTIONS))

    async def main():
        async with Client(read_model(entry), tmp_path / "small.jsonl") as client:
            with pytest.raises(ProviderError, match="context window of 8192"):
                await client.ask("long")(Request([{"role": "user", "content": "word " * 9000}]))
            return await client.ask(0)(request)

    reply = asyncio.run(main())
    move = read_move(json.loads(reply.text), ACTIONS)
    assert (move.action["type"], reply.constrained, reply.cost_usd) == ("offer", True, None)
    assert len(move.say) <= 30
    assert reply.input_tokens > 10 < reply.output_tokens
    assert call(entry, tmp_path, request, offline=True) == reply


@needs_mistralrs
def test_a_folder_with_no_model_or_a_wrong_option_stops(tmp_path):
    with pytest.raises(CollectionStopped, match="could not load these weights"):
        call(f"local/{tmp_path}")
    with pytest.raises(CollectionStopped, match="enable_thinkng"):
        call({"id": f"local/{tmp_path}", "options": {"enable_thinkng": False}})
