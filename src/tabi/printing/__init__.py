"""Play-at-home sheets, drawn by each game's own page."""
