"""What a bot expects of the bombs in sight is what the rules then do."""

from collections import defaultdict
from random import Random

import pytest

from bomber.bots.bitboard import Bitboard
from bomber.bots.forecast import SLACK_TICKS, burns_of, fuse_for, fuse_of
from bomber.bots.mood import Mood
from bomber.bots.sight import Sight
from bomber.model.grid import RIGHT, in_reading_order
from bomber.model.rng import Rng
from bomber.sim.board.flames import light
from bomber.sim.bombs import throwing
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from tests.support.scenes import FUSE, Scene


@pytest.fixture
def sight_of(built_in):
    def look(scene):
        game, mood = scene.game, Mood(built_in.pack.skills["expert"], Rng(1, "mood"))
        return Sight(game, scene.player, Bitboard(game.level, game.rules.items), mood)

    return look


def put_a_bomb(game, cell, blast, goes_off_at):
    game.bombs.append(Bomb(game.take_id(), cell, *middle_of(cell), 0, blast, game.tick, goes_off_at))
    return game.bombs[-1]


def forecast(sight, *more_fuses):
    """The cells that are lit, by ticks from now."""
    lit = defaultdict(int)
    fuses = [*(fuse_of(bomb, sight) for bomb in sight.bombs), *more_fuses]
    for ticks, cells in burns_of(fuses, sight, sight.board.bricks):
        lit[ticks] |= cells
    return lit


def what_happens(scene, board):
    game, start, lit = scene.game, scene.game.tick, {}
    while game.bombs:
        scene.run(1)
        if cells := board.cells(cell for cell, flame in game.flames.items() if flame.lit_at == game.tick):
            lit[game.tick - start] = cells
    return lit


@pytest.mark.parametrize("seed", range(60))
def test_the_forecast_of_lying_bombs_is_exact(sight_of, seed):
    """Among walls, bricks and barrels, with chains and with blasts that pierce."""
    chance = Random(seed)
    rows = ["".join(chance.choices(".X#!", (12, 2, 4, 1), k=9)) for _ in range(7)]
    scene = Scene(" ".join(["1" + "." * 8, *rows])).unhurtable()
    free = in_reading_order(filter(scene.game.is_free, scene.game.level.play_area))
    for cell, goes_off_at in zip(chance.sample(free, 7), chance.sample(range(5, FUSE), 7), strict=True):
        put_a_bomb(scene.game, cell, Blast(chance.randint(1, 5), chance.random() < 0.2), goes_off_at)
    sight = sight_of(scene)
    assert forecast(sight) == what_happens(scene, sight.board)


def test_a_bomb_laid_in_a_flame_is_expected_to_go_off_at_once(sight_of):
    scene = Scene("1....")
    light(scene.game, [(2, 0)], RIGHT)
    sight = sight_of(scene)
    assert forecast(sight, fuse_for(scene.player, sight.board.bit((2, 0)), sight))[SLACK_TICKS] & sight.here


@pytest.mark.parametrize("cells", [1, 12], ids=["into the flames", "after the flames"])
def test_a_bomb_in_the_air_is_set_off_only_by_flames_that_burn_as_it_lands(sight_of, cells):
    scene = Scene("1............ X............ X............").unhurtable()
    put_a_bomb(scene.game, (12, 0), Blast(1), 5)
    throwing.launch(scene.game, put_a_bomb(scene.game, (12 - cells, 1), Blast(2), 100), RIGHT, cells)
    sight = sight_of(scene)
    assert forecast(sight) == what_happens(scene, sight.board)
