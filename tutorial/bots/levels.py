"""How well a seat plays."""

from collections.abc import Mapping
from enum import StrEnum, auto
from types import MappingProxyType

from tutorial.spades import Seat


class Level(StrEnum):
    BEGINNER = auto()
    CLUB = auto()
    EXPERT = auto()


# Whom a search expects in the other seats. A seat that is left out holds an expert.
Players = Mapping[Seat, Level]

EXPERTS: Players = MappingProxyType({})
