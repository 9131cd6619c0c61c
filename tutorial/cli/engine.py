"""The JSON-lines protocol of docs/protocol.md: one request in, one reply out, and no state between."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import IO, Any, TypeVar

import click

from tutorial.bots import Level, choose
from tutorial.bots.levels import EXPERTS
from tutorial.cli.coaching import coach_reply
from tutorial.spades import (
    HAND_SIZE,
    Bids,
    Card,
    Cards,
    MalformedError,
    Rules,
    Seat,
    SpadesError,
    Team,
    Total,
    Totals,
    View,
    as_bid,
    legal_cards,
    score_deal,
    winning_index,
)
from tutorial.spades.cards import require_distinct
from tutorial.spades.notation import Json, totals_json
from tutorial.spades.rules import PLAIN
from tutorial.web.core.languages import LANGUAGES, SOURCE_LANGUAGE

MAX_LINE_BYTES = 64 * 1024
SEEDS = range(2**31)
DEAL_NUMBERS = range(1, 2**31)
POINTS = range(-(10**9), 10**9 + 1)

T = TypeVar("T")
Name = TypeVar("Name", bound=StrEnum)


@click.command()
def engine() -> None:
    """Answer JSON requests about the rules, the bots and the coach, one a line, on standard input."""
    for reply in replies(sys.stdin.buffer):
        print(json.dumps(reply), flush=True)


def replies(requests: IO[bytes]) -> Iterator[Json]:
    """One reply for each line. An overlong line is skipped without being held in memory."""
    while line := requests.readline(MAX_LINE_BYTES + len(b"\r\n")):
        if len(line.rstrip(b"\r\n")) <= MAX_LINE_BYTES:
            yield reply_to(line)
            continue
        while line and not line.endswith(b"\n"):
            line = requests.readline(MAX_LINE_BYTES)
        yield {"error": f"the line is longer than {MAX_LINE_BYTES} bytes"}


def reply_to(line: bytes) -> Json:
    try:
        value = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return {"error": "the line is not JSON"}
    try:
        request = _Fields(value, "the request")
        operation = request.get("op", str)
        if operation not in _OPERATIONS:
            raise MalformedError(f"op must be one of {', '.join(_OPERATIONS)}")
        return _OPERATIONS[operation](request)
    except SpadesError as error:
        return {"error": str(error)}


class _Fields:
    """A JSON object whose keys are read as the engine's values."""

    def __init__(self, value: object, name: str) -> None:
        if not isinstance(value, dict):
            raise MalformedError(f"{name} must be an object")
        self.values: Json = value
        self.name = name

    def raw(self, key: str) -> Any:
        if key not in self.values:
            raise MalformedError(f"{self.name} lacks {key}")
        return self.values[key]

    def get(self, key: str, kind: type[T]) -> T:
        value = self.raw(key)
        if type(value) is not kind:
            raise MalformedError(f"{key} in {self.name} must be of type {kind.__name__}")
        return value

    def number(self, key: str, span: range) -> int:
        if (value := self.get(key, int)) not in span:
            raise MalformedError(f"{key} in {self.name} must be from {span[0]} to {span[-1]}")
        return value

    def member(self, key: str, names: type[Name]) -> Name:
        return _member(self.raw(key), names, key)

    def cards(self, key: str, sizes: range, rules: Rules | None = None) -> Cards:
        cards = tuple(map((rules or self.rules()).card, self.get(key, list)))
        if len(cards) not in sizes:
            expected = sizes[0] if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
            raise MalformedError(f"{key} must hold {expected} cards")
        require_distinct(cards)
        return cards

    def nested(self, key: str) -> "_Fields":
        return _Fields(self.raw(key), key)

    def seats(self) -> list[Seat]:
        return [_member(key, Seat, f"a key of {self.name}") for key in self.values]

    def rules(self) -> Rules:
        return Rules.from_json(self.raw("rules"))

    def bids(self) -> Bids:
        bids = self.nested("bids")
        return {seat: as_bid(bids.raw(seat)) for seat in bids.seats()}

    def before(self) -> Totals:
        totals = {team: self.nested("before").nested(team) for team in Team}
        return {
            team: Total(total.number("points", POINTS), total.number("bags", self.rules().bag_counts))
            for team, total in totals.items()
        }


def _member(value: Any, names: type[Name], what: str) -> Name:
    try:
        return names(value)
    except ValueError:
        raise MalformedError(f"{what} must be one of {', '.join(names)}") from None


def _legal(request: _Fields) -> Json:
    hand = request.cards("hand", range(1, HAND_SIZE + 1))
    trick = request.cards("trick", range(len(Seat)))
    require_distinct(hand + trick)
    cards = legal_cards(request.rules(), hand, trick, request.get("spades_broken", bool))
    return {"cards": [str(each) for each in cards]}


def _winner(request: _Fields) -> Json:
    rules = request.rules() if "rules" in request.values else PLAIN
    return {"index": winning_index(request.cards("trick", range(len(Seat), len(Seat) + 1), rules))}


def _order(request: _Fields) -> Json:
    rules, dealer = request.rules(), request.member("dealer", Seat)
    return {
        "bidders": list(rules.bidders(dealer)),
        "leader": rules.first_leader(dealer),
        "next_dealer": rules.after(dealer),
    }


def _bids(request: _Fields) -> Json:
    seat, bids = request.member("seat", Seat), request.bids()
    rules = request.rules()
    # The request has no score, so a blind nil that was heard is taken to have been far enough behind.
    if rules.blind_nil == "trailing":
        rules = replace(rules, blind_nil="always")
    hand = request.cards("hand", range(HAND_SIZE, HAND_SIZE + 1))
    view = View.from_history(rules, seat=seat, dealer=request.member("dealer", Seat), hand=hand, bids=bids)
    if not view.legal_bids:
        raise MalformedError(f"it is not the turn of {seat} to bid")
    return {"bids": list(view.legal_bids)}


def _score(request: _Fields) -> Json:
    tricks = request.nested("tricks")
    score = score_deal(
        request.rules(),
        request.bids(),
        {seat: tricks.number(seat, range(HAND_SIZE + 1)) for seat in tricks.seats()},
        request.before(),
        request.number("deal_number", DEAL_NUMBERS),
    )
    return {"after": totals_json(score.after), "result": score.result}


def _view_on_turn(request: _Fields) -> View:
    view = View.from_history(
        request.rules(),
        seat=request.member("seat", Seat),
        dealer=request.member("dealer", Seat),
        hand=request.cards("hand", range(1, HAND_SIZE + 1)),
        bids=request.bids(),
        plays=request.cards("plays", range(HAND_SIZE * len(Seat))),
        before=request.before(),
        number=request.number("deal_number", DEAL_NUMBERS),
    )
    if view.turn is not view.seat:
        raise MalformedError(f"it is not the turn of {view.seat}")
    return view


def _move(request: _Fields) -> Json:
    level, seed = request.member("level", Level), request.number("seed", SEEDS)
    action = choose(level, _view_on_turn(request), seed)
    return {"card": str(action)} if isinstance(action, Card) else {"bid": action}


def _analyse(request: _Fields) -> Json:
    view, seed = _view_on_turn(request), request.number("seed", SEEDS)
    players = EXPERTS
    if "players" in request.values:
        named = request.nested("players")
        players = {seat: named.member(seat, Level) for seat in named.seats()}
    if view.seat in players:
        raise MalformedError(f"players names the other seats, not {view.seat}")
    language = request.get("lang", str) if "lang" in request.values else SOURCE_LANGUAGE
    if language not in LANGUAGES:
        raise MalformedError(f"lang must be one of {', '.join(LANGUAGES)}")
    return coach_reply(view, seed, players, language)


_OPERATIONS: Mapping[str, Callable[[_Fields], Json]] = {
    "legal": _legal,
    "winner": _winner,
    "order": _order,
    "bids": _bids,
    "score": _score,
    "move": _move,
    "analyse": _analyse,
}
