"""Starting and changing a score sheet.

A change names the revision that its form was drawn from, and says whether the sheet now holds it. So a
repeated post finds its work done, and a stale one changes nothing.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from sqlalchemy.orm import Session

from tutorial.scoresheet.sheet import Figures, Sheet
from tutorial.spades import Seat
from tutorial.store.database import transaction
from tutorial.store.sheets import SavedSheet, newest_sheets, revise_sheet


def start_sheet(store: Session, learner: str, sheet: Sheet, *, dealer_drawn: bool) -> str:
    with transaction(store):
        # A repeated post finds the sheet that the first one made.
        for last in newest_sheets(store, learner, 1):
            dealer = last.sheet.first_dealer if dealer_drawn else sheet.first_dealer
            if last.sheet == replace(sheet, first_dealer=dealer):
                return last.id
        store.add(saved := SavedSheet(learner_id=learner, content=sheet.to_json()))
    return saved.id


def write_deal(store: Session, saved: SavedSheet, revision: int | None, number: int, typed: Figures) -> bool:
    sheet = _revise(store, saved, revision, lambda sheet: sheet.with_figures(number, typed))
    return sheet.has_figures(number, typed)


def remove_deal(store: Session, saved: SavedSheet, revision: int | None, key: int) -> bool:
    return key not in _revise(store, saved, revision, lambda sheet: sheet.without(key)).keys


def restore_deal(store: Session, saved: SavedSheet, revision: int | None, key: int | None) -> bool:
    sheet = _revise(store, saved, revision, Sheet.restored)
    return key in sheet.keys if key else not sheet.removed


def seat_players(
    store: Session, saved: SavedSheet, revision: int | None, names: Mapping[Seat, str], dealer: Seat
) -> bool:
    sheet = _revise(store, saved, revision, lambda sheet: replace(sheet, names=names, first_dealer=dealer))
    return (sheet.names, sheet.first_dealer) == (names, dealer)


def _revise(
    store: Session, saved: SavedSheet, revision: int | None, change: Callable[[Sheet], Sheet]
) -> Sheet:
    """The sheet as it stands afterwards."""
    sheet_id, sheet = saved.id, saved.sheet
    if revision != saved.revision or (changed := change(sheet)) == sheet:
        return sheet
    with transaction(store):
        revise_sheet(store, sheet_id, revision, changed.to_json())
        stored = store.get(SavedSheet, sheet_id)
    return stored.sheet if stored else sheet
