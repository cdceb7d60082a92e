"""What a message in plain prose does: accept, propose, reject, escalate, end, or nothing.

This reading plays: it decides moves, and through them the next request to a model. So it is frozen with
`ACTS_VERSION`. A better reading needs a new version beside this one.
"""

from sovneg.agents.acts.reading import Act, read_act, read_message

__all__ = ["ACTS_VERSION", "Act", "read_act", "read_message"]

ACTS_VERSION = "1"
