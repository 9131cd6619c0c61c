"""Starting a match and moving in it. Bots and the coach think before the transaction begins."""

import hashlib
from collections.abc import Callable

from sqlalchemy.orm import Session

from tutorial.spades import Seat
from tutorial.store.base import now
from tutorial.store.database import transaction
from tutorial.store.deal_reviews import begin_reviews
from tutorial.store.matches import StoredPlayer, create_match, load_player, save_player
from tutorial.store.tallies import begin_tallies
from tutorial.table import Guidance, Player, Setup, TableError, TableRefusal
from tutorial.table.turns import advance, open_table

# Each of the other three may get in first, more than once.
_ATTEMPTS = 8


def match_id_for(learner_id: str, request_key: str) -> str:
    """The same key, sent twice, names the same match."""
    return hashlib.sha256(ascii([learner_id, request_key]).encode()).hexdigest()[:32]


def start_match(
    session: Session, learner_id: str, request_key: str, setup: Setup, seat: Seat, guidance: Guidance
) -> str:
    """Returns the match's id."""
    match_id = match_id_for(learner_id, request_key)
    player = open_table(setup, seat, guidance, now())
    with transaction(session):
        create_match(session, learner_id, match_id, player)
    return match_id


def keep_up(session: Session, stored: StoredPlayer) -> StoredPlayer:
    """Time runs out between requests, so the next one, from whichever seat, does what is due."""
    return change(session, stored, lambda player: player.at(advance(player.table, now())))


def change(session: Session, stored: StoredPlayer, step: Callable[[Player], Player]) -> StoredPlayer:
    """For a step that means the same whatever has happened since the person last looked."""
    return _saved(session, stored, lambda latest: step(latest.player))


def make_move(
    session: Session,
    stored: StoredPlayer,
    revision: int | None,
    stage: str | None,
    move: Callable[[Player], Player],
) -> StoredPlayer:
    """`revision` and `stage` say what the person saw of the match and, if it matters, of their help.

    Others may have come, gone or got ready since that revision, but no card or bid may have changed.
    """

    def checked(latest: StoredPlayer) -> Player:
        has_seen_it = revision is not None and latest.last_move <= revision <= latest.revision
        if not has_seen_it or stage not in (None, latest.player.help.stage):
            raise TableError(TableRefusal.MOVED_ON)
        return move(latest.player)

    return _saved(session, stored, checked)


def _saved(session: Session, stored: StoredPlayer, step: Callable[[StoredPlayer], Player]) -> StoredPlayer:
    """If another request saves first, the step is taken again on the table that it left."""
    for _ in range(_ATTEMPTS):
        if (player := step(stored)) is stored.player:
            return stored
        with transaction(session):
            if saved := save_player(session, stored, player):
                if player.deal.score and player.table.has_moved_from(stored.player.table):
                    begin_reviews(session, stored.match_id, player.table)
                    begin_tallies(session, stored.match_id, player.table.people, player.deal.number)
                return saved
        if not (latest := load_player(session, stored.learner_id, stored.match_id)):
            break
        stored = latest
    raise TableError(TableRefusal.MOVED_ON)
