"""Reads an XML or binary plist, and catches what plistlib would pass over in silence."""

import plistlib
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.model.words import quoted
from bomber.pack import files
from bomber.pack.plist.limits import check_tag_count, check_xml_depth, load_binary
from bomber.pack.plist.nodes import Node, folded, nodes_of_value, nodes_of_xml
from bomber.pack.plist.syntax_errors import LEAVES, find_slip
from bomber.pack.spelling import match, suggestion

BINARY_MARK = b"bplist"
TAGS = ("dict", "array", *LEAVES)
MOST_LEVELS = 1000
MOST_FLAWS_NAMED = 50


class Flaw(NamedTuple):
    element: Element
    cause: str
    remedy: str
    is_in_its_text: bool = False


class Dictionary(dict[Any, object]):
    """Remembers the keys that were set twice."""

    def __init__(self) -> None:
        super().__init__()
        self.repeated: list[object] = []

    def __setitem__(self, key: object, value: object) -> None:
        if not isinstance(key, str):
            raise TypeError("A plist's keys are text.")
        if key in self:
            self.repeated.append(key)
        super().__setitem__(key, value)


def read_plist(path: Path, report: Report) -> object:
    data = files.read_bytes(path)
    try:
        if data.startswith(BINARY_MARK):
            return load_binary(data, path, Dictionary)
        return plistlib.loads(_linted(files.to_text(data, path), path, report), dict_type=Dictionary)
    except (ValueError, LookupError, AttributeError, TypeError, MemoryError):
        raise validation_error(
            SourceLocation(path), "The plist is damaged.", "Save it again, or restore an earlier copy."
        ) from None


def read_nodes(path: Path) -> Node:
    """The plist's top value, with the line of everything in it if the file is XML."""
    data = files.read_bytes(path)
    if data.startswith(BINARY_MARK):
        return nodes_of_value(read_plist(path, Report()))
    text = files.to_text(data, path)
    _parsed(text, path)
    return nodes_of_xml(text).children[0]


def _parsed(text: str, path: Path) -> Element:
    if text.lstrip().startswith("{\\rtf"):
        remedy = "Save it as plain text (in TextEdit, Format > Make Plain Text)."
        raise validation_error(SourceLocation(path), "This is rich text.", remedy)
    if text.lstrip().startswith(("{", "(", "//", "/*")):
        cause = "This is JSON or an old-style text plist, which is not read."
        raise validation_error(SourceLocation(path), cause, "Save it as an XML or binary property list.")
    check_tag_count(text, path)
    try:
        root = files.parse_xml(text, path)
    except ValidationError:
        if slip := find_slip(text):
            raise validation_error(SourceLocation(path).at(f"line {slip.line}"), slip.cause, slip.remedy) from None
        raise
    check_xml_depth(root, path)
    if root.tag != "plist" or len(root) != 1:
        top = nodes_of_xml(text)
        misplaced = top.children[1] if root.tag == "plist" and len(root) > 1 else top
        cause = "A plist is one <plist> tag round one <dict>, and this file is not."
        remedy = "Move everything into a single <dict> inside <plist>."
        raise validation_error(SourceLocation(path).at(f"line {misplaced.line}"), cause, remedy)
    return root


def _linted(text: str, path: Path, report: Report) -> bytes:
    """Reports flaws in the XML's shape. A wrong tag is mended, so that the rest can still be checked."""
    root = _parsed(text, path)
    longest = max(root.iter("array"), key=len, default=None)
    if longest is not None and len(longest) > MOST_LEVELS:
        raise too_many_levels(
            len(longest), SourceLocation(path).at(f"line {_nodes_by_element(root, text)[longest].line}")
        )
    elements = list(root.iter())
    slips = [flaw for element in elements[1:] for flaw in _mend_tag(element)]
    breaks = [flaw for element in elements[1:] for flaw in islice(_broken_shape(element), 1)]
    breaks += [flaw for entry in root.iterfind(".//array/dict") for flaw in _run_together(entry)]
    if slips or breaks:
        nodes = _nodes_by_element(root, text)
        for flaw in (slips + breaks)[:MOST_FLAWS_NAMED]:
            line = nodes[flaw.element].text_line if flaw.is_in_its_text else nodes[flaw.element].line
            report.error(SourceLocation(path).at(f"line {line}"), flaw.cause, flaw.remedy)
        if breaks:
            # What the rest means can't be told, and guessing would turn one mistake into many.
            raise ValidationError
    plist: bytes = ElementTree.tostring(root)
    return plist


def too_many_levels(count: int, location: SourceLocation) -> ValidationError:
    cause = f"An array has {count:,} entries, and the limit is {MOST_LEVELS:,}."
    return validation_error(location, cause, "Split the levels into several packs.")


def _mend_tag(element: Element) -> Iterator[Flaw]:
    if element.tag not in TAGS:
        yield Flaw(element, f"<{element.tag}> is not a plist tag.", suggestion(element.tag, TAGS))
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
        yield Flaw(element, f"This value holds a <{children[0].tag}>.", "Close it before the next tag.")
    if element.tag in ("dict", "array", "true", "false"):
        for text in [element.text, *(child.tail for child in children)]:
            if text and text.strip():
                cause = f"The text {quoted(text.strip())} stands outside any value."
                remedy = "Put it in a <key>, <string> or <integer>, or in a <!-- comment -->."
                yield Flaw(element, cause, remedy, is_in_its_text=True)
    for key in element.iterfind("key") if element.tag == "array" else ():
        yield Flaw(key, f"The key {quoted(key.text)} is in an <array>.", "Wrap its entry in <dict> and </dict>.")
    for key, value in zip_longest(children[::2], children[1::2]) if element.tag == "dict" else ():
        if key.tag == "dict":
            remedy = "If a new entry begins here, move a </dict> from below it to above it. If not, give it a <key>."
            yield Flaw(key, "This <dict> is inside another, and has no key.", remedy)
        elif key.tag != "key":
            yield Flaw(key, "This value has no key.", "Put a <key> before it, or remove it.")
        elif value is None or value.tag == "key":
            remedy = "Put its value after it. If the keys below belong to it, wrap them in <dict> and </dict>."
            yield Flaw(key, f"The key {quoted(key.text or '')} has no value.", remedy)
        elif not key.text:
            yield Flaw(key, "This <key> is empty.", "Name it, or remove it with its value.")


def _run_together(entry: Element) -> Iterator[Flaw]:
    """An array's entry whose keys start over is two entries. A single key that is repeated may be just that."""
    first_uses: dict[str, Element] = {}
    keys = entry.findall("key")
    repeats = [key for key in keys if first_uses.setdefault(folded(key.text or ""), key) is not key]
    names = list(dict.fromkeys(folded(key.text or "") for key in repeats))
    if len(names) > 1:
        named = " and ".join(quoted(first_uses[name].text or "") for name in names[:2])
        cause = f"Two entries seem to have run together, as keys such as {named} come a second time."
        yield Flaw(
            repeats[0], cause, "Put </dict> and <dict> where the second entry begins, at this key or just above it."
        )


def _nodes_by_element(root: Element, text: str) -> dict[Element, Node]:
    return dict(zip(root.iter(), nodes_of_xml(text).in_file_order(), strict=True))
