"""Calls to models: hosted, local and Python ones, behind one journal. Importing this loads no model library."""

from sovneg.llm.client import Client
from sovneg.llm.errors import BudgetReached, LeftOut, NotRecorded
from sovneg.llm.journal import journal_path
from sovneg.llm.prices import price_of
from sovneg.llm.spec import ModelSpec, Price, read_model
from sovneg.llm.usage import Usage

__all__ = [
    "BudgetReached", "Client", "LeftOut", "ModelSpec", "NotRecorded", "Price", "Usage", "journal_path", "price_of",
    "read_model",
]  # fmt: skip
