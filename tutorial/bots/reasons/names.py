"""The reasons. The cards and numbers that a sentence needs are all in the view and the action."""

from enum import StrEnum, auto


class Reason(StrEnum):
    # Blind nil and bidding
    LOOK_FIRST = auto()
    BLIND_FAR_BEHIND = auto()
    BLIND_WITH_EXCHANGE = auto()
    NIL_WITH_GUARDS = auto()
    NIL_HAND = auto()
    ONLY_BID = auto()
    NIL_NOT_SPADES = auto()
    SPADES_NOT_NIL = auto()
    TAKE_THE_NIL = auto()
    LEAVE_THE_NIL = auto()
    BID_THE_BOARD = auto()
    BID_THE_LEAST = auto()
    BID_BIG_CONTRACT = auto()
    BID_UNDER_BIG_CONTRACT = auto()
    BID_MORE_AS_SET_IS_CHEAP = auto()
    BID_LESS_AS_BAGS_ARE_FREE = auto()
    BID_TO_SURVIVE = auto()
    BID_ENOUGH_TO_WIN = auto()
    BID_UP_TO_WIN = auto()
    BID_AFTER_EXCHANGE = auto()
    BID_TO_COVER = auto()
    BID_ONE_NOT_NIL = auto()
    BID_THE_COUNT = auto()
    BID_ROUNDED_DOWN = auto()
    BID_ROUNDED_UP = auto()
    BID_LESS_ON_FULL_TABLE = auto()
    BID_MORE_ON_LIGHT_TABLE = auto()
    BID_MORE_AGAINST_BAGS = auto()
    BID_LESS_WITHOUT_SPADES = auto()
    BID_WITH_A_MARGIN = auto()
    BID_MORE_FOR_MIDDLE_CARDS = auto()

    # The exchange
    PASS_HIGH_SPADES = auto()
    PASS_DANGEROUS_CARDS = auto()
    PASS_LOW_TO_NIL = auto()
    PASS_LOW_IN_TWO_SUITS = auto()
    PASS_TO_SHORTEN = auto()

    # No real choice
    ONLY_CARD = auto()
    EQUAL_CARDS = auto()

    # One's own nil
    NIL_LEAD_LOW = auto()
    NIL_DUCK_HIGH = auto()
    NIL_DUCK = auto()
    NIL_DISCARD_UNGUARDED = auto()
    NIL_DISCARD = auto()
    NIL_HOPE = auto()
    NIL_SAVE_LOWEST = auto()

    # The partner's nil
    COVER_OVERTAKE = auto()
    COVER_LEAD_VOID = auto()
    COVER_LEAD_HIGH = auto()
    COVER_PLAY_HIGH = auto()
    COVER_RUFF = auto()
    COVER_SAVE_HIGH = auto()

    # An opponent's nil
    LEAVE_NIL_WINNING = auto()
    LEAD_LOW_KEEP_LOWEST = auto()
    LEAD_LOW_AT_NIL = auto()
    STAY_LOW_BEFORE_NIL = auto()
    DISCARD_BEFORE_NIL = auto()
    SHED_HIGH_AGAINST_NIL = auto()

    # Leading for tricks
    CASH_WINNER = auto()
    CASH_SAFE_WINNER = auto()
    DRAW_TRUMPS = auto()
    LEAD_FOR_RUFF = auto()
    LEAD_SEQUENCE = auto()
    LEAD_SHORT_SUIT = auto()
    SPARE_PARTNERS_TRUMPS = auto()
    LEAD_LONG_SPADES = auto()
    DRIVE_OUT_SPADES = auto()
    FORCE_A_TRUMP = auto()
    LEAD_LOW_KEEP_HONOUR = auto()
    LEAD_SMALL = auto()

    # Following for tricks
    OVERTAKE_FAILED_NIL = auto()
    KEEP_TRUMP = auto()
    PARTNER_IS_WINNING = auto()
    TAKE_TO_SET = auto()
    SET_DESPITE_PENALTY = auto()
    SET_AT_NO_COST = auto()
    OVERRUFF = auto()
    RUFF_LOW = auto()
    RUFF_HIGH = auto()
    RUFF = auto()
    WIN_WITH_ONLY_WINNER = auto()
    CANNOT_STAY_UNDER = auto()
    WIN_CHEAPLY = auto()
    PLAY_TOP_CARD = auto()
    LOW_BEFORE_RUFF = auto()
    THIRD_HAND_HIGH = auto()
    BEAT_CHEAPLY = auto()
    BEAT_TO_FORCE_A_TRUMP = auto()
    SECOND_HAND_LOW = auto()
    CANNOT_WIN = auto()
    DISCARD_TO_RUFF = auto()
    DISCARD_BEFORE_OVERRUFF = auto()
    DISCARD_FOR_PARTNERS_RUFF = auto()
    DISCARD_FOR_PARTNER = auto()
    DISCARD_LOW = auto()

    # Avoiding bags
    LEAD_TO_LOSE = auto()
    SHED_HIGH_CARD = auto()
    DUCK_A_BAG = auto()
    SPEND_HIGH_CARD = auto()
    LOW_TO_LOSE = auto()
    SPEND_ON_CONTRACT_TRICK = auto()

    # Losing tricks to save the match
    GIVE_THEM_BAGS = auto()
