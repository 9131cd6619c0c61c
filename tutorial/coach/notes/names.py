"""Every note, by name."""

from enum import StrEnum, auto


class Note(StrEnum):
    # For a nil
    NO_HIGH_SPADE = auto()
    HONOURS_ARE_GUARDED = auto()
    NO_ACE_OR_KING = auto()
    LOW_CARDS_MATTER = auto()
    NIL_IS_A_GAMBLE = auto()
    STRONG_PARTNER = auto()

    # Against a nil
    LONG_SPADES = auto()
    TOP_SPADE = auto()
    HIGH_SPADE = auto()
    HIGH_SIDE_CARD = auto()

    # The tricks
    LEAVES_A_MARGIN = auto()
    HONOURS_IN_A_LONG_SUIT = auto()
    COUNTS_ON_SPADES = auto()
    COUNTS_ON_RUFFS = auto()
    UNGUARDED_SPADE = auto()
    THEIR_NIL_DUCKS = auto()
    THEY_STILL_NEED = auto()
    THEY_HAVE_MADE = auto()
    THEIR_NILS_TRICKS_DO_NOT_COUNT = auto()
    PLAYS_TO_SET = auto()
    SET_IS_UNLIKELY = auto()
    SET_IS_LIKELY = auto()
    OWN_TRICKS_DO_NOT_COUNT = auto()
    PENALTY_IS_DUE = auto()
    SPADES_SUFFICE = auto()
    CONTRACT_IS_SAFE = auto()
    PARTNER_BRINGS_THE_REST = auto()
    BAGS_BEFORE_CONTRACT = auto()
    CONTRACT_IS_LOST = auto()
    CONTRACT_IS_UNLIKELY = auto()

    # The score
    REACHES_TARGET = auto()
    MUST_CATCH_UP = auto()
    PROTECTS_LEAD = auto()
    MUST_OUTSCORE = auto()
    MUST_SET_THEM = auto()
    ENOUGH_FOR_TARGET = auto()
    BIDS_THE_SET = auto()
