import pytest
from babel.messages import Catalog
from flask import render_template_string

from tutorial.web.core.catalogs import extract
from tutorial.web.core.catalogs.check import catalog_faults, faults
from tutorial.web.core.catalogs.load import read_catalog


def catalog_of(english, translation=None, *, where="view.py", **more):
    catalog = Catalog(locale="tr")
    catalog.add(english, translation, [(where, 1)], **more)
    return catalog


def found(source, catalog):
    return [fault for fault, _ in catalog_faults(source, catalog)]


@pytest.mark.parametrize(
    ("english", "turkish", "expected"),
    [
        ("%(n)d bags", "%(n)d torba", []),
        ("75% sure", "%75 kesin", []),
        (("One bag", "%(num)d bags"), ("%(num)d torba", "%(num)d torba"), []),
        ("Bags", "", ["missing"]),
        (("One bag", "%(num)d bags"), ("Bir torba", ""), ["missing"]),
        ("%(n)d bags", "%(sayı)d torba", ["placeholders differ"]),
        ("%(n)d bags", "torba", ["placeholders differ"]),
        ("%(name)s leads", "%(name)d açar", ["placeholders differ"]),
        ("%(n)d%% sure", "%%(n)d kesin", ["placeholders differ"]),
        ("%(n)d%% sure", "% %(n)d kesin", ["a percent sign must be written %%"]),
    ],
)
def test_the_check_compares_a_message_with_its_translation(english, turkish, expected):
    assert found(catalog_of(english), catalog_of(english, turkish)) == expected


def test_the_check_finds_fuzzy_stale_and_bare_percent():
    assert found(catalog_of("Bags"), catalog_of("Bags", "Torba", flags=["fuzzy"])) == ["fuzzy"]
    assert found(catalog_of("Bags"), catalog_of("Bag", "Torba")) == ["missing", "stale"]
    in_template = catalog_of("75%% sure", where="page.html")
    assert found(in_template, catalog_of("75%% sure", "%75 kesin")) == ["a percent sign must be written %%"]


def test_two_parts_must_agree_on_a_translation(tmp_path, monkeypatch):
    monkeypatch.setattr(extract, "TRANSLATIONS", tmp_path)
    extract.write_catalog(tmp_path / "tr/play.po", catalog_of("Deal", "Dağıt"))
    extract.write_catalog(tmp_path / "tr/review.po", catalog_of("Deal", "Dağıtım"))
    report = faults({"play": catalog_of("Deal"), "review": catalog_of("Deal")})
    assert any(line.startswith("tr/review.po: translated differently in play.po") for line in report)


def test_an_update_keeps_translations_and_then_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(extract, "TRANSLATIONS", tmp_path)
    old = catalog_of("Bags", "Torbalar")
    old.add("Gone", "Gitti")
    extract.write_catalog(tmp_path / "tr/play.po", old)
    source = catalog_of("Bags")
    source.add("New")
    assert extract.update_catalogs({"play": source})
    kept = {message.id: message.string for message in read_catalog(tmp_path / "tr/play.po") if message.id}
    assert kept == {"Bags": "Torbalar", "New": ""}
    assert not extract.update_catalogs({"play": source})


def test_a_template_message_shows_a_percent_sign_and_escapes_its_values(shared_app):
    with shared_app.test_request_context("/tr/"):
        page = render_template_string("{{ _('%(name)s is 75%% sure', name='<b>') }}")
    assert page == "&lt;b&gt; is 75% sure"


def test_a_message_that_moves_to_another_catalog_keeps_its_translation(tmp_path, monkeypatch):
    monkeypatch.setattr(extract, "TRANSLATIONS", tmp_path)
    extract.write_catalog(tmp_path / "tr/charts.po", catalog_of("Bags", "Torbalar"))
    extract.write_catalog(tmp_path / "hu/charts.po", catalog_of("Bags", "Zsákok"))
    extract.update_catalogs({"ui": catalog_of("Bags")})
    assert read_catalog(tmp_path / "hu/ui.po")["Bags"].string == "Zsákok"
    assert read_catalog(tmp_path / "tr/ui.po")["Bags"].string == "Torbalar"
    assert not (tmp_path / "tr/charts.po").exists()
