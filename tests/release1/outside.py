"""What can be seen of the site from outside, read in the same way from release 1 and from today's code."""

import hashlib
import inspect
import io
import json
import re
import runpy
import time
from contextlib import redirect_stdout, suppress
from enum import Enum
from pathlib import Path
from unittest.mock import patch

from tests.support.visitor import Visitor, form_fields
from tutorial import spades

DATA = Path(__file__).with_name("data")
SETTINGS = {"SECRET_KEY": "the key of the first release", "RATE_LIMITS": "off"}
PLAYABLE = "button[name=card]:not([aria-disabled=true])"


def recorded(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def routes(app):
    return sorted(
        f"{method} {re.sub('<[^>]+>', '*', rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods & {"GET", "POST"}
    )


def help_text(command):
    shown = io.StringIO()
    arguments = ["spades-tutorial", *command.split(), "--help"]
    with patch("sys.argv", arguments), redirect_stdout(shown), suppress(SystemExit):
        runpy.run_module("tutorial", run_name="__main__")
    return shown.getvalue()


def flags(command):
    return sorted(set(re.findall(r"--[a-z][a-z-]*", help_text(command).partition("Options:")[2])))


def parameters(function):
    """Each as its name, its kind and its default, which is None if there is none."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def members(cls):
    """The public names that a class of the engine has, apart from what Python's own types give it."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("tutorial.")]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    if issubclass(cls, Enum):
        names |= set(cls.__members__)
    return sorted(name for name in names if not name.startswith("_"))


def evaluate(expression):
    try:
        return repr(eval(expression, {name: getattr(spades, name) for name in spades.__all__}))
    except spades.SpadesError as error:
        return f"{type(error).__name__} {getattr(error, 'reason', '')}".strip()


def course_of(match):
    """For each deal: who could do what at each turn, and how it was scored."""
    for deal in match.deals:
        views = (deal.rewound(index).view() for index in range(len(deal.actions)))
        yield {
            "turns": " ".join(f"{view.seat}:{''.join(map(str, view.legal_cards))}" for view in views),
            "lines": [
                f"{team} {line.kind.name} {line.points}"
                for team, side in deal.score.teams.items()
                for line in side.lines
            ],
            "totals": [[deal.totals[team].points, deal.totals[team].bags] for team in spades.Team],
        }


def daily_round_id(learner, day, rules):
    return hashlib.sha256(repr((learner, day, rules)).encode()).hexdigest()[:32]


def with_daily_set_on(day, tables):
    (daily,) = (row for row in tables["drill_rounds"] if row["day"])
    daily["day"] = day.isoformat()
    new_id = daily_round_id(daily["learner_id"], day, daily["rules"])
    return json.loads(json.dumps(tables).replace(daily["id"], new_id))


def browser(app, cookies=None):
    visitor = Visitor(app.test_client())
    for name, value in (cookies or {}).items():
        visitor.client.set_cookie(name, value)
    return visitor


def wait_for_search(app):
    visitor, deadline = browser(app), time.monotonic() + 900
    visitor.get("/en/play/")
    visitor.submit("#new-match", {"opponents": "expert", "guidance": "off"})
    while not visitor.page.select(PLAYABLE):
        assert time.monotonic() < deadline, visitor.page.text
        time.sleep(0.05 if visitor.page.select("[name=bid]") else 0.5)
        move(visitor)


def move(visitor):
    """Play the first card that is allowed, bid 3, or go on."""
    buttons = (PLAYABLE, "button[name=bid][value='3']", "button[name=go]")
    page = visitor.submit(next(filter(visitor.page.select, buttons)))
    assert page.status == 200, page.text
    return page


def play_until(visitor, selector):
    for _ in range(500):
        if visitor.page.select(selector):
            return visitor.page
        move(visitor)
    raise AssertionError(f"the table never showed {selector}")


def first_answer(page):
    offered = page.select("[name=answer]:not([aria-disabled=true], [disabled])")
    return {"answer": offered[0]["value"]} if offered else {"points": "0", "bags": "0"}


def answer(visitor):
    """Until there is a verdict, since an endgame takes several cards."""
    for _ in range(13):
        if visitor.submit("#question", first_answer(visitor.page)).select("[data-verdict]"):
            return visitor.page
    raise AssertionError(visitor.page.text)


def numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text.replace("−", "-"))]


def values(page, selector, attribute):
    return [found[attribute] for found in page.select(selector)]


def figures(page, selector):
    return [number for found in page.select(selector) for number in numbers(found.get_text(" "))]


def cards(page, within):
    return " ".join(sorted(set(values(page, f"{within} [data-card]", "data-card"))))


def private_links(page):
    """The ids and tokens that the page links to."""
    links = values(page, "main a[href]", "href") + values(page, "main input[readonly]", "value")
    return sorted(set(re.findall(r"[0-9a-f]{32}", " ".join(links))))


def chosen_rules(page):
    return {name: value.lower().replace("−", "-") for name, value in form_fields(page.one("#house-rules"))}


FACTS = {
    "table": lambda page: {
        "hand": cards(page, ".own-cards"),
        "trick": cards(page, "#board"),
        "playable": sorted(values(page, PLAYABLE, "value")),
        "buttons": [name for name in ("bid", "go", "hint", "undo") if page.select(f"button[name={name}]")],
        "warning": bool(page.select("#warning")),
        "hint": bool(page.select(".suggestion")),
        "totals": figures(page, "#deal-score [data-total], #deal-score [data-bags]"),
        "result": values(page, "#match-result", "data-result"),
    },
    "lobby": lambda page: {
        "matches": private_links(page),
        "totals": sorted(figures(page, ".match-list a > span")),
        "gold": sorted(figures(page, "label:has([name=gold])")),
    },
    "review": lambda page: {
        "cards": cards(page, "#step"),
        "totals": figures(page, "[data-total], [data-bags]"),
        "costliest": [re.search(r"step=(\d+)", link)[1] for link in values(page, "#costliest h3 a", "href")],
        "unjudged": bool(page.select("#analyse")),
        "links": private_links(page),
    },
    "pbn": lambda page: re.findall(r'^\[(?:Deal|Dealer) ".*"\]|^(?:[SHDC]\w ?){4}', page.html, re.MULTILINE),
    "question": lambda page: {
        "cards": cards(page, "#question"),
        "choices": sorted(values(page, "#question [name=answer]", "value")),
        "figures": figures(page, "#question .figures td"),
        "verdict": values(page, "[data-verdict]", "data-verdict"),
    },
    "result": lambda page: [len(page.select(f"#round-result a.{mark}")) for mark in ("good", "bad")],
    "progress": lambda page: figures(page, "#bests td"),
    "course": lambda page: values(page, "#course-progress", "value"),
    "lesson": lambda page: {
        "question": values(page, "#quiz [name=question]", "value"),
        "stars": [found.text for found in page.select("#lesson-result .lesson-stars")],
    },
    "sheet": lambda page: {
        "names": [name for name in ("Çağrı", "Győző", "<b>", "=1+1") if name in page.text],
        "totals": [figures(page, f"[data-team={team}] dd")[0] for team in ("NS", "EW")],
        "deals": [number for number in range(1, 5) if page.select(f"#deal-{number}")],
        "result": values(page, "#sheet-result", "data-result"),
    },
    "csv": lambda page: [numbers(line) for line in page.html.splitlines()[1:]],
    "one deal": lambda page: figures(page, "#comparison td"),
    "links": private_links,
}
