"""Draws what a battle adds to the board: paint, the crown, the hill, flags, and crosshairs."""

from itertools import chain, repeat
from math import sin

from bomber.model.artwork import WHITE, Colour
from bomber.model.grid import Cell
from bomber.model.terrain import Terrain
from bomber.model.theme import HERO_COLOURS
from bomber.sim import Game
from bomber.sim.battle import hill
from bomber.sim.players import rim
from bomber.ui.board.bombs import draw_emblem
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import SpriteBatch
from bomber.ui.draw import sides, textures
from bomber.ui.draw.styles import with_alpha

PAINT_OPACITY = 0.85
DAB_SIZE = 0.45


class Paint:
    """The teams' colours on the floor. There may be hundreds, so the sprites are updated only after a change."""

    def __init__(self, batch: SpriteBatch) -> None:
        self._batch, self.sprites = batch, batch.pool.sprites
        self._shown: dict[Cell, int] = {}
        self._terrain: Terrain | None = None
        self.filled = frozenset[Cell]()  # The cells that are painted all over.

    def refresh(self, game: Game) -> None:
        if game.paint == self._shown and (game.terrain is self._terrain or not game.paint):
            return
        filled = frozenset(game.paint.keys() - game.terrain.non_plain_cells.keys())
        before = self._shown.items()
        resized = filled ^ self.filled  # These cells have begun or ceased to be painted all over.
        self._shown, self._terrain, self.filled, batch = game.paint.copy(), game.terrain, filled, self._batch
        # A team's style is the index of its colour and of its paint pattern.
        styles = {team: sides.team_style_index(game.setup.party, team) for team in set(game.paint.values())}
        colours = {team: with_alpha(HERO_COLOURS[style], PAINT_OPACITY) for team, style in styles.items()}
        patterns = batch.frame_rows(textures.PAINT)[0]
        # Sprites are reused in order, so one can stay as it is if its place in the order has the same cell and team.
        for (cell, team), old in zip(game.paint.items(), chain(before, repeat(None)), strict=False):
            if (cell, team) == old and cell not in resized:
                batch.pool.keep_next_sprite()
                continue
            # On any terrain, such as a belt or spikes, paint is only a dab in the corner, so that it still shows.
            at, size = (cell, 1) if cell in self.filled else ((cell[0] + 0.27, cell[1] + 0.27), DAB_SIZE)
            batch.put(patterns[styles[team]], at, (size, size), colour=colours[team])
        batch.pool.finish()


def draw_loose_crown(batch: SpriteBatch, state: RenderState) -> None:
    if (crown := state.game.crown) and crown.wearer is None:
        batch.put(batch.first_frame(textures.HALO, cells=1.9), crown.cell)
        batch.put(
            batch.first_frame(textures.CROWN), (crown.cell[0], crown.cell[1] - 0.1 + 0.08 * sin(state.seconds * 4))
        )


def draw_hill(batch: SpriteBatch, state: RenderState) -> None:
    """Draws the hill in the colour of the team that holds it, and its next place once that is marked."""
    game = state.game
    if not game.hill:
        return
    tile, teams = batch.first_frame(textures.HILL), hill.teams_on(game, game.hill)
    colour = _colour_of_a_team(game, min(teams)) if len(teams) == 1 else WHITE
    size = 0.92 + 0.08 * sin(state.seconds * 12) if len(teams) > 1 else 1  # It throbs while it is fought over.
    for cell in hill.cells_of(game, game.hill.middle):
        batch.put(tile, cell, (size, size), colour=colour)
    if next_middle := hill.announced_next_middle(game, game.hill):
        for cell in hill.cells_of(game, next_middle):
            batch.put(tile, cell, (0.7, 0.7), colour=with_alpha(WHITE, 0.6 + 0.3 * sin(state.seconds * 8)))


def draw_flags(floor: SpriteBatch, aloft: SpriteBatch, state: RenderState) -> None:
    """Draws each team's base, and its flag there or over its carrier."""
    game = state.game
    for flag in game.flags:
        colour, sway = _colour_of_a_team(game, flag.team), 5 * sin(state.seconds * 4 + flag.team)
        floor.put(floor.first_frame(textures.CROSSHAIR, cells=1.2), flag.base, colour=colour)
        x, y = flag.base if flag.carrier is None else state.position(game.players[flag.carrier])
        lift = 0.35 if flag.carrier is None else 0.85
        aloft.put(aloft.first_frame(textures.FLAG), (x + 0.25, y - lift), degrees=sway, colour=colour)
        # This is the team's first player, whose emblem goes on the flag.
        defender = game.setup.party.teams.index(flag.team)
        draw_emblem(aloft, game, defender, (x + 0.32, y - lift - 0.16), size=0.7)


def _colour_of_a_team(game: Game, team: int) -> Colour:
    return HERO_COLOURS[sides.team_style_index(game.setup.party, team)]


def draw_crosshairs(batch: SpriteBatch, state: RenderState) -> None:
    """Draws a crosshair where each player on the rim aims, with that player's emblem beside it."""
    game = state.game
    for player in game.players:
        if player.is_on_the_rim and not game.outcome:
            colour = sides.player_colour(game.setup.party, player.id)
            size = 1 if rim.can_throw(game, player) else 0.6  # It is small and faint until the player can throw.
            x, y = state.position(player)
            batch.put(
                batch.first_frame(textures.CROSSHAIR, cells=1.05), (x, y), (size, size), colour=with_alpha(colour, size)
            )
            draw_emblem(batch, game, player.id, (x + 0.42 * size, y - 0.52 * size), size)
