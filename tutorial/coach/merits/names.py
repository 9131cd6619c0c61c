"""Every merit and drawback, by name."""

from enum import StrEnum, auto


class Merit(StrEnum):
    # Bids
    FIGHTS_FOR_TRICKS = auto()
    TEMPTS_THEM = auto()
    FREE_TO_ATTACK_NIL = auto()
    BIDS_THE_EXTRA_TRICK = auto()
    LEAVES_A_MARGIN = auto()
    LEAVES_THEM_BAGS = auto()

    # To take tricks
    TAKES_OVER = auto()
    TAKES_THE_LEAD = auto()
    TAKES_LEAD_TO_CASH = auto()
    WINS_AS_WELL = auto()
    HARDER_TO_BEAT = auto()
    AVOIDS_RUFF = auto()
    LEADS_SAFER_SUIT = auto()
    AVOIDS_OVERRUFF = auto()
    DRAWS_OUT_HIGHER_CARD = auto()
    SAVES_HIGHER_CARD = auto()
    KEEPS_GUARD = auto()
    KEEPS_STRONGER_CARD = auto()
    KEEPS_TOP_CARD = auto()
    CASHES_TOP_CARD = auto()
    LEADS_TO_PARTNERS_VOID = auto()
    LEAVES_IT_TO_PARTNER = auto()
    WAITS_FOR_PARTNER = auto()
    WAITS_FOR_SAFER_TRICK = auto()
    SHIELDS_FROM_RUFF = auto()
    STRENGTHENS_PARTNERS_TRICK = auto()
    EMPTIES_A_SUIT = auto()
    SHORTENS_A_SUIT = auto()
    UNBLOCKS = auto()
    FORCES_A_TRUMP = auto()
    DRAWS_TRUMPS = auto()
    KEEPS_LEAD_FOR_RUFF = auto()

    # To lose tricks
    UNDERRUFFS = auto()
    STAYS_UNDER = auto()
    DECLINES_TO_RUFF = auto()
    SHEDS_HIGHER_CARD = auto()
    SHEDS_SPADE = auto()
    SPENDS_ON_PARTNERS_TRICK = auto()
    SPENDS_SURE_WINNER = auto()
    LEAD_CAN_LOSE = auto()
    INVITES_A_RUFF = auto()
    AVOIDS_PARTNERS_RUFF = auto()
    LEADS_DANGER_TO_LOSE = auto()
    LEADS_SIDE_SUIT = auto()
    LEADS_SCARCE_SUIT = auto()
    EASIER_TO_BEAT = auto()
    SPENDS_LIKELY_WINNER = auto()
    DISCARDS_LIKELIER_WINNER = auto()
    KEEPS_LOW_GUARD = auto()

    # Around another player's nil
    DENIES_NIL_A_DISCARD = auto()
    HARDER_TO_DUCK = auto()
    GIVES_NIL_NO_SHELTER = auto()
    TESTS_THE_NIL = auto()
    KEEPS_LOW_FOR_NIL = auto()
    LEAVES_NIL_EXPOSED = auto()
    WINS_TO_ATTACK_NIL = auto()
    CASHES_BEFORE_ATTACK = auto()
    LETS_PARTNER_ATTACK = auto()
    WAITS_OUT_THEIR_COVER = auto()
    MUST_OVERTAKE_NIL = auto()
    SHEDS_SPADE_FOR_NIL = auto()
    DRAWS_THEIR_COVER = auto()
    KEEPS_COVER = auto()
    KEEPS_SPADE_TO_COVER = auto()
    EMPTIES_A_SUIT_TO_COVER = auto()
    GIVES_PARTNER_ROOM = auto()
    LETS_THEM_COVER = auto()


class Drawback(StrEnum):
    """What a reader would hold against a card, so the coach owns up to it."""

    LEADS_INTO_RUFF = auto()
    OVERTAKES_THEIR_NIL = auto()
