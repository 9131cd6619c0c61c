import pytest

from tests.support.drills import Learner
from tests.support.problems import book, fail, play, right_moves
from tutorial.bots.search import wait_until_ready
from tutorial.services import problems
from tutorial.spades import Rules, Seat, Team
from tutorial.table import searching

ENDING = next(each for each in book().listed if each.line.kind == "ending")
BID = next(each for each in book().listed if isinstance(each.tempting, int))


@pytest.fixture(autouse=True)
def ready():
    wait_until_ready()


def open_problem(visitor, listed=ENDING, language="en", query=""):
    return visitor.get(f"/{language}/problems/{listed.name}/{query}")


def test_the_index_links_to_every_problem_but_those_of_the_tests(visitor):
    links = {link["href"] for link in visitor.get("/en/problems/").select(".problem-group a")}
    assert links == {f"/en/problems/{name}/" for name, each in book().problems.items() if not each.test}


def test_nothing_gives_the_answer_away_first(visitor):
    page, words = open_problem(visitor), book().words(ENDING.name, "en", Rules())
    view = ENDING.as_written.start.view()
    assert {each["data-card"] for each in page.select("[data-card]")} == set(
        map(str, (*view.hand, *view.trick.cards))
    )
    assert ENDING.motif not in page.html
    assert not page.select(".hint, #idea, .table .holding")
    assert visitor.get(f"{page.url}line").url == page.url
    hits = visitor.get("/en/search/", query_string={"q": words.title}).select(
        f".hits li:has([href='{page.url}'])"
    )
    assert [hit.get_text(" ", strip=True) for hit in hits] == [f"{words.title} Problem"]


@pytest.mark.parametrize(("language", "htmx"), [("en", False), ("tr", True), ("hu", False)])
@pytest.mark.parametrize("listed", [ENDING, BID], ids=["ending", "bid"])
def test_a_problem_is_failed_and_then_solved(visitor, listed, language, htmx):
    open_problem(visitor, listed, language)
    assert fail(visitor, listed, htmx=htmx).select("#problem-failed details:not([open]) #idea")
    visitor.press("again", htmx=htmx)
    assert play(visitor, right_moves(listed), htmx=htmx).select("#problem-solved #idea")
    assert visitor.get(f"/{language}/problems/").one(f"a.solved[href$='/{listed.name}/'] i").text == "✓"


def test_a_failure_shows_the_layout_and_the_right_line_in_it(visitor):
    open_problem(visitor)
    page = fail(visitor, ENDING)
    assert page.one(".card.bad")["data-card"] == str(ENDING.tempting)
    layout = [each["aria-label"] for each in page.select(".table .holding")]
    assert len(layout) == 3
    assert [each["aria-label"] for each in visitor.follow("#right-line").select(".table .holding")] == layout
    assert visitor.follow("#step-on").one(".trick .bottom [data-card]")["data-card"] == right_moves(ENDING)[0]
    assert "The goal is reached." in visitor.get(visitor.page.url.replace("step=1", "step=999")).text


@pytest.mark.parametrize("listed", [ENDING, BID], ids=["ending", "bid"])
def test_a_failed_problem_comes_back_in_review(visitor, listed):
    open_problem(visitor, listed)
    idea = fail(visitor, listed).one("#idea").text
    learner = Learner(visitor)
    learner.starts("review")
    assert learner.answers().one("[data-verdict=right] #idea").text == idea


def test_hints_come_one_at_a_time_and_cost_the_star(visitor, new_visitor):
    open_problem(visitor)
    for count in range(1, len(book().words(ENDING.name, "en", Rules()).hints) + 1):
        assert len(visitor.press("hint").select(".notice.hint")) == count
    assert not visitor.page.select("[name=hint]")
    unaided = new_visitor()
    open_problem(unaided)
    for solver, sign in (visitor, "✓"), (unaided, "★"):
        play(solver, right_moves(ENDING))
        assert solver.get("/en/problems/").one("a.solved i").text == sign


def test_a_stale_repeated_or_unreadable_post_changes_nothing(visitor):
    old_tab = open_problem(visitor)
    goal = play(visitor, right_moves(ENDING)[:1]).one(".board").text
    assert visitor.press("card", str(ENDING.tempting), page=old_tab).one(".board").text == goal
    for sent in "nonsense", "7", "pass", right_moves(ENDING)[0]:
        page = visitor.post(old_tab.url, {"at": "1", "card": sent})
        assert (page.status, page.one(".board").text) == (422, goal)
        assert page.one("[role=alert]").text
    assert visitor.get("/en/problems/no-such/").status == 404


def test_a_card_waits_for_the_prover_and_is_not_lost(visitor, monkeypatch):
    problems._attempt.cache_clear()
    open_problem(visitor)
    with monkeypatch.context() as patch:
        patch.setattr(searching, "is_ready", lambda: False)
        assert "getting ready" in play(visitor, right_moves(ENDING)[:1]).text
    visitor.press("go")
    assert play(visitor, right_moves(ENDING)[1:]).select("#problem-solved")


def test_a_problem_states_only_the_rules_that_differ_and_matter(visitor):
    assert not open_problem(visitor, language="tr").select("#stated-rules")
    assert "The ace of spades" in open_problem(visitor, query="?rules=jokers").one("#stated-rules").text
    assert play(visitor, right_moves(ENDING)).select("#problem-solved")


def test_the_goal_counts_no_trick_of_a_failed_nil(visitor):
    start = ENDING.as_written.start
    assert (start.bids[Seat.WEST], start.tricks_needed(Team.EW), start.tricks_left) == (0, 1, 3)
    assert "They need 1 more trick," in open_problem(visitor).one("#goal").text


def test_tries_are_in_the_download(visitor):
    open_problem(visitor)
    play(visitor, right_moves(ENDING))
    visitor.get("/en/account/")
    (row,) = visitor.follow("#download").response.json["tables"]["problem_tries"]
    assert (row["problem"], row["moves"].split(), row["is_solved"]) == (
        ENDING.name,
        right_moves(ENDING),
        True,
    )


def test_the_drill_keeps_to_a_theme_that_the_rules_have(visitor, monkeypatch):
    monkeypatch.setattr("tutorial.drills.stock.STOCK.prepare", lambda orders: None)
    monkeypatch.setattr("tutorial.drills.stock.PATIENCE_SECONDS", 300)
    visitor.get("/en/drills/best-play/")
    assert "bag penalty" in visitor.press("topic", "bags").one("#question .prompt").text
    assert Learner(visitor).answers().select("[data-verdict=right] .change")
    page = visitor.get("/en/drills/best-play/?rules=jokers")
    assert not page.select("[value=own-nil]")
    assert visitor.post(page.url, {"topic": "own-nil"}).status == 400
