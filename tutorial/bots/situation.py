"""What a careful player has worked out before choosing a card. All of it follows from the view."""

from collections.abc import Iterable
from functools import cached_property

from tutorial.bots.prices import bags_are_harmless
from tutorial.spades import Card, Cards, Seat, Suit, View, beats, is_nil, of_suit, score_team


def lowest(cards: Iterable[Card]) -> Card:
    """The card of least worth: any side card comes before a spade."""
    return min(cards, key=_worth)


def highest(cards: Iterable[Card]) -> Card:
    return max(cards, key=_worth)


def _worth(card: Card) -> tuple[bool, int]:
    return card.is_spade, card.rank


class Situation:
    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = view.seat
        self.partner = view.seat.partner
        self.opponents = view.seat.team.other.seats
        self.legal = view.legal_cards
        self.trick = trick = view.trick
        self.is_leading = not trick.cards
        self.still_to_play = tuple(seat for seat in trick.seats[len(trick.cards) :] if seat is not view.seat)
        self.is_last = not self.still_to_play
        self.winner = trick.winner if trick.cards else None
        self.needed = view.tricks_needed(view.seat.team)
        self.they_need = view.tricks_needed(view.seat.team.other)
        self.held = {suit: of_suit(view.hand, suit) for suit in Suit}
        self.unseen = {suit: of_suit(view.unseen, suit) for suit in Suit}

    @cached_property
    def winners(self) -> Cards:
        """The legal cards that would be winning the trick so far."""
        if self.is_leading:
            return self.legal
        best = self.trick.winning_card
        return tuple(card for card in self.legal if beats(card, best))

    @cached_property
    def losers(self) -> Cards:
        return tuple(card for card in self.legal if card not in self.winners)

    @property
    def has_choice(self) -> bool:
        """False if all the legal cards do the same."""
        return not set(self.legal) <= set(self.equals(self.legal[0]))

    @property
    def is_void(self) -> bool:
        """Whether the seat has no card of the suit led."""
        return not self.is_leading and not self.held[self.trick.cards[0].suit]

    @property
    def their_nils(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.opponents if self.view.has_live_nil(seat))

    @property
    def can_make(self) -> bool:
        """Whether the contract is still short, and still possible."""
        return 0 < self.needed <= self.view.tricks_left

    @property
    def can_set(self) -> bool:
        """Whether the opponents' contract still hangs in the balance."""
        return 0 < self.they_need <= self.view.tricks_left

    @property
    def cannot_stop_them(self) -> bool:
        """Whether an opponent is winning the last trick that they need, and the seat cannot go higher."""
        return self.they_need == 1 and self.winner in self.opponents and not self.winners

    @property
    def tricks_to_set(self) -> int:
        return self.view.tricks_left - self.they_need + 1

    @property
    def bags(self) -> int:
        """The team's bags, with those of this deal."""
        view, team = self.view, self.seat.team
        return score_team(view.rules, team, view.bids, view.tricks_won, view.before[team]).after.bags

    def reaches_penalty(self, more: int) -> bool:
        """Whether this many more bags would bring the penalty."""
        limit = self.view.rules.bag_limit
        return limit is not None and self.bags + more >= limit

    @property
    def takes_bags(self) -> bool:
        """Whether a trick that the seat takes, and the contract does not need, would do harm."""
        rules = self.view.rules
        return not bags_are_harmless(rules) and (self.counts(self.seat) or rules.nil_tricks == "bags")

    @cached_property
    def sure_tricks(self) -> int:
        """The tricks that the seat's spades take however the cards lie."""
        return self.sure_tricks_of(self.held[Suit.SPADES])

    def sure_tricks_of(self, mine: Cards) -> int:
        sure = higher = 0
        for card in sorted((*mine, *self._rivals(Suit.SPADES)), reverse=True):
            if card not in mine:
                higher += 1
            elif higher:
                higher -= 1
            else:
                sure += 1
        return sure if self.counts(self.seat) else 0

    def counts(self, seat: Seat) -> bool:
        """Whether the seat's tricks count toward its team's contract."""
        return self.view.rules.nil_tricks == "contract" or not is_nil(self.view.bids[seat])

    def has_failed_nil(self, seat: Seat) -> bool:
        return is_nil(self.view.bids[seat]) and self.view.tricks_won[seat] > 0

    def above(self, card: Card) -> int:
        """How many higher cards of its suit the other players hold."""
        return sum(other.rank > card.rank for other in self.unseen[card.suit])

    def below(self, card: Card) -> int:
        return len(self.unseen[card.suit]) - self.above(card)

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def is_low(self, card: Card) -> bool:
        """Whether most of the unseen cards of its suit beat this one."""
        return self.above(card) > self.below(card)

    def is_out_of(self, seat: Seat, suit: Suit) -> bool:
        """Whether another seat is known to hold no card of the suit."""
        return suit in self.view.voids[seat] or not self.unseen[suit]

    def their_nil_may_follow(self, suit: Suit) -> bool:
        """Whether an opponent with a live nil may still hold the suit."""
        return not all(self.is_out_of(seat, suit) for seat in self.their_nils)

    def may_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Known to be out of this side suit, not known to be out of spades, and not playing a nil."""
        return (
            suit is not Suit.SPADES
            and self.is_out_of(seat, suit)
            and not self.is_out_of(seat, Suit.SPADES)
            and not self.view.has_live_nil(seat)
        )

    def ruff_threatens(self, suit: Suit) -> bool:
        return any(self.may_ruff(seat, suit) for seat in self.opponents if seat in self.still_to_play)

    @property
    def opponents_have_no_spades(self) -> bool:
        return all(self.is_out_of(seat, Suit.SPADES) for seat in self.opponents)

    def may_be_forced_over(self, seat: Seat, ignoring: int = 0) -> bool:
        """Whether the seat has yet to follow, and more than `ignoring` unseen cards would put it on top."""
        best = self.trick.winning_card
        return (
            seat in self.still_to_play
            and best.suit is self.trick.suit_led
            and not self.is_out_of(seat, best.suit)
            and self.above(best) > ignoring
        )

    def equals(self, card: Card) -> Cards:
        """The cards of the hand that do just what this one does: no card in play lies between them."""
        rivals = self._rivals(card.suit)
        return tuple(
            other
            for other in self.held[card.suit]
            if not any((rival > card) != (rival > other) for rival in rivals)
        )

    def is_lowest(self, card: Card, among: Iterable[Card]) -> bool:
        """Whether the card is the lowest of its suit among these, or as good as."""
        cards = of_suit(among, card.suit)
        return card in cards and min(cards) in self.equals(card)

    def is_highest(self, card: Card, among: Iterable[Card]) -> bool:
        cards = of_suit(among, card.suit)
        return card in cards and max(cards) in self.equals(card)

    def _rivals(self, suit: Suit) -> Cards:
        """The cards of the suit that the seat's own still have to compete with."""
        on_top = () if self.is_leading else (self.trick.winning_card,)
        return (*self.unseen[suit], *of_suit(on_top, suit))
