"""A player is one of the levels, or another program that speaks the engine protocol."""

import json
import os
import shlex
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from threading import Timer

from tutorial.bots import Level, choose
from tutorial.spades import (
    LOOK,
    PRESETS,
    Action,
    Deal,
    Pass,
    Phase,
    Rules,
    Seat,
    View,
    as_bid,
    shuffled_hands,
)
from tutorial.spades.notation import totals_json

Player = Callable[[View, int], Action]

# Long enough for a program that compiles itself before its first move.
REPLY_SECONDS = 300


class PlayerError(Exception):
    """A program could not be started, or did not answer with a legal move."""


@contextmanager
def open_player(name: str, rules: Rules) -> Iterator[Player]:
    """The player that `LEVEL`, `COMMAND` or `LEVEL:COMMAND` names, warmed up so that it can be timed."""
    if name in list(Level):
        yield _warmed_up(partial(choose, Level(name)), rules)
        return
    level, _, command = name.partition(":")
    if level not in list(Level):
        level, command = Level.EXPERT, name
    program = _Program(command, Level(level))
    try:
        yield _warmed_up(program.move, rules)
    finally:
        program.close()


def _warmed_up(player: Player, rules: Rules) -> Player:
    deal = Deal.start(rules, Seat.NORTH, shuffled_hands(Random(0), rules))
    while not deal.tricks:
        deal = deal.apply(player(deal.view(), 0))
    return player


class _Program:
    def __init__(self, command: str, level: Level) -> None:
        self.command, self.level = command, level
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self.process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
            )
        except (OSError, ValueError, IndexError) as error:
            raise PlayerError(
                f"{command!r} is neither a level ({', '.join(Level)}) nor a command that starts: {error}"
            ) from None

    def move(self, view: View, seed: int) -> Action:
        # The protocol has no blind nil and no exchange. A program never passes, so it never has to return.
        if view.phase is Phase.BLIND_CHOICE:
            return LOOK
        if view.phase is Phase.PASSING:
            return Pass()
        line = self._ask(json.dumps(_move_request(view, self.level, seed)))
        try:
            reply = json.loads(line)
            action = as_bid(reply["bid"]) if view.phase is Phase.BIDDING else view.rules.card(reply["card"])
            view.require_legal(action)
        except (ValueError, KeyError, TypeError):
            raise PlayerError(f"{self.command!r} gave no legal move: {line.strip()[:200]}") from None
        return action

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass

    def _ask(self, request: str) -> str:
        assert self.process.stdin
        assert self.process.stdout
        watchdog = Timer(REPLY_SECONDS, self.process.kill)
        watchdog.start()
        try:
            print(request, file=self.process.stdin, flush=True)
            line: str = self.process.stdout.readline()
        except OSError:
            line = ""
        finally:
            watchdog.cancel()
        if not line:
            raise PlayerError(f"{self.command!r} stopped, or did not answer within {REPLY_SECONDS} seconds")
        return line


def _move_request(view: View, level: Level, seed: int) -> dict[str, object]:
    return {
        "op": "move",
        "rules": _rules_json(view.rules),
        "level": level,
        "seed": seed,
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": [str(each) for each in view.hand],
        "bids": dict(view.bids),
        "plays": [str(each) for each in view.cards_played],
        "before": totals_json(view.before),
        "deal_number": view.number,
    }


def _rules_json(rules: Rules) -> str | dict[str, object]:
    """Start from a preset that plays in the same direction, for programs that know only the presets."""
    alike = [name for name, preset in PRESETS.items() if preset.direction == rules.direction]
    name = min(alike, key=lambda name: len(rules.differences(PRESETS[name])))
    return rules.preset or {"preset": name, **rules.differences(PRESETS[name])}
