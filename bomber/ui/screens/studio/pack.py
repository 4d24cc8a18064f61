"""The studio's Pack tab: a menu that leads to the pack's levels, its description, its rules and its kinds.

A *sort* is a category of kinds, such as enemies or items.
"""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from bomber.language import N_, _
from bomber.model.challenge import Feat
from bomber.pack.plist.schema import Choice
from bomber.pack.tables.bomb_table import BOMB
from bomber.pack.tables.challenge_table import CHALLENGE
from bomber.pack.tables.content_tables import DIFFICULTY, ENEMY, ITEM, SKILL, TERRAIN, UPGRADE, WORLD
from bomber.pack.tables.shapes import camel_case_as_words
from bomber.paint.fonts import Face
from bomber.studio.forms.form import Form
from bomber.studio.forms.kinds import KindForm, Kinds, kind_categories
from bomber.studio.forms.levels import PackForm, RulesForm
from bomber.studio.playtester import Playtester
from bomber.ui.draw import textures
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.kit import Button, Column, Grid, Label, Row, Scroll, ScrollList, TileButton, Widget
from bomber.ui.kit.content import Caption
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.difficulty import DifficultyCurve
from bomber.ui.screens.studio.forms import icons
from bomber.ui.screens.studio.forms.names import Names
from bomber.ui.screens.studio.forms.popups import (
    FEWEST_TO_SEARCH,
    LONGEST_ON_ONE_LINE,
    matching,
    option_tile,
    search_field,
)
from bomber.ui.screens.studio.forms.view import FormView
from bomber.ui.screens.studio.level_list import LevelList
from bomber.ui.screens.studio.naming import NamingScreen
from bomber.ui.screens.studio.tab import Tab

SMALL_TEXT, TILE_HEIGHT, KIND_HEIGHT = 15, 62, 58
LONGEST_TITLE = 20
SORT_TITLES = {
    ENEMY: N_("Enemies"), ITEM: N_("Items"), BOMB: N_("Bombs"), TERRAIN: N_("Terrain"), UPGRADE: N_("Upgrades"),
    WORLD: N_("Worlds"), DIFFICULTY: N_("Difficulties"), SKILL: N_("Bot skills"), CHALLENGE: N_("Challenges"),
}  # fmt: skip
# The kind whose picture stands for its sort in the menu, where that is not the first one.
EMBLEMS = {ITEM: "kick", BOMB: "frost", TERRAIN: "crate", WORLD: "dunes"}
BACK = "back in the pack"  # The key by which the focus finds the Back button.

PageBuilder = Callable[[], Widget]


class PackTab(Tab):
    title = N_("Pack")

    def __init__(self, navigator: Navigator, playtester: Playtester, focus_on: Callable[[Hashable], None]) -> None:
        super().__init__(navigator, session := playtester.session)
        self._playtester, self._focus_on = playtester, focus_on
        self.view, self._names = FormView(session, self.try_edit), Names(session)
        self._levels = LevelList(self, playtester)
        self._pages: list[PageBuilder] = [self._menu]  # The way from the menu to the page that is shown.
        self._openers: list[Hashable] = []  # The key of the control that opened each page after the menu.
        self._search = ""  # What has been typed to narrow down a list of kinds.

    def panel(self) -> Widget:
        # The session has no levels if it edits a standalone map, or if the pack's plist can't be read.
        return self._pages[-1]() if self.session.levels() else Widget()

    def widget_under_board(self) -> Widget | None:
        if self._pages[-1] != self._level_page:
            return None
        caption = Label(_("The difficulty curve: how often the bot wins each level"), 14, SAND, lines=1)
        return Column(caption, DifficultyCurve(self._playtester, height=110), gap=2)

    def _enter(self, page: PageBuilder, opener: Hashable) -> None:
        self._search = ""
        self._pages.append(page)
        self._openers.append(opener)
        self._focus_on(BACK)

    def back(self) -> bool:
        if not self._openers:
            return False
        self._pages.pop()
        self._focus_on(self._openers.pop())
        return True

    def _menu(self) -> Widget:
        editor = self.session.editor
        ordered = [*SORT_TITLES, *(sort for sort in kind_categories() if sort not in SORT_TITLES)]
        tiles = [
            self._tile(_("Levels"), icons.of_a_sheet(textures.FLAG), self._level_page),
            self._tile(
                _("About"), icons.of_a_sheet(textures.TROPHY), partial(self._form_page, N_("About"), PackForm(editor))
            ),
            *(self._tile(_title_of(sort), self._emblem(sort), partial(self._kinds_page, sort)) for sort in ordered),
            self._tile(
                _("Rules"), icons.of_a_sheet(textures.HEART), partial(self._form_page, N_("Rules"), RulesForm(editor))
            ),
        ]
        advice = _("What you change here holds for every level of the pack. The game's own files stay as they are.")
        return Scroll(Column(Grid(*tiles, columns=2, gap=6), Label(advice, 14, SAND)), grow=1)

    def _tile(self, title: str, icon: icons.Icon, page: PageBuilder) -> Widget:
        content = Row(icons.widget_of(icon, 36), Caption(title, 17, face=Face.DISPLAY, grow=1), gap=4)
        return TileButton(title, partial(self._enter, page, title), content, padding=(8, 2), height=TILE_HEIGHT)

    def _kind_names(self, sort: str) -> Collection[str]:
        return self._names.tables(sort).keys()

    def _emblem(self, sort: str) -> icons.Icon:
        if sort == CHALLENGE:
            return icons.of_a_sheet(textures.CROWN)
        name = EMBLEMS.get(sort) or next(iter(self._kind_names(sort)))
        usual = icons.of_a_sheet(textures.HEROES[1] if sort == SKILL else textures.STAR)
        return self._names.display_info(Choice(sort), name).icon or usual

    def _page(self, title: str, *body: Widget, icon: icons.Icon | None = None) -> Widget:
        heading = Row(
            Button(_("Back"), self.back, SMALL_TEXT, key=BACK),
            icons.widget_of(icon, 36),
            Label(title, 20, GOLD, lines=1, face=Face.DISPLAY, grow=1),
            height=36,
        )
        return Column(heading, *body, gap=6, grow=1)

    def _level_page(self) -> Widget:
        return self._page(_("Levels"), self._levels.widget())

    def _form_page(self, title: str, form: Form) -> Widget:
        return self._page(_(title), self.view.widget(form))

    def _kinds_page(self, sort: str) -> Widget:
        kinds = Kinds(self.session.editor, sort)
        own = kinds.own_entries()

        def row(name: str) -> Widget:
            if name not in own:
                mark = ""
            elif name in kinds.built_in:
                mark = _("Changed")
            else:
                mark = _("Yours")
            show = partial(self._enter, partial(self._kind_page, kinds, name), name)
            return option_tile(display_info_of(name), show, key=name, mark=mark, help_lines=2)

        def narrow(text: str) -> None:
            if text != self._search:
                self._search = text[:LONGEST_ON_ONE_LINE]
                self._focus_on(next(iter(matching(text, names, display_info_of)), None))

        names, display_info_of = list(self._kind_names(sort)), partial(self._names.display_info, Choice(sort))
        field = search_field(self._search, narrow, accept=None, key="search")
        found_names = matching(self._search, names, display_info_of)
        found = ScrollList(found_names, row, KIND_HEIGHT, gap=3, grow=1)
        found.key = self, sort, self._search  # The list's scroll position is remembered under this key.
        nothing = Label(_("There is nothing to choose."), 15) if self._search and not found_names else None
        rows = Column(field if len(names) >= FEWEST_TO_SEARCH else None, nothing, found, gap=4, grow=1)
        advice = Label(_("Choose one to change it, or to copy it as a new one."), 14, SAND)
        if sort == CHALLENGE:
            return self._page(
                _title_of(sort), rows, Button(_("New challenge"), partial(self._ask_for_a_challenge, kinds), SMALL_TEXT)
            )
        return self._page(_title_of(sort), rows, advice)

    def _ask_for_a_challenge(self, kinds: Kinds) -> None:
        def add(title: str) -> None:
            name = kinds.add(title, {"description": _("Clear a level."), "event": Feat.LEVEL_CLEARED.value})
            self._enter(partial(self._kind_page, kinds, name), name)

        self.navigator.push(
            NamingScreen(
                self.navigator, _("New challenge"), _("My challenge"), lambda new: self.try_edit(partial(add, new))
            )
        )

    def _kind_page(self, kinds: Kinds, name: str) -> Widget:
        if name not in self._kind_names(kinds.category):  # It has been deleted, or its adding has been undone.
            self.back()
            return self.panel()
        info = self._names.display_info(Choice(kinds.category), name)
        delete = (
            partial(self.try_edit, partial(self._delete, kinds, name, info.title))
            if name in kinds.own_entries()
            else None
        )
        commands = (
            Button(_("Make a copy"), partial(self._ask_for_a_name, kinds, name, info.title), SMALL_TEXT),
            Button(_("Reset all") if name in kinds.built_in else _("Delete"), delete, SMALL_TEXT),
        )
        form = self.view.widget(KindForm(kinds, name))
        return self._page(info.title, Grid(*commands, columns=2, gap=4), form, icon=info.icon)

    def _delete(self, kinds: Kinds, name: str, title: str) -> None:
        kinds.delete(name)
        if name not in kinds.built_in:
            self.navigator.notices.inform(_("{name} is deleted. Undo brings it back.", name=title))

    def _ask_for_a_name(self, kinds: Kinds, name: str, title: str) -> None:
        def copy(new_title: str) -> None:
            self._pages[-1] = partial(self._kind_page, kinds, kinds.copy(name, new_title))

        example = _("My {kind}", kind=title)[:LONGEST_TITLE]
        self.navigator.push(
            NamingScreen(self.navigator, _("The copy's name"), example, lambda new: self.try_edit(partial(copy, new)))
        )


def _title_of(sort: str) -> str:
    return _(SORT_TITLES[sort]) if sort in SORT_TITLES else camel_case_as_words(sort)
