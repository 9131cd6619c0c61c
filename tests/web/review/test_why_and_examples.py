import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.tables import HANDS
from tutorial.coach.verdicts import assess
from tutorial.spades import Deal, Rules, Seat
from tutorial.web.ui.weighing import example_url


def test_the_review_weighs_every_choice_and_shows_an_example(table, visitor, new_visitor):
    worst = visitor.follow("#review-deal").select(".decisions li")[0]
    page = visitor.get(worst.select_one(".why-not")["href"])
    costs = [tag.text for tag in page.select(".weighed .tag")]
    assert costs[0] == "the hint"
    assert f"costs about {worst.select('p')[1].text.split()[-2]} points" in costs
    assert new_visitor().get(page.url).status == 404
    assert visitor.get(page.url.rpartition("/")[0] + "/99").status == 404

    example = visitor.get(page.select(".example")[-1]["href"])
    assert "not the real cards" in example.one("#made-up").text
    assert len(example.select(".history")) == 2
    assert example.one("#back")["href"] == urlsplit(page.url).path


@pytest.fixture
def overbids(shared_app):
    """The address of an example of South's bid of 9, in two deals that differ only in the hidden hands."""
    swapped = {**HANDS, Seat.EAST: HANDS[Seat.NORTH], Seat.NORTH: HANDS[Seat.EAST]}
    views = [Deal.start(Rules(), Seat.EAST, hands).view() for hands in (HANDS, swapped)]
    with shared_app.test_request_context("/en/"):
        return [
            example_url(view, replace(assess(view, 9, seed=1, effort=0.1), better=3), "/en/")
            for view in views
        ]


def test_an_example_owes_nothing_to_the_real_hidden_cards(overbids, visitor):
    assert overbids[0] == overbids[1]
    page = visitor.get(overbids[0])
    for seat, held in HANDS.items():
        shown = re.findall(r"10|[2-9JQKA]", page.one(f"[data-seat={seat}] .holding").text)
        assert len(shown) == len(held)
        assert (sorted(shown) == sorted(card.rank.label for card in held)) == (seat is Seat.SOUTH)


def test_a_damaged_address_is_refused_and_cannot_lead_off_the_site(overbids, visitor):
    url = overbids[0]
    view = parse_qs(urlsplit(url).query)["view"][0]
    for good, bad in ((view, view[:9]), ("played=9", "played=SA"), ("stake=", "stake=x"), ("under=", "u=")):
        assert "cannot be read" in visitor.get(url.replace(good, bad)).text
    assert not visitor.get(url.replace("back=", "back=//example.test")).select("#back")
