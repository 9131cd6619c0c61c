import pytest

from tests.support.scoresheet import Keeper, figures, names, totals_on, winner_on


def roles(page):
    return [name.text for name in page.select("#entry .roles dd")]


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        ("standard", ["West", "North", "North"], ["North", "East", "East"]),
        ("turkish", ["West", "South", "South"], ["South", "East", "East"]),
        ("hungarian", ["West", "North", "South"], ["North", "East", "West"]),
    ],
)
def test_the_sheet_says_who_deals_bids_first_and_leads(keeper, rules, first, second):
    assert roles(keeper.start(rules=rules)) == first
    assert roles(keeper.deal("4 2 3 3", "5 2 4 2")) == second


@pytest.mark.parametrize("lang", ["en", "tr", "hu"])
def test_a_deal_is_scored_line_by_line_and_the_fourth_count_is_worked_out(keeper, lang):
    keeper.start(lang=lang)
    page = keeper.deal("4 2 3 3", "5 _ 4 2")
    assert totals_on(page) == (72, -50)
    assert page.select(f"#last-deal a[href='/{lang}/rules/scoring/#contract-missed']")
    assert "428" in page.one("#last-deal").text
    assert page.select(".chart polyline")


@pytest.mark.parametrize(
    ("tricks", "cause"),
    [
        ("3 3 3 3", "these add up to 12"),
        ("7 7 _ 0", "these add up to 14"),
        ("3 x 3 4", "Tricks: Ada. This cannot be read"),
        ("3 _ _ 4", "Tricks: Ada. This is still empty"),
        ("3 -1 7 4", "must be from 0 to 13"),
    ],
)
def test_wrong_tricks_get_their_cause_and_stay_in_the_form(keeper, tricks, cause):
    keeper.start("", "Ada")
    page = keeper.deal("4 2 3 3", tricks)
    assert page.status == 422
    assert cause in page.one("#problems").text
    assert {field["name"]: field["value"] for field in page.select("#entry > .figures input")} == figures(
        "tricks", tricks
    )
    assert keeper.totals == (0, 0)


@pytest.mark.parametrize(
    ("rules", "bids", "cause", "field"),
    [
        ("hungarian", "0 5 nil 5", "South: At this table, two partners", "bid-S"),
        ("turkish", "blind 4 5 4", "does not play blind nil", "bid-N"),
        ("standard", "blind 4 5 4", "100 or more points behind", "bid-N"),
        ("standard", "3 14 3 3", "from 0 to 13", "bid-E"),
    ],
)
def test_a_forbidden_bid_is_named(keeper, rules, bids, cause, field):
    keeper.start(rules=rules)
    page = keeper.bids(bids)
    assert cause in page.one("#problems").text
    assert [faulty["name"] for faulty in page.select("[aria-invalid]")] == [field]


def test_bids_are_read_as_people_type_them(keeper):
    keeper.start(lang="hu", rules="standard,blind_nil:always")
    keeper.visitor.submit("#entry", {"bid-N": "Vak nulla", "bid-E": " +4 ", "bid-S": "５", "bid-W": "NİL"})
    assert totals_on(keeper.tricks("0 8 5 0")) == (250, 144)


def test_warnings_for_a_contract_above_13_and_for_bags_near_ten(keeper):
    keeper.start()
    assert "cannot be made" in keeper.bids("7 1 7 1").text
    assert not keeper.tricks("3 3 3 4").select(".bag-warning")
    assert "East – West: 7 bags" in keeper.deal("3 1 3 4", "3 3 3 4").one(".bag-warning").text


def test_a_correction_that_ends_the_match_earlier_keeps_the_later_deals(keeper):
    keeper.start(target=250)
    keeper.deal("5 1 5 1", "5 2 5 1")
    keeper.deal("0 1 9 1", "1 2 9 1")
    keeper.deal("1 5 1 5", "1 5 2 5")
    keeper.bids("2 2 2 2")
    before = keeper.totals

    page = keeper.correct(2, tricks="0 2 10 1")
    assert (winner_on(page), totals_on(page)) == ("NS", (291, 42))
    assert "Not counted" in page.one("#deal-3").text
    assert not page.select("#entry")

    page = keeper.correct(2, tricks="1 2 9 1")
    assert (winner_on(page), totals_on(page)) == (None, before)
    assert page.select("#entry #tricks-N")


def test_a_blind_nil_that_a_correction_puts_in_doubt_counts_as_played(keeper):
    keeper.start()
    keeper.deal("4 3 4 3", "3 3 4 3")
    keeper.visitor.submit("#entry", {**figures("bid", "_ 4 5 4"), "blind-N": "on"})
    assert not keeper.tricks("0 4 5 4").select(".doubtful")

    page = keeper.correct(1, bids="3 3 4 3")
    assert totals_on(page) == (320, 140)
    assert "Deal 2: North bid blind nil" in page.one(".doubtful").text
    assert totals_on(keeper.correct(2, tricks="0 4 6 3")) == (321, -20)

    keeper.correction(2)
    assert not keeper.visitor.submit("#correction", {"blind-N": []}).select(".doubtful")
    assert keeper.totals == (221, -20)


def test_a_removed_deal_can_be_put_back(keeper):
    keeper.start()
    keeper.deal("4 2 3 3", "5 2 4 2")
    keeper.deal("3 3 4 3", "3 3 4 3")
    assert totals_on(keeper.remove(1)) == (70, 60)
    page = keeper.visitor.submit("#restore")
    assert totals_on(page) == (142, 10)
    assert "+72" in page.one("#deal-1 summary").text


def test_a_repeated_post_counts_once(keeper):
    visitor = keeper.visitor
    for_bids = keeper.start()
    for_tricks = keeper.bids("4 2 3 3")
    keeper.tricks("5 2 4 _")
    assert keeper.tricks("5 2 4 _", page=for_tricks).status == 200
    assert keeper.bids("4 2 3 3", page=for_bids).status == 200
    assert len(visitor.page.select(".ledger details")) == 1

    keeper.deal("3 3 4 3", "3 3 4 3")
    correction = keeper.correction(1)
    for _ in range(2):
        page = visitor.submit("#remove", page=correction)
    assert (page.status, totals_on(page)) == (200, (70, 60))


def test_a_stale_post_changes_nothing_and_shows_what_was_typed(keeper):
    old_tab = keeper.start()
    keeper.deal("4 2 3 3", "5 2 4 2")
    page = keeper.bids("1 2 3 4", page=old_tab)
    assert page.status == 409
    assert "The bids you typed: North 1, East 2, South 3, West 4" in page.text

    old_tab = keeper.correction(1)
    keeper.correct(1, bids="5 2 3 3")
    page = keeper.visitor.submit("#correction", figures("bid", "5 2 4 3"), page=old_tab)
    assert (page.status, page.one("#bid-S")["value"]) == (409, "4")
    assert keeper.totals == (81, -50)
    assert totals_on(keeper.visitor.submit("#correction", page=page)) == (90, -50)


def three_deals(keeper):
    keeper.start()
    for bids in ("1 3 3 3", "2 3 3 3", "3 3 3 3"):
        keeper.deal(bids, "4 3 3 3")


def norths_bids(keeper):
    rows = keeper.visitor.get(keeper.url).select(".ledger summary")
    return [int(row.select_one("small").text.split()[1]) for row in rows]


def test_a_refused_correction_follows_its_deal_through_a_renumbering(keeper, visitor):
    three_deals(keeper)
    old_tab = keeper.correction(2)
    keeper.remove(1)
    refused = visitor.submit("#correction", {"bid-N": 4}, page=old_tab)
    assert refused.status == 409
    assert "deal 2 is now deal 1" in refused.one("#renumbered").text
    assert norths_bids(keeper) == [2, 3]
    visitor.submit("#correction", page=refused)
    assert norths_bids(keeper) == [4, 3]


def test_a_correction_of_a_removed_deal_touches_no_other(keeper, visitor):
    three_deals(keeper)
    old_tab = keeper.correction(3)
    keeper.remove(3)
    keeper.deal("5 3 3 3", "4 3 3 3")
    refused = visitor.submit("#correction", {"bid-N": 4}, page=old_tab)
    assert (refused.status, refused.select("#correction")) == (409, [])
    assert "The bids you typed: North 4" in refused.text
    assert norths_bids(keeper) == [1, 2, 5]


def test_an_old_tabs_links_keep_to_their_deals(keeper, visitor):
    three_deals(keeper)
    first, second = (visitor.page.one(f"#deal-{number} a.button")["href"] for number in (1, 2))
    keeper.remove(1)
    assert visitor.get(first).status == 409
    assert visitor.get(second).one("#bid-N")["value"] == "2"
    visitor.submit("#remove")
    assert norths_bids(keeper) == [3]


def test_a_stale_removal_or_return_is_not_reported_as_done(keeper, visitor):
    three_deals(keeper)
    removing_second = keeper.correction(2)
    returning_first = keeper.remove(1)
    keeper.remove(2)
    assert visitor.submit("#remove", page=removing_second).status == 409
    visitor.submit("#restore")
    assert visitor.submit("#restore", page=returning_first).status == 409
    assert norths_bids(keeper) == [2, 3]


def test_saving_a_refused_correction_again_keeps_the_other_tabs_figures(keeper, visitor):
    keeper.start(rules="standard,blind_nil:always")
    keeper.bids("4 2 3 3")
    old_tab = keeper.correction(1)
    keeper.correct(1, bids="blind 2 3 3")
    keeper.tricks("0 2 8 3")
    refused = visitor.submit("#correction", {"bid-S": 8}, page=old_tab)
    assert refused.status == 409
    assert totals_on(visitor.submit("#correction", page=refused)) == (280, 50)


def test_htmx_gets_the_sheet_alone(keeper):
    keeper.start()
    page = keeper.bids("4 2 3 3", htmx=True)
    assert page.select("#sheet #tricks-N")
    assert not page.select("html")


def test_nobody_else_can_see_or_change_a_sheet(keeper, new_visitor):
    keeper.start()
    keeper.deal("4 2 3 3", "5 2 4 2")
    other = Keeper(new_visitor())
    token = other.start().one("[name=csrf_token]")["value"]
    data = {"csrf_token": token, "revision": 2, **figures("bid", "1 1 1 1"), **names("Eve")}
    for path in ("", "/deals/1", "/players"):
        assert other.visitor.get(keeper.url + path).status == 404
    for path in ("", "/deals/1", "/deals/1/remove", "/restore", "/players", "/new-link", "/delete"):
        assert other.visitor.post(keeper.url + path, data).status == 404
    assert keeper.totals == (72, -50)
