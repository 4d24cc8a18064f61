"""Merges new values into the levels of a levels.plist, such as tuned counts or a recorded solution."""

from collections.abc import Mapping

from bomber.model.pack import LevelKind
from bomber.pack.documents.plist_document import KeyPath, PlistDocument
from bomber.pack.plist import schema

KEY_PATH_BY_LEVEL_KIND = {
    LevelKind.LEVEL: ("levels",),
    LevelKind.ARENA: ("arenas",),
    LevelKind.STAGE: ("endless", "stages"),
}

Values = Mapping[str, "int | str | Values"]


def merge_into(plist: PlistDocument, path: KeyPath, values: Values) -> None:
    """Sets the values in the dictionary at `path`, and leaves its other keys as they are."""
    for key, value in values.items():
        if isinstance(value, Mapping):
            merge_into(plist, (*path, key), value)
        elif _differs(plist.get((*path, key)), value):
            plist.set((*path, key), value)


def _differs(old: object, new: int | str) -> bool:
    """Whether the value needs writing: always, unless both are the same count, which stays as the designer typed it."""
    try:
        return schema.parse_count(old, schema.MOST_CELLS) != schema.parse_count(new, schema.MOST_CELLS)
    except schema.MistakeError:
        return True
