"""What one seat knows. Bots, the coach and the table's templates get this and never the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tutorial.spades.actions import CARDS_PASSED, Action, Look, Pass
from tutorial.spades.bids import BLIND, OPEN_BIDS, Bids, as_bid, bid_refusal, require_legal_bids
from tutorial.spades.cards import Card, Cards, count_trumps, require_distinct, sort_hand
from tutorial.spades.errors import IllegalActionError, MalformedError, Refusal
from tutorial.spades.position import Phase, Position
from tutorial.spades.rules import Rules
from tutorial.spades.seats import Seat
from tutorial.spades.totals import NO_SCORE, Totals
from tutorial.spades.tricks import card_refusal, legal_cards


@dataclass(frozen=True, kw_only=True)
class View(Position):
    seat: Seat
    hand: Cards  # empty while blind nil is open to the seat
    gave: Cards = ()  # to the partner, in the exchange
    received: Cards = ()

    @classmethod
    def from_history(
        cls,
        rules: Rules,
        *,
        seat: Seat,
        dealer: Seat,
        hand: Sequence[Card],
        bids: Bids,
        plays: Sequence[Card] = (),
        before: Totals = NO_SCORE,
        number: int = 1,
    ) -> "View":
        """The view of a seat that has seen its cards, with no exchange to come. Raises if impossible."""
        bidders = rules.bidders(dealer)[: len(bids)]
        if set(bidders) != set(bids):
            raise MalformedError("a seat has bid out of turn")
        view = cls(
            rules=rules,
            dealer=dealer,
            before=before,
            number=number,
            looked=frozenset(Seat),
            bids_in_order=tuple(bids[bidder] for bidder in bidders),
            declined=frozenset(Seat),
            seat=seat,
            hand=sort_hand(hand),
        )
        return view.having_seen(plays)

    def having_seen(self, plays: Sequence[Card]) -> "View":
        """This view with the cards played so far; its hand is what is still held. Raises if impossible."""
        if len(self.bids_in_order) > len(Seat):
            raise MalformedError("a seat has bid twice")
        if plays and self.phase is not Phase.PLAYING:
            raise MalformedError("a card was played before everyone had bid")
        require_legal_bids(self.rules, self.bids, self.before)
        require_distinct([*self.hand, *plays])
        self._require_possible_exchange()
        view = self
        for card in plays:
            if card.suit in view.voids[view.turn]:
                raise MalformedError(f"{view.turn} played {card} after showing out of that suit")
            view = replace(view, tricks=view._tricks_with(card))
        view._require_possible_hands()
        view._require_possible_bid()
        return view

    @cached_property
    def legal_cards(self) -> Cards:
        """The cards that the seat may play now: none unless it is its turn to play."""
        if self.phase is not Phase.PLAYING or self.turn is not self.seat:
            return ()
        return legal_cards(self.rules, self.hand, self.trick.cards, self.spades_broken)

    @cached_property
    def legal_bids(self) -> tuple[int, ...]:
        """The numbers that the seat may bid now: none unless it is its turn and it has seen its cards."""
        return tuple(bid for bid in OPEN_BIDS if not self.refusal(bid))

    @cached_property
    def unseen(self) -> Cards:
        """The cards that the other three seats hold between them."""
        seen = {*self.hand, *self.cards_played}
        return tuple(card for card in self.rules.cards if card not in seen)

    def refusal(self, action: Action) -> Refusal | None:
        """Why the seat may not do this now, or None if it may."""
        phase = self.phase if self.turn is self.seat else None
        match action, phase:
            case Card() as card, Phase.PLAYING:
                return card_refusal(self.rules, self.hand, self.trick.cards, self.spades_broken, card)
            case Look(), Phase.BLIND_CHOICE:
                return None
            case Pass(cards), Phase.PASSING | Phase.RETURNING:
                return self._pass_refusal(cards)
            case "blind", Phase.BLIND_CHOICE:
                return None
            case "blind", Phase.BIDDING:
                forbidden = bid_refusal(self.rules, self.seat, BLIND, self.bids, self.before)
                return forbidden or Refusal.CARDS_ALREADY_SEEN
            case int(), Phase.BIDDING:
                trumps = count_trumps(self.hand)
                return bid_refusal(self.rules, self.seat, as_bid(action), self.bids, self.before, trumps)
        return Refusal.WRONG_MOMENT

    def require_legal(self, action: Action) -> None:
        if refusal := self.refusal(action):
            raise IllegalActionError(refusal, action)

    def _pass_refusal(self, cards: Cards) -> Refusal | None:
        if not cards and self.phase is Phase.PASSING:
            return None
        if not len(cards) == len(set(cards)) == CARDS_PASSED:
            return Refusal.PASS_TWO_CARDS
        return None if set(cards) <= set(self.hand) else Refusal.NOT_IN_HAND

    def _require_possible_exchange(self) -> None:
        starters = self.passers if len(self.bids) == len(Seat) else ()
        passes = [seat for each in starters if each not in self.declined for seat in (each, each.partner)]
        sizes = [CARDS_PASSED * (seat in self.passed) for seat in (self.seat, self.seat.partner)]
        if list(self.passed) != passes[: len(self.passed)] or [len(self.gave), len(self.received)] != sizes:
            raise MalformedError("no exchange fits the cards passed")

    def _require_possible_bid(self) -> None:
        if self.seat not in self.bids:
            return
        played = [card for trick in self.tricks for seat, card in trick.plays if seat is self.seat]
        trumps = count_trumps([*self.hand, *played, *self.gave]) - count_trumps(self.received)
        if refusal := bid_refusal(
            self.rules, self.seat, self.bids[self.seat], self.bids, self.before, trumps
        ):
            raise IllegalActionError(refusal)

    def _require_possible_hands(self) -> None:
        held = self.cards_held(self.seat) if self.has_seen_cards(self.seat) else 0
        if len(self.hand) != held:
            raise MalformedError(f"{self.seat} must hold {held} cards")
        if any(card.suit in self.voids[self.seat] for card in self.hand):
            raise MalformedError(f"{self.seat} holds a suit that it has shown out of")
        # Hall's condition: every group of seats must be able to fill its hands from the suits open to it.
        left, partner, right = self.seat.left, self.seat.partner, self.seat.right
        pairs = (left, partner), (left, right), (partner, right)
        for group in (left,), (partner,), (right,), *pairs, (left, partner, right):
            possible = sum(any(card.suit not in self.voids[seat] for seat in group) for card in self.unseen)
            if possible < sum(map(self.cards_held, group)):
                raise MalformedError("no deal fits these plays: a seat did not follow suit when it could")
