"""The values that a replay of format 3 hashes after each tick. This list is frozen once the format is released.

They are hashed as nested JSON arrays, so their order is part of the format and their names are not.
"""

from hashlib import blake2b

from msgspec import json

from bomber.model.terrain import TerrainCell
from bomber.sim import Game
from bomber.sim.hashing import once_per_terrain
from bomber.sim.state.entities import Activity, Bomb, Enemy, Flight, Player

Values = tuple[object, ...]

ACTIVITY_NUMBERS = {Activity.ROAMING: 0, Activity.WARNING: 1, Activity.RUSHING: 2, Activity.EMERGING: 3}


def tick_hash(game: Game) -> int:
    """Returns the 32-bit hash that format 3 stores for each tick."""
    crown, hill, flames = game.crown, game.hill, game.flames
    values = (
        (game.tick, game.ticks_left, game.lives, game.score, game.deaths, game.outcome),
        (game.rng.draw_count, game.next_id, _terrain_digest(game), len(game.walls_to_fall), len(game.fallen_walls)),
        sorted((cell, change.due_at, change.into.kind) for cell, change in game.pending_changes.items()),
        (sorted(game.keys), sorted(game.switches_pressed_until.items()), sorted(game.signals_on_until.items())),
        (
            sorted((index, each.acts_at) for index, each in game.pending_triggers.items()),
            game.fired_triggers,
            game.secret_exit_taken,
        ),
        (game.exit_opened_at, game.exit_is_revealed, game.exit_spawn_count, game.waves_to_come, game.collected_items),
        [*map(_player, game.players)],
        [*map(_enemy, game.enemies)],
        [*map(_enemy, game.friends)],
        [*map(_bomb, game.bombs)],
        sorted(
            (cell, each.lit_at, each.chain_tick, each.chain_kills, each.culprits, each.joined_directions)
            for cell, each in flames.items()
        ),
        [(mine.cell, mine.owner, mine.blast.range_cells, mine.blast.pierces, mine.armed_at) for mine in game.mines],
        sorted(game.items.items()),
        sorted(game.paint.items()),
        (crown.cell, crown.wearer, crown.moved_at) if crown else None,
        (hill.middle, hill.moves_at, hill.next_middle) if hill else None,
        [(flag.team, flag.base, flag.carrier, flag.moved_at) for flag in game.flags],
        sorted(game.team_points.items()),
    )
    return int.from_bytes(blake2b(json.encode((*values, *_bomb_effects(game))), digest_size=4).digest())


def _bomb_effects(game: Game) -> Values:
    """Returns the bomblets (such as shards), sparks and frost, or nothing at all while there are none."""
    if not (game.bomblets or game.sparks or game.frost_by_enemy):
        return ()
    return (
        [(each.cell, each.culprit, each.blast.range_cells, each.bursts_at, each.carrier) for each in game.bomblets],
        sorted((cell, spark.ends_at, spark.culprit) for cell, spark in game.sparks.items()),
        sorted((enemy, frost.thaws_at) for enemy, frost in game.frost_by_enemy.items()),
    )


@once_per_terrain
def _terrain_digest(game: Game) -> bytes:
    """Hashes how the terrain differs from the level as it was generated, which is little even on a huge map."""
    differences = [
        (cell, _layers(terrain_cell)) for cell, terrain_cell in game.terrain.differences_from(game.level.terrain)
    ]
    return blake2b(json.encode(differences), digest_size=8).digest()


def _layers(terrain_cell: TerrainCell) -> Values:
    return tuple((layer.kind, layer.direction, layer.signal) for layer in terrain_cell.layers())


def _player(player: Player) -> Values:
    powers, curse = player.powers, player.curse
    return (
        (player.id, player.x, player.y, player.team, player.start, player.facing, player.is_walking),
        (player.momentum, player.dash_direction, _flight(player.leap), player.leaning_ticks),
        (player.safe_until, player.died_at, player.dazed_until, player.is_on_the_rim, player.crown_ticks),
        (player.items, player.keys, player.bomb_supply_left),
        (powers.bomb_capacity, powers.blast.range_cells, powers.blast.pierces, powers.steps_per_tick),
        (powers.abilities, powers.extra_fuse_ticks, powers.mount),
        (curse.item, curse.caught_at, curse.ends_at) if curse else None,
    )


def _enemy(enemy: Enemy) -> Values:
    return (
        (enemy.id, enemy.x, enemy.y, enemy.kind, enemy.phase, enemy.hits_left, enemy.score, enemy.summoner),
        (enemy.steps_per_tick, enemy.facing, enemy.next_cell, enemy.steps_to_go, enemy.rush_cells_left),
        (ACTIVITY_NUMBERS[enemy.activity], enemy.attack_index, enemy.target_cells, enemy.is_making_a_last_stand),
        (enemy.waits_until, enemy.attack_ready_at, enemy.safe_until, enemy.stunned_until),
        (enemy.route_index, enemy.route_heading),
    )


def _bomb(bomb: Bomb) -> Values:
    return (
        (bomb.id, bomb.x, bomb.y, bomb.owner, bomb.last_handler, bomb.thrower_kind, bomb.laid_at, bomb.goes_off_at),
        (bomb.blast.range_cells, bomb.blast.pierces, bomb.is_bouncy, bomb.was_a_mine),
        (
            bomb.slide_direction,
            bomb.conveyor_direction,
            bomb.is_aloft,
            bomb.is_held,
            bomb.thrown_from,
            _flight(bomb.flight),
        ),
    )


def _flight(flight: Flight | None) -> Values | None:
    return (flight.way, flight.cells, flight.left_at, flight.lands_at, flight.bounces) if flight else None
