import tracemalloc

import pytest
from sqlalchemy import select

from tests.support.scoresheet import Keeper
from tests.support.visitor import Visitor
from tutorial.store.base import all_tables
from tutorial.store.database import transaction
from tutorial.store.tokens import is_token, new_token


def device_with_a_sheet(visitor, player):
    Keeper(visitor).start(player)
    return visitor


def private_link(visitor):
    visitor.get("/en/account/")
    return visitor.submit("#make-link").one("#share-url")["value"]


def use(visitor, link):
    visitor.get(link)
    return visitor.submit("#use-link")


def go_back(visitor, place=0):
    return use(visitor, visitor.get("/en/account/").select("#set-aside a")[place]["href"])


def session_of(visitor):
    serializer = visitor.app.session_interface.get_signing_serializer(visitor.app)
    return serializer.loads(visitor.client.get_cookie("spades_session").value)


def players_seen_by(visitor):
    return [
        team.text.split()[0] for team in visitor.get("/en/scoresheet/").select("#sheets [data-team=NS] dt")
    ]


@pytest.fixture
def phone(visitor):
    return device_with_a_sheet(visitor, "Çağrı")


def test_the_link_carries_progress_only_after_a_confirmation(phone, new_visitor):
    laptop = new_visitor()
    asked = laptop.get(private_link(phone))
    assert players_seen_by(laptop) == []
    laptop.submit("#use-link", page=asked)
    assert players_seen_by(laptop) == players_seen_by(phone) == ["Çağrı"]


def test_the_progress_that_a_device_had_is_set_aside_and_can_be_taken_back(phone, new_visitor):
    laptop = device_with_a_sheet(new_visitor(), "Győző")
    assert "progress of its own" in laptop.get(private_link(phone)).text
    laptop.submit("#use-link")
    assert players_seen_by(laptop) == ["Çağrı"]
    go_back(laptop)
    assert players_seen_by(laptop) == ["Győző"]


@pytest.mark.parametrize("guests", [1, 2])
@pytest.mark.parametrize("forget_first", [False, True])
def test_a_phone_that_is_handed_back_keeps_nothing_of_its_guests(phone, new_visitor, guests, forget_first):
    links = [private_link(device_with_a_sheet(new_visitor(), "Győző")) for _ in range(guests)]
    for link in links:
        use(phone, link)
    if forget_first:
        phone.submit("#leave")
    assert not go_back(phone, -1).select("#set-aside")
    assert players_seen_by(phone) == ["Çağrı"]
    kept = str(session_of(phone))
    assert [link for link in links if link.rpartition("/")[2] in kept] == []
    laptop = new_visitor()
    use(laptop, links[0])
    assert players_seen_by(laptop) == ["Győző"]


def test_a_phone_goes_back_through_its_guests_one_at_a_time(phone, new_visitor):
    for name in ("Győző", "Ayşe"):
        use(phone, private_link(device_with_a_sheet(new_visitor(), name)))
    for name, still_set_aside in (("Győző", 1), ("Çağrı", 0)):
        assert len(go_back(phone).select("#set-aside a")) == still_set_aside
        assert players_seen_by(phone) == [name]


def test_the_owners_own_link_hands_the_phone_back_too_and_says_so_first(phone, new_visitor):
    own = private_link(phone)
    use(phone, private_link(device_with_a_sheet(new_visitor(), "Győző")))
    assert phone.get(own).select("#handing-back")
    assert not phone.submit("#use-link").select("#set-aside")


def test_progress_begun_in_this_browser_is_never_dropped(phone, new_visitor):
    use(phone, private_link(new_visitor()))
    phone.submit("#leave")
    device_with_a_sheet(phone, "Ayşe")
    for name in ("Çağrı", "Ayşe", "Çağrı"):
        go_back(phone)
        assert players_seen_by(phone) == [name]


def test_what_was_set_aside_can_be_forgotten(phone, new_visitor):
    use(phone, private_link(device_with_a_sheet(new_visitor(), "Győző")))
    assert not phone.submit("#forget-earlier").select("#set-aside")
    assert players_seen_by(phone) == ["Győző"]


@pytest.mark.parametrize("form", ["#renew-link", "#leave", "#delete"])
def test_news_is_told_once(phone, form):
    private_link(phone)
    told = phone.submit(form)
    assert len(told.select(".notice.good")) == 1
    assert not phone.get(told.url).select(".notice.good")
    assert not phone.get("/en/account/?done=deleted").select(".notice.good")


def test_a_large_download_is_never_whole_in_memory(app, store):
    phone = device_with_a_sheet(Visitor(app.test_client()), "Çağrı")
    sheets = all_tables().tables["score_sheets"]
    first = store.execute(select(sheets)).mappings().one()
    tokens = [name for name, value in first.items() if name != "learner_id" and is_token(str(value))]
    padded = {**first, "content": {**first["content"], "padding": "x" * 4000}}
    with transaction(store):
        store.execute(sheets.insert(), [padded | {name: new_token() for name in tokens} for _ in range(2500)])
    tracemalloc.start()
    try:
        with phone.client.get("/en/account/data.json", headers={"Accept-Encoding": "gzip, br"}) as response:
            size = sum(map(len, response.response))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert size == response.content_length > 10_000_000
    assert peak < size / 3


def test_a_replaced_link_stops_working(phone, new_visitor):
    old = private_link(phone)
    laptop = new_visitor()
    asked = laptop.get(old)
    new = phone.submit("#renew-link").one("#share-url")["value"]
    assert laptop.submit("#use-link", page=asked).status == 404
    assert laptop.get(new).select("#use-link")


def test_a_borrowed_device_forgets_the_learner_and_the_link_brings_them_back(phone):
    link = private_link(phone)
    phone.submit("#leave")
    assert players_seen_by(phone) == []
    phone.get(link)
    phone.submit("#use-link")
    assert players_seen_by(phone) == ["Çağrı"]


def test_the_download_holds_the_learners_own_data(phone, new_visitor):
    device_with_a_sheet(new_visitor(), "Győző")
    phone.get("/hu/account/")
    response = phone.follow("#download").response
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert [sheet["content"]["names"]["N"] for sheet in response.json["tables"]["score_sheets"]] == ["Çağrı"]
    assert not any(new_visitor().get("/en/account/data.json").response.json["tables"].values())


def test_deleting_ends_the_data_and_every_link_to_it(visitor, new_visitor):
    keeper = Keeper(visitor)
    keeper.start("Çağrı")
    links = [keeper.follow_url, private_link(visitor)]
    assert "has been deleted" in visitor.submit("#delete").text
    assert players_seen_by(visitor) == []
    assert [new_visitor().get(link).status for link in links] == [404, 404]
