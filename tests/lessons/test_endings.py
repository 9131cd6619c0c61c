from random import Random

import pytest

from tutorial.bots.search import score_difference, solve
from tutorial.lessons.endings import EndingDiagram, Stakes
from tutorial.lessons.positions import parse_positions
from tutorial.lessons.source import ContentError
from tutorial.spades import PRESETS, Deal, Phase, Rules, Seat, hand
from tutorial.spades.deal import shuffled_hands

FINESSE = "ending | north ♥54 | east ♥K | south ♥AQ | west ♥76 | trick ♥J"


def position(text):
    return parse_positions("endings.txt", f"x: {text}")["x"]


@pytest.mark.parametrize("preset", ["standard", "turkish"])
def test_each_card_gets_its_tricks_either_way_round(preset):
    ending = position(FINESSE).under(PRESETS[preset])
    assert [(cards, end.tricks) for cards, end in ending.choices] == [(hand("♥Q"), 2), (hand("♥A"), 1)]


def test_the_match_counts_before_the_points():
    bids, tricks = "bids N2 E3 S3 W3", "tricks N2 E3 S2 W4"
    ending = position(f"{FINESSE} | {bids} | {tricks} | before target-51 target-10").under(Rules())
    assert ending.best == hand("♥A")
    assert ending.outcomes[hand("♥Q")[0]].score.teams[Seat.SOUTH.team].points == 51 - 100


def random_ending(random):
    """South to play in the tenth trick or later, with spades broken."""
    deal = Deal.start(Rules(break_spades=False, blind_nil="never"), Seat.NORTH, shuffled_hands(random))
    while deal.phase is Phase.BIDDING:
        deal = deal.apply(random.choice(deal.view().legal_bids[:5]))
    while deal.tricks_left > 4 or deal.turn is not Seat.SOUTH:
        deal = deal.apply(random.choice(deal.view().legal_cards))
    return deal


@pytest.mark.parametrize("seed", range(12))
def test_the_outcomes_are_those_of_the_bots_solver(seed):
    deal = random_ending(Random(seed))
    ending = EndingDiagram(
        deal.rules, deal.hands, deal.trick, Stakes(deal.bids, deal.tricks_won, deal.before)
    )
    assert {card: end.merit[1] for card, end in ending.outcomes.items()} == solve(deal, score_difference)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (FINESSE.replace("♥54", "♥5"), "as many cards"),
        (FINESSE.replace("♥54", "♥5A"), "twice"),
        ("ending | north ♥5 | east ♥K | south ♥AQ | west ♥76 | trick ♥J ♣3", "does not follow suit"),
        (f"{FINESSE} | bids N3 E3 S3 W3 | tricks N3", "add up to 13"),
        ("ending | like nothing", "not defined above"),
    ],
)
def test_an_impossible_ending_is_refused(text, complaint):
    with pytest.raises(ContentError, match=complaint):
        position(text)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_ending_of_the_course_has_a_wrong_card_and_the_same_right_ones(library, preset):
    for name, each in library.positions.items():
        if each.kind == "ending":
            ending = each.under(PRESETS[preset])
            assert set(ending.best) == set(each.under(Rules()).best) != set(ending.legal), name
