"""litellm, imported only for a live call or a price. All that leans on its private parts is in `complete`."""

import inspect
import json
import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any
from uuid import uuid4

Body = dict[str, Any]


@cache
def litellm() -> Any:
    # Without these, importing fetches two tables from the network and loads any .env file above the package.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    # litellm's types make pydantic warn dozens of times, about nothing that a user can act on.
    warnings.filterwarnings("ignore", r".*on TypedDict class .* `ReadOnly` qualifier", UserWarning)
    warnings.filterwarnings("ignore", r"(?s)Pydantic serializer warnings.*field_name='content'", UserWarning)
    import litellm

    litellm.suppress_debug_info = True
    return litellm


@dataclass
class Exchange:
    """One request and its answer, in the provider's own format. What was not seen is None."""

    request: Body | None = None
    answer: Body | None = None
    response: Any = None  # the answer as litellm read it
    error: Exception | None = None


class _HeldBack(Exception):
    pass


async def complete(arguments: dict[str, Any], amend: Callable[[Body], None], *, send: bool = True) -> Exchange:
    """`litellm.acompletion` without its decorator. Without `send`, the request is only built.

    The decorator runs a host program's callbacks and cache, and adds over half to the CPU time of a whole run.
    litellm drops some settings and rewrites some failures as replies, and its public hooks miss the Responses route.
    So both bodies are taken from the call's logging object. `amend` may edit the request just before it leaves.
    """
    library, exchange = litellm(), Exchange()
    record, arguments = library.utils.function_setup(
        "acompletion", library.utils.Rules(), datetime.now(), litellm_call_id=str(uuid4()), **arguments
    )
    log_request = record.pre_call

    def see_request(*given: Any, **named: Any) -> None:
        if (body := _body((named.get("additional_args") or {}).get("complete_input_dict"))) is not None:
            amend(body)
            exchange.request = body
        if not send and body is not None:
            raise _HeldBack
        log_request(*given, **named)

    def see_answer(original_response: Any = None, *_: Any, **__: Any) -> None:
        exchange.answer = _body(original_response) or exchange.answer

    record.pre_call, record.post_call = see_request, see_answer
    try:
        exchange.response = await inspect.unwrap(library.main.acompletion)(
            **{**arguments, "litellm_logging_obj": record}
        )
    except Exception as error:
        exchange.error = error if send or exchange.request is None else None
    finally:
        del record.pre_call, record.post_call  # they refer to the record, which would wait for the garbage collector
    return exchange


def _body(written: Any) -> Body | None:
    if isinstance(written, str | bytes):
        with suppress(ValueError):
            written = json.loads(written)
    return written if isinstance(written, dict) else None
