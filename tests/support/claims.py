"""The facts that each of the coach's sentences asserts, and a test of each fact.

A fact takes a `Reading` and what the sentence is about: an action, a plan or a counted card.
In a list of claims, `!` denies a fact. Where a sentence compares two actions, `~` turns a fact to the other,
and the facts in `COMPARISONS` take both.
"""

from tests.support.reading import ACE, JACK, KING, QUEEN, SPADES, TEN, best_play, number
from tutorial.bots.counting import Source
from tutorial.bots.reasons import Reason
from tutorial.coach.ideas import Idea
from tutorial.coach.merits import Drawback, Merit
from tutorial.coach.notes import Note
from tutorial.coach.plans import Task
from tutorial.coach.premises import Premise
from tutorial.coach.slips import Slip


def _suit(r, card):
    return [each for each in r.legal if each.suit is card.suit]


def _heard(r):
    return sum(map(number, r.bids.values())) - 3 * len(r.bids)


def _nils(r):
    return [seat for seat in r.them if r.on_nil(seat)]


def _may_top(r, card, seats):
    return r.higher(card) and any(not r.lacks(seat, card.suit) for seat in seats)


def _may_be_beaten(r, card):
    trumps = card.suit is not SPADES and any(not r.lacks(seat, SPADES) for seat in r.later)
    return trumps or _may_top(r, card, r.later)


def _may_be_forced(r, seat):
    return seat in r.later and r.best.suit is r.led and _may_top(r, r.best, [seat])


def _partner_may_take_it(r, card):
    led, best = r.led or card.suit, best_play([*r.table, (r.me, card)])[1]
    may_trump = best.suit is not SPADES and led is not SPADES and not r.lacks(r.partner, SPADES)
    return may_trump or _may_top(r, best, [r.partner])


def _is_dangerous(r, card):
    guards = sum(rank < TEN for rank in r.mine[card.suit])
    return r.above_in_deck(card) < 4 and (card.suit is SPADES or guards < 2)


def _needs_no_more(r, card):
    sure = r.sure_spades(without=card)
    return r.needs(r.us) <= sure * r.counts(r.me) or not r.counts(r.me)


def _keeps_the_trick_low(r, card):
    top = best_play([*r.table, (r.me, card)])[1]
    return r.higher(top) >= max(1, r.lower(top))


def _partner_needs_no_help(r, _):
    helps = [
        c for c in r.legal if r.wins(c) and (c.suit is not r.best.suit or r.higher(c) < r.higher(r.best))
    ]
    return not r.later or not r.higher(r.best) or r.best.suit is not r.led or not helps


def _leaves_a_short_suit(r, passed):
    kept = [card.suit for card in r.hand if card not in passed.cards]
    return SPADES in kept and any(
        card.suit is not SPADES and kept.count(card.suit) <= 1 for card in passed.cards
    )


def _set_costs_more_than_a_bag(r, bid):
    contract, limit = r.needs(r.us) + bid, r.rules.bag_limit
    bag = (r.rules.bag_penalty / limit if limit else 0) - r.rules.bag_value
    return r.contract_points(contract, 0) - r.contract_points(contract, 1) > bag


def _reaches_target(r, bid):
    bids = {**r.bids, r.me: bid}
    points, _ = r.total(r.us, bids, {seat: number(bids[seat]) for seat in r.us})
    return points >= r.rules.target + r.rules.must_pass


def _is_stronger(r, card, other):
    if card.suit is other.suit:
        return card > other
    return card.suit is SPADES or r.higher(card) < r.higher(other)


def _usual_bid(r):
    numbers = r.open_bids - {0}
    return min(max(int(r.count), min(numbers)), max(numbers))


FACTS = {
    # Before the play
    "cards_unseen": lambda r, _: not r.hand and r.rules.blind_nil != "never",
    "to_bid": lambda r, _: r.me not in r.bids,
    "may_exchange": lambda r, _: r.rules.exchange != "never" and not r.played,
    "partner_may_pass": lambda r, _: (
        r.bids[r.partner] == "blind" if r.rules.exchange == "blind_nil" else r.rules.exchange != "never"
    ),
    "far_behind": lambda r, _: r.before[r.them].points - r.before[r.us].points >= 150,
    "nil_allowed": lambda r, _: 0 in r.open_bids,
    "one_bid": lambda r, _: len(r.open_bids) == 1,
    "lowest_number": lambda r, bid: bid == min(r.open_bids - {0}),
    "count_below_any_number": lambda r, _: r.count < min(r.open_bids - {0}),
    "mirror": lambda r, _: r.rules.bidding == "mirror",
    "whiz": lambda r, _: r.rules.bidding == "whiz",
    "suicide": lambda r, _: r.rules.bidding == "suicide",
    "partner_has_bid": lambda r, _: r.partner in r.bids,
    "board_to_make": lambda r, _: r.rules.bidding == "free" and r.needs(r.us) < r.rules.board,
    "just_the_board": lambda r, bid: r.needs(r.us) + bid == r.rules.board,
    "ten_for_200": lambda r, _: r.rules.ten_for_200,
    "makes_nine": lambda r, bid: r.needs(r.us) + bid == 9,
    "makes_ten": lambda r, bid: r.needs(r.us) + bid == 10,
    "a_contract_of_ten": lambda r, _: any(
        sum(number(r.bids[s]) for s in side) >= 10 for side in (r.us, r.them)
    ),
    "last_trick_scores_ten": lambda r, bid: not (r.rules.ten_for_200 and r.needs(r.us) + bid >= 10),
    "cheap_set": lambda r, bid: (
        r.contract_points(r.needs(r.us) + bid, 1) >= -10 and r.rules.set_price != "contract"
    ),
    "set_costs_more_than_a_bag": _set_costs_more_than_a_bag,
    "bags_hurt": lambda r, _: r.bags_hurt,
    "my_bags_hurt": lambda r, _: r.bags_hurt and (r.counts(r.me) or r.rules.nil_tricks == "bags"),
    "top_trumps": lambda r, _: max(r.deck[SPADES]) > ACE,
    "few_dangers": lambda r, _: sum(_is_dangerous(r, card) for card in r.hand) <= 4,
    "guarded_honours": lambda r, _: (
        {
            len(ranks) > 2 and ranks[1] < 8
            for suit, ranks in r.mine.items()
            if suit is not SPADES and {ACE, KING} & {*ranks}
        }
        == {True}
    ),
    "low_card_in_each_suit": lambda r, _: all(
        min(ranks) < 8 for suit, ranks in r.mine.items() if ranks and suit is not SPADES
    ),
    "high_spade_lacks_guards": lambda r, _: any(
        rank >= KING and place < sum(each > rank and each not in r.mine[SPADES] for each in r.deck[SPADES])
        for place, rank in enumerate(r.mine[SPADES])
    ),
    "long_in_spades": lambda r, _: len(r.mine[SPADES]) >= 5,
    "hardly_any_spades": lambda r, _: len(r.mine[SPADES]) < 2,
    "nil_bid": lambda _, bid: bid == 0,
    "partner_bid_high": lambda r, _: number(r.bids[r.partner]) > 3,
    "opponent_to_bid": lambda r, _: set(r.them) - set(r.bids),
    "sure_trick": lambda r, _: r.sure_spades(),
    "weak_hand": lambda r, _: r.count < 1,
    "could_be_forced": lambda r, _: any(r.lower(card) >= 3 for card in r.hand),
    "just_sets_them": lambda r, bid: r.needs(r.us) + bid + r.needs(r.them) == 14,
    "contract_fits": lambda r, bid: r.needs(r.us) + bid <= 13,
    "usual_bid_loses": lambda r, _: r.winner_if_made(_usual_bid(r)) == r.them,
    "bid_loses": lambda r, bid: r.winner_if_made(bid) == r.them,
    "bid_wins": lambda r, bid: r.winner_if_made(bid) == r.us,
    "one_fewer_wins": lambda r, bid: r.winner_if_made(bid - 1) == r.us,
    "the_count": lambda r, bid: bid == r.count,
    "over_count": lambda r, bid: bid > r.count,
    "under_count": lambda r, bid: bid < r.count,
    "by_a_half": lambda r, bid: abs(bid - r.count) == 0.5,
    "others_bid_high": lambda r, _: _heard(r) > (1 if len(r.bids) > 1 else 2),
    "others_bid_low": lambda r, _: len(r.bids) > 1 and _heard(r) < -1,
    "near_penalty": lambda r, _: r.bags and r.rules.bag_limit - r.bags <= 3,
    "several_tens": lambda r, _: sum(card.rank >= TEN and r.above_in_deck(card) > 0 for card in r.hand) >= 3,
    "passes_high_spades": lambda r, p: all(
        card.suit is SPADES and r.above_in_deck(card) < 5 for card in p.cards
    ),
    "passes_dangers": lambda _, p: all(card.suit is SPADES or card.rank >= 8 for card in p.cards),
    "passes_low": lambda _, p: all(card.rank < 8 for card in p.cards),
    "passes_two_suits": lambda _, p: p.cards[0].suit is not p.cards[1].suit,
    "honour_in_long_suit": lambda r, _: any(
        suit is not SPADES and len(ranks) > 4 and max(ranks) >= KING for suit, ranks in r.mine.items()
    ),
    "has_short_suit": lambda r, _: any(len(r.mine[suit]) <= 2 for suit in r.mine if suit is not SPADES),
    "leaves_a_short_suit": _leaves_a_short_suit,
    "no_high_spade": lambda r, _: all(r.above_in_deck(card) > 4 for card in r.hand if card.suit is SPADES),
    "no_ace_or_king": lambda r, _: all(card.rank < KING for card in r.hand),
    "honours_have_lower_cards": lambda r, _: (
        {
            sum(rank < TEN for rank in ranks) > 1 and ranks[0] < 8
            for s, ranks in r.mine.items()
            if s is not SPADES and max([0, *ranks]) >= JACK
        }
        == {True}
    ),
    "behind": lambda r, _: r.before[r.them].points > r.before[r.us].points,
    "ahead": lambda r, _: r.before[r.us].points > r.before[r.them].points,
    "both_near_target": lambda r, _: all(r.rules.target - each.points <= 70 for each in r.before.values()),
    "reaches_target": _reaches_target,
    # Nils, contracts and the match
    "my_nil": lambda r, _: r.on_nil(r.me),
    "partners_nil": lambda r, _: r.on_nil(r.partner),
    "their_nil": lambda r, _: _nils(r),
    "a_nil_failed": lambda r, _: any(r.bid_nil(seat) and r.won[seat] for seat in r.won),
    "their_failed_nil_is_apart": lambda r, _: any(r.won[seat] and not r.counts(seat) for seat in r.them),
    "our_failed_nil_counts": lambda r, _: any(r.bid_nil(s) and r.won[s] and r.counts(s) for s in r.us),
    "my_tricks_count": lambda r, _: r.counts(r.me),
    "partners_tricks_count": lambda r, _: r.counts(r.partner),
    "partners_trick_serves": lambda r, _: r.counts(r.partner) or not 0 < r.needs(r.us) <= r.left,
    "we_need": lambda r, _: r.needs(r.us) > 0,
    "we_need_one": lambda r, _: r.needs(r.us) == 1,
    "contract_lost": lambda r, _: r.needs(r.us) > r.left,
    "spades_suffice": lambda r, _: r.needs(r.us) <= r.sure_spades(),
    "only_bags_to_take": _needs_no_more,
    "they_need": lambda r, _: r.needs(r.them) > 0,
    "they_can_be_set": lambda r, _: 0 < r.needs(r.them) <= r.left,
    "tricks_matter": lambda r, _: (
        not r.bags_hurt or any(0 < r.needs(side) <= r.left for side in (r.us, r.them))
    ),
    "one_bag_from_penalty": lambda r, _: r.bags + 1 == r.rules.bag_limit,
    "this_trick_makes_theirs": lambda r, _: (
        r.needs(r.them) == 1
        and r.winner in r.them
        and not any(map(r.wins, r.legal))
        and (r.partner not in r.later or not _may_be_beaten(r, r.best))
    ),
    "needs_every_trick": lambda r, _: r.needs(r.them) == 1 or r.needs(r.us) == r.left,
    "they_win_if_all_make": lambda r, _: r.winner_if_played_out == r.them,
    "making_loses": lambda r, _: r.making_loses_the_match,
    "their_bags_save": lambda r, _: r.their_bags_can_save_the_match,
    "overtrick": lambda r, _: any(r.needs(side) < 0 for side in (r.us, r.them)),
    "penalty_paid": lambda r, _: any(r.total(side, r.bids, r.won)[1] for side in (r.us, r.them)),
    "a_team_is_set": lambda r, _: any(r.needs(side) > r.left for side in (r.us, r.them)),
    # The trick
    "leading": lambda r, _: not r.table,
    "last": lambda r, _: not r.later,
    "void": lambda r, _: r.led and not r.mine[r.led],
    "broken": lambda r, _: r.broken,
    "trick_seen": lambda r, _: r.left < 13,
    "trumped": lambda r, _: r.best.suit is SPADES and r.led is not SPADES,
    "can_win": lambda r, _: any(map(r.wins, r.legal)),
    "can_lose": lambda r, _: not all(map(r.wins, r.legal)),
    "partner_has_won": lambda r, _: r.winner is r.partner and not r.later,
    "partner_winning": lambda r, _: r.winner is r.partner,
    "lets_it_go": lambda r, _: r.winner is not r.partner or r.on_nil(r.me),
    "partner_needs_no_help": _partner_needs_no_help,
    "partner_to_play": lambda r, _: r.partner in r.later,
    "partner_may_be_forced": lambda r, _: _may_be_forced(r, r.partner),
    "partner_may_win": lambda r, _: r.may_trump(r.partner, r.led) or _may_top(r, r.best, [r.partner]),
    "partner_may_take_it": _partner_may_take_it,
    "partner_may_trump": lambda r, _: r.may_trump(r.partner, r.led),
    "two_spades_out": lambda r, _: len(r.out[SPADES]) > 1,
    "led_suit_is_gone": lambda r, _: not r.out[r.led],
    "spade_led_unbroken": lambda r, _: r.led_unbroken,
    "partner_is_last": lambda r, _: r.table and r.later and r.partner in r.later and len(r.table) == 1,
    "led_suit_is_scarce": lambda r, _: len(r.out[r.led]) < 2,
    "low_ruff_may_be_topped": lambda r, _: _may_top(r, min(filter(r.wins, r.legal)), [r.rules.after(r.me)]),
    "ours_anyway": lambda r, _: not r.later and (r.winner is r.partner or all(map(r.wins, r.legal))),
    "nil_winning": lambda r, _: r.winner in _nils(r),
    "nil_to_play": lambda r, _: any(seat in r.later for seat in _nils(r)),
    "nil_may_be_forced": lambda r, _: any(_may_be_forced(r, seat) for seat in _nils(r)),
    "next_may_trump": lambda r, _: r.later and r.may_trump(r.rules.after(r.me), r.led),
    "next_may_hold_spades": lambda r, _: not r.lacks(r.rules.after(r.me), SPADES),
    "trump_expected": lambda r, c: any(
        r.may_trump(seat, r.led or c.suit) and not r.on_nil(seat) for seat in r.them if seat in r.later
    ),
    "next_may_top": lambda r, c: r.later and _may_top(r, c, [r.rules.after(r.me)]),
    "best_may_be_beaten": lambda r, _: _may_be_beaten(r, r.best),
    "opponent_is_last": lambda r, _: len(r.later) == 1 and r.later[0] in r.them,
    "beats_fewer_out": lambda r, c: c.suit is not r.best.suit or r.higher(c) < r.higher(r.best),
    "cover_to_play": lambda r, _: r.winner.partner in r.later and not r.on_nil(r.winner.partner),
    "cover_may_trump": lambda r, _: any(
        r.may_trump(seat, suit)
        for seat in r.them
        for suit in r.mine
        if suit is not SPADES and not r.on_nil(seat)
    ),
    "nil_is_exposed": lambda r, _: any(seat is r.winner or seat in r.later for seat in _nils(r)),
    # The hand
    "one_card": lambda r, _: len(r.legal) == 1,
    "all_equal": lambda r, c: all(r.same(c, other) for other in r.legal),
    "holds_spade": lambda r, _: r.mine[SPADES],
    "holds_side_card": lambda r, _: len(r.mine[SPADES]) < len(r.hand),
    "several_spades": lambda r, _: len(r.mine[SPADES]) > 1,
    "long_spades": lambda r, _: len(r.mine[SPADES]) > len(r.out[SPADES]) / 2,
    "spades_to_promote": lambda r, c: any(other != c and r.higher(other) for other in _suit(r, c)),
    "they_may_hold_spades": lambda r, _: not all(r.lacks(seat, SPADES) for seat in r.them),
    "partner_may_hold_spades": lambda r, _: not r.lacks(r.partner, SPADES),
    # The card
    "keeps_a_top_card": lambda r, c: any(each != c and not r.higher(each) for each in r.hand),
    "spade": lambda _, c: c.suit is SPADES,
    "wins": lambda r, c: r.wins(c),
    "gives_it_away": lambda r, c: (
        r.winner in r.them and not r.wins(c) if r.table else r.higher(c) > r.lower(c)
    ),
    "top": lambda r, c: not r.higher(c),
    "one_beats_it": lambda r, c: r.higher(c) == 1,
    "most_are_higher": lambda r, c: r.higher(c) > r.lower(c),
    "small": lambda r, c: c.rank < TEN and r.lower(c) <= max(r.higher(c) / 3, r.lower(min(_suit(r, c)))),
    "high": lambda r, c: c.rank >= TEN or r.lower(c) >= r.higher(c),
    "loser": lambda r, c: r.higher(c) > min(1, r.lower(c)),
    "could_win_later": lambda r, c: r.lower(c),
    "lowest": lambda r, c: r.same(c, min(_suit(r, c))),
    "highest": lambda r, c: r.same(c, max(_suit(r, c))),
    "cheapest_winner": lambda r, c: r.same(c, min(filter(r.wins, r.legal))),
    "only_winner": lambda r, c: list(filter(r.wins, r.legal)) == [c],
    "highest_loser": lambda r, c: all(r.wins(e) or e.rank < c.rank or r.same(c, e) for e in r.legal),
    "keeps_a_stronger_card": lambda r, c: any(r.wins(e) and not r.same(c, e) for e in r.legal),
    "may_be_taken_off_us": lambda r, c: _may_top(r, c, [s for s in r.later if s in r.them or r.on_nil(r.me)]),
    "may_be_topped": lambda r, c: _may_top(r, c, r.later),
    "may_be_beaten": _may_be_beaten,
    "makes_room": lambda r, c: r.lower(c) > r.lower(r.best),
    "keeps_the_trick_low": _keeps_the_trick_low,
    "low_spade_is_weaker": lambda r, c: r.higher(min(_suit(r, c))) > r.higher(c),
    # The card's suit
    "goes_round": lambda r, c: len(r.out[c.suit]) >= len(r.them),
    "partner_lacks_suit": lambda r, c: r.lacks(r.partner, c.suit),
    "opponent_lacks_suit": lambda r, c: any(r.may_trump(seat, c.suit) for seat in r.them),
    "partner_may_trump_suit": lambda r, c: r.may_trump(r.partner, c.suit),
    "partner_may_hold_suit": lambda r, c: not r.lacks(r.partner, c.suit),
    "none_out": lambda r, c: not r.out[c.suit],
    "hardly_any_out": lambda r, c: len(r.out[c.suit]) < 3,
    "draws_their_spades": lambda r, c: c.suit is SPADES or any(r.may_trump(s, c.suit) for s in r.them),
    "high_in_deck": lambda r, c: r.above_in_deck(c) < 5,
    "nil_may_top": lambda r, c: _may_top(r, c, _nils(r)),
    "nil_may_hold_spades": lambda r, _: not all(r.lacks(seat, SPADES) for seat in _nils(r)),
    "nil_lacks_suit": lambda r, c: all(r.lacks(seat, c.suit) for seat in _nils(r)),
    "needs_a_trump": lambda r, c: not _may_top(r, c, r.them),
    "can_be_trumped_later": lambda r, c: (
        len(r.out[c.suit]) > 1 and not any(r.lacks(s, c.suit) for s in r.them)
    ),
    "no_low_card_in_suit": lambda r, c: r.lower(min(_suit(r, c))) > 1,
    "honour_out": lambda r, c: max(r.out[c.suit]) >= QUEEN,
    "guards_a_higher_card": lambda r, c: 0 < r.higher(max(_suit(r, c))) < min(r.higher(c), 3),
    "no_guard_to_spare": lambda r, c: len(r.mine[c.suit]) <= r.higher(max(_suit(r, c))) + 1,
    "sure_winner": lambda r, c: c.suit is SPADES and not r.higher(c) and (not r.table or r.wins(c)),
    "one_beats_my_best": lambda r, c: r.higher(max(_suit(r, c))) == r.higher(c) == 1,
    "has_an_equal": lambda r, c: any(other != c and r.same(c, other) for other in r.legal),
    "short_suit": lambda r, c: len(r.mine[c.suit]) <= 2 and len(r.out[c.suit]) > len(r.mine[c.suit]),
    "only_one_of_suit": lambda r, c: len(r.mine[c.suit]) == 1,
    "last_of_suit": lambda r, c: len(r.mine[c.suit]) == 1 and r.out[c.suit],
    "has_high_card_above": lambda r, c: any(
        e > c and (e.rank >= TEN or r.lower(e) >= r.higher(e)) for e in _suit(r, c)
    ),
    "keeps_a_low_one": lambda r, c: r.higher(min(_suit(r, c))) > r.lower(min(_suit(r, c))),
    "spade_should_win": lambda r, c: r.higher(c) <= 2 or r.sure_spades() > len(r.mine[SPADES]) / 2,
    "could_cover": lambda r, c: c.suit is SPADES or c.rank >= TEN or r.lower(c) >= r.higher(c),
    "can_cover": lambda r, c: c.suit is SPADES or not r.lacks(r.partner, c.suit),
    "holds_honour": lambda r, c: max(r.mine[c.suit]) >= QUEEN,
    "bigger_ones_out": lambda r, c: r.higher(max(_suit(r, c))),
    # A counted card
    "ace": lambda _, each: each.card.rank == ACE,
    "guarded_king": lambda r, each: each.card.rank == KING and len(r.mine[each.card.suit]) >= 2,
    "guarded_queen": lambda r, each: each.card.rank == QUEEN and len(r.mine[each.card.suit]) >= 3,
    "counted_spade": lambda _, each: each.card.suit is SPADES,
    "honour": lambda r, each: r.above_in_deck(each.card) < len(r.deck[SPADES]) / 3.5,
    "many_spades": lambda r, _: len(r.mine[SPADES]) >= 4,
    "soon_void": lambda r, each: len(r.mine[each.short_suit]) <= 2,
}

COMPARISONS = {
    "bids_more": lambda _, bid, other: bid > other,
    "above_other": lambda _, c, other: c.suit is other.suit and c.rank > other.rank,
    "below_other": lambda _, c, other: c.suit is other.suit and c.rank < other.rank,
    "outranks_other": lambda _, c, other: c.rank > other.rank,
    "same_suit": lambda _, c, other: c.suit is other.suit,
    "from_shorter_suit": lambda r, c, other: len(r.mine[c.suit]) < len(r.mine[other.suit]),
    "may_get_the_lead": lambda r, c, other: any(
        e.suit is SPADES or not r.higher(e) for e in set(r.hand) - {c, other}
    ),
    "more_out": lambda r, c, other: len(r.out[c.suit]) > len(r.out[other.suit]),
    "fewer_out": lambda r, c, other: len(r.out[c.suit]) < len(r.out[other.suit]),
    "more_above": lambda r, c, other: r.higher(c) > r.higher(other),
    "fewer_above": lambda r, c, other: r.higher(c) < r.higher(other),
    "more_below": lambda r, c, other: r.lower(c) > r.lower(other),
    "fewer_below": lambda r, c, other: r.lower(c) < r.lower(other),
    "other_may_win_later": lambda r, c, other: (
        other.suit is SPADES or r.higher(other) < r.higher(c) or (c.suit is other.suit and other > c)
    ),
    "likelier_to_win": lambda r, c, other: (
        r.higher(c) < r.higher(other) or (c.suit is SPADES and other.suit is not SPADES)
    ),
    "other_is_spare": lambda r, c, other: (
        c.suit is SPADES or r.higher(c) < r.higher(other) or (c.suit is other.suit and c > other)
    ),
    "keeps_the_lower": _is_stronger,
    "spends_the_lower": lambda r, c, other: _is_stronger(r, other, c),
    "other_loses_more_easily": lambda r, c, other: (
        r.higher(other) > r.higher(c)
        or (
            other.suit is not SPADES
            and (
                c.suit is SPADES
                or len(r.out[other.suit]) < len(r.out[c.suit])
                or any(r.may_trump(s, other.suit) for s in r.them)
            )
        )
    ),
    "shelters_more": lambda r, c, other: (
        not r.higher(c) or r.lower(c) > r.lower(other)
        if not r.table
        else r.wins(c) and (not r.wins(other) or r.lower(c) > r.lower(other))
    ),
    "other_is_stronger": lambda _, c, other: (
        other.rank > c.rank if c.suit is other.suit else other.suit is SPADES
    ),
}

_BAGS = "my_bags_hurt only_bags_to_take !contract_lost"
_LEAD = "leading tricks_matter"
_PARTNERS = "partner_winning partner_needs_no_help partners_trick_serves !partners_nil !wins"
_SET = "!we_need they_can_be_set wins !partner_winning"
_RUFF = "void spade wins tricks_matter"

REASONS = {
    Reason.LOOK_FIRST: "cards_unseen",
    Reason.BLIND_FAR_BEHIND: "cards_unseen far_behind",
    Reason.BLIND_WITH_EXCHANGE: "cards_unseen may_exchange !partners_nil",
    Reason.NIL_WITH_GUARDS: "few_dangers !sure_trick guarded_honours",
    Reason.NIL_HAND: "few_dangers !sure_trick",
    Reason.ONLY_BID: "one_bid",
    Reason.NIL_NOT_SPADES: "whiz count_below_any_number !sure_trick",
    Reason.SPADES_NOT_NIL: "whiz nil_allowed could_be_forced",
    Reason.TAKE_THE_NIL: "suicide !partner_has_bid count_below_any_number !sure_trick",
    Reason.LEAVE_THE_NIL: "suicide !partner_has_bid lowest_number could_be_forced",
    Reason.BID_THE_BOARD: "over_count board_to_make just_the_board lowest_number",
    Reason.BID_THE_LEAST: "over_count lowest_number",
    Reason.BID_BIG_CONTRACT: "ten_for_200 partner_has_bid makes_ten",
    Reason.BID_UNDER_BIG_CONTRACT: "ten_for_200 partner_has_bid makes_nine under_count",
    Reason.BID_MORE_AS_SET_IS_CHEAP: "over_count cheap_set",
    Reason.BID_LESS_AS_BAGS_ARE_FREE: "under_count !bags_hurt",
    Reason.BID_TO_SURVIVE: "usual_bid_loses !bid_loses contract_fits",
    Reason.BID_ENOUGH_TO_WIN: "bid_wins !over_count contract_fits",
    Reason.BID_UP_TO_WIN: "bid_wins !one_fewer_wins over_count contract_fits",
    Reason.BID_AFTER_EXCHANGE: "partners_nil partner_may_pass over_count",
    Reason.BID_TO_COVER: "partners_nil over_count",
    Reason.BID_ONE_NOT_NIL: "weak_hand could_be_forced nil_allowed",
    Reason.BID_THE_COUNT: "the_count contract_fits",
    Reason.BID_ROUNDED_DOWN: "under_count by_a_half contract_fits set_costs_more_than_a_bag",
    Reason.BID_ROUNDED_UP: "over_count by_a_half contract_fits last_trick_scores_ten",
    Reason.BID_LESS_ON_FULL_TABLE: "under_count others_bid_high",
    Reason.BID_MORE_ON_LIGHT_TABLE: "over_count others_bid_low contract_fits",
    Reason.BID_MORE_AGAINST_BAGS: "over_count near_penalty contract_fits",
    Reason.BID_LESS_WITHOUT_SPADES: "under_count hardly_any_spades",
    Reason.BID_WITH_A_MARGIN: "under_count set_costs_more_than_a_bag",
    Reason.BID_MORE_FOR_MIDDLE_CARDS: "over_count several_tens contract_fits",
    Reason.PASS_HIGH_SPADES: "my_nil !partners_nil passes_high_spades",
    Reason.PASS_DANGEROUS_CARDS: "my_nil !partners_nil passes_dangers",
    Reason.PASS_LOW_IN_TWO_SUITS: "!my_nil partners_nil passes_low passes_two_suits",
    Reason.PASS_LOW_TO_NIL: "!my_nil partners_nil passes_low",
    Reason.PASS_TO_SHORTEN: "!my_nil leaves_a_short_suit",
    Reason.ONLY_CARD: "one_card",
    Reason.EQUAL_CARDS: "all_equal",
    Reason.NIL_LEAD_LOW: "my_nil leading most_are_higher",
    Reason.NIL_DUCK_HIGH: "my_nil !wins highest_loser !lowest",
    Reason.NIL_DUCK: "my_nil !wins",
    Reason.NIL_DISCARD_UNGUARDED: "my_nil void !wins no_low_card_in_suit",
    Reason.NIL_DISCARD: "my_nil void !wins could_win_later",
    Reason.NIL_HOPE: "my_nil !can_lose lowest may_be_beaten",
    Reason.NIL_SAVE_LOWEST: "my_nil wins !lowest most_are_higher may_be_topped",
    Reason.COVER_OVERTAKE: "partners_nil partner_winning wins",
    Reason.COVER_LEAD_VOID: "partners_nil leading partner_lacks_suit",
    Reason.COVER_LEAD_HIGH: "partners_nil leading high could_win_later !partner_lacks_suit",
    Reason.COVER_PLAY_HIGH: "partners_nil partner_may_be_forced wins high makes_room",
    Reason.COVER_RUFF: "partners_nil partner_may_be_forced void spade",
    Reason.COVER_SAVE_HIGH: "partners_nil !partner_to_play !partner_winning lowest keeps_a_stronger_card",
    Reason.LEAVE_NIL_WINNING: "nil_winning !wins",
    Reason.LEAD_LOW_KEEP_LOWEST: "leading small nil_may_top !lowest",
    Reason.LEAD_LOW_AT_NIL: "leading small nil_may_top lowest",
    Reason.STAY_LOW_BEFORE_NIL: "!void nil_may_be_forced keeps_the_trick_low",
    Reason.DISCARD_BEFORE_NIL: "void !spade can_win nil_may_be_forced",
    Reason.SHED_HIGH_AGAINST_NIL: "their_nil !nil_to_play !nil_winning high !lowest",
    Reason.CASH_WINNER: f"{_LEAD} top they_may_hold_spades goes_round !trump_expected",
    Reason.CASH_SAFE_WINNER: f"{_LEAD} top !they_may_hold_spades",
    Reason.DRAW_TRUMPS: f"{_LEAD} spade top they_may_hold_spades",
    Reason.LEAD_FOR_RUFF: f"{_LEAD} !spade partner_lacks_suit partner_may_hold_spades !partners_nil",
    Reason.LEAD_SEQUENCE: f"{_LEAD} one_beats_my_best has_an_equal",
    Reason.LEAD_SHORT_SUIT: f"{_LEAD} !spade short_suit holds_spade can_be_trumped_later",
    Reason.SPARE_PARTNERS_TRUMPS: f"{_LEAD} !spade holds_spade !they_may_hold_spades partner_may_hold_spades",
    Reason.LEAD_LONG_SPADES: f"{_LEAD} spade several_spades long_spades they_may_hold_spades",
    Reason.DRIVE_OUT_SPADES: f"{_LEAD} spade !top spades_to_promote",
    Reason.FORCE_A_TRUMP: f"{_LEAD} opponent_lacks_suit holds_spade needs_a_trump",
    Reason.LEAD_LOW_KEEP_HONOUR: f"{_LEAD} small holds_honour bigger_ones_out",
    Reason.LEAD_SMALL: f"{_LEAD} small !holds_honour honour_out",
    Reason.OVERTAKE_FAILED_NIL: "!partners_nil !partners_tricks_count we_need !contract_lost wins",
    Reason.KEEP_TRUMP: f"{_PARTNERS} void holds_spade !spade",
    Reason.PARTNER_IS_WINNING: f"{_PARTNERS} lowest",
    Reason.TAKE_TO_SET: f"{_SET} my_bags_hurt !one_bag_from_penalty",
    Reason.SET_DESPITE_PENALTY: f"{_SET} my_bags_hurt one_bag_from_penalty",
    Reason.SET_AT_NO_COST: f"{_SET} !my_bags_hurt",
    Reason.OVERRUFF: f"{_RUFF} trumped",
    Reason.RUFF_LOW: f"{_RUFF} !trumped lowest several_spades !trump_expected",
    Reason.RUFF_HIGH: f"{_RUFF} next_may_trump low_spade_is_weaker",
    Reason.RUFF: f"{_RUFF} !trumped",
    Reason.WIN_WITH_ONLY_WINNER: "last wins !partner_winning only_winner tricks_matter",
    Reason.CANNOT_STAY_UNDER: "!leading !can_lose lowest",
    Reason.WIN_CHEAPLY: "last wins cheapest_winner !partner_winning tricks_matter",
    Reason.PLAY_TOP_CARD: "wins top !trump_expected tricks_matter",
    Reason.LOW_BEFORE_RUFF: "next_may_trump lowest !all_equal",
    Reason.THIRD_HAND_HIGH: "!partner_to_play !last wins highest may_be_topped !trump_expected",
    Reason.BEAT_CHEAPLY: "wins cheapest_winner tricks_matter !trump_expected",
    Reason.BEAT_TO_FORCE_A_TRUMP: "wins cheapest_winner tricks_matter next_may_trump",
    Reason.SECOND_HAND_LOW: "!leading partner_to_play partner_may_win lowest !all_equal",
    Reason.CANNOT_WIN: "!can_win lowest",
    Reason.DISCARD_TO_RUFF: "void !spade last_of_suit holds_spade can_be_trumped_later",
    Reason.DISCARD_BEFORE_OVERRUFF: "void !spade can_win next_may_trump low_ruff_may_be_topped",
    Reason.DISCARD_FOR_PARTNERS_RUFF: "void !spade can_win partner_to_play partner_may_trump !partners_nil",
    Reason.DISCARD_FOR_PARTNER: (
        "void !spade partner_to_play partner_may_win loser holds_spade !trump_expected"
    ),
    Reason.DISCARD_LOW: "void !can_win loser",
    Reason.LEAD_TO_LOSE: f"{_BAGS} leading small most_are_higher",
    Reason.SHED_HIGH_CARD: f"{_BAGS} !wins could_win_later",
    Reason.DUCK_A_BAG: f"{_BAGS} can_win !wins !partner_winning",
    Reason.SPEND_HIGH_CARD: f"{_BAGS} ours_anyway high",
    Reason.LOW_TO_LOSE: f"{_BAGS} lowest may_be_taken_off_us",
    Reason.SPEND_ON_CONTRACT_TRICK: (
        "partner_winning we_need_one my_tricks_count my_bags_hurt wins high !may_be_beaten"
    ),
    Reason.GIVE_THEM_BAGS: "making_loses their_bags_save gives_it_away",
}

MERITS = {
    Merit.FIGHTS_FOR_TRICKS: "bids_more",
    Merit.TEMPTS_THEM: "!bids_more opponent_to_bid",
    Merit.FREE_TO_ATTACK_NIL: "!bids_more their_nil",
    Merit.BIDS_THE_EXTRA_TRICK: "bids_more !~nil_bid",
    Merit.LEAVES_A_MARGIN: "!bids_more !nil_bid",
    Merit.LEAVES_THEM_BAGS: "!bids_more !nil_bid",
    Merit.TAKES_OVER: "!leading wins !~wins !partner_winning",
    Merit.TAKES_THE_LEAD: "last partner_winning wins !~wins partners_tricks_count !partners_nil",
    Merit.TAKES_LEAD_TO_CASH: "last partner_winning wins !~wins keeps_a_top_card",
    Merit.WINS_AS_WELL: "!leading wins below_other",
    Merit.LEADS_SAFER_SUIT: "leading !spade !~spade more_out they_may_hold_spades !trump_expected",
    Merit.TESTS_THE_NIL: "leading nil_may_top",
    Merit.HARDER_TO_BEAT: "!leading !last wins above_other fewer_above ~may_be_topped",
    Merit.AVOIDS_RUFF: "leading ~opponent_lacks_suit !trump_expected",
    Merit.AVOIDS_OVERRUFF: "void !spade ~spade ~wins led_suit_is_scarce ~may_be_topped",
    Merit.DRAWS_OUT_HIGHER_CARD: "leading below_other !~top",
    Merit.SAVES_HIGHER_CARD: "other_is_stronger",
    Merit.KEEPS_GUARD: "!same_suit ~guards_a_higher_card ~no_guard_to_spare",
    Merit.KEEPS_STRONGER_CARD: "more_above",
    Merit.KEEPS_A_WINNER: "!leading ~top",
    Merit.KEEPS_FROM_CAPTURE: "leading !~top ~high !same_suit",
    Merit.SPADE_CAN_WAIT: "void !spade ~spade ~wins ~spade_should_win",
    Merit.COSTS_THEM_MORE: "leading above_other fewer_above !top",
    Merit.THROWS_A_SPARE: "!leading has_an_equal !same_suit",
    Merit.DRAWS_A_TRUMP: (
        "leading !spade hardly_any_out partner_may_hold_spades they_may_hold_spades !partners_nil"
    ),
    Merit.CASHES_SCARCER_SUIT: "leading top ~top fewer_out they_may_hold_spades !none_out",
    Merit.LEAVES_TOP_CARD_UNLED: "leading !top ~top !~spade",
    Merit.THROWS_A_STRANDED_CARD: "!spade none_out !~none_out",
    Merit.MAY_FORCE_NIL_TO_TRUMP: "leading !spade their_nil nil_lacks_suit nil_may_hold_spades",
    Merit.AVOIDS_FORCING_PARTNER: "partners_nil leading !~could_win_later ~partner_may_hold_suit",
    Merit.SHEDS_BEFORE_HIGHER_CARD: "above_other may_be_topped",
    Merit.AVOIDS_THE_LEAD: "!wins ~sure_winner",
    Merit.BACKED_BY_PARTNERS_VOID: (
        "leading top partner_may_trump_suit !partners_nil next_may_hold_spades two_spades_out"
    ),
    Merit.WINS_OR_DRAWS_A_TRUMP: "leading !spade top",
    Merit.LEAVES_PARTNER_BEATABLE: "partner_winning opponent_is_last best_may_be_beaten !wins ~wins",
    Merit.GIVES_UP_NIL: "!partner_has_won my_nil wins",
    Merit.ATTACKS_LONGER_SUIT: "leading more_out nil_may_top",
    Merit.CLEARS_THE_SUIT: "their_nil leading top keeps_a_low_one !nil_lacks_suit",
    Merit.GIVES_PARTNER_A_DISCARD: "partners_nil leading partner_lacks_suit",
    Merit.UNDERRUFFS: "trumped spade !wins",
    Merit.STAYS_UNDER: "!wins ~wins",
    Merit.SHEDS_HIGHER_CARD: "above_other",
    Merit.SHEDS_SPADE: "spade !~spade !sure_winner",
    Merit.SPENDS_ON_PARTNERS_TRICK: "partner_winning wins !~wins !partners_nil !my_nil",
    Merit.SPENDS_SURE_WINNER: "sure_winner !~top",
    Merit.LEAD_CAN_LOSE: "leading more_above",
    Merit.AVOIDS_PARTNERS_RUFF: "leading sure_winner ~partner_may_trump_suit",
    Merit.INVITES_A_RUFF: "leading opponent_lacks_suit",
    Merit.DENIES_NIL_A_DISCARD: "their_nil leading ~nil_lacks_suit !nil_lacks_suit",
    Merit.HARDER_TO_DUCK: "wins nil_to_play nil_may_top fewer_below",
    Merit.CATCHES_A_BARE_CARD: "their_nil leading one_beats_it nil_may_top",
    Merit.STRIPS_THE_NIL: "their_nil leading !nil_lacks_suit could_win_later !top",
    Merit.SAVES_THE_ATTACK: "their_nil leading keeps_the_lower outranks_other",
    Merit.GIVES_NIL_NO_SHELTER: "their_nil leading !top ~top !~nil_lacks_suit",
    Merit.KEEPS_LOW_FOR_NIL: "their_nil keeps_the_lower",
    Merit.KEEPS_COVER: "~can_cover partners_nil ~high !fewer_above",
    Merit.KEEPS_TOP_CARD: "leading ~top !top !~hardly_any_out",
    Merit.CASHES_TOP_CARD: "leading top !~top !trump_expected",
    Merit.LEADS_TO_PARTNERS_VOID: "leading partner_may_trump_suit !partners_nil",
    Merit.LEAVES_IT_TO_PARTNER: "partner_winning !wins ~wins",
    Merit.WAITS_FOR_PARTNER: "partner_to_play partner_may_win !wins ~wins !partners_nil",
    Merit.WAITS_FOR_SAFER_TRICK: "!wins ~wins ~next_may_top",
    Merit.SHIELDS_FROM_RUFF: "partner_winning opponent_is_last next_may_hold_spades !trumped spade wins",
    Merit.STRENGTHENS_PARTNERS_TRICK: (
        "partner_winning opponent_is_last best_may_be_beaten wins beats_fewer_out"
    ),
    Merit.EMPTIES_A_SUIT: "!spade last_of_suit holds_spade",
    Merit.UNBLOCKS: "partner_winning !wins above_other partner_may_hold_suit",
    Merit.FORCES_A_TRUMP: "leading opponent_lacks_suit needs_a_trump",
    Merit.DRAWS_TRUMPS: "leading spade they_may_hold_spades",
    Merit.KEEPS_LEAD_FOR_RUFF: "void !same_suit ~partner_may_trump_suit may_get_the_lead ~only_one_of_suit",
    Merit.SHORTENS_A_SUIT: "!spade !~spade holds_spade from_shorter_suit",
    Merit.KEEPS_LOW_GUARD: "leading !same_suit ~lowest ~has_high_card_above",
    Merit.DECLINES_TO_RUFF: "void !spade ~spade ~wins lets_it_go",
    Merit.LEADS_DANGER_TO_LOSE: "leading !top",
    Merit.LEADS_SIDE_SUIT: "leading !spade !top ~spade ~could_win_later they_may_hold_spades",
    Merit.LEADS_SCARCE_SUIT: "leading !spade hardly_any_out they_may_hold_spades",
    Merit.EASIER_TO_BEAT: "wins ~wins more_above may_be_taken_off_us",
    Merit.SPENDS_LIKELY_WINNER: "wins high likelier_to_win",
    Merit.DISCARDS_LIKELIER_WINNER: "!wins fewer_above could_win_later !~spade",
    Merit.LEAVES_NIL_EXPOSED: "nil_is_exposed !wins ~wins",
    Merit.WINS_TO_ATTACK_NIL: "their_nil !nil_is_exposed wins",
    Merit.CASHES_BEFORE_ATTACK: "their_nil leading top !~top !~nil_lacks_suit",
    Merit.LETS_PARTNER_ATTACK: "their_nil partner_winning !wins",
    Merit.WAITS_OUT_THEIR_COVER: "nil_winning cover_to_play above_other",
    Merit.MUST_OVERTAKE_NIL: "nil_winning !can_lose above_other",
    Merit.SHEDS_SPADE_FOR_NIL: "their_nil spade !~spade",
    Merit.DRAWS_THEIR_COVER: "their_nil leading spade cover_may_trump",
    Merit.KEEPS_SPADE_TO_COVER: "partners_nil !spade ~spade",
    Merit.EMPTIES_A_SUIT_TO_COVER: "partners_nil !spade last_of_suit holds_spade",
    Merit.GIVES_PARTNER_ROOM: (
        "partners_nil partner_to_play partner_may_hold_suit wins fewer_above more_below"
    ),
    Merit.LETS_THEM_COVER: "partners_nil leading !spade opponent_lacks_suit",
}

DRAWBACKS = {
    Drawback.LEADS_INTO_RUFF: "leading !spade opponent_lacks_suit",
    Drawback.OVERTAKES_THEIR_NIL: "wins nil_winning",
}

# The subject of a note against a nil is the card that it names.
NOTES = {
    Note.NO_HIGH_SPADE: "no_high_spade",
    Note.NO_ACE_OR_KING: "no_ace_or_king",
    Note.HONOURS_ARE_GUARDED: "honours_have_lower_cards",
    Note.STRONG_PARTNER: "partner_bid_high",
    Note.LONG_SPADES: "spade many_spades",
    Note.TOP_SPADE: "spade top",
    Note.HIGH_SPADE: "spade high_in_deck !top",
    Note.HIGH_SIDE_CARD: "!spade high_in_deck",
    Note.LEAVES_A_MARGIN: "under_count",
    Note.HONOURS_IN_A_LONG_SUIT: "honour_in_long_suit",
    Note.COUNTS_ON_SPADES: "long_in_spades",
    Note.BAGS_BEFORE_CONTRACT: "we_need they_win_if_all_make",
    Note.COUNTS_ON_RUFFS: "holds_spade has_short_suit",
    Note.PENALTY_IS_DUE: "near_penalty !both_near_target",
    Note.UNGUARDED_SPADE: "high_spade_lacks_guards",
    Note.THEIR_NIL_DUCKS: "their_nil over_count",
    Note.LOW_CARDS_MATTER: "low_card_in_each_suit",
    Note.NIL_IS_A_GAMBLE: "!low_card_in_each_suit",
    Note.ENOUGH_FOR_TARGET: "reaches_target",
    Note.BIDS_THE_SET: "just_sets_them usual_bid_loses !their_nil",
    Note.SET_IS_LIKELY: "they_need",
    Note.OWN_TRICKS_DO_NOT_COUNT: "!my_nil !my_tricks_count a_nil_failed",
    Note.PLAYS_TO_SET: "!we_need they_can_be_set !this_trick_makes_theirs",
    Note.THEIR_NILS_TRICKS_DO_NOT_COUNT: "their_failed_nil_is_apart",
    Note.MUST_SET_THEM: "they_win_if_all_make",
    Note.THEY_STILL_NEED: "they_can_be_set",
    Note.THEY_HAVE_MADE: "!they_need",
    Note.SET_IS_UNLIKELY: "they_need",
    Note.SPADES_SUFFICE: "we_need my_tricks_count spades_suffice",
    Note.CONTRACT_IS_SAFE: "we_need",
    Note.PARTNER_BRINGS_THE_REST: "we_need partners_tricks_count !contract_lost",
    Note.CONTRACT_IS_LOST: "contract_lost",
    Note.CONTRACT_IS_UNLIKELY: "we_need !contract_lost",
    Note.REACHES_TARGET: "reaches_target",
    Note.MUST_CATCH_UP: "behind",
    Note.PROTECTS_LEAD: "ahead",
    Note.MUST_OUTSCORE: "both_near_target",
}

PREMISES = {
    Premise.ACE_IS_NOT_TOP: "top_trumps",
    Premise.SUIT_IS_GONE: "none_out",
    Premise.LED_SUIT_IS_GONE: "led_suit_is_gone",
    Premise.RIVALS_SUIT_IS_GONE: "~none_out",
    Premise.ONLY_SPADES_LEFT: "spade_led_unbroken",
    Premise.MUST_FOLLOW: "!leading !void !spade holds_spade",
    Premise.LOWER_THAN_IT_LOOKS: "most_are_higher",
    Premise.NEXT_MAY_TRUMP: "next_may_trump may_be_beaten",
    Premise.PARTNER_MAY_TRUMP: "my_nil partner_is_last partner_may_trump",
    Premise.LAST_IS_ON_NIL: "opponent_is_last nil_to_play",
    Premise.FAILED_NIL_COUNTS: "our_failed_nil_counts",
    Premise.PARTNER_MAY_BE_BEATEN: "partner_winning opponent_is_last best_may_be_beaten",
    Premise.OVERTAKES_ON_PURPOSE: "partner_winning wins can_lose",
    Premise.KEEPS_A_LOWER_LEAD: "leading !lowest",
    Premise.SHEDS_A_HIGH_CARD: "void !wins high",
    Premise.MUST_TRUMP: "void !holds_side_card partner_winning !can_lose",
    Premise.COVER_MAY_FOLLOW: "nil_winning wins cover_to_play",
    Premise.SAVES_THE_DUCK: "my_nil wins can_lose !void",
    Premise.ALL_HANGS_ON_PARTNER: "needs_every_trick partner_to_play partner_may_take_it",
}

SLIPS = {
    Slip.THROWS_A_WINNER: "!wins top",
    Slip.CLINGS_TO_NIL: "my_nil ~wins",
    Slip.RUFFS_WITH_A_WINNER: "void spade wins spade_should_win",
    Slip.CASHES_IN_WRONG_ORDER: "leading top ~top more_out",
    Slip.LEAVES_PARTNERS_NIL: "!wins partner_winning",
    Slip.DOES_NOT_RUFF_TO_COVER: "void !spade can_win partner_to_play partners_nil ~spade",
    Slip.RESCUES_THEIR_NIL: "wins nil_winning",
    Slip.GOES_ON_TOP: "!leading wins can_lose",
    Slip.OVERTAKES_PARTNER: "wins partner_winning",
    Slip.LEAVES_THEM_WINNING: "!wins can_win !partner_winning !my_nil !nil_winning",
    Slip.WASTES_HIGH_CARD: "!wins above_other",
    Slip.KEEPS_HIGH_CARD: "below_other !~wins",
    Slip.LEAVES_THE_LEAD: "last partner_winning !wins can_win",
    Slip.WINS_TOO_DEARLY: "!leading above_other ~wins",
    Slip.MAY_BE_BEATEN: "!leading wins may_be_topped",
    Slip.LEAVES_PARTNER_EXPOSED: "partner_winning opponent_is_last best_may_be_beaten !wins",
    Slip.SPENDS_BEFORE_PARTNER: "partner_to_play partner_may_win wins",
    Slip.SPENDS_TOO_SOON: "other_is_spare",
    Slip.GIVES_UP_GUARD: "guards_a_higher_card no_guard_to_spare",
    Slip.LEADS_INTO_RUFF: "leading opponent_lacks_suit",
    Slip.LEADS_BEATABLE_CARD: "leading !top",
    Slip.LEAVES_TOP_CARD: "leading !top ~top",
    Slip.MISSES_PARTNERS_VOID: "leading ~partner_may_trump_suit !partner_lacks_suit",
    Slip.LEADS_SCARCE_SUIT: "leading !spade !more_out !same_suit they_may_hold_spades",
    Slip.LEAVES_THEM_TRUMPS: "leading ~draws_their_spades they_may_hold_spades !trump_expected",
    Slip.KEEPS_SINGLETON: "!same_suit !~spade ~last_of_suit holds_spade",
    Slip.PLAYS_FROM_LONGER_SUIT: "!spade !~spade holds_spade !same_suit !from_shorter_suit",
    Slip.SPENDS_LOW_GUARD: "lowest has_high_card_above",
    Slip.THROWS_LEAD_FOR_RUFF: "void partner_may_trump_suit",
    Slip.RUFFS_NEEDLESSLY: "void spade wins can_lose",
    Slip.KEEPS_DANGER: "other_may_win_later",
    Slip.SPENDS_A_LOSER: "!top",
    Slip.INVITES_PARTNERS_RUFF: "leading partner_may_trump_suit",
    Slip.HARD_TO_LOSE: "wins other_loses_more_easily",
    Slip.GIVES_NIL_A_DISCARD: "their_nil leading nil_lacks_suit",
    Slip.SHELTERS_THEIR_NIL: "nil_is_exposed shelters_more",
    Slip.SPENDS_LOW_CARD: "their_nil spends_the_lower",
    Slip.KEEPS_SPADE_OVER_NIL: "their_nil !spade ~spade",
    Slip.TRIES_WRONG_SUIT: "leading !same_suit ~nil_may_top",
    Slip.SPENDS_COVER: "partners_nil could_cover",
    Slip.CRAMPS_PARTNER: "partners_nil partner_to_play partner_may_hold_suit !top more_above ~wins",
    Slip.BINDS_TO_TRICKS: "bids_more",
    Slip.LEAVES_A_BAG_UNBID: "!bids_more !nil_bid",
    Slip.OVER_THE_COUNT: "over_count",
    Slip.UNDER_THE_COUNT: "under_count",
}

TASKS = {
    Task.CHOOSE_BLIND: "to_bid cards_unseen",
    Task.BID: "to_bid !partners_nil !mirror !whiz !suicide",
    Task.BID_BESIDE_NIL: "to_bid partners_nil",
    Task.BID_MIRROR: "to_bid mirror",
    Task.BID_WHIZ: "to_bid whiz",
    Task.BID_SUICIDE: "to_bid suicide !partner_has_bid",
    Task.BID_FORCED_NIL: "to_bid suicide partner_has_bid one_bid nil_allowed",
    Task.BID_THE_BOARD: "to_bid partner_has_bid board_to_make",
    Task.HEAR_BIDS: "!to_bid",
    Task.EXCHANGE: "may_exchange",
    Task.KEEP_NIL: "my_nil",
    Task.COVER_NIL: "partners_nil !my_nil",
    Task.BREAK_NIL: "their_nil",
    Task.MAKE_CONTRACT: "we_need !contract_lost my_tricks_count",
    Task.CONTRACT_IS_SURE: "we_need my_tricks_count spades_suffice bags_hurt",
    Task.LEAVE_TO_PARTNER: "we_need !contract_lost !my_tricks_count partners_tricks_count",
    Task.CONTRACT_IS_LOST: "contract_lost",
    Task.SET_THEM: "they_can_be_set",
    Task.TAKE_TRICKS: "!we_need !bags_hurt",
    Task.AVOID_BAGS: "!we_need bags_hurt",
    Task.GIVE_BAGS: "making_loses their_bags_save",
}

# The card of a tip's claims is the club player's, so that the tip and the card cannot disagree.
IDEAS = {
    Idea.BIDDING: "to_bid",
    Idea.NIL: "to_bid nil_allowed few_dangers !sure_trick",
    Idea.BLIND_NIL: "cards_unseen",
    Idea.EXCHANGE: "may_exchange",
    Idea.LEADING: "leading",
    Idea.FOLLOW_SUIT: "!leading !void",
    Idea.TRICK_WINNER: "trick_seen",
    Idea.NO_NEED_TO_OVERTAKE: "partner_winning can_win !wins lowest",
    Idea.RUFF: "void holds_spade holds_side_card can_win",
    Idea.DISCARD: "void !can_win",
    Idea.BREAKING_SPADES: "broken",
    Idea.PLAYING_NIL: "my_nil",
    Idea.COVER: "partners_nil !my_nil wins highest",
    Idea.ATTACK_NIL: "their_nil lowest",
    Idea.FAILED_NIL: "a_nil_failed",
    Idea.BAG: "overtrick",
    Idea.BAG_PENALTY: "penalty_paid",
    Idea.SET: "a_team_is_set",
    Idea.TOP_TRUMPS: "top_trumps",
    Idea.BIG_CONTRACT: "ten_for_200 a_contract_of_ten",
}

SOURCES = {
    Source.ACE: "ace",
    Source.GUARDED_KING: "guarded_king",
    Source.GUARDED_QUEEN: "guarded_queen",
    Source.HIGH_SPADE: "counted_spade honour",
    Source.LONG_SPADE: "counted_spade many_spades",
    Source.RUFF: "counted_spade soon_void",
}
