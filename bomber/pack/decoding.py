"""Turns a file's bytes into text or XML, and says in plain words where that fails."""

import re
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

import webencodings

from bomber.model.problem import SourceLocation, validation_error

# XML is fed to the parser in chunks of this many characters, as no other thread can run while it parses one.
PARSED_AT_ONCE = 2**18


def to_text(data: bytes, path: Path) -> str:
    try:
        text: str
        # A byte order mark is dropped, and overrides UTF-8, so UTF-16 from a Windows editor is read too.
        text, _encoding = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise validation_error(
            SourceLocation(path).at(f"line {line}"), "This is not UTF-8 text.", "Save the file as UTF-8."
        ) from None
    return text


def without_declaration(xml: str) -> str:
    """The XML with its declaration blanked out, since it is decoded already and may begin with blank lines."""
    return re.sub(r"\A(\s*)(<\?xml[^>\n]*\?>)", lambda found: found[1] + " " * len(found[2]), xml)


def parse_xml(text: str, path: Path) -> ElementTree.Element:
    if not text.strip():
        raise validation_error(SourceLocation(path), "The file is empty.", "Save it again, or restore an earlier copy.")
    if "<!ENTITY" in text:  # Nested entities can make a tiny file expand until it fills the memory.
        raise validation_error(
            SourceLocation(path), "The file defines XML entities, which are not read.", "Write their text out."
        )
    text = without_declaration(text)
    try:
        return ElementTree.fromstringlist(
            [text[at : at + PARSED_AT_ONCE] for at in range(0, len(text), PARSED_AT_ONCE)]
        )
    except ElementTree.ParseError as error:
        line, column = error.position
        raise validation_error(
            SourceLocation(path).at(f"line {line}", f"column {column + 1}"),
            f"The XML is broken: {ErrorString(error.code)}.",
            "Look for an unclosed tag here or just above, and write & as &amp; and < as &lt;.",
        ) from None
