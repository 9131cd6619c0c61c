from datetime import date

import pytest

from tests.support.drills import Learner, follower_of
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.drills.rounds import ROUND_LENGTH, daily_orders
from tutorial.spades import PRESETS, Rules, Seat
from tutorial.spades.notation import rules_text

LACKING = [(PRESETS["jokers"], Kind.NIL_PLAY), (Rules(bidding="mirror"), Kind.BIDDING)]


@pytest.mark.parametrize(("rules", "kind"), LACKING)
def test_a_drill_that_the_rules_do_not_have_is_not_offered(visitor, rules, kind):
    link, query = f'a[href*="/drills/{kind}/"]', f"?rules={rules_text(rules)}"
    assert visitor.get("/en/drills/").select(link)
    assert not visitor.get(f"/en/drills/{query}").select(link)
    assert visitor.get(f"/en/drills/{kind}/{query}").select("#no-such-drill")
    orders = daily_orders(date(2026, 1, 1), rules, Seat.SOUTH)
    assert len(orders) == ROUND_LENGTH
    assert kind not in {order.kind for order in orders}


def test_following_diamonds_with_the_promoted_two_is_named(visitor):
    learner, named = Learner(visitor), set()
    learner.starts("legal-plays", level=1, rules="jokers")
    while not learner.page.select("#round-result"):
        page = learner.answers(follower_of(Misconception.TWO_FOLLOWS_ITS_FACE))
        named |= {each["data-misconception"] for each in page.select("[data-misconception]")}
        learner.goes_on()
    assert "two_follows_its_face" in named


def test_bags_are_not_asked_for_where_none_are_kept(visitor):
    learner = Learner(visitor)
    page = learner.starts("scoring", level=3, rules=rules_text(Rules(bag_limit=None)))
    assert "bag" not in page.one("#question").text.lower()
    visitor.submit("#question", {"points": learner.question.solution[0]})
    assert learner.page.select('[data-verdict="right"]')


@pytest.mark.parametrize("bidding", ["mirror", "whiz", "suicide"])
def test_a_question_that_is_bid_freely_says_so_before_and_after_the_answer(learner, bidding):
    asked = learner.starts("endgames", level=1, rules=rules_text(Rules(bidding=bidding)))
    for page in asked, learner.answers():
        assert [each.text for each in page.select(".other-rules b")] == ["Bid what you like"]


def test_a_question_states_its_rules_only_to_a_reader_who_has_others(learner, new_visitor):
    assert not learner.starts("trick-winner", level=1, rules="jokers").select(".other-rules")
    link = learner.answers().one("[data-share]")["href"]
    assert "joker" in new_visitor().get(link).one(".other-rules").text.lower()
