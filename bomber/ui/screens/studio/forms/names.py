"""The title, picture and line of help of each name that a form shows.

A *sort* is a category of the kinds that a pack can define, such as "enemy kind". A *table* holds one kind's settings.
"""

from pathlib import PurePosixPath
from typing import NamedTuple

from bomber.language import _, current_language, pack_text
from bomber.model.words import printable
from bomber.pack.assembly import TITLE_WORLD
from bomber.pack.plist.schema import Choice
from bomber.pack.spelling import known_spelling_of
from bomber.pack.tables.base import Table
from bomber.pack.tables.bomb_table import BOMB
from bomber.pack.tables.content_tables import TERRAIN, WORLD
from bomber.pack.tables.labels.choices import CHOICE_LABELS
from bomber.pack.tables.shapes import File, camel_case_as_words
from bomber.paint.sheets import ROWS_OF_A_KIND, Sheet
from bomber.studio.forms.kinds import Kinds, built_in_frame_counts, kind_categories, title_of
from bomber.studio.forms.media import picture_called
from bomber.studio.session import Session
from bomber.ui.screens.studio.forms import icons


class DisplayInfo(NamedTuple):
    title: str
    icon: icons.Icon | None = None
    help: str = ""


class Names:
    """Looks up how the names in a form are shown, and keeps the answers until the pack changes."""

    def __init__(self, session: Session) -> None:
        self._session, self._editor, self._revision = session, session.editor, session.editor.revision
        self._tables: dict[str, dict[str, Table | None]] = {}
        self._display_infos: dict[tuple[str, str, str], DisplayInfo] = {}

    def _forget_what_is_stale(self) -> None:
        if self._revision != self._editor.revision:
            self._revision, self._tables, self._display_infos = self._editor.revision, {}, {}

    def tables(self, sort: str) -> dict[str, Table | None]:
        self._forget_what_is_stale()
        if sort not in self._tables:
            self._tables[sort] = Kinds(self._editor, sort).tables()
        return self._tables[sort]

    def display_info(self, shape: Choice | File, name: str) -> DisplayInfo:
        self._forget_what_is_stale()
        file_type_or_category = shape if isinstance(shape, File) else shape.category
        key = file_type_or_category, name, current_language().code
        if key not in self._display_infos:
            self._display_infos[key] = (
                self._of_a_file(shape, name) if isinstance(shape, File) else self._of_a_name(shape, name)
            )
        return self._display_infos[key]

    def _of_a_file(self, file_type: File, name: str) -> DisplayInfo:
        icon = self._icon(name, built_in_frame_counts().get(name, 1)) if file_type is File.PICTURE else None
        return DisplayInfo(printable(PurePosixPath(name).stem), icon, printable(name))

    def _of_a_name(self, choice: Choice, name: str) -> DisplayInfo:
        if choice.category not in kind_categories():
            if name not in CHOICE_LABELS.get(choice.category, {}):
                return DisplayInfo(printable(camel_case_as_words(name)))
            title, advice = CHOICE_LABELS[choice.category][name]
            return DisplayInfo(_(title), help=_(advice) if advice else "")
        tables = self.tables(choice.category)
        table = tables.get(known_spelling_of(name, tables) or name)
        values = vars(table) if table else {}
        icon, advice = None, printable(pack_text(" ".join(values.get("description", "").split())))
        if picture := values.get("picture") or values.get("backdrop"):
            icon = self._icon(picture, values.get("frames", 1))
        elif table and choice.category == BOMB:
            icon = icons.of_a_bomb(values["colour"])
        elif table and choice.category == TERRAIN:
            icon = icons.of_terrain(self._session, name)
        if (choice.category, name) == (WORLD, TITLE_WORLD):
            advice = _("The title screen's backdrop and music.")
        return DisplayInfo(printable(pack_text(title_of(name, table))), icon, advice)

    def _icon(self, picture_name: str, frames: int) -> icons.Icon | None:
        if (picture := picture_called(picture_name, self._editor.folder)) is None:
            return None
        width, height = picture.size_px
        # Frames are square. A picture that can't hold a row of that many is shown as a single frame.
        has_such_frames = width % frames == 0 and height >= width // frames
        return icons.of_a_sheet(Sheet(picture, frames if has_such_frames else 1, most_rows=ROWS_OF_A_KIND))
