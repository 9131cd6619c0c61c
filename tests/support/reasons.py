"""For every reason, a position and action where it applies, and one where it must not."""

from dataclasses import replace

from tests.support.positions import bidding, blind_choice, exchanging, position
from tutorial.bots.reasons import Reason

FLAT = "♠A83 ♥KQ5 ♦J962 ♣A74"
NO_DIAMONDS = "♠A83 ♥KQ75 ♣AJ9742"
WEAK = "♠52 ♥9632 ♦742 ♣8532"
TOP_SPADES = "♠AK3 ♥K95 ♦J962 ♣974"
ELEVEN = "♠A83 ♥K95 ♦J9 ♣A74"
MY_NIL, PARTNERS_NIL, WESTS_NIL, EASTS_NIL, LOW_BIDS = "4 3 0 3", "0 4 5 3", "3 4 4 0", "3 0 4 4", "1 2 1 2"
HALVES = "♠A83 ♥K95 ♦J962 ♣A74"
SEVEN_PLAYED = "EH EH EC WC ED ED SS"
FOR_NIL = "♠KQ4 ♥A62 ♦9742 ♣853"


def flat(trick="", **more):
    return position(FLAT, trick, **more)


def void(trick, **more):
    return position(NO_DIAMONDS, trick, **more)


def safe(trick=""):
    return position(TOP_SPADES, trick, bids=LOW_BIDS)


def out_of_diamonds(seat, trick="", winner="S", **more):
    return position(ELEVEN, trick, past=f"SD-{seat} {winner}C", out="♦K", **more)


def second_to_ruff(also_out):
    return position("♠A83 ♥K975 ♣A974", "♦K", past=f"SD-{also_out} EC")


def no_spades_against_us(out_of_spades):
    return position("♠A8 ♥K95 ♦J9 ♣A74", past=f"EH NC-N SS-{out_of_spades}")


CASES = {
    Reason.LOOK_FIRST: ((blind_choice(us=0, them=100), "look"), (blind_choice(us=0, them=100), "blind")),
    Reason.BLIND_FAR_BEHIND: (
        (blind_choice(us=0, them=400), "blind"),
        (blind_choice(us=0, them=100), "blind"),
    ),
    Reason.BLIND_WITH_EXCHANGE: (
        (blind_choice(us=0, them=100), "blind"),
        (blind_choice(us=0, them=100, exchange="never"), "blind"),
    ),
    Reason.NIL_HAND: ((bidding(WEAK), "0"), (bidding(FLAT), "0")),
    Reason.NIL_WITH_GUARDS: (
        (bidding("♠52 ♥A632 ♦742 ♣8532"), "0"),
        (bidding("♠52 ♥K982 ♦742 ♣8532"), "0"),
    ),
    Reason.BID_LESS_WITHOUT_SPADES: ((bidding("♥AQJT6 ♦AKT9 ♣AK43"), "2"), (bidding(FLAT), "2")),
    Reason.NIL_DISCARD_UNGUARDED: (
        (position("♠32 ♥98 ♣AT9765432", "♦T", bids=MY_NIL), "H9"),
        (position("♠32 ♥92 ♣AT9765432", "♦T", bids=MY_NIL), "H9"),
    ),
    Reason.LEAD_LOW_KEEP_LOWEST: (
        (position("♠A83 ♥KQ5 ♦J942 ♣A74", bids=WESTS_NIL), "D4"),
        (flat(bids=WESTS_NIL), "D2"),
    ),
    Reason.DISCARD_BEFORE_OVERRUFF: ((second_to_ruff("W"), "C4"), (second_to_ruff("N"), "C4")),
    Reason.DISCARD_FOR_PARTNERS_RUFF: ((second_to_ruff("N"), "C4"), (second_to_ruff("W"), "C4")),
    Reason.WIN_WITH_ONLY_WINNER: ((flat("♦T34"), "DJ"), (flat("♦834"), "D9")),
    Reason.CANNOT_STAY_UNDER: ((flat("♥32"), "H5"), (flat("♥72"), "HQ")),
    Reason.ONLY_BID: ((bidding(FLAT, bidding="mirror"), "3"), (bidding(FLAT, bidding="whiz"), "3")),
    Reason.NIL_NOT_SPADES: ((bidding(WEAK, bidding="whiz"), "0"), (bidding(FLAT, bidding="whiz"), "0")),
    Reason.SPADES_NOT_NIL: ((bidding(FLAT, bidding="whiz"), "3"), (bidding(WEAK, bidding="whiz"), "2")),
    Reason.TAKE_THE_NIL: ((bidding(WEAK, bidding="suicide"), "0"), (bidding(FLAT, bidding="suicide"), "0")),
    Reason.LEAVE_THE_NIL: (
        (bidding(HALVES, bidding="suicide"), "4"),
        (bidding(HALVES, "0 4", bidding="suicide"), "4"),
    ),
    Reason.BID_THE_BOARD: ((bidding(WEAK, "1 3", board=4), "3"), (bidding(WEAK, "2 3", board=4), "3")),
    Reason.BID_THE_LEAST: ((bidding(WEAK, nil=False), "1"), (bidding(WEAK), "1")),
    Reason.BID_BIG_CONTRACT: ((bidding(FLAT, "7 1", ten_for_200=True), "3"), (bidding(FLAT, "7 1"), "3")),
    Reason.BID_UNDER_BIG_CONTRACT: (
        (bidding(FLAT, "7 1", ten_for_200=True), "2"),
        (bidding(FLAT, "6 1", ten_for_200=True), "2"),
    ),
    Reason.BID_MORE_AS_SET_IS_CHEAP: ((bidding(HALVES, set_price="nothing"), "3"), (bidding(HALVES), "3")),
    Reason.BID_LESS_AS_BAGS_ARE_FREE: (
        (bidding(HALVES, bag_limit=None), "2"),
        (bidding(HALVES, bag_limit=None, bag_value=-1), "2"),
    ),
    Reason.BID_TO_SURVIVE: (
        (bidding(FLAT, "3 3 3", us=440, them=450), "5"),
        (bidding(FLAT, "3 3 3", us=300, them=450), "5"),
    ),
    Reason.BID_ENOUGH_TO_WIN: ((bidding(FLAT, "3 3 3", us=450), "2"), (bidding(FLAT, "3 3 3", us=450), "1")),
    Reason.BID_AFTER_EXCHANGE: (
        (replace(bidding(FLAT, "0 3"), bids_in_order=("blind", 3)), "6"),
        (bidding(FLAT, "0 3"), "4"),
    ),
    Reason.BID_TO_COVER: ((bidding(FLAT, "0 3"), "4"), (bidding(FLAT, "3 0"), "4")),
    Reason.BID_ONE_NOT_NIL: ((bidding("♠Q2 ♥Q9 ♦JT87 ♣98532"), "1"), (bidding(WEAK), "1")),
    Reason.BID_UP_TO_WIN: ((bidding(FLAT, "3 1 3", us=440), "5"), (bidding(FLAT, "3 1 3", us=440), "6")),
    Reason.BID_THE_COUNT: ((bidding("♠A83 ♥A95 ♦J962 ♣A74"), "3"), (bidding(HALVES), "3")),
    Reason.BID_ROUNDED_DOWN: ((bidding(HALVES), "2"), (bidding(HALVES), "3")),
    Reason.BID_ROUNDED_UP: ((bidding(HALVES), "3"), (bidding(HALVES), "2")),
    Reason.BID_LESS_ON_FULL_TABLE: ((bidding(FLAT, "4 4 4"), "2"), (bidding(FLAT, "2 2 2"), "2")),
    Reason.BID_MORE_ON_LIGHT_TABLE: ((bidding(FLAT, "2 2 2"), "5"), (bidding(FLAT, "4 4 4"), "5")),
    Reason.BID_MORE_AGAINST_BAGS: ((bidding(FLAT, us=208), "5"), (bidding(FLAT, us=202), "5")),
    Reason.BID_WITH_A_MARGIN: ((bidding(FLAT), "2"), (bidding(FLAT), "4")),
    Reason.BID_MORE_FOR_MIDDLE_CARDS: (
        (bidding("♠A83 ♥QT5 ♦JT62 ♣A74"), "3"),
        (bidding("♠A83 ♥865 ♦7652 ♣A74"), "3"),
    ),
    Reason.PASS_HIGH_SPADES: (
        (exchanging(FOR_NIL, ("blind", 3, 4, 3)), "pass:SK:SQ"),
        (exchanging(FOR_NIL, ("blind", 3, 4, 3)), "pass:SK:HA"),
    ),
    Reason.PASS_DANGEROUS_CARDS: (
        (exchanging(FOR_NIL, ("blind", 3, 4, 3)), "pass:SK:HA"),
        (exchanging(FOR_NIL, ("blind", 3, 4, 3)), "pass:SK:H2"),
    ),
    Reason.PASS_LOW_TO_NIL: (
        (exchanging(FOR_NIL + " ♣AK", (5, 3, "blind", 3)), "pass:H2:D2"),
        (exchanging(FOR_NIL + " ♣AK", (5, 3, "blind", 3)), "pass:H2:CA"),
    ),
    Reason.PASS_LOW_IN_TWO_SUITS: (
        (exchanging(FOR_NIL + " ♣AK", (5, 3, "blind", 3)), "pass:H2:D2"),
        (exchanging(FOR_NIL + " ♣AK", (5, 3, "blind", 3)), "pass:D4:D2"),
    ),
    Reason.PASS_TO_SHORTEN: (
        (exchanging(FOR_NIL, (2, 3, 4, 3)), "pass:C5:C3"),
        (exchanging(FOR_NIL, (2, 3, 4, 3)), "pass:D4:D2"),
    ),
    Reason.ONLY_CARD: ((position("♠A83 ♥K ♦J9652 ♣A742", "♥4"), "HK"), (flat("♥4"), "HK")),
    Reason.EQUAL_CARDS: (
        (position("♠A83 ♥KQ ♦J9652 ♣A74", "♥4"), "HK"),
        (position("♠A83 ♥KJ ♦J9652 ♣A74", "♥Q"), "HK"),
    ),
    Reason.NIL_LEAD_LOW: ((flat(bids=MY_NIL), "D2"), (flat(bids=MY_NIL), "DJ")),
    Reason.NIL_DUCK_HIGH: ((flat("♦T", bids=MY_NIL), "D9"), (flat("♦T", bids=MY_NIL), "D6")),
    Reason.NIL_DUCK: ((flat("♦T", bids=MY_NIL), "D6"), (flat("♦T", bids=MY_NIL), "DJ")),
    Reason.NIL_DISCARD: ((void("♦T", bids=MY_NIL), "CA"), (void("♦T", bids=MY_NIL), "SA")),
    Reason.NIL_HOPE: ((flat("♥3", bids=MY_NIL), "H5"), (flat("♥342", bids=MY_NIL), "H5")),
    Reason.NIL_SAVE_LOWEST: ((flat("♦3", bids=MY_NIL), "D6"), (flat("♦345", bids=MY_NIL), "D6")),
    Reason.COVER_OVERTAKE: ((flat("♦83", bids=PARTNERS_NIL), "D9"), (flat("♦38", bids=PARTNERS_NIL), "D9")),
    Reason.COVER_LEAD_VOID: (
        (out_of_diamonds("N", bids=PARTNERS_NIL), "D9"),
        (out_of_diamonds("W", bids=PARTNERS_NIL), "D9"),
    ),
    Reason.COVER_LEAD_HIGH: ((flat(bids=PARTNERS_NIL), "CA"), (flat(bids=PARTNERS_NIL), "C7")),
    Reason.COVER_PLAY_HIGH: ((flat("♥3", bids=PARTNERS_NIL), "HK"), (flat("♥23", bids=PARTNERS_NIL), "HK")),
    Reason.COVER_RUFF: ((void("♦3", bids=PARTNERS_NIL), "S3"), (void("♦A", bids=PARTNERS_NIL), "S3")),
    Reason.COVER_SAVE_HIGH: ((flat("♥29", bids=PARTNERS_NIL), "H5"), (flat("♥9", bids=PARTNERS_NIL), "H5")),
    Reason.LEAVE_NIL_WINNING: ((flat("♦348", bids=EASTS_NIL), "D6"), (flat("♦843", bids=EASTS_NIL), "D6")),
    Reason.LEAD_LOW_AT_NIL: ((flat(bids=WESTS_NIL), "D2"), (flat(), "D2")),
    Reason.STAY_LOW_BEFORE_NIL: ((flat("♦4", bids=WESTS_NIL), "D2"), (flat("♦T", bids=WESTS_NIL), "D2")),
    Reason.DISCARD_BEFORE_NIL: (
        (position(NO_DIAMONDS, "♦4", bids=WESTS_NIL), "C2"),
        (position(NO_DIAMONDS, "♦A", bids=WESTS_NIL), "C2"),
    ),
    Reason.SHED_HIGH_AGAINST_NIL: (
        (flat("♦K43", bids=EASTS_NIL), "DJ"),
        (flat("♦348", bids=EASTS_NIL), "DJ"),
    ),
    Reason.CASH_WINNER: ((flat(), "CA"), (flat(), "HK")),
    Reason.CASH_SAFE_WINNER: ((no_spades_against_us("EW"), "HK"), (no_spades_against_us("E"), "HK")),
    Reason.DRAW_TRUMPS: ((no_spades_against_us("E"), "SA"), (no_spades_against_us("EW"), "SA")),
    Reason.LEAD_FOR_RUFF: ((out_of_diamonds("N"), "D9"), (out_of_diamonds("N", bids=PARTNERS_NIL), "D9")),
    Reason.LEAD_SEQUENCE: ((flat(), "HK"), (position(TOP_SPADES), "HK")),
    Reason.LEAD_SHORT_SUIT: (
        (position("♠A83 ♥4 ♦J9652 ♣A742"), "H4"),
        (position("♥4 ♦KJ9652 ♣AT9742"), "H4"),
    ),
    Reason.SPARE_PARTNERS_TRUMPS: ((no_spades_against_us("EW"), "D9"), (no_spades_against_us("E"), "D9")),
    Reason.LEAD_LONG_SPADES: (
        (position("♠QJ9853 ♥K5 ♦J96 ♣A7", break_spades=False), "S3"),
        (flat(break_spades=False), "S3"),
    ),
    Reason.DRIVE_OUT_SPADES: ((flat(break_spades=False), "S3"), (no_spades_against_us("EW"), "S8")),
    Reason.FORCE_A_TRUMP: ((out_of_diamonds("EW"), "D9"), (out_of_diamonds("W"), "D9")),
    Reason.LEAD_LOW_KEEP_HONOUR: ((flat(), "H5"), (flat(), "D2")),
    Reason.LEAD_SMALL: ((flat(), "D2"), (flat(), "H5")),
    Reason.OVERTAKE_FAILED_NIL: (
        (position("♠A83 ♥KQ5 ♦J96 ♣A74", "♦87", bids=PARTNERS_NIL, past="NC"), "DJ"),
        (position("♠A83 ♥KQ5 ♦J96 ♣A74", "♦87", bids=PARTNERS_NIL, past="NC", nil_tricks="contract"), "DJ"),
    ),
    Reason.KEEP_TRUMP: ((void("♦3K4"), "C2"), (void("♦3KA"), "C2")),
    Reason.PARTNER_IS_WINNING: ((flat("♦3K4"), "D2"), (flat("♦K34"), "D2")),
    Reason.TAKE_TO_SET: (
        (position("♠A83 ♥K9 ♦J96 ♣A7", "♦874", bids="1 5 1 5", past="NH SC WH"), "D9"),
        (position("♠A83 ♥K9 ♦J96 ♣A7", "♦874", past="NH SC WH"), "D9"),
    ),
    Reason.SET_DESPITE_PENALTY: (
        (position("♠A83 ♥K9 ♦J96 ♣A7", "♦874", bids="1 5 1 5", past="NH SC WH", us=9), "D9"),
        (position("♠A83 ♥K9 ♦J96 ♣A7", "♦874", bids="1 5 1 5", past="NH SC WH", us=8), "D9"),
    ),
    Reason.RUFF: ((position("♠3 ♥KQ9752 ♣AJ9742", "♦K34"), "S3"), (void("♦K34"), "S3")),
    Reason.SPEND_ON_CONTRACT_TRICK: (
        (position("♠A8 ♥KQ75 ♣AJ9742", "♦K3", bids="1 3 1 3", past="NH"), "SA"),
        (position("♠A8 ♥KQ75 ♣AJ9742", "♦K3", bids="2 3 1 3", past="NH"), "SA"),
    ),
    Reason.GIVE_THEM_BAGS: (
        (position("♠Q8 ♥9 ♦J9 ♣7", bids="1 1 2 1", past=SEVEN_PLAYED, us=300, them=481), "C7"),
        (position("♠Q8 ♥9 ♦J9 ♣7", bids="1 1 2 1", past=SEVEN_PLAYED, us=300, them=381), "C7"),
    ),
    Reason.SET_AT_NO_COST: (
        (position("♠J ♦QJ9642 ♣974", "♥K", bids="1 5 1 5", past="NC SS ES", bag_limit=None), "SJ"),
        (position("♠J ♦QJ9642 ♣974", "♥K", bids="1 5 1 5", past="NC SS ES"), "SJ"),
    ),
    Reason.OVERRUFF: ((void("♦3K ♠5"), "S8"), (void("♦3K ♠5"), "S3")),
    Reason.RUFF_LOW: ((void("♦K34"), "S3"), (void("♦3K4"), "S3")),
    Reason.RUFF_HIGH: ((second_to_ruff("W"), "S8"), (void("♦K"), "S8")),
    Reason.WIN_CHEAPLY: ((flat("♦834"), "D9"), (flat("♦834"), "DJ")),
    Reason.PLAY_TOP_CARD: ((flat("♣5"), "CA"), (flat("♥4"), "HK")),
    Reason.LOW_BEFORE_RUFF: (
        (out_of_diamonds("W", "♦T", "E"), "D9"),
        (out_of_diamonds("N", "♦T", "E"), "D9"),
    ),
    Reason.THIRD_HAND_HIGH: ((flat("♥34"), "HQ"), (flat("♥4"), "HQ")),
    Reason.BEAT_TO_FORCE_A_TRUMP: ((out_of_diamonds("W", "♦8", "E"), "D9"), (flat("♦8"), "D9")),
    Reason.BEAT_CHEAPLY: ((flat("♦8"), "D9"), (flat("♦8"), "DJ")),
    Reason.SECOND_HAND_LOW: ((flat("♦8"), "D2"), (flat("♦38"), "D2")),
    Reason.CANNOT_WIN: ((flat("♦K"), "D2"), (flat("♦T"), "D2")),
    Reason.DISCARD_TO_RUFF: ((position("♠A83 ♥4 ♣AKJ987542", "♦3K4"), "H4"), (void("♦3K4"), "H5")),
    Reason.DISCARD_FOR_PARTNER: ((void("♦4"), "C2"), (void("♦A"), "C2")),
    Reason.DISCARD_LOW: (
        (position("♥KQ9752 ♣AJT9742", "♦K"), "C2"),
        (position("♥KQ9752 ♣AJT9742", "♦K"), "CA"),
    ),
    Reason.LEAD_TO_LOSE: ((safe(), "D2"), (flat(), "D2")),
    Reason.SHED_HIGH_CARD: ((safe("♥A"), "HK"), (position(TOP_SPADES, "♥A"), "HK")),
    Reason.DUCK_A_BAG: ((safe("♥7"), "H5"), (safe("♥A"), "H5")),
    Reason.SPEND_HIGH_CARD: ((safe("♥234"), "HK"), (safe("♥823"), "HK")),
    Reason.LOW_TO_LOSE: ((safe("♥3"), "H5"), (safe("♥7"), "H9")),
}
