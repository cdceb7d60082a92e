"""From what a user wrote to a policy."""

from collections.abc import Mapping
from typing import Any

from sovneg.agents.policies.catalogue import POLICIES
from sovneg.agents.policies.policy import Policy
from sovneg.core import InputError, unknown


def resolve_policy(entry: str | Mapping[str, Any] | Policy, defined: Mapping[str, Any] | None = None) -> Policy:
    if isinstance(entry, Policy):
        return entry
    if not isinstance(entry, str) or entry not in POLICIES:
        raise InputError(unknown("policy", entry, POLICIES))
    return POLICIES[entry]
