"""A stored sheet, as the views load, change and show it."""

from typing import Any

from flask import abort, url_for

from tutorial.store.sheets import SavedSheet, own_sheet, revise_sheet
from tutorial.web.core.db import db, writing
from tutorial.web.core.visitor import ensure_learner, learner_id
from tutorial.web.features.scoresheet.names import Names
from tutorial.web.features.scoresheet.sheet import Sheet
from tutorial.web.ui.charts.score import score_chart


def load(sheet_id: str) -> tuple[SavedSheet, Sheet]:
    """The visitor's own sheet, or a 404."""
    saved = own_sheet(db(), learner_id(), sheet_id) or abort(404)
    return saved, Sheet.from_json(saved.content)


def save(sheet_id: str, revision: int, sheet: Sheet) -> bool:
    """False if the stored sheet is no longer at that revision."""
    ensure_learner()
    with writing() as store:
        return revise_sheet(store, sheet_id, revision, sheet.to_json())


def sheet_url(sheet_id: str, anchor: str | None = None) -> str:
    return url_for("scoresheet.show", sheet_id=sheet_id, _anchor=anchor)


def shown(saved: SavedSheet, sheet: Sheet) -> dict[str, Any]:
    """What the keeper's page and the followers' page both need."""
    names = Names(sheet.names)
    chart = score_chart(sheet.rules, sheet.scores, names.teams)
    return {
        "saved": saved,
        "sheet": sheet,
        "names": names,
        "chart": chart,
    }
