"""Every operation, declared once, for a server and a static site alike."""
