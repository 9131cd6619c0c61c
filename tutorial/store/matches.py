"""Matches as logs: the four seats, and each deal's text, from which the engine derives the rest."""

import re
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    ColumnElement,
    Connection,
    ForeignKey,
    Row,
    Select,
    String,
    Text,
    bindparam,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.orm import Mapped, Session, contains_eager, mapped_column, relationship

from tutorial.bots import Level
from tutorial.coach.accounts import Account
from tutorial.coach.chances import Chances
from tutorial.coach.hints import Hint
from tutorial.coach.ideas import Idea
from tutorial.coach.reviews import UNASSISTED, Assistance, Reviewed
from tutorial.coach.verdicts import Verdict
from tutorial.spades import Deal, Match, Result, Rules, Seat, Totals
from tutorial.spades.notation import (
    Json,
    action_text,
    actions_added,
    deal_text,
    read_action,
    read_deal,
    read_totals,
    totals_json,
)
from tutorial.store.base import Base, LearnerKey, now
from tutorial.store.database import upsert
from tutorial.store.tokens import is_token
from tutorial.table import Guidance, Help, Person, Player, Setup, Table
from tutorial.table.clock import is_due
from tutorial.table.gold import STARTING_GOLD, gold_change, stake_from

# The deal that this process last saved or read for each of the latest matches, so that the next request
# need not replay it. One serves only while the stored text is still its own.
_latest: OrderedDict[str, tuple[str, Deal]] = OrderedDict()
_MATCHES_KEPT = 256

_AnyRow = Row[*tuple[Any, ...]]


class MatchRow(Base):
    """What the four seats share."""

    __tablename__ = "matches"
    __table_args__ = ({"info": {"shared_through": "seats"}},)

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    rules: Mapped[Json] = mapped_column(JSON)
    seed: Mapped[int]
    teaching: Mapped[bool]
    clock: Mapped[bool]
    created_at: Mapped[datetime] = mapped_column(default=now)
    # A table with friends has the host's other choices, a link to join by, and perhaps a match after it.
    room: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    invitation: Mapped[str | None] = mapped_column(String(32), unique=True)
    rematch_id: Mapped[str | None] = mapped_column(String(32))

    revision: Mapped[int]  # grows with all that the seats can see, also on undo
    last_move: Mapped[int]  # the revision at which the cards or the bids last changed
    deadline: Mapped[datetime | None]
    updated_at: Mapped[datetime]
    # Copied from the latest deal, so that a list of matches replays none.
    deal_number: Mapped[int]  # 0 in the waiting room
    totals: Mapped[Json] = mapped_column(JSON)
    result: Mapped[str | None] = mapped_column(String(4))

    seats: Mapped[list["SeatRow"]] = relationship(viewonly=True)

    @property
    def table_rules(self) -> Rules:
        return Rules.from_json(self.rules)

    @property
    def setup(self) -> Setup:
        return _setup(self, self.seats)

    @property
    def totals_now(self) -> Totals:
        return read_totals(self.totals)

    @property
    def outcome(self) -> Result | None:
        return Result(self.result) if self.result else None


class SeatRow(Base):
    """A seat's occupant: a bot's level, or a person with all that is theirs alone."""

    __tablename__ = "seats"

    match_id: Mapped[str] = mapped_column(
        String(32), ForeignKey(MatchRow.id, ondelete="CASCADE"), primary_key=True
    )
    letter: Mapped[str] = mapped_column("seat", String(1), primary_key=True)
    bot: Mapped[str | None] = mapped_column(String(16))
    learner_id: Mapped[LearnerKey | None] = mapped_column(index=True)
    stake_paid: Mapped[int | None]  # none unless the match is for gold
    help: Mapped[Json] = mapped_column(JSON)  # empty for a bot
    nickname: Mapped[str] = mapped_column(Text, default="")
    arrival: Mapped[int] = mapped_column(default=0)  # the order of coming to the waiting room
    missed: Mapped[int] = mapped_column(default=0)
    is_away: Mapped[bool] = mapped_column(default=False)
    is_ready: Mapped[bool] = mapped_column(default=False)

    match: Mapped[MatchRow] = relationship(viewonly=True)

    @property
    def seat(self) -> Seat:
        return Seat(self.letter)


def _without_hidden_cards(row: Json) -> Json:
    """Until a deal is over, its text loses the hands and the cards that were passed."""
    return row if row["finished"] else {**row, "text": re.sub(r"^[^~]+|:\w+", "", row["text"])}


class DealRow(Base):
    __tablename__ = "deals"
    __table_args__ = ({"info": {"mask": _without_hidden_cards}},)

    match_id: Mapped[str] = mapped_column(
        String(32), ForeignKey(MatchRow.id, ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # It holds the totals before the deal, so a move replays one deal however long the match is.
    text: Mapped[str] = mapped_column(Text)
    # Copied from the text, for queries.
    before: Mapped[Json] = mapped_column(JSON)
    finished: Mapped[bool]


class StoredPlayer(NamedTuple):
    """A person's seat as it was stored at one revision of its match."""

    learner_id: str
    match_id: str
    revision: int
    last_move: int
    player: Player
    stake_paid: int | None
    has_room: bool  # it began as a table with friends
    has_rematch: bool


# The statements of every move are built once, and on plain tables: the ORM would double their cost.
_matches, _seats, _deals = (Base.metadata.tables[name] for name in ("matches", "seats", "deals"))
_is_wanted = _matches.c.id == bindparam("match")
_UNREAD = ("created_at", "updated_at", "totals")  # costly to decode, four times over
# One statement, so that the deal, the seats and the revision belong together.
_WHOLE_TABLE = (
    select(*(each for each in _matches.c if each.name not in _UNREAD), _seats, _deals.c.text)
    .join_from(_matches, _seats)
    .join(_deals, (_deals.c.match_id == _matches.c.id) & (_deals.c.number == _matches.c.deal_number))
    .where(_is_wanted)
)
_PULSE = select(_matches.c.revision, _matches.c.deadline).where(_is_wanted)
_SAVE_MATCH = (
    update(_matches).where(_is_wanted, _matches.c.revision == bindparam("seen")).returning(_matches.c.id)
)
_SAVE_SEAT = update(_seats).filter_by(match_id=bindparam("match"), seat=bindparam("letter"))
_SAVE_DEAL = update(_deals).filter_by(match_id=bindparam("match"), number=bindparam("deal"))


def create_match(session: Session, learner_id: str, match_id: str, player: Player) -> None:
    """For one person. Does nothing if that match exists, so a repeated post starts one match."""
    setup = player.table.setup
    new = upsert(session, MatchRow).values(
        id=match_id,
        rules=setup.rules.to_json(),
        seed=setup.seed,
        teaching=setup.teaching,
        clock=setup.clock,
        revision=0,
        last_move=0,
        **table_columns(player.table),
    )
    if session.scalar(new.on_conflict_do_nothing().returning(MatchRow.id)):
        seat_everyone(session, match_id, player.table, {player.seat: learner_id})


def seat_everyone(session: Session, match_id: str, table: Table, learners: Mapping[Seat, str]) -> None:
    """Write the four seats and the first deal, and take the stakes."""
    people = [
        {
            "letter": seat.value,
            "learner_id": learner_id,
            "stake_paid": stake_from(purse(session, learner_id)) if table.setup.for_gold else None,
            "arrival": arrival,
            **person_columns(table.people[seat]),
        }
        for arrival, (seat, learner_id) in enumerate(learners.items())
    ]
    bots: list[Json] = [
        {"letter": seat.value, "bot": level.value, "help": {}} for seat, level in table.setup.bots.items()
    ]
    session.execute(insert(SeatRow).values(match_id=match_id), [*people, *bots])
    _save_deal(session, match_id, table.deal, is_new=True)


def save_player(session: Session, stored: StoredPlayer, player: Player) -> StoredPlayer | None:
    """Help alone leaves the match and its revision as they are. None if another request came first."""
    match_id, before, table = stored.match_id, stored.player.table, player.table
    has_moved, is_news = table.has_moved_from(before), table.differs_from(before)
    revision = stored.revision + is_news
    last_move = revision if has_moved else stored.last_move
    columns = {"revision": revision, "last_move": last_move, **(table_columns(table) if is_news else {})}
    if not session.scalar(_SAVE_MATCH, {"match": match_id, "seen": stored.revision, **columns}):
        return None
    if has_moved:
        _save_deal(session, match_id, table.deal, is_new=table.deal.number != before.deal.number)
    for seat, person in table.people.items():
        if person != before.people[seat]:
            session.execute(_SAVE_SEAT, {"match": match_id, "letter": seat.value, **person_columns(person)})
    return stored._replace(revision=revision, last_move=last_move, player=player)


def load_player(session: Session, learner_id: str | None, match_id: str) -> StoredPlayer | None:
    """None unless the match has started and the learner has a seat in it."""
    if not (learner_id and is_token(match_id)):
        return None
    rows = session.connection().execute(_WHOLE_TABLE, {"match": match_id}).all()
    if not (own := next((row for row in rows if row.learner_id == learner_id), None)):
        return None
    setup = _setup(own, rows)
    deal = _replayed(match_id, setup.rules, own.text)
    people = {Seat(row.seat): _read_person(row, deal) for row in rows if row.learner_id}
    player = Player(Table(setup, Match((deal,)), people, own.deadline), Seat(own.seat))
    friends = bool(own.room), bool(own.rematch_id)
    return StoredPlayer(learner_id, match_id, own.revision, own.last_move, player, own.stake_paid, *friends)


def is_unchanged(connection: Connection, match_id: str, revision: int, moment: datetime) -> bool:
    """Nothing has happened since that revision, and nothing is due. It is one read by key."""
    row = connection.execute(_PULSE, {"match": match_id}).first()
    return row is not None and row.revision == revision and not is_due(row.deadline, moment)


def own_seat(session: Session, learner_id: str | None, match_id: str) -> SeatRow | None:
    return (
        session.scalar(_seats_of(learner_id).where(MatchRow.id == match_id)) if is_token(match_id) else None
    )


def latest_seats(session: Session, learner_id: str | None, skip: int, count: int) -> Sequence[SeatRow]:
    """In unfinished matches first."""
    ordered = _seats_of(learner_id).order_by(MatchRow.result.is_not(None), MatchRow.updated_at.desc())
    return session.scalars(ordered.offset(skip).limit(count)).all()


def last_nickname(session: Session, learner_id: str | None) -> str:
    named = (
        select(SeatRow.nickname).join(SeatRow.match).where(_is_seat_of(learner_id), SeatRow.nickname != "")
    )
    return session.scalar(named.order_by(MatchRow.updated_at.desc()).limit(1)) or ""


def running_totals(session: Session, match: MatchRow, last: Deal, deals: int) -> dict[int, Totals]:
    """The totals by the number of deals played, over so many deals up to `last`. It replays none."""
    rows = session.execute(
        select(DealRow.number, DealRow.before)
        .where(DealRow.match_id == match.id, DealRow.number.between(last.number - deals + 1, last.number))
        .order_by(DealRow.number)
    )
    return {number - 1: read_totals(before) for number, before in rows} | {last.number: last.totals}


def finished_deal(session: Session, match: MatchRow, number: int) -> Deal | None:
    row = session.get(DealRow, (match.id, number)) if number <= match.deal_number else None
    return read_deal(match.table_rules, row.text) if row and row.finished else None


def has_been_taught(session: Session, learner_id: str | None) -> bool:
    """A teaching match counts once its first trick has been played."""
    first_deals = session.execute(
        select(MatchRow, DealRow)
        .join(MatchRow.seats)
        .join(DealRow, DealRow.match_id == MatchRow.id)
        .where(_is_seat_of(learner_id), MatchRow.teaching, DealRow.number == 1)
    ).all()
    return any(
        row.finished or read_deal(match.table_rules, row.text).finished_tricks for match, row in first_deals
    )


def purse(session: Session, learner_id: str | None) -> int:
    columns = SeatRow.stake_paid, SeatRow.letter, MatchRow.result
    for_gold = session.execute(
        select(*columns, func.count())
        .join(SeatRow.match)
        .where(_is_seat_of(learner_id), SeatRow.stake_paid.is_not(None))
        .group_by(*columns)
    )
    changes = (
        times * gold_change(paid or 0, Seat(seat), Result(result) if result else None)
        for paid, seat, result, times in for_gold
    )
    # Two learners who have merged may have lost more than one purse between them.
    return max(0, STARTING_GOLD + sum(changes))


def _is_seat_of(learner_id: str | None) -> ColumnElement[bool]:
    # A stranger has no id, and neither has a bot.
    return SeatRow.learner_id == (learner_id or "")


def _seats_of(learner_id: str | None) -> Select[SeatRow]:
    return (
        select(SeatRow)
        .where(_is_seat_of(learner_id))
        .join(SeatRow.match)
        .options(contains_eager(SeatRow.match))
    )


def _setup(match: MatchRow | _AnyRow, seats: Sequence[SeatRow | _AnyRow]) -> Setup:
    return Setup(
        rules=_rules(tuple(match.rules.items())),
        bots={Seat(each.seat): Level(each.bot) for each in seats if each.bot},
        seed=match.seed,
        teaching=match.teaching,
        clock=match.clock,
        for_gold=any(each.stake_paid is not None for each in seats),
        coach_allowed=bool(match.room and match.room["coach_allowed"]),
    )


@lru_cache(maxsize=_MATCHES_KEPT)
def _rules(options: tuple[tuple[str, object], ...]) -> Rules:
    return Rules.from_json(dict(options))


def _replayed(match_id: str, rules: Rules, text: str) -> Deal:
    kept_text, deal = _latest.get(match_id, ("", None))
    if deal and kept_text == text:
        return deal
    # Another worker has mostly only added a move or two.
    added = actions_added(rules, kept_text, text) if deal else None
    deal = deal.apply(*added) if deal and added else read_deal(rules, text)
    _keep(match_id, text, deal)
    return deal


def _keep(match_id: str, text: str, deal: Deal) -> None:
    _latest.pop(match_id, None)
    _latest[match_id] = text, deal
    if len(_latest) > _MATCHES_KEPT:
        _latest.popitem(last=False)


def _save_deal(session: Session, match_id: str, deal: Deal, is_new: bool) -> None:
    text = deal_text(deal)
    _keep(match_id, text, deal)
    progress = {"text": text, "finished": deal.score is not None}
    if is_new:
        row = {"match_id": match_id, "number": deal.number, "before": totals_json(deal.before)}
        session.execute(insert(_deals), row | progress)
    else:
        session.execute(_SAVE_DEAL, {"match": match_id, "deal": deal.number, **progress})


def table_columns(table: Table) -> Json:
    match = table.match
    return {
        "deadline": table.deadline,
        "updated_at": now(),
        "deal_number": match.deal.number,
        "totals": totals_json(match.totals),
        "result": match.result and match.result.value,
    }


def person_columns(person: Person) -> Json:
    return {
        "help": _help_json(person.help),
        "nickname": person.nickname,
        "missed": person.missed,
        "is_away": person.is_away,
        "is_ready": person.is_ready,
    }


def _read_person(row: _AnyRow, deal: Deal) -> Person:
    return Person(_read_help(row, deal), row.nickname, row.missed, row.is_away, row.is_ready)


def _help_json(given: Help) -> Json:
    hint = given.hint
    return {
        "guidance": given.guidance,
        "helped": given.helped,
        "taught": sorted(given.taught),
        "verdicts": [each.to_json() for each in given.verdicts],
        "timed_out": sorted(given.timed_out),
        "assistance": given.assistance.to_json(),
        "hint": hint
        and {
            "action": action_text(hint.action),
            "chances": hint.chances._asdict(),
            "account": hint.account and hint.account.to_json(),
        },
        "hint_in_full": given.hint_in_full,
        "warning": given.warning and given.warning.to_json(),
        "idea": given.idea,
    }


def _read_help(row: _AnyRow, deal: Deal) -> Help:
    stored, hint = row.help, None
    if stored["hint"]:
        action = read_action(stored["hint"]["action"])
        chances, account = Chances(**stored["hint"]["chances"]), stored["hint"].get("account")
        hint = Hint.of(deal.view(Seat(row.seat)), action, chances, account and Account.from_json(account))
    return Help(
        Guidance(stored["guidance"]),
        helped=stored["helped"],
        taught=frozenset(map(Idea, stored["taught"])),
        verdicts=tuple(map(Reviewed.from_json, stored["verdicts"])),
        timed_out=frozenset(stored["timed_out"]),
        assistance=Assistance.from_json(stored["assistance"]) if "assistance" in stored else UNASSISTED,
        hint=hint,
        hint_in_full=stored["hint_in_full"],
        warning=stored["warning"] and Verdict.from_json(stored["warning"]),
        idea=stored["idea"] and Idea(stored["idea"]),
    )
