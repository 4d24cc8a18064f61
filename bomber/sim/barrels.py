"""Burst barrels come back while an enemy is weak to them, so that its weakness can't be used up."""

from bomber.model.grid import Cell, distance, in_reading_order, square
from bomber.model.kinds import Weakness
from bomber.model.terrain_kind import FLOOR
from bomber.sim.board import changes
from bomber.sim.state.events import Cue, CueEvent
from bomber.sim.state.game import Game
from bomber.sim.threats import bomb_path

CLEARANCE_CELLS = 2  # No barrel comes back this near to a player, whose way it could bar.


def bring_back_if_due(game: Game) -> None:
    """Puts burst barrels back at regular times, and when an enemy that is weak to them begins a new phase."""
    weak_enemy_ids = [enemy.id for enemy in game.enemies if game.kind_of(enemy).weakness is Weakness.BARREL]
    if not weak_enemy_ids:
        return
    has_begun_a_phase = any(
        isinstance(event, CueEvent) and event.cue is Cue.ENEMY_ENRAGED and event.entity in weak_enemy_ids
        for event in game.events
    )
    if has_begun_a_phase or game.tick % game.rules.barrel_return_ticks == 0:
        dealt = game.level.terrain  # The terrain as it was at the start of the level.
        for cell in in_reading_order(dealt.explosive - _cells_to_keep_clear(game)):
            # A barrel comes back only if its cell still has just what lay beneath it.
            if game.terrain.at(cell) == dealt.at(cell).turned_into(FLOOR) and _has_room(game, cell):
                changes.change_now(game, [cell], dealt.at(cell))
                game.emit_cue_at(Cue.BARREL_RETURNED, cell)


def _cells_to_keep_clear(game: Game) -> set[Cell | None]:
    """Returns the cells where a barrel would cover something up, or add to a blast that players have already judged."""
    cells = {game.level.exit, *game.items, *game.flames, *game.level.fixtures.key_and_switch_colours}
    cells.update(mine.cell for mine in game.mines)
    for bomb in game.bombs:
        for cell in bomb_path(game, bomb.cell, bomb.slide_direction, game.rules.fuse_ticks, bomb.is_bouncy):
            cells |= bomb.blast.cells(cell, game.terrain.in_reach_of_blasts)
    for enemy in game.enemies:
        marked_for_attack = enemy.target_cells
        cells.update(marked_for_attack, square(enemy.next_cell or enemy.cell, enemy.size_cells))
    return cells


def _has_room(game: Game, cell: Cell) -> bool:
    return game.is_vacant(cell) and all(distance(cell, player.cell) > CLEARANCE_CELLS for player in game.players)
