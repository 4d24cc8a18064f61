"""Finds the typing mistake that broke a plist's XML, and the line that it is on.

An XML parser only says where it gave up, which for a missing </dict> is the end of the file. This module works back to
the cause in three steps:

- Each tag and comment is checked by itself, for mistakes such as a missing > or curly quotes.
- The tags are then read in order, with a stack of the open ones, up to the first that a plist doesn't allow where it
  stands. (In a <dict>, keys and values alternate. An <array> has no keys. A value holds no tags.) The mistake is at or
  before that tag. Counting opening and closing tags over the whole file tells which sort it is: too many opening tags
  means that one was never closed, and too many closing tags that one was never opened.
- Indentation then shows which tag is at fault, because people indent a file as they meant it. A container that was
  never closed ends at the first tag that is indented as if it came after it. A closing tag that is indented further
  than the tag it closes was meant for a container that was never opened.

If the indentation gives no clue, the mistake is reported at or near the tag that didn't fit.
"""

import re
from bisect import bisect
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

LEAF_TAGS = ("key", "string", "integer", "real", "true", "false", "date", "data")
CONTAINERS = ("dict", "array", "plist")

MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:]]>|\Z)|<[^<>]*>?", re.DOTALL)
TAG = re.compile(r"<(/?)([A-Za-z]+)(?:\s[^<>]*?)?(/?)>")
CURLY_QUOTES = re.compile(r"[\u2018-\u201f«»]")
LONG_DASHES = "\u2013\u2014"
TAB_WIDTH = 4


class SyntaxMistake(NamedTuple):
    line: int
    cause: str
    remedy: str


@dataclass
class _Tag:
    name: str
    is_closing: bool
    is_empty: bool  # Such as <true/>.
    line: int
    indent: int  # The indentation of the tag's line, in columns.
    begins_its_line: bool
    # These two are filled in for an opening tag as the file is read.
    children: list["_Tag"] = field(default_factory=list)
    closed_by: "_Tag | None" = None

    def __str__(self) -> str:
        return f"</{self.name}>" if self.is_closing else f"<{self.name}>"


def find_syntax_mistake(xml: str) -> SyntaxMistake | None:
    """The first mistake in text that an XML parser has rejected, or None if the parser's own message is the best."""
    lines = re.split(r"\r\n|[\r\n]", xml)
    xml = "\n".join(lines)
    line_starts = [0, *(found.end() for found in re.finditer("\n", xml))]
    margins = [len(line) - len(line.lstrip()) for line in lines]
    indents = [len(line[:margin].expandtabs(TAB_WIDTH)) for line, margin in zip(lines, margins, strict=True)]
    tags = []
    for markup in MARKUP.finditer(xml):
        line = bisect(line_starts, markup.start())
        if mistake := _mistake_in_markup(markup[0], line):
            return mistake
        if tag := TAG.fullmatch(markup[0]):
            begins_its_line = markup.start() == line_starts[line - 1] + margins[line - 1]
            slash_before, name, slash_after = tag.groups()
            tags.append(_Tag(name, bool(slash_before), bool(slash_after), line, indents[line - 1], begins_its_line))
    return _Nesting(tags).first_mistake()


def _mistake_in_markup(markup: str, line: int) -> SyntaxMistake | None:
    """The mistake within one comment or tag, if any. `markup` is a comment, or runs from a < to the next > or <."""
    if markup.startswith("<!--"):
        return _mistake_in_comment(markup, line)
    if markup.startswith(("<![CDATA[", "<?xml")):
        return None
    if markup.startswith("<!") and markup[2:].lstrip("-").startswith(tuple(LONG_DASHES)):
        remedy = "Write <!-- and --> with two plain hyphens each, and turn off smart dashes in your editor."
        return SyntaxMistake(line, "This comment begins with a long dash.", remedy)
    is_a_tag = markup.startswith("<!") or re.match(rf"</?({'|'.join(CONTAINERS + LEAF_TAGS)})\b", markup)
    if is_a_tag and CURLY_QUOTES.search(markup) and markup.endswith(">"):
        remedy = 'Type straight quotes (") in their place, and turn off smart quotes in your editor.'
        return SyntaxMistake(line, "This tag has curly quotes.", remedy)
    if is_a_tag and not markup.endswith(">"):
        return SyntaxMistake(line, "A tag here has no > at its end.", "Add it.")
    if not is_a_tag and not TAG.fullmatch(markup) and not markup.startswith("<?"):
        return SyntaxMistake(line, "A < here begins no tag.", "Correct the tag. In text or a layout, write < as &lt;.")
    return None


def _mistake_in_comment(comment: str, line: int) -> SyntaxMistake | None:
    words = comment.removeprefix("<!--").removesuffix("-->")
    has_missed_its_end = "<!--" in words or not comment.endswith("-->")
    if has_missed_its_end and re.search(f"[{LONG_DASHES}]-?>", words):
        remedy = "Write --> with two plain hyphens, and turn off smart dashes in your editor."
        return SyntaxMistake(line, "This comment ends with a long dash.", remedy)
    if "<!--" in words:
        next_line = line + words.count("\n", 0, words.index("<!--"))
        cause = f"This comment is still open where another begins, on line {next_line}."
        return SyntaxMistake(line, cause, "End it with --> before that. A comment can't hold another.")
    if not comment.endswith("-->"):
        return SyntaxMistake(line, "This comment never ends.", "End it with -->.")
    if hyphens := re.search(r"--|-\Z", words):
        cause = "A comment can't have two hyphens in a row (--), except in the <!-- and --> round it."
        return SyntaxMistake(
            line + words.count("\n", 0, hyphens.start()), cause, "Use one hyphen, or = for a ruled line."
        )
    return None


class _Nesting:
    """Reads tags up to the first that can't stand where it does, and works out which tag is missing or extra."""

    def __init__(self, tags: list[_Tag]) -> None:
        self._tags = tags
        self._open: list[_Tag] = []
        # For each tag name, the opening tags minus the closing tags in the whole file.
        self._unclosed = Counter(tag.name for tag in tags if not (tag.is_closing or tag.is_empty))
        self._unclosed.subtract(tag.name for tag in tags if tag.is_closing)

    def first_mistake(self) -> SyntaxMistake | None:
        for index, tag in enumerate(self._tags):
            if mistake := self._mistake_at(tag, self._tags[index - 1] if index else None):
                return mistake
            if tag.is_closing:
                self._open.pop().closed_by = tag
                continue
            if self._open:
                self._open[-1].children.append(tag)
            if not tag.is_empty:
                self._open.append(tag)
        if not self._open:
            return None
        cause = f"The file ends here, but the {self._open[-1]} of line {self._open[-1].line} is still open."
        return SyntaxMistake(self._tags[-1].line, cause, f"Add </{self._open[-1].name}>, or restore what was cut off.")

    def _mistake_at(self, tag: _Tag, previous: _Tag | None) -> SyntaxMistake | None:
        """The mistake that `tag` reveals, or None if it may stand inside the tags that are open."""
        if not self._open:
            if tag.is_closing:
                return _never_opened(tag)
            if previous:
                return SyntaxMistake(
                    tag.line, f"This {tag} comes after the end of the plist.", "Move it up, inside the <dict>."
                )
            return (
                None
                if tag.name == "plist"
                else SyntaxMistake(tag.line, "The <plist> tag is missing.", "Add it above this.")
            )
        parent = self._open[-1]
        if tag.is_closing and tag.name == parent.name:
            return None
        if parent.name not in CONTAINERS:
            return _unclosed_value(parent, tag)
        if tag.is_closing and tag.name not in CONTAINERS:
            return _never_opened(tag)
        if previous is parent and tag.name == parent.name and not tag.is_closing and self._unclosed[tag.name] > 0:
            return SyntaxMistake(tag.line, f"There are two {tag} tags in a row.", "Remove one of them.")
        return self._misfit(parent, tag) if tag.is_closing or not _may_come_next(parent, tag) else None

    def _misfit(self, parent: _Tag, tag: _Tag) -> SyntaxMistake | None:
        """The mistake that made `tag` not fit in `parent`, judged by whether closing tags are missing or extra."""
        if self._unclosed[parent.name] > 0:
            return _unclosed_container(parent, tag)
        last = parent.children[-1] if parent.children else None
        if last and self._unclosed[last.name] < 0 and (early := _closed_too_early(last)):
            return _never_opened(early)
        keys = [child for child in parent.children if child.name == "key"]
        if self._unclosed["array"] < 0 and keys and last and last.name != "array":
            return SyntaxMistake(
                keys[-1].line, "The list after this key has no <array> at its start.", "Add it after the key."
            )
        if tag.is_closing:
            return _never_opened(tag) if self._unclosed[tag.name] < 0 else _unclosed_container(parent, tag)
        if self._unclosed["dict"] < 0:
            cause = "A <dict> is missing before this, or a </dict> above is one too many."
            return SyntaxMistake(tag.line, cause, "Give each entry one <dict> at its start and one </dict> at its end.")
        return None  # The tags pair up, so this is reported once the XML can be read.


def _may_come_next(parent: _Tag, tag: _Tag) -> bool:
    """Whether `tag` may be the next child of `parent`: a key where a <dict> needs one, and a value anywhere else."""
    if parent.name == "plist":
        return not parent.children and tag.name != "key"
    is_after_a_key = bool(parent.children) and parent.children[-1].name == "key"
    is_a_key_due = parent.name == "dict" and not is_after_a_key
    return (tag.name == "key") == is_a_key_due


def _never_opened(tag: _Tag) -> SyntaxMistake:
    cause = f"This {tag} has no <{tag.name}> to close."
    return SyntaxMistake(
        tag.line, cause, f"Add the <{tag.name}> that is missing, or remove this tag if it is one too many."
    )


def _unclosed_value(value: _Tag, tag: _Tag) -> SyntaxMistake:
    """The mistake when `tag` turns up inside `value`, which is no container and so can't hold tags."""
    if value.name in ("true", "false"):
        return SyntaxMistake(value.line, f"This {value} is not closed.", f"Write <{value.name}/>.")
    if tag.is_closing and tag.name not in CONTAINERS:
        return SyntaxMistake(value.line, f"This begins with {value}, but ends with {tag}.", "Make the two the same.")
    if value.name not in LEAF_TAGS:
        return SyntaxMistake(
            value.line, f"{value} is not a plist tag.", "Correct it. In text or a layout, write < as &lt;."
        )
    if not tag.is_closing and tag.name not in CONTAINERS + LEAF_TAGS:
        return SyntaxMistake(tag.line, f"{tag} is read as a tag.", "In text or a layout, write < as &lt;.")
    cause = f"This {value} is not closed before the {tag} on line {tag.line}."
    return SyntaxMistake(value.line, cause, f"Give it one {value} at its start and one </{value.name}> at its end.")


def _unclosed_container(outer: _Tag, misfit: _Tag) -> SyntaxMistake:
    """Finds which container lacks its closing tag, given that `misfit` doesn't fit in `outer`.

    An unclosed container swallows what follows it, and takes its parent's closing tag. So the one at fault may lie deep
    inside `outer`. The one that seems to end first is chosen, and of those the innermost.
    """
    suspects = [
        (end, container) for container in _same_kind_within(outer) if (end := _where_it_seems_to_end(container))
    ]
    if suspects:
        end, unclosed = min(suspects, key=lambda suspect: (suspect[0].line, -suspect[1].line))
        cause = f"The {unclosed} of line {unclosed.line} is not closed."
        return SyntaxMistake(end.line, cause, f"Put </{unclosed.name}> before the {end} here.")
    cause = f"The {outer} of line {outer.line}, or one inside it, is not closed."
    return SyntaxMistake(
        misfit.line, cause, f"Put </{outer.name}> where it ends, before the {misfit} here or further up."
    )


def _same_kind_within(outer: _Tag) -> list[_Tag]:
    """`outer`, followed by the tags of the same name that are nested in it with no other kind of tag in between."""
    found = [outer]
    for container in found:
        found += [child for child in container.children if child.name == outer.name and not child.is_empty]
    return found


def _where_it_seems_to_end(container: _Tag) -> _Tag | None:
    """The first tag that is indented as if it came after the container, or None if there is none."""
    children, closing = container.children, container.closed_by
    if children and (children[0].indent > container.indent or children[0].line == container.line):
        for child in children:
            if child.begins_its_line and child.indent <= container.indent:
                return child
    return closing if closing and closing.begins_its_line and closing.indent < container.indent else None


def _closed_too_early(outer: _Tag) -> _Tag | None:
    """The first closing tag, of `outer` or a same-named tag in it, that is indented further than its opening tag."""
    closings = [
        opening.closed_by
        for opening in _same_kind_within(outer)
        if opening.closed_by and opening.closed_by.begins_its_line and opening.closed_by.indent > opening.indent
    ]
    return min(closings, key=lambda closing: closing.line, default=None)
