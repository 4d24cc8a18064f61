"""Reads and changes the most used keys of the session's level, whether it has them itself or from "defaults"."""

import re
from collections.abc import Mapping

from bomber.language import _
from bomber.model.problem import Report
from bomber.pack import BUILT_IN
from bomber.pack.documents.plist_document import PlistDocument
from bomber.pack.levels import DEFAULT_WORLD
from bomber.pack.spelling import match
from bomber.pack.tables.content_tables import ENEMY, WORLD
from bomber.pack.tables.level_tables import LevelTable
from bomber.studio.session import Session

Key = tuple[str, ...]
RANDOM_COUNTS = "brickCount", "wallCount", "itemCount"
TITLE_WORLD = "title"
USUAL: dict[Key, object] = {("timeLimit",): LevelTable.model_fields["time_limit"].default}


class Settings:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._built_in_worlds = PlistDocument.read(BUILT_IN / "data/worlds.plist")

    def value_of(self, key: Key) -> object:
        """A level that has a key of its own takes no part of it from the defaults."""
        plist, level = self._session.editor.plist(), self._session.level
        owner = ("defaults",) if plist.get(level.key(key[0])) is None else level.key()
        return plist.get((*owner, *key), USUAL.get(key))

    def text_of(self, key: Key) -> str:
        return "-".join(map(str, _numbers_in(self.value_of(key))))

    def step(self, key: Key, by: int, most: int, least: int = 0) -> None:
        """Adds to a count, or to both ends of a range. A kind of enemy that comes to 0 leaves the list."""
        plist, level = self._session.editor.plist(), self._session.level
        ends = dict.fromkeys(max(least, min(end + by, most)) for end in _numbers_in(self.value_of(key)))
        value = next(iter(ends)) if len(ends) == 1 else "-".join(map(str, ends))
        with self._session.editor.step(_("Change a count"), gesture=(level, key)):
            if len(key) > 1 and isinstance(counts := self.value_of(key[:1]), Mapping):
                plist.set(level.key(key[0]), counts)
            plist.remove(level.key(*key)) if len(key) > 1 and not value else plist.set(level.key(*key), value)

    def enemies(self) -> list[str]:
        counts, kinds = self.value_of(("enemies",)), self._session.editor.conventions.kinds[ENEMY]
        return [match(kind, kinds) or kind for kind in counts] if isinstance(counts, Mapping) else []

    def add_nothing(self) -> None:
        """Leaves the level with only what is painted, as a puzzle needs."""
        editor, level = self._session.editor, self._session.level
        with editor.step(_("No random things")):
            for key in RANDOM_COUNTS:
                if any(_numbers_in(self.value_of((key,)))):
                    editor.plist().set(level.key(key), 0)
            if self.enemies():
                editor.plist().set(level.key("enemies"), {})

    def worlds(self) -> dict[str, str]:
        """Each world's title, by its name."""
        editor = self._session.editor
        names = (name for name in editor.conventions.kinds[WORLD] if name != TITLE_WORLD)
        titles = {name: str(self._built_in_worlds.get((name, "title"), name)) for name in names}
        with Report().catching():  # A worlds.plist that can't be read is among the session's problems.
            return {name: str(editor.plist("worlds").get((name, "title"), title)) for name, title in titles.items()}
        return titles

    def world(self) -> str:
        name = str(self.value_of(("world",)) or DEFAULT_WORLD)
        return match(name, self._session.editor.conventions.kinds[WORLD]) or name

    def set_world(self, name: str) -> None:
        with self._session.editor.step(_("Change the world")):
            self._session.editor.plist().set(self._session.level.key("world"), name)

    def name_the_pack(self, name: str) -> None:
        with self._session.editor.step(_("Rename the pack")):
            self._session.editor.plist().set(["name"], name)


def _numbers_in(count: object) -> list[int]:
    """A count's number, or the two ends of its range."""
    if isinstance(count, float):
        count = f"{count:.0f}"
    return [int(digits) for digits in re.findall(r"\d{1,9}", str(count))[:2]] or [0]
