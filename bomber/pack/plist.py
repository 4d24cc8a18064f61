"""Reads an XML or binary plist, and catches what plistlib would pass over in silence."""

import plistlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from bomber.model.problem import Place, Report, quoted, refusal
from bomber.pack import files
from bomber.pack.spelling import suggestion

LEAVES = ("key", "string", "integer", "real", "true", "false", "date", "data")
TAGS = ("dict", "array", *LEAVES)
MOST_FLAWS_NAMED = 50

Flaw = tuple[Element, str, str]


class Dictionary(dict[Any, object]):
    """Remembers the keys that were set twice."""

    def __init__(self) -> None:
        super().__init__()
        self.repeated: list[object] = []

    def __setitem__(self, key: object, value: object) -> None:
        if key in self:
            self.repeated.append(key)
        super().__setitem__(key, value)


def read_plist(path: Path, report: Report) -> object:
    data = files.read_bytes(path)
    try:
        if not data.startswith(b"bplist"):
            data = _linted(files.to_text(data, path), path, report)
        return plistlib.loads(data, dict_type=Dictionary)
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError, MemoryError):
        raise refusal(Place(path), "The plist is damaged.", "Save it again, or restore an earlier copy.") from None


def _linted(text: str, path: Path, report: Report) -> bytes:
    """Reports flaws in the XML's shape, and mends them enough for the rest to be checked."""
    if text.lstrip().startswith(("{", "(", "//")):
        cause = "This is JSON or an old-style text plist, which is not read."
        raise refusal(Place(path), cause, "Save it as an XML or binary property list.")
    root = files.parse_xml(text, path)
    if root.tag != "plist" or len(root) != 1:
        cause = "A plist is one <plist> tag round one <dict>, and this file is not."
        raise refusal(Place(path), cause, "Move everything into a single <dict> inside <plist>.")
    elements = list(root.iter())
    flaws = [flaw for element in elements[1:] for flaw in _flaws(element)]
    if flaws:
        lines = dict(zip(elements, _start_lines(text), strict=True))
        for element, cause, remedy in flaws[:MOST_FLAWS_NAMED]:
            report.error(Place(path).at(f"line {lines[element]}"), cause, remedy)
    plist: bytes = ElementTree.tostring(root)
    return plist


def _flaws(element: Element) -> Iterator[Flaw]:
    if element.tag not in TAGS:
        yield element, f"<{element.tag}> is not a plist tag.", suggestion(element.tag, TAGS)
        element.tag = "string" if not len(element) else "dict" if element[0].tag == "key" else "array"
    if element.tag in LEAVES and len(element):
        cause = f"<{element.tag}> holds a <{element[0].tag}>."
        yield element, cause, f"Close it with </{element.tag}> before the next tag."
        del element[:]
    if element.tag in ("integer", "real", "date", "data"):
        # As strings they reach the check that knows their level and key.
        element.tag = "string"
    if element.tag in ("dict", "array", "true", "false"):
        loose = [(element, element.text), *((child, child.tail) for child in element)]
        for near, text in loose:
            if text and text.strip():
                cause = f"The text {quoted(text.strip())} stands outside any value."
                yield near, cause, "Put it in a <key>, <string> or <integer>, or in a <!-- comment -->."
    if element.tag == "dict":
        yield from _unpaired(element)
    if element.tag == "array":
        for key in element.findall("key"):
            yield (key, f"The key {quoted(key.text)} is in an <array>.", "Wrap its entry in <dict> and </dict>.")
        if element.find("key") is not None:
            del element[:]


def _unpaired(dictionary: Element) -> Iterator[Flaw]:
    children, pairs = list(dictionary), []
    for before, child, after in zip([None, *children], children, [*children[1:], None], strict=False):
        if child.tag != "key":
            if before is None or before.tag != "key":
                yield child, f"This <{child.tag}> has no key.", "Put a <key> before it, or remove it."
        elif after is None or after.tag == "key":
            yield (child, f"The key {quoted(child.text or '')} has no value.", "Put a value after it, or remove it.")
        elif not child.text:
            yield child, "This <key> is empty.", "Name it, or remove it with its value."
        else:
            pairs += [child, after]
    dictionary[:] = pairs


def _start_lines(text: str) -> list[int]:
    """The line of each tag, which ElementTree doesn't keep."""
    lines: list[int] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda *_: lines.append(parser.CurrentLineNumber)
    parser.Parse(files.without_declaration(text), True)
    return lines
