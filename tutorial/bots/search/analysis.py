"""What a search found, and which action the expert takes from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, NamedTuple

from tutorial.bots.counting import count_hand
from tutorial.spades import (
    BLIND,
    HAND_SIZE,
    NIL,
    Action,
    Card,
    Pass,
    Seat,
    Suit,
    Trick,
    View,
    beats,
    is_nil,
    of_suit,
)

# A loss within this many standard errors, or this many points, cannot be told from none.
CLOSE_ERRORS = 1.0
CLOSE_POINTS = 0.3
# Taking a trick from the partner must gain these points even if the search erred by these standard errors.
# Smaller gains are real but slight, and to a person they look like a blunder.
CLEAR_ERRORS = 2.5
CLEAR_POINTS = 10.0
# So must a bid this far above the count, or one below the top spades: a partner reads the hand from it.
FAR_ABOVE_COUNT = 2
# A second nil in a team is for a match that is otherwise as good as lost.
DESPERATE_CHANCE = 0.1


# The tricks of a deal that was played out, from the one on the table to the last.
Line = tuple[Trick, ...]
# For two cards: both lines of play, on each of some deals in which the first card did better.
Replay = Callable[[Card, Card], list[tuple[Line, Line]]]


class Loss(NamedTuple):
    """How far an action falls short of another on the same deals, and the standard error of that."""

    points: float
    noise: float


class Course(NamedTuple):
    """How the play goes on after an action, on average. "Takes" is of the trick on the table."""

    own_tricks: float  # from now on
    wins: Mapping[Card, float]  # the chance that each card of the hand takes a trick
    partner_tricks: float  # from now on
    partner_takes: float
    partner_ruffs: float  # takes it by trumping, after this seat has played
    their_nil_takes: float
    # The chance that a live nil falls in a later trick, by the suit led.
    partner_caught: Mapping[Suit, float]
    their_nil_caught: Mapping[Suit, float]

    def tricks_with(self, cards: Iterable[Card]) -> float:
        return sum(self.wins[card] for card in cards)


@dataclass(frozen=True)
class Prospect:
    """One action, as it turns out on average. A chance is None where there is no such contract or nil."""

    action: Action
    value: float  # the change in the chance to win the match, as the points that would change it as much
    error: float  # the standard error of `value`
    loss: float  # the best option's value less this one's
    noise: float  # the standard error of `loss`, which is far below `error`: both meet the same deals
    win: float  # the chance to win the match
    points: float  # our score in this deal less theirs
    make: float | None  # the chance that we make our contract
    set: float | None  # the chance that they miss theirs
    nil: float | None  # the chance that the seat's own nil survives
    partner_nil: float | None
    their_nil: float | None  # the chance that at least one of their live nils survives
    bags: float  # our new bags
    their_bags: float = 0.0
    penalty: float = 0.0  # the chance that our bags bring the penalty in this deal
    worth: float = 0.0  # `points`, with each bag bearing its share of a penalty
    worth_noise: float = 0.0  # the standard error of its difference from the best option's
    nils: Mapping[Seat, float] = field(default_factory=dict, hash=False)  # each live nil's own chance
    course: Course | None = field(default=None, compare=False, repr=False)  # only in a search to explain
    # As it stood each time that another action left the race.
    earlier: tuple["Prospect", ...] = field(default=(), compare=False, repr=False)
    by_slice: Mapping[str, Sequence[float] | None] = field(default_factory=dict, compare=False, repr=False)

    def slices(self) -> list["Prospect"]:
        """As it turned out in each of a few equal runs of its deals, which shows the noise of any figure."""
        known: dict[str, Any] = {name: runs for name, runs in self.by_slice.items() if runs is not None}
        runs = zip(*(map(float, means) for means in known.values()), strict=True)
        return [replace(self, **dict[str, Any](zip(known, means, strict=True))) for means in runs]


@dataclass(frozen=True)
class Analysis:
    view: View
    options: tuple[Prospect, ...]  # best first
    tricks: tuple[float, ...] = ()  # in bidding: the chances that the seat takes 0 to 13 with a number bid
    nil_chance: float | None = None  # in bidding, where nil is allowed
    replay: Replay | None = field(default=None, compare=False, repr=False)  # in the play, to explain

    @property
    def best(self) -> Prospect:
        return self.options[0]

    def option(self, action: Action) -> Prospect:
        """Raises `KeyError` for an action that is illegal, or a pass that was not among the candidates."""
        for option in self.options:
            if same_action(option.action, action):
                return option
        raise KeyError(action)

    def loss(self, action: Action) -> Loss:
        option = self.option(action)
        return Loss(option.loss, option.noise)

    def on_same_deals(self, first: Action, second: Action) -> tuple[Prospect, Prospect]:
        """Both actions, over only the deals on which both were tried."""
        histories = ((*option.earlier, option) for option in map(self.option, (first, second)))
        *_, (one, other) = zip(*histories, strict=False)
        return one, other

    def choice(self, conventional: Action) -> Action:
        """The expert's action: the best that a partner would accept, or the conventional one if as good."""
        best = next(option for option in self.options if not self._upsets_partner(option))
        for option in self.options:
            if same_action(option.action, conventional):
                noise = max(option.noise, best.noise)
                if option.loss - best.loss <= max(CLOSE_ERRORS * noise, CLOSE_POINTS):
                    return conventional
        return best.action

    def _upsets_partner(self, option: Prospect) -> bool:
        """Whether it sinks the contract, or looks like a blunder and gains too little."""
        if self._passes_thirteen(option.action):
            return any(not self._passes_thirteen(other.action) for other in self.options)
        if self._doubles_nil(option.action):
            others = [other for other in self.options if not self._doubles_nil(other.action)]
            is_desperate = not others or others[0].win <= DESPERATE_CHANCE
            return not (is_desperate and self._clearly_beats(option, others))
        if self._belies_hand(option.action):
            plain = (other for other in self.options if not self._belies_hand(other.action))
            return not self._clearly_beats(
                option, [other for other in plain if not self._upsets_partner(other)]
            )
        if self._takes_partners_trick(option.action):
            others = [other for other in self.options if not self._takes_partners_trick(other.action)]
            return not self._clearly_beats(option, others)
        return False

    @staticmethod
    def _clearly_beats(option: Prospect, others: list[Prospect]) -> bool:
        return all(other.loss - option.loss > CLEAR_POINTS + CLEAR_ERRORS * other.noise for other in others)

    def _passes_thirteen(self, action: Action) -> bool:
        return isinstance(action, int) and self.view.contract(self.view.seat.team) + action > HAND_SIZE

    def _belies_hand(self, action: Action) -> bool:
        if not isinstance(action, int) or action == NIL:
            return False
        rules, hand = self.view.rules, self.view.hand
        numbers = [bid for bid in self.view.legal_bids if bid != NIL]
        top_spades = len([*takewhile(hand.__contains__, reversed(of_suit(rules.cards, Suit.SPADES)))])
        is_far_above = action >= count_hand(rules, hand).tricks + FAR_ABOVE_COUNT and action > numbers[0]
        return action < top_spades or is_far_above

    def _doubles_nil(self, action: Action) -> bool:
        return action in (NIL, BLIND) and is_nil(self.view.bids.get(self.view.seat.partner))

    def _takes_partners_trick(self, action: Action) -> bool:
        """Whether it beats a card of the partner's that no opponent could have beaten in its own suit."""
        view, trick, partner = self.view, self.view.trick, self.view.seat.partner
        if not isinstance(action, Card) or not trick.cards or trick.winner is not partner:
            return False
        winning = trick.winning_card
        is_last = trick.seats[-1] is view.seat
        threats = (card for card in view.unseen if card.suit is trick.suit_led and beats(card, winning))
        return beats(action, winning) and not view.has_live_nil(partner) and (is_last or not any(threats))


def same_action(first: Action, second: Action) -> bool:
    """Passes are the same whatever the order of their cards."""
    if isinstance(first, Pass) and isinstance(second, Pass):
        return set(first.cards) == set(second.cards)
    return first == second
