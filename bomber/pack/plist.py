"""Reads an XML or binary plist, and catches what plistlib would pass over in silence."""

import plistlib
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from bomber.model.problem import Place, Problem, RefusalError, Report, refusal
from bomber.model.words import quoted
from bomber.pack import files
from bomber.pack.spelling import match, suggestion

LEAVES = ("key", "string", "integer", "real", "true", "false", "date", "data")
TAGS = ("dict", "array", *LEAVES)
MOST_LEVELS = 1000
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
    """Reports flaws in the XML's shape. A wrong tag is mended, so that the rest can still be checked."""
    if text.lstrip().startswith(("{", "(", "//", "/*")):
        cause = "This is JSON or an old-style text plist, which is not read."
        raise refusal(Place(path), cause, "Save it as an XML or binary property list.")
    root = files.parse_xml(text, path)
    if root.tag != "plist" or len(root) != 1:
        cause = "A plist is one <plist> tag round one <dict>, and this file is not."
        raise refusal(Place(path), cause, "Move everything into a single <dict> inside <plist>.")
    if (longest := max(map(len, root.iter("array")), default=0)) > MOST_LEVELS:
        raise too_many_levels(longest, Place(path))
    elements = list(root.iter())
    slips = [flaw for element in elements[1:] for flaw in _mend_tag(element)]
    breaks = [flaw for element in elements[1:] for flaw in islice(_broken_shape(element), 1)]
    if slips or breaks:
        lines = dict(zip(elements, _start_lines(text), strict=True))
        flaws = [Problem(Place(path).at(f"line {lines[at]}"), cause, remedy) for at, cause, remedy in slips + breaks]
        report.add(*flaws[:MOST_FLAWS_NAMED])
        if breaks:
            # What the rest means can't be told, and guessing would turn one mistake into many.
            raise RefusalError
    plist: bytes = ElementTree.tostring(root)
    return plist


def too_many_levels(count: int, place: Place) -> RefusalError:
    cause = f"An array has {count:,} entries, and the limit is {MOST_LEVELS:,}."
    return refusal(place, cause, "Split the levels into several packs.")


def _mend_tag(element: Element) -> Iterator[Flaw]:
    if element.tag not in TAGS:
        yield element, f"<{element.tag}> is not a plist tag.", suggestion(element.tag, TAGS)
        by_shape = "string" if not len(element) else "dict" if element[0].tag == "key" else "array"
        element.tag = match(element.tag, TAGS) or by_shape
    is_a_real = element.tag == "real" and re.fullmatch(r"\s*-?\d+\.\d+\s*", element.text or "")
    if element.tag == "integer" and re.fullmatch(r"\s*0[xX][0-9a-fA-F]{1,16}\s*", element.text or ""):
        element.text = str(int(element.text or "", 16))
    if element.tag in ("integer", "real", "date", "data") and not is_a_real:
        # As strings they reach the check that knows their level and key.
        element.tag = "string"


def _broken_shape(element: Element) -> Iterator[Flaw]:
    children = list(element)
    if element.tag in LEAVES and children:
        yield element, f"This value holds a <{children[0].tag}>.", "Close it before the next tag."
    if element.tag in ("dict", "array", "true", "false"):
        for near, text in [(element, element.text), *((child, child.tail) for child in children)]:
            if text and text.strip():
                cause = f"The text {quoted(text.strip())} stands outside any value."
                yield near, cause, "Put it in a <key>, <string> or <integer>, or in a <!-- comment -->."
    for key in element.iterfind("key") if element.tag == "array" else ():
        yield key, f"The key {quoted(key.text)} is in an <array>.", "Wrap its entry in <dict> and </dict>."
    for key, value in zip_longest(children[::2], children[1::2]) if element.tag == "dict" else ():
        if key.tag != "key":
            yield key, "This value has no key.", "Put a <key> before it, or remove it."
        elif value is None or value.tag == "key":
            yield key, f"The key {quoted(key.text or '')} has no value.", "Put a value after it, or remove it."
        elif not key.text:
            yield key, "This <key> is empty.", "Name it, or remove it with its value."


def _start_lines(text: str) -> list[int]:
    """The line of each tag, which ElementTree doesn't keep."""
    lines: list[int] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda *_: lines.append(parser.CurrentLineNumber)
    parser.Parse(files.without_declaration(text), True)
    return lines
