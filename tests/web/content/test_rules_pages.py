import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.content import answer_fields
from tests.support.options import any_rules
from tutorial.spades import PRESETS
from tutorial.spades.notation import rules_text
from tutorial.spades.rules import OPTIONS
from tutorial.web.features.rules.cache import MAX_PAGES
from tutorial.web.ui.reading.reader import library

SLUGS = library().outline.pages


def words(element):
    return " ".join(element.get_text(" ").split())


def taught(page):
    """The page's text without its notes on other tables."""
    for note in page.select(".other-tables"):
        note.decompose()
    return " ".join(page.one("main").get_text().split())


def example(page, name):
    return page.one(f'.text > [data-position="{name}"]')


@pytest.mark.parametrize("language", ["en", "tr", "hu"])
@pytest.mark.parametrize(
    ("preset", "name", "deal", "total"),
    [
        ("standard", "made-with-bags", "+72", None),
        ("standard", "one-short", "−50", None),
        ("standard", "tenth-bag", "−19", "80"),
        ("standard", "negative-bags", "+52", "−48"),
        ("turkish", "failed-nil", "−179", None),
        ("hungarian", "failed-nil", "−20", None),
    ],
)
def test_the_worked_scores_are_on_the_page(visitor, language, preset, name, deal, total):
    figure = example(visitor.get(f"/{language}/rules/scoring/?rules={preset}"), name)
    assert words(figure.select_one(".sum td")) == deal
    assert [words(cell) for cell in figure.select(".total td")] == ([total] if total else [])


def test_the_tenth_bag_shows_where_each_point_comes_from(visitor):
    text = words(example(visitor.get("/en/rules/scoring/"), "tenth-bag"))
    for part in ("Contract made +80", "Overtricks +1", "Bag penalty −100", "Score before 99"):
        assert part in text


def test_the_bids_are_pooled(visitor):
    figure = example(visitor.get("/en/rules/bidding/"), "pooled-bids")
    assert "Your team's contract: 7. The opponents' contract: 8." in words(figure)


@pytest.mark.parametrize(
    ("name", "preset", "allowed"),
    [
        ("no-need-to-trump", "turkish", {"S2", "CK"}),
        ("no-need-to-overtake", "turkish", {"H3", "HK"}),
        ("lead-unbroken", "standard", {"HJ", "H4", "C9", "DQ", "D6"}),
        ("lead-unbroken", "hungarian", {"SA", "SK", "S5", "HJ", "H4", "C9", "DQ", "D6"}),
    ],
)
def test_the_worked_plays_are_on_the_page(visitor, name, preset, allowed):
    figure = example(visitor.get(f"/tr/rules/tricks/?rules={preset}"), name)
    assert {card["data-card"] for card in figure.select(".hand .card:not(.dim)")} == allowed


def test_under_hungarian_no_page_teaches_that_spades_must_be_broken(visitor):
    def pages_that_teach_it(preset):
        urls = [f"rules/{slug}" for slug in SLUGS] + [f"course/{slug}" for slug in library().outline.lessons]
        texts = {url: taught(visitor.get(f"/en/{url}/?rules={preset}")).lower() for url in urls}
        signs = ("broken", "may not lead", "don't lead a spade", "not until somebody")
        return {url for url, text in texts.items() if any(sign in text for sign in signs)}

    assert {"rules/tricks", "rules/faq", "rules/sheet", "course/leading"} <= pages_that_teach_it("standard")
    assert pages_that_teach_it("hungarian") == {"rules/variants"}  # which compares the presets


def test_under_turkish_the_bidding_starts_on_the_dealers_right(visitor):
    page = visitor.get("/en/rules/bidding/?rules=turkish")
    assert "dealer's left" in words(page.one(".other-tables"))
    assert "West bids first" in words(example(page, "north-deals"))
    assert "starts on the dealer's right" in taught(page)


def test_a_note_on_other_tables_works_its_example_the_other_way(visitor):
    note = visitor.get("/en/rules/scoring/").one('.other-tables [data-position="failed-nil"]')
    assert words(note.select_one(".sum td")) == "−20"


def test_the_comparison_shows_every_option_of_every_preset_and_of_house_rules(visitor):
    page = visitor.get("/en/rules/variants/?rules=turkish,target:321")
    assert {row["data-option"] for row in page.select(".presets tbody tr")} == set(OPTIONS)
    assert [words(cell) for cell in page.select('[data-option="floor"] td')] == [
        "No limit",
        "−200",
        "−200",
        "No limit",
        "−200",
    ]
    assert [words(cell) for cell in page.select('[data-option="blind_nil_value"] td')] == ["200", *"––––"]
    assert words(page.one('[data-option="target"] .chosen')) == "321"


@settings(max_examples=20)
@given(any_rules(), st.sampled_from(SLUGS), st.sampled_from(["en", "tr", "hu"]))
def test_a_page_reads_under_any_house_rules(shared_app, rules, slug, language):
    response = shared_app.test_client().get(f"/{language}/rules/{slug}/?rules={rules_text(rules)}")
    assert response.status_code == 200


@pytest.mark.parametrize("slug", SLUGS)
def test_each_exercise_is_graded_in_place(visitor, slug):
    page = visitor.get(f"/en/rules/{slug}/")
    assert not page.select("[data-verdict]")
    for form in page.select("form.try"):
        for right in (True, False):
            fields = answer_fields(form, form["id"].removeprefix("try-"), PRESETS["standard"], right)
            reply = visitor.submit(f"#{form['id']}", fields, htmx=True, page=page)
            assert not reply.select("h1")
            assert bool(reply.select("[data-verdict=right]")) == right


def test_without_scripts_the_answer_comes_on_the_whole_page_and_can_be_tried_again(visitor):
    visitor.get("/en/rules/bidding/")
    page = visitor.press("answer", "5")
    assert page.select("h1")
    assert "Your answer: 5" in words(page.one("#try-sum-the-bids [data-verdict=wrong]"))
    assert not visitor.press("again").select("[data-verdict=wrong]")


@pytest.mark.parametrize(
    "query", ["try=sum-the-bids", "try=sum-the-bids&answer=99", "try=sum-the-bids&answer=%00"]
)
def test_an_unreadable_answer_is_asked_again(visitor, query):
    assert "Choose one of the answers" in visitor.get(f"/en/rules/bidding/?{query}").text


@pytest.mark.parametrize(
    "url",
    [
        "poker/",
        "deal/?try=x",
        "deal/?walk=x&step=1",
        "deal/?walk=whole-deal&step=16",
        "nil/?walk=nil-made&step=1",
    ],
)
def test_what_does_not_exist_is_not_found(visitor, url):
    assert visitor.get(f"/en/rules/{url}").status == 404


def test_a_card_that_may_not_be_played_says_why(visitor):
    visitor.get("/en/rules/nil/")
    assert "You still hold clubs" in visitor.press("answer", "SA").text


def test_the_walkthrough_steps_from_the_deal_to_the_score(visitor):
    stories = [words(visitor.get("/en/rules/deal/").one("#walk-story"))]
    stories += [words(visitor.submit("#walk-on", htmx=True).one("#walk-story")) for _ in range(16)]
    openings = [story.partition(".")[0] for story in stories]
    assert openings == [
        "The deal",
        "The bids",
        *(f"Trick {n}" for n in range(1, 14)),
        "The score",
        "The deal",
    ]


def test_a_term_is_explained_only_where_it_first_occurs(visitor):
    page = visitor.get("/tr/rules/scoring/")
    targets = [button["popovertarget"] for button in page.select(".term")]
    assert len(targets) == len(set(targets))
    assert {note["id"] for note in page.select(".term-note")} == set(targets)
    assert "biriken torbaların cezası" in words(page.one("#term-bag"))


def test_the_glossary_names_each_term_in_all_three_languages(visitor):
    names = visitor.get("/en/rules/glossary/").one("#bag + .translations")
    assert {name["lang"]: words(name).split()[-1] for name in names.select("[lang]")} == {
        "tr": "Torba",
        "hu": "Zsák",
    }


def test_the_questions_are_structured_data_for_the_readers_rules(visitor):
    page = visitor.get("/en/rules/faq/?rules=hungarian")
    data = json.loads(page.one('script[type="application/ld+json"]').string)
    answers = {entry["name"]: entry["acceptedAnswer"]["text"] for entry in data["mainEntity"]}
    assert list(answers) == [words(heading) for heading in page.select(".text h2")]
    assert answers["May I lead a spade at the start?"].startswith("Yes.")


def test_next_leads_through_every_page_in_order(visitor):
    seen = [visitor.get("/en/rules/aim/").url]
    while visitor.page.select("a[rel=next]"):
        seen.append(visitor.follow("a[rel=next]").url)
    assert seen == [f"/en/rules/{slug}/" for slug in SLUGS]
    assert visitor.follow("a[rel=prev]").url == seen[-2]


def test_one_readers_rules_never_reach_another_through_the_cache(new_visitor):
    first, second = new_visitor(), new_visitor()
    first.get("/en/?rules=standard,target:750")
    assert "750" in first.get("/en/rules/aim/").text
    assert "750" not in second.get("/en/rules/aim/").text


def test_a_cached_page_is_compressed_revalidated_and_the_cache_is_bounded(app, client):
    plain = client.get("/en/rules/aim/")
    assert (
        gzip.decompress(client.get("/en/rules/aim/", headers={"Accept-Encoding": "gzip"}).data) == plain.data
    )
    assert client.get("/en/rules/aim/", headers={"If-None-Match": plain.headers["ETag"]}).status_code == 304
    for target in range(100, 110 + MAX_PAGES):
        client.get(f"/en/rules/?rules=standard,target:{target}")
    assert app.extensions["rendered_pages"].cache_info().currsize == MAX_PAGES
