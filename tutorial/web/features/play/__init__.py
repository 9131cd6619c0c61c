"""Matches against bots: the lobby that starts and lists them, and the table."""
