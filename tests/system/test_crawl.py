"""Follows every link of the content, in every language, as a search engine would."""

import re
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest

from tests.support.visitor import Visitor
from tutorial.web.core.languages import LANGUAGES
from tutorial.web.ui.reading.reader import library

CONTENT_PATH = re.compile(r"/\w\w/((rules|course|search|house-rules)/.*)?")


@pytest.fixture(scope="module")
def site(shared_app):
    """Every page of content, and every other page that one of them links to, by path."""
    visitor = Visitor(shared_app.test_client())
    pages, waiting = {}, ["/en/"]
    while waiting:
        if (path := waiting.pop()) not in pages:
            pages[path] = visitor.get(path)
            if CONTENT_PATH.fullmatch(path):
                waiting += [link.path for link in links(path, pages[path])]
    return pages


@pytest.fixture(scope="module")
def content(site):
    return {path: page for path, page in site.items() if CONTENT_PATH.fullmatch(path)}


def links(path, page):
    return [urlsplit(urljoin(path, link["href"])) for link in page.soup.find_all("a", href=True)]


def anchors(page):
    return {element["id"] for element in page.soup.find_all(id=True)}


def sentences(page):
    for foreign_names in page.select(".translations"):
        foreign_names.decompose()
    labels = [
        tag[name]
        for name in ("aria-label", "content", "placeholder")
        for tag in page.soup.find_all(attrs={name: True})
    ]
    pieces = re.split(r"[.?!:\n]", "\n".join([*page.soup.stripped_strings, *labels]))
    return {" ".join(words) for piece in pieces if len(words := re.findall(r"[^\W\d]{2,}", piece)) >= 3}


def test_every_language_has_the_same_pages(site, content):
    paths = [{path[3:] for path in site if path.startswith(f"/{code}/")} for code in LANGUAGES]
    outline, indexes = library().outline, ("", "rules", "course", "search", "house-rules")
    assert len(content) == len(LANGUAGES) * len([*indexes, *outline.pages, *outline.lessons])
    assert all(each == paths[0] for each in paths)


def test_no_link_or_anchor_is_broken(site, content):
    assert {path: page.status for path, page in site.items() if page.status != 200} == {}
    known = {path: anchors(page) for path, page in site.items()}
    for path, page in content.items():
        assert [
            link.geturl() for link in links(path, page) if link.fragment not in {"", *known[link.path]}
        ] == []


def test_no_id_is_used_twice_on_a_page(content):
    for path, page in content.items():
        assert len(page.soup.find_all(id=True)) == len(anchors(page)), path


@pytest.mark.parametrize("language", ["tr", "hu"])
def test_no_english_sentence_is_left(content, language):
    for path, page in content.items():
        if path.startswith(f"/{language}/"):
            shared = sentences(page) & sentences(content[f"/en/{path[4:]}"])
            assert shared == {"width device width initial scale"}, path


def test_each_page_has_its_own_title_and_names_its_other_versions(content):
    titles = [(path[:3], page.one("title").text) for path, page in content.items()]
    assert len(set(titles)) == len(titles)
    for path, page in content.items():
        assert page.one("meta[name=description]")["content"].strip()
        assert page.one("link[rel=canonical]")["href"] == f"http://localhost{path}"
        versions = {link["hreflang"]: link["href"] for link in page.select("link[hreflang]")}
        assert versions == {code: f"http://localhost/{code}/{path[4:]}" for code in LANGUAGES}


def test_the_sitemap_lists_the_content_and_only_pages_that_exist(client, site, content):
    address = client.get("/robots.txt").text.partition("Sitemap: ")[2].strip()
    listed = {
        urlsplit(loc.text).path
        for loc in ElementTree.fromstring(client.get(address).data).findall(".//{*}loc")
    }
    assert {path for path in content if "/search/" not in path} <= listed <= set(site)
