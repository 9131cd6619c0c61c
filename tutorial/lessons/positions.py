"""Positions: each is written once, in one line, and serves every language and every set of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutorial.lessons.conditions import as_in, assuming
from tutorial.lessons.diagrams import Diagram
from tutorial.lessons.endings import EndingDiagram
from tutorial.lessons.fields import Fields
from tutorial.lessons.moments import MomentDiagram
from tutorial.lessons.source import ContentError, ContentLine, blaming, parse_lines
from tutorial.lessons.walkthrough import DealDiagram
from tutorial.spades import PRESETS, Rules
from tutorial.spades.rules import PLAIN

_DIAGRAMS: list[type[Diagram]] = [*Diagram.__subclasses__(), DealDiagram, EndingDiagram, MomentDiagram]
_KINDS = {diagram.kind: diagram for diagram in _DIAGRAMS}


@dataclass(frozen=True)
class WrittenPosition:
    """A line of a file in `positions/`, which becomes a diagram once the reader's rules are known."""

    line: ContentLine

    @property
    def name(self) -> str:
        return self.line.name

    @property
    def kind(self) -> str:
        return self.line.kind

    def under(self, rules: Rules) -> Diagram:
        """The diagram's own rules are the reader's, but for what the position takes for granted."""
        with blaming(self.line.place):
            kind, texts = _KINDS[self.kind], self.line.fields
            rules = as_in(PLAIN, kind.plain_options(Fields(texts, rules)), rules)
            return kind.read(Fields(texts, assuming(texts.get("with", ""), rules)))


def _completed(line: ContentLine, above: Mapping[str, ContentLine]) -> ContentLine:
    """`like NAME` takes over the fields of a line above, except for its answer."""
    fields = dict(line.fields)
    if (model := fields.pop("like", None)) is None:
        return line
    if model not in above:
        raise ContentError(line.place, f"{model!r} is not defined above this line")
    shared = {field: text for field, text in above[model].fields.items() if field not in ("best", "also")}
    return replace(line, fields=shared | fields)


def parse_positions(file: str, text: str) -> dict[str, WrittenPosition]:
    lines: dict[str, ContentLine] = {}
    for name, written in parse_lines(file, text).items():
        line = lines[name] = _completed(written, lines)
        if line.kind not in _KINDS:
            raise ContentError(line.place, f"{line.kind!r} is none of the kinds {', '.join(_KINDS)}")
        line.require_fields(_KINDS[line.kind].needs, (*_KINDS[line.kind].may_have, "with"))
        for rules in PRESETS.values():
            WrittenPosition(line).under(rules)
    return {name: WrittenPosition(line) for name, line in lines.items()}
