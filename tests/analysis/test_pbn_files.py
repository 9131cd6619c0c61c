import re
from random import Random

import pytest

from tests.support.random_deals import any_action, random_moments
from tutorial.analysis.pbn_files import MAX_DEALS, PbnFault, UnreadablePbnError, pbn_games
from tutorial.spades import PRESETS, Seat, hand
from tutorial.spades.pbn import deal_as_pbn
from tutorial.spades.rules import PLAIN

HANDS = "W:KT.QT963.Q.AJ952 Q72.4.98765.QT86 96543.KJ7.J32.K4 AJ8.A852.AKT4.73"
FROM_BRIDGE = f"""% PBN 2.1
[Event "Győri kupa; {{1}}"]
[Board "7"]
[Dealer "E"]
{{Not this one: [Deal "N:- - - -"]}}
[Deal "{HANDS}"] ; a remark
[Auction "E"]
Pass 1NT AP
[Play "W"]
H6 H4 HK HA
*
"""


def finished(seed, rules=None):
    *_, last = random_moments(seed, rules)
    return last.apply(any_action(last.view(), Random(seed)))


@pytest.mark.parametrize("seed", range(25))
def test_our_own_file_reads_back(seed):
    deal = finished(seed)
    (game,) = pbn_games(deal_as_pbn(deal))
    read = game.deal(PLAIN)
    assert (read.rules, read.dealt, read.bids, read.tricks) == (
        deal.rules,
        deal.dealt,
        deal.bids,
        deal.tricks,
    )
    assert read.score == deal.score


def test_an_older_file_with_a_blind_nil_is_given_a_score_that_allows_it():
    deal = next(each for seed in range(99) if (each := finished(seed, PLAIN)).passed)
    (game,) = pbn_games(re.sub(r"\[SpadesTotalsBefore.*", "", deal_as_pbn(deal)))
    assert (game.deal(PLAIN).bids, game.deal(PLAIN).tricks) == (deal.bids, deal.tricks)


@pytest.mark.parametrize(
    "text",
    [
        FROM_BRIDGE,
        FROM_BRIDGE.lower(),
        FROM_BRIDGE.replace("\n", "\r"),
        FROM_BRIDGE.replace("\n", "\n\n").replace(" ", "\u00a0 "),
        re.sub('"(.*?)"', r"“\1”", FROM_BRIDGE),
        FROM_BRIDGE.replace("Q72.4.98765.QT86", "-").replace("KT.", "K10."),
    ],
)
def test_a_bridge_programs_file_gives_its_hands_and_dealer(text):
    (game,) = pbn_games(text)
    deal = game.deal(PLAIN)
    assert set(deal.dealt[Seat.NORTH]) == set(hand("♠Q72 ♥4 ♦98765 ♣QT86"))
    assert set(deal.dealt[Seat.WEST]) == set(hand("♠KT ♥QT963 ♦Q ♣AJ952"))
    assert (game.board, deal.dealer, deal.actions) == ("7", Seat.EAST, ())


def test_under_jokers_two_twos_stand_for_them():
    rules = PRESETS["jokers"]
    dealt = pbn_games(HANDS)[0].deal(rules).dealt
    assert rules.card("SB") in dealt[Seat.SOUTH]
    assert rules.card("SL") in dealt[Seat.WEST]


def test_each_board_of_a_file():
    games = pbn_games("".join(FROM_BRIDGE.replace('"7"', f'"{number}"') for number in range(3)))
    assert [game.board for game in games] == ["0", "1", "2"]


@pytest.mark.parametrize(
    ("text", "cause", "tag"),
    [
        ("", PbnFault.NO_DEAL, ""),
        (FROM_BRIDGE * (MAX_DEALS + 1), PbnFault.TOO_MANY_DEALS, ""),
        (FROM_BRIDGE.replace("W:", ""), PbnFault.BAD_HANDS, "Deal"),
        (FROM_BRIDGE + '[SpadesRules "bridge"]', PbnFault.BAD_TAG, "SpadesRules"),
        (FROM_BRIDGE + '[SpadesBids "S:3 W:3"]', PbnFault.BAD_TAG, "SpadesBids"),
        (FROM_BRIDGE.replace("HK HA", "HA HK") + '[SpadesBids "S:3 W:3 N:3 E:3"]', PbnFault.BAD_TAG, "Play"),
    ],
    ids=range(6),
)
def test_a_fault_names_its_tag(text, cause, tag):
    with pytest.raises(UnreadablePbnError) as raised:
        pbn_games(text)[0].deal(PLAIN)
    assert (raised.value.cause, raised.value.tag) == (cause, tag)
