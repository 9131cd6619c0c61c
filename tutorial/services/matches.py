"""Starting a match and moving in it. Bots and the coach think before the transaction begins."""

import hashlib
from collections.abc import Callable

from sqlalchemy.orm import Session

from tutorial.spades import Seat
from tutorial.store.base import now
from tutorial.store.database import transaction
from tutorial.store.deal_reviews import begin_review
from tutorial.store.matches import StoredPlayer, create_match, save_player
from tutorial.table import Guidance, Player, Setup, TableError, TableRefusal
from tutorial.table.turns import open_table, time_out


def start_match(
    session: Session, learner_id: str, request_key: str, setup: Setup, seat: Seat, guidance: Guidance
) -> str:
    """Returns the match's id. The same key, sent twice, names the same match."""
    match_id = hashlib.sha256(ascii([learner_id, request_key]).encode()).hexdigest()[:32]
    player = open_table(setup, seat, guidance, now())
    with transaction(session):
        create_match(session, learner_id, match_id, player)
    return match_id


def run_clock(session: Session, stored: StoredPlayer) -> StoredPlayer | None:
    """Time runs out between requests, so the next one makes the default move. None if there is time left."""
    player = time_out(stored.player, now())
    return _save(session, stored, player) if player else None


def make_move(
    session: Session,
    stored: StoredPlayer,
    revision: str | None,
    stage: str | None,
    move: Callable[[Player], Player],
) -> StoredPlayer:
    """`revision` and `stage` say what the person saw of the match and, if it matters, of their help."""
    if revision != str(stored.revision) or stage not in (None, stored.player.help.stage):
        raise TableError(TableRefusal.MOVED_ON)
    return _save(session, stored, move(stored.player))


def _save(session: Session, stored: StoredPlayer, player: Player) -> StoredPlayer:
    with transaction(session):
        if not (saved := save_player(session, stored, player)):
            raise TableError(TableRefusal.MOVED_ON)
        if player.deal.score:
            begin_review(session, saved)
    return saved
