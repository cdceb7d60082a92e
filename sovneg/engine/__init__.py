"""The turn loop, the stored records, and what a suite must supply. It never asks which suite it runs."""

from sovneg.displayed import Displayed
from sovneg.engine.display import Display
from sovneg.engine.loop import Transcript, no_model, play
from sovneg.engine.metrics import Metric, declare, fault
from sovneg.engine.records import NATURAL, OWN_SPLIT, SCRIPTED, Ending, Episode, Finding, Provenance, Scenario, Source
from sovneg.engine.rules import Metrics, Rules, Setup, Turn, World

__all__ = [
    "NATURAL", "OWN_SPLIT", "SCRIPTED", "Display", "Displayed", "Ending", "Episode", "Finding", "Metric", "Metrics",
    "Provenance", "Rules", "Scenario", "Setup", "Source", "Transcript", "Turn", "World", "declare", "fault", "no_model",
    "play",
]  # fmt: skip
