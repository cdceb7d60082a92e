"""What follows a failed attempt: how long to wait, and whether the episode or the whole collection ends."""

import random

from tenacity import RetryCallState

from sovneg.core import CollectionStopped, ProviderError
from sovneg.llm.cleaning import redact
from sovneg.llm.credentials import known_secrets
from sovneg.llm.errors import Failure
from sovneg.llm.spec import ModelSpec

FAILURES_IN_A_ROW = 20
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 60.0
_REJECTIONS_IN_A_SHORT_RUN = 3
_LONGEST_DETAIL = 2_000


def backoff(state: RetryCallState, *, reached: bool) -> float:
    """Seconds until the next attempt. `reached` says that the server has answered before in this run."""
    failure = state.outcome.exception() if state.outcome else None
    assert isinstance(failure, Failure)
    if failure.retry_after is not None:
        return failure.retry_after + random.uniform(0, FIRST_WAIT_SECONDS)
    # A rate limit or a restarting server takes about a minute to pass. A wrong address should fail soon.
    patient = failure.cause == "rate_limit" or (failure.cause == "unreachable" and reached)
    first = FIRST_WAIT_SECONDS * (8 if patient else 1)
    return min(first * 2.0 ** min(state.attempt_number - 1, 20), LONGEST_WAIT_SECONDS) * random.uniform(0.5, 1)


class Failures:
    """The calls that have failed for good since the last reply."""

    def __init__(self, spec: ModelSpec) -> None:
        self._name = spec.name
        self._secrets = known_secrets(spec, in_errors=True)
        self.reset()

    def reset(self) -> None:
        self._in_a_row = 0
        self._rejections: list[str] = []

    def is_last_refusal(self, failure: Failure) -> bool:
        """Whether this would end the collection, although it may be the fault of its prompt alone."""
        return failure.cause in ("prompt", "option", "rejected") and self._in_a_row + 1 >= FAILURES_IN_A_ROW

    def verdict(self, failure: Failure, settings_answered: bool) -> ProviderError | CollectionStopped:
        """A failed call ends its episode. If the next calls would fail too, it ends the collection."""
        detail, advice = redact(failure.detail, self._secrets), redact(failure.advice, self._secrets)
        if len(detail) > _LONGEST_DETAIL:
            detail = f"{detail[: _LONGEST_DETAIL // 2]} ... {detail[-_LONGEST_DETAIL // 2 :]}"
        if failure.cause in ("setup", "unreachable") or (failure.cause == "option" and not settings_answered):
            return CollectionStopped(f"model {self._name!r}: {advice}\n{detail}".strip())
        self._in_a_row += 1
        last = f"{advice} Then run again: finished calls are kept. The last error:\n{detail}"
        if failure.cause == "rejected":
            self._rejections.append(last)
        if self._in_a_row >= FAILURES_IN_A_ROW:
            return CollectionStopped(f"model {self._name!r}: {FAILURES_IN_A_ROW} calls failed in a row. {last}")
        return ProviderError(detail)

    def check_not_all_rejected(self) -> None:
        """For a run too short to reach FAILURES_IN_A_ROW, in which no call was answered."""
        if len(self._rejections) >= _REJECTIONS_IN_A_SHORT_RUN:
            raise CollectionStopped(f"model {self._name!r}: the provider refused every call. {self._rejections[-1]}")
