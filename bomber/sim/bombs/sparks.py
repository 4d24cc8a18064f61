"""Sparks, which are how a bomb's traits do harm.

Unlike a flame, a spark hurts only enemies and rivals. It spares its own side, and sets off nothing. So no trait can
shut a hero in, burn what a level needs, or start a chain that nobody saw coming. A `culprit` is the id of the player
who is responsible.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bomber.model.bomb_traits import NO_TRAITS
from bomber.model.grid import Cell
from bomber.sim.enemies import wounds
from bomber.sim.state.blast import BOMBLET_TICKS, Blast
from bomber.sim.state.entities import Bomblet, Enemy, Flame, Player, Spark
from bomber.sim.state.game import Game

KILL_SHARD_CELLS = 2  # How far from a defeated enemy its shards land.


def scatter(game: Game, cells: Iterable[Cell], blast: Blast, culprit: int, tick_count: int) -> None:
    """Puts sparks on the cells. Where there are some already, those that last longer stay."""
    spark = Spark(lit_at=game.tick, ends_at=game.tick + tick_count, culprit=culprit, blast=blast)
    for cell in cells:
        if (old := game.sparks.get(cell)) is None or old.ends_at <= spark.ends_at:
            game.sparks[cell] = spark


def burn_and_fade(game: Game) -> None:
    """Removes the sparks whose time is up, and strikes the enemies that touch the others."""
    game.sparks = {cell: spark for cell, spark in game.sparks.items() if spark.ends_at > game.tick}
    for enemy in game.enemies.copy():
        touching = filter(None, map(game.sparks.get, enemy.cells))
        if spark := next((each for each in touching if _can_hurt(game, each, enemy)), None):
            strike(game, enemy, spark.blast, spark.culprit)


def _can_hurt(game: Game, spark: Spark, enemy: Enemy) -> bool:
    """Whether the spark hurts the enemy.

    Sparks that outlast a flame (embers) don't hurt an enemy with a guard, or one patch would win a boss fight.
    """
    return game.tick < spark.lit_at + game.rules.flame_ticks or not game.kind_of(enemy).guard_ticks


def strike(game: Game, enemy: Enemy, blast: Blast, culprit: int, hits: int = 1) -> None:
    """Deals the hits and the blast's extra ones to the enemy, unless it can't be hurt now."""
    if game.tick < enemy.safe_until:
        return
    # If bombs went off on the enemy's cell in this tick, the hit counts as part of their chain reaction.
    flame = game.flames.get(enemy.cell)
    if not (flame and flame.chain_tick == game.tick):
        flame = Flame(lit_at=game.tick, chain_tick=game.tick, culprits=(culprit,))
    traits = blast.traits or NO_TRAITS
    wounds.burn(game, enemy, replace(flame, hits=hits + traits.extra_hits))
    if traits.shards_per_kill and not game.hits_to_defeat(enemy):  # This hit has defeated it.
        spray, terrain = Blast(range_cells=KILL_SHARD_CELLS), game.terrain
        landings = spray.shard_landings(enemy.cell, terrain.in_reach_of_blasts, terrain.bricks)
        throw_bomblets(game, enemy.cell, landings[: traits.shards_per_kill], blast.shard_blast(), culprit)


def throw_bomblets(game: Game, origin: Cell, landings: Iterable[Cell], blast: Blast, culprit: int) -> None:
    """Throws a small bomb, such as a shard, at each of the `landings`, where it bursts into sparks."""
    bursts_at = game.tick + BOMBLET_TICKS
    game.bomblets += tuple(
        Bomblet(cell, culprit, blast, origin, left_at=game.tick, bursts_at=bursts_at) for cell in landings
    )


def rivals_of(game: Game, culprit: int) -> list[Player]:
    """Returns the living players of the other sides, except those who are in the air during a leap."""
    team = game.players[culprit].team
    return [player for player in game.living_players if player.team != team and not player.leap]
