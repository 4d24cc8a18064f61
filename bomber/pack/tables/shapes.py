"""Says what each key of a table takes, from its type and its validators. The studio builds its forms from this."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, NamedTuple, Union, get_args, get_origin

from pydantic.alias_generators import to_camel, to_snake

from bomber.model.party import HERO_NAMES
from bomber.pack.plist.schema import Choice, CountUpTo, KeyedBy, NumberIn, Prose, keyed_by
from bomber.pack.tables.base import Table
from bomber.pack.tables.campaign_tables import (
    EndingTable,
    EndlessTable,
    HeroTable,
    ModifierTable,
    RewardTable,
    SceneTable,
)
from bomber.pack.tables.content_tables import hex_colour
from bomber.pack.tables.labels import OTHER_KEYS, label_groups_of
from bomber.pack.tables.level_tables import ArenaTable, LevelRulesTable, LevelsFile, LevelTable


class Plain(StrEnum):
    """The sorts of value that have no limits or choices."""

    FLAG = "flag"
    LINE = "line"  # One line of text.
    COLOUR = "colour"
    OPAQUE = "opaque"  # Something that no form can edit, such as a text map.


class File(StrEnum):
    PICTURE = "picture"
    MUSIC = "music"
    SOUND = "sound"
    MAP = "map"


@dataclass(frozen=True)
class ArrayOf:
    entries: "Shape"


@dataclass(frozen=True)
class DictionaryOf:
    keys: Choice
    values: "Shape"


@dataclass(frozen=True)
class Nested:
    table: type[Table]


# What a key takes. The studio picks a control by it.
Shape = Plain | File | NumberIn | CountUpTo | Prose | Choice | ArrayOf | DictionaryOf | Nested


class KeyInfo(NamedTuple):
    """A key of a table. Its group, label and help are marked for translation."""

    name: str
    shape: Shape
    default: object  # As a plist would hold it, or None if there is none.
    is_required: bool
    group: str
    label: str
    help: str


# The types of the keys that a table leaves for a later reader to check.
_READ_LATER: dict[tuple[type[Table], str], object] = {
    (LevelTable, "rules"): LevelRulesTable,
    (LevelTable, "layout"): object,  # No form can edit a text map.
    (LevelsFile, "defaults"): ArenaTable,  # An arena has all of a level's keys, as well as its own.
    (LevelsFile, "endless"): EndlessTable,
    (LevelsFile, "heroes"): Annotated[dict[str, HeroTable], keyed_by("hero", HERO_NAMES)],
    (LevelsFile, "opening"): list[SceneTable],
    (LevelsFile, "ending"): EndingTable,
    (LevelsFile, "coop"): ModifierTable,
    (EndlessTable, "rewards"): list[RewardTable],
    (EndingTable, "scenes"): list[SceneTable],
}
# A key of plain text names a file if its name ends in one of these words.
_FILE_WORDS = {file.value: file for file in File} | {"pictures": File.PICTURE, "backdrop": File.PICTURE}


@cache
def keys_in(table: type[Table]) -> Mapping[str, KeyInfo]:
    """A table's keys in the order of their labels. One that has no label yet comes last, under its own name."""
    labels = {
        name: (group, *label_and_help)
        for group, keys in label_groups_of(table)
        for name, label_and_help in keys.items()
    }
    keys = {}
    for field_name, field in table.model_fields.items():
        name = to_camel(field_name)
        hint = next((_READ_LATER[base, name] for base in table.__mro__ if (base, name) in _READ_LATER), None)
        shape = _shape_of(name, hint) if hint else _shape_of(name, field.annotation, field.metadata)
        default = None if field.is_required() else as_in_a_plist(field.get_default(call_default_factory=True))
        group, label, help_text = labels.get(name, (OTHER_KEYS, camel_case_as_words(name), ""))
        keys[name] = KeyInfo(name, shape, default, field.is_required(), group, label, help_text)
    return {name: keys[name] for name in labels if name in keys} | keys


def camel_case_as_words(name: str) -> str:
    """A name in camelCase as words, such as "Brick pass"."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return words[:1].upper() + words[1:].lower()


def as_in_a_plist(value: object) -> object:
    """A checked value as a plist would hold it."""
    match value:
        case Table():
            given = value.model_fields_set
            return {
                to_camel(name): as_in_a_plist(inner) for name, inner in value if name in given and inner is not None
            }
        case Mapping():
            return {str(key): as_in_a_plist(inner) for key, inner in value.items()}
        case list():
            return list(map(as_in_a_plist, value))
        case StrEnum():
            return str(value)
        case float() if value.is_integer():
            return int(value)
    return value


def _shape_of(key: str, hint: object, metadata: Iterable[object] = ()) -> Shape:
    """Works out a shape from a field's type hint and the pydantic validators in its `Annotated` metadata."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape_of(key, arguments[0], [*metadata, *arguments[1:]])
    # A pydantic validator keeps the check that it wraps as its `func`.
    checks = [getattr(each, "func", each) for each in metadata]
    for check in checks:
        if isinstance(check, NumberIn | CountUpTo | Prose | Choice):
            return check
        if check is hex_colour:
            return Plain.COLOUR
        if isinstance(check, KeyedBy):
            value_hint = arguments[1]
            return DictionaryOf(check.keys, _shape_of(key, value_hint))
    if origin in (Union, UnionType):
        return _shape_of(key, next(each for each in arguments if each is not NoneType), checks)
    if origin is list:
        return Plain.OPAQUE if (entries := _shape_of(key, arguments[0])) is Plain.OPAQUE else ArrayOf(entries)
    if hint is bool:
        return Plain.FLAG
    if hint is str:
        return _FILE_WORDS.get(to_snake(key).rpartition("_")[2], Plain.LINE)
    return Nested(hint) if isinstance(hint, type) and issubclass(hint, Table) else Plain.OPAQUE
