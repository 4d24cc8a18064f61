"""What a player holds, and the panels that show it."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from bomber.model.pack import Pack
from bomber.model.roles import COLOURS
from bomber.model.units import whole_seconds
from bomber.paint.sheets import FixtureRow
from bomber.sim import Game
from bomber.sim.state.entities import Player
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import GOLD

Badge = tuple[textures.Sheet, int, int]  # A sprite sheet, with the row and column of a frame in it.

ICON_SIDE, SMALL_ICON_SIDE, TEXT_SIZE = 44, 29, 24


def counts_of(game: Game, player: Player, pack: Pack) -> dict[str, int]:
    """Returns a player's bombs, range and speed, each keyed by the item whose picture stands for it."""
    rules, powers = game.rules, player.powers
    # Speed is shown as 1 at the usual pace, and as one more for each speed item.
    gain_per_speed_item = max(1, rules.items["speed"].steps_per_tick if "speed" in rules.items else 0)
    return {
        # `bombs_left` is what is left of a level's limited supply of bombs, and None where there is no limit.
        "bomb": powers.bombs if player.bombs_left is None else player.bombs_left,
        "range": powers.blast.range_cells,
        "speed": max(0, 1 + round((powers.steps_per_tick - pack.rules.steps_per_tick) / gain_per_speed_item)),
    }


def badges_of(game: Game, player: Player, pack: Pack) -> list[Badge]:
    """Returns the icons for a player's keys, curse, mount and every power that is not shown as a number."""
    kinds = game.rules.items
    temporary = filter(None, (player.curse.item if player.curse else None, player.powers.mount))
    held = (
        name for name in player.items if (kinds[name].abilities or kinds[name].fuse_ticks) and not kinds[name].is_mount
    )
    keys = [(textures.FIXTURES, int(FixtureRow.KEY), COLOURS.index(colour)) for colour in player.keys]
    return keys + [(textures.Sheet.of(pack.item_looks[name]), 0, 0) for name in dict.fromkeys([*temporary, *held])]


def draw_lone_players_powers(canvas: Canvas, box: Box, game: Game, pack: Pack) -> None:
    player = game.players[0]
    canvas.panel(box)
    x = box.left + 16 + ICON_SIDE / 2
    for name, count in counts_of(game, player, pack).items():
        words = f"{count} left" if name == "bomb" and player.bombs_left is not None else f"×{count}"
        canvas.picture(textures.Sheet.of(pack.item_looks[name]), x, box.centre_y, ICON_SIDE)
        canvas.text(words, x + ICON_SIDE / 2 + 3, box.centre_y, TEXT_SIZE, align=FLUSH_LEFT)
        x += ICON_SIDE + max(2 * TEXT_SIZE, canvas.width_of(words, TEXT_SIZE) + 14)

    badges = badges_of(game, player, pack)
    seconds_safe = whole_seconds(player.safe_until - game.tick)
    shield_width = ICON_SIDE + TEXT_SIZE if seconds_safe > 0 else 0
    room = box.right - 16 - x - ICON_SIDE / 2 - shield_width
    x += _draw_badges(canvas, Box(x - ICON_SIDE / 2, box.top, room + ICON_SIDE, box.height), badges)
    if seconds_safe > 0:
        canvas.picture(textures.Sheet.of(pack.item_looks["shield"]), x, box.centre_y, ICON_SIDE)
        canvas.changing_text(str(seconds_safe), x + ICON_SIDE / 2 + 3, box.centre_y, TEXT_SIZE, align=FLUSH_LEFT)


def _draw_badges(canvas: Canvas, room: Box, badges: Sequence[Badge]) -> float:
    """Draws badges in one row, or in two rows of smaller ones if need be, and returns the width that they take."""
    rows, side = (1, ICON_SIDE) if len(badges) * ICON_SIDE <= room.width else (2, SMALL_ICON_SIDE)
    columns = ceil(len(badges) / rows)
    pitch = min(side, room.width / max(1, columns))
    for index, (sheet, *frame) in enumerate(badges):
        column, row = divmod(index, rows)
        canvas.picture(
            sheet, room.left + (column + 0.5) * pitch, room.centre_y + (row - (rows - 1) / 2) * side, side, *frame
        )
    return columns * pitch


def draw_upgrades(canvas: Canvas, pack: Pack, names: Sequence[str], y: float) -> None:
    """Draws the icons of a run's upgrades in a row."""
    if counts := Counter(names):
        pitch = min(ICON_SIDE + 8, 1200 / len(counts))
        canvas.panel(box := Box.around(MIDDLE, y, pitch * len(counts) + 24, ICON_SIDE + 16))
        for index, (name, count) in enumerate(counts.items()):
            x = box.left + 12 + (index + 0.5) * pitch
            canvas.picture(textures.Sheet(pack.upgrades[name].picture), x, y, ICON_SIDE)
            if count > 1:
                canvas.text(f"×{count}", x + 13, y + 15, 16, GOLD, outlined=True)
