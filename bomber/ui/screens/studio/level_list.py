"""The list of a pack's levels, arenas and stages, in which they are added, copied, renamed, moved and deleted."""

from functools import partial

from bomber.language import N_, _
from bomber.model.pack import LevelKind
from bomber.model.words import printable
from bomber.studio.editor import LevelId
from bomber.studio.level_list import add_level, copy_level, delete_level, move_level, name_of, rename_level
from bomber.studio.playtester import Playtester
from bomber.ui.draw.canvas import FLUSH_RIGHT
from bomber.ui.draw.styles import FADED, GOLD, SAND, WHITE
from bomber.ui.kit import Button, Column, DragHandle, Grid, Label, Row, ScrollList, TileButton, Widget
from bomber.ui.screens.studio.difficulty import win_rate_bar
from bomber.ui.screens.studio.level import NewLevelScreen, world_of
from bomber.ui.screens.studio.naming import NamingScreen
from bomber.ui.screens.studio.tab import Tab

ROW_HEIGHT, SMALL_TEXT, HANDLE_WIDTH = 34, 15, 32
# The heading of each kind, the label of the button that adds one, and the name that a new one gets.
WORDS = {
    LevelKind.LEVEL: (N_("Levels"), N_("Add a level"), N_("New Level")),
    LevelKind.ARENA: (N_("Arenas"), N_("Add an arena"), N_("New Arena")),
    LevelKind.STAGE: (N_("Endless stages"), N_("Add a stage"), N_("New Stage")),
}


class LevelList:
    def __init__(self, tab: Tab, playtester: Playtester) -> None:
        self._tab, self._session, self._playtester = tab, tab.session, playtester

    def widget(self) -> Widget:
        levels, has_a_level = self._session.levels(), self._session.level in self._session.levels()
        entries: list[LevelKind | LevelId] = []
        for kind in LevelKind:
            entries += [kind, *(level for level in levels if level.kind is kind)]
        # A pack must keep at least one level or arena. Stages don't count.
        can_delete = any(each.kind is not LevelKind.STAGE and each != self._session.level for each in levels)
        commands = (
            Button(_("Rename"), self._ask_for_a_name if has_a_level else None, SMALL_TEXT),
            Button(_("Copy"), partial(self._tab.try_edit, self._copy) if has_a_level else None, SMALL_TEXT),
            Button(_("Delete"), partial(self._tab.try_edit, self._delete) if can_delete else None, SMALL_TEXT),
        )
        rows = ScrollList(entries, self._row, ROW_HEIGHT, gap=4, grow=1)
        rows.key = self  # The list's scroll position is remembered under this key.
        return Column(rows, Grid(*commands, columns=len(commands), gap=4), gap=8, grow=1)

    def _row(self, entry: LevelKind | LevelId) -> Widget:
        if isinstance(entry, LevelKind):
            heading, label, _name = WORDS[entry]
            add = Button(_(label), partial(self._tab.try_edit, partial(self._add, entry)), size=14, width=150)
            return Row(Label(_(heading), 17, SAND, lines=1, grow=1), add)
        session, editor = self._session, self._session.editor
        name = printable(name_of(editor, entry))
        content = Row(
            Label(str(entry.index + 1), 14, FADED, FLUSH_RIGHT, lines=1, width=24),
            Label(name, 16, GOLD if entry == session.level else WHITE, lines=1, grow=1),
            win_rate_bar(self._playtester, entry, width=64, height=12),
            gap=8,
        )
        # The handle's key must stay with the level as it moves.
        identity = entry.kind, *(str(editor.plist().get(entry.plist_path(key))) for key in ("name", "map", "layout"))
        handle = DragHandle(_("Move {level}", level=name), partial(self._move, entry, identity), key=identity)
        handle.width = HANDLE_WIDTH
        return Row(
            handle, TileButton(name, partial(session.go_to, entry), content, padding=(6, 2), key=entry, grow=1), gap=4
        )

    def _add(self, kind: LevelKind) -> None:
        session, navigator = self._session, self._tab.navigator
        if kind is LevelKind.LEVEL:
            navigator.push(NewLevelScreen(navigator, session))
        else:
            _heading, _label, name = WORDS[kind]
            session.go_to(add_level(session.editor, kind, _(name), world_of(session)))

    def _move(self, level: LevelId, gesture: object, index_change: int) -> None:
        """Moves a level up (-1) or down (1). Moves in a row with the same `gesture` are undone together."""

        def move() -> None:
            with self._session.editor.undo_step(_("Move a level"), gesture):
                moved = move_level(self._session.editor, level, level.index + index_change)
            self._session.go_to(moved)

        self._tab.try_edit(move)

    def _copy(self) -> None:
        self._session.go_to(copy_level(self._session.editor, self._session.level))

    def _delete(self) -> None:
        editor, level = self._session.editor, self._session.level
        name = printable(name_of(editor, level))
        with editor.undo_step(_("Delete a level")):
            delete_level(editor, level)
            if level.kind is LevelKind.STAGE and not editor.levels(level.kind):
                editor.plist().remove(["endless"])  # The "endless" dictionary is invalid with no stage.
        self._session.refresh()
        self._tab.navigator.notices.inform(_("{name} is deleted. Undo brings it back.", name=name))

    def _ask_for_a_name(self) -> None:
        tab, editor, level = self._tab, self._session.editor, self._session.level

        def rename(name: str) -> None:
            tab.try_edit(partial(rename_level, editor, level, name))

        tab.navigator.push(NamingScreen(tab.navigator, _("The level's name"), name_of(editor, level), rename))
