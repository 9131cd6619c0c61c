"""A match with four occupants: the table that they share, each person's help, and the customs of play."""

from tutorial.table.state import Guidance, Help, Person, Player, Setup, Table, TableError, TableRefusal

__all__ = ["Guidance", "Help", "Person", "Player", "Setup", "Table", "TableError", "TableRefusal"]
