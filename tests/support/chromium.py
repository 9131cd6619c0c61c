"""Chromium, and the checks that every page must pass in it."""

import os
import shutil
from functools import cache
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tutorial.web.core import htmx
from tutorial.web.core.settings import load_settings

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def find_chromium(playwright):
    names = (os.environ.get("SPADES_TEST_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    paths = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


@cache
def htmx_script():
    return htmx.kept_copy(load_settings().htmx_file)


def serve_as_cdn(route, body=None):
    headers = {"Access-Control-Allow-Origin": "*"}
    route.fulfill(body=body or htmx_script(), content_type="text/javascript", headers=headers)


def wait_for_htmx(page):
    """Until htmx has started and has nothing in flight."""
    busy = ".htmx-request, .htmx-swapping, .htmx-settling"
    page.wait_for_function(f"() => window.htmx && !document.querySelector('{busy}')")


def tab_to(page, selector):
    for _ in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reached {selector} on {page.url}")


def take_over(page, visitor, address):
    """Make the page's browser the same learner as `visitor`."""
    cookie = visitor.client.get_cookie("spades_learner")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": address}])


def assert_accessible(page, schemes=("light", "dark")):
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        # Colours are judged where their transitions end.
        page.evaluate("() => document.getAnimations().forEach(a => { try { a.finish() } catch {} })")
        options = {"runOnly": _WCAG_22_AA, "resultTypes": ["violations"]}
        results = Axe().run(page, options=options)
        assert not results.violations_count, f"{page.url} in {scheme}:\n{results.generate_report()}"


def assert_no_overflow(page, width=320):
    size = page.viewport_size
    page.set_viewport_size({**size, "width": width})
    excess, culprits = page.evaluate("""() => {
        const root = document.documentElement;
        const wide = [...document.body.querySelectorAll("*")]
            .filter(element => element.getBoundingClientRect().right > root.clientWidth + 1);
        return [root.scrollWidth - root.clientWidth, wide.slice(0, 5).map(e => e.outerHTML.slice(0, 120))];
    }""")
    page.set_viewport_size(size)
    assert excess <= 0, f"{page.url} is {excess} px too wide at {width}: {culprits}"


def broken_words(page):
    """The words that a browser with no hyphenation dictionary cuts in two, each with where it stands."""
    return page.evaluate(r"""() => {
        for (const element of document.body.querySelectorAll("*")) element.style.hyphens = "manual";
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const range = new Range(), broken = new Set();
        while (texts.nextNode()) {
            const text = texts.currentNode, holder = text.parentElement;
            if (!holder.checkVisibility()) continue;
            for (const word of text.data.matchAll(/[\p{L}\d]{2,}/gu)) {
                range.setStart(text, word.index);
                range.setEnd(text, word.index + word[0].length);
                const boxes = [...range.getClientRects()].filter(box => box.width);
                const lines = new Set(boxes.map(box => Math.round(box.top)));
                const place = `${holder.localName} in .${holder.closest("[class]")?.className}`;
                if (lines.size > 1) broken.add(`${word[0]} (${place})`);
            }
        }
        return [...broken];
    }""")
