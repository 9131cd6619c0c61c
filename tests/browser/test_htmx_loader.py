"""Whatever the CDN does, the page is usable at once and gets a true htmx if there is one to be had."""

import pytest

from tests.support.chromium import serve_as_cdn, wait_for_htmx
from tutorial.web.core import htmx


def missing(route):
    route.abort()


def altered(route):
    serve_as_cdn(route, "window.altered = true")


def hanging(route):
    """Never answers."""


def blocked_as_a_script(route):
    (missing if route.request.resource_type == "script" else serve_as_cdn)(route)


def htmx_source(page):
    wait_for_htmx(page)
    return page.get_attribute("script[integrity]", "src")


def assert_search_works_in_place(page):
    page.evaluate("window.samePage = true")
    page.locator("main input[type=search]").fill("overtrick")
    page.locator("main a[href*='scoring']").first.wait_for()
    assert page.evaluate("window.samePage")


def test_a_healthy_cdn_is_used(phone):
    phone.goto("/en/search/")
    assert htmx_source(phone) == htmx.CDN_URL
    assert_search_works_in_place(phone)


@pytest.mark.parametrize("fault", [missing, altered, hanging, blocked_as_a_script])
def test_a_faulty_cdn_gives_way_to_the_sites_copy_and_is_not_asked_again(open_page, fault):
    asked = []
    page = open_page(cdn=lambda route: asked.append(route) or fault(route), allow=[htmx.CDN_URL])
    page.goto("/en/search/")
    assert htmx_source(page).startswith("/static/")
    assert_search_works_in_place(page)
    assert not page.evaluate("window.altered")
    assert len(asked) == (2 if fault is blocked_as_a_script else 1)
    asked.clear()
    page.goto("/en/")
    assert htmx_source(page).startswith("/static/")
    assert not asked


def test_with_no_htmx_at_all_plain_forms_carry_on(open_page):
    page = open_page(cdn=missing, allow=["htmx.min.js"])
    page.route("**/static/*/js/htmx.min.js", missing)
    page.goto("/en/search/")
    page.locator("main input[type=search]").fill("overtrick")
    page.keyboard.press("Enter")
    page.locator("main a[href*='scoring']").first.wait_for()
    assert page.evaluate("window.htmx === undefined")
