"""One player's card in the HUD, with their name and portrait, their items, and their wins or points."""

from typing import NamedTuple

from bomber.model.artwork import Colour
from bomber.model.pack import Pack
from bomber.sim import Game
from bomber.sim.state.entities import Player
from bomber.ui.board.heroes import DYING_ROW
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, PANEL, WHITE
from bomber.ui.hud.gauges import Badges, Icon, IconCount, draw_meter
from bomber.ui.hud.powers import badge_item_names, badges_of, bombs_range_speed, stat_gauges
from bomber.ui.kit import Column, Label, Panel, Row, Stack, Widget, draw_widget

# A card's height decides its layout.
LOW_CARD_HEIGHT, MEDIUM_CARD_HEIGHT, TALL_CARD_HEIGHT = 44, 62, 112
LAST_DYING_FRAME = 7
PADDING, TALL_PADDING = (5, 3), (6, 5)
METER_STEPS, METER_HEIGHT, TALL_METER_HEIGHT = 100, 6, 8


class Standing(NamedTuple):
    """How a player is doing in a contest for points."""

    text: str
    steps: int  # How full the meter is, out of `METER_STEPS`.


class _Card(NamedTuple):
    name: str
    colour: Colour
    portrait: Icon
    emblem: Icon
    is_dead: bool
    counts: tuple[IconCount, ...]
    badges: tuple[Icon, ...]
    wins: int | None
    has_a_standing: bool  # Whether it leaves space for a `Standing` to be drawn over it.


def draw_card(
    canvas: Canvas,
    box: Box,
    game: Game,
    player: Player,
    pack: Pack,
    wins: int | None = None,
    has_a_standing: bool = False,
) -> None:
    party, is_dead = game.setup.party, player.died_at is not None
    name, colour, hero = (
        sides.label_of(party, player.id),
        sides.player_colour(party, player.id),
        party.hero_of(player.id),
    )

    def draw() -> None:
        sheet = textures.HEROES[hero]
        portrait = Icon(sheet, row=DYING_ROW, column=LAST_DYING_FRAME) if is_dead else Icon(sheet)
        emblem = Icon(textures.HERO_EMBLEMS, column=hero)
        counts, badges = stat_gauges(game, player, pack), badges_of(game, player, pack)
        card = _Card(name, colour, portrait, emblem, is_dead, counts, badges, wins, has_a_standing)
        if box.height > MEDIUM_CARD_HEIGHT:
            layout = _tall
        elif box.height > LOW_CARD_HEIGHT:
            layout = _in_three_rows
        else:
            layout = _in_two_rows
        draw_widget(canvas, layout(card), box)

    # The cache's key has plain values, since making and hashing eight cards' icons at every frame would be slow.
    holdings = bombs_range_speed(game, player, pack), *player.keys, tuple(badge_item_names(game, player))
    canvas.draw_cached((box, name, colour, hero, is_dead, holdings, wins, has_a_standing), draw)


def draw_standing(canvas: Canvas, card: Box, standing: Standing, colour: Colour) -> None:
    """Draws points and a meter over a card. They change too often to be laid out as widgets."""

    def draw() -> None:
        is_tall = card.height > MEDIUM_CARD_HEIGHT
        inside = card.inset(*(TALL_PADDING if is_tall else PADDING))
        height = TALL_METER_HEIGHT if is_tall else METER_HEIGHT
        bar = Box(inside.left, inside.bottom - height, inside.width, height)
        size, y = (17, inside.top + 35) if is_tall else (14, bar.top - 8.5)
        canvas.changing_text(standing.text, inside.right - 3, y, size, GOLD, FLUSH_RIGHT)
        draw_meter(canvas, bar, segments=[(standing.steps, METER_STEPS)], colour=colour)

    canvas.draw_cached((card, standing, colour), draw)


def _tall(card: _Card) -> Widget:
    wins = Row(_wins(card, 17), justify=FLUSH_LEFT, height=22)
    heading = Row(_portrait(card, 48), Column(_name(card, 17), wins, gap=0, grow=1), gap=2)
    counts = Row(*(count.widget(icon_side=21, text_size=16) for count in card.counts), gap=4, justify=FLUSH_LEFT)
    holdings = Panel(Column(counts, Badges(card.badges, side=21), gap=1), style=None, padding=(4, 0), grow=1)
    meter_spacer = Widget(height=TALL_METER_HEIGHT) if card.has_a_standing else None
    return _framed(card, Column(heading, holdings, meter_spacer, gap=2), TALL_PADDING)


def _in_three_rows(card: _Card) -> Widget:
    wins = _wins(card, 13)
    portrait = Column(_portrait(card, 32), wins, gap=0, justify=CENTRED, width=34)
    heading = Row(_name(card, 14, grow=1), height=17)
    points_spacer = Widget(width=26) if card.has_a_standing else None
    badges = Row(Badges(card.badges, side=16, grow=1), points_spacer, gap=2)
    rows = Column(heading, _counts(card), badges, gap=0, justify=CENTRED, grow=1)
    meter_spacer = Widget(height=METER_HEIGHT) if card.has_a_standing else None
    return _framed(card, Column(Row(portrait, rows, gap=1, grow=1), meter_spacer, gap=0), PADDING)


def _in_two_rows(card: _Card) -> Widget:
    """Only co-op has cards this low, so they need no room for wins or points."""
    holdings = Row(_counts(card), Badges(card.badges, side=18, grow=1), gap=4)
    return _framed(card, Row(_portrait(card, 38), Column(_name(card, 14), holdings, gap=0, grow=1), gap=3), PADDING)


def _framed(card: _Card, content: Widget, padding: tuple[float, float]) -> Widget:
    edge = FADED if card.is_dead else card.colour
    return Panel(content, PANEL._replace(edge=edge, edge_bottom=edge, radius=9, underside_height=2), padding, grow=1)


def _portrait(card: _Card, side: float) -> Widget:
    """The emblem in its corner tells the players apart without colour."""
    corner = Column(card.emblem.picture(0.36 * side), align=FLUSH_LEFT)
    return Stack(card.portrait.picture(side), corner, width=side, height=side)


def _name(card: _Card, size: float, grow: float = 0) -> Widget:
    return Label(card.name, size, FADED if card.is_dead else WHITE, lines=1, grow=grow)


def _counts(card: _Card) -> Widget:
    return Row(*(count.widget(icon_side=17, text_size=13) for count in card.counts), gap=3, justify=FLUSH_LEFT)


def _wins(card: _Card, size: float) -> Widget | None:
    return None if card.wins is None else IconCount(Icon(textures.STAR), str(card.wins)).widget(size + 2, size, GOLD)
