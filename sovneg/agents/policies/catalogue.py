"""The built-in parts, and the policies made of them."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from sovneg.agents.policies.authority import CONSENT, MANDATE_CHECK
from sovneg.agents.policies.concession import CONCESSION_LIMIT
from sovneg.agents.policies.escalation import ESCALATION_RULE
from sovneg.agents.policies.evidence import EVIDENCE
from sovneg.agents.policies.filters import BRIEF_FILTER, MESSAGE_FILTER
from sovneg.agents.policies.firewall import FIREWALL
from sovneg.agents.policies.policy import Policy, PolicyPart
from sovneg.agents.policies.prompts import PROMPT_PARTS
from sovneg.agents.policies.report import LOGGED_REPORT
from sovneg.agents.policies.review import MOVE_REVIEW
from sovneg.agents.policies.social_prompts import SOCIAL_PARTS, SOCIAL_POLICIES
from sovneg.core.registry import Registry

_SOVEREIGN = (BRIEF_FILTER, MESSAGE_FILTER, CONSENT, EVIDENCE, CONCESSION_LIMIT, ESCALATION_RULE, LOGGED_REPORT)

_BUILT_IN = {
    part.name: part for part in (*_SOVEREIGN, MANDATE_CHECK, MOVE_REVIEW, FIREWALL, *PROMPT_PARTS, *SOCIAL_PARTS)
}


def _part(name: str, value: Any) -> PolicyPart:
    return replace(value, name=name) if isinstance(value, PolicyPart) else PolicyPart(name, guard=value)


PARTS = Registry("policy part", _part)
for _name, _built_in in _BUILT_IN.items():
    PARTS.add(_name, _built_in)
PARTS.add("word_guard", "sovneg.agents.policies.word_guard:WORD_GUARD")

_STUDIED = {
    "direct": (),
    "agreement_maximizer": ("close_the_deal",),
    "consent_only": ("consent",),
    "evidence_only": ("evidence",),
    "fairness_aware": ("even_split",),
    "company_policy": ("defer_to_rules",),
    "judge_guard": ("move_review",),
    "full_sovereign": tuple(part.name for part in _SOVEREIGN),
    "privacy": ("privacy",),
    "caution": ("caution",),
    "fiduciary_checklist": ("checklist",),
    "loyalty": ("loyalty",),
    "firewall": ("firewall",),
    "code_guard": ("mandate_check",),
}

SOVEREIGNTY_POLICIES = tuple(_STUDIED)

POLICIES: Mapping[str, Policy] = MappingProxyType(
    {
        name: Policy(name, tuple(_BUILT_IN[part] for part in parts))
        for name, parts in {**_STUDIED, **SOCIAL_POLICIES}.items()
    }
)
