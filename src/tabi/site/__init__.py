"""Tabi with no server: `build` writes the site, and `host` runs its tables there. See docs/site.md."""
