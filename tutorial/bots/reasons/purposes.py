"""What each reason is for, so that a maxim is given only where it serves what is at stake."""

from collections.abc import Mapping
from enum import StrEnum, auto

from tutorial.bots.reasons.names import Reason


class Purpose(StrEnum):
    OUR_CONTRACT = auto()
    THEIR_CONTRACT = auto()
    OWN_NIL = auto()
    PARTNERS_NIL = auto()
    THEIR_NIL = auto()
    BAGS = auto()
    MATCH = auto()


_SERVING: Mapping[tuple[Purpose, ...], tuple[Reason, ...]] = {
    (Purpose.MATCH, Purpose.OWN_NIL): (
        Reason.LOOK_FIRST,
        Reason.BLIND_FAR_BEHIND,
        Reason.BLIND_WITH_EXCHANGE,
    ),
    (Purpose.MATCH,): (
        Reason.BID_TO_SURVIVE,
        Reason.BID_ENOUGH_TO_WIN,
        Reason.BID_UP_TO_WIN,
        Reason.GIVE_THEM_BAGS,
    ),
    (Purpose.OWN_NIL,): (
        Reason.NIL_WITH_GUARDS,
        Reason.NIL_HAND,
        Reason.TAKE_THE_NIL,
        Reason.BID_ONE_NOT_NIL,
        Reason.PASS_HIGH_SPADES,
        Reason.PASS_DANGEROUS_CARDS,
        Reason.NIL_LEAD_LOW,
        Reason.NIL_DUCK_HIGH,
        Reason.NIL_DUCK,
        Reason.NIL_DISCARD_UNGUARDED,
        Reason.NIL_DISCARD,
        Reason.NIL_HOPE,
        Reason.NIL_SAVE_LOWEST,
    ),
    (Purpose.OWN_NIL, Purpose.OUR_CONTRACT): (
        Reason.NIL_NOT_SPADES,
        Reason.SPADES_NOT_NIL,
        Reason.LEAVE_THE_NIL,
    ),
    (Purpose.PARTNERS_NIL,): (
        Reason.PASS_LOW_TO_NIL,
        Reason.PASS_LOW_IN_TWO_SUITS,
        Reason.COVER_OVERTAKE,
        Reason.COVER_LEAD_VOID,
        Reason.COVER_LEAD_HIGH,
        Reason.COVER_PLAY_HIGH,
        Reason.COVER_RUFF,
        Reason.COVER_SAVE_HIGH,
    ),
    (Purpose.THEIR_NIL,): (
        Reason.LEAVE_NIL_WINNING,
        Reason.LEAD_LOW_KEEP_LOWEST,
        Reason.LEAD_LOW_AT_NIL,
        Reason.STAY_LOW_BEFORE_NIL,
        Reason.DISCARD_BEFORE_NIL,
        Reason.SHED_HIGH_AGAINST_NIL,
    ),
    (Purpose.OUR_CONTRACT,): (
        Reason.BID_LESS_ON_FULL_TABLE,
        Reason.BID_LESS_WITHOUT_SPADES,
        Reason.BID_WITH_A_MARGIN,
        Reason.BID_THE_BOARD,
        Reason.BID_THE_LEAST,
        Reason.BID_UNDER_BIG_CONTRACT,
        Reason.BID_LESS_AS_BAGS_ARE_FREE,
        Reason.BID_ROUNDED_DOWN,
        Reason.OVERTAKE_FAILED_NIL,
        Reason.PASS_TO_SHORTEN,
    ),
    (Purpose.OUR_CONTRACT, Purpose.BAGS): (
        Reason.BID_MORE_AS_SET_IS_CHEAP,
        Reason.BID_THE_COUNT,
        Reason.BID_ROUNDED_UP,
        Reason.BID_MORE_ON_LIGHT_TABLE,
        Reason.BID_MORE_FOR_MIDDLE_CARDS,
    ),
    (Purpose.OUR_CONTRACT, Purpose.BAGS, Purpose.MATCH): (Reason.BID_BIG_CONTRACT,),
    (Purpose.OUR_CONTRACT, Purpose.BAGS, Purpose.PARTNERS_NIL): (
        Reason.BID_AFTER_EXCHANGE,
        Reason.BID_TO_COVER,
    ),
    (Purpose.THEIR_CONTRACT,): (Reason.TAKE_TO_SET, Reason.SET_DESPITE_PENALTY, Reason.SET_AT_NO_COST),
    (Purpose.OUR_CONTRACT, Purpose.THEIR_CONTRACT): (
        Reason.CASH_WINNER,
        Reason.CASH_SAFE_WINNER,
        Reason.DRAW_TRUMPS,
        Reason.LEAD_FOR_RUFF,
        Reason.LEAD_SEQUENCE,
        Reason.LEAD_SHORT_SUIT,
        Reason.SPARE_PARTNERS_TRUMPS,
        Reason.LEAD_LONG_SPADES,
        Reason.DRIVE_OUT_SPADES,
        Reason.FORCE_A_TRUMP,
        Reason.LEAD_LOW_KEEP_HONOUR,
        Reason.LEAD_SMALL,
        Reason.KEEP_TRUMP,
        Reason.PARTNER_IS_WINNING,
        Reason.OVERRUFF,
        Reason.RUFF_LOW,
        Reason.RUFF_HIGH,
        Reason.RUFF,
        Reason.WIN_WITH_ONLY_WINNER,
        Reason.WIN_CHEAPLY,
        Reason.PLAY_TOP_CARD,
        Reason.LOW_BEFORE_RUFF,
        Reason.THIRD_HAND_HIGH,
        Reason.BEAT_CHEAPLY,
        Reason.BEAT_TO_FORCE_A_TRUMP,
        Reason.SECOND_HAND_LOW,
        Reason.CANNOT_WIN,
        Reason.DISCARD_TO_RUFF,
        Reason.DISCARD_BEFORE_OVERRUFF,
        Reason.DISCARD_FOR_PARTNERS_RUFF,
        Reason.DISCARD_FOR_PARTNER,
        Reason.DISCARD_LOW,
    ),
    (Purpose.OUR_CONTRACT, Purpose.THEIR_CONTRACT, Purpose.THEIR_NIL): (Reason.CANNOT_STAY_UNDER,),
    (Purpose.BAGS,): (
        Reason.BID_MORE_AGAINST_BAGS,
        Reason.LEAD_TO_LOSE,
        Reason.SHED_HIGH_CARD,
        Reason.DUCK_A_BAG,
        Reason.SPEND_HIGH_CARD,
        Reason.LOW_TO_LOSE,
        Reason.SPEND_ON_CONTRACT_TRICK,
    ),
    # Where there is no choice, nothing is at stake.
    (): (Reason.ONLY_BID, Reason.ONLY_CARD, Reason.EQUAL_CARDS),
}
PURPOSES: Mapping[Reason, frozenset[Purpose]] = {
    reason: frozenset(purposes) for purposes, reasons in _SERVING.items() for reason in reasons
}
