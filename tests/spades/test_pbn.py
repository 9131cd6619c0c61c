import re
from dataclasses import replace
from random import Random

import pytest

from tests.support.random_deals import any_action
from tutorial.bots import club
from tutorial.spades import BLIND, DECK, PRESETS, Deal, Pass, Rules, Seat, shuffled_hands, sort_hand
from tutorial.spades.cards import DECKS
from tutorial.spades.notation import rules_text
from tutorial.spades.pbn import deal_as_pbn


def finished(deal):
    random = Random(1)
    while not deal.score:
        deal = deal.apply(any_action(deal.view(), random))
    return deal


def tags(text):
    return dict(re.findall(r'^\[(\w+) "(.*)"\]', text, re.MULTILINE))


def clockwise_from(seat):
    return ("NESW" * 2)["NESW".index(seat) :][:4]


def hands_in(tag):
    first, holdings = tag.split(":")
    return {
        seat: {suit + rank for suit, ranks in zip("SHDC", holding.split("."), strict=True) for rank in ranks}
        for seat, holding in zip(clockwise_from(first), holdings.split(), strict=True)
    }


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), *(Rules(deck=deck) for deck in list(DECKS)[1:])], ids=rules_text
)
def test_hands_and_play_are_listed_clockwise_whichever_way_the_table_plays(rules):
    deal = finished(Deal.start(rules, Seat.EAST, shuffled_hands(Random(1), rules)))
    text = deal_as_pbn(deal)
    stands_for = dict(reversed(pair.split(":")) for pair in tags(text).get("SpadesTopTrumps", "").split())

    def read(codes):
        return [rules.card(stands_for.get(code, code)) for code in codes]

    written = hands_in(tags(text)["Deal"])
    assert set().union(*written.values()) == set(map(str, DECK))
    assert {seat: sort_hand(read(codes)) for seat, codes in written.items()} == deal.dealt
    rows = re.findall(r"^(\w\w) (\w\w) (\w\w) (\w\w)\r$", text, re.MULTILINE)
    seats = clockwise_from(tags(text)["Play"])
    assert seats[0] == deal.tricks[0].leader
    assert [dict(zip(seats, read(row), strict=True)) for row in rows] == [
        dict(trick.plays) for trick in deal.tricks
    ]


def test_after_an_exchange_the_deal_is_the_one_that_was_played():
    rules = replace(PRESETS["standard"], blind_nil="always")
    deal = Deal.start(rules, Seat.EAST, shuffled_hands(Random(1))).apply(BLIND)
    while len(deal.bids) < 4:
        deal = deal.apply(club.choose(deal.view()))
    given = deal.hands[Seat.SOUTH][0]
    deal = deal.apply(Pass(deal.hands[Seat.SOUTH][:2]))
    written = tags(deal_as_pbn(finished(deal.apply(Pass(deal.hands[Seat.NORTH][-2:])))))
    assert str(given) in hands_in(written["Deal"])["N"]
    assert str(given) in hands_in(written["SpadesDealtBeforeExchange"])["S"]
    assert written["SpadesRules"] == "standard blind_nil:always"
