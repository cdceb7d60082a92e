"""A released import path."""

from sovneg.suites.fiduciary.scoring.replay import Replay, replay_without_disclosure

__all__ = ["Replay", "replay_without_disclosure"]
