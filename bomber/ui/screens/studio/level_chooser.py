"""The drop-down in the studio's top bar that names the current level, and switches to another."""

from functools import partial
from pathlib import Path

from bomber.language import _, current_language
from bomber.model.words import printable
from bomber.studio.deleted import DeletedEntry, deleted_from
from bomber.studio.editor import LevelId
from bomber.studio.level_list import name_of, restore_deleted
from bomber.studio.session import Session
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD
from bomber.ui.kit import Button, DropDown, Label, Widget
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio import offers

WIDTH, HEIGHT = 250, 40
NO_LABEL = ""


class LevelChooser:
    """Lists the pack's levels, and then the deleted ones that can be restored, whose keys are their backup folders."""

    def __init__(self, navigator: Navigator, session: Session) -> None:
        self._navigator, self._session = navigator, session
        self._names: dict[LevelId | Path, str] = {}
        self._deleted: dict[Path, DeletedEntry] = {}
        self._listed_for: object = None
        self._level_names: dict[LevelId | Path, str] = {}
        self._named_from = ""  # The level names are read again only when levels.plist no longer has this text.

    def widget(self) -> Widget | None:
        session = self._session
        if session.standalone_map:
            return Label(printable(session.standalone_map.name), 18, GOLD, CENTRED, lines=1, width=WIDTH, height=HEIGHT)
        if session.open_piece_file:
            return Button(
                _("Back to the level"), partial(session.open_a_piece, piece=None), size=16, width=WIDTH, height=HEIGHT
            )
        # The list is made again after an edit, or a change of level or language, but not in a brush stroke.
        if (
            self._listed_for != (listed_for := (session.editor.revision, session.level, current_language()))
            and not session.is_in_a_stroke
        ):
            self._listed_for = listed_for
            self._list()
        if session.level not in self._names:
            return None
        return DropDown(NO_LABEL, self._names, session.level, self._choose, key="level", width=WIDTH, height=HEIGHT)

    def _list(self) -> None:
        editor = self._session.editor
        levels = self._session.levels()
        if self._named_from != (text := editor.plist().text if levels else ""):
            self._named_from, self._level_names = text, {level: printable(name_of(editor, level)) for level in levels}
        self._names = dict(self._level_names)
        self._deleted = {each.folder: each for each in deleted_from(editor)}
        for folder, each in self._deleted.items():
            self._names[folder] = _("Bring back {name}", name=printable(each.name))

    def _choose(self, chosen: LevelId | Path) -> None:
        session = self._session
        if isinstance(chosen, LevelId):
            session.go_to(chosen)
            return
        entry = self._deleted[chosen]
        # Restoring a piece gives no level to go to, so the studio stays on the current one.
        offers.try_edit(
            self._navigator, session, lambda: session.go_to(restore_deleted(session.editor, entry) or session.level)
        )
