"""The value that an entry gets from a press of an arrow, from typed text, or from being added to a list.

Calling an entry's shape, such as `NumberIn`, on a value parses it, or raises a MistakeError.
"""

import re
from contextlib import suppress
from math import floor, log10, sqrt
from unicodedata import normalize

from bomber.language import _, decimal_mark, format_plain_number
from bomber.model.count import Count, between, greatest_value_of, least_value_of
from bomber.model.modifier import PERCENT_CHANGE_LIMITS
from bomber.model.problem import Problem, SourceLocation
from bomber.model.rules import SCORE_LIMITS
from bomber.pack.assembly import TITLE_WORLD
from bomber.pack.plist.schema import Choice, CountUpTo, MistakeError, NumberIn, Prose, paragraphs
from bomber.pack.tables.content_tables import ENEMY, WORLD, hex_colour
from bomber.pack.tables.shapes import ArrayOf, DictionaryOf, File, Nested, Plain, Shape, as_in_a_plist, keys_in
from bomber.studio.forms.form import Entry, RefusedValueError
from bomber.studio.forms.kinds import Kinds
from bomber.studio.forms.media import files_for

NEW_PARAGRAPH = "¶"  # It stands for a blank line while a text is typed on one line.
HIGHEST_LIMIT_FOR_TENTHS = 60  # A number that may be greater than this steps by ones, even if it may have decimals.


def stepped_value(entry: Entry, way: int) -> object:
    """The next number up (`way` is 1) or down (-1). Both ends of a range move."""
    shape = entry.shape
    assert isinstance(shape, NumberIn | CountUpTo)
    with suppress(MistakeError):
        if isinstance(shape, CountUpTo):
            count = shape(entry.value)
            return _count_as_in_a_plist(
                between(
                    *(max(0, min(end + way, shape.most)) for end in (least_value_of(count), greatest_value_of(count)))
                )
            )
        number = shape(entry.value)
        moved = round(number + way * _step_from(number, way, shape), 4)
        return as_in_a_plist(max(shape.least, min(moved, shape.most)))
    # The entry's value can't be parsed, so the press gives it one to start from.
    return 0 if isinstance(shape, NumberIn) and shape.least == 0 else first_value(entry, shape)


def _step_from(number: float, way: int, shape: NumberIn) -> float:
    """A step that suits the range, and grows with the number so that it changes its second digit."""
    if (shape.least, shape.most) == PERCENT_CHANGE_LIMITS:
        return 5
    if shape.is_whole:
        smallest = 10.0 if (shape.least, shape.most) == SCORE_LIMITS else 1
    elif shape.most <= 1:
        smallest = 0.05
    else:
        smallest = 0.1 if shape.most <= HIGHEST_LIMIT_FOR_TENTHS else 1
    if abs(number) < 100:
        return smallest
    # The nudge makes a step down from 1,000 as small as the steps below it.
    digits = floor(log10(abs(number + way / 1000))) + 1
    return max(smallest, 10.0 ** (digits - 2))


def _count_as_in_a_plist(count: Count) -> object:
    return count if isinstance(count, int) else str(count)


def parse_typed_value(entry: Entry, text: str) -> object:
    """Raises a RefusedValueError if the text is no value for the entry."""
    try:
        match entry.shape:
            case CountUpTo() as shape:
                return _count_as_in_a_plist(shape(_with_a_point(text)))
            case NumberIn() as shape:
                return as_in_a_plist(shape(_with_a_point(text)))
            case Prose() as shape:
                # Parsing leaves one line break between paragraphs, but a plist needs a blank line there.
                return shape(text.replace(NEW_PARAGRAPH, "\n\n")).replace("\n", "\n\n")
            case Plain.COLOUR:
                return f"#{hex_colour(text).lower()}"
    except MistakeError:
        cause = _("That is too long.") if isinstance(entry.shape, Prose) else _("That can't be used here.")
        raise RefusedValueError(Problem(SourceLocation(entry.form.plist.path), cause, remedy="")) from None
    return text.strip()


def _with_a_point(text: str) -> str:
    """A typed number or range as a plist has it. A comma is a decimal mark too, and digits may be of full width."""
    text = normalize("NFKC", text).replace("\N{IDEOGRAPHIC FULL STOP}", ".")
    text = re.sub("[~\u301c\u30fc]", "-", text)  # A Chinese, Japanese or Korean keyboard types these in a range.
    if (thousands := re.fullmatch(r"\s*[1-9]\d{0,2}([., ])\d{3}\s*", text)) and thousands[1] != decimal_mark():
        return text.replace(thousands[1], "")
    return text.replace(",", ".")


def what_to_type(entry: Entry, text: str) -> str:
    """Says which values `parse_typed_value` takes for the entry, or "" if it takes any."""
    match entry.shape:
        case CountUpTo(highest):
            return _("Type a whole number from 0 to {most}, or a range such as 2-4.", most=highest)
        case NumberIn(lowest, highest, is_whole):
            limits = {"least": format_plain_number(lowest), "most": format_plain_number(highest)}
            if is_whole:
                return _("Type a whole number from {least} to {most}.", **limits)
            return _("Type a number from {least} to {most}.", **limits)
        case Prose(longest):
            return _("{count} of {most} characters", count=len(text), most=longest)
        case Plain.COLOUR:
            return _("Pick a colour, or type one such as {example}.", example="#5060A0")
    return ""


def as_text(entry: Entry) -> str:
    """The entry's value on one line, as `parse_typed_value` takes it."""
    value = as_in_a_plist(entry.value)
    if isinstance(entry.shape, Prose) and isinstance(value, str):
        return paragraphs(value, most_characters=len(value)).replace("\n", NEW_PARAGRAPH)
    if entry.shape is Plain.COLOUR and (digits := hex_digits_of(value)):
        return f"#{digits}"
    if isinstance(entry.shape, NumberIn) and isinstance(value, float):
        return format_plain_number(value)
    return "" if value is None else " ".join(str(value).split())


def hex_digits_of(value: object) -> str | None:
    """The six hex digits of a colour, or None if the value is not one."""
    with suppress(MistakeError):
        return hex_colour(value)
    return None


def odds_of(entry: Entry) -> float | None:
    """An item weight's share of all the weights in its list, or None if the entry is no such weight."""
    if not (entry.parent and entry.parent.key_info and entry.parent.key_info.name == "itemWeights"):
        return None
    parse_weight = entry.shape
    assert isinstance(parse_weight, NumberIn)
    with suppress(MistakeError, ZeroDivisionError):
        return parse_weight(entry.value) / sum(parse_weight(each.value) for each in entry.parent.children)
    return None


def names_for(entry: Entry, shape: Choice | File) -> list[str]:
    editor = entry.form.editor
    if isinstance(shape, File):
        return files_for(shape, editor.folder)
    if entry.key_info and entry.key_info.name == "escort":
        return [name for name, table in Kinds(editor, ENEMY).tables().items() if getattr(table, "friendly", False)]
    names = map(str, shape.names(editor.conventions.kind_names))
    # The world that holds the title screen's backdrop and music is left out.
    return [name for name in names if (shape.category, name) != (WORLD, TITLE_WORLD)]


def first_value(entry: Entry, shape: Shape) -> object:
    """A value of that shape to start from, in or for the entry."""
    match shape:
        case NumberIn(lowest, highest):
            # A wide range of positive numbers starts at its geometric mean, and any other as near to 1 as it can.
            return round(sqrt(lowest * highest)) if lowest > 0 and highest > 99 else max(lowest, min(1, highest))
        case CountUpTo():
            return 1
        case Choice() | File():
            return next(iter(names_for(entry, shape)), "")
        case ArrayOf():
            return []
        case DictionaryOf():
            return {}
        case Nested(table):
            return {name: first_value(entry, key.shape) for name, key in keys_in(table).items() if key.is_required}
    return False if shape is Plain.FLAG else ""


def add_to(entry: Entry, name: str | None = None) -> None:
    """Adds that name to a dictionary or an array. With no name, an array gets a new entry."""
    shape = entry.shape
    if isinstance(shape, DictionaryOf):
        members = {str(child.path[-1]): child.value for child in entry.children}
        entry.set(members | {str(name): first_value(entry, shape.values)})
    else:
        assert isinstance(shape, ArrayOf)
        entry.set([*(child.value for child in entry.children), name or first_value(entry, shape.entries)])
