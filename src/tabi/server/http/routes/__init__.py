"""The HTTP interface. docs/http.md describes it."""
