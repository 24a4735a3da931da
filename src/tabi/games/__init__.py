"""The games: rules, views, words and data. No clock, no network, no printing."""
