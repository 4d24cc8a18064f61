"""The battle settings for each item: how many of it players start with, and how often it appears."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import Any

from bomber.model.kinds import ItemKind
from bomber.modes.lineup import Lineup
from bomber.saves.match import MOST_OF_A_POWER, MatchSettings, Offer
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, MIDDLE, Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, SAND, WHITE, with_alpha
from bomber.ui.input.controls import Action
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, WIDEST_SHEET, Button, Menu, cycled
from bomber.ui.screens.screen import Navigator

SHEET = WIDEST_SHEET
COLUMNS, ROWS = 4, 6


class _ItemGrid(Menu):
    heading: str
    field: str  # The name of the dictionary in `MatchSettings` that this screen changes.
    _page = 0

    def __init__(self, navigator: Navigator, lineup: Lineup) -> None:
        super().__init__(navigator)
        self._lineup = lineup
        self._kinds = [kind for kind in lineup.pack.rules.items.values() if self.options(kind)]

    def options(self, kind: ItemKind) -> Mapping[Any, str]:
        """Returns an item's possible values with their labels, where None means the arena's own setting.

        An item with no options is left off the grid.
        """
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        pages = ceil(len(self._kinds) / (COLUMNS * ROWS))
        looks = self._lineup.pack.item_looks
        buttons = [
            Button(
                looks[kind.name].title,
                _cell(index),
                partial(self._cycle, kind) if self._lineup.is_mine else None,  # A network guest can only look.
                has_pointer=False,
            )
            for index, kind in enumerate(self._shown())
        ]
        buttons.append(Button("Back", Box(MIDDLE - 120, 616, 240, BUTTON_HEIGHT), self.back))
        if pages > 1:
            turn = partial(self._turn_page, pages)
            buttons.append(
                Button(f"Page {self._page + 1} of {pages}", Box(MIDDLE + 140, 616, 240, BUTTON_HEIGHT), turn)
            )
        return buttons

    def prompts(self) -> list[Prompt]:
        return [self.prompt(Action.CONFIRM, "Change"), self.prompt(Action.BACK, "Back")]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, self.heading)
        for kind in self._shown()[self.focus : self.focus + 1]:  # The selected item, if there is one.
            canvas.text(self._lineup.pack.item_looks[kind.name].description, MIDDLE, 584, 18, SAND, room=1080)

    def draw_button(self, canvas: Canvas, button: Button, is_focused: bool) -> None:
        box = button.box
        kind = next((kind for index, kind in enumerate(self._shown()) if _cell(index) == box), None)
        if kind is None:
            super().draw_button(canvas, button, is_focused)
            return
        colour = self.draw_face(canvas, button, is_focused)
        chosen = self._chosen(kind)
        sheet = textures.Sheet.of(self._lineup.pack.item_looks[kind.name])
        canvas.picture(
            sheet, box.left + 38, box.centre_y, 56, colour=with_alpha(WHITE, 0.3 if chosen is Offer.NEVER else 1)
        )
        canvas.text(button.label, box.left + 74, box.centre_y - 13, 20, colour, FLUSH_LEFT, room=box.width - 84)
        unfocused_colour = GOLD if chosen else SAND
        value_colour = colour if is_focused and button.action else unfocused_colour
        canvas.text(self.options(kind)[chosen], box.left + 74, box.centre_y + 13, 17, value_colour, FLUSH_LEFT)

    def _shown(self) -> list[ItemKind]:
        return self._kinds[self._page * COLUMNS * ROWS :][: COLUMNS * ROWS]

    def _chosen(self, kind: ItemKind) -> object:
        chosen = getattr(self._lineup.settings, self.field).get(kind.name)
        return chosen if chosen in self.options(kind) else None

    def _cycle(self, kind: ItemKind) -> None:
        chosen = cycled(list(self.options(kind)), self._chosen(kind), 1)

        def store_the_choice(settings: MatchSettings) -> None:
            choices = getattr(settings, self.field) | {kind.name: chosen}
            setattr(settings, self.field, {name: choice for name, choice in choices.items() if choice})

        self._lineup.agree(store_the_choice)

    def _turn_page(self, pages: int) -> None:
        self._page = (self._page + 1) % pages
        self.focus = len(self.buttons()) - 1


class PowersScreen(_ItemGrid):
    heading, field = "Starting powers", "powers"

    def options(self, kind: ItemKind) -> Mapping[Any, str]:
        can_be_stacked = any((kind.bombs, kind.range_cells, kind.steps_per_tick, kind.fuse_ticks)) and not kind.is_mount
        counts = (
            {count: f"{count} more" for count in range(1, MOST_OF_A_POWER + 1)}
            if can_be_stacked
            else {1: "Everyone has it"}
        )
        # An item that `is_kept` changes a player's powers for good, unlike a curse.
        return {None: "As the arena has it", **counts} if kind.is_kept else {}


class OffersScreen(_ItemGrid):
    heading, field = "Which items", "offers"

    def options(self, kind: ItemKind) -> Mapping[Any, str]:
        return (
            {None: "As the arena has it", Offer.NEVER: "Never", Offer.OFTEN: "Often"} if kind.matters_in_battle else {}
        )


def _cell(index: int) -> Box:
    row, place = divmod(index, COLUMNS)
    return Box(SHEET.left + 24 + place * 276, 96 + row * 78, 264, 68)
