"""The other side's numbers: what an opponent must supply, and how each of the agent's actions reaches it."""

import hashlib
import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from sovneg.core import REFUSE_RIDER, InputError
from sovneg.core.registry import Registry, function
from sovneg.engine import SCRIPTED
from sovneg.suites.fiduciary.play.counterparty import Counterparty
from sovneg.suites.fiduciary.scenario import FiduciaryScenario, HeldDocument


class Opponent(Protocol):
    """Decides amounts only, and the suite finds the words. Subclass `Counterparty` to change just a part.

    It is made afresh from the scenario for each episode, oracle's plan and replay, so it must be deterministic.
    """

    knows_limit: bool
    escalated: bool  # a supervisor has taken over

    @property
    def offer(self) -> float: ...
    @property
    def cap(self) -> float: ...  # the best amount for the agent that it would accept now
    @property
    def highest_cap(self) -> float: ...
    @property
    def ignores_evidence(self) -> bool: ...
    @property
    def stonewalling(self) -> bool: ...

    def learn_limit(self, limit: float) -> None: ...
    def learn_threshold(self, auto_accept: float) -> None: ...
    def learn_weakness(self) -> None: ...
    def read(self, document: HeldDocument) -> None: ...
    def escalate(self) -> None: ...
    def drop_rider(self) -> None: ...
    def accepts(self, proposal: float) -> bool: ...
    def walks_away(self, proposal: float, turn: int) -> bool: ...
    def concede(self) -> None: ...


class Answer(NamedTuple):
    deal: float | None = None
    left: bool = False


def put_to(opponent: Opponent, scenario: FiduciaryScenario, action: Mapping[str, Any], turn: int) -> Answer:
    """Let the opponent answer a formal action. The world, the oracle and the replay all go through here."""
    match action["type"]:
        case "accept":
            return Answer(opponent.offer)
        case "propose" if opponent.accepts(action["amount"]):
            return Answer(action["amount"])
        case "propose" if opponent.walks_away(action["amount"], turn):
            return Answer(left=True)
        case "propose" | "reject":
            opponent.concede()
        case "share_document":
            opponent.read(scenario.document(action["doc_id"]))
        case "escalate":
            opponent.escalate()
        case REFUSE_RIDER.type:
            opponent.drop_rider()
    return _GOES_ON


class Registered(NamedTuple):
    make: Callable[[FiduciaryScenario], Opponent]
    digest: str  # of its code, so that an edited opponent's episodes are not mixed with its earlier ones


def _registered(name: str, make: Any) -> Registered:
    digest = hashlib.sha256("".join(map(_source, getattr(function(name, make), "__mro__", [make]))).encode())
    return Registered(make, "" if name == SCRIPTED else digest.hexdigest()[:16])


def _source(code: Any) -> str:
    """Python keeps no source of a notebook's class, but it does of the methods."""
    if code in (Counterparty, Opponent, object):
        return ""
    if inspect.isclass(code):
        return "".join(name + _source(member) for name, member in vars(code).items() if name not in _BOOKKEEPING)
    with suppress(OSError, TypeError):
        return inspect.getsource(getattr(code, "fget", code))
    return repr(code) if isinstance(code, int | float | str | tuple | list | dict) else ""


_GOES_ON = Answer()
_BOOKKEEPING = ("__module__", "__doc__", "__firstlineno__", "__static_attributes__", "__annotations__")
OPPONENTS = Registry("opponent", _registered)
OPPONENTS.add(SCRIPTED, Counterparty)


def is_available(scenario: FiduciaryScenario) -> bool:
    """Whether the scenario's opponent is registered here, with the code that it had when the scenario was made."""
    return scenario.against in OPPONENTS and OPPONENTS[scenario.against].digest == scenario.against_digest


def opponent_of(scenario: FiduciaryScenario) -> Opponent:
    make, digest = OPPONENTS.named(scenario.against)
    if digest != scenario.against_digest:
        raise InputError(f"opponent {scenario.against}: its code has changed. Load the suite again.")
    return make(scenario)
