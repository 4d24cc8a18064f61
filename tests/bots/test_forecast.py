"""What a bot expects of the bombs in sight is what the rules then do."""

from collections import defaultdict
from random import Random

import pytest

from bomber.bots.forecast import SLACK_TICKS, Timetable, burns_of, fuse_of, fuse_of_a_new_bomb
from bomber.bots.perception import WorldView
from bomber.bots.stance import Stance
from bomber.bots.terrain_map import TerrainMap
from bomber.model.fixtures import Switch
from bomber.model.grid import RIGHT, in_reading_order
from bomber.model.rng import Rng
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import ChangeCause, Mover, TerrainKind
from bomber.sim.board.flames import light
from bomber.sim.bombs import throwing
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from tests.support.scenes import FUSE, Scene


@pytest.fixture
def view_of(built_in):
    def look(scene):
        game, stance = scene.game, Stance(built_in.pack.skills["expert"], Rng(1, "stance"))
        board = TerrainMap(game.level)
        board.update(game)
        return WorldView(game, scene.player, board, stance)

    return look


def put_a_bomb(game, cell, blast, goes_off_at):
    game.bombs.append(Bomb(game.take_id(), cell, *middle_of(cell), 0, blast, game.tick, goes_off_at))
    return game.bombs[-1]


def forecast(view, *more_fuses):
    """The cells that are lit, by ticks from now."""
    lit = defaultdict(int)
    fuses = [*(fuse_of(bomb, view) for bomb in view.known_bombs), *more_fuses]
    for ticks, cells in burns_of(fuses, view, view.board.bricks):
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
def test_the_forecast_of_lying_bombs_is_exact(view_of, seed):
    """Among walls, bricks and barrels, with chains and with blasts that pierce."""
    chance = Random(seed)
    rows = ["".join(chance.choices(".X#!", (12, 2, 4, 1), k=9)) for _ in range(7)]
    scene = Scene(" ".join(["1" + "." * 8, *rows])).unhurtable()
    free = in_reading_order(filter(scene.game.is_free, scene.game.level.play_area))
    for cell, goes_off_at in zip(chance.sample(free, 7), chance.sample(range(5, FUSE), 7), strict=True):
        put_a_bomb(scene.game, cell, Blast(chance.randint(1, 5), chance.random() < 0.2), goes_off_at)
    view = view_of(scene)
    assert forecast(view) == what_happens(scene, view.board)


TERRAIN = {
    "h": "hardBrick",
    "b": "bramble",
    "k": "crate",
    "o": "pit",
    "i": "spikes",
    "l": "lava",
    "p": TerrainCell("plate", signal="red", hold_ticks=20),
    "t": Switch("blue", hold_ticks=40),
    "g": "glass",
    "q": "gate",
    "w": "weed",
    "m": "oil",
}
OWN_KINDS = (
    TerrainKind("glass", blocks=(Mover.HEROES, Mover.BOMBS), becomes={ChangeCause.BLASTED: "floor"}),
    TerrainKind("gate", blocks=tuple(Mover), becomes={ChangeCause.TIMED: "openGate"}, after_ticks=45),
    TerrainKind("openGate", becomes={ChangeCause.TIMED: "gate"}, after_ticks=35),
    TerrainKind("weed", blocks=tuple(Mover), becomes={ChangeCause.BLASTED: "root"}),
    TerrainKind("root", becomes={ChangeCause.TIMED: "weed"}, after_ticks=50),
    TerrainKind("oil", becomes={ChangeCause.BLASTED: "floor"}, explodes=True),
)


def random_scene(chance, letters):
    rows = ["".join(chance.choices(f".{letters}", (len(letters), *[1] * len(letters)), k=9)) for _ in range(7)]
    return Scene(" ".join(["1" + "X" * 8, *rows]), terrain_kinds=OWN_KINDS, f="lavaFlow", **TERRAIN).unhurtable()


@pytest.mark.parametrize("seed", range(150))
def test_the_forecast_is_exact_on_random_terrain(view_of, seed):
    """With built-in kinds and a pack's own, timers, plates, switches and doors."""
    chance = Random(seed)
    scene = random_scene(chance, "X#![]" + "".join(TERRAIN))
    free = in_reading_order(filter(scene.game.is_free, scene.game.level.play_area))
    for cell, goes_off_at in zip(chance.sample(free, len(free)), chance.sample(range(5, FUSE), 7), strict=False):
        put_a_bomb(scene.game, cell, Blast(chance.randint(1, 5), chance.random() < 0.2), goes_off_at)
    view = view_of(scene.run(1))
    assert forecast(view) == what_happens(scene, view.board)


@pytest.mark.parametrize("seed", range(20))
def test_the_timetable_has_every_hazard_at_its_time(view_of, seed):
    chance = Random(seed)
    scene = random_scene(chance, "X#iiqf").run(chance.randint(1, 100))
    view = view_of(scene)
    timetable, start = Timetable(view), scene.game.tick
    deadly, expected = timetable.certain_dangers(with_hindrances=False), [0] * timetable.length
    for ticks in range(int(timetable.ticks)):
        hurting = view.board.cells(scene.run(start + ticks - scene.game.tick).game.terrain.hurting_heroes)
        for step in timetable.steps_between_ticks(max(0, ticks - SLACK_TICKS), ticks + 1 + SLACK_TICKS):
            expected[step] |= hurting & view.board.walkable_floor
    assert deadly[1:] == expected[1:]


def test_a_bomb_laid_in_a_flame_is_expected_to_go_off_at_once(view_of):
    scene = Scene("1....")
    light(scene.game, [(2, 0)], RIGHT)
    view = view_of(scene)
    assert forecast(view, fuse_of_a_new_bomb(scene.player, view.board.bit((2, 0)), view))[SLACK_TICKS] & view.here


@pytest.mark.parametrize("cells", [1, 12], ids=["into the flames", "after the flames"])
def test_a_bomb_in_the_air_is_set_off_only_by_flames_that_burn_as_it_lands(view_of, cells):
    scene = Scene("1............ X............ X............").unhurtable()
    put_a_bomb(scene.game, (12, 0), Blast(1), 5)
    throwing.launch(scene.game, put_a_bomb(scene.game, (12 - cells, 1), Blast(2), 100), RIGHT, cells)
    view = view_of(scene)
    assert forecast(view) == what_happens(scene, view.board)
