"""A whole round of each drill in Chromium."""

import pytest

from tests.browser.test_drills import start, swapped
from tests.support.chromium import PHONE, assert_accessible, assert_no_overflow
from tests.support.drills import no_stock_ahead, question_at, right_answer, wrong_answer  # noqa: F401
from tutorial.bots.search import wait_until_ready
from tutorial.drills.kinds.scoring import Scoring
from tutorial.drills.kinds.trick_winner import TrickWinner
from tutorial.drills.question import Kind

TABLES = [("hu", "hungarian"), ("tr", "turkish"), ("en", "standard")]
# What is left of a small phone's screen beside the browser's own bars.
VISIBLE = {**PHONE, "height": 660}


def open_question(app, page):
    return question_at(app, page.url, page.input_value("[name=at]"))


def answer_by_keyboard(app, page, choose):
    while page.locator("#question").count():
        question = open_question(app, page)
        answer = choose(question)
        while page.locator(".watching").count():
            page.keyboard.press("Enter")
        if isinstance(question, Scoring):
            page.keyboard.type(f"{answer[0]}\n{answer[1]}")
        elif isinstance(question, TrickWinner):
            move_to(page, str(dict(question.trick.plays)[answer[0]]))
        else:
            for value in answer:
                if move_to(page, value) == "checkbox":
                    page.keyboard.press("Space")
        swapped(page, lambda: page.keyboard.press("Enter"))


def move_to(page, value):
    """By the arrow keys. Returns the type of the control reached."""
    steps, control = page.evaluate(
        """value => {
            const answers = [...document.querySelectorAll('[name=answer]:not([aria-disabled="true"])')];
            const to = answers.findIndex(answer => answer.value === value);
            return [to - answers.indexOf(document.activeElement), answers[to].type];
        }""",
        value,
    )
    for _ in range(abs(steps)):
        page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
    return control


def assert_question_in_view(page):
    bottom = page.evaluate(
        "() => document.querySelector('#question').getBoundingClientRect().bottom + scrollY"
    )
    assert bottom <= VISIBLE["height"]


@pytest.mark.parametrize(("index", "kind"), list(enumerate(Kind)), ids=list(Kind))
def test_a_round_is_finished_by_keyboard_with_no_page_load(app, open_page, index, kind):
    if kind.needs_search:
        wait_until_ready()
    language, rules = TABLES[index % len(TABLES)]
    page = open_page(VISIBLE)
    # No question is made ahead here, and an unlucky search on a busy machine is long.
    page.set_default_timeout(120_000)
    start(page, f"/{language}/drills/{kind}/?rules={rules}", level=1 if kind.needs_search else 3)
    page.evaluate("window.sameDocument = true")
    for number in range(10):
        assert_question_in_view(page)
        answer_by_keyboard(app, page, right_answer if number else wrong_answer)
        if not number:
            assert_no_overflow(page)
            # At the end of the page, the bar with Next covers nothing.
            page.evaluate("scrollTo(0, document.body.scrollHeight)")
            assert_accessible(page, ["dark" if index % 2 else "light"])
        swapped(page, lambda: page.keyboard.press("Enter"))
    assert page.locator("#round-result .look-back .good").count() == 9
    assert page.evaluate("window.sameDocument")
    page.reload()
    assert page.locator("#round-result").is_visible()
