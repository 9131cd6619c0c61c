import pytest

from tests.support.probe import with_probe
from tests.support.visitor import Visitor
from tutorial.web.core.limits import MAX_ADDRESS_LENGTH, MAX_REQUEST_BYTES, RATES


def test_a_huge_form_or_address_is_refused_in_the_readers_language(visitor):
    page = visitor.post("/tr/play/", {"csrf_token": "", "name": "x" * MAX_REQUEST_BYTES})
    assert page.status == 413
    assert "Kısaltıp yeniden dene" in page.text
    page = visitor.get("/hu/?q=" + "x" * MAX_ADDRESS_LENGTH)
    assert page.status == 414
    assert "Ez a cím túl hosszú" in page.text


@pytest.mark.parametrize(("proxies", "neighbour_gets"), [(0, 429), (1, 303)])
def test_a_class_stays_under_the_rate_and_a_flood_does_not(make_app, proxies, neighbour_gets):
    pupil = Visitor(with_probe(make_app(PROXIES=proxies)).test_client())
    token = pupil.get("/en/probe/").one("[name=csrf_token]")["value"]

    def post(address):
        return pupil.client.post(
            "/en/probe/", data={"csrf_token": token}, headers={"X-Forwarded-For": address}
        )

    allowed = RATES["new_match"].amount
    assert allowed >= 30 * 10
    assert {post("192.0.2.1").status_code for _ in range(allowed)} == {303}
    refused = post("192.0.2.1")
    assert refused.status_code == 429
    assert "Wait a minute" in refused.text
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert post("192.0.2.2").status_code == neighbour_gets


def test_trying_a_move_again_shares_the_coachs_rate_and_not_the_text_searchs(make_app, monkeypatch):
    monkeypatch.setattr(RATES["coach"], "amount", 2)
    pupil = Visitor(make_app().test_client())
    assert [pupil.get("/en/play/none/review/1/again/0").status for _ in range(3)] == [404, 404, 429]
    assert pupil.get("/en/search/?q=nil").status == 200
