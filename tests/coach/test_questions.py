"""A hint answers for the card that a reader would think of, if that is not its rival."""

import json
from dataclasses import replace

import pytest

from tests.support.analyses import ranked
from tests.support.positions import position
from tests.support.reasons import NO_DIAMONDS, WESTS_NIL
from tutorial.coach.accounts import Account, Answer
from tutorial.coach.chances import Risk, Stake
from tutorial.coach.hints import analysis_of
from tutorial.coach.merits import Merit
from tutorial.coach.questions import answered, asked_about
from tutorial.spades import card

TOP_SPADES = position("♠AK ♥KT85 ♣KJ97432", "♦95K")
FOR_THE_CONTRACT = Account(card("HK"), (Risk(Stake.CONTRACT, 0.6, 0.4),))


@pytest.mark.parametrize(
    ("view", "played", "rival", "stake", "other"),
    [
        (TOP_SPADES, "C2", "H5", Stake.CONTRACT, "SK"),
        (TOP_SPADES, "C2", "SK", Stake.CONTRACT, None),
        (TOP_SPADES, "C2", "H5", Stake.BAGS, None),
        (position(NO_DIAMONDS, "♦T3"), "S3", "S8", Stake.BAGS, "C2"),
        (position(NO_DIAMONDS, "♦T"), "S3", "C2", Stake.CONTRACT, None),
        (position(NO_DIAMONDS, "♦T"), "S8", "C2", Stake.CONTRACT, "S3"),
        (position("♠A962 ♥K8763 ♦K94 ♣Q", "♦26", bids=WESTS_NIL), "D9", "DK", Stake.THEIR_NIL, "D4"),
        (position("♠82 ♥J43 ♦T762 ♣Q742", "♦3", bids="3 3 0 3"), "D6", "DT", Stake.OWN_NIL, None),
    ],
)
def test_the_card_that_a_reader_would_ask_about(view, played, rival, stake, other):
    assert asked_about(view, card(played), card(rival), stake) == (other and card(other))


def test_a_card_that_comes_out_the_same_is_not_argued_against():
    analysis = ranked(TOP_SPADES, (card("C2"), 0), (card("SK"), 1), (card("HK"), 30))
    assert answered(analysis, card("C2"), FOR_THE_CONTRACT).answer == Answer(card("SK"))


def test_a_worse_card_is_answered_from_the_search():
    view = position("♠AT843 ♥J43 ♦K42 ♣AJ", "♦3", bids="0 1 4 4")
    account = Account(card("D2"), (Risk(Stake.PARTNERS_NIL, 0.8, 0.6),))
    analysis = analysis_of(view, 1, 4.0, card("DK"), card("D4"))
    answer = answered(analysis, card("DK"), account).answer
    assert answer == Answer(card("D4"), Stake.PARTNERS_NIL, Merit.GIVES_PARTNER_ROOM)


@pytest.mark.parametrize("answer", [Answer(card("SK")), Answer(card("SK"), Stake.SET, Merit.SPADE_CAN_WAIT)])
def test_an_answer_is_stored_with_its_account(answer):
    account = replace(FOR_THE_CONTRACT, answer=answer, cover=Merit.KEEPS_COVER, own_tricks=1.5)
    assert Account.from_json(json.loads(json.dumps(account.to_json()))) == account
