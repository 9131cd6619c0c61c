"""Which part of the game a decision belongs to, and which bad habit an error in it points to."""

from enum import StrEnum, auto

from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake, stake_in_deal
from tutorial.coach.verdicts import Verdict
from tutorial.spades import Card, Pass, Phase, Seat, View, is_nil

ENDING_TRICKS = 4


class Part(StrEnum):
    """The values name stored columns, as do those of `Leak`."""

    BIDDING = auto()
    LEADS = auto()
    FOLLOWING = auto()
    NIL_PLAY = auto()
    ENDINGS = auto()


class Leak(StrEnum):
    UNDERBID = auto()
    OVERBID = auto()
    RASH_NIL = auto()
    MISSED_NIL = auto()
    OWN_NIL = auto()
    COVER = auto()
    THEIR_NIL = auto()
    PARTNERS_TRICK = auto()
    BAGS = auto()
    LEAD = auto()
    FOLLOW = auto()
    RUFF = auto()


_OF_NIL = {Stake.OWN_NIL: Leak.OWN_NIL, Stake.PARTNERS_NIL: Leak.COVER, Stake.THEIR_NIL: Leak.THEIR_NIL}
_BAG_STAKES = (Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS)


def part_of(view: View) -> Part:
    if view.phase in (Phase.BLIND_CHOICE, Phase.BIDDING):
        return Part.BIDDING
    if any(map(view.has_live_nil, Seat)):
        return Part.NIL_PLAY
    if view.phase is not Phase.PLAYING:
        return Part.BIDDING  # an exchange with no nil in it
    if view.tricks_left <= ENDING_TRICKS:
        return Part.ENDINGS
    return Part.FOLLOWING if view.trick.cards else Part.LEADS


def leak_of(view: View, verdict: Verdict) -> Leak | None:
    """For a verdict that is not good. Only an exchange that has no bearing on a nil points to none."""
    played, better, stake = verdict.action, verdict.better, stake_in_deal(verdict.risks)
    if isinstance(played, Card) and isinstance(better, Card):
        return _in_play(Situation(view), played, better, stake)
    if isinstance(played, Pass):
        return _OF_NIL.get(stake)
    if isinstance(played, int | str) and is_nil(played):
        return Leak.RASH_NIL
    if isinstance(played, int) and isinstance(better, int) and not is_nil(better):
        return Leak.UNDERBID if played < better else Leak.OVERBID
    return Leak.MISSED_NIL


def _in_play(now: Situation, played: Card, better: Card, stake: Stake) -> Leak:
    if now.view.has_live_nil(now.seat):
        return Leak.OWN_NIL
    is_covering = now.view.has_live_nil(now.partner)
    if now.winner is now.partner and not is_covering and played in now.winners and better not in now.winners:
        return Leak.PARTNERS_TRICK
    if stake in _OF_NIL:
        return _OF_NIL[stake]
    if stake in _BAG_STAKES:
        return Leak.BAGS
    if now.is_leading:
        return Leak.LEAD
    return Leak.RUFF if now.is_void else Leak.FOLLOW
