"""Changes the values of levels in a levels.plist. In an XML file, every other byte is left as it is."""

import plistlib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from xml.sax.saxutils import escape

import webencodings

from bomber.pack.plist import schema
from bomber.pack.plist.nodes import Node, nodes_of_xml
from bomber.pack.plist.reader import BINARY_MARK
from bomber.pack.spelling import match

Values = Mapping[str, "int | str | Values"]
Splice = tuple[int, int, str]  # The start and end of a range of bytes in the UTF-8 text, and the text that replaces it.


def with_changes(data: bytes, changes: Mapping[int, Values], array: Sequence[str] = ("levels",)) -> bytes:
    """The plist's bytes with `changes`, which maps a level's index to its new values, applied.

    `array` is the keys that lead to the list of levels. A key that a level lacks is added.
    The plist must already have been validated.
    """
    if _is_binary(data):
        root = levels = plistlib.loads(data)
        for key in array:
            levels = levels[_key_in(levels, key)]
        for index, values in changes.items():
            levels[index] = _merged(levels[index], values)
        return plistlib.dumps(root, fmt=plistlib.FMT_BINARY, sort_keys=False)
    text, encoding = webencodings.decode(data, "utf-8")
    byte_order_mark = data.removesuffix(text.encode(encoding.name))
    xml = text.encode()
    node = nodes_of_xml(text).children[0]
    for key in array:
        entry = node.entry(key)
        assert entry, "a checked plist with levels to change has this key"
        node = entry[1]
    nodes = node.children
    splices = [splice for index, values in changes.items() for splice in _splices(nodes[index], values, xml)]
    for start, end, new in sorted(splices, reverse=True):
        xml = xml[:start] + new.encode() + xml[end:]
    return byte_order_mark + bytes(xml.decode(), encoding.name)


def readable_lines(data: bytes) -> list[str]:
    """The plist as lines of text, for showing in a diff. A binary plist is converted to XML."""
    xml = plistlib.dumps(plistlib.loads(data), sort_keys=False) if _is_binary(data) else data
    text: str = webencodings.decode(xml, "utf-8")[0]
    return text.splitlines()


def _is_binary(data: bytes) -> bool:
    return data.startswith(BINARY_MARK)


def _key_in(entries: Mapping[str, Any], name: str) -> str:
    """The key in `entries` that equals `name` in any letter case, or else `name` itself."""
    return next((key for key in entries if match(key, [name])), name)


def _differs(old: object, new: int | str) -> bool:
    """Whether two values are different counts. An equal count is left as the designer typed it."""
    try:
        return schema.parse_count(old, schema.MOST_CELLS) != schema.parse_count(new, schema.MOST_CELLS)
    except schema.MistakeError:
        return True


def _merged(entries: Mapping[str, Any], values: Values) -> dict[str, Any]:
    """A copy of `entries` with `values` merged in. Levels in a binary plist may share the original."""
    merged = dict(entries)
    for name, value in values.items():
        key = _key_in(entries, name)
        if isinstance(value, Mapping):
            merged[key] = _merged(entries.get(key, {}), value)
        elif _differs(entries.get(key), value):
            merged[key] = value
    return merged


def _splices(node: Node, values: Values, xml: bytes) -> Iterator[Splice]:
    """The text replacements that set `values` in the <dict> `node`. New keys go at its end."""
    if not node.children:
        yield node.start, node.end, _element(values)
        return
    first = node.children[0].start
    added = ""
    line_break = _last_line_break(xml[len(xml[:first].rstrip()) : first].decode())
    for name, value in values.items():
        if (entry := node.entry(name)) is None:
            added += f"{line_break}<key>{escape(name)}</key> {_element(value)}"
            continue
        _key, old = entry
        if isinstance(value, Mapping):
            yield from _splices(old, value, xml)
        elif _differs(old.text, value):
            yield old.start, old.end, _element(value, old.tag)
    last = len(xml[: xml.rindex(b"<", 0, node.end)].rstrip())  # New keys go after any comment on the last entry.
    yield last, last, added


def _last_line_break(space: str) -> str:
    """The last line break in some whitespace with the indentation after it, or all of it if it has no line break."""
    return found[0] if (found := re.search(r"(\r\n|[\r\n])[^\r\n]*\Z", space)) else space


def _element(value: int | str | Values, tag: str = "integer") -> str:
    """The XML for a value. `tag` is the tag to use if the value is a number."""
    if isinstance(value, Mapping):
        return f"<dict>{' '.join(f'<key>{escape(key)}</key> {_element(inner)}' for key, inner in value.items())}</dict>"
    tag = "string" if isinstance(value, str) else tag
    return f"<{tag}>{value}</{tag}>"
