from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from bomber.generate import deal
from bomber.model.grid import DIRECTIONS
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Command, Game, step
from bomber.sim.bombs import bombs_of
from bomber.sim.game import Party

ways = st.none() | st.sampled_from(DIRECTIONS)
commands = st.builds(Command, ways, ways, st.booleans(), st.booleans())
scripts = st.lists(
    st.tuples(st.integers(1, 45), st.tuples(commands, commands, commands, commands)), min_size=8, max_size=25
)
holdings = st.lists(st.sampled_from(["bomb", "range", "speed", "kick", "pierce", "remote", "bombPass"]), max_size=6)
parties = st.lists(holdings.map(tuple), min_size=1, max_size=4).map(lambda items: Party(9, 0, tuple(items)))


def played(built_in, level_index, seed, party, script):
    plans = built_in.plans + built_in.arena_plans * 2
    level = deal(plans[level_index % len(plans)], seed)
    if level.exit is None:
        # Short enough for the walls to close.
        level = replace(level, goal=replace(level.goal, time_limit_ticks=400))
        party = replace(party, teams=tuple(range(len(party.items))))
    game = Game(level, built_in.pack.rules, party)
    for tick_count, tick_commands in script:
        for _ in range(tick_count):
            step(game, tick_commands[: len(game.players)])
            yield game


def cells_under(piece):
    xs, ys = ({at // STEPS_PER_CELL, -(-at // STEPS_PER_CELL)} for at in (piece.x, piece.y))
    return {(x, y) for x in xs for y in ys}


@given(st.integers(0, 99), st.integers(0, 9999), parties, scripts)
def test_nothing_ends_up_where_it_cannot_be(built_in, level_index, seed, party, script):
    for game in played(built_in, level_index, seed, party, script):
        for piece in (*game.standing_players, *game.enemies, *game.bombs.values()):
            assert cells_under(piece) <= game.floor
            assert (type(piece.x), type(piece.y)) == (int, int)
        assert all(bomb.cell == cell and cell not in game.bricks for cell, bomb in game.bombs.items())
        assert all(len(bombs_of(game, player)) <= player.powers.bombs for player in game.players)
        assert all(enemy.kind.passes_bricks or enemy.cell not in game.bricks for enemy in game.enemies)


@given(st.integers(0, 99), st.integers(0, 9999), parties, scripts)
def test_the_same_commands_play_the_same_game(built_in, level_index, seed, party, script):
    def trace():
        games = played(built_in, level_index, seed, party, script)
        return [(game.party, [(piece.x, piece.y) for piece in (*game.players, *game.enemies)]) for game in games]

    assert trace() == trace()
