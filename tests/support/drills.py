"""A learner at the drills, who can look up the right answer behind the site's back."""

import re
from unittest.mock import patch

import pytest

from tutorial.drills.kinds.best_play import BestPlay
from tutorial.drills.kinds.endgames import Endgame
from tutorial.drills.kinds.scoring import Scoring
from tutorial.drills.stock import STOCK
from tutorial.store.database import StoreSession
from tutorial.store.drills.questions import find_question


@pytest.fixture(autouse=True)
def no_stock_ahead():
    """Questions made ahead would only take processor time from the tests that follow."""
    # A busy machine must not turn a question into a waiting page.
    with patch.object(STOCK, "prepare"), patch("tutorial.drills.stock.PATIENCE_SECONDS", 300):
        yield


def question_at(app, address, place):
    """The open question, from its form's address and the value of its field `at`."""
    round_id = re.search(r"/round/(\w+)/", address)[1]
    with StoreSession(app.extensions["database"]) as session:
        return find_question(session, round_id, int(place.partition(".")[0])).current


def right_answer(question):
    if isinstance(question, Endgame):
        return (str(question.problem.right_moves(question.deal)[0]),)
    if isinstance(question, BestPlay):
        return (str(question.problem.right_moves(question.attempt.deal)[0]),)
    return question.solution


def wrong_answer(question):
    if isinstance(question, Scoring):
        return ("9999", "0")
    if isinstance(question, Endgame):
        winning = question.problem.right_moves(question.deal)
        return (str(min(question.view.legal_cards, key=lambda card: card in winning)),)
    if isinstance(question, BestPlay):
        right = set(map(str, question.problem.right_moves(question.attempt.deal)))
        return (min(question.choices, key=right.__contains__),)
    return next((each,) for each in (*question.choices, "none") if not question.accepts((each,)))


def form_fields(question, answer):
    return (
        dict(zip(("points", "bags"), answer, strict=True))
        if isinstance(question, Scoring)
        else {"answer": answer}
    )


class Learner:
    def __init__(self, visitor, language="en", htmx=False):
        self.visitor, self.language, self.htmx = visitor, language, htmx

    @property
    def page(self):
        return self.visitor.page

    @property
    def question(self):
        form = self.page.one("#question")
        return question_at(self.visitor.app, form["action"], form.select_one("[name=at]")["value"])

    def starts(self, kind, *, level=None, mode=None, rules=None):
        """`kind` may also be "daily" or "review"."""
        self.visitor.get(f"/{self.language}/drills/{kind}/" + (f"?rules={rules}" if rules else ""))
        if level:
            return self.visitor.submit(f'button[name="level"][value="{level}"]')
        return self.visitor.press("mode", mode) if mode else self.visitor.submit("main form button")

    def answers(self, choose=right_answer):
        """Until there is a verdict, since an endgame takes several cards."""
        while self.page.select("#question"):
            question = self.question
            self.visitor.submit("#question", form_fields(question, choose(question)), htmx=self.htmx)
            assert not self.page.select("[role=alert]:not([hidden])"), self.page.text
        return self.page

    def goes_on(self):
        if self.page.one("#next").name == "a":
            return self.visitor.follow("#next")
        return self.visitor.submit("#next", htmx=self.htmx)

    def finishes(self, choose=right_answer):
        while not self.page.select("#round-result"):
            self.answers(choose)
            self.goes_on()
        return self.page


def follower_of(misconception):
    """Someone who knows every rule but one."""

    def choose(question):
        believed = (answer for each, answer in question.wrong_rules() if each is misconception)
        return next(believed, question.solution)

    return choose
