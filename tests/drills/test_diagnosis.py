import pytest

from tests.support.drill_checks import TABLES, every_trap, questions_until_named
from tutorial.drills.kinds.counting import HighestLeft, SpadesOut, WhoIsVoid
from tutorial.drills.kinds.legal_plays import LegalPlays
from tutorial.drills.kinds.match_end import MatchOver, WinningBid
from tutorial.drills.kinds.scoring import Scoring
from tutorial.drills.kinds.trick_winner import TrickWinner
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import UnreadableAnswerError
from tutorial.spades import PRESETS, Rules, Seat, Suit, Team, Total, Trick, hand

STANDARD, TURKISH, HUNGARIAN, JOKERS = PRESETS.values()
NORTH, EAST, SOUTH, WEST = Seat


def trick(cards, leader=WEST, rules=STANDARD):
    return Trick(rules.order_from(leader), rules.hand(cards))


def jokers_lead(held, played):
    return LegalPlays(JOKERS, SOUTH, JOKERS.hand(held), JOKERS.hand(played))


def deal(bids, tricks, before=(0, 0), rules=STANDARD):
    seats = (NORTH, SOUTH)
    return Scoring(
        rules,
        SOUTH,
        dict(zip(seats, bids, strict=True)),
        dict(zip(seats, tricks, strict=True)),
        Total(*before),
    )


def totals(ours, theirs):
    return {Team.NS: Total(ours, ours % 10), Team.EW: Total(theirs, theirs % 10)}


FOLLOWING = LegalPlays(STANDARD, SOUTH, hand("♠3 ♥K4 ♣9"), hand("♥9"))
VOID = LegalPlays(STANDARD, SOUTH, hand("♠3 ♣9"), hand("♥9"))
WATCHED = STANDARD, SOUTH, hand("♠A9 ♣2"), (trick("♥K ♥A ♠2 ♦3"),)
BIDS = {NORTH: 3, EAST: 3, WEST: 2}

CASES = [
    ("two_follows_its_face", jokers_lead("♦2K4 ♣9", "♦9"), "D2 DK D4"),
    ("two_follows_its_face", jokers_lead("♠3 ♦K4", "♦2"), "DK D4"),
    ("joker_any_time", jokers_lead("♠B3 ♥K4", "♥9"), "SB HK H4"),
    ("top_two_low", TrickWinner(JOKERS, SOUTH, trick("♥5 ♠4 ♠A ♠2", rules=JOKERS)), "SA"),
    ("top_trumps_reversed", TrickWinner(JOKERS, SOUTH, trick("♠5 ♠B ♠L ♠3", rules=JOKERS)), "SL"),
    ("whole_contract_lost", deal((3, 2), (2, 2), rules=Rules(set_price="short")), "-50 0"),
    ("big_contract_forgotten", deal((6, 4), (6, 5), rules=JOKERS), "101 1"),
    ("bag_scored_as_usual", deal((4, 3), (5, 4), rules=Rules(bag_value=-1)), "72 2"),
    ("board_forgotten", WinningBid(JOKERS, SOUTH, totals(481, 300), BIDS | {NORTH: 1}, 9), "1"),
    ("extra_trumps_forgotten", SpadesOut(JOKERS, SOUTH, hand("♠A9"), (trick("♥K ♥A ♠3 ♦3"),)), "10"),
    ("need_not_follow", FOLLOWING, "S3 HK H4 C9"),
    ("trump_any_time", FOLLOWING, "S3 HK H4"),
    ("must_overtake", FOLLOWING, "HK"),
    ("must_trump", VOID, "S3"),
    ("no_ruff_until_broken", VOID, "C9"),
    ("unbroken_forgotten", LegalPlays(STANDARD, SOUTH, hand("♠3 ♣9")), "S3 C9"),
    ("never_lead_spades", LegalPlays(HUNGARIAN, SOUTH, hand("♠3 ♣9")), "C9"),
    ("trump_ignored", TrickWinner(STANDARD, SOUTH, trick("♥5 ♥A ♠2 ♥3")), "HA"),
    ("highest_card_wins", TrickWinner(STANDARD, SOUTH, trick("♥5 ♦A ♥9 ♥3")), "DA"),
    ("first_spade_wins", TrickWinner(STANDARD, SOUTH, trick("♥5 ♠2 ♠4 ♥3")), "S2"),
    ("last_spade_wins", TrickWinner(STANDARD, SOUTH, trick("♥5 ♠4 ♠2 ♥3")), "S2"),
    ("ace_low", TrickWinner(STANDARD, SOUTH, trick("♥5 ♥A ♥K ♥3")), "HK"),
    ("ten_high", TrickWinner(STANDARD, SOUTH, trick("♥5 ♥T ♥K ♥3")), "HT"),
    ("shortfall_only", deal((3, 2), (2, 2)), "-10 0"),
    ("missed_costs_nothing", deal((3, 2), (2, 2)), "0 0"),
    ("overtricks_worth_ten", deal((4, 3), (5, 4)), "90 2"),
    ("overtricks_worth_nothing", deal((4, 3), (5, 4)), "70 2"),
    ("exact_bid", deal((4, 3), (5, 4)), "-70 0"),
    ("partners_scored_apart", deal((4, 3), (5, 2)), "11 1"),
    ("nil_added_to_contract", deal((0, 4), (0, 4)), "40 0"),
    ("nil_tricks_other_way", deal((0, 8), (1, 7)), "-20 0"),
    ("nil_tricks_other_way", deal((0, 8), (1, 7), rules=HUNGARIAN), "-179 1"),
    ("blind_nil_as_nil", deal(("blind", 4), (0, 4)), "140 0"),
    ("bag_penalty_forgotten", deal((4, 4), (5, 4), (99, 9)), "180 10"),
    ("spare_bags_dropped", deal((4, 4), (5, 5), (99, 9)), "81 0"),
    ("bags_from_negative_score", deal((3, 2), (2, 2), (2, 2)), "-48 8"),
    ("exact_target_other_way", MatchOver(HUNGARIAN, SOUTH, totals(500, 300), 9), "NS"),
    ("floor_other_way", MatchOver(TURKISH, SOUTH, totals(100, -230), 9), "play-on"),
    ("level_is_draw", MatchOver(STANDARD, SOUTH, totals(510, 510), 9), "draw"),
    ("both_past_play_on", MatchOver(STANDARD, SOUTH, totals(510, 520), 9), "play-on"),
    ("deal_limit_forgotten", MatchOver(TURKISH, SOUTH, totals(310, 220), 25), "play-on"),
    ("partner_bid_forgotten", WinningBid(STANDARD, SOUTH, totals(451, 300), BIDS, 9), "5"),
    ("their_score_forgotten", WinningBid(STANDARD, SOUTH, totals(451, 470), BIDS, 9), "2"),
    ("own_spades_forgotten", SpadesOut(*WATCHED), "12"),
    ("ruffs_not_counted", SpadesOut(*WATCHED), "11"),
    ("only_winners_seen", HighestLeft(*WATCHED, Suit.HEARTS), "HA"),
    (
        "only_ruffs_show_voids",
        WhoIsVoid(STANDARD, SOUTH, (), (trick("♥K ♥A ♠2 ♦3", SOUTH),), Suit.HEARTS),
        "N",
    ),
]


@pytest.mark.parametrize(("name", "question", "answer"), CASES, ids=[case[0] for case in CASES])
def test_a_wrong_answer_names_the_rule_that_gives_it(name, question, answer):
    verdict = question.grade(answer.split())
    assert (verdict.right, verdict.misconception) == (False, name)


def test_every_misconception_has_a_case_and_a_theme():
    assert (
        {case[0] for case in CASES} == {trap for _kind, trap, _preset in every_trap()} == set(Misconception)
    )


def test_an_answer_that_no_wrong_rule_gives_is_not_diagnosed():
    assert FOLLOWING.grade(["C9"]).misconception is None


def test_marked_cards_may_come_in_any_order_or_twice():
    assert FOLLOWING.grade(["H4", "HK", "H4"]).right


@pytest.mark.parametrize("sent", [[], ["HA"], ["hello"], ["HK", ""]])
def test_nonsense_is_no_answer(sent):
    with pytest.raises(UnreadableAnswerError):
        FOLLOWING.grade(sent)


@pytest.mark.parametrize(("kind", "misconception", "preset"), every_trap())
def test_a_learner_with_one_wrong_rule_has_it_named_within_20_questions(kind, misconception, preset):
    assert questions_until_named(kind, misconception, TABLES[preset], seed=1)


def test_equal_rules_give_an_equal_fingerprint():
    assert (
        LegalPlays(Rules(), SOUTH, VOID.hand, VOID.played).fingerprint
        == VOID.fingerprint
        != FOLLOWING.fingerprint
    )
