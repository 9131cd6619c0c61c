"""A page or a lesson, as blocks. Which of them a reader sees depends on the rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markdown_it.token import Token

from tutorial.lessons.conditions import Condition, assuming
from tutorial.lessons.positions import WrittenPosition
from tutorial.lessons.source import Place
from tutorial.spades import Rules

Text = Sequence[Token]

_TERM_LEVEL = 3


@dataclass(frozen=True)
class Heading:
    place: Place
    level: int
    anchor: str
    text: Text
    forms: tuple[str, ...]  # the words that a glossary entry explains; elsewhere, more words that find it

    kind = "heading"


@dataclass(frozen=True)
class Prose:
    text: Text

    kind = "prose"


@dataclass(frozen=True)
class Example:
    place: Place
    position: WrittenPosition
    caption: Text

    kind = "example"


@dataclass(frozen=True)
class Exercise:
    place: Place
    position: WrittenPosition
    explanation: Text  # shown only after an answer
    commentary: Mapping[int, Text]  # on the tricks of a recorded deal, by number, up to the next question

    kind = "exercise"


@dataclass(frozen=True)
class PresetTable:
    place: Place

    kind = "presets"


@dataclass(frozen=True)
class Passage:
    """Blocks that hold only under some rules."""

    place: Place
    condition: Condition
    blocks: tuple["Block", ...]

    kind = "passage"


@dataclass(frozen=True)
class Difference:
    """A rule on which tables differ, with one passage for every way of playing it."""

    passages: tuple[Passage, ...]

    kind = "difference"

    def ours(self, rules: Rules) -> Passage:
        return next(passage for passage in self.passages if passage.condition.holds(rules))

    def others(self, rules: Rules) -> list[Passage]:
        return [passage for passage in self.passages if not passage.condition.holds(rules)]


Block = Heading | Prose | Example | Exercise | PresetTable | Passage | Difference


def is_shown(block: Block, rules: Rules) -> bool:
    passage = block.ours(rules) if isinstance(block, Difference) else block
    if not isinstance(passage, Passage):
        return True
    return passage.condition.is_told(rules) and any(is_shown(inner, rules) for inner in passage.blocks)


class Mention(NamedTuple):
    """Something that a file says and that other files must agree with."""

    place: Place
    text: str


class Section(NamedTuple):
    heading: Heading
    blocks: tuple[Block, ...]

    def texts(self, rules: Rules) -> Iterator[Text]:
        return _texts(self.blocks, rules)


@dataclass(frozen=True)
class Document:
    file: str
    slug: str
    title: Text
    summary: Text
    blocks: tuple[Block, ...]
    links: tuple[Mention, ...]  # to `page` or `page#anchor` of the rules
    assumptions: str = ""  # the outline's `with` field

    def rules_for(self, readers: Rules) -> Rules:
        """The reader's rules, but for what the whole document takes for granted."""
        return assuming(self.assumptions, readers)

    def under(self, rules: Rules) -> "Document":
        """Without the sections that have nothing to say under these rules."""
        silent = [
            section.heading
            for section in self.sections
            if section.blocks and not any(is_shown(block, rules) for block in section.blocks)
        ]
        return replace(self, blocks=tuple(block for block in self.blocks if block not in silent))

    @property
    def headings(self) -> list[Heading]:
        return [block for block in self.blocks if isinstance(block, Heading)]

    @property
    def exercises(self) -> dict[str, Exercise]:
        return {block.position.name: block for block in self.blocks if isinstance(block, Exercise)}

    @property
    def examples(self) -> dict[str, Example]:
        return {block.position.name: block for block in self.blocks if isinstance(block, Example)}

    @property
    def sections(self) -> list[Section]:
        starts = [index for index, block in enumerate(self.blocks) if isinstance(block, Heading)]
        return [
            Section(heading, self.blocks[start + 1 : end])
            for heading, start, end in zip(self.headings, starts, [*starts[1:], None], strict=False)
        ]

    def texts(self, rules: Rules) -> Iterator[Text]:
        return _texts(self.blocks, rules)

    @property
    def skeleton(self) -> list[Mention]:
        """What every language's version of the document must have in common, in order."""
        return list(_skeleton(self.blocks))


class Term(NamedTuple):
    anchor: str
    entry: Section


class Glossary:
    """The page whose sections are terms, and where their words occur in a sentence."""

    def __init__(self, page: Document) -> None:
        entries = [section for section in page.sections if section.heading.level == _TERM_LEVEL]
        self.terms = {entry.heading.anchor: Term(entry.heading.anchor, entry) for entry in entries}
        # The longest form goes first, so that "blind nil" is not taken for "nil".
        self._forms = sorted(
            ((form, term) for term in self.terms.values() for form in term.entry.heading.forms),
            key=lambda pair: -len(pair[0]),
        )
        groups = "|".join(f"({_pattern(form)})" for form, _ in self._forms)
        self._any_form = re.compile(rf"(?<![\w-])(?:{groups})(?![\w-])", re.IGNORECASE)

    def occurrences(self, words: str) -> Iterator[tuple[Term, int, int]]:
        for found in self._any_form.finditer(words):
            if found.lastindex:
                yield self._forms[found.lastindex - 1][1], found.start(), found.end()


def _pattern(form: str) -> str:
    """A star stands for any ending, with or without the apostrophe that Turkish puts before one."""
    return re.escape(form).replace(r"\*", r"(?:['’]?\w+)?")


def _texts(blocks: Sequence[Block], rules: Rules) -> Iterator[Text]:
    """The prose and captions that these rules select."""
    for block in blocks:
        match block:
            case Prose(text) | Example(caption=text):
                yield text
            case Passage(blocks=inner) if is_shown(block, rules):
                yield from _texts(inner, rules)
            case Difference() if is_shown(block, rules):
                yield from _texts(block.ours(rules).blocks, rules)


def _skeleton(blocks: Sequence[Block]) -> Iterator[Mention]:
    for block in blocks:
        match block:
            case Heading(place, level, anchor):
                yield Mention(place, f"{'#' * level} {{#{anchor}}}")
            case Example(place, position):
                yield Mention(place, f"show {position.name}")
            case Exercise(place, position, commentary=commentary):
                yield Mention(place, f"try {position.name}")
                yield from (Mention(place, f"{number}.") for number in commentary)
            case PresetTable(place):
                yield Mention(place, "presets")
            case Passage(place, condition, inner):
                yield Mention(place, f"{condition.option}={','.join(condition.ways)}")
                yield from _skeleton(inner)
            case Difference(passages):
                yield from _skeleton(passages)
