"""Pydantic validators for the values in a plist, with error messages that a level designer can understand.

The checks are objects that keep their limits, so that pack/tables/shapes.py can tell the studio what each key takes.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    PlainValidator,
    ValidationInfo,
)

from bomber.model.count import Count, between
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.rules import SCORE_LIMITS, SPEED_LIMITS
from bomber.model.words import quoted
from bomber.pack.spelling import known_spelling_of, spelling_remedy

NEWEST_FORMAT = 3  # The newest pack format that this version reads.
MOST_CELLS = 256 * 256  # The largest map has this many cells, so no count of things on a map can be higher.
# Two numbers with any sort of dash, dots or "to" between them, such as "2-3".
RANGE = re.compile(r"\s*(\d[\d.,]*?)\s*(?:[-\u2010-\u2015\u2212]+|\.{2,3}|…|to)\s*(\d[\d.,]*)\s*")
# The advice for a number that can't be read, by a character that is in it.
NUMBER_HINTS = {
    ",": "Leave commas out, and write decimals with a point.",
    ":": "Times are in seconds.",
    "%": "Leave the sign out.",
}
REPEATED_KEY_REMEDY = "If two entries have run together, part them with </dict> and <dict>. If not, remove one key."

# The names that a value may refer to, keyed by what they are names of, such as "item kind" or "world".
NamesBySort = Mapping[str, Collection[str]]


class MistakeError(ValueError):
    """A mistake in one value, with its cause and its remedy.

    A validator raises it. It is also stored in place of a bad key's value, so that pydantic reports that key.
    """

    def __init__(self, cause: str, remedy: str) -> None:
        self.cause, self.remedy = cause, remedy


@contextmanager
def mistakes_at(location: SourceLocation) -> Iterator[None]:
    """Turns a MistakeError into a ValidationError at `location`, for a value that is read outside any table."""
    try:
        yield
    except MistakeError as mistake:
        raise validation_error(location, mistake.cause, mistake.remedy) from None


def describe(value: object) -> str:
    """A value as an error message names it, to follow the words "This is"."""
    match value:
        case bool():
            return "a yes or no"
        case dict():
            return "a dictionary"
        case list():
            return "an array"
        case str() if not value.strip():
            return "empty"
    return quoted(value)


def parse_number(value: object, least: float, most: float, is_whole: bool) -> float:
    """A number, or text that holds one, checked to be in range. Raises a MistakeError otherwise."""
    wanted = f"Use a {'whole number' if is_whole else 'number'} from {least:,} to {most:,}."
    try:
        # A value of any other type is swapped for empty text, so that `float` raises ValueError.
        parsed = float(value if isinstance(value, str | int | float) and not isinstance(value, bool) else "")
    except (ValueError, OverflowError):
        hints = [hint for sign, hint in NUMBER_HINTS.items() if isinstance(value, str) and sign in value]
        if most == 1 and "%" in str(value):
            hints.append("A half is 0.5.")
        raise MistakeError(f"This is {describe(value)}, not a number.", " ".join([wanted, *hints])) from None
    # Some languages write a thousand as "1.000".
    if is_whole and isinstance(value, str) and re.fullmatch(r"\s*[1-9]\d{0,2}\.000\s*", value):
        raise MistakeError(f"{quoted(value)} could be {parsed:.0f} or {parsed:.0f}000.", "Leave the point out.")
    if not least <= parsed <= most:
        raise MistakeError(f"{str(value).strip()[:20]} is out of range.", wanted)
    if is_whole and not parsed.is_integer():
        raise MistakeError(f"{parsed} is not a whole number.", wanted)
    return int(parsed) if is_whole else parsed


def parse_count(value: object, most: int) -> Count:
    """Parses a whole number, or a range such as "2-3", between 0 and `most`."""
    as_range = RANGE.fullmatch(value) if isinstance(value, str) else None
    ends = as_range.groups() if as_range else (value, value)
    try:
        low, high = (int(parse_number(end, least=0, most=most, is_whole=True)) for end in ends)
    except MistakeError as mistake:
        raise MistakeError(mistake.cause, f"{mistake.remedy} A range is written 2-3.") from None
    if low > high:
        raise MistakeError(f"The range {low}-{high} runs backwards.", f"Write {high}-{low}.")
    return between(low, high)


@dataclass(frozen=True)
class CountUpTo:
    most: int

    def __call__(self, value: object) -> Count:
        return parse_count(value, self.most)


@dataclass(frozen=True)
class NumberIn:
    least: float
    most: float
    is_whole: bool

    def __call__(self, value: object) -> float:
        return parse_number(value, self.least, self.most, self.is_whole)


def count_up_to(most: int) -> PlainValidator:
    return PlainValidator(CountUpTo(most))


def int_in_range(least: float, most: float) -> PlainValidator:
    return PlainValidator(NumberIn(least, most, is_whole=True))


def float_in_range(least: float, most: float) -> PlainValidator:
    return PlainValidator(NumberIn(least, most, is_whole=False))


def text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise MistakeError(f"This is {describe(value)}, not text.", "Use a <string>.")
    return str(value)


def paragraphs(value: object, most_characters: int) -> str:
    """Text that players read.

    A blank line separates paragraphs. Other line breaks and indentation only lay out the file, and are dropped.
    """
    joined = "\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", text(value).strip()))
    if len(joined) > most_characters:
        raise MistakeError(f"This has {len(joined):,} characters, and {most_characters} fit.", "Shorten it.")
    return joined


@dataclass(frozen=True)
class Prose:
    most_characters: int

    def __call__(self, value: object) -> str:
        return paragraphs(value, self.most_characters)


def prose_up_to(most_characters: int) -> PlainValidator:
    return PlainValidator(Prose(most_characters))


def as_list(value: object) -> object:
    """Wraps a single name in a list, so that a designer may write one name where an array is expected."""
    return [value] if isinstance(value, str) else value


def parse_choice(value: object, what: str, known: Collection[str]) -> str:
    name = text(value)
    if (found := known_spelling_of(name, known)) is None:
        raise MistakeError(f"There is no {what} {quoted(name)}.", spelling_remedy(name, known))
    return found


@dataclass(frozen=True, eq=False)
class Choice:
    """One of the `known` names. With none given, they are the pack's own, and `category` is a key of `NamesBySort`."""

    category: str
    known: Collection[str] | None = None

    def names(self, kinds: NamesBySort) -> Collection[str]:
        return kinds[self.category] if self.known is None else self.known

    def __call__(self, value: object, info: ValidationInfo[NamesBySort]) -> str:
        return parse_choice(value, self.category, self.names(info.context))


@dataclass(frozen=True)
class KeyedBy:
    keys: Choice

    def __call__(self, value: object, info: ValidationInfo[NamesBySort]) -> object:
        if not isinstance(value, dict):
            return value
        return with_known_spelling(value, self.keys.category, self.keys.names(info.context))


def one_of(what: str, known: Collection[str]) -> BeforeValidator:
    """A validator for one of a fixed set of names, in any letter case. `what` is their noun in error messages."""
    return BeforeValidator(Choice(what, known))


def defined_name(what: str) -> BeforeValidator:
    """A validator for the name of something that the pack defines. `what` is a key of `NamesBySort`."""
    return BeforeValidator(Choice(what))


def keyed_by(what: str, known: Collection[str] | None = None) -> BeforeValidator:
    """A validator for a dictionary whose keys are `known` names, or else name things that the pack defines."""
    return BeforeValidator(KeyedBy(Choice(what, known)))


def _format(value: object) -> int:
    if (version := parse_number(value, least=1, most=10**6, is_whole=True)) > NEWEST_FORMAT:
        raise MistakeError(f"This is format {version}, and this Bomber reads {NEWEST_FORMAT}.", "Update Bomber.")
    return int(version)


Text = Annotated[str, PlainValidator(text)]
Line = Annotated[str, PlainValidator(lambda value: " ".join(text(value).split()))]  # Text on one line.
# Pydantic ignores the `NumberIn`. It is there to tell the studio the range.
Format = Annotated[int, PlainValidator(_format), NumberIn(1, NEWEST_FORMAT, is_whole=True)]
Points = Annotated[int, int_in_range(*SCORE_LIMITS)]
Weight = Annotated[float, float_in_range(0, 1_000_000)]
Speed = Annotated[float, float_in_range(*SPEED_LIMITS)]


def with_known_spelling(
    entries: Mapping[Any, object], what: str, known: Collection[str], takes_new: bool = False
) -> dict[str, object]:
    """A copy of `entries` with each key spelt as it is in `known`.

    The value of an unknown or repeated key is replaced by a MistakeError. With `takes_new`, unknown keys are accepted.
    """
    corrected: dict[str, object] = {}
    # A dictionary that was read from a plist lists the keys that its file has more than once.
    repeated = [(key, None) for key in getattr(entries, "repeated_keys", ())]
    for raw_key, value in [*entries.items(), *repeated]:
        key = str(raw_key).strip()
        name = known_spelling_of(key, known)
        if not name:
            # A new name that differs from an earlier one only in letter case counts as a repeat of it.
            name = (known_spelling_of(key, corrected) or key) if takes_new else None
        if name is None:
            corrected[key] = MistakeError(f"There is no {what} {quoted(key)}.", spelling_remedy(key, known))
        elif name in corrected:
            remedy = REPEATED_KEY_REMEDY if what == "key" else "Rename or remove one of them."
            # The trailing space makes this a separate key, so that the first value is kept and checked too.
            corrected[f"{name} "] = MistakeError(f"The {what} {quoted(name)} stands twice.", remedy)
        else:
            corrected[name] = value
    return corrected
