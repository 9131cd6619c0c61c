"""What a mistake does that the better move does not, as far as that explains its cost."""

from enum import StrEnum, auto

from tutorial.bots.counting import count_hand
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.merits import Merit
from tutorial.spades import NIL, Action, Card, Rank, View


class Slip(StrEnum):
    LEAVES_PARTNERS_NIL = auto()
    DOES_NOT_RUFF_TO_COVER = auto()
    RESCUES_THEIR_NIL = auto()
    GOES_ON_TOP = auto()
    OVERTAKES_PARTNER = auto()
    LEAVES_THEM_WINNING = auto()
    WASTES_HIGH_CARD = auto()
    KEEPS_HIGH_CARD = auto()
    WINS_TOO_DEARLY = auto()
    LEAVES_THE_LEAD = auto()
    MAY_BE_BEATEN = auto()
    LEAVES_PARTNER_EXPOSED = auto()
    SPENDS_BEFORE_PARTNER = auto()
    SPENDS_TOO_SOON = auto()
    GIVES_UP_GUARD = auto()
    LEADS_INTO_RUFF = auto()
    LEADS_BEATABLE_CARD = auto()
    LEAVES_TOP_CARD = auto()
    MISSES_PARTNERS_VOID = auto()
    LEADS_SCARCE_SUIT = auto()
    LEAVES_THEM_TRUMPS = auto()
    KEEPS_SINGLETON = auto()
    PLAYS_FROM_LONGER_SUIT = auto()
    THROWS_LEAD_FOR_RUFF = auto()
    RUFFS_NEEDLESSLY = auto()
    KEEPS_DANGER = auto()
    HARD_TO_LOSE = auto()
    SPENDS_A_LOSER = auto()
    INVITES_PARTNERS_RUFF = auto()
    SPENDS_LOW_GUARD = auto()
    GIVES_NIL_A_DISCARD = auto()
    SHELTERS_THEIR_NIL = auto()
    SPENDS_LOW_CARD = auto()
    KEEPS_SPADE_OVER_NIL = auto()
    TRIES_WRONG_SUIT = auto()
    SPENDS_COVER = auto()
    CRAMPS_PARTNER = auto()
    CLINGS_TO_NIL = auto()
    THROWS_A_WINNER = auto()
    RUFFS_WITH_A_WINNER = auto()
    CASHES_IN_WRONG_ORDER = auto()
    BINDS_TO_TRICKS = auto()
    LEAVES_A_BAG_UNBID = auto()
    OVER_THE_COUNT = auto()
    UNDER_THE_COUNT = auto()


# A slip is the lack of the better move's merit, told without naming that move.
_LACKS = {
    Slip.WINS_TOO_DEARLY: (Merit.WINS_AS_WELL,),
    Slip.LEAVES_THE_LEAD: (Merit.TAKES_THE_LEAD, Merit.TAKES_LEAD_TO_CASH),
    Slip.MAY_BE_BEATEN: (Merit.HARDER_TO_BEAT, Merit.AVOIDS_OVERRUFF, Merit.WAITS_FOR_SAFER_TRICK),
    Slip.LEAVES_PARTNER_EXPOSED: (Merit.SHIELDS_FROM_RUFF, Merit.STRENGTHENS_PARTNERS_TRICK),
    Slip.OVERTAKES_PARTNER: (Merit.LEAVES_IT_TO_PARTNER,),
    Slip.LEAVES_THEM_WINNING: (Merit.TAKES_OVER,),
    Slip.SPENDS_BEFORE_PARTNER: (Merit.WAITS_FOR_PARTNER,),
    Slip.SPENDS_TOO_SOON: (
        Merit.SAVES_HIGHER_CARD,
        Merit.KEEPS_STRONGER_CARD,
        Merit.KEEPS_TOP_CARD,
    ),
    Slip.GIVES_UP_GUARD: (Merit.KEEPS_GUARD,),
    Slip.LEADS_INTO_RUFF: (Merit.AVOIDS_RUFF,),
    Slip.LEADS_BEATABLE_CARD: (Merit.DRAWS_OUT_HIGHER_CARD, Merit.KEEPS_FROM_CAPTURE),
    Slip.LEAVES_TOP_CARD: (Merit.CASHES_TOP_CARD,),
    Slip.MISSES_PARTNERS_VOID: (Merit.LEADS_TO_PARTNERS_VOID, Merit.BACKED_BY_PARTNERS_VOID),
    Slip.LEADS_SCARCE_SUIT: (Merit.LEADS_SAFER_SUIT,),
    Slip.LEAVES_THEM_TRUMPS: (Merit.FORCES_A_TRUMP, Merit.DRAWS_TRUMPS),
    Slip.KEEPS_SINGLETON: (Merit.EMPTIES_A_SUIT, Merit.EMPTIES_A_SUIT_TO_COVER),
    Slip.PLAYS_FROM_LONGER_SUIT: (Merit.SHORTENS_A_SUIT,),
    Slip.SPENDS_LOW_GUARD: (Merit.KEEPS_LOW_GUARD,),
    Slip.THROWS_LEAD_FOR_RUFF: (Merit.KEEPS_LEAD_FOR_RUFF,),
    Slip.GOES_ON_TOP: (Merit.STAYS_UNDER,),
    Slip.RUFFS_NEEDLESSLY: (Merit.DECLINES_TO_RUFF,),
    Slip.KEEPS_DANGER: (
        Merit.SHEDS_HIGHER_CARD,
        Merit.SHEDS_SPADE,
        Merit.SHEDS_BEFORE_HIGHER_CARD,
        Merit.UNDERRUFFS,
        Merit.LEADS_DANGER_TO_LOSE,
        Merit.SPENDS_ON_PARTNERS_TRICK,
        Merit.SPENDS_LIKELY_WINNER,
        Merit.DISCARDS_LIKELIER_WINNER,
    ),
    Slip.SPENDS_A_LOSER: (Merit.SPENDS_SURE_WINNER,),
    Slip.INVITES_PARTNERS_RUFF: (Merit.AVOIDS_PARTNERS_RUFF,),
    Slip.HARD_TO_LOSE: (
        Merit.LEAD_CAN_LOSE,
        Merit.LEAVES_TOP_CARD_UNLED,
        Merit.INVITES_A_RUFF,
        Merit.LEADS_SIDE_SUIT,
        Merit.LEADS_SCARCE_SUIT,
        Merit.EASIER_TO_BEAT,
    ),
    Slip.GIVES_NIL_A_DISCARD: (Merit.DENIES_NIL_A_DISCARD,),
    Slip.SHELTERS_THEIR_NIL: (Merit.HARDER_TO_DUCK, Merit.GIVES_NIL_NO_SHELTER, Merit.LEAVES_NIL_EXPOSED),
    Slip.SPENDS_LOW_CARD: (
        Merit.KEEPS_LOW_FOR_NIL,
        Merit.SAVES_THE_ATTACK,
        Merit.CASHES_BEFORE_ATTACK,
        Merit.MUST_OVERTAKE_NIL,
        Merit.WAITS_OUT_THEIR_COVER,
    ),
    Slip.KEEPS_SPADE_OVER_NIL: (Merit.SHEDS_SPADE_FOR_NIL,),
    Slip.TRIES_WRONG_SUIT: (
        Merit.TESTS_THE_NIL,
        Merit.ATTACKS_LONGER_SUIT,
        Merit.CATCHES_A_BARE_CARD,
        Merit.STRIPS_THE_NIL,
    ),
    Slip.SPENDS_COVER: (Merit.KEEPS_COVER, Merit.KEEPS_SPADE_TO_COVER),
    Slip.CRAMPS_PARTNER: (Merit.GIVES_PARTNER_ROOM,),
    Slip.RUFFS_WITH_A_WINNER: (Merit.SPADE_CAN_WAIT,),
    Slip.THROWS_A_WINNER: (Merit.KEEPS_A_WINNER,),
    Slip.CLINGS_TO_NIL: (Merit.GIVES_UP_NIL,),
    Slip.CASHES_IN_WRONG_ORDER: (Merit.CASHES_SCARCER_SUIT,),
    Slip.BINDS_TO_TRICKS: (Merit.FREE_TO_ATTACK_NIL, Merit.LEAVES_THEM_BAGS),
    Slip.LEAVES_A_BAG_UNBID: (Merit.BIDS_THE_EXTRA_TRICK,),
}
_FOR_LACK_OF = {each: slip for slip, merits in _LACKS.items() for each in merits}


def slip(view: View, played: Action, better: Action, stake: Stake, lacked: Merit | None) -> Slip | None:
    """`lacked` is the better move's merit."""
    found = _FOR_LACK_OF.get(lacked) if lacked else None
    if isinstance(played, int) and isinstance(better, int):
        return found or _of_bid(view, played, better)
    if isinstance(played, Card) and isinstance(better, Card) and view.trick.cards:
        found = _in_the_trick(view, played, better, stake) or found
    if found is Slip.LEAVES_THEM_TRUMPS and isinstance(played, Card):
        now = Situation(view)
        if now.ruff_threatens(played.suit):
            return Slip.LEADS_INTO_RUFF
        if played.rank >= Rank.QUEEN and not now.is_top(played):
            return Slip.LEADS_BEATABLE_CARD
        # A spade lead draws theirs too, at the price of one's own.
        return Slip.SPENDS_TOO_SOON if played.is_spade else found
    if found is Slip.LEAVES_THEM_WINNING and view.trick.winner in Situation(view).their_nils:
        # Staying under a nil bidder is what the lessons teach, so it is not the fault to name.
        return None
    return found


def _of_bid(view: View, played: int, better: int) -> Slip | None:
    if NIL in (played, better):
        return None
    count = count_hand(view.rules, view.hand).tricks
    if played > max(better, count):
        return Slip.OVER_THE_COUNT
    return Slip.UNDER_THE_COUNT if played < min(better, int(count)) else None


def _in_the_trick(view: View, played: Card, better: Card, stake: Stake) -> Slip | None:
    now, winner = Situation(view), view.trick.winner
    wants_tricks = stake in NEED_TRICKS and not view.has_live_nil(view.seat)
    shuns_tricks = stake in SHUN_TRICKS
    covers = stake is Stake.PARTNERS_NIL and view.has_live_nil(now.partner)
    match played in now.winners, better in now.winners:
        case False, True if stake is Stake.PARTNERS_NIL and winner is now.partner:
            return Slip.LEAVES_PARTNERS_NIL
        case False, True if (
            covers and now.partner in now.still_to_play and now.is_void and not played.is_spade
        ):
            return Slip.DOES_NOT_RUFF_TO_COVER
        case False, True if wants_tricks and winner in now.opponents:
            return Slip.LEAVES_THEM_WINNING
        case True, False if stake is Stake.THEIR_NIL and winner in now.their_nils:
            return Slip.RESCUES_THEIR_NIL
        case True, False if wants_tricks and winner is now.partner:
            return Slip.OVERTAKES_PARTNER
        case True, False if shuns_tricks:
            return Slip.RUFFS_NEEDLESSLY if now.is_void and not better.is_spade else Slip.GOES_ON_TOP
        case False, False if played.suit is better.suit and played > better and wants_tricks:
            return Slip.WASTES_HIGH_CARD
        case False, False if played.suit is better.suit and played < better and shuns_tricks:
            return Slip.KEEPS_HIGH_CARD
    return None
