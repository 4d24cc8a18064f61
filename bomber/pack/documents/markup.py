"""An XML tree that keeps every character of its file: comments, spacing, quotes and the order of attributes."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from bomber.model.problem import SourceLocation, validation_error
from bomber.pack import decoding
from bomber.pack.documents.text_file import TextFile

DEEPEST_NESTING = 200
# Matches a comment, a CDATA section, a <?...?> instruction, a DOCTYPE, a tag, or a run of text.
_TOKEN = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?]]>|<\?.*?\?>|<!DOCTYPE(?:[^\[>]|\[.*?])*>|<(?:"[^"]*"|'[^']*'|[^'">]+)*+>|[^<]+""",
    re.DOTALL,
)
_NAME = re.compile(r"[^\s<>/]+")
# Group 1 is the attribute's name, and group 2 is its value with the quotes.
_ATTRIBUTE = re.compile(r"""\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_LINE_BREAK = re.compile(r"\r\n|[\r\n]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# The standard library's `xml.sax.saxutils.escape` would import all of urllib, and so slow every start.
_TEXT_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_ATTRIBUTE_ESCAPES = _TEXT_ESCAPES | str.maketrans({'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"})


class Tag:
    """An element. Its `parts` are its child tags and, as they are written, the text and comments between them."""

    def __init__(self, opening: str) -> None:
        self.name = found[0] if (found := _NAME.search(opening)) else ""
        self.parent: Tag | None = None
        self.parts: list[Tag | str] = []
        self._opening, self._closing = opening, ""
        self._cached_xml: str | None = None
        self._cached_text: str | None = None
        self._cached_children: Sequence[Tag] | None = None
        self.index_by_key: Mapping[str, Tag] | None = None  # A cache for plist look-ups, cleared by any edit.

    def __str__(self) -> str:
        if self._cached_xml is None:
            self._cached_xml = self._opening + "".join(map(str, self.parts)) + self._closing
        return self._cached_xml

    @property
    def children(self) -> Sequence["Tag"]:
        """All the child tags. Unlike the result of `tags`, this list is cached."""
        if self._cached_children is None:
            self._cached_children = self.tags()
        return self._cached_children

    def tags(self, *names: str) -> list["Tag"]:
        """The child tags with any of these names, or all of them."""
        return [part for part in self.parts if isinstance(part, Tag) and (not names or part.name in names)]

    def descendants(self) -> Iterator["Tag"]:
        for tag in self.tags():
            yield tag
            yield from tag.descendants()

    def get(self, name: str, default: str = "") -> str:
        if (found := self._attribute(name)) is None:
            return default
        # A value with an escape such as &amp; is decoded by parsing it in a dummy tag. Any other just loses its quotes.
        return ElementTree.fromstring(f"<a b={found[2]}/>").attrib["b"] if "&" in found[2] else found[2][1:-1]

    def set(self, name: str, value: object) -> None:
        """Sets an attribute, or removes it if the value is None."""
        opening, found = self._opening, self._attribute(name)
        if value is None:
            self._opening = opening[: found.start()] + opening[found.end() :] if found else opening
        elif found is None or self.get(name) != str(value):
            quoted = f'"{_NOT_IN_XML.sub("", str(value)).translate(_ATTRIBUTE_ESCAPES)}"'
            if found:
                self._opening = opening[: found.start(2)] + quoted + opening[found.end(2) :]
            else:
                end = len(opening[:-1].removesuffix("/").rstrip())
                self._opening = f"{opening[:end]} {name}={quoted}{opening[end:]}"
        self._changed()

    def update(self, attributes: Mapping[str, object]) -> None:
        for name, value in attributes.items():
            self.set(name, value)

    @property
    def text(self) -> str:
        if self._cached_text is None:
            self._cached_text = _decoded(self._raw_text())
        return self._cached_text

    def set_text(self, text: str) -> None:
        """Replaces the text. Lines that stay the same keep their spelling, and comments are kept at the end."""
        raw, lines = self._raw_text(), _LINE_BREAK.split(_NOT_IN_XML.sub("", text))
        if (block := re.fullmatch(r"<!\[CDATA\[(.*)]]>", raw, re.DOTALL)) and "]]>" not in block[1] + text:
            self.set_parts([f"<![CDATA[{self.line_break.join(lines)}]]>"])
            return
        # This maps each old line to how it was escaped. A comment or CDATA may span lines, so then none is reused.
        spelling = {} if "<" in raw else {_decoded(line): line for line in _LINE_BREAK.split(raw)}
        written = self.line_break.join(spelling.get(line) or line.translate(_TEXT_ESCAPES) for line in lines)
        self.set_parts([written, *filter(is_a_comment, self.parts)])

    def set_parts(self, parts: Sequence["Tag | str"]) -> None:
        self.splice(slice(None), parts)

    def add(self, child: "Tag", before: "Tag | None" = None) -> "Tag":
        """Adds a child, spaced like the others. It goes last, or ahead of `before` and the comments above that."""
        if (first := next((part for part in self.parts if isinstance(part, Tag)), None)) is None:
            outer = self.space_before() if _LINE_BREAK.search(self.space_before()) else self.line_break
            kept = self.parts[: self._end_of_content()]
            self.set_parts([*kept, outer + self._document().indent, child, outer])
        else:
            at = self.span(before, before).start if before else self._end_of_content()
            self.splice(slice(at, at), [first.space_before(), child])
        return child

    def remove(self, first: "Tag", last: "Tag | None" = None) -> None:
        """Removes a run of children with the space before it. The comments around it stay."""
        start, stop = self.parts.index(first), self.parts.index(last or first) + 1
        comments = list(filter(is_a_comment, self.parts[start:stop]))
        is_followed_by_a_comment = self.span(first, last or first).stop > stop
        has_a_comment = bool(comments) or is_followed_by_a_comment
        # A comment that stays needs the space, or it would move up to the end of the line before.
        if start and _is_space(self.parts[start - 1]) and not has_a_comment:
            start -= 1
        self.splice(slice(start, stop), comments)

    def splice(self, span: slice, parts: Sequence["Tag | str"]) -> None:
        """Replaces some of `parts`."""
        if not self._closing and self.name:  # Turn <a/> into <a></a>.
            self._opening, self._closing = self._opening[: -len("/>")].rstrip() + ">", f"</{self.name}>"
        for removed in self.parts[span]:
            if isinstance(removed, Tag):
                removed.parent = None
        for added in parts:
            if isinstance(added, Tag):
                added.parent = self
        self.parts[span], self._cached_text, self._cached_children = parts, None, None
        self._changed()

    def span(self, first: "Tag", last: "Tag") -> slice:
        """Where a run of children is in `parts`, with the comments above it and those on the rest of its last line."""
        start = self.parts.index(first)
        earlier = next((part for part in reversed(self.parts[:start]) if isinstance(part, Tag)), None)
        return slice(self._end_of_line(earlier) if earlier else 0, self._end_of_line(last))

    def difference_from(self, new_file: str) -> tuple[slice, str] | None:
        """Which of `parts` to replace, and with what text, to turn the whole file into `new_file`.

        Returns None if the file differs outside this tag's contents.
        """
        before, after = self._text_around()
        start, stop = len(before), len(new_file) - len(after)
        if not (self._closing and start <= stop and new_file.startswith(before) and new_file.endswith(after)):
            return None
        # The parts that both files begin with are skipped, and then those that they end with. The span is narrowed
        # by whole tags, so that no run of white space is cut in two.
        first, last, offset = 0, len(self.parts), start
        for index, part in enumerate(self.parts):
            if not new_file.startswith(text := str(part), offset, stop):
                break
            offset += len(text)
            if isinstance(part, Tag):
                first, start = index + 1, offset
        offset = stop
        for index in reversed(range(first, last)):
            if not new_file.endswith(text := str(part := self.parts[index]), start, offset):
                break
            offset -= len(text)
            if isinstance(part, Tag):
                last, stop = index, offset
        return slice(first, last), new_file[start:stop]

    def _text_around(self) -> tuple[str, str]:
        """The file's text before this tag's contents, and after them."""
        if not self.parent:
            return "", ""
        (before, after), at, parts = self.parent._text_around(), self._index(), self.parent.parts
        before += "".join(map(str, parts[:at])) + self._opening
        return before, self._closing + "".join(map(str, parts[at + 1 :])) + after

    def space_before(self) -> str:
        """The line break and indentation in front of this tag, or else the spaces between it and its neighbour."""
        at = self._index()
        space = str(self.parent.parts[at - 1]) if self.parent and at and _is_space(self.parent.parts[at - 1]) else ""
        return found[0] if (found := re.search(r"(\r\n|[\r\n])[ \t]*\Z", space)) else space

    @property
    def line_break(self) -> str:
        return self._document().newline

    def copy(self) -> "Tag":
        return self.with_only(part.copy() if isinstance(part, Tag) else part for part in self.parts)

    def with_only(self, parts: Iterable["Tag | str"]) -> "Tag":
        """A tag with the same name and attributes, and other contents."""
        new = Tag(self._opening)
        new._closing = self._closing
        if parts := list(parts):
            new.set_parts(parts)
        return new

    def _index(self) -> int:
        """The tag's place in its parent's parts. A new tag is usually the last but one, so that is tried first."""
        parts = self.parent.parts if self.parent else [self]
        return len(parts) - 2 if len(parts) > 1 and parts[-2] is self else parts.index(self)

    def _end_of_line(self, child: "Tag") -> int:
        """The index in `parts` just after a child and any comments on the rest of its line."""
        end = self.parts.index(child) + 1
        for at, part in enumerate(self.parts[end:], end):
            if is_a_comment(part):
                end = at + 1
            elif isinstance(part, Tag) or _LINE_BREAK.search(part):
                break
        return end

    def _end_of_content(self) -> int:
        """The index in `parts` at which only white space is left."""
        end = len(self.parts)
        while end and _is_space(self.parts[end - 1]):
            end -= 1
        return end

    def _attribute(self, name: str) -> re.Match[str] | None:
        return next((found for found in _ATTRIBUTE.finditer(self._opening) if found[1] == name), None)

    def _raw_text(self) -> str:
        return "".join(part for part in self.parts if isinstance(part, str))

    def _changed(self) -> None:
        self._cached_xml = self.index_by_key = None
        if self.parent:
            self.parent._changed()

    def _document(self) -> "XmlFile":
        assert self.parent, "a tag is laid out only once it is in a file"
        return self.parent._document()


class XmlFile(Tag):
    """A whole file. Raises a ValidationError if it is not well-formed XML."""

    def __init__(self, data: bytes, path: Path) -> None:
        super().__init__("")
        self._file = TextFile(data, path)
        text = self._file.text
        # This is only a check, so that the loop below can rely on well-formed XML.
        decoding.parse_xml(text, path)
        self.newline = found[0] if (found := _LINE_BREAK.search(text)) else "\n"
        self.indent = found[1] if (found := re.search(r"[\r\n]([ \t]+)<", text)) else "\t"
        open_tags: list[Tag] = [self]
        for token in _TOKEN.findall(text):
            if token[0] != "<" or token[1] in "!?":
                open_tags[-1].parts.append(token)
            elif token[1] == "/":
                open_tags.pop()._closing = token
            else:
                tag = Tag(token)
                tag.parent = open_tags[-1]
                tag.parent.parts.append(tag)
                if not token.endswith("/>"):
                    open_tags.append(tag)
                if len(open_tags) > DEEPEST_NESTING:
                    cause = f"The file's tags are nested over {DEEPEST_NESTING} deep."
                    raise validation_error(SourceLocation(path), cause, "Restore an earlier copy.")
        self.root = self.tags()[0]

    def text_of(self, data: bytes, path: Path) -> str | None:
        """The text of another version of this file, or None if it has another encoding."""
        other = TextFile(data, path)
        return other.text if other.encoding == self._file.encoding else None

    def to_bytes(self) -> bytes:
        self._file.text = str(self)
        return self._file.to_bytes()

    def _document(self) -> "XmlFile":
        return self


def new_tag(name: str, /, **attributes: object) -> Tag:
    tag = Tag(f"<{name}/>")
    tag.update(attributes)
    return tag


def is_a_comment(part: Tag | str) -> bool:
    return isinstance(part, str) and part.startswith("<!--")


def _is_space(part: Tag | str) -> bool:
    return isinstance(part, str) and not part.strip()


def _decoded(raw: str) -> str:
    """The text that raw XML stands for, such as "<" for "&lt;"."""
    return (ElementTree.fromstring(f"<a>{raw}</a>").text or "") if re.search(r"[&<\r]", raw) else raw
