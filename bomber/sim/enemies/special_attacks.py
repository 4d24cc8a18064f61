"""Enemies' special attacks, which the plists call tricks. An enemy always aims, warns, attacks and then rests.

A *lane* is the straight strip of target cells ahead of an enemy, as wide as its body.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from bomber.model.grid import Direction
from bomber.model.kinds import SpecialAttack
from bomber.model.terrain_kind import Mover
from bomber.sim.board import flames
from bomber.sim.enemies import aiming, steering
from bomber.sim.enemies.spawning import spawn_enemy
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Activity, Bomb, Enemy, middle_of
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


class AttackRule(NamedTuple):
    """How one special attack works. The flags are what a player learns by watching it, and all that a bot is told."""

    aim: Callable[[Game, Enemy], bool]  # Sets the enemy's targets, and says whether it goes ahead.
    perform: Callable[[Game, Enemy], None]
    strikes_its_targets: bool = True  # Whether the target cells are unsafe, as they are burnt or landed on.
    rushes: bool = False
    keeps_straight: bool = False
    sets_off_bombs: bool = True  # Whether it sets off the bombs on the cells that it strikes.
    waits_its_turn: bool = False  # It can nearly always be aimed, so the enemy never skips ahead to it.


def advance_attack(game: Game, enemy: Enemy) -> bool:
    """Advances the enemy's special attack, and returns whether that keeps it standing where it is.

    It is not called while the enemy waits, so any warning has run its time by now.
    """
    kind = game.kind_of(enemy)
    if kind.attack is SpecialAttack.NONE:
        return False
    attack = current_attack(game, enemy)
    if enemy.activity is Activity.WARNING:
        attack.perform(game, enemy)
        if not attack.rushes:
            _rest(game, enemy)
    if enemy.activity is Activity.RUSHING and not (enemy.rush_cells_left and _can_rush_on(game, enemy, attack)):
        _rest(game, enemy)
    if enemy.activity is Activity.ROAMING and game.tick >= enemy.attack_ready_at and _aims_an_attack(game, enemy):
        enemy.activity, enemy.waits_until = Activity.WARNING, game.tick + warning_ticks(game, enemy)
        game.emit_cue(Cue.ENEMY_WARNED, enemy)
    return enemy.waits_until > game.tick


def warning_ticks(game: Game, enemy: Enemy) -> int:
    """Returns how long the enemy warns of its current attack."""
    kind = game.kind_of(enemy)
    return kind.warning_before(kind.attacks[enemy.attack_index])


def current_attack(game: Game, enemy: Enemy) -> AttackRule:
    return SPECIAL_ATTACKS[game.kind_of(enemy).attacks[enemy.attack_index]]


def rush_direction(game: Game, enemy: Enemy) -> Direction:
    if current_attack(game, enemy).keeps_straight:
        return enemy.facing
    is_starting_the_rush = enemy.rush_cells_left == game.kind_of(enemy).reach_cells
    ways = steering.open_ways if is_starting_the_rush else steering.onward_ways
    return steering.towards_a_player(game, enemy, ways(game, enemy))


def reset_attacks(game: Game, enemy: Enemy) -> None:
    """Cancels the enemy's current special attack, and starts its list of attacks again after a rest."""
    kind = game.kind_of(enemy)
    enemy.activity = Activity.ROAMING
    enemy.target_cells = ()
    enemy.rush_cells_left = enemy.attack_index = 0
    # A kind has one setting for how long it stands still, both before an attack and after it.
    enemy.waits_until, enemy.attack_ready_at = game.tick + kind.warning_ticks, game.tick + kind.rest_ticks


def _aims_an_attack(game: Game, enemy: Enemy) -> bool:
    """Tries the enemy's attacks in turn until one can be aimed, and returns whether any could."""
    attacks = game.kind_of(enemy).attacks
    for turn in range(enemy.attack_index, enemy.attack_index + len(attacks)):
        attack = SPECIAL_ATTACKS[attacks[turn % len(attacks)]]
        if (turn == enemy.attack_index or not attack.waits_its_turn) and attack.aim(game, enemy):
            enemy.attack_index = turn % len(attacks)
            return True
    return False


def _can_rush_on(game: Game, enemy: Enemy, attack: AttackRule) -> bool:
    ways = steering.open_ways(game, enemy)
    return enemy.facing in ways if attack.keeps_straight else bool(ways)


def _rest(game: Game, enemy: Enemy) -> None:
    """Ends the attack with a pause, which is the player's chance to strike, and moves on to the next attack."""
    kind, finished_index = game.kind_of(enemy), enemy.attack_index
    reset_attacks(game, enemy)
    enemy.attack_index, enemy.steps_per_tick = (finished_index + 1) % len(kind.attacks), kind.steps_per_tick


def _teleport(game: Game, enemy: Enemy) -> None:
    if all(map(game.is_free_for_enemies, enemy.target_cells)):
        game.emit_cue(Cue.ENEMY_VANISHED, enemy)
        top_left_cell = enemy.target_cells[0]
        enemy.put_on(top_left_cell)
        game.emit_cue(Cue.ENEMY_APPEARED, enemy)


def _rush(game: Game, enemy: Enemy) -> None:
    """Starts a sprint or a charge. A charge goes no further than the lane that was marked."""
    kind = game.kind_of(enemy)
    # A sprint has no targets, so it goes as far as the kind reaches.
    enemy.rush_cells_left = len(enemy.target_cells) // enemy.size_cells or kind.reach_cells
    enemy.activity = Activity.RUSHING
    enemy.target_cells = ()
    enemy.steps_per_tick = kind.rush_steps_per_tick
    game.emit_cue(Cue.ENEMY_RUSHED, enemy)


def _breathe(game: Game, enemy: Enemy) -> None:
    # The lane's cells are listed a row at a time, so each track along it is every nth cell.
    for track in range(enemy.size_cells):
        # A closing wall may have cut the lane short.
        ray = list(
            takewhile(game.terrain.in_reach_of_blasts.__contains__, enemy.target_cells[track :: enemy.size_cells])
        )
        flames.light(game, ray, enemy.facing, enemy_kind=enemy.kind)
    game.emit_cue(Cue.ENEMY_BREATHED, enemy)


def _swallow(game: Game, enemy: Enemy) -> None:
    if bomb := game.bomb_at(enemy.target_cells[0]):
        game.bombs.remove(bomb)
        game.emit_cue(Cue.BOMB_SWALLOWED, bomb)


def _blow(game: Game, enemy: Enemy) -> None:
    if bomb := game.bomb_at(enemy.target_cells[0]):
        bomb.put_on(bomb.cell)  # This centres it on its cell.
        bomb.slide_direction, bomb.conveyor_direction = enemy.facing, None
        game.emit_cue(Cue.BOMB_BLOWN_ALONG_BY_ENEMY, bomb)


def _stamp(game: Game, enemy: Enemy) -> None:
    """Performs a stamp, a rain or a burst. They differ only in the cells that they aim at."""
    _burn_the_targets(game, enemy)
    game.emit_cue(Cue.ENEMY_STAMPED, enemy)


def _storm(game: Game, enemy: Enemy) -> None:
    """Burns the marked cells. It puts out the bombs on them, whose blasts would reach the unmarked ones."""
    for bomb in [bomb for bomb in game.lying_bombs if bomb.cell in enemy.target_cells]:
        game.bombs.remove(bomb)
    _burn_the_targets(game, enemy)
    game.emit_cue(Cue.STORM_BROKE, enemy)


def _burn_the_targets(game: Game, enemy: Enemy) -> None:
    for cell in filter(game.terrain.in_reach_of_blasts.__contains__, enemy.target_cells):
        flames.light(game, [cell], enemy.facing, enemy_kind=enemy.kind)


def _throw(game: Game, enemy: Enemy) -> None:
    cell, goes_off_at = enemy.target_cells[0], game.tick + game.rules.fuse_ticks
    blast = Blast(game.kind_of(enemy).bomb_range_cells or game.rules.range_cells)
    bomb = Bomb(
        game.take_id(), cell, *middle_of(cell), owner=None, blast=blast, laid_at=game.tick, goes_off_at=goes_off_at
    )
    bomb.is_aloft, bomb.thrown_from, bomb.thrower_kind = True, enemy.cell, enemy.kind
    game.bombs.append(bomb)
    game.emit_cue(Cue.BOMB_THROWN, bomb)


def _summon(game: Game, enemy: Enemy) -> None:
    if (name := game.kind_of(enemy).summons) and game.is_free(enemy.target_cells[0], Mover.ENEMIES):
        summoned = spawn_enemy(game, name, enemy.target_cells[0])
        summoned.summoner = enemy.id
        game.emit_cue(Cue.ENEMY_SUMMONED, summoned)


SPECIAL_ATTACKS = {
    SpecialAttack.TELEPORT: AttackRule(aiming.at_a_landing, _teleport),
    SpecialAttack.SPRINT: AttackRule(aiming.if_a_player_is_near, _rush, strikes_its_targets=False, rushes=True),
    SpecialAttack.CHARGE: AttackRule(
        aiming.at_a_player, _rush, strikes_its_targets=False, rushes=True, keeps_straight=True
    ),
    SpecialAttack.BREATHE: AttackRule(aiming.at_a_player, _breathe),
    SpecialAttack.SWALLOW: AttackRule(aiming.at_a_bomb, _swallow, strikes_its_targets=False),
    SpecialAttack.BLOW: AttackRule(aiming.past_a_bomb, _blow, strikes_its_targets=False),
    SpecialAttack.STORM: AttackRule(aiming.over_the_room, _storm, sets_off_bombs=False, waits_its_turn=True),
    SpecialAttack.STAMP: AttackRule(aiming.all_round, _stamp),
    SpecialAttack.RAIN: AttackRule(aiming.over_the_players, _stamp),
    SpecialAttack.BURST: AttackRule(aiming.every_way, _stamp),
    SpecialAttack.AMBUSH: AttackRule(aiming.onto_a_player, _teleport),
    SpecialAttack.THROW: AttackRule(aiming.under_a_player, _throw, strikes_its_targets=False),
    SpecialAttack.SUMMON: AttackRule(aiming.at_a_summoning_cell, _summon, strikes_its_targets=False),
}
