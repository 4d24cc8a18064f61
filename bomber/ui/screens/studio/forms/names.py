"""The title, picture and line of help of each name that a form shows."""

from pathlib import PurePosixPath
from typing import NamedTuple

from bomber.language import _
from bomber.model.words import printable
from bomber.pack.plist.schema import Choice
from bomber.pack.spelling import match
from bomber.pack.tables.base import Table
from bomber.pack.tables.labels.choices import CHOICES
from bomber.pack.tables.shapes import File, spaced
from bomber.paint.sheets import ROWS_OF_A_KIND, Sheet
from bomber.studio.editor import PackEditor
from bomber.studio.forms.kinds import Kinds, built_in_frames, sorts, title_of
from bomber.studio.forms.media import picture_called


class Shown(NamedTuple):
    title: str
    sheet: Sheet | None = None
    help: str = ""


class Names:
    """It keeps what it has looked up until the pack changes."""

    def __init__(self, editor: PackEditor) -> None:
        self._editor, self._revision = editor, editor.revision
        self._tables: dict[str, dict[str, Table | None]] = {}
        self._shown: dict[tuple[str, str], Shown] = {}

    def _forget_what_is_stale(self) -> None:
        if self._revision != self._editor.revision:
            self._revision, self._tables, self._shown = self._editor.revision, {}, {}

    def tables(self, sort: str) -> dict[str, Table | None]:
        self._forget_what_is_stale()
        if sort not in self._tables:
            self._tables[sort] = Kinds(self._editor, sort).tables()
        return self._tables[sort]

    def shown(self, shape: Choice | File, name: str) -> Shown:
        self._forget_what_is_stale()
        key = shape if isinstance(shape, File) else shape.what, name
        if key not in self._shown:
            self._shown[key] = self._of_a_file(shape, name) if isinstance(shape, File) else self._of_a_name(shape, name)
        return self._shown[key]

    def _of_a_file(self, sort: File, name: str) -> Shown:
        sheet = self._sheet(name, built_in_frames().get(name, 1)) if sort is File.PICTURE else None
        return Shown(printable(PurePosixPath(name).name), sheet, printable(name))

    def _of_a_name(self, choice: Choice, name: str) -> Shown:
        if choice.what not in sorts():
            advice = CHOICES.get(choice.what, {}).get(name)
            return Shown(printable(spaced(name)), help=_(advice) if advice else "")
        tables = self.tables(choice.what)
        table = tables.get(match(name, tables) or name)
        values = vars(table) if table else {}
        picture = values.get("picture") or values.get("backdrop")
        sheet = self._sheet(picture, values.get("frames", 1)) if picture else None
        return Shown(
            printable(title_of(name, table)), sheet, printable(" ".join(values.get("description", "").split()))
        )

    def _sheet(self, name: str, frames: int) -> Sheet | None:
        if (picture := picture_called(name, self._editor.folder)) is None:
            return None
        width, height = picture.size_px
        has_such_frames = width % frames == 0 and height >= width // frames
        return Sheet(picture, frames if has_such_frames else 1, ROWS_OF_A_KIND)
