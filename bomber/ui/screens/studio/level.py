"""The Level tab, which has a form for every key of the level, and the screen that adds a level."""

from collections.abc import Sequence
from functools import partial

from bomber.language import N_, _, pack_text
from bomber.model.pack import LevelKind
from bomber.pack.levels import DEFAULT_WORLD, TITLE_WORLD
from bomber.pack.tables.content_tables import WORLD
from bomber.studio.forms.form import Entry
from bomber.studio.forms.kinds import Kinds, title_of
from bomber.studio.forms.levels import LevelForm
from bomber.studio.forms.room import room_left
from bomber.studio.level_list import add_level
from bomber.studio.session import Session
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import EMBER, GREEN, SAND
from bomber.ui.kit import Button, DropDown, Label, MenuSheet, Widget
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.board import Board
from bomber.ui.screens.studio.forms.rows import ButtonRow, Gauge, RowLook
from bomber.ui.screens.studio.forms.view import FormView, Line
from bomber.ui.screens.studio.seed_strip import SeedStrip
from bomber.ui.screens.studio.tab import Tab


class LevelTab(Tab):
    title = N_("Level")

    def __init__(self, navigator: Navigator, session: Session, board: Board) -> None:
        super().__init__(navigator, session)
        self.view, self._seeds = _LevelView(session, self.attempt), SeedStrip(session, board.picture)

    def panel(self) -> Widget:
        session = self.session
        return self.view.widget(LevelForm(session.editor, session.level)) if session.levels() else Widget()

    def strip(self) -> Widget | None:
        return self._seeds.widget() if self.session.painted.width else None


class _LevelView(FormView):
    def gauge_for(self, entry: Entry) -> Gauge | None:
        is_a_key_of_the_level, plan = entry.path[:-1] == entry.form.path, self.session.plan
        if not (is_a_key_of_the_level and plan and (room := room_left(plan, str(entry.path[-1])))):
            return super().gauge_for(entry)
        if not room.left:
            return Gauge(_("No more fit"), 1, EMBER)
        return Gauge(_("Room for {count} more", count=room.left), room.used / (room.used + room.left), GREEN)

    def lines_after(self, group: Sequence[Entry]) -> list[Line]:
        form = group[0].form
        if not (isinstance(form, LevelForm) and group[0].path == form.level.key("brickCount")):
            return []
        advice = _("Leaves only what you paint, as a puzzle needs. Paint an exit too.")
        look = RowLook("no random things", _("No random things"), advice, _("Clear"), is_set=False)
        return [
            Line(look.key, 0, partial(ButtonRow, look, lambda _state, _row: self.attempt(look.key, form.add_nothing)))
        ]


def world_of(session: Session) -> str:
    return session.spec.world.name if session.spec else DEFAULT_WORLD


class NewLevelScreen(Page):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator)
        worlds = Kinds(session.editor, WORLD).tables()
        self._worlds = {name: pack_text(title_of(name, table)) for name, table in worlds.items() if name != TITLE_WORLD}
        self._session, self.world = session, world_of(session)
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
