from flask import Blueprint, render_template

from tutorial.services.course import course_progress
from tutorial.web.core.db import db
from tutorial.web.core.visitor import learner_id
from tutorial.web.ui.reading.reader import Reader, library

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def index() -> str:
    reader = Reader(explain_terms=False)
    cover = library().positions["cover"].under(reader.rules)
    standing = course_progress(db(), learner_id(), reader.outline).onward()
    return render_template("home/index.html", reader=reader, standing=standing, cover=cover)
