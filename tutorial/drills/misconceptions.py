"""The wrong rules that learners bring to the table. Each question says what they would answer."""

from enum import StrEnum, auto


class Misconception(StrEnum):
    """The values are stored with learners' progress, so they never change."""

    NEED_NOT_FOLLOW = auto()
    TRUMP_ANY_TIME = auto()
    MUST_OVERTAKE = auto()
    MUST_TRUMP = auto()
    UNBROKEN_FORGOTTEN = auto()
    NEVER_LEAD_SPADES = auto()
    NO_RUFF_UNTIL_BROKEN = auto()
    TWO_FOLLOWS_ITS_FACE = auto()
    JOKER_ANY_TIME = auto()

    TRUMP_IGNORED = auto()
    HIGHEST_CARD_WINS = auto()
    FIRST_SPADE_WINS = auto()
    LAST_SPADE_WINS = auto()
    ACE_LOW = auto()
    TEN_HIGH = auto()
    TOP_TWO_LOW = auto()
    TOP_TRUMPS_REVERSED = auto()

    SHORTFALL_ONLY = auto()
    MISSED_COSTS_NOTHING = auto()
    WHOLE_CONTRACT_LOST = auto()
    BIG_CONTRACT_FORGOTTEN = auto()
    BAG_SCORED_AS_USUAL = auto()
    OVERTRICKS_WORTH_TEN = auto()
    OVERTRICKS_WORTH_NOTHING = auto()
    EXACT_BID = auto()
    PARTNERS_SCORED_APART = auto()
    NIL_ADDED_TO_CONTRACT = auto()
    NIL_TRICKS_OTHER_WAY = auto()
    BLIND_NIL_AS_NIL = auto()
    BAG_PENALTY_FORGOTTEN = auto()
    SPARE_BAGS_DROPPED = auto()
    BAGS_FROM_NEGATIVE_SCORE = auto()

    EXACT_TARGET_OTHER_WAY = auto()
    FLOOR_OTHER_WAY = auto()
    LEVEL_IS_DRAW = auto()
    BOTH_PAST_PLAY_ON = auto()
    DEAL_LIMIT_FORGOTTEN = auto()
    PARTNER_BID_FORGOTTEN = auto()
    THEIR_SCORE_FORGOTTEN = auto()
    BOARD_FORGOTTEN = auto()

    OWN_SPADES_FORGOTTEN = auto()
    RUFFS_NOT_COUNTED = auto()
    EXTRA_TRUMPS_FORGOTTEN = auto()
    ONLY_WINNERS_SEEN = auto()
    ONLY_RUFFS_SHOW_VOIDS = auto()
