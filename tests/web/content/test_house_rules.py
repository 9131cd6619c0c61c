import re
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.drills import Learner
from tests.support.options import any_rules
from tutorial.spades import Rules
from tutorial.spades.notation import read_rules, rules_text
from tutorial.spades.rules import OPTIONS
from tutorial.web.wording.options import option_words


def save(visitor, **fields):
    visitor.get("/en/house-rules/")
    return visitor.press("save", fields=fields)


def share(visitor, **fields):
    visitor.get("/en/house-rules/")
    return visitor.press("share", fields=fields)


def shared_rules(page):
    return read_rules(page.one("#share-url")["value"].partition("rules=")[2])


@settings(max_examples=8)
@given(any_rules())
def test_the_form_sets_any_rules(visitor, rules):
    fields = {option: "" if value is None else value for option, value in asdict(rules).items()}
    assert shared_rules(save(visitor, **fields)) == rules


def test_saved_rules_govern_the_pages_and_the_link_gives_them_to_a_friend(visitor, new_visitor):
    link = save(visitor, target="750", break_spades="False").one("#share-url")["value"]
    friend = new_visitor()
    friend.get(link)
    for reader in (visitor, friend):
        assert "Spades may be led at any time" in reader.get("/en/rules/sheet/").text
        assert "750 pontig" in reader.get("/hu/rules/aim/").text


@pytest.mark.parametrize("typed", ["-300", "−300", " 300 ", "– 300"])
def test_the_floor_is_read_as_meant(visitor, typed):
    assert shared_rules(save(visitor, floor=typed)).floor == -300


def test_a_bad_value_is_named_and_the_rest_of_the_form_is_kept(visitor):
    page = save(visitor, target="fifty", direction="counterclockwise")
    assert page.status == 422
    assert page.one("[aria-invalid]")["value"] == "fifty"
    assert page.one("[name=direction][checked]")["value"] == "counterclockwise"
    assert shared_rules(share(visitor)) == Rules()


@settings(max_examples=25)
@given(st.sampled_from(list(OPTIONS)), st.text(max_size=8))
def test_no_value_breaks_the_form(client, option, text):
    fields = {name: value or "" for name, value in Rules(must_pass=True).to_json().items()}
    reply = client.get("/en/house-rules/", query_string={**fields, option: text, "save": 1})
    assert reply.status_code in (303, 422)


def test_saved_rules_govern_a_drill_and_a_new_match(visitor):
    save(visitor, target="750")
    Learner(visitor).starts("match-end")
    assert "750" in visitor.page.one("#question").text
    visitor.get("/en/play/")
    assert "750" in visitor.submit("#new-match").one("main").text


@pytest.mark.parametrize("name", OPTIONS)
def test_every_option_and_value_has_its_words(app, name):
    option = OPTIONS[name]
    named = ([] if option.is_number else list(option.values)) + [None] * option.may_be_none
    with app.test_request_context("/en/"):
        assert option_words().keys() == OPTIONS.keys()
        words = option_words()[name]
    assert set(words.values) == set(named)
    assert all([words.label, words.rule, *words.values.values()])


def test_the_link_follows_the_form_without_saving_it(visitor):
    assert not visitor.get("/en/house-rules/").select("#share-url")
    assert shared_rules(share(visitor, target="300")) == Rules(target=300)
    assert shared_rules(visitor.press("share", fields={"floor": "90"})) == Rules(target=300, floor=-90)
    assert shared_rules(share(visitor)) == Rules()


def test_the_print_sheet_follows_the_form_and_leaves_saved_rules_alone(visitor):
    save(visitor, target="750")
    assert "reaches 300" in visitor.press("print", fields={"target": "300"}).text
    assert shared_rules(share(visitor)).target == 750


@pytest.mark.parametrize("button", ["share", "print"])
def test_a_faulty_form_gives_no_link_and_no_sheet(visitor, button):
    visitor.get("/en/house-rules/")
    page = visitor.press(button, fields={"target": "3"})
    assert (page.status, page.one("[aria-invalid]")["value"]) == (422, "3")
    assert not page.select("#share-url")


@settings(max_examples=15)
@given(any_rules(bag_limit=st.sampled_from([None, 10])))
def test_the_stylesheet_hides_just_the_options_that_mean_nothing(visitor, rules):
    page = visitor.get(f"/en/house-rules/?rules={rules_text(rules)}")
    styles = visitor.client.get(page.one("link[href*=house-rules][rel=stylesheet]")["href"]).text
    hiding = re.search(r"`Rules.ignored`.*?\*/(.*?)\{ display: none", styles, re.DOTALL)[1]
    assert sorted(each["data-option"] for each in page.select("[data-option]")) == sorted(OPTIONS)
    assert {each["data-option"] for each in page.select(hiding)} == rules.ignored


def test_a_slip_in_a_hidden_field_holds_nothing_up(visitor):
    assert save(visitor, nil_value="lots").status == 422
    assert shared_rules(save(visitor, nil_value="lots", nil="False")) == Rules(nil=False)


def test_only_the_questions_with_a_change_or_a_slip_are_open(visitor):
    assert not visitor.get("/en/house-rules/?rules=jokers").select("#house-rules details[open]")
    page = visitor.get("/en/house-rules/?rules=jokers,bag_limit:5")
    assert [each.text for each in page.select("#house-rules [open] summary")] == [
        "How do you score contracts and bags?"
    ]
    assert visitor.press("save", fields={"max_deals": "0"}).one("details[open] [aria-invalid]")


def test_the_summary_tells_the_table_in_its_own_figures(visitor):
    page = visitor.get("/en/house-rules/?rules=jokers,bag_limit:5,bag_penalty:50,set_price:short")
    assert [line.text for line in page.select("#summary li")] == [
        "Above the ace of spades, from the top: big joker, little joker, ♦2, ♠2.",
        "A team bids at least 4. There is no nil.",
        "A missed contract costs 10 for each trick short. But a contract of 10 or more wins or loses 200. "
        "A bag scores 1. Reaching 5 bags costs 50 points.",
        "You play to 500.",
    ]
