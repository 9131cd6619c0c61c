"""Positions that people bring: typed cards, PBN files, a snapshot of a table, and lines through a deal."""
