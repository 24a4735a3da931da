"""The games as other libraries want them: `pettingzoo` and `openspiel`. See docs/adapters.md."""
