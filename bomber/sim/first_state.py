"""Builds the state of a game before its first tick."""

from bomber.model.grid import DOWN, distance, in_reading_order
from bomber.model.rng import CountedRng
from bomber.sim import reactions
from bomber.sim.battle import contests
from bomber.sim.enemies.spawning import add_enemy, let_a_wave_in
from bomber.sim.state import tasks
from bomber.sim.state.entities import Player, Powers, middle_of
from bomber.sim.state.game import Game, Setup
from bomber.sim.state.schedule import NEVER


def new_game(setup: Setup) -> Game:
    level, party = setup.level, setup.party
    game = Game(
        setup=setup,
        ticks_left=level.goal.time_limit_ticks,
        lives=party.lives,
        score=party.score,
        rng=CountedRng(level.seed, stream="play"),
        terrain=level.terrain,
        next_change_at=NEVER,
        keys=dict(level.fixtures.keys),
        next_id=party.player_count,  # The players take the first ids.
        players=[_new_player(setup, number) for number in range(party.player_count)],
        items=dict(level.items),
        waves_to_come=level.goal.waves,
    )
    for cell in in_reading_order(level.enemies):
        enemy = add_enemy(game, level.enemies[cell], cell)
        if route := level.fixtures.routes.get(cell):
            # A route is known by the cell that its enemy was painted on. The enemy joins it at the nearest cell.
            distances = [distance(cell, on_the_route) for on_the_route in route.cells]
            enemy.route_key, enemy.route_index = cell, distances.index(min(distances))
    reactions.start_the_terrain(game)
    while game.waves_to_come and not game.enemies:
        let_a_wave_in(game)
    contests.set_up(game)
    game.exit_opened_at = None if tasks.next_task(game) else 0  # With no task, the exit is open from the start.
    return game


def _new_player(setup: Setup, number: int) -> Player:
    starts, party = setup.level.starts, setup.party
    start = starts[number] if number < len(starts) else starts[0]
    items = party.items[number]
    team = party.teams[number] if party.teams else 0
    powers = Powers.of(setup.rules, items)
    supply = setup.level.goal.bomb_supply
    x, y = middle_of(start)
    player = Player(
        id=number,
        cell=start,
        x=x,
        y=y,
        team=team,
        start=start,
        items=items,
        powers=powers,
        facing=DOWN,
        bomb_supply_left=supply,
    )
    player.safe_until = setup.rules.start_protection_ticks
    return player
