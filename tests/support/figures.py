"""Walks the site under odd figures, and looks for those of the plain game."""

import re
from random import Random

from tests.support.content import answer_question
from tests.support.options import mixed_rules
from tests.support.scoresheet import Keeper
from tests.support.table import AtTable
from tests.support.tour import drill_step
from tutorial.bots.search import wait_until_ready
from tutorial.drills.question import Kind
from tutorial.spades import Seat
from tutorial.spades.bids import NIL, legal_bids
from tutorial.spades.notation import rules_text
from tutorial.web.ui.reading.reader import library

ODD = {"nil_value": 70, "blind_nil_value": 170, "bag_penalty": 130, "target": 777, "floor": -333}

# What compares tables, or says that it uses other rules.
_OTHER_RULES = (
    ".other-tables, .presets, article:has(#written-for), figure:has(.other-rules), .try:has(.other-rules)"
)
_SAME_EVERYWHERE = re.compile(
    r"100 (or more|points? behind|puan geri|ponttal|pontos hátrány)"  # when a team is trailing
    r"|(ten for|on ele) 200"  # the name of a rule
    r"|\d+ \d+ (bag|torba|zsák)",  # points, and beside them a count of bags
    re.IGNORECASE,
)
_NIL, _BAG = r"\b(nil|null)", r"(\bbag|torba|zsák)"
_PLAIN_FIGURES = [
    (_NIL, r"\b[12]00\b"),
    (_BAG, r"\b100\b|\b(10|ten|on|tíz) (bag|torba|zsák)|\b(tenth|onuncu|tizedik)\b"),
]


def odd_rules(seed):
    random = Random(seed)
    return mixed_rules(random, **ODD, bag_limit=random.choice([7, 7, 7, None]), max_deals=1)


def plain_figures(page):
    """The sentences and table rows that give a nil or a bag its usual price."""
    for other in page.select(_OTHER_RULES):
        other.extract()
    texts = (" ".join(each.get_text(" ").split()) for each in page.select("p, li, tr, dd, h1, h2, h3, label"))
    return {
        sentence
        for text in texts
        for sentence in re.split(r"(?<=[.?!]) ", _SAME_EVERYWHERE.sub("", text))
        if any(all(re.search(sign, sentence, re.IGNORECASE) for sign in signs) for signs in _PLAIN_FIGURES)
    }


def reading_pages(visitor, language, share=slice(None)):
    outline = library().outline
    for part in ("", "rules/", "course/", "search/?q=nil", *(f"rules/{slug}/" for slug in outline.pages)):
        yield visitor.get(f"/{language}/{part}")
    for slug in outline.lessons[share]:
        yield visitor.get(f"/{language}/course/{slug}/")


def answered_lessons(visitor, language):
    for slug in library().outline.tracks["full"]:
        visitor.get(f"/{language}/course/{slug}/")
        yield answer_question(visitor)


def tool_pages(visitor, language, rules):
    wait_until_ready()
    for part in ("house-rules", "drills", "play", "scoresheet", "problems", "progress"):
        yield visitor.get(f"/{language}/{part}/")
    for kind in Kind:
        page = visitor.get(f"/{language}/drills/{kind}/")
        if kind.exists_under(rules) and not kind.needs_search:
            yield visitor.press("level", "1")
            page = drill_step(visitor)
        yield page

    keeper, bids = Keeper(visitor), {}
    keeper.start(lang=language, rules=rules_text(rules))
    for seat in Seat:
        bids[seat] = legal_bids(rules, seat, bids)[0]
    yield keeper.deal(" ".join("nil" if bid == NIL else str(bid) for bid in bids.values()), "1 0 12 0")

    table = AtTable(visitor, language, rules=rules_text(rules))
    while not table.page.select("#match-result"):
        yield table.page
        table.step()
    yield table.page
    yield visitor.get(f"{table.url}review/1")


def faults(pages):
    """The pages that fail or quote the plain game. Each is read once the visitor has left it."""
    found = {}
    for page in list(pages):
        if fault := page.status != 200 or plain_figures(page):
            found[page.url] = page.status, fault
    return found
