"""The score sheet for a match played with real cards: its sums, corrections and CSV."""
