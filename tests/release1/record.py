"""Use release 1 and write down what it offered, stored and showed. README.md says how it was run."""

import inspect
import json
import os
import re
import subprocess
import sys
from dataclasses import is_dataclass
from datetime import UTC, datetime
from enum import Enum
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from sqlalchemy import Engine, MetaData, create_engine, event, select

from tests.release1 import outside
from tests.release1.outside import FACTS, PLAYABLE, answer, browser, move, play_until
from tutorial import spades
from tutorial.web import create_app

COMMANDS = ["", "serve", "engine", "arena", "backup", "prune", "fetch-htmx"]
COMMANDS += ["translations", "translations update", "translations check"]
HOUSE_RULES = "turkish,break_spades:no,target:300,floor:none"
RULES_LINKS = [
    *spades.PRESETS,
    HOUSE_RULES,
    " Hungarian, Target: 250,",
    "standard,direction:counterclockwise,first_lead:last_before_dealer,nil_tricks:contract,double_nil:no",
    "standard,blind_nil:always,exchange:trailing,floor:-2000,must_pass:yes,max_deals:100",
    "turkish,blind_nil:trailing,exchange:blind_nil,max_deals:none,target:2000",
]
KINDS = "legal-plays trick-winner scoring match-end counting bidding nil-play endgames"
EXPRESSIONS = """\
BAG_LIMIT, BLIND, CARDS_PASSED, HAND_SIZE, NIL, str(LOOK), hand_text(DECK), DECK
card("SA"), str(card("HT")), card("D2").suit.name, card("CQ").rank.name
card("S1")
sort_hand(hand("♣2 ♠3A ♥K4")), of_suit(hand("♠A3 ♥K4"), Suit.HEARTS)
[str(parse_action(text)) for text in ("3", "0", "blind", "SA", str(LOOK), str(Pass(hand("♠A3"))))]
parse_action("nonsense")
as_bid(4), is_nil(BLIND), is_nil(NIL), is_nil(1), tricks_bid(BLIND), tricks_bid(5)
beats(card("S2"), card("HA")), beats(card("DA"), card("H2")), winning_index(hand("♥2A ♠2 ♦3"))
[legal_cards(PRESETS[name], hand("♠A3 ♥K4"), [], False) for name in ("standard", "turkish", "hungarian")]
[(seat.left.name, seat.partner.name, seat.right.name, seat.team.name) for seat in Seat]
[str(seat) for seat in PRESETS["turkish"].bidders(Seat.NORTH)], PRESETS["hungarian"].first_leader(Seat.EAST)
Rules() == PRESETS["standard"], Rules(target=250).preset, Rules(target=250).nearest_preset
Rules.from_json({"preset": "turkish", "target": 250}).differences(PRESETS["turkish"])
Rules.from_json(PRESETS["hungarian"].to_json()).preset
Rules(target=99)
Rules(break_spades=1)
Rules.from_json({"colour": "red"})
Deal.start(Rules(), Seat.NORTH, {seat: DECK[at::4] for at, seat in enumerate(Seat)}).apply(card("SA"))
Deal.start(Rules(), Seat.NORTH, {seat: DECK[:13] for seat in Seat})
Match.replay(Rules(), Seat.NORTH, [])"""
REQUESTS = [
    {"op": "winner", "trick": ["H2", "HA", "S2", "H3"]},
    {"op": "legal", "rules": "standard", "hand": ["SA", "HK"], "trick": [], "spades_broken": False},
    {"op": "order", "rules": {"preset": "turkish", "target": 250}, "dealer": "N"},
    {
        "op": "score",
        "rules": "hungarian",
        "bids": {"N": 0, "E": 4, "S": 5, "W": 3},
        "tricks": {"N": 1, "E": 4, "S": 4, "W": 4},
        "before": {"NS": {"points": -48, "bags": 2}, "EW": {"points": 449, "bags": 9}},
        "deal_number": 7,
    },
]


def record():
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/spades.sqlite3"
        app = _start_and_keep_schema("sqlite", folder, url)
        _start_and_keep_schema("postgresql", folder, os.environ["SPADES_TEST_POSTGRES"])
        outside.wait_for_search(app)
        _write("interface", _interface(app))
        _write("stored", _stored(app, create_engine(url)))


def _write(name, content):
    """One item a line."""

    def text(value, depth):
        if depth and value and isinstance(value, dict):
            items = (f"{json.dumps(key)}: {text(item, depth - 1)}" for key, item in value.items())
            return "{\n" + ",\n".join(items) + "\n}"
        if depth and value and isinstance(value, list) and isinstance(value[0], dict):
            return "[\n" + ",\n".join(text(item, 0) for item in value) + "\n]"
        return json.dumps(value, ensure_ascii=False, default=str)

    (outside.DATA / f"{name}.json").write_text(text(content, 3 - (name == "interface")) + "\n", "utf-8")


def _start_and_keep_schema(dialect, folder, url):
    statements = []

    def keep(_connection, _cursor, statement, *_):
        if statement.strip().startswith(("CREATE", "ALTER")):
            statements.append(re.sub(r" +\n", "\n", statement.strip()) + ";\n")

    event.listen(Engine, "before_cursor_execute", keep)
    app = create_app({**outside.SETTINGS, "DATA_DIR": folder, "DATABASE_URL": url})
    event.remove(Engine, "before_cursor_execute", keep)
    (outside.DATA / f"{dialect}.sql").write_text("".join(statements))
    return app


def _interface(app):
    public = {name: getattr(spades, name) for name in spades.__all__}
    classes = {name: value for name, value in public.items() if inspect.isclass(value)}
    callables = {name: value for name, value in public.items() if inspect.isfunction(value)}
    for name, cls in classes.items():
        if is_dataclass(cls) or hasattr(cls, "_fields"):
            callables[name] = cls
        for member in outside.members(cls):
            if inspect.isfunction(value := getattr(cls, member, None)) or inspect.ismethod(value):
                callables[f"{name}.{member}"] = value
    lines = "".join(f"{json.dumps(request)}\n" for request in REQUESTS)
    replies = subprocess.check_output([sys.executable, "-Pm", "tutorial", "engine"], input=lines, text=True)
    reader = browser(app)
    links = outside.values(reader.get("/en/rules/"), "main a[href^='/en/rules/']", "href")
    slugs = sorted({urlsplit(link).path.removeprefix("/en") for link in links})
    return {
        "routes": outside.routes(app),
        "flags": {command: outside.flags(command) for command in COMMANDS},
        "names": spades.__all__,
        "members": {name: outside.members(cls) for name, cls in classes.items()},
        "enums": {
            name: {member.name: member.value for member in cls}
            for name, cls in classes.items()
            if issubclass(cls, Enum)
        },
        "signatures": {name: outside.parameters(value) for name, value in callables.items()},
        "presets": {name: rules.to_json() for name, rules in spades.PRESETS.items()},
        "expressions": {each: outside.evaluate(each) for each in EXPRESSIONS.splitlines()},
        "matches": [_random_match(name) for name in spades.PRESETS],
        "engine": [
            {"request": request, "reply": json.loads(reply)}
            for request, reply in zip(REQUESTS, replies.splitlines(), strict=True)
        ],
        "rules links": {
            link: outside.chosen_rules(browser(app).get("/en/house-rules/", query_string={"rules": link}))
            for link in RULES_LINKS
        },
        "rules pages": {
            slug: outside.values(reader.get(f"/en{slug}"), "main h2[id]", "id") for slug in slugs
        },
    }


def _random_match(preset):
    random, options = Random(preset), {"preset": preset, "max_deals": 3}
    match = spades.Match.start(
        spades.Rules.from_json(options), spades.Seat.EAST, spades.shuffled_hands(random)
    )
    while not match.result:
        if match.deal.score:
            match = match.next_deal(spades.shuffled_hands(random))
        view = match.deal.view()
        others = [spades.BLIND, spades.LOOK, 0, 2, 3, 4, spades.Pass(tuple(view.hand[:2]))]
        try:
            match = match.apply(random.choice(view.legal_cards or others))
        except spades.IllegalActionError:
            continue
    return {
        "rules": options,
        "log": [
            [{seat: spades.hand_text(held) for seat, held in hands.items()}, " ".join(map(str, actions))]
            for hands, actions in match.log
        ],
        "course": list(outside.course_of(match)),
        "result": str(match.result),
    }


def _stored(app, engine):
    learner, friend = browser(app), browser(app)
    own, shared = {"/en/play/": "lobby", "/en/progress/": "progress"}, {}
    open_matches = _play(learner, own, shared)
    open_rounds, questions = _drill(learner, own)
    sheet = _keep_score(learner, own, shared)
    _study(learner, own)
    learner.get("/en/account/")
    device_link = _share_url(learner.submit("#make-link"))
    own["/en/account/"] = "links"

    answered = {}
    for link in questions:
        shared[link] = "question"
        friend.get(link)
        answered[link] = answer(friend).url
    borrowed = browser(app, _cookies(friend))
    borrowed.get(device_link)
    borrowed.submit("#use-link")

    tabs = {}
    for name, address, form in (("table", open_matches["tab"], PLAYABLE), ("sheet", sheet, "#entry")):
        learner.get(address)
        _method, action, fields = learner.filled_in(form)
        tabs[name] = {"action": action, "fields": fields.to_dict()}
    pages = {
        group: {address: [kind, FACTS[kind](visitor.get(address))] for address, kind in addresses.items()}
        for group, visitor, addresses in (("own", learner, own), ("shared", browser(app), shared))
    }
    learner.get(f"/hu/?rules={HOUSE_RULES}&deck=four")
    schema = MetaData()
    schema.reflect(engine)
    with engine.connect() as connection:
        tables = {
            table.name: [dict(row) for row in connection.execute(select(table)).mappings()]
            for table in schema.sorted_tables
        }
    (daily,) = (row for row in tables["drill_rounds"] if row["day"])
    assert daily["id"] == outside.daily_round_id(daily["learner_id"], daily["day"], daily["rules"])
    return {
        "recorded at": datetime.now(UTC).replace(tzinfo=None),
        "cookies": {"learner": _cookies(learner), "friend": _cookies(friend), "borrowed": _cookies(borrowed)},
        "house rules": HOUSE_RULES,
        "device link": device_link,
        "open matches": open_matches,
        "open rounds": open_rounds,
        "answered links": answered,
        "tabs": tabs,
        "pages": pages,
        "tables": tables,
    }


def _cookies(visitor):
    names = (f"spades_{name}" for name in ("learner", "rules", "lang", "deck", "session"))
    return {name: cookie.decoded_value for name in names if (cookie := visitor.client.get_cookie(name))}


def _share_url(page):
    return urlsplit(page.one("#share-url")["value"]).path


def _play(visitor, own, shared):
    def start(rules, **choices):
        visitor.get("/en/play/")
        return visitor.submit("#new-match", {"rules": rules, "teaching": [], **choices}).url

    for rules, choices in (("standard,max_deals:2", {}), ("hungarian,max_deals:1", {"gold": "on"})):
        url = start(rules, **choices)
        play_until(visitor, "#match-result")
        link = _share_url(visitor.submit("#sharing", page=visitor.get(f"{url}review/1")))
        own |= {url: "table", f"{url}review/": "review", f"{url}review/1?step=30": "review"}
        own[f"{url}review/1/deal.pbn"] = "pbn"
        shared |= {f"{link}?step=17": "review", f"{link}/deal.pbn": "pbn"}

    left = {}
    for name, rules, choices, until in (
        ("warning", "turkish", {"teaching": "on"}, "#warning"),
        ("hint", "standard", {}, "#last-trick"),
        ("blind choice", "standard,blind_nil:always", {}, "[value=blind]"),
        ("between deals", "turkish,target:250", {"partner": "beginner"}, "#deal-score"),
        ("gold", "hungarian,max_deals:1", {"gold": "on", "opponents": "beginner"}, "#last-trick"),
        ("tab", "standard", {"guidance": "off"}, PLAYABLE),
        ("clock", "turkish", {"guidance": "off", "clock": "on"}, PLAYABLE),
    ):
        left[name] = start(rules, **choices)
        play_until(visitor, until)
        if name == "hint":
            play_until(visitor, f"#match:not(:has(#warning)) {PLAYABLE}")
            assert visitor.press("hint").select(".suggestion")
        if name == "gold":
            for _ in range(9):
                move(visitor)
    left["exchange"] = start("standard,blind_nil:always", guidance="off")
    visitor.press("bid", "blind")
    assert visitor.page.select("[name=pass]")
    own |= {url: "table" for name, url in left.items() if name != "clock"}
    own[f"{left['between deals']}review/1"] = "review"
    return left


def _drill(visitor, own):
    links, left = {}, {}

    def answer_and_share():
        form = visitor.page.one("[data-form]")["data-form"]
        link = urlsplit(answer(visitor).one("[data-share]")["href"]).path
        links.setdefault(form, link)

    for kind, preset in zip(KINDS.split(), [*spades.PRESETS] * 3, strict=False):
        for level in (1, 3):
            visitor.get(f"/en/drills/{kind}/?rules={preset}")
            url = visitor.press("level", level).url
            for _ in range(6 if kind in ("trick-winner", "match-end", "counting") else 1):
                answer_and_share()
                visitor.press("go")
        left[kind] = url
        own |= {url: "question", f"{url}1/": "question"}
    visitor.get("/en/drills/legal-plays/?rules=standard")
    url = visitor.press("level", 2).url
    while not visitor.page.select("#round-result"):
        answer(visitor)
        visitor.follow("a#next") if visitor.page.select("a#next") else visitor.press("go")
    own[f"{url}result/"] = "result"
    for name in ("daily", "review"):
        visitor.get(f"/en/drills/{name}/")
        left[name] = visitor.submit("main form button").url
        for _ in range(2):
            answer_and_share()
            visitor.press("go")
    own[left["review"]] = "question"
    print("question forms:", *links)
    return left, list(links.values())


def _keep_score(visitor, own, shared):
    def enter(kind, figures):
        fields = {f"{kind}-{seat}": figure for seat, figure in zip("NESW", figures.split(), strict=True)}
        assert visitor.submit("#entry", fields).status == 200
        return fields

    names = dict(
        zip(("name-N", "name-E", "name-S", "name-W"), ("Çağrı", "Győző", "<b>", "=1+1"), strict=True)
    )
    for rules in ("hungarian,max_deals:2", "turkish"):
        visitor.get(f"/en/scoresheet/?rules={rules}")
        url = visitor.submit("#new-sheet", {"dealer": "W", **names}).url
        for bids, tricks in (("4 2 3 3", "5 2 3 3"), ("0 4 5 3", "1 4 4 4")):
            deal = enter("bid", bids) | enter("tricks", tricks)
        link = _share_url(visitor.page)
        own[url] = "sheet"
        shared |= {link: "sheet", f"{link}/sheet.csv": "csv"}
    enter("bid", "3 3 3 3")
    own["/en/scoresheet/"] = "links"
    visitor.get("/en/scoresheet/one-deal?rules=standard")
    shared[visitor.submit("#one-deal", deal).url] = "one deal"
    return url


def _study(visitor, own):
    visitor.get("/en/course/")
    for lesson in range(2):
        own[visitor.follow("#continue").url] = "lesson"
        for number in count():
            if visitor.page.select("#lesson-result") or (lesson and number):
                break
            if visitor.submit("#quiz form", outside.first_answer(visitor.page)).select("#next-question"):
                visitor.follow("#next-question")
    own["/en/course/"] = "course"
