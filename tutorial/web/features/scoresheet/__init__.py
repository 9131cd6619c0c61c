"""The score sheet for a match played with real cards."""
