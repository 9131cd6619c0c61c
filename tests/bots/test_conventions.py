"""Blunders that other Spades programs have shipped, and that a partner resents."""

import pytest

from tests.support.positions import bidding, exchanging, position
from tutorial.bots import Level, choose
from tutorial.spades import NIL, hand


@pytest.fixture(params=[Level.CLUB, Level.EXPERT])
def moves(request):
    """Everything that the level does in a position, over a few seeds."""
    return lambda view: {choose(request.param, view, seed) for seed in range(3)}


def cards(text):
    return set(hand(text))


def test_it_discards_rather_than_trump_the_partners_winner(moves):
    view = position("♠K74 ♥9 ♣83", "♦7K9", bids="4 3 4 2", past="EH SH ED NC SC ND WH", out="♦JT")
    assert moves(view) <= cards("♥9 ♣83")


def after_a_failed_nil(bid, **options):
    """North's jack is winning a trick that South's queen could take. South has two tricks and North one."""
    past = "NH SH EH SD ED WD EC WS"
    return position("♠2 ♥9 ♣Q84", "♣9J7", bids=f"0 1 {bid} 1", past=past, us=203, them=200, **options)


def test_it_lets_a_failed_nil_win_where_the_trick_counts(moves):
    assert moves(after_a_failed_nil(5, nil_tricks="contract")) <= cards("♣84")


def test_it_overtakes_a_failed_nil_where_only_its_own_tricks_count(moves):
    assert moves(after_a_failed_nil(3, nil_tricks="bags")) == cards("♣Q")


def test_it_stops_covering_a_failed_nil(moves):
    assert moves(after_a_failed_nil(2, nil_tricks="bags")) <= cards("♣84")


def test_it_leads_spades_at_once_only_where_that_is_allowed(moves):
    held = "♠AKQJT9 ♥AKQJT98"
    assert all(card.is_spade for card in moves(position(held, bids="1 1 12 1", break_spades=False)))
    assert not any(card.is_spade for card in moves(position(held, bids="1 1 12 1")))


def test_it_ruffs_with_the_lowest_spade_that_wins(moves):
    view = position("♠A3 ♥98 ♣98", "♦K79", bids="3 3 4 3", past="EH NH SC NC ED SD WS")
    assert moves(view) == cards("♠3")


def test_it_overtakes_the_partners_nil(moves):
    assert moves(position("♠A83 ♥KQ5 ♦J962 ♣A74", "♦483", bids="0 4 4 3")) <= cards("♦J9")


def test_it_does_not_ruff_on_its_own_nil(moves):
    assert moves(position("♠4 ♥J9752 ♣T987642", "♦K", bids="5 4 0 3")) <= cards("♥J9752 ♣T987642")


def test_it_leaves_an_opponents_nil_winning(moves):
    view = position("♠AK ♥95 ♦J62 ♣8", "♦478", bids="2 0 3 5", past="NH SH WC NC WC", out="♦3")
    assert moves(view) <= cards("♦62")


def test_it_stays_under_the_partners_low_card_with_the_nil_to_play(moves):
    assert moves(position("♠AKQ ♥J83 ♦A94 ♣9752", "♦53", bids="4 4 3 0")) == cards("♦4")


def test_it_wins_for_its_contract_when_that_does_the_nil_no_harm(moves):
    view = position("♠7 ♥9 ♦K5", "♦Q47", bids="0 4 4 4", past="EH SH WH EC SC WC ED SS WS")
    assert moves(view) == cards("♦K")


def test_it_makes_a_contract_that_wins_the_match_rather_than_attack_a_nil(moves):
    past = "NH NH SH NC SC WC WD ND WS WS WS"
    view = position("♦K5", "♦478", bids="4 0 3 5", past=past, us=450, them=200)
    assert moves(view) == cards("♦K")


def test_it_counts_the_tricks_that_covering_brings(moves):
    assert min(moves(bidding("♠AKJ84 ♥AK5 ♦KQ4 ♣A7", "3 0 2"))) >= 6


def test_it_bids_no_second_nil(moves):
    assert NIL not in moves(bidding("♠52 ♥9632 ♦742 ♣8532", "5 0 5"))


def test_it_bids_a_second_nil_when_nothing_else_can_save_the_match(moves):
    assert moves(bidding("♠52 ♥9632 ♦742 ♣8532", "4 0 4", us=340, them=450)) == {NIL}


def test_third_hand_plays_high(moves):
    assert moves(position("♠A83 ♥KQ5 ♦J962 ♣974", "♥34", bids="4 3 3 3")) <= cards("♥KQ")


def test_it_does_not_draw_the_partners_last_trump(moves):
    past = "EH WH EC WC ND ED NH-N NS SS SS-EW"
    view = position("♠J ♦98", bids="4 3 3 2", past=past, out="♠T")
    assert moves(view) <= cards("♦98")


def test_it_takes_a_bag_to_stop_the_opponents_winning_the_match(moves):
    past = "NH SH EH NC SC EC ED WS"
    view = position("♥9 ♦K5 ♠2 ♣8", "♦Q47", bids="2 5 2 4", past=past, us=309, them=450)
    assert moves(view) == cards("♦K")


def test_it_sheds_winners_with_nine_bags(moves):
    view = position("♥9 ♦K5 ♣8 ♠4", "♦A47", bids="2 2 2 2", past="NH SH NC SC EH EC WD WD", us=209, them=200)
    assert moves(view) == cards("♦K")


def test_it_passes_high_spades_for_a_nil(moves):
    passes = moves(exchanging("♠AK4 ♥Q62 ♦9742 ♣J53", ("blind", 3, 4, 3)))
    assert {frozenset(each.cards) for each in passes} == {frozenset(hand("♠AK"))}


def test_the_last_bidder_bids_what_the_match_needs(moves):
    hand = "♠A83 ♥KQ5 ♦J962 ♣A74"
    assert max(moves(bidding(hand, "2 3 3"))) <= 4
    assert min(moves(bidding(hand, "2 3 3", us=430, them=455))) >= 5


def test_it_bids_both_top_spades(moves):
    assert moves(bidding("♠AK ♥5432 ♦5432 ♣432", "3 3 3")) == {2}


@pytest.mark.parametrize("partner", [10, 12, 13])
def test_it_never_takes_the_contract_past_thirteen(moves, partner):
    assert max(moves(bidding("♠AKQJT ♥AKQ ♦AK2 ♣A2", f"1 {partner} 1"))) <= 13 - partner


def test_covering_and_last_the_club_player_ruffs_a_trick_that_it_needs():
    view = position("♠K9743 ♥A98 ♣98", "♦K29", bids="0 3 4 3", past="EH SC WD")
    assert {choose(Level.CLUB, view, 0)} == cards("♠3")
