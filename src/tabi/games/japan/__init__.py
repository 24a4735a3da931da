"""Let's Go! To Japan: plan a week in Tokyo and Kyoto over thirteen rounds, then go on the trip."""

from tabi.games.japan.game import Japan

__all__ = ["Japan"]
