"""What must hold for every page and form. They are found by crawling, so a new one is covered unasked."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from datetime import timedelta
from threading import Barrier
from unittest.mock import patch
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from click.testing import CliRunner
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from sqlalchemy import update
from werkzeug.datastructures import MultiDict

from tests.support.databases import all_rows, empty, restore, row_counts
from tests.support.tour import TOKEN, endpoint, every_kind_of_page, forms_on, start_round
from tests.support.visitor import Visitor
from tutorial.cli import main
from tutorial.drills.stock import STOCK
from tutorial.store.base import now
from tutorial.store.learners import Learner

ODD = [
    *("", " ", "\0", "a\0b", "\r\n", "-1", "0", "14", "1.5", "1e9", "nan", "²", "٣", "9" * 20, "9" * 5000),
    *("İ", "🂡", "\u202e", "<script>", "%s", "{0}", "'", "../", "//[", "=1+1", "[]", "null", "SA", "SA SA"),
]
odd_text = st.sampled_from(ODD) | st.text(max_size=8) | st.integers(-3000, 3000).map(str)
# What is meant to open for whoever has the link: to read, and to act on for themselves.
READ_ONLY = {"scoresheet.follow", "scoresheet.spreadsheet", "review.shared", "review.shared_pbn"}
SHARED = READ_ONLY | {"drills.shared", "account.open_link", "play.invitation"}
# Lone buttons that the tour has left behind or never needs, and the page that has their address's parts.
LONE_BUTTONS = {
    "account.make_link": "account.index",
    "account.forget_earlier": "account.index",
    "account.use_link": "account.open_link",
    "progress.go_through": "progress.index",
    "review.share": "review.deal",
    "review.analyse_deal": "review.deal",
    "review.analyse_match": "review.match",
}


@dataclass
class Toured:
    owner: Visitor
    pages: list
    forms: list
    rows: dict


@pytest.fixture(scope="module", autouse=True)
def no_stock_ahead():
    """Questions made in the background would take more time than the tests do."""
    with patch.object(STOCK, "prepare"):
        yield


@pytest.fixture(scope="module")
def tour(shared_app):
    empty(shared_app.extensions["database"])
    owner = Visitor(shared_app.test_client())
    pages = every_kind_of_page(shared_app, owner)
    forms = {}
    for page in pages:
        for method, url, fields in forms_on(owner, page):
            forms.setdefault((endpoint(shared_app, url, method), *sorted(fields)), (method, url, fields))
    addresses = shared_app.url_map.bind("localhost")
    parts = dict(addresses.match(urlsplit(page.url).path) for page in pages)
    token = MultiDict({"csrf_token": owner.get("/en/play/").one("[name=csrf_token]")["value"]})
    for button, page in LONE_BUTTONS.items():
        forms[button] = ("POST", addresses.build(button, parts[page], method="POST"), token)
    # The tour's learner has a seat already, so they never see the invitation's form.
    invitation = next(link["href"] for page in pages for link in page.select("#invitation"))
    forms["play.join"] = ("POST", invitation, MultiDict({**token, "nickname": "Ada", "seat": "N"}))
    return Toured(owner, pages, list(forms.values()), all_rows(shared_app.extensions["database"]))


@pytest.fixture
def database(app, tour):
    """As the tour left it."""
    restore(app.extensions["database"], tour.rows)
    return app.extensions["database"]


def as_owner(app, tour):
    client = app.test_client()
    for name in ("spades_learner", "spades_session"):
        client.set_cookie(name, tour.owner.client.get_cookie(name).value)
    return client


def test_the_tour_meets_every_form(app, tour):
    posts = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    assert posts == {endpoint(app, url, "POST") for method, url, _ in tour.forms if method == "POST"}
    assert {page.status for page in tour.pages} == {200}


def test_reading_writes_no_row(app, tour, database, visitor):
    owner = as_owner(app, tour)
    for page in tour.pages:
        owner.get(page.url)
        visitor.get(page.url)
    assert all_rows(database) == tour.rows


def test_odd_values_crash_no_form(app, tour, database):
    @settings(max_examples=10)
    @given(data=st.data())
    def submit(method, url, fields, data):
        fields = deepcopy(fields)
        names = st.sampled_from(sorted(fields.keys() - {"csrf_token"}) or ["unasked"])
        changes = st.dictionaries(names, st.lists(odd_text, max_size=2), min_size=1, max_size=2)
        for name, values in data.draw(changes).items():
            fields.setlist(name, values)
        reply = as_owner(app, tour).open(
            url if method == "POST" else urlsplit(url).path,
            method=method,
            headers={"HX-Request": data.draw(st.sampled_from(["true", ""]))},
            follow_redirects=True,
            **{"data" if method == "POST" else "query_string": fields},
        )
        assert reply.status_code < 500
        if method == "POST" and reply.status_code < 400:
            restore(database, tour.rows)

    for number, form in enumerate(tour.forms):
        seed(number)(submit)(*form)


def test_no_form_minds_being_sent_several_times_at_once(app, tour, database):
    together = Barrier(3)

    def post(url, fields):
        owner = as_owner(app, tour)
        together.wait()
        return owner.post(url, data=fields).status_code

    with ThreadPoolExecutor(together.parties) as pool:
        for method, url, fields in tour.forms:
            if method == "POST":
                statuses = list(pool.map(post, [url] * together.parties, [fields] * together.parties))
                assert max(statuses) < 500, url
                restore(database, tour.rows)


def test_odd_addresses_crash_no_page(app, tour, database):
    owner = as_owner(app, tour)

    @settings(max_examples=500)
    @given(st.sampled_from([urlsplit(page.url) for page in tour.pages]), odd_text, st.data())
    def visit(url, odd, data):
        steps, query = url.path.split("/"), MultiDict(parse_qsl(url.query))
        where = data.draw(st.sampled_from([*range(2, len(steps)), *query, "rules"]))
        if isinstance(where, int):
            steps[where] = quote(odd)
        else:
            query[where] = odd
        assert owner.get("/".join(steps), query_string=query).status_code < 500

    visit()


@pytest.mark.parametrize("has_own_progress", [False, True])
def test_one_learner_can_neither_read_nor_change_anothers(app, tour, database, visitor, has_own_progress):
    if has_own_progress:
        start_round(visitor)
    token = visitor.get("/en/play/").one("[name=csrf_token]")["value"]
    private = set()
    # The way back from an example is only repeated as a link. Nothing is read from it.
    urls = [re.sub(r"&back=[^&]*", "", page.url) for page in tour.pages]
    for url in urls:
        if TOKEN.search(url) and endpoint(app, url) not in SHARED:
            private.update(TOKEN.findall(url))
            assert visitor.get(url).status in (403, 404), url
    assert len(private) > 10
    for url in urls:
        if not private.intersection(TOKEN.findall(url)):
            assert not private.intersection(TOKEN.findall(visitor.get(url).html)), url

    for method, url, fields in tour.forms:
        if method == "POST" and TOKEN.search(url) and endpoint(app, url) not in SHARED:
            assert visitor.post(url, {**fields.to_dict(flat=False), "csrf_token": token}).status in (403, 404)
    visitor.post("/en/account/delete", {"csrf_token": token})
    assert all_rows(database) == tour.rows


def test_share_links_are_unguessable_and_only_read(app, tour, database, visitor):
    shared = {endpoint(app, page.url): page.url for page in tour.pages}
    token = visitor.get("/en/play/").one("[name=csrf_token]")["value"]
    for url in map(shared.__getitem__, READ_ONLY):
        assert visitor.get(url).status == 200
        assert visitor.get(TOKEN.sub("0" * 32, url)).status == 404
        assert visitor.post(url, {"csrf_token": token}).status == 405


def test_without_cookies_the_rules_read_and_a_drill_says_what_is_wrong(app):
    visitor = Visitor(app.test_client(use_cookies=False))
    page = visitor.get("/en/rules/scoring/")
    assert page.status == 200
    assert "Set-Cookie" not in page.response.headers
    start_round(visitor, lang="hu")
    assert "Engedélyezd a sütiket" in visitor.page.text
    assert not any(row_counts(app.extensions["database"]).values())


def test_pruning_takes_all_of_an_idle_learner_and_nothing_else(site_settings, tour, database, visitor):
    def prune(*options):
        return CliRunner().invoke(main, ["prune", *options], env={"SPADES_DATABASE_URL": url}).output

    url = site_settings["DATABASE_URL"]
    with database.begin() as connection:
        connection.execute(update(Learner).values(seen_at=now() - timedelta(days=100)))
    active_round = start_round(visitor)
    assert prune() == "Learners deleted: 0\n"
    assert prune("--days", "99", "--dry-run") == "Learners idle for 99 days: 1\n"
    assert prune("--days", "99") == "Learners deleted: 1\n"
    assert not [row for table, rows in all_rows(database).items() for row in rows if row in tour.rows[table]]
    assert visitor.get(active_round).status == 200
