"""Opening a table with friends, joining it, and starting it. Each step holds the room while it decides."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy.orm import Session

from tutorial.services.matches import match_id_for
from tutorial.store import rooms
from tutorial.store.database import transaction
from tutorial.store.rooms import StoredRoom
from tutorial.store.tokens import new_token
from tutorial.table import TableError, TableRefusal
from tutorial.table.room import MAX_ROOMS_EACH, Guest, Room


def open_room(session: Session, request_key: str, room: Room) -> str:
    """Returns the match's id."""
    host = room.host.learner_id
    match_id = match_id_for(host, request_key)
    with transaction(session):
        if rooms.create_room(session, match_id, room) and rooms.count_rooms(session, host) > MAX_ROOMS_EACH:
            raise TableError(TableRefusal.TOO_MANY_ROOMS)
    return match_id


def join(session: Session, invited: StoredRoom, guest: Guest) -> None:
    with transaction(session):
        held = _waiting(session, invited.match_id)
        if held.room.invitation != invited.room.invitation:
            raise TableError(TableRefusal.WITHDRAWN)
        rooms.save_room(session, held, held.room.joined_by(guest))


def change_own(session: Session, match_id: str, learner_id: str, step: Callable[[Room, Guest], Room]) -> None:
    with transaction(session):
        held = _waiting(session, match_id)
        rooms.save_room(session, held, step(held.room, _guest(held, learner_id)))


def arrange(
    session: Session, match_id: str, learner_id: str, revision: int | None, step: Callable[[Room], Room]
) -> None:
    """A step of the host's, which holds only for the room as they saw it: someone else may sit there now."""
    with transaction(session):
        held = _hosted(session, match_id, learner_id)
        if revision != held.revision:
            raise TableError(TableRefusal.MOVED_ON)
        rooms.save_room(session, held, step(held.room))


def start(session: Session, match_id: str, learner_id: str) -> None:
    """The bots do not think here: the first look at the table lets them."""
    with transaction(session):
        rooms.start_room(session, _hosted(session, match_id, learner_id))


def rematch(session: Session, match_id: str, learner_id: str) -> str:
    """The first to ask opens a room, and each takes their old seat. It starts when the last has come."""
    with transaction(session):
        played = _held(session, match_id)
        guest = _guest(played, learner_id)
        if not (following := rooms.hold_room(session, played.rematch_id) if played.rematch_id else None):
            rematch_id = new_token()
            rooms.create_room(
                session, rematch_id, replace(played.room, invitation=new_token(), guests=(guest,))
            )
            rooms.note_rematch(session, played, rematch_id)
        elif following.room.guest_of(learner_id):
            return following.match_id
        else:
            rematch_id, free = following.match_id, following.room.free_seats
            seated = guest if guest.seat in free or not free else guest._replace(seat=free[0])
            rooms.save_room(session, following, _waiting(session, rematch_id).room.joined_by(seated))
        gathered = _held(session, rematch_id)
        if all(gathered.room.guest_of(each.learner_id) for each in played.room.guests):
            rooms.start_room(session, gathered)
    return rematch_id


def _held(session: Session, match_id: str) -> StoredRoom:
    if not (held := rooms.hold_room(session, match_id)):
        raise TableError(TableRefusal.WITHDRAWN)
    return held


def _waiting(session: Session, match_id: str) -> StoredRoom:
    if (held := _held(session, match_id)).has_started:
        raise TableError(TableRefusal.STARTED)
    return held


def _hosted(session: Session, match_id: str, learner_id: str) -> StoredRoom:
    held = _waiting(session, match_id)
    if _guest(held, learner_id) != held.room.host:
        raise TableError(TableRefusal.HOST_ONLY)
    return held


def _guest(held: StoredRoom, learner_id: str) -> Guest:
    if not (guest := held.room.guest_of(learner_id)):
        raise TableError(TableRefusal.WITHDRAWN)
    return guest
