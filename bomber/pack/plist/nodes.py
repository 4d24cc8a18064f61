"""The elements of an XML plist with their lines in the file, which ElementTree doesn't keep."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from xml.parsers import expat

from bomber.pack import decoding


@dataclass
class Node:
    """An XML element and its line in the file. A binary plist has no lines, so they stay 0."""

    tag: str
    line: int = 0
    text: str = ""
    text_line: int = 0  # The line of the first non-blank text directly inside this element, or 0 if there is none.
    children: list["Node"] = field(default_factory=list)

    def entry(self, name: str) -> tuple["Node", "Node"] | None:
        """The key and value nodes of a <dict>'s entry, by name in any letter case. A repeated key gives the last."""
        return self._entries.get(folded_name(name))

    @cached_property
    def _entries(self) -> dict[str, tuple["Node", "Node"]]:
        pairs = zip(self.children[::2], self.children[1::2], strict=False)
        return {folded_name(key.text): (key, value) for key, value in pairs if folded_name(key.tag) == "key"}

    def in_file_order(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.in_file_order()


def folded_name(name: str) -> str:
    """A name without letter case or surrounding spaces, so that all accepted spellings of it compare equal."""
    return name.strip().casefold()


def nodes_of_xml(text: str) -> Node:
    """Parses well-formed XML into nodes, and returns the root."""
    parser = expat.ParserCreate()
    xml = decoding.without_declaration(text).encode()
    document = Node(tag="")
    open_nodes = [document]
    texts: list[list[str]] = [[]]  # The pieces of text in each open node.

    def start(tag: str, _attributes: object) -> None:
        node = Node(tag, parser.CurrentLineNumber)
        open_nodes[-1].children.append(node)
        open_nodes.append(node)
        texts.append([])

    def end(_tag: str) -> None:
        node = open_nodes.pop()
        node.text = "".join(texts.pop())

    def characters(more: str) -> None:
        texts[-1].append(more)
        if more.strip() and not open_nodes[-1].text_line:
            open_nodes[-1].text_line = parser.CurrentLineNumber

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, characters
    parser.Parse(xml, True)  # True marks this as the last of the data.
    return document.children[0]


def nodes_of_value(value: object) -> Node:
    """The nodes that a value from a binary plist would have if it were written as XML."""
    if isinstance(value, dict):
        pairs = ((Node("key", text=key), nodes_of_value(child)) for key, child in value.items())
        return Node("dict", children=[node for pair in pairs for node in pair])
    if isinstance(value, list):
        return Node("array", children=[nodes_of_value(child) for child in value])
    return Node("string", text=str(value))
