"""Hosts tables: HTTP and WebSocket, storage and workers. Workers import this package, so it loads nothing."""
