"""What the engine raises: nonsense and rule-breaking are different errors."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutorial.spades.actions import Action


class Refusal(StrEnum):
    """Why the rules do not allow an action."""

    WRONG_MOMENT = auto()
    NOT_IN_HAND = auto()
    MUST_FOLLOW_SUIT = auto()
    SPADES_NOT_BROKEN = auto()
    PARTNER_BID_NIL = auto()
    NO_BLIND_NIL = auto()
    NOT_FAR_ENOUGH_BEHIND = auto()
    CARDS_ALREADY_SEEN = auto()
    PASS_TWO_CARDS = auto()
    NO_NIL = auto()
    BELOW_BOARD = auto()
    MIRROR_BID = auto()
    WHIZ_BID = auto()
    SUICIDE_BID = auto()


class SpadesError(ValueError):
    """The base of everything that the engine raises."""


class MalformedError(SpadesError):
    """The value is no card, bid, option or position at all."""


class BadOptionError(MalformedError):
    """An option of the rules is unknown or has a value that it cannot take."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option


class IllegalActionError(SpadesError):
    """The action makes sense, but the rules forbid it here."""

    def __init__(self, reason: Refusal, action: "Action | None" = None) -> None:
        super().__init__(reason.replace("_", " "))
        self.reason = reason
        self.action = action
