from functools import lru_cache

from flask import Blueprint, request
from flask_babel import force_locale
from werkzeug import Response

from tutorial.lessons.search import MAX_QUERY_LENGTH, Index, build_index
from tutorial.spades import Rules
from tutorial.web.core.languages import LANGUAGES, current_language
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import page_or_fragment
from tutorial.web.features.search.wording import tools
from tutorial.web.ui.reading.reader import Reader, library
from tutorial.web.wording import points

MAX_INDEXES = 12

blueprint = Blueprint("search", __name__, url_prefix="/search")


@blueprint.get("/")
@rate_limit("text_search")
def index() -> Response:
    reader = Reader(explain_terms=False)
    query = request.args.get("q", "").strip()
    too_long = len(query) > MAX_QUERY_LENGTH
    hits = _index(current_language().code, reader.rules).search(query) if query and not too_long else []
    return page_or_fragment(
        "search/index.html",
        "search/_results.html",
        status=400 if too_long else 200,
        reader=reader,
        query=query,
        too_long=too_long,
        hits=hits,
    )


@lru_cache(MAX_INDEXES)
def _index(language: str, rules: Rules) -> Index:
    """A tool is also found by its title in the other languages, as a term of the glossary is."""
    listed = tools()
    for other in LANGUAGES.keys() - {language}:
        with force_locale(other):
            for endpoint, foreign in tools().items():
                listed[endpoint] = listed[endpoint]._replace(
                    names=f"{listed[endpoint].names} {foreign.title}"
                )
    return build_index(library(), language, rules, points, listed)
