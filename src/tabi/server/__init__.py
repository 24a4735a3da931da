"""Tables, seats, storage, HTTP and WebSocket. Worker processes import this package, so it loads nothing."""
