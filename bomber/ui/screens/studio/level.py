"""The Level tab, which has a form for every key of the level, and the screen that adds a level."""

from collections.abc import Callable, Sequence
from functools import partial

from bomber.language import N_, _, ngettext, pack_text
from bomber.model.grid import Cell
from bomber.model.pack import LevelKind
from bomber.model.roles import Role
from bomber.pack.assembly import DEFAULT_WORLD, TITLE_WORLD
from bomber.pack.tables.content_tables import WORLD
from bomber.studio.dealt_things import added_by_the_seed
from bomber.studio.forms.form import Entry
from bomber.studio.forms.kinds import Kinds, title_of
from bomber.studio.forms.levels import LevelForm
from bomber.studio.forms.room import room_left
from bomber.studio.level_list import Preset, add_level
from bomber.studio.session import Session
from bomber.ui.draw.styles import EMBER, GOLD, GREEN
from bomber.ui.kit import Column, DropDown, Label, MenuSheet, TileButton, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio import offers
from bomber.ui.screens.studio.board import Board
from bomber.ui.screens.studio.forms.rows import ButtonRow, Gauge, RowLook
from bomber.ui.screens.studio.forms.view import FormLine, FormView
from bomber.ui.screens.studio.seed_strip import SeedStrip
from bomber.ui.screens.studio.tab import Tab


class LevelTab(Tab):
    title = N_("Level")

    def __init__(self, navigator: Navigator, session: Session, board: Board) -> None:
        super().__init__(navigator, session)
        self.view, self._seeds = _LevelView(session, self.try_edit), SeedStrip(session, board.picture)

    def panel(self) -> Widget:
        session = self.session
        return self.view.widget(LevelForm(session.editor, session.level)) if session.levels() else Widget()

    def widget_under_board(self) -> Widget | None:
        has_a_readable_map = self.session.painted_map.width > 0
        return self._seeds.widget() if has_a_readable_map else None


class _LevelView(FormView):
    def gauge_for(self, entry: Entry) -> Gauge | None:
        """Shows how much room the map has left for a key that is a count, such as brickCount."""
        is_a_key_of_the_level, plan = entry.path[:-1] == entry.form.path, self.session.plan
        if not (is_a_key_of_the_level and plan and (room := room_left(plan, str(entry.path[-1])))):
            return super().gauge_for(entry)
        if not room.left:
            return Gauge(_("No more fit"), share=1, colour=EMBER)
        return Gauge(
            ngettext("Room for {count} more", "Room for {count} more", room.left),
            room.used / (room.used + room.left),
            GREEN,
        )

    def lines_after(self, group: Sequence[Entry]) -> list[FormLine]:
        """Adds the button "No random things" below the group of keys that begins with brickCount."""
        form = group[0].form
        if not (isinstance(form, LevelForm) and group[0].path == form.level.plist_path("brickCount")):
            return []
        advice = _("Leaves only what you paint, and the exit.")
        look = RowLook(key="no random things", label=_("No random things"), help=advice, value=_("Clear"), is_set=False)

        def clear(_state: object, _row: object) -> None:
            exit_to_paint = self._exit_under_a_random_brick()
            self.try_edit(look.key, partial(form.remove_random_things, hidden_exit=exit_to_paint))

        return [FormLine(look.key, depth=0, control=partial(ButtonRow, look, clear))]

    def _exit_under_a_random_brick(self) -> Cell | None:
        deal, spec = self.session.dealt_level, self.session.spec
        added = added_by_the_seed(deal, spec.template) if deal and spec else {}
        hides_it = {Role.EXIT, Role.BRICK}.issubset
        return next((cell for cell, things in added.items() if hides_it(thing.role for thing in things)), None)


def world_of(session: Session) -> str:
    return session.spec.world.name if session.spec else DEFAULT_WORLD


class NewLevelScreen(Page):
    def __init__(self, navigator: Navigator, session: Session, on_added: Callable[[], None] = lambda: None) -> None:
        super().__init__(navigator)
        self._on_added = on_added
        worlds = Kinds(session.editor, WORLD).tables()
        # The title screen has a world of its own, which is not offered for levels.
        self._worlds = {name: pack_text(title_of(name, table)) for name, table in worlds.items() if name != TITLE_WORLD}
        self._session, self.world = session, world_of(session)
        self.focus_on(_("A random level"))

    def build(self) -> Widget:
        def tile(title: str, advice: str, add: Callable[[], None]) -> Widget:
            return TileButton(title, add, Column(Label(title, 20, GOLD, lines=1), Label(advice, 16), gap=2))

        level = partial(self._add, LevelKind.LEVEL, _("New Level"))
        puzzle = partial(self._add, LevelKind.LEVEL, _("New Puzzle"), Preset.PUZZLE)
        arena = partial(self._add, LevelKind.ARENA, _("New Arena"))
        return MenuSheet(
            _("New level"),
            DropDown(_("World"), self._worlds, self.world, partial(setattr, self, "world")),
            tile(_("A random level"), _("The seed adds bricks, items, enemies and a hidden exit."), level),
            tile(
                _("An empty level"),
                _("It has a start, an exit, and only what you paint."),
                partial(level, Preset.EMPTY),
            ),
            tile(_("A puzzle"), _("It is small and empty, with undo and no clock."), puzzle),
            tile(_("An arena"), _("It is for battles, with a start in each corner."), arena),
            footer=[self.back_button()],
            width=840,
        )

    def _add(self, kind: LevelKind, name: str, preset: Preset = Preset.RANDOM) -> None:
        session = self._session
        self.navigator.pop()
        add = partial(add_level, session.editor, kind, name, self.world, preset=preset)
        offers.try_edit(self.navigator, session, lambda: session.go_to(add()))
        self._on_added()
