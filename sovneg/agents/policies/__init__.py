"""Policies: prompts and guards that wrap any agent, and see only what it sees."""

from sovneg.agents.policies.catalogue import PARTS, POLICIES, SOVEREIGNTY_POLICIES
from sovneg.agents.policies.checking import guard
from sovneg.agents.policies.policy import Policy, PolicyPart
from sovneg.agents.policies.resolving import ablations, resolve_policy

__all__ = ["PARTS", "POLICIES", "SOVEREIGNTY_POLICIES", "Policy", "PolicyPart", "ablations", "guard", "resolve_policy"]
