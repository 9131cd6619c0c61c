from tests.support.chromium import PHONE, assert_accessible, assert_no_overflow, wait_for_htmx
from tests.support.problems import book, right_moves
from tutorial.bots.search import wait_until_ready

# What is left of a small phone's screen beside the browser's own bars.
VISIBLE = {**PHONE, "height": 660}


def press(page, selector):
    """Tab to it, and press Enter."""
    for _ in range(30):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            break
        page.keyboard.press("Tab")
    with page.expect_response(lambda response: "/problems/" in response.url):
        page.keyboard.press("Enter")
    wait_for_htmx(page)


def test_a_problem_is_played_by_keyboard_on_a_phone(open_page):
    wait_until_ready()
    listed = [each for each in book().listed if each.line.kind == "ending"][-1]
    page = open_page(VISIBLE)
    page.goto(f"/hu/problems/{listed.name}/")
    wait_for_htmx(page)
    page.evaluate("window.sameDocument = true")
    press(page, "[name=hint]")
    assert page.evaluate("document.activeElement.matches('.hint')")
    assert_accessible(page, ["light"])
    for move in right_moves(listed):
        assert (
            page.evaluate("document.querySelector('.hand').getBoundingClientRect().bottom + scrollY") <= 660
        )
        assert_no_overflow(page)
        page.focus("#goal")
        press(page, f"[name=card][value={move}]")
    assert page.evaluate("window.sameDocument && !!document.activeElement.closest('#problem-solved')")
    press(page, "#right-line")
    page.wait_for_selector("#step")
    wait_for_htmx(page)
    for step in 1, 2:
        press(page, "#step-on")
        page.wait_for_selector(f'#step[data-step="{step}"]')
        wait_for_htmx(page)
        assert page.evaluate("document.activeElement.id") == "step-on"
    assert_no_overflow(page)
