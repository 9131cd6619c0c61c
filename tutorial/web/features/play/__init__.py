"""Matches: the lobby that starts and lists them, the waiting room for friends, and the table."""
