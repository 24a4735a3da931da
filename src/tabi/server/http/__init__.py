"""Requests into calls on tables, and what those give into answers."""
