"""The database, cookies and links of release 1 open whole, and whatever was left unfinished goes on."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.release1 import outside
from tests.release1.outside import FACTS, PLAYABLE, answer, browser, cards, move, play_until

STORED = outside.recorded("stored")
COOKIES, OWN, SHARED = STORED["cookies"], STORED["pages"]["own"], STORED["pages"]["shared"]
MATCHES, ROUNDS = STORED["open matches"], STORED["open rounds"]
TABLES = outside.with_daily_set_on(datetime.now(UTC).date(), STORED["tables"])
LEARNER_ID = COOKIES["learner"]["spades_learner"].partition(".")[0]


def learner(app):
    return browser(app, {"spades_learner": COOKIES["learner"]["spades_learner"]})


def at_table(app, name):
    visitor = learner(app)
    visitor.get(MATCHES[name])
    return visitor


def hand(page):
    return set(cards(page, ".own-cards").split())


def has_the_learners_sheets(visitor):
    return outside.private_links(visitor.get("/en/scoresheet/")) == OWN["/en/scoresheet/"][1]


def assert_shown(visitor, pages, wanted):
    for address, (kind, facts) in pages.items():
        if kind == wanted:
            page = visitor.get(address)
            assert (page.status, FACTS[kind](page)) == (200, facts), address


@pytest.mark.parametrize("kind", sorted({kind for kind, _ in OWN.values()}))
def test_the_learners_pages_show_what_they_showed(upgraded, kind):
    assert_shown(learner(upgraded), OWN, kind)


@pytest.mark.parametrize("kind", sorted({kind for kind, _ in SHARED.values()}))
def test_shared_links_show_a_stranger_what_they_showed(upgraded, kind):
    assert_shown(browser(upgraded), SHARED, kind)


def test_matches_and_rounds_stay_private(upgraded):
    friend = browser(upgraded, COOKIES["friend"])
    assert {friend.get(address).status for address in (MATCHES["hint"], ROUNDS["scoring"])} == {404}


def test_the_download_names_all_that_was_stored_and_no_hidden_hand(upgraded):
    download = learner(upgraded).get("/en/account/data.json").html
    for table, key in (
        ("matches", "id"),
        ("drill_rounds", "id"),
        ("review_items", "fingerprint"),
        ("score_sheets", "id"),
        ("device_links", "token"),
    ):
        kept = [row[key] for row in TABLES[table] if row["learner_id"] == LEARNER_ID]
        assert kept, table
        assert [each for each in kept if each not in download] == [], table
    hidden = [row["hands"]["E"] for row in TABLES["deals"] if not row["finished"]]
    assert [held for held in hidden if held in download] == []


def test_the_cookies_keep_the_language_the_deck_and_the_rules(upgraded):
    visitor = browser(upgraded, COOKIES["learner"])
    home = visitor.get("/")
    assert (home.url, home.one("html")["data-deck"]) == ("/hu/", "four")
    rules = outside.recorded("interface")["rules links"][STORED["house rules"]]
    assert rules.items() <= outside.chosen_rules(visitor.get("/hu/house-rules/")).items()


def test_the_device_link_brings_the_progress(upgraded):
    laptop = browser(upgraded)
    assert not has_the_learners_sheets(laptop)
    laptop.get(STORED["device link"])
    laptop.submit("#use-link")
    assert has_the_learners_sheets(laptop)


def test_progress_that_was_set_aside_can_be_taken_back(resumed):
    phone, friends_round = browser(resumed, COOKIES["borrowed"]), min(STORED["answered links"].values())
    assert has_the_learners_sheets(phone)
    phone.get("/en/account/")
    phone.follow("#set-aside a")
    phone.submit("#use-link")
    assert phone.get(friends_round).status == 200


def test_a_question_keeps_its_fingerprint(resumed):
    """The round in which a person answers a link is named after the question's fingerprint."""
    friend = browser(resumed, COOKIES["friend"])
    for link, first_round in STORED["answered links"].items():
        assert friend.submit("#question", outside.first_answer(friend.get(link))).url == first_round, link


def test_the_daily_set_begun_before_the_upgrade_is_the_one_that_goes_on(resumed):
    (daily,) = (row for row in TABLES["drill_rounds"] if row["day"])
    round_id = outside.daily_round_id(LEARNER_ID, datetime.now(UTC).date(), daily["rules"])
    visitor = learner(resumed)
    visitor.get("/en/play/")
    assert visitor.post("/en/drills/daily/").url == f"/en/drills/round/{round_id}/"
    assert visitor.page.one("#question [name=at]")["value"] == "3.0"


@pytest.mark.parametrize("name", sorted(ROUNDS.keys() - {"daily"}))
def test_an_open_round_goes_on(resumed, name):
    visitor = learner(resumed)
    visitor.get(ROUNDS[name])
    assert answer(visitor).url == ROUNDS[name]
    assert visitor.page.select("#next")


def test_the_review_queue_is_as_long_as_it_was(upgraded):
    kept = [row for row in TABLES["review_items"] if row["learner_id"] == LEARNER_ID]
    hour_later = datetime.fromisoformat(STORED["recorded at"]) + timedelta(hours=1)
    due = sum(datetime.fromisoformat(row["due_at"]) <= hour_later for row in kept)
    assert due in outside.figures(learner(upgraded).get("/en/drills/"), "main a[href$='/drills/review/']")


def test_the_review_queue_asks_its_questions(resumed):
    visitor = browser(resumed, COOKIES["friend"])
    visitor.get("/en/drills/review/")
    visitor.press("review")
    assert answer(visitor).select("button#next")


def test_a_pending_warning_can_be_taken_back(resumed):
    visitor = at_table(resumed, "warning")
    held = hand(visitor.page)
    page = visitor.press("undo")
    assert not page.select("#warning")
    assert len(hand(page) - held) == 1
    assert held < hand(page)


@pytest.mark.parametrize("name", ["hint", "blind choice", "between deals", "exchange"])
def test_an_open_match_goes_on(resumed, name):
    visitor = at_table(resumed, name)
    held = hand(play_until(visitor, PLAYABLE))
    if move(visitor).select("#warning"):
        visitor.press("go")
    assert len(held - hand(visitor.page)) == 1


def test_a_match_for_gold_is_played_to_its_end_and_reviewed(resumed):
    visitor = at_table(resumed, "gold")
    totals = FACTS["table"](play_until(visitor, "#match-result"))["totals"]
    assert len(totals) == 4
    assert FACTS["review"](visitor.get(f"{MATCHES['gold']}review/1"))["totals"] == totals


def test_a_clock_that_ran_out_makes_its_move(resumed):
    assert len(hand(at_table(resumed, "clock").page)) == 12


def test_a_table_left_open_in_a_tab_takes_its_move(resumed):
    tab = STORED["tabs"]["table"]
    page = browser(resumed, COOKIES["learner"]).post(tab["action"], tab["fields"])
    assert hand(page) == set(OWN[MATCHES["tab"]][1]["hand"].split()) - {tab["fields"]["card"]}


def test_a_sheet_left_open_in_a_tab_takes_its_deal(resumed):
    tab = STORED["tabs"]["sheet"]
    tricks = {"tricks-N": "4", "tricks-E": "3", "tricks-S": "3", "tricks-W": "3"}
    page = browser(resumed, COOKIES["learner"]).post(tab["action"], tab["fields"] | tricks)
    ours, theirs = OWN[page.url][1]["totals"]
    assert FACTS["sheet"](page)["totals"] == [ours + 61, theirs + 60]
