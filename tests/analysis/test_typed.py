from random import Random

import pytest

from tutorial.analysis.typed import MAX_TYPED_LENGTH, CardReader, Misreading, UnreadableCardsError, four_hands
from tutorial.spades import PRESETS, Seat, hand, hand_text, shuffled_hands
from tutorial.spades.cards import DECKS
from tutorial.spades.rules import PLAIN, Rules

HAND = set(hand("♠AK84 ♥QT3 ♦K7 ♣J953"))
JOKERS = PRESETS["jokers"]


def read(text, rules=PLAIN):
    return CardReader().cards(rules, text)


@pytest.mark.parametrize(
    "text",
    [
        "♠AK84 ♥Q103 ♦K7 ♣J953",
        "♠️ A K 8 4 ♥️ Q 10 3 ♦️ K 7 ♣️ J 9 5 3",
        "♠︎AK84❤️QT3♢K7♧J953",
        "AK84♠ QT3♥ K7♦ J953♣",
        "A K 8 4 ♠, Q 10 3 ♥, K 7 ♦, J 9 5 3 ♣",
        "as ks 8s 4s qh 10h 3h kd 7d jc 9c 5c 3c",
        "SA,SK,S8,S4,HQ,HT,H3,DK,D7,CJ,C9,C5,C3",
        "AS SK 8♠ ♠4 QH H10 3h Kd d7 ♣J953",
        "ASKS8S4SQH10H3HKD7DJC9C5C3C",
        "S: AK84\r\nH: QT3\r\nD: K7\r\nC: J953\r\n",
        "c j953 d k7 h qt3 s ak84",
        "Spades: A, K, 8, 4; Hearts: Q-10-3; DIAMONDS: K 7; clubs: J953.",
        "ace, king, eight and 4 of spades, the queen, ten, three of hearts, K7 diamonds, J953 clubs",
        "AK84.QT3.K7.J953",
        "N:ak84.q103.k7.j953",
        "S:AK84.QT3.K7.J953",
        "“AK84. QT3. K7. J953.”",
        "AK84, QT3, K7, J953",
        "A K 8 4\n\nQ 10 3\nK 7\nJ 9 5 3\n",
        "A,K,8,4\nQ,10,3\nK,7\nJ,9,5,3",
        "AK84 QT3 K7 J953",
        "AK84-QT3-K7-J953",
        "\ufeff ♠ＡＫ８４\u00a0♥Q🔟3️⃣\u200b\t♦K7 ♣J953 ",
        "🂡🂮🂨🂤 🂽🂺🂳 🃎🃇 🃛🃙🃕🃓",
    ],
)
def test_one_hand_however_it_is_typed(text):
    assert set(read(text)) == HAND


@pytest.mark.parametrize(
    "text",
    [
        "AK..Q2.3",
        "AK,,Q2,3",
        "AK - Q2 3",
        "♠AK ♥ ♦Q2 ♣3",
        "♠AK ♥— ♦Q2 ♣3",
        "AK♠ void♥ Q2♦ 3♣",
        "AK\n-\nQ2\n3",
    ],
)
def test_a_void(text):
    assert read(text) == hand("♠AK ♦Q2 ♣3")


@pytest.mark.parametrize(
    "text", ["♠BLA ♦2", "BJ LJ A♠ 2♦", "big joker, little joker, ♠ A ♦ 2", "★☆ ♠A ♦2", "BLA..2."]
)
def test_top_trumps(text):
    assert read(text, JOKERS) == JOKERS.hand("♠BLA ♦2")


@pytest.mark.parametrize("deck", DECKS)
def test_the_sites_own_spelling_reads_back(deck):
    rules = Rules(deck=deck)
    assert read(hand_text(rules.cards), rules) == rules.cards


@pytest.mark.parametrize(
    ("text", "cause", "part"),
    [
        ("♠AK ♥Z3", Misreading.UNKNOWN_WORD, "♥z3"),
        ("♠A 1 ♥3", Misreading.UNKNOWN_WORD, "1"),
        ("♠AKxx", Misreading.UNNAMED_CARD, "♠akxx"),
        ("joker ♠A", Misreading.WHICH_JOKER, "joker"),
        ("A K Q 7 3", Misreading.NO_SUIT, "a"),
        ("AK84.QT3.K7", Misreading.NO_SUIT, "ak84.qt3.k7"),
        ("♠ A K 2H", Misreading.MIXED_ORDER, "2h"),
        ("♠ A K 2H 3D ♣ 5", Misreading.MIXED_ORDER, "2h"),
        ("A♠ K♠ ♥ Q 2", Misreading.NO_SUIT, "2"),
        ("♠A" * MAX_TYPED_LENGTH, Misreading.TOO_LONG, ""),
    ],
)
def test_what_is_unclear_is_named(text, cause, part):
    with pytest.raises(UnreadableCardsError) as raised:
        read(text)
    assert (raised.value.cause, raised.value.text) == (cause, part)


@pytest.mark.parametrize(
    ("text", "rules", "cause", "card"),
    [
        ("♠AK ♥3 KS", PLAIN, Misreading.TWICE, "SK"),
        ("♠A BJ", PLAIN, Misreading.NOT_IN_DECK, "SB"),
        ("♣32", JOKERS, Misreading.NOT_IN_DECK, "C2"),
    ],
)
def test_a_card_that_cannot_be_is_named(text, rules, cause, card):
    with pytest.raises(UnreadableCardsError) as raised:
        read(text, rules)
    assert (raised.value.cause, hand_text(raised.value.cards)) == (cause, card)


def test_the_fourth_hand_gets_the_rest():
    dealt = shuffled_hands(Random(1), JOKERS)
    assert set(four_hands(JOKERS, {**dealt, Seat.EAST: ()})[Seat.EAST]) == set(dealt[Seat.EAST])
    with pytest.raises(UnreadableCardsError, match="hands missing"):
        four_hands(JOKERS, {**dealt, Seat.EAST: (), Seat.WEST: ()})
