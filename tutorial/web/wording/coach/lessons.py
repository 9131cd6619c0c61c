"""The lesson of the course that teaches what a mistake missed."""

from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake
from tutorial.spades import NIL, Action, Card, Phase, View

_OF_STAKE = {
    Stake.OWN_NIL: "making-nil",
    Stake.PARTNERS_NIL: "covering-nil",
    Stake.THEIR_NIL: "breaking-nil",
    Stake.BAGS: "set-or-bags",
    Stake.BAG_PENALTY: "set-or-bags",
    Stake.THEIR_BAGS: "set-or-bags",
    Stake.MATCH: "playing-for-the-match",
}


def lesson_for(view: View, played: Action, better: Action, stake: Stake) -> str:
    """`stake` is the main thing that the action risked."""
    if isinstance(played, Card) and isinstance(better, Card):
        return _on_play(Situation(view), played, better, stake)
    if view.phase is not Phase.BIDDING:
        return "blind-nil"
    if stake in (Stake.MATCH, Stake.BAG_PENALTY):
        return "bidding-to-the-score"
    if NIL in (played, better):
        return "nil-hands"
    return "bidding-by-seat" if len(view.bids) > 1 else "counting-a-hand"


def _on_play(now: Situation, played: Card, better: Card, stake: Stake) -> str:
    if (
        stake in (Stake.PARTNERS_NIL, Stake.THEIR_NIL)
        and now.their_nils
        and now.view.has_live_nil(now.partner)
    ):
        return "nil-on-each-side"
    if stake in _OF_STAKE:
        return _OF_STAKE[stake]
    if stake is Stake.SET and now.needed <= 0:
        return "set-or-bags"
    if now.is_leading:
        if played.is_spade != better.is_spade:
            return "drawing-trumps"
        return "counting-trumps" if now.view.spades_broken else "opening-leads"
    if now.is_void:
        return "ruffing" if played.is_spade or better.is_spade else "counting-trumps"
    if not now.is_last and better in now.winners and now.is_top(played) and not now.is_top(better):
        return "finesses"
    return "counting-trumps" if now.is_last else "second-and-third"
