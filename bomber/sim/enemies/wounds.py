"""How enemies are hurt, stunned and defeated.

`enemy.hits_left` counts only the hits left in its current phase. `game.kind_of` gives the kind in that phase, so
whether an enemy is a boss or a nest is asked of its original kind, in `game.rules.enemies`.
"""

from collections.abc import Collection

from bomber.model.grid import Cell, beside, opposite, with_neighbours
from bomber.model.kinds import Weakness
from bomber.sim.board import flames
from bomber.sim.enemies import last_stand, spawning, special_attacks
from bomber.sim.state.entities import Enemy, Flame
from bomber.sim.state.events import Cue, CueEvent, EnemyDefeated
from bomber.sim.state.game import Game

ELITE_RESISTANCE = 3  # An elite shakes off a stun or a frost this many times as fast.


def burn_enemies(game: Game) -> None:
    for enemy in game.enemies.copy():
        for cell in enemy.cells:
            flame = game.flames.get(cell)
            if flame and flame.chain_tick:  # An enemy's own flame has no chain, and hurts no enemy.
                burn(game, enemy, flame)
                break


def hurt_by_terrain(game: Game) -> None:
    """Wounds the enemies under which the terrain has started to hurt. A large one is safe unless all of it is there."""
    for enemy in game.enemies.copy():
        if (
            game.tick >= enemy.safe_until
            and game.terrain.hurting_enemies.issuperset(enemy.cells)
            and not game.kind_of(enemy).passes_hazards
        ):
            _wound(game, enemy, hits=1)


def burn(game: Game, enemy: Enemy, flame: Flame) -> None:
    if game.tick >= enemy.safe_until and _is_shielded_from(game, enemy, flame):
        # The enemy stays safe until this flame is out, even if it turns its shield away.
        enemy.safe_until = flame.lit_at + game.rules.flame_ticks
        game.emit_cue(Cue.BLAST_GLANCED, enemy)
    elif game.tick >= enemy.safe_until:
        _wound(game, enemy, flame.hits, flame)
    elif flame.chain_tick == game.tick and is_on_guard(game, enemy):  # Only a new flame gives the cue.
        game.emit_cue(Cue.BLAST_GLANCED, enemy)


def _is_shielded_from(game: Game, enemy: Enemy, flame: Flame) -> bool:
    """Whether the flame comes at a shield: it lies along the line that the enemy faces, with no blast behind it."""
    way = enemy.facing
    if not game.kind_of(enemy).has_a_shield or game.tick < enemy.stunned_until:
        return False
    if set(flame.joined_directions) not in ({way}, {way, opposite(way)}):
        return False
    blasts = {event.cell for event in game.events if type(event) is CueEvent and event.cue is Cue.BOMB_WENT_OFF}
    # No lane of flames is longer than the number of flames on the board.
    lane_behind = (
        beside(cell, opposite(way), distance) for cell in enemy.cells for distance in range(len(game.flames))
    )
    return not any(cell in blasts and cell in game.flames for cell in lane_behind)


def is_on_guard(game: Game, enemy: Enemy) -> bool:
    """Whether flames glance off the enemy because it was hit a moment ago."""
    return bool(game.kind_of(enemy).guard_ticks) and enemy.stunned_until <= game.tick < enemy.safe_until


def is_open_to(game: Game, enemy: Enemy, weakness: Weakness) -> bool:
    """Whether the enemy has this weakness and it can be used now.

    After a stun, the enemy is immune for long enough to attack, or it could be kept stunned to the end.
    """
    kind = game.kind_of(enemy)
    is_immune = enemy.stunned_until and game.tick < enemy.stunned_until + 2 * kind.warning_ticks
    return kind.weakness is weakness and not is_immune


def strike_weak_spots(game: Game, weakness: Weakness, cells: Collection[Cell]) -> bool:
    """Stuns and wounds the enemies on these cells that are open to the weakness. Returns whether there were any."""
    struck = [
        enemy for enemy in game.enemies if is_open_to(game, enemy, weakness) and not set(enemy.cells).isdisjoint(cells)
    ]
    for enemy in struck:
        kind = game.kind_of(enemy)
        game.emit_cue(Cue.WEAK_SPOT_HIT, enemy)
        _stun(game, enemy, kind.stun_ticks)
        _wound(game, enemy, hits=kind.weak_hits)
    return bool(struck)


def strike(game: Game, enemy: Enemy, hits: int, stun_ticks: int) -> None:
    """Wounds and stuns the enemy with something other than a flame. Either number may be 0."""
    if stun_ticks:
        _stun(game, enemy, resisted_ticks(game, enemy, stun_ticks))
    if hits:
        _wound(game, enemy, hits)


def shock_those_beside(game: Game, burnt: Collection[Cell]) -> None:
    """Stuns the enemies on or beside the burnt cells, except bosses and nests."""
    near = with_neighbours(burnt)
    for enemy in game.enemies:
        can_be_stunned = game.tick >= max(enemy.stunned_until, enemy.safe_until)
        if enemy.cell in near and can_be_stunned and not game.rules.enemies[enemy.kind].is_a_boss_or_nest:
            _stun(game, enemy, resisted_ticks(game, enemy, game.rules.shock_ticks))


def resisted_ticks(game: Game, enemy: Enemy, tick_count: int) -> int:
    """Returns how long a stun or a frost of that length lasts on this enemy. An elite shakes it off sooner."""
    return tick_count // ELITE_RESISTANCE if game.kind_of(enemy).is_elite else tick_count


def can_be_made_helpless(game: Game, enemy: Enemy) -> bool:
    """Whether a bomb can freeze or drag the enemy.

    Bosses and nests are spared. So is an enemy with a weakness, since that can't be used just after a stun.
    """
    return not game.rules.enemies[enemy.kind].is_a_boss_or_nest and game.kind_of(enemy).weakness is Weakness.NONE


def make_helpless(game: Game, enemy: Enemy, tick_count: int) -> None:
    """Stuns the enemy and makes it harmless, for at least that long."""
    _stun(game, enemy, max(tick_count, enemy.stunned_until - game.tick))
    enemy.helpless_until = enemy.stunned_until


def _stun(game: Game, enemy: Enemy, tick_count: int) -> None:
    special_attacks.reset_attacks(game, enemy)
    enemy.waits_until = enemy.stunned_until = game.tick + tick_count


def _wound(game: Game, enemy: Enemy, hits: int, flame: Flame | None = None) -> None:
    enemy.hits_left = max(0, enemy.hits_left - hits)
    if not game.hits_to_defeat(enemy):
        _kill(game, enemy, flame)
        return
    game.emit_cue(Cue.ENEMY_HURT, enemy)
    if not enemy.hits_left:
        _begin_the_next_phase(game, enemy)
    guard_ticks = game.kind_of(enemy).guard_ticks if game.tick >= enemy.stunned_until else 0
    enemy.safe_until = game.tick + max(game.rules.flame_ticks, guard_ticks)  # One flame is one hit.


def _begin_the_next_phase(game: Game, enemy: Enemy) -> None:
    enemy.phase += 1
    enemy.hits_left, enemy.stunned_until = game.kind_of(enemy).hits, 0
    special_attacks.reset_attacks(game, enemy)
    enemy.attack_ready_at = enemy.waits_until  # It attacks in its new phase without resting first.
    game.emit_cue(Cue.ENEMY_ENRAGED, enemy)
    spawning.send_phase_signal(game, enemy)


def _kill(game: Game, enemy: Enemy, flame: Flame | None) -> None:
    multipliers = game.rules.kill_multipliers
    defeat(game, enemy, enemy.score * multipliers[min(flame.chain_kills if flame else 0, len(multipliers) - 1)])
    if flame and enemy.score:  # An enemy with no score, such as a summoned one, earns no other reward either.
        flames.count_a_kill(game, flame)
        for culprit in flame.culprits if game.rules.kill_protection_ticks else ():
            player = game.players[culprit]
            player.safe_until = max(player.safe_until, game.tick + game.rules.kill_protection_ticks)
    for summoned in game.enemies if game.kind_of(enemy).takes_its_brood_along else ():
        if summoned.summoner == enemy.id:
            summoned.safe_until = game.tick + 1  # Or the same blast would defeat it again.
            defeat(game, summoned, points=0)
    if game.rules.last_stand_count and game.goal.requires_defeating(enemy.kind):
        last_stand.make_last_enemies_chase(game)


def defeat(game: Game, enemy: Enemy, points: int) -> None:
    game.score += points
    # This makes a new list, as the tick may be looping over the old one.
    game.enemies = [other for other in game.enemies if other is not enemy]
    position = enemy.x, enemy.y
    game.events.append(EnemyDefeated(game.tick, enemy.cell, enemy.id, enemy.kind, position, points, enemy.phase))
