"""Two learners become one. Every table that holds a learner's rows needs its rule in `MERGES`."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Table, delete, insert, select, update
from sqlalchemy.orm import Session

from tutorial.store.base import all_tables
from tutorial.store.learners import Learner, delete_learner
from tutorial.store.tallies import sum_months

Row = dict[str, Any]
# It is given the table, the learner who goes and the one who stays.
Merge = Callable[[Session, Table, str, str], None]


def merge_learners(session: Session, goes: str, stays: str) -> None:
    """Does nothing if either has gone, so a repeated post merges once."""
    both = select(Learner.id).where(Learner.id.in_([goes, stays])).order_by(Learner.id).with_for_update()
    if len(session.scalars(both).all()) == 2:
        for name, merge in MERGES.items():
            if merge:
                merge(session, all_tables().tables[name], goes, stays)
        delete_learner(session, goes)


def _move(session: Session, table: Table, goes: str, stays: str) -> None:
    session.execute(update(table).filter_by(learner_id=goes).values(learner_id=stays))


def _move_with_seats(session: Session, table: Table, goes: str, stays: str) -> None:
    """Nobody sits twice at one table: where both did, the seat of the one who goes is left to a bot."""
    seats = all_tables().tables["seats"].alias()
    shared = select(seats.c.match_id).where(seats.c.learner_id == stays)
    theirs = update(table).filter_by(learner_id=goes).where(table.c.match_id.not_in(shared))
    session.execute(theirs.values(learner_id=stays))


def _move_latest_answers(session: Session, table: Table, goes: str, stays: str) -> None:
    """A lesson's answers are those of one go, so they come whole from whoever answered last."""
    progress = all_tables().tables["lesson_progress"]
    both = select(progress.c.lesson, progress.c.learner_id).where(progress.c.learner_id.in_([goes, stays]))
    latest = {row.lesson: row.learner_id for row in session.execute(both.order_by(progress.c.answered_at))}
    for learner in (goes, stays):
        superseded = [lesson for lesson in latest if latest[lesson] != learner]
        session.execute(delete(table).filter_by(learner_id=learner).where(table.c.lesson.in_(superseded)))
    _move(session, table, goes, stays)


def _joining(key: str, join: Callable[[Row, Row], Row]) -> Merge:
    """For a table in which both may have a row under the same key."""

    def merge(session: Session, table: Table, goes: str, stays: str) -> None:
        theirs, own = (
            {
                row[key]: dict(row)
                for row in session.execute(select(table).filter_by(learner_id=each)).mappings()
            }
            for each in (goes, stays)
        )
        for name in theirs.keys() & own.keys():
            session.execute(delete(table).where(table.c.learner_id.in_([goes, stays]), table.c[key] == name))
            session.execute(insert(table), join(theirs[name], own[name]) | {"learner_id": stays})
        _move(session, table, goes, stays)

    return merge


def _lesson(*rows: Row) -> Row:
    best = max((row["best"] for row in rows if row["best"] is not None), default=None)
    return max(rows, key=lambda row: row["answered_at"]) | {"best": best}


def _problem(*rows: Row) -> Row:
    earlier, later = sorted(rows, key=lambda row: row["played_at"])
    return later | {
        "revision": max(earlier["revision"], later["revision"]) + 1,
        "is_solved": earlier["is_solved"] or later["is_solved"],
        "first_try": later["first_try"] if earlier["first_try"] is None else earlier["first_try"],
    }


def _skill(one: Row, other: Row) -> Row:
    answered = one["answered"] + other["answered"]
    share = one["answered"] / answered if answered else 0
    evidence = one["evidence"] | other["evidence"]
    for name in one["evidence"].keys() & other["evidence"].keys():
        counts = one["evidence"][name], other["evidence"][name]
        suspected = [each for each in counts if each["shown"]] or counts
        evidence[name] = {
            "shown": sum(each["shown"] for each in counts),
            "avoided": min(each["avoided"] for each in suspected),
        }
    bests = one["bests"], other["bests"]
    return one | {
        "rating": round(share * one["rating"] + (1 - share) * other["rating"]),
        "answered": answered,
        "answered_right": one["answered_right"] + other["answered_right"],
        "evidence": evidence,
        "bests": {name: max(each.get(name, 0) for each in bests) for name in bests[0] | bests[1]},
    }


def _review_item(*rows: Row) -> Row:
    return min(rows, key=lambda row: row["due_at"])


# In the order in which they run. None is for a table that needs nothing done.
MERGES: dict[str, Merge | None] = {
    "learners": None,
    "device_links": None,  # the link of the one who goes stops working
    "score_sheets": _move,
    "lesson_answers": _move_latest_answers,
    "lesson_progress": _joining("lesson", _lesson),
    "problem_tries": _joining("problem", _problem),
    "drill_rounds": _move,
    "drill_questions": _move,
    "drill_skills": _joining("kind", _skill),
    "review_items": _joining("fingerprint", _review_item),
    "deal_tallies": _move_with_seats,
    "month_tallies": lambda session, _table, _goes, stays: sum_months(session, stays),
    "seats": _move_with_seats,
    # These go with the seats.
    "matches": None,
    "deals": None,
    "deal_reviews": None,
}
