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
    KEEPS_A_WINNER = auto()
    KEEPS_FROM_CAPTURE = auto()
    SPADE_CAN_WAIT = auto()
    COSTS_THEM_MORE = auto()
    THROWS_A_SPARE = auto()
    THROWS_A_STRANDED_CARD = auto()
    DRAWS_A_TRUMP = auto()
    WINS_OR_DRAWS_A_TRUMP = auto()
    CASHES_SCARCER_SUIT = auto()
    KEEPS_TOP_CARD = auto()
    CASHES_TOP_CARD = auto()
    LEADS_TO_PARTNERS_VOID = auto()
    BACKED_BY_PARTNERS_VOID = auto()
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
    GIVES_UP_NIL = auto()

    # To lose tricks
    UNDERRUFFS = auto()
    STAYS_UNDER = auto()
    DECLINES_TO_RUFF = auto()
    AVOIDS_THE_LEAD = auto()
    LEAVES_PARTNER_BEATABLE = auto()
    SHEDS_HIGHER_CARD = auto()
    SHEDS_SPADE = auto()
    SPENDS_ON_PARTNERS_TRICK = auto()
    SPENDS_SURE_WINNER = auto()
    LEAD_CAN_LOSE = auto()
    LEAVES_TOP_CARD_UNLED = auto()
    INVITES_A_RUFF = auto()
    AVOIDS_PARTNERS_RUFF = auto()
    LEADS_DANGER_TO_LOSE = auto()
    LEADS_SIDE_SUIT = auto()
    LEADS_SCARCE_SUIT = auto()
    EASIER_TO_BEAT = auto()
    SHEDS_BEFORE_HIGHER_CARD = auto()
    SPENDS_LIKELY_WINNER = auto()
    DISCARDS_LIKELIER_WINNER = auto()
    KEEPS_LOW_GUARD = auto()

    # Around another player's nil
    DENIES_NIL_A_DISCARD = auto()
    HARDER_TO_DUCK = auto()
    GIVES_NIL_NO_SHELTER = auto()
    TESTS_THE_NIL = auto()
    ATTACKS_LONGER_SUIT = auto()
    CLEARS_THE_SUIT = auto()
    STRIPS_THE_NIL = auto()
    CATCHES_A_BARE_CARD = auto()
    SAVES_THE_ATTACK = auto()
    MAY_FORCE_NIL_TO_TRUMP = auto()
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
    AVOIDS_FORCING_PARTNER = auto()
    GIVES_PARTNER_A_DISCARD = auto()


# These say little more than that one card is played and the other kept.
BARE = frozenset(
    {
        Merit.SAVES_HIGHER_CARD,
        Merit.KEEPS_STRONGER_CARD,
        Merit.KEEPS_A_WINNER,
        Merit.COSTS_THEM_MORE,
        Merit.THROWS_A_SPARE,
        Merit.DRAWS_A_TRUMP,
        Merit.WINS_OR_DRAWS_A_TRUMP,
        Merit.KEEPS_TOP_CARD,
        Merit.TESTS_THE_NIL,
    }
)
# What these do pays only if the hidden cards lie a certain way, so they need an example.
HANG_ON_THE_LAYOUT = BARE | {
    Merit.TAKES_THE_LEAD,
    Merit.TAKES_LEAD_TO_CASH,
    Merit.WINS_AS_WELL,
    Merit.AVOIDS_RUFF,
    Merit.LEADS_SAFER_SUIT,
    Merit.DRAWS_OUT_HIGHER_CARD,
    Merit.KEEPS_GUARD,
    Merit.SPADE_CAN_WAIT,
    Merit.CASHES_SCARCER_SUIT,
    Merit.DRAWS_TRUMPS,
    Merit.AVOIDS_THE_LEAD,
    Merit.SHEDS_HIGHER_CARD,
    Merit.SHEDS_SPADE,
    Merit.SPENDS_SURE_WINNER,
    Merit.LEAD_CAN_LOSE,
    Merit.EASIER_TO_BEAT,
    Merit.SPENDS_LIKELY_WINNER,
    Merit.DISCARDS_LIKELIER_WINNER,
    Merit.KEEPS_LOW_GUARD,
    Merit.GIVES_NIL_NO_SHELTER,
    Merit.KEEPS_LOW_FOR_NIL,
    Merit.SAVES_THE_ATTACK,
    Merit.CASHES_BEFORE_ATTACK,
    Merit.SHEDS_SPADE_FOR_NIL,
    Merit.KEEPS_COVER,
    Merit.KEEPS_SPADE_TO_COVER,
}


class Drawback(StrEnum):
    """What a reader would hold against a card, so the coach owns up to it."""

    LEADS_INTO_RUFF = auto()
    OVERTAKES_THEIR_NIL = auto()
