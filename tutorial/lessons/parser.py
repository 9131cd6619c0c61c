"""Turns a Markdown file into a `Document`, and refuses what could not be shown under some rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.container import container_plugin

from tutorial.lessons.conditions import WAYS, Condition
from tutorial.lessons.document import (
    Block,
    Difference,
    Document,
    Example,
    Exercise,
    Heading,
    Mention,
    Passage,
    PresetTable,
    Prose,
    Text,
)
from tutorial.lessons.inline import with_cards_and_figures
from tutorial.lessons.moments import MomentDiagram
from tutorial.lessons.positions import WrittenPosition
from tutorial.lessons.source import NAME, ContentError, Place, blaming
from tutorial.spades import HAND_SIZE, Rules

_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .use(container_plugin, "directive", validate=lambda *_: True)
)
_DIRECTIVE = "container_directive"
_ANCHOR = re.compile(rf"\s*\{{#({NAME})(?: ([^{{}}]+))?\}}$")
_NO_QUESTION = ("hand", "deal")


def parse_document(file: str, slug: str, source: str, positions: Mapping[str, WrittenPosition]) -> Document:
    return _Parser(file, source, positions).document(slug)


class _Parser:
    def __init__(self, file: str, source: str, positions: Mapping[str, WrittenPosition]) -> None:
        self.file = file
        self.source = source
        self.positions = positions
        self.links: list[Mention] = []
        self.names: set[str] = set()

    def document(self, slug: str) -> Document:
        nodes = SyntaxTreeNode(_MARKDOWN.parse(self.source)).children
        if [node.tag for node in nodes[:2]] != ["h1", "p"]:
            raise ContentError(
                Place(self.file, 1), "a file starts with `# Title` and a paragraph that sums it up"
            )
        title, summary = (self._text(node.children, Rules()) for node in nodes[:2])
        blocks = tuple(self._blocks(nodes[2:], Rules(), nested=False))
        return Document(self.file, slug, title, summary, blocks, tuple(self.links))

    def _blocks(self, nodes: Sequence[SyntaxTreeNode], rules: Rules, nested: bool = True) -> Iterator[Block]:
        """`rules` are some rules under which these nodes are shown."""
        for option, group in groupby(nodes, _option_of_rule):
            if option:
                yield self._difference(list(group), rules)
                continue
            for node in group:
                with blaming(self._place(node)):
                    block = self._block(node, rules)
                    if nested and isinstance(block, Heading | Exercise):
                        raise ValueError("headings and exercises cannot depend on the rules")
                yield block

    def _block(self, node: SyntaxTreeNode, rules: Rules) -> Block:
        if node.type == "heading":
            return self._heading(node, rules)
        if node.type != _DIRECTIVE:
            return Prose(self._text([node], rules))
        match self._words(node):
            case ["show", name]:
                return Example(self._place(node), self._position(name), self._text(node.children, rules))
            case ["try", name]:
                if self._position(name).kind in _NO_QUESTION:
                    raise ValueError(f"there is nothing to ask about {name!r}")
                self._claim(f"try {name}")
                return self._exercise(node, self._position(name), rules)
            case ["only", _]:
                return self._passage(node, rules)
            case ["presets"] if not node.children:
                return PresetTable(self._place(node))
        raise ValueError(
            "expected `show NAME`, `try NAME`, `rule OPTION=WAY`, `only OPTION=WAY` or `presets`"
        )

    def _exercise(self, node: SyntaxTreeNode, position: WrittenPosition, rules: Rules) -> Exercise:
        """A numbered list at the end of a moment's text comments on the tricks of those numbers."""
        parts, commentary = list(node.children), {}
        if position.kind == MomentDiagram.kind and parts and parts[-1].type == "ordered_list":
            commentary = {int(item.info): self._text(item.children, rules) for item in parts.pop().children}
            if not set(commentary) <= set(range(1, HAND_SIZE + 1)):
                raise ValueError(f"the tricks are numbered from 1 to {HAND_SIZE}")
        return Exercise(self._place(node), position, self._text(parts, rules), commentary)

    def _heading(self, node: SyntaxTreeNode, rules: Rules) -> Heading:
        words = node.children[0].to_tokens()[0].children
        if node.tag not in ("h2", "h3") or not words or not (found := _ANCHOR.search(words[-1].content)):
            raise ValueError("a heading is `## Words {#anchor}` or `### Words {#anchor}`")
        words[-1].content = words[-1].content[: found.start()]
        self._claim(f"#{found[1]}")
        forms = tuple(form.strip() for form in (found[2] or "").split(",") if form.strip(" *"))
        return Heading(self._place(node), int(node.tag[1]), found[1], self._text(node.children, rules), forms)

    def _difference(self, nodes: Sequence[SyntaxTreeNode], rules: Rules) -> Difference:
        passages = tuple(self._passage(node, rules) for node in nodes)
        option = passages[0].condition.option
        if sorted(way for passage in passages for way in passage.condition.ways) != sorted(WAYS[option]):
            problem = f"the passages on {option} must cover {', '.join(WAYS[option])}, once each"
            raise ContentError(self._place(nodes[0]), problem)
        return Difference(passages)

    def _passage(self, node: SyntaxTreeNode, rules: Rules) -> Passage:
        with blaming(self._place(node)):
            condition = Condition.parse(" ".join(self._words(node)[1:]))
        return Passage(
            self._place(node), condition, tuple(self._blocks(node.children, condition.imposed_on(rules)))
        )

    def _text(self, nodes: Sequence[SyntaxTreeNode], rules: Rules) -> Text:
        tokens = [token for node in nodes for token in node.to_tokens()]
        line = 0
        for token in tokens:
            line = token.map[0] + 1 if token.map else line
            if token.type.startswith((_DIRECTIVE, "heading")):
                problem = "this cannot go inside the block above it: is a closing ::: missing?"
                raise ContentError(Place(self.file, line), problem)
            token.attrs.pop("style", None)  # an aligned column's, which the content security policy forbids
            if token.children:
                token.children = list(self._inline(token.children, line, rules))
        return tokens

    def _inline(self, tokens: Sequence[Token], line: int, rules: Rules) -> Iterator[Token]:
        for token in tokens:
            line += token.type in ("softbreak", "hardbreak")
            place, target = Place(self.file, line), str(token.attrs.get("href", ""))
            if token.type == "link_open" and not target.startswith(("/", "https://")):
                self.links.append(Mention(place, target))
            with blaming(place):
                yield from with_cards_and_figures(token, self.positions, rules)

    def _words(self, node: SyntaxTreeNode) -> list[str]:
        """The words that open a block. Markdown would quietly close an open block at the end of the file."""
        end = node.map[1] if node.map else 0
        closing = "".join(self.source.split("\n")[end : end + 1])
        if not closing.strip().startswith(node.markup):
            raise ValueError(f"this block needs a closing {node.markup}")
        return node.info.split()

    def _position(self, name: str) -> WrittenPosition:
        if name not in self.positions:
            raise ValueError(f"there is no position {name!r}")
        return self.positions[name]

    def _claim(self, name: str) -> None:
        if name in self.names:
            raise ValueError(f"`{name}` is used twice in this file")
        self.names.add(name)

    def _place(self, node: SyntaxTreeNode) -> Place:
        return Place(self.file, node.map[0] + 1 if node.map else 1)


def _option_of_rule(node: SyntaxTreeNode) -> str | None:
    """Neighbouring `rule` blocks on the same option make one difference."""
    found = re.match(r"\s*rule\s+(\w+)", node.info) if node.type == _DIRECTIVE else None
    return found[1] if found else None
