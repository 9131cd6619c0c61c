import pytest

from tests.support.chromium import PHONE, assert_accessible, assert_no_overflow, wait_for_htmx
from tests.support.drills import no_stock_ahead, question_at, right_answer, wrong_answer  # noqa: F401
from tutorial.bots.search import wait_until_ready
from tutorial.drills.kinds.scoring import Scoring
from tutorial.drills.kinds.trick_winner import TrickWinner
from tutorial.drills.question import Kind

TABLES = [("hu", "hungarian"), ("tr", "turkish"), ("en", "standard")]
# What is left of a small phone's screen beside the browser's own bars.
VISIBLE = {**PHONE, "height": 660}


def start(page, address, level=2):
    page.goto(address)
    page.click(f'button[name="level"][value="{level}"]')
    page.wait_for_selector("#question")
    wait_for_htmx(page)


def open_question(app, page):
    return question_at(app, page.url, page.input_value("[name=at]"))


def swapped(page, action):
    with page.expect_response(lambda response: "/round/" in response.url):
        action()
    wait_for_htmx(page)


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


def test_a_thumb_can_give_a_negative_score_and_share_it(app, open_page):
    page = open_page(PHONE, permissions=["clipboard-read", "clipboard-write"])
    start(page, "/en/drills/scoring/")
    page.fill("[name=points]", "9999")
    page.click("[data-sign]")
    page.fill("[name=bags]", "0")
    swapped(page, lambda: page.click(".submit .primary"))
    assert "−9999" in page.inner_text(".answers .bad")
    page.click("[data-share]")
    page.get_by_text("Link copied").wait_for()
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    assert page.locator("#question [name=points]").is_visible()

    for address in ("/hu/drills/", "/hu/drills/scoring/", "/hu/progress/"):
        page.goto(address)
        assert_no_overflow(page)
    assert_accessible(page)


def test_tricks_go_by_one_at_a_time_and_can_be_watched_again(phone):
    start(phone, "/en/drills/counting/")
    assert phone.locator(".replay-trick:visible").count() == 1
    assert not phone.locator("[name=answer]:visible").count()
    while phone.locator(".watching").count():
        phone.click("[data-replay=next]")
    assert not phone.locator(".replay-trick:visible").count()
    assert phone.locator("[name=answer]:visible").count()
    phone.click("[data-replay=again]")
    assert "Trick 1 of" in phone.inner_text(".replay-trick:visible")


def test_the_result_of_a_streak_can_be_copied(open_page):
    page = open_page(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/tr/drills/scoring/")
    page.click("[value=streak]")
    wait_for_htmx(page)
    page.fill("[name=points]", "9999")
    page.fill("[name=bags]", "0")
    swapped(page, lambda: page.click(".submit .primary"))
    swapped(page, lambda: page.click("#next"))
    page.click("button[data-copied]")
    page.get_by_text("Sonucun kopyalandı.").wait_for()
    assert "Seri: 0" in page.evaluate("navigator.clipboard.readText()")
    assert_no_overflow(page)
    assert_accessible(page)
