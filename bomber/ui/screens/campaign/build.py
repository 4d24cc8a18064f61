"""Shows a run's build, and gives each upgrade its description and its rarity's colours."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bomber.language import N_, _, format_sentences, pack_text
from bomber.model.artwork import Colour
from bomber.model.campaign import Upgrade
from bomber.model.kinds import Rarity
from bomber.model.pack import Pack
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND, PanelStyle
from bomber.ui.kit import Column, Drawing, Grid, Label, MenuSheet, Picture, Row, Scroll, TileButton, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

ICON_SIDE = 36


class RarityLook(NamedTuple):
    """How a card shows an upgrade's rarity."""

    untranslated_title: str
    colour: Colour
    dark_colour: Colour

    @property
    def title(self) -> str:
        return _(self.untranslated_title)

    @property
    def style(self) -> PanelStyle:
        return PanelStyle(self.dark_colour, self.dark_colour, self.colour, radius=8, edge_width=1.5, underside_height=0)


RARITY_LOOKS = {
    Rarity.COMMON: RarityLook(N_("Common"), (240, 214, 160, 255), (52, 40, 36, 255)),
    Rarity.UNCOMMON: RarityLook(N_("Uncommon"), (120, 200, 255, 255), (24, 54, 98, 255)),
    Rarity.RARE: RarityLook(N_("Rare"), (255, 200, 80, 255), (112, 34, 26, 255)),
}
COMBINATION_LOOK = RarityLook(N_("Combination"), (226, 170, 255, 255), (76, 32, 122, 255))


def rarity_look_of(upgrade: Upgrade) -> RarityLook:
    return COMBINATION_LOOK if upgrade.is_a_combination else RARITY_LOOKS[upgrade.rarity]


def effects_text(upgrade: Upgrade) -> str:
    """Returns what an upgrade does, with its drawback."""
    return format_sentences([pack_text(upgrade.description), drawback_text(upgrade) if upgrade.drawback else ""])


def drawback_text(upgrade: Upgrade) -> str:
    return _("Price: {drawback}", drawback=pack_text(upgrade.drawback))


def upgrade_rows(pack: Pack, names: Sequence[str]) -> list[Widget]:
    rows = []
    for name, count in Counter(names).items():
        upgrade = pack.upgrades[name]
        title = f"{pack_text(upgrade.title)} ×{count}" if count > 1 else pack_text(upgrade.title)
        rows.append(
            upgrade_or_item_row(
                textures.Sheet(upgrade.picture), title, effects_text(upgrade), rarity_look_of(upgrade).colour
            )
        )
    return rows


def upgrade_or_item_row(sheet: textures.Sheet, title: str, description: str, colour: Colour = GOLD) -> Widget:
    """A row for one upgrade or item. It takes the focus, so that keys and gamepads can scroll the list."""
    words = Column(Label(title, 16, colour, lines=1), Label(description, 14, lines=4), gap=0, justify=CENTRED, grow=1)
    return TileButton(title, lambda: None, Row(Picture(sheet, 44), words, gap=8), padding=(8, 5))


def upgrades_button(navigator: Navigator, names: Sequence[str], most_icons_width: float) -> Widget:
    """A button with a picture of each upgrade, which opens the list of them."""
    pictures = [textures.Sheet(navigator.pack.upgrades[name].picture) for name in dict.fromkeys(names)]

    def draw(canvas: Canvas, box: Box) -> None:
        for index, picture in enumerate(pictures):
            canvas.picture(picture, box.left + (index + 0.5) * box.width / len(pictures), box.centre_y, ICON_SIDE)

    title = _("Your build")
    icons = Drawing(draw, width=min(most_icons_width, (ICON_SIDE + 6) * len(pictures)), height=ICON_SIDE)
    content = Row(Column(Label(title, 18, SAND, lines=1), justify=CENTRED), icons)
    return Row(TileButton(title, lambda: navigator.push(BuildScreen(navigator, names)), content, padding=(14, 5)))


class BuildScreen(Page):
    def __init__(self, navigator: Navigator, names: Sequence[str]) -> None:
        super().__init__(navigator)
        self._names = names

    def build(self) -> Widget:
        listing = Scroll(Grid(*upgrade_rows(self.navigator.pack, self._names), columns=2, gap=6))
        return MenuSheet(_("Your build"), listing, footer=[self.back_button()], width=1000)
