"""A link shows its rules, and never replaces house rules unasked."""

import pytest

from tutorial.spades.notation import read_rules
from tutorial.web.wording.options import rule_changes
from tutorial.web.wording.rules import rules_name

OWN = "turkish,target:300"
FRIENDS = "standard,break_spades:no"


@pytest.fixture
def owner(visitor):
    visitor.get("/en/house-rules/")
    visitor.follow('main a[href$="rules=turkish"]')
    visitor.press("save", fields={"target": "300"})
    return visitor


def kept(visitor):
    return visitor.client.get_cookie("spades_rules").value.strip('"').replace("\\054", ",")


def in_force(page):
    return page.one(".menu summary .roomy").text


@pytest.mark.parametrize(
    "url",
    [
        "/en/house-rules/?rules=turkish",
        "/en/house-rules/?rules=turkish&saved=1",
        f"/en/scoresheet/one-deal?rules={FRIENDS}",
        "/?rules=hungarian",
    ],
)
def test_a_link_leaves_house_rules_alone(owner, url):
    page = owner.get(url)
    assert "Your own are still saved" in page.one("#borrowed-rules").text
    assert "now apply" not in page.text
    assert in_force(owner.follow("#own-rules")) == "Turkish table · 300"
    assert kept(owner) == OWN


def test_borrowed_rules_go_along_through_links_and_forms(owner):
    page = owner.get(f"/en/rules/?rules={FRIENDS}")
    assert "Leading spades: At any time" in page.one("#borrowed-rules").text
    assert "rules=" not in page.one("[rel=canonical]")["href"]
    assert in_force(owner.submit(".search-box", {"q": "nil"})) == "House rules"
    owner.follow('.site-nav [href*="/rules/"]')
    owner.follow('main [href*="/faq/"]')
    assert in_force(owner.follow('main [href^="/en/play/?"]')) == "House rules"
    assert "House rules · 500" in owner.submit("#new-match").one("main").text
    assert kept(owner) == OWN


def test_a_games_own_rules_outrank_borrowed_ones(owner):
    owner.get("/en/play/?rules=standard")
    owner.submit("#new-match", {"rules": "hungarian"})
    assert "Spades may be led at any time" in owner.follow(".match-rules a").text


def test_a_friends_rules_are_kept_when_asked(owner):
    owner.get(f"/en/rules/nil/?rules={FRIENDS}")
    page = owner.follow("#keep-rules")
    assert (page.url, kept(owner), page.select("#borrowed-rules")) == ("/en/rules/nil/", FRIENDS, [])


def test_house_rules_stay_one_press_away_after_presets_are_kept(owner):
    for preset in ("standard", "hungarian"):
        owner.get(f"/en/rules/?rules={preset}")
        owner.follow("#keep-rules")
        assert kept(owner) == preset
    assert in_force(owner.follow("#saved-rules")) == "Turkish table · 300"
    assert kept(owner) == OWN


def test_without_house_rules_a_link_is_kept_at_once(owner, new_visitor):
    owner.get("/en/rules/?rules=hungarian")
    stranger = new_visitor()
    for rules in ("standard", "hungarian", FRIENDS):
        assert not stranger.get(f"/en/rules/?rules={rules}").select("#borrowed-rules")
        assert kept(stranger) == rules


@pytest.mark.parametrize(
    ("rules", "name", "changes"),
    [
        ("hungarian", "Hungarian table", []),
        ("standard,target:250", "Standard · 250", []),
        ("standard,blind_nil:never", "House rules", [("Blind nil", "Never")]),
        ("turkish,exchange:blind_nil,floor:-300", "House rules", [("Lower limit", "−300")]),
        ("standard,must_pass:yes", "House rules", [("Exactly on the target", "Play goes on")]),
    ],
)
def test_rules_have_a_name_and_a_list_of_changes(app, rules, name, changes):
    with app.test_request_context("/en/"):
        assert (rules_name(read_rules(rules)), rule_changes(read_rules(rules))) == (name, changes)


def test_a_sheet_on_house_rules_says_what_they_are(visitor):
    visitor.get(f"/en/scoresheet/?rules={FRIENDS}")
    assert "Standard, except: Leading spades: At any time" in visitor.submit("#new-sheet").text


def test_the_offer_to_keep_borrowed_rules_stays_off_the_table(visitor):
    visitor.get("/en/?rules=turkish,break_spades:no")
    assert visitor.get("/en/play/?rules=hungarian").select("#borrowed-rules")
    table = visitor.submit("#new-match")
    assert table.select("#match")
    assert not table.select("#borrowed-rules")
