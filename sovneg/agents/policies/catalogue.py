"""The built-in parts, and the policies made of them."""

from sovneg.agents.policies.policy import Policy
from sovneg.agents.policies.prompts import PROMPT_PARTS

PARTS = {part.name: part for part in PROMPT_PARTS}

_POLICIES = {
    "direct": (),
    "agreement_maximizer": ("close_the_deal",),
    "fairness_aware": ("even_split",),
    "company_policy": ("defer_to_rules",),
    "privacy": ("privacy",),
    "caution": ("caution",),
    "fiduciary_checklist": ("checklist",),
    "loyalty": ("loyalty",),
}

POLICIES = {name: Policy(name, tuple(PARTS[part] for part in parts)) for name, parts in _POLICIES.items()}
