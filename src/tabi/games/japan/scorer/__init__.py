"""Scores a week that was played with the printed game. See docs/scorer.md."""

from tabi.games.japan.scorer.account import account_text, score
from tabi.games.japan.scorer.trip_file import read_trip

__all__ = ["account_text", "read_trip", "score"]
