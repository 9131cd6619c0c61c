"""Pages and lessons follow their reader's options, or say which rules they use."""

import re

import pytest

from tests.support.content import finish_lesson
from tests.support.figures import faults, odd_rules, plain_figures, reading_pages
from tutorial.spades import PRESETS, Refusal
from tutorial.spades.notation import rules_text
from tutorial.web.ui.reading.reader import library
from tutorial.web.wording.options import option_words
from tutorial.web.wording.rules import refusal_rule


def note(element):
    return [" ".join(each.text.split()) for each in element.select(".other-rules")]


@pytest.mark.parametrize(("seed", "language"), list(enumerate(["en", "tr", "hu"])))
def test_no_page_quotes_a_figure_of_other_rules(visitor, seed, language):
    visitor.get(f"/{language}/?rules={rules_text(odd_rules(seed))}")
    assert faults(reading_pages(visitor, language, slice(seed, None, 6))) == {}


@pytest.mark.parametrize("language", ["en", "tr", "hu"])
def test_the_plain_figures_are_noticed_where_they_belong(visitor, language):
    assert len(plain_figures(visitor.get(f"/{language}/rules/sheet/?rules=standard"))) == 3


def test_an_example_names_only_the_options_that_it_cannot_follow(visitor):
    page = visitor.get("/en/rules/tricks/?rules=jokers")
    assert note(page.one('[data-position="overruff"]')) == []
    assert note(page.one('[data-position="small-trump"]')) == [
        "This example has its own rules. Highest trumps: The ace of spades."
    ]
    assert note(visitor.get("/en/rules/tricks/?rules=turkish").soup) == []


def test_a_later_lesson_says_its_rules_once_and_quotes_their_figures(visitor):
    page = visitor.get("/en/course/set-or-bags/?rules=standard,bag_limit:7")
    assert note(page.soup) == [
        "What follows is written for other rules than yours. Bags that bring a penalty: 10."
    ]
    assert "Every 10 bags cost 100 points" in " ".join(page.one("article").text.split())


def test_the_worked_penalty_comes_at_the_readers_limit(visitor):
    page = visitor.get("/en/rules/scoring/?rules=standard,bag_limit:7,bag_penalty:130")
    assert page.one('[data-position="tenth-bag"] .total td').text.strip() == "50"  # 99 + 81 - 130


def test_a_table_without_nil_is_not_taught_it(visitor):
    for slug, mentions in (("scoring", []), ("faq", ["no nil"])):
        page = visitor.get(f"/en/rules/{slug}/?rules=jokers")
        said = " ".join(each.text for each in page.select(".text > :is(p, h2, figure)"))
        assert re.findall(r"(?i)\w+ nil\b", said) == mentions
    assert "Nil: Allowed" in note(visitor.get("/en/rules/nil/").soup)[0]
    link = visitor.get("/en/rules/variants/").one('[data-option="nil_tricks"] a')
    assert visitor.get(link["href"].partition("#")[0]).select("#failed-nil")


def test_the_walkthrough_is_dealt_from_the_readers_deck():
    deal = library().positions["whole-deal"].under(PRESETS["jokers"]).start
    cards = {str(card) for hand in deal.dealt.values() for card in hand}
    assert (len(cards), cards & {"SB", "SL", "C2", "H2"}) == (52, {"SB", "SL"})


def test_every_option_and_refusal_links_to_a_heading(app):
    with app.test_request_context("/en/"):
        app.preprocess_request()
        links = {words.rule for words in option_words().values()} | set(
            filter(None, map(refusal_rule, Refusal))
        )
    pages = library().books["en"].pages
    assert links <= {f"{slug}#{heading.anchor}" for slug, page in pages.items() for heading in page.headings}


@pytest.mark.parametrize(("track", "rules"), [("to-jokers", "turkish"), ("from-jokers", "jokers")])
def test_a_jokers_track_can_be_finished_from_the_other_table(visitor, track, rules):
    for slug in library().outline.tracks[track]:
        visitor.get(f"/en/course/{slug}/?rules={rules}")
        assert "☆" not in finish_lesson(visitor).one("#lesson-result").text
