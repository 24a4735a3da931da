"""Web Push: who has subscribed, what waits to be sent, and sending it. See docs/server.md."""
