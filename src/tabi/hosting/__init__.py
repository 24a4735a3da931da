"""Keeping a server running on this machine, for `tabi service`. See docs/server.md."""
