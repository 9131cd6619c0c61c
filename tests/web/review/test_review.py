import json
import re

import pytest

from tests.support.databases import count
from tests.support.review import overbid_and_play_out, overbid_for
from tutorial.services import judging
from tutorial.spades import Rules, Seat, Team
from tutorial.spades.notation import read_deal
from tutorial.store import matches
from tutorial.store.drills.models import ReviewRow
from tutorial.table import searching


def open_cards(page, seat):
    ranks = page.select(f"#step [data-seat={seat}] .holding > span > span:not(:first-child)")
    return sum(rank.text != "–" for rank in ranks)


def queued(store):
    return count(store, ReviewRow)


def test_stepping_through_a_deal_with_all_hands_open(table, visitor):
    page = visitor.follow("#review-deal")
    assert [open_cards(page, seat) for seat in Seat] == [13] * 4
    assert visitor.follow("#step-on").one("#step")["data-step"] == "1"
    visitor.follow("#step-on-trick")
    page = visitor.follow("#step-on-trick")
    assert [open_cards(page, seat) for seat in Seat] == [12] * 4
    assert len(page.select("#step .trick .card")) == 4
    assert "Winner of the trick" in page.one(".caption").text

    steps = [page, *(visitor.follow("#step-back") for _ in range(3))]
    assert sum(bool(step.select("#bots-reason")) for step in steps) == 3
    assert visitor.get(f"{table.url}review/1?step=999").one("#step-on")["aria-disabled"]


def test_the_costliest_decisions_are_found_once_and_join_the_review_queue(table, visitor, store, monkeypatch):
    visitor.get(f"{table.url}review/1")
    visitor.get(table.url)
    monkeypatch.setattr(judging, "review", None)
    page = visitor.follow("#review-deal")
    decisions = page.select(".decisions > li")
    assert 1 <= len(decisions) == queued(store) <= 3
    assert all(
        "The coach's choice" in each.select_one("details.better:not([open])").text for each in decisions
    )

    page = visitor.get(f"{table.url}review/")
    assert len(page.select(".decisions > li")) == len(decisions)
    assert [row.td.text for row in page.select(".chart tbody tr")][2] == "50%"


def test_a_deal_that_ended_while_the_coach_was_not_ready_is_analysed_on_request(
    sit_down, visitor, store, monkeypatch
):
    table = sit_down()
    with monkeypatch.context() as cold:
        cold.setattr(searching, "is_ready", lambda: False)
        overbid_and_play_out(table)
        page = visitor.follow("#review-deal")
        assert visitor.submit("#analyse").status == 503
    assert queued(store) == 0
    for _ in range(2):
        assert len(visitor.submit("#analyse", page=page).select(".decisions > li")) == queued(store) > 0


def test_trying_again_hides_the_answer_grades_the_choice_and_plays_on(table, visitor):
    visitor.follow("#review-deal")
    asked = visitor.follow(".decisions .retry")
    assert not asked.select(".better, .good, .hint, .holding")
    assert "coach" not in asked.one("#retry").text

    answers = [button["value"] for button in asked.select("button[name=answer]:not([aria-disabled])")]
    graded = [visitor.press("answer", answer, page=asked).one("#verdict")["class"] for answer in answers]
    assert {classes[-1] for classes in graded} == {"good", "bad"}

    while visitor.page.select("button[name=answer]"):
        visitor.submit("button[name=answer]:not([aria-disabled])", htmx=True)
    assert "In the match:" in visitor.page.text
    assert visitor.get(f"{asked.url}?answer=blind").select("#retry .notice.bad")
    assert visitor.get(f"{asked.url}?answer=zzz").status == 400


def test_a_long_match_is_reviewed_without_replaying_it(sit_down, visitor, store, monkeypatch):
    table = sit_down()
    scores = overbid_for(30, store, table.url)
    replayed, read_deal = [], matches.read_deal
    monkeypatch.setattr(matches, "read_deal", lambda *given: replayed.append(given) or read_deal(*given))

    def figures(rows):
        return [[int(word) for word in row.get_text(" ").replace("−", "-").split()[-4:]] for row in rows]

    chart = visitor.get(f"{table.url}review/28").one(".chart tbody")
    assert figures(chart.select("tr")) == [
        [score.number, *(score.after[team].points for team in Team)] for score in scores[2:28]
    ]
    assert figures(visitor.get(f"{table.url}review/").select("#deals tbody tr")) == [
        [figure for side in score.teams.values() for figure in (side.points, side.after.points)]
        for score in scores
    ]
    assert len(replayed) == 2


@pytest.mark.parametrize("seat", [Seat.NORTH, Seat.EAST])
def test_a_review_a_retry_and_a_link_from_another_seat(sit_down, visitor, new_visitor, seat):
    table = sit_down(seat=seat.value)
    overbid_and_play_out(table)
    us = f"[data-total={seat.team}]"
    total = table.page.one(us).text

    page = visitor.follow("#review-deal")
    assert page.one(f"#step .bottom[data-seat={seat}] .plate b").text == "You"
    assert page.one(us).text == total
    assert [heading.text for heading in page.select(".score-table thead th")] == ["Us", "Them"]
    assert page.select(".score-table [data-total]")[0]["data-total"] == seat.team
    link = visitor.submit("#sharing").one("#share-url")["value"]
    own_move = visitor.follow(".decisions h3 a")
    assert own_move.one(".caption b").text.startswith("You:")
    assert not own_move.select("#bots-reason")

    visitor.follow(".decisions .retry")
    assert visitor.submit("button[name=answer]:not([aria-disabled])").select("#verdict")
    assert visitor.page.one(f"#retry .bottom[data-seat={seat}] .plate b").text == "You"
    assert visitor.get(f"{table.url}review/").one(f".scoreboard [data-team={seat.team}] dt").text == "Us"

    shared = new_visitor().get(link)
    assert shared.one(f"#step .bottom[data-seat={seat}] .plate b").text == seat.name.title()


def test_a_learner_who_follows_every_hint_is_not_blamed(sit_down, visitor):
    table = sit_down(guidance="hints")
    while not table.page.select("#deal-score"):
        table.press("hint", htmx=True)
        table.press("hint", htmx=True)
        visitor.submit("button.suggested, button.card.hint", htmx=True)
    assert "Well played" in visitor.follow("#review-deal").text


def test_a_shared_link_shows_one_deal_until_it_is_withdrawn(table, visitor, new_visitor):
    visitor.follow("#review-deal")
    link = visitor.submit("#sharing").one("#share-url")["value"]
    friend = new_visitor()
    page = friend.get(link)
    assert open_cards(page, "E") == 13
    assert not page.select("main form, .grade")
    assert table.url.split("/")[-2] not in page.html
    assert "[Deal " in friend.follow("a[href$='.pbn']").html
    assert friend.get(f"{table.url}review/1").status == 404

    visitor.submit("#sharing")
    assert friend.get(link).status == 404


def test_no_hidden_card_of_an_unfinished_deal_can_be_reached(table, visitor):
    visitor.get(table.url)
    table.step()
    token = {"csrf_token": table.page.one("[name=csrf_token]")["value"]}
    deal = f"{table.url}review/2"
    assert [visitor.get(deal + path).status for path in ("", "/deal.pbn", "/again/0")] == [404] * 3
    assert [visitor.post(deal + path, token).status for path in ("", "/share")] == [404] * 2
    assert len(visitor.get(f"{table.url}review/").select("#deals tbody tr")) == 1

    finished, unfinished = visitor.get("/en/account/data.json").response.json["tables"]["deals"]
    assert read_deal(Rules(), finished["text"]).score
    assert not re.search(r"\b[SHDC][2-9TJQKA]\b", json.dumps(unfinished))
    assert unfinished["text"].startswith("~")


@pytest.mark.parametrize(("language", "rules"), [("tr", "turkish"), ("hu", "hungarian")])
def test_the_review_in_the_other_languages_and_presets(sit_down, visitor, language, rules):
    table = sit_down(language, rules=rules)
    assert visitor.get(f"{table.url}review/").select("main .notice")
    visitor.get(table.url)
    overbid_and_play_out(table)
    for path in ("", "1", "1?step=3", "1?step=56"):
        page = visitor.get(f"{table.url}review/{path}")
        assert page.status == 200
        assert not re.search(r"\b(the|trick|deal)\b", page.one("main").text, re.IGNORECASE)
