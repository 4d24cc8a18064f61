"""Decides how a level ends. Players win by finishing its tasks and reaching the exit with time and lives left."""

from bomber.model.grid import Cell
from bomber.model.units import whole_seconds
from bomber.sim.board import locks
from bomber.sim.campaign import escort, supply
from bomber.sim.enemies import last_stand
from bomber.sim.enemies.spawning import let_a_wave_in
from bomber.sim.players import harm
from bomber.sim.state import tasks
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game, Outcome


def judge(game: Game) -> None:
    """Lets in any wave that is due, opens or bars the exit, runs the clock, and sets the outcome if there is one."""
    exit_cell, secret_exits = game.setup.level.exit, game.setup.level.fixtures.secret_exits
    someone_is_alive = False
    if game.friends:
        escort.watch_over_friends(game)
        if game.outcome:
            return
    while game.waves_to_come and len(game.enemies) <= game.rules.enemies_left_for_wave:
        let_a_wave_in(game)
    if tasks.next_task(game):
        game.exit_opened_at = None
    elif game.exit_opened_at is None and exit_cell:
        game.exit_opened_at = game.tick
        game.emit_cue_at(Cue.EXIT_OPENED, exit_cell)
        if game.rules.clears_bricks_to_exit:
            last_stand.clear_the_way(game, exit_cell)
    for player in game.players:
        if player.died_at is None:
            someone_is_alive = True
            if (player.cell == exit_cell or player.cell in secret_exits) and can_leave_by(game, player.cell):
                if player.cell != exit_cell:
                    game.secret_exit_taken = secret_exits[player.cell]
                    game.emit_cue(Cue.SECRET_FOUND, player)
                game.score += game.goal.clear_bonus + time_bonus(game)
                game.outcome = Outcome.CLEARED
                return
    # The team shares one supply of bombs, so the first player's count stands for all.
    if someone_is_alive and game.players[0].bomb_supply_left == 0 and supply.is_unwinnable(game):
        game.outcome = Outcome.OUT_OF_BOMBS
    elif someone_is_alive:
        # The clock waits while everyone is dead, so that one mishap never costs two lives.
        _run_clock(game)
    elif not game.lives and all(harm.has_been_dead_long_enough(game, player) for player in game.players):
        game.outcome = Outcome.OUT_OF_LIVES


def usable_exit(game: Game) -> Cell | None:
    """Returns the exit's cell if a player could leave by it now, and otherwise None."""
    return game.level.exit if game.level.exit and can_leave_by(game, game.level.exit) else None


def can_leave_by(game: Game, exit_cell: Cell) -> bool:
    """Whether an exit, secret or not, is neither barred nor hidden."""
    return game.exit_opened_at is not None and exit_cell not in game.terrain.bricks


def glinting_bricks(game: Game) -> frozenset[Cell]:
    """Returns the bricks that glint to show that they hide something.

    Nobody should have to bomb every brick to find the exit once the fighting is over, or to find the goal's last items.
    """
    if game.level.exit is None:
        return frozenset()
    if not tasks.is_the_fight_over(game):
        return game.terrain.bricks & last_stand.last_goal_item_cells(game)
    return game.terrain.bricks & {game.level.exit, *game.items, *game.keys, *locks.unpressed_switches(game)}


def time_bonus(game: Game) -> int:
    return 0 if game.goal.is_a_puzzle else whole_seconds(game.ticks_left) * game.rules.score_per_second_left


def _run_clock(game: Game) -> None:
    if game.setup.level.goal.is_a_puzzle:
        return
    game.ticks_left -= 1
    if game.ticks_left <= 0:
        game.lives = max(0, game.lives - 1)
        game.outcome = Outcome.OUT_OF_TIME
    elif game.ticks_left == game.setup.rules.hurry_ticks:
        game.emit_cue(Cue.TIME_IS_SHORT, game.players[0])
