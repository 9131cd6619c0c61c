"""The three ways to bring a position. Each form gives its position, or None with its `mistakes`."""

from typing import Any

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import Field, Form, StringField

from tutorial.analysis.one_hand import BeforeBid, before_bid, least_place
from tutorial.analysis.snapshots import ImpossibleSnapshotError, Reconstruction, Snapshot
from tutorial.analysis.typed import UnreadableCardsError, four_hands
from tutorial.services.analysis import filled_in
from tutorial.spades import (
    BLIND,
    HAND_SIZE,
    Bid,
    Bids,
    Cards,
    Deal,
    IllegalActionError,
    Rules,
    Seat,
    Suit,
    Team,
    Total,
    Totals,
    match_result,
)
from tutorial.spades.bids import OPEN_BIDS
from tutorial.web.features.analysis.wording import card_reader, hand_size_text, misfit_text, misreading_text
from tutorial.web.ui.fields import NumberField
from tutorial.web.wording import Names, bid_name, refusal_text, seat_label, seat_name, team_name

ASKER = Seat.SOUTH
MOST_POINTS = 9999

_BIDS: dict[str, Bid] = {**{str(bid): bid for bid in OPEN_BIDS}, BLIND: BLIND}


class _PositionForm(Form):
    """With the score, which every position may have."""

    points_ns = NumberField()
    points_ew = NumberField()
    bags_ns = NumberField()
    bags_ew = NumberField()

    def __init__(self, sent: MultiDict[str, str], rules: Rules) -> None:
        super().__init__(sent)
        self.sent, self.rules = sent, rules
        self.mistakes: list[str] = []
        self.at_fault: set[str] = set()
        for team in Team:
            self.of("points", team).label.text = _("Points (%(whose)s)", whose=self._team_name(team))
            self.of("bags", team).label.text = _("Bags (%(whose)s)", whose=self._team_name(team))

    def of(self, name: str, whose: Seat | Team) -> Any:
        return self[f"{name}_{whose.lower()}"]

    def _team_name(self, team: Team) -> str:
        return team_name(team, ASKER)

    def _refuse(self, message: str, field: Field | None = None) -> None:
        self.mistakes.append(f"{field.label.text}: {message}" if field else message)
        self.at_fault.add(field.name if field else "")

    def _cards(self, field: StringField) -> Cards:
        try:
            return card_reader().cards(self.rules, field.data or "")
        except UnreadableCardsError as error:
            self._refuse(misreading_text(error), field)
            return ()

    def _number(self, field: NumberField, least: int, most: int) -> int | None:
        if not "".join(field.raw_data or ()).strip():
            return None
        if field.data is None or not least <= field.data <= most:
            self._refuse(_("Type a whole number from %(least)d to %(most)d.", least=least, most=most), field)
            return None
        return field.data

    def _totals(self) -> Totals:
        totals = {
            team: Total(
                self._number(self.of("points", team), -MOST_POINTS, MOST_POINTS) or 0,
                self._number(self.of("bags", team), 0, self.rules.bag_counts[-1]) or 0,
            )
            for team in Team
        }
        if match_result(self.rules, totals, 0):
            self._refuse(_("At that score the match is already over."), self.points_ns)
        return totals


class _OneHandForm(_PositionForm):
    """The hand may be tapped, typed, or some of each."""

    hand = StringField()
    bid_n = StringField()
    bid_e = StringField()
    bid_s = StringField()
    bid_w = StringField()

    def __init__(self, sent: MultiDict[str, str], rules: Rules) -> None:
        super().__init__(sent, rules)
        self.hand.label.text = _("Your cards")
        self.seats = (*rules.order_from(ASKER)[1:], ASKER)
        for seat in Seat:
            self.of("bid", seat).label.text = _("Bid (%(whose)s)", whose=seat_label(seat, ASKER))

    @property
    def is_sent(self) -> bool:
        return "hand" in self.sent or "card" in self.sent

    @property
    def bid_choices(self) -> dict[str, str]:
        has_blind_nil = self.rules.in_effect.blind_nil != "never"
        return {text: bid_name(bid) for text, bid in _BIDS.items() if has_blind_nil or bid != BLIND}

    @property
    def tapped(self) -> Cards:
        return tuple(card for card in self.rules.cards if str(card) in self.sent.getlist("card"))

    def _hand(self) -> Cards:
        return tuple(dict.fromkeys([*self._cards(self.hand), *self.tapped]))

    def _bids(self, seats: tuple[Seat, ...]) -> Bids:
        bids = {}
        for seat in seats:
            if (field := self.of("bid", seat)).data in _BIDS:
                bids[seat] = _BIDS[field.data]
            elif field.data:
                self._refuse(_("Choose one from the list."), field)
        return bids


class BidForm(_OneHandForm):
    place = NumberField()

    def __init__(self, sent: MultiDict[str, str], rules: Rules) -> None:
        super().__init__(sent, rules)
        self.place.label.text = _("Your turn to bid")

    def position(self) -> BeforeBid | None:
        hand, bids, before = self._hand(), self._bids(self.seats[:-1]), self._totals()
        if len(hand) != HAND_SIZE and self.hand.name not in self.at_fault:
            self._refuse(hand_size_text(hand), self.hand)
        least = least_place(self.rules, ASKER, bids)
        place = self._number(self.place, 1, len(Seat)) or least
        if place < least:
            self._refuse(_("You gave the bid of a player who would bid after you."), self.place)
        try:
            return None if self.mistakes else before_bid(self.rules, ASKER, hand, place, bids, before)
        except IllegalActionError as error:
            self._refuse(refusal_text(error.reason, self.rules))
            return None


class SnapshotForm(_OneHandForm):
    trick = StringField()
    gone = StringField()
    out = StringField()
    broken = StringField()
    won_n = NumberField()
    won_e = NumberField()
    won_s = NumberField()
    won_w = NumberField()

    def __init__(self, sent: MultiDict[str, str], rules: Rules) -> None:
        super().__init__(sent, rules)
        self.trick.label.text = _("Cards on the table, in the order played")
        self.gone.label.text = _("Cards that you know are gone")
        self.out.label.text = _("Cards that you know are still out")
        self.broken.label.text = _("Are spades broken?")
        for seat in Seat:
            self.of("won", seat).label.text = _("Tricks (%(whose)s)", whose=seat_label(seat, ASKER))

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return seat + suit in self.sent.getlist("void")

    def position(self, guess: int) -> Reconstruction | None:
        told = self._snapshot()
        try:
            return None if self.mistakes else filled_in(told, guess)
        except ImpossibleSnapshotError as error:
            self._refuse(misfit_text(error, told))
        except UnreadableCardsError as error:
            self._refuse(misreading_text(error))
        except IllegalActionError as error:
            self._refuse(refusal_text(error.reason, self.rules))
        return None

    def _snapshot(self) -> Snapshot:
        hand = self._hand()
        if not 1 <= len(hand) <= HAND_SIZE and self.hand.name not in self.at_fault:
            self._refuse(
                hand_size_text(hand) if hand else _("Give the cards that you still hold."), self.hand
            )
        won = {seat: self._number(self.of("won", seat), 0, HAND_SIZE - 1) for seat in Seat}
        return Snapshot(
            rules=self.rules,
            seat=ASKER,
            hand=hand,
            trick=self._cards(self.trick),
            bids=self._bids(self.seats),
            tricks_won={seat: tricks for seat, tricks in won.items() if tricks is not None},
            gone=self._cards(self.gone),
            still_out=self._cards(self.out),
            voids={seat: frozenset(s for s in Suit if self.is_void(seat, s)) for seat in self.seats[:-1]},
            spades_broken={"yes": True, "no": False}.get(self.broken.data or ""),
            before=self._totals(),
        )


class FourHandsForm(_PositionForm):
    hand_n = StringField()
    hand_e = StringField()
    hand_s = StringField()
    hand_w = StringField()
    dealer = StringField()

    def __init__(self, sent: MultiDict[str, str], rules: Rules) -> None:
        super().__init__(sent, rules)
        self.dealer.label.text = _("Dealer")
        for seat in Seat:
            self.of("hand", seat).label.text = seat_name(seat)

    @property
    def is_sent(self) -> bool:
        return any(self.of("hand", seat).raw_data for seat in Seat)

    def position(self) -> Deal | None:
        given, before = {seat: self._cards(self.of("hand", seat)) for seat in Seat}, self._totals()
        dealer = next((seat for seat in Seat if seat == self.dealer.data), Seat.NORTH)
        try:
            return (
                None
                if self.mistakes
                else Deal.start(self.rules, dealer, four_hands(self.rules, given), before)
            )
        except UnreadableCardsError as error:
            self._refuse(misreading_text(error))
            return None

    def _team_name(self, team: Team) -> str:
        return Names.of_players().teams[team]
