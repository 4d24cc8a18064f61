"""The elements of an XML plist with their positions in the file, which ElementTree doesn't keep."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from xml.parsers import expat

from bomber.pack import files


@dataclass
class Node:
    """`start` and `end` count bytes of the text's UTF-8. A binary plist has no positions, and they stay 0."""

    tag: str
    line: int = 0
    start: int = 0
    end: int = 0
    text: str = ""
    text_line: int = 0  # Of the first text that stands directly in it, if any does.
    children: list["Node"] = field(default_factory=list)

    def entry(self, name: str) -> tuple["Node", "Node"] | None:
        """The key of that name in any letter case, with its value. Of a repeated key, the last."""
        return self._entries.get(folded(name))

    @cached_property
    def _entries(self) -> dict[str, tuple["Node", "Node"]]:
        pairs = zip(self.children[::2], self.children[1::2], strict=False)
        return {folded(key.text): (key, value) for key, value in pairs if folded(key.tag) == "key"}

    def in_file_order(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.in_file_order()


def folded(name: str) -> str:
    """The same for every spelling of a name that the game accepts."""
    return name.strip().casefold()


def nodes_of_xml(text: str) -> Node:
    """The root element of well-formed XML."""
    parser, xml, open_nodes = expat.ParserCreate(), files.without_declaration(text).encode(), [Node("")]
    texts: list[list[str]] = [[]]  # The pieces of text in each open node.

    def start(tag: str, _attributes: object) -> None:
        node = Node(tag, parser.CurrentLineNumber, parser.CurrentByteIndex)
        open_nodes[-1].children.append(node)
        open_nodes.append(node)
        texts.append([])

    def end(_tag: str) -> None:
        node = open_nodes.pop()
        node.text = "".join(texts.pop())
        after_its_tag = xml.index(b">", node.start) + 1
        is_empty = xml.endswith(b"/>", 0, after_its_tag)
        node.end = after_its_tag if is_empty else xml.index(b">", parser.CurrentByteIndex) + 1

    def characters(more: str) -> None:
        texts[-1].append(more)
        if more.strip() and not open_nodes[-1].text_line:
            open_nodes[-1].text_line = parser.CurrentLineNumber

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, characters
    parser.Parse(xml, True)
    return open_nodes[0].children[0]


def nodes_of_value(value: object) -> Node:
    """What a binary plist holds, in the shape that it would have as XML."""
    if isinstance(value, dict):
        pairs = ((Node("key", text=key), nodes_of_value(each)) for key, each in value.items())
        return Node("dict", children=[node for pair in pairs for node in pair])
    if isinstance(value, list):
        return Node("array", children=[nodes_of_value(each) for each in value])
    return Node("string", text=str(value))
