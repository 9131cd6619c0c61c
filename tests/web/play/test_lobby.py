import pytest
from sqlalchemy import select

from tests.support.databases import count
from tests.support.table import AtTable
from tutorial.store.learners import Learner
from tutorial.store.matches import MatchRow, SeatRow


def guidances(store):
    return [seat.help["guidance"] for seat in store.scalars(select(SeatRow)) if seat.learner_id]


def test_reading_the_lobby_writes_no_row(visitor, store):
    visitor.get("/en/play/").one("#new-match")
    assert count(store, Learner) == 0


def test_one_press_starts_a_guided_match_that_teaches_until_a_trick_has_been_played(visitor, store):
    left_early = AtTable(visitor)
    left_early.play_until("[name=card]", htmx=True)
    table = AtTable(visitor)
    assert "chosen to teach" in table.page.text
    table.play_until("#last-trick", htmx=True)
    assert "chosen to teach" not in AtTable(visitor).page.text
    assert set(guidances(store)) == {"guided"}


def test_the_choices_reach_the_match_and_outlast_a_change_of_preset(visitor, store):
    table = AtTable(
        visitor, rules="turkish", target=250, partner="expert", opponents="beginner", guidance="hints"
    )
    visitor.get(f"{table.url}?rules=hungarian")
    setup = store.scalar(select(MatchRow)).setup
    assert (setup.rules.direction, setup.rules.target, *guidances(store)) == (
        "counterclockwise",
        250,
        "hints",
    )
    assert setup.bots == {"N": "expert", "E": "beginner", "W": "beginner"}
    assert "not broken" in table.page.one(".trumps").text


def test_house_rules_are_offered_and_chosen(visitor, store):
    visitor.get("/en/play/?rules=standard,target:300,break_spades:no")
    visitor.submit("#new-match")
    rules = store.scalar(select(MatchRow)).setup.rules
    assert (rules.target, rules.break_spades) == (300, False)


def test_the_same_form_twice_starts_one_match(visitor, store):
    lobby = visitor.get("/en/play/")
    assert visitor.submit("#new-match").url == visitor.submit("#new-match", page=lobby).url
    assert count(store, MatchRow) == 1


@pytest.mark.parametrize("field", ["rules", "target", "partner", "opponents", "guidance", "seat"])
def test_an_unreadable_choice_starts_nothing(visitor, store, field):
    visitor.get("/en/play/")
    assert "could not be read" in visitor.submit("#new-match", {field: "?"}).text
    assert count(store, MatchRow) == 0


def test_matches_are_listed_to_resume_and_with_their_results(visitor):
    end = AtTable(visitor, rules="standard,max_deals:1").play_until("#match-result", htmx=True)
    unfinished = AtTable(visitor, guidance="off")
    resume, finished = visitor.get("/en/play/").select(".match-list a")
    assert resume["href"] == unfinished.url
    assert "with help" not in resume.text
    assert "with help" in finished.text
    outcomes = {"NS": "You won", "EW": "The opponents won", "draw": "a draw"}
    assert outcomes[end.one("#match-result")["data-result"]] in finished.text


def test_a_match_for_gold_takes_the_stake_offers_no_help_and_pays_out(visitor):
    table = AtTable(visitor, gold="on", rules="standard,max_deals:1")
    assert "Your gold: 90." in visitor.get("/en/play/").text
    visitor.get(table.url)
    assert not table.step().select("#hint, #undo, #plan, #tracker")
    result = table.play_until("#match-result", htmx=True).one("#match-result")["data-result"]
    assert f"Your gold: { {'NS': 110, 'EW': 90, 'draw': 100}[result] }." in visitor.get("/en/play/").text
