"""The analysis board: what to bid or play with any cards."""
