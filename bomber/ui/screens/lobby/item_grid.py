"""The battle settings for each item: how many of it players start with, and how often it appears."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bomber.language import N_, _, ngettext, pack_text
from bomber.model.kinds import ItemKind
from bomber.modes.lobby_state import LobbyState
from bomber.saves.match import MOST_OF_A_POWER, ItemFrequency, MatchSettings
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, SAND, WHITE, with_alpha
from bomber.ui.input.controls import Action
from bomber.ui.kit import Column, Grid, Label, MenuSheet, Picture, Row, Scroll, TileButton, Widget
from bomber.ui.kit.settings import cycled
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

COLUMNS = 4


class _ItemGrid(Page):
    heading: str
    field: str  # The name of the dictionary in `MatchSettings` that this screen changes.

    def __init__(self, navigator: Navigator, lobby_state: LobbyState) -> None:
        super().__init__(navigator)
        self._lobby_state = lobby_state
        self._kinds = [kind for kind in lobby_state.pack.rules.items.values() if self.options(kind)]

    def options(self, kind: ItemKind) -> Mapping[Any, str]:
        """Returns an item's possible values with their labels, where None means the arena's own setting.

        An item with no options is left off the grid.
        """
        raise NotImplementedError

    def build(self) -> Widget:
        looks, focus = self._lobby_state.pack.item_looks, self.interface.state.focused_key
        description = next(
            (pack_text(looks[kind.name].description) for kind in self._kinds if focus == ("item", kind.name)), ""
        )
        return MenuSheet(
            _(self.heading),
            Scroll(Grid(*map(self._tile, self._kinds), columns=COLUMNS, gap=8)),
            Label(description, 18, SAND, CENTRED, lines=1),
            footer=[self.back_button()],
            gap=14,
            width=1200,
        )

    def prompts(self) -> list[Prompt]:
        return [self.prompt(Action.CONFIRM, _("Change")), self.prompt(Action.BACK, _("Back"))]

    def _tile(self, kind: ItemKind) -> Widget:
        look, chosen = self._lobby_state.pack.item_looks[kind.name], self._chosen(kind)
        picture = Picture(
            textures.Sheet.of(look), 54, colour=with_alpha(WHITE, 0.3 if chosen is ItemFrequency.NEVER else 1)
        )
        value = Label(self.options(kind)[chosen], 16, GOLD if chosen else SAND, lines=1)
        words = Column(Label(pack_text(look.title), 20, lines=1), value, gap=0, justify=CENTRED, grow=1)
        change = partial(self._cycle, kind) if self._lobby_state.is_editable else None  # A network guest can only look.
        return TileButton(pack_text(look.title), change, Row(picture, words), padding=(10, 6), key=("item", kind.name))

    def _chosen(self, kind: ItemKind) -> object:
        chosen = getattr(self._lobby_state.settings, self.field).get(kind.name)
        return chosen if chosen in self.options(kind) else None

    def _cycle(self, kind: ItemKind) -> None:
        chosen = cycled(list(self.options(kind)), self._chosen(kind), way=1)

        def store_the_choice(settings: MatchSettings) -> None:
            choices = getattr(settings, self.field) | {kind.name: chosen}
            setattr(settings, self.field, {name: choice for name, choice in choices.items() if choice})

        self._lobby_state.change_settings(store_the_choice)


class PowersScreen(_ItemGrid):
    heading, field = N_("Starting powers"), "powers"

    def options(self, kind: ItemKind) -> Mapping[Any, str]:
        can_be_stacked = (
            any((kind.bombs, kind.range_cells, kind.steps_per_tick, kind.extra_fuse_ticks)) and not kind.is_mount
        )
        # The singular and the plural are alike in English, but may differ in a translation.
        counts = (
            {count: ngettext("{count} more", "{count} more", count) for count in range(1, MOST_OF_A_POWER + 1)}
            if can_be_stacked
            else {1: _("Everyone has it")}
        )
        return {None: _("As the arena has it"), **counts} if kind.goes_in_inventory else {}


class OffersScreen(_ItemGrid):
    """Sets how often each item appears in an arena."""

    heading, field = N_("Which items"), "offers"

    def options(self, kind: ItemKind) -> Mapping[Any, str]:
        return (
            {None: _("As the arena has it"), ItemFrequency.NEVER: _("Never"), ItemFrequency.OFTEN: _("Often")}
            if kind.matters_in_battle
            else {}
        )
