import gzip
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.chromium import assert_accessible, assert_no_overflow, htmx_script, tab_to, wait_for_htmx
from tutorial.spades import PRESETS
from tutorial.spades.notation import rules_text

WEIGHT_LIMIT = 100_000


def visit(page, url):
    page.goto(url)
    wait_for_htmx(page)
    page.evaluate("window.samePage = true")


def test_a_lesson_by_keyboard_with_no_page_load(phone):
    visit(phone, "/en/course/your-bid/")
    for answer in ("W", "6", "3"):
        tab_to(phone, f'#quiz button[value="{answer}"]')
        phone.keyboard.press("Enter")
        expect(phone.locator("#quiz :focus [data-verdict=right]")).to_be_visible()
        tab_to(phone, "#next-question, #continue")
        if phone.locator("#next-question").count():
            phone.keyboard.press("Enter")
            expect(phone.locator("#quiz :focus [name=answer]").first).to_be_visible()
    expect(phone.locator("#lesson-result")).to_contain_text("3 of 3")
    assert phone.evaluate("window.samePage")
    assert_accessible(phone)
    phone.goto("/en/")
    expect(phone.locator(".hero")).to_contain_text("1 of 12")
    assert_accessible(phone)


def test_an_exercise_the_walkthrough_and_a_term_work_in_place(phone):
    visit(phone, "/hu/rules/deal/")
    phone.click('#try-who-leads button[value="N"]')
    expect(phone.locator("#try-who-leads [data-verdict=wrong]")).to_be_visible()
    phone.focus("#walk-on")
    for story in ("A licit.", "1. ütés.", "2. ütés."):
        phone.keyboard.press("Enter")
        expect(phone.locator("#walk-story")).to_contain_text(story)
    phone.locator(".term").first.click()
    expect(phone.locator(".term-note:visible")).to_have_count(1)
    assert phone.evaluate("window.samePage")
    assert_accessible(phone)


def test_search_as_you_type_lands_on_the_heading(phone):
    visit(phone, "/tr/search/")
    phone.keyboard.type("onuncu torb")
    first = phone.locator(".hits a").first
    expect(first).to_have_text("Torba cezası")
    assert_accessible(phone)
    first.click()
    expect(phone.locator("#bag-penalty")).to_be_in_viewport()


@pytest.mark.parametrize("path", ["", "course/", "house-rules/", "rules/variants/", "rules/nil/"])
def test_hungarian_pages_fit_a_narrow_phone_and_are_accessible(phone, path):
    phone.goto(f"/hu/{path}")
    assert_no_overflow(phone)
    assert_accessible(phone)


def test_the_longest_rules_page_is_light_with_all_its_assets(phone):
    visit(phone, "/hu/rules/strategy/")
    loaded = dict(
        phone.evaluate("performance.getEntries().map(e => [e.name.split('#')[0], e.encodedBodySize ?? 0])")
    )
    own = [size for url, size in loaded.items() if url.startswith("http") and "htmx" not in url]
    assert len(own) > 5
    assert all(own)
    assert sum(own) + len(gzip.compress(htmx_script())) < WEIGHT_LIMIT


@pytest.mark.parametrize("language", ["en", "tr", "hu"])
def test_the_longest_sheet_prints_on_one_page(desktop, language):
    longest = replace(
        PRESETS["hungarian"], blind_nil="trailing", exchange="trailing", max_deals=25, break_spades=True
    )
    longest = replace(
        longest, deck="jokers_deuces", board=4, ten_for_200=True, nil_tricks="ignored", bag_value=-1
    )
    desktop.goto(f"/{language}/rules/sheet/?rules={rules_text(longest)}")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", desktop.pdf(format=paper))) == 1


def test_changing_preset_or_language_keeps_the_anchor(phone):
    visit(phone, "/en/rules/nil/#exchange")
    for name, address in (("Turkish table", "/en/rules/nil/"), ("Magyar", "/hu/rules/nil/")):
        phone.locator(".menu summary").click()
        phone.locator(".menu").get_by_role("link", name=name).click()
        expect(phone).to_have_url(re.compile(rf"{address}\?rules=turkish#exchange$"))


def test_the_link_follows_the_form_and_back_leaves_saved_rules_alone(phone):
    visit(phone, "/en/house-rules/?rules=turkish")
    phone.get_by_label("Target score").fill("300")
    expect(phone.locator("#share-url")).to_have_value(re.compile("rules=turkish,target:300$"))
    phone.get_by_label("Target score").press("Enter")
    expect(phone.locator(".notice.good")).to_be_visible()
    phone.goto("/en/house-rules/?rules=turkish")
    assert_accessible(phone)
    assert_no_overflow(phone)
    phone.get_by_role("link", name="Back to my rules").click()
    expect(phone.get_by_label("Target score")).to_have_value("300")
