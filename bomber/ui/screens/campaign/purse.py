"""Shows an endless run's money (its "purse") and lives, on the screens between its levels."""

from bomber.language import format_number
from bomber.model.artwork import Colour
from bomber.model.pack import Pack
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, PLAQUE, WHITE
from bomber.ui.kit import Column, Label, Panel, Picture, Row, Widget

COUNTER_WIDTH = 150


def currency_sheet(pack: Pack) -> textures.Sheet:
    return textures.Sheet.of(pack.item_looks[pack.endless.way_rules.currency])


def icon_with_count(sheet: textures.Sheet, count: int, colour: Colour = WHITE) -> Widget:
    return Row(
        Picture(sheet, side=38), Column(Label(format_number(count), 26, colour, lines=1), justify=CENTRED), gap=6
    )


def heading_with_the_purse(heading: str, pack: Pack, run: Run) -> Widget:
    """A screen's heading, between the run's lives and its purse."""
    return Row(
        Panel(icon_with_count(textures.HEART, run.party.lives), padding=(10, 6), width=COUNTER_WIDTH),
        Panel(Label(heading, 30, GOLD, lines=1, outlined=True), PLAQUE, padding=(44, 6)),
        Panel(icon_with_count(currency_sheet(pack), run.purse), padding=(10, 6), width=COUNTER_WIDTH),
        gap=22,
    )
