"""Tables with friends. A waiting room is a match with no deal yet, whose only seats are its people's."""

from collections.abc import Collection
from secrets import randbits
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, update
from sqlalchemy.orm import Session

from tutorial.bots import Level
from tutorial.spades import NO_SCORE
from tutorial.spades.notation import totals_json
from tutorial.store.base import now
from tutorial.store.database import upsert
from tutorial.store.matches import MatchRow, SeatRow, person_columns, seat_everyone, table_columns
from tutorial.store.tokens import is_token
from tutorial.table import Guidance, Help, Person
from tutorial.table.room import Guest, Room
from tutorial.table.turns import STAND_IN


class StoredRoom(NamedTuple):
    match_id: str
    revision: int
    room: Room
    seed: int
    has_started: bool
    rematch_id: str | None


def create_room(session: Session, match_id: str, room: Room) -> bool:
    """False if it exists, so a repeated post opens one room."""
    new = upsert(session, MatchRow).values(
        id=match_id,
        rules=room.rules.to_json(),
        seed=randbits(31),
        teaching=False,
        clock=room.clock,
        room={"level": room.level, "for_gold": room.for_gold, "coach_allowed": room.coach_allowed},
        invitation=room.invitation,
        revision=0,
        last_move=0,
        updated_at=now(),
        deal_number=0,
        totals=totals_json(NO_SCORE),
    )
    if is_new := bool(session.scalar(new.on_conflict_do_nothing().returning(MatchRow.id))):
        _seat_guests(session, match_id, room)
    return is_new


def load_room(session: Session, match_id: str) -> StoredRoom | None:
    return _room(session, MatchRow.id == match_id) if is_token(match_id) else None


def invited_room(session: Session, invitation: str) -> StoredRoom | None:
    return _room(session, MatchRow.invitation == invitation) if is_token(invitation) else None


def hold_room(session: Session, match_id: str) -> StoredRoom | None:
    """The room as it stands, which nobody else can change until this transaction ends."""
    session.execute(select(MatchRow.id).where(MatchRow.id == match_id).with_for_update())
    return load_room(session, match_id)


def save_room(session: Session, held: StoredRoom, room: Room) -> None:
    if not room.guests:
        session.execute(delete(MatchRow).where(MatchRow.id == held.match_id))
    elif room != held.room:
        _revise(session, held, invitation=room.invitation, updated_at=now())
        _clear_seats(session, held)
        _seat_guests(session, held.match_id, room)


def start_room(session: Session, held: StoredRoom) -> None:
    table = held.room.dealt(held.seed, now())
    _revise(session, held, last_move=held.revision + 1, **table_columns(table))
    _clear_seats(session, held)
    seat_everyone(session, held.match_id, table, {each.seat: each.learner_id for each in held.room.guests})


def note_rematch(session: Session, held: StoredRoom, rematch_id: str) -> None:
    _revise(session, held, rematch_id=rematch_id)


def count_rooms(session: Session, learner_id: str) -> int:
    waiting = SeatRow.learner_id == learner_id, MatchRow.deal_number == 0
    return session.scalar(select(func.count()).select_from(SeatRow).join(SeatRow.match).where(*waiting)) or 0


def give_up_seats(session: Session, learner_ids: Collection[str]) -> None:
    """Before these learners are deleted. Where others play on, a bot takes the seat; other matches go."""
    is_theirs = SeatRow.learner_id.in_(learner_ids)
    their_matches = MatchRow.id.in_(select(SeatRow.match_id).where(is_theirs))
    # The new revision tells the other seats, and turns back a move that is on its way.
    session.execute(update(MatchRow).where(their_matches).values(revision=MatchRow.revision + 1))
    has_others = exists().where(
        SeatRow.match_id == MatchRow.id,
        SeatRow.learner_id.is_not(None),
        SeatRow.learner_id.not_in(learner_ids),
    )
    session.execute(delete(MatchRow).where(their_matches, ~has_others))
    in_play = select(SeatRow.match_id, SeatRow.letter).join(SeatRow.match).where(MatchRow.deal_number > 0)
    bots = [
        {"match_id": match_id, "letter": letter, "bot": STAND_IN.value, "help": {}}
        for match_id, letter in session.execute(in_play.where(is_theirs))
    ]
    # Deleted rather than emptied, so that whatever hangs on a seat goes too.
    session.execute(delete(SeatRow).where(is_theirs))
    if bots:
        session.execute(insert(SeatRow), bots)


def _room(session: Session, is_wanted: ColumnElement[bool]) -> StoredRoom | None:
    people = select(MatchRow, SeatRow).join(MatchRow.seats).where(is_wanted, SeatRow.learner_id.is_not(None))
    rows = session.execute(people.order_by(SeatRow.arrival).execution_options(populate_existing=True)).all()
    match = rows[0][0] if rows else None
    if not (match and match.room and match.invitation):
        return None
    room = Room(
        rules=match.table_rules,
        level=Level(match.room["level"]),
        clock=match.clock,
        for_gold=match.room["for_gold"],
        coach_allowed=match.room["coach_allowed"],
        invitation=match.invitation,
        guests=tuple(
            Guest(each.learner_id, each.nickname, each.seat, Guidance(each.help["guidance"]))
            for _, each in rows
            if each.learner_id
        ),
    )
    return StoredRoom(match.id, match.revision, room, match.seed, match.deal_number > 0, match.rematch_id)


def _revise(session: Session, held: StoredRoom, **columns: object) -> None:
    row = update(MatchRow).where(MatchRow.id == held.match_id)
    session.execute(row.values(revision=held.revision + 1, **columns))


def _clear_seats(session: Session, held: StoredRoom) -> None:
    session.execute(delete(SeatRow).where(SeatRow.match_id == held.match_id))


def _seat_guests(session: Session, match_id: str, room: Room) -> None:
    rows = [
        {
            "letter": guest.seat.value,
            "learner_id": guest.learner_id,
            "arrival": arrival,
            **person_columns(Person(Help(guest.guidance), guest.nickname)),
        }
        for arrival, guest in enumerate(room.guests)
    ]
    session.execute(insert(SeatRow).values(match_id=match_id), rows)
