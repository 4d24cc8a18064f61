"""Plays one tick: players act, then enemies, bombs and the board, and last the ending's judge decides the outcome."""

from collections.abc import Callable, Sequence

from bomber.model.bomb_traits import BombTraits
from bomber.model.goal import Ending
from bomber.model.kinds import Ability
from bomber.sim import barrels, perks, reactions
from bomber.sim.battle import contests
from bomber.sim.board import flames, locks
from bomber.sim.bombs import bomblets, explosions, frost, laying, mines, rolling, sparks, throwing, vortex
from bomber.sim.campaign import exits
from bomber.sim.enemies import movement, wounds
from bomber.sim.players import buttons, curses, harm, pickups, rim, walking
from bomber.sim.state.command import IDLE, Command
from bomber.sim.state.entities import Bomb, Player
from bomber.sim.state.events import Event
from bomber.sim.state.game import Game
from bomber.sim.triggers import firing

# Each judge runs the clock and decides the outcome, after all of a tick's deaths.
JUDGES: dict[Ending, Callable[[Game], None]] = {
    Ending.EXIT: exits.judge,
    Ending.LAST_STANDING: contests.judge_last_standing,
    Ending.CROWN: contests.judge_crown,
    Ending.PAINT: contests.judge_paint,
    Ending.HILL: contests.judge_hill,
    Ending.FLAGS: contests.judge_flags,
}


def step(game: Game, commands: Sequence[Command]) -> list[Event]:
    """Plays one tick, given a command for each player, and returns its events. A finished game doesn't change."""
    game.events = []
    if game.outcome:
        return game.events
    game.tick += 1

    if game.flames:
        flames.put_out_old_flames(game)
    for player, command in zip(game.players, commands, strict=True):
        if player.died_at is None:
            _apply_command(game, player, command)
        elif player.is_on_the_rim:
            rim.act(game, player, command)
        else:
            harm.respawn_when_due(game, player)
    for enemy in game.enemies:
        movement.act(game, enemy)
    for friend in game.friends:
        movement.act(game, friend)
    if game.mines:
        mines.set_off_tripped_mines(game)
    if game.bombs:
        for bomb in game.bombs.copy():
            if bomb.is_aloft:
                throwing.fly(game, bomb)
            elif bomb.slide_direction or game.terrain.moving_floors:
                rolling.roll(game, bomb)
            if bomb.blast.traits and not bomb.is_aloft:
                _use_traits(game, bomb, bomb.blast.traits)
        explosions.set_off_due_bombs(game)
    if game.bomblets:  # These are shards, and bombs that have clung to or run into somebody.
        bomblets.ride_and_burst(game)
    if game.flames and game.enemies:
        wounds.burn_enemies(game)
    if game.sparks:
        sparks.burn_and_fade(game)
    if game.frost_by_enemy:
        frost.shatter_and_thaw(game)
    level_began_with_barrels = game.setup.level.terrain.explosive
    if level_began_with_barrels and game.setup.rules.barrel_return_ticks:
        barrels.bring_back_if_due(game)
    reactions.update_board(game)
    if game.terrain.hurting_enemies:  # These are the cells that hurt enemies.
        wounds.hurt_by_terrain(game)
    for player in game.players:
        if player.died_at is None and not player.leap:
            _handle_contacts(game, player)
    if game.setup.rules.perks:
        perks.react(game)
    if game.setup.level.fixtures.triggers:
        firing.on_this_ticks_events(game)
    JUDGES[game.setup.level.goal.ending](game)
    return game.events


def _use_traits(game: Game, bomb: Bomb, traits: BombTraits) -> None:
    """Lets a bomb on the floor pull enemies in, or leap onto one."""
    if traits.pull_cells:
        vortex.pull(game, bomb, traits)
    if traits.cling_cells and bomb in game.bombs:  # A bomb that hit something as it rolled may be gone already.
        bomblets.cling(game, bomb, traits)


def _apply_command(game: Game, player: Player, command: Command) -> None:
    if player.leap and game.tick >= player.leap.lands_at:
        player.leap = None
    if player.leap:
        return
    if game.tick < player.dazed_until:
        command = IDLE
    elif abilities := player.powers.abilities:
        if Ability.REVERSED in abilities:
            command = curses.reversed_command(command)
        if Ability.DROPS_BOMBS in abilities:
            laying.lay(game, player)
    if command.bomb or command.action:
        is_running = player.is_walking and command.move == player.facing
        player.facing = command.move or player.facing
        if command.bomb:
            buttons.press_bomb(game, player, is_running)
        if command.action:
            buttons.press_action(game, player)
    if not player.leap:
        walking.walk(game, player, command)


def _handle_contacts(game: Game, player: Player) -> None:
    """Applies whatever the player is touching: items, keys, doors, other players, flames, hazards and enemies."""
    if player.cell in game.items:
        pickups.take_item(game, player, player.cell)
    if game.setup.rules.magnet_cells:
        pickups.attract_items(game, player)
    if game.keys or player.keys or game.setup.level.fixtures.switches:
        locks.use_keys_and_switches(game, player)
    if player.curse:
        curses.expire_or_pass_on(game, player, player.curse)
    harm.hurt_if_touched(game, player)
