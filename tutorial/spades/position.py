"""What everyone at the table knows about a deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from tutorial.spades.actions import CARDS_PASSED
from tutorial.spades.bids import BLIND, Bid, Bids, bid_refusal, contract, is_nil, tricks_bid
from tutorial.spades.cards import HAND_SIZE, Card, Cards, Suit
from tutorial.spades.rules import Rules
from tutorial.spades.scoring import DealScore, TricksWon, contract_tricks, score_deal
from tutorial.spades.seats import Seat, Team
from tutorial.spades.totals import NO_SCORE, Totals, is_trailing
from tutorial.spades.tricks import Trick


class Phase(StrEnum):
    BLIND_CHOICE = auto()
    BIDDING = auto()
    PASSING = auto()
    RETURNING = auto()
    PLAYING = auto()
    OVER = auto()


@dataclass(frozen=True, kw_only=True)
class Position:
    """A deal without anybody's cards. `Deal` adds all four hands, and `View` adds one."""

    rules: Rules
    dealer: Seat
    before: Totals = field(default_factory=lambda: NO_SCORE)
    number: int = 1
    looked: frozenset[Seat] = frozenset()  # the seats that turned down blind nil
    bids_in_order: tuple[Bid, ...] = ()
    passed: tuple[Seat, ...] = ()  # the seats that handed cards over, there or back
    declined: frozenset[Seat] = frozenset()  # the seats that turned down the exchange
    tricks: tuple[Trick, ...] = ()  # the last one may be incomplete

    @cached_property
    def bids(self) -> Bids:
        return dict(zip(self.rules.bidders(self.dealer), self.bids_in_order, strict=False))

    @property
    def phase(self) -> Phase:
        return self._moment[0]

    @property
    def turn(self) -> Seat:
        """Who acts next. Once the deal is over, this is the winner of the last trick."""
        return self._moment[1]

    @cached_property
    def trick(self) -> Trick:
        """The trick that the next card goes on, which is empty before a lead."""
        if not self.tricks:
            return Trick(self.rules.order_from(self.rules.first_leader(self.dealer)))
        last = self.tricks[-1]
        return Trick(self.rules.order_from(last.winner)) if last.is_complete else last

    @property
    def finished_tricks(self) -> tuple[Trick, ...]:
        return self.tricks[:-1] if self.trick.cards else self.tricks

    @property
    def tricks_left(self) -> int:
        """The trick in progress counts as left."""
        return HAND_SIZE - len(self.finished_tricks)

    @cached_property
    def cards_played(self) -> Cards:
        return tuple(card for trick in self.tricks for card in trick.cards)

    @property
    def spades_broken(self) -> bool:
        return any(card.suit is Suit.SPADES for trick in self.tricks for card in trick.cards)

    @cached_property
    def tricks_won(self) -> TricksWon:
        winners = [trick.winner for trick in self.finished_tricks]
        return {seat: winners.count(seat) for seat in Seat}

    @cached_property
    def voids(self) -> Mapping[Seat, frozenset[Suit]]:
        """The suits that each seat's play has shown it to be out of."""
        voids: dict[Seat, set[Suit]] = {seat: set() for seat in Seat}
        spades_locked = self.rules.break_spades
        for trick in self.tricks:
            led = trick.cards[0].suit
            if spades_locked and led is Suit.SPADES:
                voids[trick.leader] |= set(Suit) - {Suit.SPADES}
            for seat, card in trick.plays:
                spades_locked = spades_locked and not card.is_spade
                if card.suit is not led:
                    voids[seat].add(led)
        return {seat: frozenset(suits) for seat, suits in voids.items()}

    @cached_property
    def score(self) -> DealScore | None:
        """The score of the deal, once it is over."""
        if self.phase is not Phase.OVER:
            return None
        return score_deal(self.rules, self.bids, self.tricks_won, self.before, self.number)

    @property
    def totals(self) -> Totals:
        """The score of the match, with this deal in it once it is over."""
        return self.score.after if self.score else self.before

    def contract(self, team: Team) -> int:
        return contract(self.bids, team)

    def tricks_needed(self, team: Team) -> int:
        """How many more tricks the contract takes. Below zero, it counts the overtricks."""
        return self.contract(team) - contract_tricks(self.rules, self.bids, self.tricks_won, team)

    def has_live_nil(self, seat: Seat) -> bool:
        return is_nil(self.bids.get(seat)) and not self.tricks_won[seat]

    def cards_held(self, seat: Seat) -> int:
        """How many cards the seat holds."""
        exchanged = CARDS_PASSED * ((seat.partner in self.passed) - (seat in self.passed))
        return self.tricks_left - (seat in dict(self.trick.plays)) + exchanged

    def has_seen_cards(self, seat: Seat) -> bool:
        """False while blind nil is still open to the seat."""
        if seat in self.bids or seat in self.looked:
            return True
        return bid_refusal(self.rules, seat, BLIND, self.bids, self.before) is not None

    @property
    def passers(self) -> tuple[Seat, ...]:
        """Who may start an exchange once everyone has bid, in the order of bidding."""
        passers = [self._passer(team) for team in Team]
        return tuple(seat for seat in self.bids if seat in passers)

    def _passer(self, team: Team) -> Seat | None:
        seats = [seat for seat in self.bids if seat.team is team]
        if self.rules.exchange == "blind_nil":
            return next((seat for seat in seats if self.bids[seat] == BLIND), None)
        if self.rules.exchange == "nil":
            return next((seat for seat in seats if is_nil(self.bids[seat])), None)
        if self.rules.exchange == "trailing" and is_trailing(self.before, team):
            return min(seats, key=lambda seat: tricks_bid(self.bids[seat]), default=None)
        return None

    def _tricks_with(self, card: Card) -> tuple[Trick, ...]:
        return (*self.finished_tricks, self.trick.with_card(card))

    @cached_property
    def _moment(self) -> tuple[Phase, Seat]:
        if len(self.bids_in_order) < len(Seat):
            bidder = self.rules.bidders(self.dealer)[len(self.bids_in_order)]
            return (Phase.BIDDING if self.has_seen_cards(bidder) else Phase.BLIND_CHOICE), bidder
        for passer in () if self.tricks else self.passers:
            if passer not in self.declined and passer.partner not in self.passed:
                return (Phase.RETURNING, passer.partner) if passer in self.passed else (Phase.PASSING, passer)
        return (Phase.PLAYING if self.tricks_left else Phase.OVER), self.trick.seats[len(self.trick.cards)]
