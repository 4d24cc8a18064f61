"""The Level tab: the level's name, world and counts, and its place in the pack."""

from collections.abc import Callable
from functools import partial

from bomber.language import N_, _
from bomber.model.pack import MOST_ENEMIES, MOST_SECONDS, LevelKind
from bomber.model.words import printable
from bomber.studio.level_list import add_level, copy_level, delete_level, move_level, name_of, rename_level
from bomber.studio.session import Session
from bomber.studio.settings import Settings
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Button, Column, DropDown, Grid, Label, MenuSheet, Scroll, Stepper, Widget
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.common.text_prompt import TextPrompt
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.board import Board
from bomber.ui.screens.studio.tab import Tab

SMALL_TEXT, ROW_HEIGHT, LONGEST_NAME, SECONDS_A_STEP = 16, 40, 30, 10


class LevelTab(Tab):
    title = N_("Level")

    def __init__(self, navigator: Navigator, session: Session, board: Board) -> None:
        super().__init__(navigator, session)
        self._board, self._settings = board, Settings(session)

    def panel(self) -> Widget:
        session, settings = self.session, self._settings
        if not session.painted.width:
            return Column(*self._in_the_pack(), gap=4) if session.levels() else Widget()
        cell_count, looks = (
            session.painted.width * session.painted.height,
            self._board.picture.pictures.pack.enemy_looks,
        )
        enemies = settings.enemies()
        others = {"": _("Choose")} | {kind: look.title for kind, look in looks.items() if kind not in enemies}
        rows = (
            self._buttons((_("Rename"), self._ask_for_a_name), (_("Rename the pack"), self._ask_for_the_packs_name)),
            self._list(_("World"), settings.worlds(), settings.world(), settings.set_world),
            self._time(),
            Label(_("The seed adds"), 15, SAND),
            self._count(_("Bricks"), cell_count, "brickCount"),
            self._count(_("Walls"), cell_count, "wallCount"),
            self._count(_("Items"), cell_count, "itemCount"),
            *(
                self._count(looks[kind].title if kind in looks else kind, MOST_ENEMIES, "enemies", kind)
                for kind in enemies
            ),
            self._list(_("Add an enemy"), others, "", lambda kind: settings.step(("enemies", kind), 1, MOST_ENEMIES)),
            self._buttons((_("No random things"), settings.add_nothing)),
            *self._in_the_pack(),
        )
        return Scroll(Column(*rows, gap=4), grow=1)

    def _in_the_pack(self) -> tuple[Widget, ...]:
        return (
            Label(_("In the pack"), 15, SAND),
            self._buttons((_("Earlier"), self._moving(-1)), (_("Later"), self._moving(1))),
            self._buttons(
                (_("Copy"), self._copy), (_("Delete"), self._delete if len(self.session.levels()) > 1 else None)
            ),
        )

    def _buttons(self, *choices: tuple[str, Callable[[], None] | None]) -> Widget:
        buttons = (Button(label, action and partial(self.attempt, action), SMALL_TEXT) for label, action in choices)
        return Grid(*buttons, columns=len(choices), gap=4)

    def _list(self, label: str, names: dict[str, str], current: str, change: Callable[[str], None]) -> Widget:
        return DropDown(label, names, current, lambda value: self.attempt(partial(change, value)), height=ROW_HEIGHT)

    def _count(self, label: str, most: int, *key: str) -> Widget:
        def step(way: int) -> None:
            self.attempt(partial(self._settings.step, key, way, most))

        return Stepper(label, self._settings.text_of(key), step, key=key, height=ROW_HEIGHT)

    def _time(self) -> Widget | None:
        def step(way: int) -> None:
            self.attempt(
                partial(self._settings.step, ("timeLimit",), way * SECONDS_A_STEP, MOST_SECONDS, SECONDS_A_STEP)
            )

        if self.session.level.kind is LevelKind.ARENA:
            return None
        return Stepper(_("Seconds"), self._settings.text_of(("timeLimit",)), step, height=ROW_HEIGHT)

    def _moving(self, way: int) -> Callable[[], None] | None:
        session, index = self.session, self.session.level.index + way
        if not 0 <= index < len(session.editor.levels(session.level.kind)):
            return None
        return lambda: session.go_to(move_level(session.editor, session.level, index))

    def _copy(self) -> None:
        self.session.go_to(copy_level(self.session.editor, self.session.level))

    def _delete(self) -> None:
        name = printable(name_of(self.session.editor, self.session.level))
        delete_level(self.session.editor, self.session.level)
        self.session.refresh()
        self.navigator.notices.inform(_("{level} is deleted. Undo brings it back.", level=name))

    def _ask_for_a_name(self) -> None:
        editor, level = self.session.editor, self.session.level
        self._ask(_("The level's name"), name_of(editor, level), partial(rename_level, editor, level))

    def _ask_for_the_packs_name(self) -> None:
        self._ask(
            _("The pack's name"), str(self.session.editor.plist().get(["name"], "")), self._settings.name_the_pack
        )

    def _ask(self, heading: str, name: str, rename: Callable[[str], None]) -> None:
        self.navigator.push(NamingScreen(self.navigator, heading, name, lambda new: self.attempt(partial(rename, new))))


class NewLevelScreen(Page):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator)
        settings = Settings(session)
        self._session, self._worlds, self.world = session, settings.worlds(), settings.world()
        self.focus_on(_("A level"))

    def build(self) -> Widget:
        return MenuSheet(
            _("New level"),
            DropDown(_("World"), self._worlds, self.world, partial(setattr, self, "world")),
            Label(_("A level has an exit to find. An arena is for battles."), 18, SAND, CENTRED),
            footer=[
                Button(_("A level"), partial(self._add, LevelKind.LEVEL, _("New Level"))),
                Button(_("An arena"), partial(self._add, LevelKind.ARENA, _("New Arena"))),
                self.back_button(),
            ],
            width=840,
        )

    def _add(self, kind: LevelKind, name: str) -> None:
        session = self._session
        self.navigator.pop()
        with_error_dialog(self.navigator, lambda: session.go_to(add_level(session.editor, kind, name, self.world)))()


class NamingScreen(TextPrompt):
    def __init__(self, navigator: Navigator, heading: str, name: str, rename: Callable[[str], None]) -> None:
        super().__init__(navigator)
        self._heading, self._name, self._rename = heading, printable(name), rename

    def build(self) -> Widget:
        return self.sheet(self._heading, _("Rename"), _("Type a new name."), self._name)

    def cleaned(self, text: str) -> str:
        return text[:LONGEST_NAME].lstrip()

    def accept(self) -> None:
        self.navigator.pop()
        if name := self.typed.strip():
            self._rename(name)
