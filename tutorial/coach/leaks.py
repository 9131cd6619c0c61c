"""Which part of the game a decision is in, which bad habits it invites, and which an error points to."""

from enum import StrEnum, auto

from tutorial.bots.aims import Aim, aim
from tutorial.bots.club.trick_play import power
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake, stake_in_deal
from tutorial.coach.verdicts import Verdict
from tutorial.spades import NIL, Action, Card, Pass, Phase, Seat, View, is_nil

ENDING_TRICKS = 4
# A hand worth no more tricks than this tempts a player to bid nil.
WEAK_HAND = 2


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


# The habits whose chances can be told from the position alone, so that they can be counted as a rate.
RATED = (Leak.UNDERBID, Leak.OVERBID, Leak.RASH_NIL, Leak.COVER, Leak.PARTNERS_TRICK, Leak.BAGS)

_OF_NIL = {Stake.OWN_NIL: Leak.OWN_NIL, Stake.PARTNERS_NIL: Leak.COVER, Stake.THEIR_NIL: Leak.THEIR_NIL}
_BAG_STAKES = (Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS)
_NO_CAUSE = (Stake.POINTS, Stake.MATCH)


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


def slips_open(view: View, better: Action) -> dict[Action, Leak]:
    """The legal actions that a rated habit would take in place of the coach's, whatever they cost."""
    if isinstance(better, Card):
        now = Situation(view)
        return {card: leak for card in now.legal if (leak := _slip(now, card, better))}
    if not isinstance(better, int) or is_nil(better):
        return {}
    others = (bid for bid in view.legal_bids if bid != better and not is_nil(bid))
    slips: dict[Action, Leak] = {bid: Leak.UNDERBID if bid < better else Leak.OVERBID for bid in others}
    if NIL in view.legal_bids and better <= WEAK_HAND:
        slips[NIL] = Leak.RASH_NIL
    return slips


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


def _slip(now: Situation, played: Card, better: Card) -> Leak | None:
    playing_for = aim(now)
    if playing_for is Aim.KEEP_NIL:
        return None
    if playing_for is Aim.COVER_NIL:
        is_exposed = now.winner is now.partner or now.partner in now.still_to_play
        is_weaker = played in now.losers or power(now, played) < power(now, better)
        return Leak.COVER if is_exposed and better in now.winners and is_weaker else None
    takes_trick = played in now.winners and better in now.losers
    if takes_trick and now.winner is now.partner:
        return Leak.PARTNERS_TRICK
    leads_higher = now.is_leading and power(now, played) > power(now, better)
    shuns_bags = playing_for is Aim.AVOID_BAGS and now.takes_bags
    return Leak.BAGS if shuns_bags and (takes_trick or leads_higher) else None


def _in_play(now: Situation, played: Card, better: Card, stake: Stake) -> Leak:
    if now.view.has_live_nil(now.seat):
        return Leak.OWN_NIL
    slip = _slip(now, played, better)
    # Ducking beside a partner's nil is one habit, whether it costs the nil or the contract.
    if slip and (slip in (Leak.PARTNERS_TRICK, Leak.COVER) or stake in _NO_CAUSE):
        return slip
    if stake in _OF_NIL:
        return _OF_NIL[stake]
    if stake in _BAG_STAKES:
        return Leak.BAGS
    if now.is_leading:
        return Leak.LEAD
    return Leak.RUFF if now.is_void else Leak.FOLLOW
