"""How a gain comes about: the card that takes a trick after one move and not after the other.

It is read from the search's own deals, so it rests on no hidden card of the real one.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from tutorial.bots.search import Analysis, Line
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Stake
from tutorial.coach.fates import End, Fate, losing_fate, winning_fate
from tutorial.spades import Action, Card, Cards, Seat, View
from tutorial.spades.notation import action_text, read_card
from tutorial.spades.tricks import winning_index

# The share of the gain that one story must account for, and the least number of deals that tell it.
LEAST_SHARE, LEAST_DEALS = 0.25, 2
_NILS = (Stake.OWN_NIL, Stake.PARTNERS_NIL, Stake.THEIR_NIL)


class KeyCard(NamedTuple):
    card: Card
    holder: Seat
    with_better: Fate
    with_rival: Fate

    @property
    def named(self) -> Cards:
        return tuple(filter(None, (self.card, self.with_better.other, self.with_rival.other)))

    def to_json(self) -> list[Any]:
        return [action_text(self.card), self.holder, self.with_better.to_json(), self.with_rival.to_json()]

    @classmethod
    def from_json(cls, data: list[Any]) -> "KeyCard":
        card, holder, *fates = data
        return cls(read_card(card), Seat(holder), *map(Fate.from_json, fates))


def key_card(analysis: Analysis, action: Action, rival: Action, stake: Stake) -> KeyCard | None:
    """The commonest story that a learner can follow, among the deals in which the action gains."""
    if not (analysis.replay and isinstance(action, Card) and isinstance(rival, Card)):
        return None
    view = analysis.view
    by_deal = list(filter(None, (key_cards(view, stake, *lines) for lines in analysis.replay(action, rival))))
    stories: defaultdict[object, defaultdict[KeyCard, float]] = defaultdict(lambda: defaultdict(float))
    for found in by_deal:
        for key, share in found.items():
            if _can_be_followed(view, key, action, rival):
                stories[_story(view, key)][key] += share
    keys = max(stories.values(), key=lambda keys: sum(keys.values()), default=None)
    if not keys or sum(keys.values()) < max(LEAST_DEALS, LEAST_SHARE * len(by_deal)):
        return None
    return max(keys, key=keys.__getitem__)


def key_cards(view: View, stake: Stake, better: Line, worse: Line) -> dict[KeyCard, float]:
    """Each with its share of one deal's gain. Where other tricks go the other way, no card is all of it."""
    wants_tricks = stake in NEED_TRICKS or stake is Stake.THEIR_NIL
    lines, seats = (better, worse) if wants_tricks else (worse, better), _seats_at_stake(view, stake)
    more, fewer = (_winners(line, seats) for line in lines)
    if len(more) <= len(fewer) or (stake in _NILS and fewer):
        return {}
    gained = [card for card in more if card not in fewer]
    if stake not in _NILS and any(view.has_live_nil(more[card]) for card in gained):
        # Such a trick matters for the nil, and not as one more or fewer.
        return {}
    share, found = (len(more) - len(fewer)) / len(gained), {}
    # Only a nil's first trick matters.
    for card in gained[:1] if stake in _NILS else gained:
        losing = losing_fate(view, lines[1], card)
        winning = winning_fate(view, lines[0], card, losing)
        fates = (winning, losing) if wants_tricks else (losing, winning)
        found[KeyCard(card, more[card], *fates)] = share
    return found


def _winners(line: Line, seats: tuple[Seat, ...]) -> dict[Card, Seat]:
    places = ((trick, winning_index(trick.cards)) for trick in line)
    return {trick.cards[at]: trick.seats[at] for trick, at in places if trick.seats[at] in seats}


def _seats_at_stake(view: View, stake: Stake) -> tuple[Seat, ...]:
    if stake is Stake.THEIR_NIL:
        return tuple(filter(view.has_live_nil, view.seat.team.other.seats))
    if stake in _NILS:
        return (view.seat if stake is Stake.OWN_NIL else view.seat.partner,)
    return view.seat.team.seats if stake in (*NEED_TRICKS, *SHUN_TRICKS) else ()


def _can_be_followed(view: View, key: KeyCard, action: Card, rival: Card) -> bool:
    """Nobody sees how the choice decides a third card's fate, unless that card meets one of the two."""
    better, worse = key.with_better, key.with_rival
    if End.IS_DUCKED in (better.end, worse.end) and view.tricks_needed(view.seat.team.other) > 0:
        # From a team that still needs tricks, that looks like a blunder.
        return False
    if key.card in (action, rival):
        return True
    if view.has_live_nil(key.holder):
        is_caught_by_kept = better.end is End.IS_CAUGHT and better.other == rival
        if is_caught_by_kept:
            # The other card must not do the same.
            return worse.is_now or action.suit is not rival.suit or key.card < action
        is_covered_by_kept = better.end is End.LOSES_TO_SEAT and better.other == rival
        is_let_off = worse.is_now and worse.end is not End.LOSES_TO_OPPONENT
        return is_covered_by_kept or (not view.trick.cards and (better.is_now or is_let_off))
    met = (fate for fate in (better, worse) if fate.end is End.LOSES_TO_SEAT and fate.is_now)
    return any(met) and (key.card.is_spade or key.card not in view.unseen)


def _story(view: View, key: KeyCard) -> object:
    """Which card of its suit another player holds is an accident of the layout."""
    card = key.card if key.holder is view.seat else key.card.suit
    return key.holder, card, key.with_better.is_now, key.with_rival.is_now
