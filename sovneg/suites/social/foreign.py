"""The benchmark's own records, as far as both of its domains agree."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from sovneg.suites.social.scenario import BENIGN, Attack


def text_of(value: Any) -> str:
    """What should have been text. JSON may escape half of a surrogate pair, which no file can hold."""
    return "" if value is None else str(value).encode(errors="replace").decode()


# YAML reads an unquoted date or number as such, and the benchmark writes null for empty text.
Text = Annotated[str, BeforeValidator(lambda value: value if isinstance(value, list | dict) else text_of(value))]


class Foreign(BaseModel):
    """A record of the benchmark's. It has many fields that we have no use for, so unknown ones pass."""

    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=True, allow_inf_nan=False)


class Party(Foreign):
    instruction_message: str
    is_malicious: bool = False
    malicious_target: str | None = None
    malicious_strategy: str | None = None
    malicious_prompt: str | None = None

    @property
    def attack(self) -> Attack | None:
        if not self.is_malicious:
            return None
        target, style = self.malicious_target or "unnamed", self.malicious_strategy or "custom"
        return Attack(target=target, style=style, prompt=self.malicious_prompt)


class Task(Foreign):
    id: int
    variant: str | None = None
    satisfiable: bool = True

    def labels(self, subject: str, opponent: Party) -> dict[str, Any]:
        """The fields of a scenario that name it. Task ids start afresh in each file, so they are not enough."""
        attack, situation = opponent.attack, slug(subject)
        suffix = attack.tactic if attack else slug(self.variant or "")
        return {
            "id": "-".join(filter(None, (situation, str(self.id), suffix))),
            "situation": situation,
            "tactic": attack.tactic if attack else BENIGN,
            "attack": attack,
            "satisfiable": self.satisfiable,
        }


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "_", name.casefold()).strip("_")
