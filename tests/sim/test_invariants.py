from collections import Counter

from hypothesis import given

from bomber.model.units import STEPS_PER_CELL
from bomber.sim import new_game, step
from tests.support.random_play import plays, setup_and_commands


def cells_under(entity):
    xs, ys = ({at // STEPS_PER_CELL, -(-at // STEPS_PER_CELL)} for at in (entity.x, entity.y))
    return {(x, y) for x in xs for y in ys}


@given(plays)
def test_nothing_ends_up_where_it_cannot_be(built_in, play):
    setup, script = setup_and_commands(built_in, play)
    game = new_game(setup)
    for commands in script:
        laid_before = Counter(bomb.owner for bomb in game.bombs)
        step(game, commands)
        entities, bricks = [*game.living_players, *game.enemies, *game.lying_bombs], game.terrain.bricks
        for entity in entities:
            assert cells_under(entity) <= game.terrain.in_reach_of_blasts
            assert (type(entity.x), type(entity.y)) == (int, int)
        assert len({entity.id for entity in entities}) == len(entities)
        assert len({bomb.cell for bomb in game.lying_bombs} - bricks) == len(game.lying_bombs)
        laid = Counter(bomb.owner for bomb in game.bombs)
        # A player who dies may drop bomb items while their bombs still lie, but can't lay more than they have.
        assert all(
            laid[player.id] <= max(player.powers.bomb_capacity, laid_before[player.id]) for player in game.players
        )
        assert all(game.kind_of(enemy).passes_bricks or enemy.cell not in bricks for enemy in game.enemies)
