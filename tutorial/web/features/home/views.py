from flask import Blueprint, render_template

from tutorial.web.ui.reading.progress import current_standing
from tutorial.web.ui.reading.reader import Reader, library

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def index() -> str:
    reader = Reader(explain_terms=False)
    cover = library().positions["cover"].under(reader.rules)
    return render_template("home/index.html", reader=reader, standing=current_standing(), cover=cover)
