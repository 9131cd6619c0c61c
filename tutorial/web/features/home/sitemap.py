"""The pages that are the same for every visitor, in every language."""

from flask import Blueprint, Response, render_template, url_for

from tutorial.web.core.languages import LANGUAGES
from tutorial.web.ui.reading.reader import library

_ENTRANCES = (
    "home",
    "rules",
    "course",
    "drills",
    "problems",
    "play",
    "analysis",
    "scoresheet",
    "house_rules",
)

blueprint = Blueprint("crawlers", __name__)


@blueprint.get("/sitemap.xml")
def sitemap() -> Response:
    outline = library().outline
    pages = [
        *((f"{part}.index", None) for part in _ENTRANCES),
        *(("rules.page", slug) for slug in outline.pages),
        *(("course.lesson", slug) for slug in outline.lessons),
        *(("problems.problem", listed.name) for listed in library().problems.listed),
    ]
    versions = [
        {code: url_for(endpoint, lang=code, slug=slug, _external=True) for code in LANGUAGES}
        for endpoint, slug in pages
    ]
    return Response(render_template("home/sitemap.xml", pages=versions), mimetype="application/xml")


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response(
        f"User-agent: *\nAllow: /\nSitemap: {url_for('.sitemap', _external=True)}\n", mimetype="text/plain"
    )
