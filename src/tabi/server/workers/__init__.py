"""Slow work, in other processes. Each of them imports this package, so it loads nothing."""
