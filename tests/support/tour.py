"""A learner who uses every part of the site, for the checks that must cover all of it."""

import re
import time
from collections import deque
from urllib.parse import parse_qsl, urljoin, urlsplit

from werkzeug.exceptions import HTTPException

from tests.support.content import finish_lesson
from tests.support.friends import open_room
from tests.support.problems import book, fail
from tests.support.scoresheet import Keeper
from tests.support.table import PLAYABLE, AtTable
from tutorial.bots.search import wait_until_ready
from tutorial.drills.question import Kind

TOKEN = re.compile(r"[0-9a-f]{32}")
OPEN = ":not([aria-disabled=true], [disabled])"
ONE_DEAL = "standard,max_deals:1"


def wait_for_search(visitor):
    """Until a server that has just started can seat its experts."""
    table = AtTable(visitor, opponents="expert", guidance="off")
    deadline = time.monotonic() + 300
    while not table.page.select(PLAYABLE):
        assert time.monotonic() < deadline, table.page.text
        time.sleep(0.2)
        table.step()


def start_round(visitor, kind="trick-winner", lang="en"):
    visitor.get(f"/{lang}/drills/{kind}/")
    return visitor.press("level", "1").url


def answer(visitor, **options):
    """Give the first answer on offer, right or wrong."""
    if visitor.page.select(button := f"#question button[name=answer]{OPEN}"):
        return visitor.submit(button, **options)
    boxes = visitor.page.select("#question input[name=answer]")
    fields = {"answer": boxes[0]["value"]} if boxes else {"points": "0", "bags": "0"}
    return visitor.submit("#question", fields, **options)


def drill_step(visitor):
    return (
        answer(visitor)
        if visitor.page.select("#question")
        else visitor.submit("form:has([name=go])", {"go": visitor.page.one("[name=go]")["value"]})
    )


def finish_round(visitor):
    while not visitor.page.select("a#next"):
        assert drill_step(visitor).status == 200, visitor.page.text
    return visitor.follow("a#next")


def use_everything(visitor):
    """Leave something finished and something unfinished in each part. Returns their addresses."""
    wait_until_ready()
    left = [visitor.get("/en/course/first-trick/").url]
    finish_lesson(visitor)

    for kind in Kind:
        start_round(visitor, kind)
        left.append(drill_step(visitor).url)
    start_round(visitor, "scoring")
    left.append(finish_round(visitor).url)
    left += [start_round(visitor, kind) for kind in ("legal-plays", "scoring")]

    failed, in_progress, *_ = (each for each in book().listed if each.line.kind == "ending")
    visitor.get(f"/en/problems/{failed.name}/")
    left.append(fail(visitor, failed).url)
    visitor.get(f"/en/problems/{in_progress.name}/")
    left.append(visitor.press("hint").url)

    keeper = Keeper(visitor)
    keeper.start("Çağrı", "Győző", "<b>", "=1+1", rules="turkish")
    keeper.deal("4 2 3 3", "5 2 3 3")
    left.append(keeper.deal("nil 4 5 3", "0 4 5 4").url)
    left.append(keeper.remove(1).url)
    keeper.start(rules="hungarian")
    left.append(keeper.bids("3 3 3 3").url)

    finished = AtTable(visitor, rules=ONE_DEAL)
    finished.play_until("#match-result")
    visitor.get(f"{finished.url}review/1")
    left.append(visitor.submit("#sharing").url)
    in_play = AtTable(visitor, rules="standard,blind_nil:always")
    in_play.play_until(PLAYABLE)
    in_play.press("hint")
    left += [finished.url, in_play.url, AtTable(visitor, rules="turkish").url]
    open_room(visitor, "<b>", coach="on")
    left.append(visitor.page.url)

    visitor.get("/en/analysis/?hand=AK84.QT3.K7.J953")
    left += [visitor.page.url, visitor.follow("#go-on").url]
    left.append(visitor.get("/en/analysis/snapshot?hand=K84...J95&trick=H9").url)

    visitor.get("/en/account/")
    return [*left, visitor.submit("form[action$='/account/link']").url]


def every_kind_of_page(app, visitor):
    starts = ["/en/", "/en/course/trumps/", "/en/drills/scoring/", "/en/drills/daily/", "/en/drills/review/"]
    return crawl(app, visitor, [*use_everything(visitor), *starts])


def endpoint(app, url, method="GET"):
    try:
        return app.url_map.bind("localhost").match(urlsplit(url).path, method)[0]
    except HTTPException:
        return None


def crawl(app, visitor, starts):
    """The pages at `starts`, and one of each other kind that English links lead to from them."""
    waiting, seen, pages = deque(starts), set(), []
    while waiting:
        page = visitor.get(waiting.popleft())
        pages.append(page)
        if page.response.mimetype != "text/html":
            continue
        for link in page.select("a[href], input[readonly][value]"):
            url = urlsplit(urljoin(page.url, link.get("href") or link["value"]))
            names = frozenset(name for name, _ in parse_qsl(url.query))
            kind = (endpoint(app, url.path), names)
            if url.path.startswith("/en/") and "rules" not in names and kind not in seen:
                seen.add(kind)
                waiting.append(f"{url.path}?{url.query}")
    return pages


def forms_on(visitor, page):
    """The method, address and fields of each way to submit each form."""
    names = set()
    for number, button in enumerate(page.select(f"button:not([type=button]){OPEN}")):
        name = (id(button.find_parent("form")), *map(button.get, ("name", "form", "formaction")))
        if name not in names and (button.find_parent("form") or button.get("form")):
            names.add(name)
            button["data-number"] = str(number)
            yield visitor.filled_in(f'button[data-number="{number}"]', page=page)
