"""Whether a learner could follow why a move beats its rival. Some gains are too deep for words."""

from tutorial.bots.reasons.terms import is_big, is_small
from tutorial.bots.situation import Situation
from tutorial.coach.accounts import Account, maxim, stake_in_play
from tutorial.coach.aptness import ignores_rival
from tutorial.coach.chances import Stake
from tutorial.coach.findings import Finding, Way
from tutorial.coach.merits import Drawback, Merit, card_merits, drawback
from tutorial.coach.notes import on_the_score
from tutorial.spades import Action, Card, Suit, View

# These say little more than that one card is played and the other kept.
_BARE = (
    Merit.SAVES_HIGHER_CARD,
    Merit.KEEPS_STRONGER_CARD,
    Merit.KEEPS_TOP_CARD,
    Merit.TESTS_THE_NIL,
    Merit.LEADS_SIDE_SUIT,
    Merit.LEADS_SAFER_SUIT,
)
# These promise that the card which is kept will catch the nil later.
_FOR_A_LATER_LEAD = (Merit.KEEPS_LOW_FOR_NIL, Merit.CASHES_BEFORE_ATTACK, Merit.WAITS_OUT_THEIR_COVER)
# The other findings say where a gain shows, but not why.
_SELF_EVIDENT = (Way.PLAYED_CARD, Way.KEPT_CARD, Way.PARTNER_RUFFS, Way.THEIR_NIL_NOW)
# Nobody would believe that a nil with this chance is too risky.
SOUND_NIL = 0.8


def is_teachable(view: View, action: Action, account: Account) -> bool:
    rival, found = account.rival, account.finding
    if rival is None or not account.gains:
        return False
    stake = stake_in_play(view, account.gains)
    if not (isinstance(action, Card) and isinstance(rival, Card)):
        if stake is Stake.MATCH and isinstance(action, int):
            return bool(maxim(view, action, account) or on_the_score(view, action, rival, stake))
        return not any(gain.stake is Stake.RASH_NIL and gain.played >= SOUND_NIL for gain in account.gains)
    if drawback(view, action) is Drawback.OVERTAKES_THEIR_NIL and stake is Stake.THEIR_NIL:
        return real_merit(view, action, rival, stake, found) is Merit.WAITS_OUT_THEIR_COVER
    if (reason := maxim(view, action, account)) and not ignores_rival(view, action, rival, reason):
        return True
    return bool(real_merit(view, action, rival, stake, found) or (found and found.way in _SELF_EVIDENT))


def real_merit(view: View, action: Card, rival: Card, stake: Stake, found: Finding | None) -> Merit | None:
    """The first merit that says something, and that the course of the play bears out."""
    now = Situation(view)

    def is_real(claimed: Merit) -> bool:
        if claimed in _FOR_A_LATER_LEAD:
            is_caught = found is not None and found.way is Way.THEIR_NIL_CAUGHT and found.is_direct(rival)
            return is_caught and (action.suit is rival.suit or not is_big(now, rival))
        if claimed is Merit.SHORTENS_A_SUIT:
            return found is not None and Suit.SPADES in (found.suit, found.card and found.card.suit)
        if claimed is Merit.HARDER_TO_DUCK:
            return not now.is_leading or action.suit is rival.suit or is_small(now, action)
        if claimed is Merit.SHEDS_SPADE_FOR_NIL:
            return not now.is_leading
        if claimed is Merit.EMPTIES_A_SUIT:
            return not (now.is_void and rival in now.winners)
        if claimed is Merit.FORCES_A_TRUMP:
            return not (found and found.way in (Way.PARTNER_NOW, Way.PARTNER_RUFFS, Way.PARTNER_LATER))
        return claimed not in _BARE

    return next(filter(is_real, card_merits(view, action, rival, stake)), None)
