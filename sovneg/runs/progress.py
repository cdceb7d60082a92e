"""What the user sees while episodes or votes are collected."""

import threading
from collections import Counter
from contextvars import copy_context
from typing import Self

from sovneg.core.notices import notify as notify  # the release had it here
from sovneg.core.notices import users_stream

_SHOWN_ERRORS = 3
_TICK_SECONDS = 5


class Bar:
    """A bar with the count, failures, spend and time left."""

    def __init__(self, total: int, unit: str, *, show: bool) -> None:
        from tqdm import tqdm

        self._stream = users_stream()
        self._bar = tqdm(
            total=total, file=self._stream, disable=not show, delay=1, miniters=0, smoothing=0,
            mininterval=0.2 if self._stream.isatty() else 1,
            bar_format="{n:,}/{total:,} " + unit + " |{bar:20}| {elapsed}, {remaining} left{postfix}",
        )  # fmt: skip
        self._failed = 0
        self.spend: float | None = None
        self._drawing, self._closed = threading.Lock(), threading.Event()
        self._clock = threading.Thread(target=copy_context().run, args=(self._tick,), daemon=True)

    def __enter__(self) -> Self:
        self._clock.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._closed.set()
        self._clock.join()
        self._bar.close()

    def advance(self, steps: int = 1, *, failed: bool = False) -> None:
        spend = "" if self.spend is None else f", ${self.spend:,.2f} spent"
        with self._drawing:
            self._failed += failed
            self._bar.set_postfix_str(f"{self._failed:,} failed{spend}", refresh=False)
            self._bar.update(steps)

    def _tick(self) -> None:
        """Shows that the work is alive while nothing finishes, which with a slow model takes minutes."""
        while not self._closed.wait(_TICK_SECONDS):
            self.advance(0)


class Progress(Bar):
    """The bar of a run. Failures and notices are printed even when it is not shown."""

    def __init__(self, total: int, *, show: bool) -> None:
        super().__init__(total, "episodes", show=show)
        self._failures: Counter[tuple[str, bool]] = Counter()
        self._errors: set[tuple[str, str]] = set()
        self._stops: Counter[str] = Counter()

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        for (model, outage), count in self._failures.items():
            advice = "Run again to retry." if outage else "Seat a counterparty whose replies can be read."
            self.notify(f"{model}: {count:,} episodes ended as provider_error and are unscored. {advice}")
        for reason, count in self._stops.items():
            self.notify(f"{count:,} episodes were not played. {reason}")

    def finished(self, model: str, error: str | None, *, outage: bool = True) -> None:
        if error is not None:
            self._failures[model, outage] += 1
            shown = sum(name == model for name, _ in self._errors)
            if shown < _SHOWN_ERRORS and (model, error) not in self._errors:
                self._errors.add((model, error))
                self.notify(f"{model}: an episode failed. {error}")
        self.advance(failed=error is not None)

    def unplayed(self, reason: str) -> None:
        self._stops[reason] += 1
        self.advance()

    def notify(self, message: str) -> None:
        notify(message, self._stream)
