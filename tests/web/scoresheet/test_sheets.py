import csv
from io import StringIO

import pytest

from tests.support.scoresheet import names, totals_on
from tutorial.web.features.scoresheet import wording

PLAYERS = ("Çağrı", "Győző", "<b>", "=1+1")


def test_names_stay_text_on_every_page(keeper, visitor):
    keeper.start(*PLAYERS)
    pages = [keeper.deal("4 2 3 3", "5 2 4 2"), keeper.correction(1)]
    pages += [visitor.get(keeper.follow_url), visitor.get("/en/scoresheet/")]
    for page in pages:
        assert "Çağrı – <b>" in page.text
        assert "Győző – =1+1" in page.text


def test_a_long_name_is_refused_and_the_form_keeps_its_choices(keeper):
    page = keeper.start("x" * 25, "Ada", rules="turkish", target=250)
    assert "at most 24 characters" in page.text
    assert page.one("#name-E")["value"] == "Ada"
    assert [radio["value"] for radio in page.select("#new-sheet [checked]")] == ["turkish", "250"]


@pytest.mark.parametrize("choice", [{"table": "?"}, {"target": "?"}, {"target": 5}])
def test_rules_that_cannot_be_read_start_no_sheet(keeper, choice):
    page = keeper.start("Ada", **choice)
    assert (page.status, page.one("#name-N")["value"]) == (422, "Ada")
    assert "Choose the rules" in page.one("#problems").text


def test_the_first_dealer_is_drawn_by_lot(keeper):
    assert len({keeper.start(dealer="", target=100 + n).one(".roles dd").text for n in range(12)}) > 1


def test_a_repeated_start_makes_one_sheet(visitor):
    form = visitor.get("/en/scoresheet/")
    assert visitor.submit("#new-sheet", page=form).url == visitor.submit("#new-sheet", page=form).url


def test_a_sheet_keeps_the_rules_it_began_with(keeper, visitor):
    keeper.start(rules="hungarian,floor:none")
    visitor.get(f"{keeper.url}?rules=turkish")
    assert totals_on(keeper.deal("0 2 8 3", "1 2 7 3")) == (-20, 50)


def test_players_can_be_changed_and_carried_to_a_new_sheet(keeper, visitor):
    keeper.start(rules="turkish,max_deals:1")
    visitor.follow("a[href$='/players']")
    assert visitor.submit("#players", {**names("Ada"), "dealer": "N"}).one(".roles dd").text == "Ada"
    assert "Winners: Ada – South" in keeper.deal("4 2 3 3", "5 2 4 2").text
    page = visitor.follow("#sheet-result .button")
    assert page.one("#name-N")["value"] == "Ada"
    assert page.one("[name=table][checked]")["value"] == "turkish,max_deals:1"


def players_on(page):
    return [field["value"] for field in page.select(".seating input, [name=dealer] [selected]")]


def test_two_tabs_that_change_the_players_lose_nothing(keeper, visitor):
    keeper.start()
    tab = visitor.follow("a[href$='/players']")
    for _ in range(2):
        assert visitor.submit("#players", {"name-N": "Ada", "dealer": "S"}, page=tab).status == 200
    refused = visitor.submit("#players", {"name-E": "Bea"}, page=tab)
    assert (refused.status, players_on(refused)) == (409, ["Ada", "Bea", "", "", "S"])
    assert players_on(visitor.get(tab.url)) == ["Ada", "", "", "", "S"]
    visitor.submit("#players", page=refused)
    assert players_on(visitor.get(tab.url)) == ["Ada", "Bea", "", "", "S"]


def test_two_names_for_one_seat_are_both_shown(keeper, visitor):
    keeper.start()
    tab = visitor.follow("a[href$='/players']")
    visitor.submit("#players", names("Ada"))
    refused = visitor.submit("#players", names("x" * 25), page=tab)
    assert (refused.status, refused.one("#name-N")["value"]) == (409, "x" * 25)
    assert "North: Ada" in refused.one("#stored-players").text
    assert visitor.submit("#players").status == 422


def test_a_new_sheets_form_survives_setting_house_rules(visitor):
    visitor.get("/en/scoresheet/")
    visitor.submit("#set-house-rules", {**names(*PLAYERS), "dealer": "E", "table": "turkish", "target": 250})
    page = visitor.get("/en/scoresheet/")
    assert players_on(page) == [*PLAYERS, "E"]
    assert [radio["value"] for radio in page.select("#new-sheet [checked]")] == ["turkish", "250"]

    visitor.submit("#set-house-rules")
    visitor.press("save", fields={"max_deals": 3})
    page = visitor.follow("main a[href$='/scoresheet/']")
    assert players_on(page) == [*PLAYERS, "E"]
    assert page.one("[name=table][checked]")["value"] == "standard,max_deals:3"

    assert "Çağrı – <b>" in visitor.submit("#new-sheet").text
    assert players_on(visitor.get("/en/scoresheet/")) == ["", "", "", ""]


def test_a_form_put_aside_is_not_left_to_the_browsers_next_owner(keeper, visitor):
    keeper.start()
    visitor.get("/en/scoresheet/")
    visitor.submit("#set-house-rules", names("Ada"))
    visitor.get("/en/account/")
    visitor.submit("form[action$='/account/link']")
    visitor.submit("#leave")
    assert players_on(visitor.get("/en/scoresheet/")) == ["", "", "", ""]


def test_a_follower_without_javascript_still_reloads_a_finished_sheet(keeper, visitor):
    keeper.start(rules="standard,max_deals:1")
    keeper.deal("4 2 3 3", "5 2 4 2")
    page = visitor.get(keeper.follow_url)
    assert page.select("#sheet-result")
    assert page.select("noscript meta[http-equiv=refresh]")
    assert not visitor.follow("a[href*='?paused']").select("meta[http-equiv=refresh]")


def test_sheets_are_listed_newest_first_and_can_be_deleted(keeper, visitor):
    for number in range(21):
        keeper.start(f"Player {number}")
    assert "Player 20" in visitor.get("/en/scoresheet/").one("#sheets li").text
    assert "Player 0" in visitor.follow("a[href*='skip=']").one("#sheets li").text
    visitor.get(keeper.url)
    assert "Player 20" not in visitor.submit("#delete-sheet").text


def test_a_repeated_delete_returns_to_the_list(keeper, visitor):
    sheet = keeper.start()
    for _ in range(2):
        page = visitor.submit("#delete-sheet", page=sheet)
        assert (page.status, page.url) == (200, "/en/scoresheet/")


def test_followers_see_changes_but_can_make_none(keeper, new_visitor):
    keeper.start()
    follower = new_visitor()
    page = follower.get(keeper.follow_url)
    assert not page.select("main form")
    assert keeper.url.split("/")[-1] not in page.html
    poll = page.one("#sheet")["hx-get"]
    assert follower.get(poll, htmx=True).status == 204
    keeper.deal("4 2 3 3", "5 2 4 2")
    assert totals_on(follower.get(poll, htmx=True)) == (72, -50)


def test_replacing_the_link_shuts_out_the_old_one(keeper, visitor):
    keeper.start()
    old = keeper.follow_url
    visitor.submit("#renew-link")
    assert visitor.get(old).status == 404
    assert visitor.get(keeper.follow_url).status == 200


@pytest.mark.parametrize(("lang", "separator"), [("en", ","), ("tr", ";"), ("hu", ";")])
def test_the_csv_suits_the_spreadsheets_of_each_language(keeper, visitor, lang, separator):
    keeper.start("Çağrı", "Győző", 'a,=2;"@b', "=1+1", lang=lang)
    keeper.deal("4 2 3 3", "5 2 4 2")
    keeper.bids("0 2 3 3")
    data = visitor.follow("a[href$='.csv']").response.data
    assert data.startswith(b"\xef\xbb\xbf")
    text = data.decode("utf-8-sig")
    headings, first, second = csv.reader(StringIO(text), delimiter=separator)
    assert all(name in " ".join(headings) for name in ("Çağrı", "Győző", "=1+1"))
    assert first[2:] == [*"42335242", "72", "72", "2", "-50", "-50", "0", *[""] * 5]
    assert second[2:7] == [*"0233", ""]
    for guess in ",;":
        cells = [cell for row in csv.reader(StringIO(text), delimiter=guess) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


def test_no_cell_starts_a_formula_where_a_language_puts_the_name_first(keeper, visitor, monkeypatch):
    monkeypatch.setattr(wording, "_", lambda message, **names: " ".join([*names.values(), message]))
    keeper.start("=1+1", "@b", "+2", "-3")
    headings = next(csv.reader(StringIO(visitor.follow("a[href$='.csv']").response.text)))
    assert [cell.split()[0] for cell in headings[2:6]] == ["=1+1", "@b", "+2", "-3"]
    assert not [cell for cell in headings if cell.startswith(("=", "+", "-", "@"))]
