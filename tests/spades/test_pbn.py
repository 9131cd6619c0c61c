import re
from dataclasses import replace
from random import Random

import pytest

from tutorial.bots import club
from tutorial.spades import BLIND, PRESETS, Deal, Pass, Seat, shuffled_hands
from tutorial.spades.pbn import deal_as_pbn


def finished(deal):
    while not deal.score:
        deal = deal.apply(club.choose(deal.view()))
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


@pytest.mark.parametrize("preset", PRESETS)
def test_hands_and_play_are_listed_clockwise_whichever_way_the_table_plays(preset):
    deal = finished(Deal.start(PRESETS[preset], Seat.EAST, shuffled_hands(Random(1), PRESETS[preset])))
    text = deal_as_pbn(deal)
    assert hands_in(tags(text)["Deal"]) == {seat: set(map(str, deal.dealt[seat])) for seat in Seat}
    rows = re.findall(r"^(\w\w) (\w\w) (\w\w) (\w\w)\r$", text, re.MULTILINE)
    seats = clockwise_from(tags(text)["Play"])
    assert seats[0] == deal.tricks[0].leader
    assert [dict(zip(seats, row, strict=True)) for row in rows] == [
        {seat: str(card) for seat, card in trick.plays} for trick in deal.tricks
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
