"""A second reading of a position, from the raw hand, tricks, bids and totals alone.

It shares no code with the bots or the scoring, so that a slip there does not repeat itself here.
"""

from functools import cached_property

from tutorial.spades import Suit

SPADES = Suit.SPADES
TEN, JACK, QUEEN, KING, ACE = range(10, 15)


def best_play(plays):
    led = plays[0][1].suit
    return max(plays, key=lambda play: (play[1].suit is SPADES, play[1].suit is led, play[1].rank))


def number(bid):
    return 0 if bid == "blind" else bid


class Reading:
    def __init__(self, view):
        self.rules, self.hand, self.bids, self.deal_number = view.rules, view.hand, view.bids, view.number
        self.me, self.partner = view.seat, view.seat.partner
        self.us, self.them = (self.me, self.partner), (self.me.left, self.me.right)
        self.before = {side: view.before[side[0].team] for side in (self.us, self.them)}
        tricks = [list(zip(trick.seats, trick.cards, strict=False)) for trick in view.tricks]
        winners = [best_play(plays)[0] for plays in tricks if len(plays) == 4]
        self.won = {seat: winners.count(seat) for seat in (*self.us, *self.them)}
        self.left = 13 - len(winners)
        self.table = tricks[-1] if tricks and len(tricks[-1]) < 4 else []
        self.led = self.table[0][1].suit if self.table else None
        self.winner, self.best = best_play(self.table) if self.table else (None, None)
        self.later = [seat for seat in self.won if seat is not self.me and seat not in dict(self.table)]
        self.played = {card for plays in tricks for _seat, card in plays}
        seen = self.played | set(self.hand)
        self.out = {suit: [] for suit in Suit}
        for card in view.rules.cards:
            if card not in seen:
                self.out[card.suit].append(card.rank)
        self.mine = {suit: sorted(card.rank for card in self.hand if card.suit is suit) for suit in Suit}
        self.deck = {suit: [card.rank for card in view.rules.cards if card.suit is suit] for suit in Suit}
        self.shown_out, self.broken, self.led_unbroken = set(), False, False
        for plays in tricks:
            leader, lead = plays[0]
            if lead.suit is SPADES and self.rules.break_spades and not self.broken:
                self.shown_out |= {(leader, suit) for suit in Suit if suit is not SPADES}
                self.led_unbroken = True
            self.shown_out |= {(seat, lead.suit) for seat, card in plays if card.suit is not lead.suit}
            self.broken |= any(card.suit is SPADES for _seat, card in plays)

    @cached_property
    def legal(self):
        if self.led:
            return [card for card in self.hand if card.suit is self.led] or self.hand
        may_lead_spades = self.broken or not self.rules.break_spades
        return [card for card in self.hand if may_lead_spades or card.suit is not SPADES] or self.hand

    def wins(self, card):
        return best_play([*self.table, (self.me, card)])[0] is self.me

    def higher(self, card):
        return sum(rank > card.rank for rank in self.out[card.suit])

    def lower(self, card):
        return sum(rank < card.rank for rank in self.out[card.suit])

    def same(self, card, other):
        return (
            card.suit is other.suit
            and self.higher(card) == self.higher(other)
            and self.wins(card) == self.wins(other)
        )

    def lacks(self, seat, suit):
        return (seat, suit) in self.shown_out or not self.out[suit]

    def may_trump(self, seat, suit):
        return suit is not SPADES and self.lacks(seat, suit) and not self.lacks(seat, SPADES)

    def bid_nil(self, seat):
        return self.bids.get(seat) in (0, "blind")

    def on_nil(self, seat):
        return self.bid_nil(seat) and not self.won[seat]

    def counts(self, seat):
        return not self.bid_nil(seat) or self.rules.nil_tricks == "contract"

    def needs(self, side):
        return sum(number(self.bids.get(seat, 0)) - self.won[seat] * self.counts(seat) for seat in side)

    def new_bags(self, side):
        spoilt = sum(self.won[seat] for seat in side if not self.counts(seat))
        return max(0, -self.needs(side)) + spoilt * (self.rules.nil_tricks == "bags")

    @property
    def bags(self):
        return (self.before[self.us].bags + self.new_bags(self.us)) % (self.rules.bag_limit or 1)

    @property
    def bags_hurt(self):
        return self.rules.bag_limit is not None or self.rules.bag_value < 0

    def above_in_deck(self, card):
        return sum(rank > card.rank for rank in self.deck[card.suit])

    @cached_property
    def open_bids(self):
        rules, partners, spades = self.rules, self.bids.get(self.partner), len(self.mine[SPADES])
        if rules.bidding in ("mirror", "whiz"):
            return {spades, 0} if rules.bidding == "whiz" else {spades}
        if rules.bidding == "suicide":
            return {0, *range(4, 14)} if partners is None else {0} if partners else set(range(4, 14))
        least = 0 if partners is None else max(0, rules.board - number(partners))
        may_bid_nil = rules.nil and (rules.double_nil or not self.bid_nil(self.partner))
        return set(range(max(least, not may_bid_nil), 14))

    def contract_points(self, contract, short):
        if self.rules.ten_for_200 and contract >= 10:
            return -200 if short else 200
        return (
            -10 * {"contract": contract, "short": short, "nothing": 0}[self.rules.set_price]
            if short
            else 10 * contract
        )

    def sure_spades(self, without=None):
        """Each higher spade that is out, or on top of the trick, can beat one of the seat's at most."""
        rivals = self.out[SPADES] + ([self.best.rank] if self.best and self.best.suit is SPADES else [])
        mine = sorted(
            (card.rank for card in self.hand if card.suit is SPADES and card != without), reverse=True
        )
        return max([0, *(held - sum(rival > rank for rival in rivals) for held, rank in enumerate(mine, 1))])

    @cached_property
    def count(self):
        """The table in docs/coach.md."""
        spades, trumps = self.mine[SPADES], self.deck[SPADES]
        rounds = 3 if len(trumps) == 13 else 4
        high = sum(
            rank in trumps[-rounds - 1 :]
            and place >= sum(each > rank and each not in spades for each in trumps)
            for place, rank in enumerate(spades)
        )
        total, uses = high, [0.5, *[1] * 9][: max(0, len(spades) - rounds)]
        for suit in set(Suit) - {SPADES}:
            ranks, length = set(self.mine[suit]), len(self.mine[suit])
            lacks_two = 2 not in self.deck[suit]
            total += (ACE in ranks) * (1 if length < 7 - lacks_two else 0.5)
            if KING in ranks and 2 <= length <= 5 - lacks_two:
                total += 1 if length <= 4 - lacks_two and ranks & {ACE, QUEEN} else 0.5
            total += 0.5 * bool(
                QUEEN in ranks and length == 3 and ranks & {ACE, KING, JACK} and not lacks_two
            )
            uses += {0: [1, 0.5], 1: [0.5, 0.5], 2: [0.5]}.get(length, [])
        return total + sum(sorted(uses, reverse=True)[: len(spades) - high])

    def total(self, side, bids, won):
        """The side's points after the deal, and whether it pays the bag penalty."""
        rules, nils = self.rules, [seat for seat in side if not number(bids[seat])]
        contract = sum(number(bids[seat]) for seat in side)
        spoilt = sum(won[seat] for seat in nils) if rules.nil_tricks != "contract" else 0
        over = sum(won[seat] for seat in side) - spoilt - contract
        bags = max(0, over) + spoilt * (rules.nil_tricks == "bags")
        penalties = (self.before[side].bags + bags) // rules.bag_limit if rules.bag_limit else 0
        points = self.contract_points(contract, max(0, -over)) + rules.bag_value * bags
        points -= rules.bag_penalty * penalties
        for seat in nils:
            points += (rules.blind_nil_value if bids[seat] else rules.nil_value) * (-1 if won[seat] else 1)
        return self.before[side].points + points, penalties

    def match_winner(self, bids, won):
        ours, theirs = (self.total(side, bids, won)[0] for side in (self.us, self.them))
        rules = self.rules
        is_over = (
            max(ours, theirs) >= rules.target + rules.must_pass
            or (rules.floor is not None and min(ours, theirs) <= rules.floor - rules.must_pass)
            or self.deal_number >= (rules.max_deals or 200)
        )
        return None if not is_over or ours == theirs else self.us if ours > theirs else self.them

    def winner_if_made(self, bid):
        bids = {**self.bids, self.me: bid}
        return self.match_winner(bids, {seat: number(each) for seat, each in bids.items()})

    def points_if_made(self, side, bid):
        bids = {**self.bids, self.me: bid}
        return self.total(side, bids, {seat: number(each) for seat, each in bids.items()})[0]

    @property
    def winner_if_played_out(self):
        """Each side takes just what it still needs."""
        won = dict(self.won)
        for side in (self.us, self.them):
            won[max(side, key=lambda seat: number(self.bids[seat]))] += max(0, self.needs(side))
        return self.match_winner(self.bids, won)

    def _taking(self, more):
        theirs = max(self.them, key=lambda seat: number(self.bids[seat]))
        ours = max(self.us, key=lambda seat: number(self.bids[seat]))
        return {**self.won, ours: self.won[ours] + more, theirs: self.won[theirs] + self.left - more}

    @property
    def making_loses_the_match(self):
        ways = range(self.needs(self.us), self.left + 1)
        return bool(ways) and all(
            self.match_winner(self.bids, self._taking(more)) == self.them for more in ways
        )

    @property
    def fewest_bags_to_stop_them(self):
        contract = sum(self.bids[seat] for seat in self.them)

        def points(bags):
            return self.total(self.them, self.bids, dict(zip(self.them, (contract, bags), strict=True)))[0]

        return next(bags for bags in range(self.new_bags(self.them), 14) if points(bags) < self.rules.target)

    @property
    def their_bags_can_save_the_match(self):
        ways = map(self._taking, range(self.needs(self.us)))
        return any(
            (self.total(self.them, self.bids, won)[1] or self.rules.bag_value < 0)
            and self.match_winner(self.bids, won) != self.them
            for won in ways
        )
