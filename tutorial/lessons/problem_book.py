"""The problems of the content folder: each position once, and its words in every language."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from tutorial.lessons.source import ContentError, ContentLine, Place, blaming, parse_lines
from tutorial.problems.themes import Motif
from tutorial.problems.written import Posed, read_problem, seated
from tutorial.spades import Action, Rules, Seat, parse_action
from tutorial.spades.rules import PLAIN

LEVELS = (1, 2, 3, 4)

_SHARED_FIELDS = ("level", "theme", "tempting", "deal")
_FIELDS = {"ending": ("task", ("hope", "test")), "judgement": ("right", ("test",))}
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


class Words(NamedTuple):
    title: str
    hints: tuple[str, ...]
    idea: str


@dataclass(frozen=True, eq=False)
class ListedProblem:
    line: ContentLine
    level: int
    motif: Motif

    @property
    def name(self) -> str:
        return self.line.name

    @property
    def test(self) -> str | None:
        """The stage whose test it belongs to. Such a problem is on no list."""
        return self.line.fields.get("test")

    @property
    def tempting(self) -> Action:
        return parse_action(self.line.fields["tempting"])

    def under(self, rules: Rules) -> Posed:
        """A problem keeps its own rules, but follows the reader's direction of play."""
        return self.as_written if rules.direction == PLAIN.direction else self._mirrored

    @cached_property
    def as_written(self) -> Posed:
        with blaming(self.line.place):
            return read_problem(PLAIN, self.line.fields)

    @cached_property
    def _mirrored(self) -> Posed:
        return seated(self.as_written, (Seat.SOUTH, Seat.EAST, Seat.NORTH, Seat.WEST))


@dataclass(frozen=True, eq=False)
class ProblemBook:
    problems: Mapping[str, ListedProblem]
    _words: Mapping[str, Mapping[str, Words]]
    _mirrors: Mapping[str, Mapping[str, str]]

    @cached_property
    def listed(self) -> list[ListedProblem]:
        return sorted((each for each in self.problems.values() if not each.test), key=lambda it: it.level)

    def test_of(self, stage: str) -> list[ListedProblem]:
        return [each for each in self.problems.values() if each.test == stage]

    def words(self, name: str, language: str, rules: Rules) -> Words:
        """They are written for clockwise play. The other way round, East and West change places."""
        title, hints, idea = words = self._words[language][name]
        if rules.direction == PLAIN.direction:
            return words
        mirror = self._mirrors[language]

        def mirrored(text: str) -> str:
            return _WORD.sub(lambda word: mirror.get(word[0], word[0]), text)

        return Words(mirrored(title), tuple(map(mirrored, hints)), mirrored(idea))


def parse_problems(text: str) -> dict[str, ListedProblem]:
    """The lines of problems.txt. A deal is read when it is first wanted, which keeps the start quick."""
    return {name: _listed(line) for name, line in parse_lines("problems.txt", text).items()}


def load_problem_book(folder: Path, languages: Iterable[str], read: Callable[[str], str]) -> ProblemBook:
    """Raises `ContentError`."""
    problems = parse_problems(read("problems.txt"))
    words: dict[str, dict[str, Words]] = {}
    mirrors = {}
    for language in languages:
        mirror = mirrors[language] = _mirror(f"{language}/problems/mirror.txt", read)
        own = words[language] = {}
        for path in sorted(folder.glob(f"{language}/problems/*.toml")):
            text = read(file := f"{language}/problems/{path.name}")
            with blaming(Place(file, 1)):
                tables = tomllib.loads(text)
            for name, table in tables.items():
                with blaming(Place(file, text.partition(f"[{name}]")[0].count("\n") + 1)):
                    if name not in problems or name in own:
                        raise ValueError(f"{name!r} is not in problems.txt, or has words already")
                    own[name] = _words(table, mirror)
        for name, each in problems.items():
            if name not in own:
                raise ContentError(each.line.place, f"{name!r} has no words in {language}/problems/")
    return ProblemBook(problems, words, mirrors)


def _listed(line: ContentLine) -> ListedProblem:
    with blaming(line.place):
        if line.kind not in _FIELDS:
            raise ValueError(f"{line.kind!r} is none of the kinds {', '.join(_FIELDS)}")
        needed, optional = _FIELDS[line.kind]
        line.require_fields((*_SHARED_FIELDS, needed), optional)
        if line.fields["level"] not in map(str, LEVELS):
            raise ValueError(f"a level is from {LEVELS[0]} to {LEVELS[-1]}")
        return ListedProblem(line, int(line.fields["level"]), Motif(line.fields["theme"]))


def _mirror(file: str, read: Callable[[str], str]) -> dict[str, str]:
    mirror: dict[str, str] = {}
    for number, line in enumerate(read(file).splitlines(), start=1):
        if line.strip() and not line.startswith("#"):
            if len(pair := line.split()) != 2:
                raise ContentError(Place(file, number), "a line is a form of East and the same form of West")
            mirror |= dict([pair, pair[::-1]])
    return mirror


def _words(table: Any, mirror: Mapping[str, str]) -> Words:
    match table:
        case {"title": str(title), "hints": [str(), str(), *_] as hints, "idea": str(idea), **rest} if (
            not rest
        ):
            words = Words(title, tuple(map(str, hints)), " ".join(idea.split()))
        case _:
            raise ValueError("a problem has a `title`, two or more `hints` and an `idea`, and nothing else")
    for word in _WORD.findall(" ".join([title, *words.hints, idea])):
        if word.startswith(tuple(mirror)) and word not in mirror:
            raise ValueError(f"add {word!r} and its opposite to mirror.txt")
    return words
