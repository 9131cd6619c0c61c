import pytest
from flask_babel import force_locale

from tutorial.web.features.search.wording import tools


def test_a_result_lands_on_its_heading_with_the_word_marked(visitor):
    visitor.get("/tr/rules/")
    page = visitor.submit("[role=search]", {"q": "TORBA CEZASI"})
    assert page.one(".hits a")["href"] == "/tr/rules/scoring/#bag-penalty"
    assert page.one(".hits mark").text == "torbaya"


def test_as_you_type_only_the_results_come_back(visitor):
    page = visitor.get("/en/search/?q=overr", htmx=True)
    assert not page.select("form")
    assert page.one(".hits a").text == "Overruff"


def test_the_query_stays_text(visitor):
    page = visitor.get("/en/search/", query_string={"q": '"><i>xyzzy qwrt'})
    assert not page.select("main i")
    assert page.one("[name=q]")["value"] == '"><i>xyzzy qwrt'
    assert "Nothing found" in page.text


def test_a_very_long_query_is_refused(visitor):
    page = visitor.get("/en/search/?q=" + "nil+" * 100)
    assert page.status == 400
    assert "at most 100 characters" in page.text


@pytest.mark.parametrize(
    ("language", "query", "address"),
    [
        ("tr", "yazboz", "scoresheet/"),
        ("tr", "skor", "scoresheet/"),
        ("tr", "score sheet", "scoresheet/"),
        ("en", "score sheet", "scoresheet/"),
        ("en", "yazboz", "scoresheet/"),
        ("hu", "pontozolap", "scoresheet/"),
        ("en", "practice", "drills/"),
        ("tr", "alıştırma", "drills/"),
        ("hu", "napi", "drills/daily/"),
    ],
)
def test_a_tool_of_the_site_is_found_first(visitor, language, query, address):
    page = visitor.get(f"/{language}/search/", query_string={"q": query})
    assert page.select(".hits a")[0]["href"] == f"/{language}/{address}"


@pytest.mark.parametrize("language", ["en", "tr", "hu"])
def test_every_tool_is_found_by_its_title_and_opens(visitor, app, language):
    with app.test_request_context(), force_locale(language):
        titles = [tool.title for tool in tools().values()]
    for title in titles:
        links = visitor.get(f"/{language}/search/", query_string={"q": title}).select(".hits a")[:3]
        assert visitor.get(next(link["href"] for link in links if link.text == title)).status == 200
