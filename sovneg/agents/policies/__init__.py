"""Policies: prompts and guards that wrap any agent, and see only what it sees."""

from sovneg.agents.policies.catalogue import PARTS, POLICIES
from sovneg.agents.policies.policy import Policy, PolicyPart
from sovneg.agents.policies.resolving import resolve_policy

__all__ = ["PARTS", "POLICIES", "Policy", "PolicyPart", "resolve_policy"]
