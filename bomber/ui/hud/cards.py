"""One player's card: who they are, what they hold, and how they stand."""

from typing import NamedTuple

from bomber.model.artwork import Colour
from bomber.model.pack import Pack
from bomber.sim import Game
from bomber.sim.state.entities import Player
from bomber.ui.board.heroes import DYING_ROW
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, PANEL, WHITE
from bomber.ui.hud.gauges import Badges, Count, Digits, Icon, draw_gauge, meter, well
from bomber.ui.hud.powers import badges_of, counts_of
from bomber.ui.kit import Column, Label, Panel, Row, Stack, Widget

# A card's height decides its layout.
LOW_HEIGHT, MIDDLE_HEIGHT, TALL_HEIGHT = 44, 62, 116
LAST_DYING_FRAME = 7
METER_STEPS = 100


class Standing(NamedTuple):
    """How a player is doing in a contest for points."""

    text: str
    steps: int  # Out of `METER_STEPS`.


class _Card(NamedTuple):
    name: str
    colour: Colour
    portrait: Icon
    emblem: Icon
    is_dead: bool
    counts: tuple[Count, ...]
    badges: tuple[Icon, ...]
    wins: int | None
    standing: Standing | None


def draw_card(
    canvas: Canvas,
    box: Box,
    game: Game,
    player: Player,
    pack: Pack,
    wins: int | None = None,
    standing: Standing | None = None,
) -> None:
    party, is_dead = game.setup.party, player.died_at is not None
    card = _Card(
        sides.label_of(party, player.id),
        sides.colour_of(party, player.id),
        Icon(sides.hero_sheet(party, player.id), *((DYING_ROW, LAST_DYING_FRAME) if is_dead else (0, 0))),
        Icon(textures.EMBLEMS, column=party.hero_of(player.id)),
        is_dead,
        counts_of(game, player, pack),
        badges_of(game, player, pack),
        wins,
        standing,
    )
    layout = _tall if box.height > MIDDLE_HEIGHT else _in_three_rows if box.height > LOW_HEIGHT else _in_two_rows
    draw_gauge(canvas, box, layout, card)


def _tall(card: _Card) -> Widget:
    standing = Row(_wins(card, 17), Widget(grow=1), _points(card, 17), gap=0)
    heading = Row(_portrait(card, 48), Column(_name(card, 17), standing, gap=0, grow=1), gap=2)
    counts = Row(*(count.widget(21, 16) for count in card.counts), gap=4, justify=FLUSH_LEFT)
    holdings = well(Column(counts, Badges(card.badges, 21), gap=2), grow=1)
    return _framed(card, Column(heading, holdings, _meter(card, 8), gap=2), (6, 5))


def _in_three_rows(card: _Card) -> Widget:
    wins = _wins(card, 13)
    portrait = Column(_portrait(card, 32), wins, gap=0, justify=CENTRED, width=34)
    heading = Row(_name(card, 14, grow=1), _points(card, 14), gap=2, height=17)
    rows = Column(heading, _counts(card), Badges(card.badges, 16), gap=0, justify=CENTRED, grow=1)
    return _framed(card, Column(Row(portrait, rows, gap=1, grow=1), _meter(card, 6), gap=0), (5, 3))


def _in_two_rows(card: _Card) -> Widget:
    holdings = Row(_counts(card), Badges(card.badges, 18, grow=1), gap=4)
    return _framed(card, Row(_portrait(card, 38), Column(_name(card, 14), holdings, gap=0, grow=1), gap=3), (5, 3))


def _framed(card: _Card, content: Widget, padding: tuple[float, float]) -> Widget:
    edge = FADED if card.is_dead else card.colour
    return Panel(content, PANEL._replace(edge=edge, edge_bottom=edge, radius=9, lip=2), padding, grow=1)


def _portrait(card: _Card, side: float) -> Widget:
    """The emblem in its corner tells the players apart without colour."""
    corner = Column(card.emblem.picture(0.36 * side), align=FLUSH_LEFT)
    return Stack(card.portrait.picture(side), corner, width=side, height=side)


def _name(card: _Card, size: float, grow: float = 0) -> Widget:
    return Label(card.name, size, FADED if card.is_dead else WHITE, lines=1, grow=grow)


def _counts(card: _Card) -> Widget:
    return Row(*(count.widget(17, 13) for count in card.counts), gap=3, justify=FLUSH_LEFT)


def _wins(card: _Card, size: float) -> Widget | None:
    return None if card.wins is None else Count(Icon(textures.STAR), str(card.wins)).widget(size + 2, size, GOLD)


def _points(card: _Card, size: float) -> Widget | None:
    return Digits(card.standing.text, size, GOLD) if card.standing else None


def _meter(card: _Card, height: float) -> Widget | None:
    return meter([(card.standing.steps, METER_STEPS)], card.colour, height=height) if card.standing else None
