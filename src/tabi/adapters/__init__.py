"""The games as other libraries want them: `gymnasium`, `pettingzoo` and `openspiel`. See docs/adapters.md."""
