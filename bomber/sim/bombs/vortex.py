"""Bombs that drag enemies towards them, along the floor, before they go off."""

from bomber.model.bomb_traits import BombTraits
from bomber.model.grid import DIRECTIONS, Cell, beside, opposite, walking_distances
from bomber.model.units import STEPS_PER_CELL, steps_per_tick
from bomber.sim.enemies import wounds
from bomber.sim.state.entities import Bomb, Enemy
from bomber.sim.state.events import TraitCue, TraitEvent
from bomber.sim.state.game import Game

PULL_STEPS_PER_TICK = steps_per_tick(5)  # 5 cells a second.
HARMLESS_TICKS = 45  # An enemy stays harmless for this long after a pull, which may have left it on a hero.


def ticks_of_pulling(game: Game, bomb: Bomb) -> int | None:
    """Returns for how long the bomb has been pulling, or None if it isn't.

    One that waits for the remote pulls as if it had an ordinary fuse, or it would hold enemies for ever.
    """
    traits = bomb.blast.traits
    if not (traits and traits.pull_cells) or bomb.is_aloft:
        return None
    ends_at = bomb.laid_at + game.rules.fuse_ticks if bomb.goes_off_at is None else bomb.goes_off_at
    so_far = game.tick - (ends_at - traits.pull_ticks)
    return so_far if 0 <= so_far < traits.pull_ticks else None


def pull(game: Game, bomb: Bomb, traits: BombTraits) -> None:
    if (so_far := ticks_of_pulling(game, bomb)) is None:
        return
    if so_far == 0:
        game.events.append(TraitEvent(game.tick, bomb.cell, TraitCue.PULL_BEGAN, bomb.blast.kind))
    distances = walking_distances(bomb.cell, game.terrain.open_to_enemies, traits.pull_cells)
    for enemy in game.enemies:
        if enemy.cell in distances and wounds.can_be_made_helpless(game, enemy):
            wounds.make_helpless(game, enemy, HARMLESS_TICKS)
            _drag(game, enemy, distances)


def _drag(game: Game, enemy: Enemy, distances: dict[Cell, int]) -> None:
    """Moves the enemy on towards the next cell that is nearer the bomb. It stops beside the bomb.

    An enemy between two cells that is heading away from the bomb is first turned round.
    """
    # A cell that is beyond the pull has no distance, and never counts as nearer.
    here = distances[enemy.cell]
    if enemy.next_cell is None:
        for way in DIRECTIONS:
            if distances.get(cell := beside(enemy.cell, way), here) < here and game.is_free_for_enemies(cell, way=way):
                enemy.face(way)
                enemy.next_cell, enemy.steps_to_go = cell, STEPS_PER_CELL
                break
    elif distances.get(enemy.next_cell, here + 1) > here:
        enemy.face(opposite(enemy.facing))
        enemy.next_cell, enemy.steps_to_go = enemy.cell, STEPS_PER_CELL - enemy.steps_to_go
    elif enemy.steps_to_go > PULL_STEPS_PER_TICK:
        enemy.steps_to_go -= PULL_STEPS_PER_TICK
        enemy.shift(enemy.facing, PULL_STEPS_PER_TICK)
    else:
        enemy.put_on(enemy.next_cell)
        enemy.next_cell = None
