import pytest

from tests.support.audit import Audit
from tests.support.claims import DRAWBACKS, IDEAS, MERITS, NOTES, PREMISES, REASONS, SLIPS, SOURCES, TASKS
from tests.support.examples import ENDS
from tests.support.positions import bidding, exchanging, position
from tests.support.reasons import CASES, FLAT, FOR_NIL, NO_DIAMONDS, PARTNERS_NIL, WESTS_NIL
from tutorial.bots import club
from tutorial.bots.counting import Source
from tutorial.bots.reasons import PURPOSES, Purpose, Reason, explain, reasons_for, reasons_over
from tutorial.coach.fates import End
from tutorial.coach.ideas import Idea, agrees, ideas_for
from tutorial.coach.merits import Drawback, Merit
from tutorial.coach.notes import Note
from tutorial.coach.plans import Task, plan
from tutorial.coach.premises import Premise
from tutorial.coach.slips import Slip
from tutorial.spades import card, parse_action


def test_every_sentence_has_its_claims():
    kinds = Reason, Task, Idea, Source, Merit, Drawback, Note, Premise, Slip, End
    for sentences, claims in zip(
        kinds, (REASONS, TASKS, IDEAS, SOURCES, MERITS, DRAWBACKS, NOTES, PREMISES, SLIPS, ENDS), strict=True
    ):
        assert {sentence for sentence in claims if claims[sentence]} == set(sentences)


def test_no_claim_is_false_in_self_play():
    audit = Audit().play(2000, seed=0)
    assert not audit.false
    assert all(audit.met.values()), audit.met


def test_no_claim_is_false_in_the_example_of_any_reason():
    audit = Audit()
    for cases in CASES.values():
        for view, _action in cases:
            audit.check(view, club.choose(view))
    assert not audit.false


def test_the_audit_catches_a_false_claim(monkeypatch):
    monkeypatch.setattr("tests.support.audit.reasons_for", lambda *_: [Reason.CASH_WINNER])
    audit = Audit()
    audit.check(position(FLAT), card("CA"))
    assert "Reason.CASH_WINNER: top" in audit.false


@pytest.mark.parametrize(
    ("view", "action", "untrue"),
    [
        (position("♥98 ♦K543 ♣J432", past="SS SS SS"), "DK", Reason.CASH_WINNER),
        (position("♠8 ♥K95 ♦J9632 ♣JT", past="SC SC"), "CJ", Reason.CASH_WINNER),
        (position("♠A83 ♥A97 ♦J962 ♣974"), "H7", Reason.LEAD_LOW_KEEP_HONOUR),
        (position("♠A83 ♥K97 ♦AQJ93 ♣74"), "DJ", Reason.LEAD_SEQUENCE),
        (position("♠A83 ♥K97 ♦74 ♣JT953", bids=WESTS_NIL), "CJ", Reason.LEAD_LOW_AT_NIL),
        (position("♠QT73 ♥K97 ♦74 ♣J953", bids=WESTS_NIL, break_spades=False), "S7", Reason.LEAD_LOW_AT_NIL),
        (exchanging(FOR_NIL, ("blind", 3, 0, 3)), "pass:SK:HA", Reason.PASS_DANGEROUS_CARDS),
        (position("♠3 ♥KQ9752 ♣AJ9742", "♦K"), "S3", Reason.RUFF_LOW),
        (position(NO_DIAMONDS, "♦83"), "C2", Reason.KEEP_TRUMP),
        (position("♠A83 ♥4 ♣AKJ987542", "♦K"), "H4", Reason.DISCARD_TO_RUFF),
        (position("♠A83 ♥Q2 ♦J9652 ♣A74"), "H2", Reason.LEAD_SHORT_SUIT),
        (bidding(FLAT, "0"), "4", Reason.BID_MORE_ON_LIGHT_TABLE),
        (bidding(FLAT, "6 1"), "2", Reason.BID_LESS_ON_FULL_TABLE),
        (bidding("♠QJT ♥5432 ♦432 ♣432"), "0", Reason.NIL_HAND),
    ],
)
def test_a_maxim_is_withheld_where_its_words_would_be_false(view, action, untrue):
    view.require_legal(parse_action(action))
    assert untrue not in reasons_for(view, parse_action(action))


def purposes(view):
    return {
        each
        for action in view.legal_cards
        for reason in reasons_for(view, action)
        for each in PURPOSES[reason]
    }


def test_a_team_that_is_set_is_not_warned_of_bags():
    hand, past = "♠AK3 ♥K9 ♦J92 ♣A7", "EH EC EH"
    assert Purpose.BAGS in purposes(position(hand, "♦8", bids="1 1 1 1", past=past))
    assert Purpose.BAGS not in purposes(position(hand, "♦8", bids="3 1 9 1", past=past))


def test_no_winner_is_cashed_while_the_plan_is_to_avoid_bags():
    view = position("♠AK3 ♥A95 ♦J962 ♣974", bids="1 1 1 1")
    assert plan(view).task is Task.CONTRACT_IS_SURE
    assert explain(view, card("HA")) is None


def test_a_led_two_is_still_covered():
    assert explain(position(FLAT, "♥2", bids=PARTNERS_NIL), card("HK")) is Reason.COVER_PLAY_HIGH


def test_a_ruff_for_the_set_names_the_tenth_bag():
    view = position("♠J ♦QJ9642 ♣974", "♥K", bids="1 5 1 5", past="NC SS ES", us=9)
    assert explain(view, card("SJ")) is Reason.SET_DESPITE_PENALTY


def test_a_bid_for_the_score_says_so():
    assert explain(bidding("♠J73 ♥Q52 ♦T6 ♣KQJ64", "2 1 4", us=456, them=420), 4) is Reason.BID_UP_TO_WIN


def test_a_reason_to_bid_low_is_not_given_to_one_who_bid_too_low():
    view = bidding("♠AK3 ♥AK5 ♦A962 ♣A74")
    assert list(reasons_over(view, 5, 6)) == [Reason.BID_WITH_A_MARGIN]
    assert list(reasons_over(view, 5, 3)) == []


def test_a_tip_to_play_low_gives_way_to_a_ruff():
    view = position(NO_DIAMONDS, "♦83")
    assert club.choose(view).is_spade
    assert Idea.NO_NEED_TO_OVERTAKE not in ideas_for(view)
    assert not agrees(Idea.NO_NEED_TO_OVERTAKE, view, card("S3"))
    assert agrees(Idea.RUFF, view, card("S3"))
