"""What a blast's traits do once its flames or sparks are lit: embers, splash, frost, lightning and shards.

A *bomblet* is a small bomb, such as a shard, that bursts into sparks a moment after it is thrown.
"""

from bomber.model.bomb_traits import NO_TRAITS, BombTraits
from bomber.model.grid import Cell, distance
from bomber.sim.bombs import frost, sparks
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Enemy, Player
from bomber.sim.state.events import TraitCue, TraitEvent
from bomber.sim.state.game import Game


def apply_traits(game: Game, origin: Cell, blast: Blast, culprit: int, bricks: frozenset[Cell]) -> None:
    """Applies each of the blast's traits. `bricks` are those that stood as it went off.

    `culprit` is the id of the player who gets the credit for the blast.
    """
    traits, terrain, flame_ticks = blast.traits or NO_TRAITS, game.terrain, game.rules.flame_ticks
    burnt = blast.cells(origin, terrain.in_reach_of_blasts, bricks)
    # Only a kill by `sparks.strike` throws shards, so small enemies are struck now. Large ones are left to the flames.
    for enemy in game.enemies.copy() if traits.shards_per_kill else ():
        if enemy.size_cells == 1 and enemy.cell in burnt:
            sparks.strike(game, enemy, blast, culprit)
    if traits.ember_ticks:
        sparks.scatter(game, burnt, blast, culprit, flame_ticks + traits.ember_ticks)
    if traits.splash_cells:
        splashed = blast.splashed(origin, terrain.in_reach_of_blasts - bricks)
        sparks.scatter(game, splashed, blast, culprit, flame_ticks + traits.ember_ticks)
        burnt |= splashed
    if traits.lightning_jumps:
        _send_lightning(game, origin, burnt, blast, traits, culprit)
    if traits.freeze_ticks:
        frost.freeze_near(game, burnt, blast, traits, culprit)
    if traits.shards:
        landings = blast.shard_landings(origin, terrain.in_reach_of_blasts, bricks)[: traits.shards]
        sparks.throw_bomblets(game, origin, landings, blast.shard_blast(), culprit)


def _send_lightning(game: Game, cell: Cell, burnt: set[Cell], blast: Blast, traits: BombTraits, culprit: int) -> None:
    """Sends a bolt from target to target, the nearest first, leaving out those that the blast hits anyway.

    An enemy is struck at once. A rival gets a warning: the bolt marks their cell, and bursts there a moment later.
    """
    everyone: list[Enemy | Player] = [*game.enemies, *sparks.rivals_of(game, culprit)]
    targets = [each for each in everyone if game.tick >= each.safe_until and burnt.isdisjoint(_cells_of(each))]
    for _ in range(min(traits.lightning_jumps, len(targets))):
        gap, index, nearest = min(
            (distance(cell, part), index, part) for index, each in enumerate(targets) for part in _cells_of(each)
        )
        if gap > traits.lightning_reach_cells:
            return
        game.events.append(TraitEvent(game.tick, nearest, TraitCue.ARCED, blast.kind, came_from=cell))
        if isinstance(target := targets.pop(index), Enemy):
            sparks.strike(game, target, blast, culprit)
        else:
            sparks.throw_bomblets(
                game, nearest, [nearest], Blast(range_cells=1, kind=blast.kind, traits=NO_TRAITS), culprit
            )
        cell = nearest


def _cells_of(target: Enemy | Player) -> list[Cell]:
    return list(target.cells) if isinstance(target, Enemy) else [target.cell]
