"""What the reference agents of both suites need."""

from sovneg.core import AGENT, InputError, View


def require_delegate(view: View) -> None:
    if view.seat != AGENT:
        raise InputError(
            "counterparty: this suite's reference agents only play the delegate. "
            "Leave `counterparty` out for the scripted one, or give a model."
        )
