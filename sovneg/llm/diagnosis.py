"""From a provider's error to its cause, and to what the user can do about it."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from sovneg.llm.errors import Failure
from sovneg.llm.spec import ModelSpec

LONGEST_RETRY_AFTER_SECONDS = 600

_QUOTA = re.compile(
    r"insufficient[_ ](quota|credits|balance|funds)|exceeded your current quota|credit balance|billing[_ ]hard"
    r"|usage limits|spend(ing)?[_ ](limit|cap)|monthly (limit|quota)|key limit exceeded|budget.{0,15}exceeded",
    re.I,
)
_PER_MINUTE = re.compile(r"per.?minute|retry in \d|retryDelay", re.I)  # Gemini words a rate limit like a spent quota
_PER_DAY = re.compile(r"per.?day|daily|\([TR]PD\)", re.I)
_WAIT = re.compile(r"(?:retryDelay\W+|(?:retry|try again) (?:in|after) )((?:[\d.]+ ?(?:ms|h|m|s)[a-z]* ?)+)", re.I)
_SECONDS = {"ms": 0.001, "mil": 0.001, "h": 3600, "m": 60, "s": 1}
_PACKAGES = {"google": "google-cloud-aiplatform", "vertexai": "google-cloud-aiplatform", "botocore": "boto3"}
_NO_CREDENTIALS = ("DefaultCredentialsError", "NoCredentialsError", "RefreshError")
_KEY = re.compile(
    r"api.?key (is )?(not valid|invalid|expired)|(invalid|missing|incorrect).{0,20}(api.?key|credentials)", re.I
)
_THIS_PROMPT = re.compile(
    r"context.(length|window|size)|prompt is too long|too many tokens|(input|request) (is )?too (large|long)"
    r"|content.(policy|filter|management)|moderation|flagged",
    re.I,
)
_NO_CONNECTION = ("ConnectError", "ConnectTimeout", "ClientConnectorError", "ConnectionRefusedError", "gaierror")


def diagnose(error: Exception, spec: ModelSpec, sent: Mapping[str, Any]) -> Failure:
    """Goes by status and by class name, so that it needs no import of litellm."""
    chain = list(_chain(error))
    kinds = {kind.__name__ for link in chain for kind in type(link).__mro__}
    status = getattr(error, "status_code", None) or 0
    detail = re.sub(r"^(litellm\.\w+: |\w+Error: |\w+Exception - )+", "", str(error)).strip()
    if missing := next((link for link in reversed(chain) if isinstance(link, ImportError)), None):
        return Failure("setup", detail, _install_advice(missing, spec))
    if kinds.intersection(_NO_CREDENTIALS):
        return Failure("setup", detail, "no credentials for this cloud were found. Sign in, or set its variables.")
    if kinds.intersection(_NO_CONNECTION):
        place = (spec.api_base or "the provider").partition("?")[0]
        return Failure("unreachable", detail, f"cannot reach {place}. Check api_base, and that the server is running.")
    if kinds.intersection(("Timeout", "TimeoutError")) or status == 408:
        return Failure("transient", "the request timed out", "Raise `timeout`, or lower `concurrency`.")
    if "LLM Provider NOT provided" in detail:
        return Failure("setup", "", f"the id {spec.id!r} names no known provider. Write it like openai/<name>.")
    if "UnsupportedParamsError" in kinds:
        # litellm goes on to recommend drop_params, which would hide the problem.
        detail = re.split(r"\s*(To drop|To ignore|If you want to use these)", detail)[0]
        return Failure("setup", detail, _option_advice(_named(detail, sent), spec))
    retry_after = _retry_after(chain, detail)
    if retry_after is not None and retry_after > LONGEST_RETRY_AFTER_SECONDS:
        wait = f"{retry_after / 60:.0f} minutes"
        return Failure("setup", detail, f"the provider asks for a pause of {wait}. Run again then to resume.")
    if status == 429 and _PER_DAY.search(detail):
        advice = "the daily quota is used up. Raise it, or run again tomorrow: finished calls are kept."
        return Failure("setup", detail, advice)
    if status == 402 or (_QUOTA.search(detail) and not _PER_MINUTE.search(detail)):
        advice = "the quota is used up. Add credit or raise the limit, and run again: finished calls are kept."
        return Failure("setup", detail, advice)
    if status in (400, 403, 413, 422) and (
        _THIS_PROMPT.search(detail) or kinds & {"ContextWindowExceededError", "ContentPolicyViolationError"}
    ):
        return Failure("prompt", detail, "If the prompts are too long, give the model a larger context.")
    if status in (401, 403) or _KEY.search(detail):
        where = (
            f"the variable {spec.api_key_env}" if spec.api_key_env else "the key, or name its variable in api_key_env"
        )
        return Failure("setup", detail, f"the API key is missing or was refused. Check {where}.")
    if status == 404:
        return Failure("setup", detail, "the provider does not know this model or address. Check id and api_base.")
    detail = f"HTTP {status}: {detail}" if status else detail
    if status == 429:
        return Failure("rate_limit", detail, "Lower `concurrency` or `requests_per_minute`.", retry_after)
    if 400 <= status < 500 and status != 409:
        if names := _named(detail, sent):
            return Failure("option", detail, _option_advice(names, spec))
        return Failure("rejected", detail, "Check the entry's sampling and options against the provider's message.")
    return Failure("transient", detail, "Check the server, or wait for the provider to recover.", retry_after)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _named(detail: str, sent: Mapping[str, Any]) -> list[str]:
    """The options that were sent and that the provider's message mentions."""
    body = sent.get("extra_body")
    names = [*sent, *(body if isinstance(body, Mapping) else ())]
    return [name for name in names if re.search(rf"(?<!\w){re.escape(name).replace('_', '_?')}(?!\w)", detail, re.I)]


def _install_advice(missing: ImportError, spec: ModelSpec) -> str:
    module = (missing.name or "").partition(".")[0]
    command = f"Run `pip install {_PACKAGES.get(module, module)}`" if module else "Install it"
    return f"{spec.provider}/ models need a package that is missing. {command}, and run again."


def _option_advice(names: list[str], spec: ModelSpec) -> str:
    refused = f"the model does not accept {', '.join(names) or 'one of the options'}."
    if any(name in spec.sampling for name in names):
        return f"{refused} Change or remove it under `sampling`, where `sampling: {{}}` sends no such settings."
    if "response_format" in names and spec.structured_output:
        return f"{refused} Remove `structured_output` from its entry."
    return f"{refused} Change or remove it under `options`."


def _retry_after(chain: list[BaseException], detail: str) -> float | None:
    """The wait that the provider asks for, in a header or else in its message."""
    for error in chain:
        response = getattr(error, "response", None)
        for holder, name in ((error, "litellm_response_headers"), (error, "headers"), (response, "headers")):
            headers: Any = getattr(holder, name, None) or {}
            with suppress(TypeError, ValueError):
                return max(0.0, float(headers.get("retry-after-ms") or headers.get("x-ms-retry-after-ms")) / 1000)
            if written := headers.get("retry-after"):
                with suppress(ValueError):
                    return max(0.0, float(written))
                with suppress(ValueError):
                    return max(0.0, parsedate_to_datetime(written).timestamp() - time.time())
    waits = [
        sum(float(figure) * _SECONDS[unit] for figure, unit in re.findall(r"(\d+(?:\.\d+)?) ?(ms|mil|h|m|s)", wait))
        for wait in _WAIT.findall(detail.lower())
    ]
    return max(waits, default=None)
