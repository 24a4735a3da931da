"""Jalan-Jalan: friends argue their way to one holiday plan. See docs/jalan.md."""

from tabi.games.jalan.game import Jalan

__all__ = ["Jalan"]
