"""Other options, one figure for a team, and adjustments."""

import pytest

from tests.support.scoresheet import figures, totals_on, winner_on


def enter(visitor, **fields):
    return visitor.submit("#entry", {name.replace("_", "-"): value for name, value in fields.items()})


def test_the_sheet_scores_by_the_tables_options_and_says_how(keeper):
    keeper.start(rules="jokers,set_price:short,bag_value:-1,bag_limit:3,bag_penalty:50")
    page = keeper.deal("6 2 4 2", "7 1 4 1")
    assert totals_on(page) == (199, -20)
    assert "10 for 200" in page.text
    assert "2 short × 10" in page.text
    page = keeper.deal("2 3 2 3", "4 3 2 4")
    assert totals_on(page) == (199 + 40 - 2 - 50, -20 + 60 - 1)


@pytest.mark.parametrize(
    ("rules", "bids", "cause"),
    [
        ("jokers", "1 4 2 4", "add up to at least 4"),
        ("jokers", "0 4 5 4", "does not play nil"),
        ("standard,bidding:suicide", "4 0 4 5", "one partner bids nil"),
    ],
)
def test_a_bid_that_the_table_forbids_gets_its_cause(keeper, rules, bids, cause):
    keeper.start(rules=rules)
    assert cause in keeper.bids(bids).one("#problems").text


def test_one_figure_serves_a_whole_team_and_the_next_deal_is_asked_alike(keeper, visitor):
    keeper.start()
    enter(visitor, bid_NS=1, bid_EW=9)
    page = enter(visitor, tricks_NS=3)
    assert totals_on(page) == (12, 91)
    assert page.one("#entry > .figures input")["name"] == "bid-NS"
    assert "bid: 1 took: 3" in " ".join(page.one("#deal-1 summary").text.split())
    keeper.correction(1)
    assert totals_on(visitor.submit("#correction", {"bid-NS": 4})) == (-40, 91)


def test_a_nil_needs_its_own_count_beside_the_teams(keeper, visitor):
    keeper.start("Ada")
    enter(visitor, bid_N="nil", bid_NS=5, bid_EW=7)
    assert "Ada bid nil" in enter(visitor, tricks_NS=6).one("#problems").text
    assert totals_on(enter(visitor, tricks_N=1)) == (-49, 70)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"bid_NS": 3, "bid_EW": 5}, "at least 4"),
        ({"bid_NS": 0, "bid_EW": 5}, "from 1 to 13"),
        ({"bid_NS": 5}, "East – West. This is still empty"),
        ({"bid_NS": 5, "bid_EW": 5, "bid_N": 3, "bid_S": 3}, "add up to 6"),
        ({"bid_NS": 5, "bid_EW": 5, "bid_N": 6}, "add up to 6"),
    ],
)
def test_a_teams_bid_is_checked(keeper, visitor, fields, cause):
    keeper.start(rules="jokers")
    assert cause in enter(visitor, **fields).one("#problems").text


def test_an_adjustment_counts_can_end_the_match_and_can_be_taken_back(keeper, visitor):
    keeper.start()
    keeper.bids("4 2 3 3")
    page = enter(visitor, tricks_NS=13, adjust_NS="+424", adjust_EW="−30", adjust_note="<b>Boston</b>")
    assert (totals_on(page), winner_on(page)) == ((500, -80), "NS")
    assert page.one("#deal-1 .reason").text == "<b>Boston</b>"
    assert totals_on(keeper.correct(1, bids="4 2 3 2")) == (500, -70)
    keeper.correction(1)
    page = visitor.submit("#correction", {"adjust-NS": "", "adjust-EW": "", "adjust-note": ""})
    assert (totals_on(page), winner_on(page), page.select(".reason")) == ((76, -40), None, [])


def score_one_deal(visitor, rules, before):
    visitor.get(f"/en/scoresheet/one-deal?rules={rules}")
    return visitor.submit("#one-deal", {**figures("bid", "4 2 3 3"), "tricks-NS": 7, "points-NS": before})


@pytest.mark.parametrize(("meaning", "after"), [("−60 and 7 bags", "17 7"), ("−50 and 3 bags", "23 3")])
def test_a_negative_score_without_bags_is_asked_about(visitor, meaning, after):
    page = score_one_deal(visitor, "standard", "-53")
    assert (page.status, page.select("#comparison")) == (422, [])
    choices = {label.text: label.input["value"] for label in page.select("#meant-NS label")}
    page = visitor.submit("#one-deal", {"meant-NS": choices[meaning]})
    assert f"{page.one('[data-total=NS]').text} {page.one('[data-bags=NS]').text}" == after
    assert visitor.submit("#one-deal", {"points-NS": "-63"}).status == 422


def test_bags_are_asked_for_where_the_points_do_not_show_them(visitor):
    assert score_one_deal(visitor, "standard", "53").status == 200
    assert "do not show the bags" in score_one_deal(visitor, "standard,bag_value:0", "50").text
