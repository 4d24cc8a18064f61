import pytest

from bomber.bots import Bot
from bomber.bots.forecast import burns_of, fuse_of
from bomber.bots.perception import WorldView
from bomber.bots.stance import Stance
from bomber.bots.terrain_map import TerrainMap
from bomber.model.kinds import SpecialAttack, Weakness
from bomber.model.rng import Rng
from tests.support.scenes import Scene

FIELDS = {
    Weakness.BARREL: "1....XXXX .X.X.!.sX .....XXXX",
    Weakness.CONVEYOR: "1......XXX .X.X.>>>sX .......XXX",
    Weakness.KICK: "1.......... ........... ..........s",
}


@pytest.mark.parametrize("weakness", FIELDS)
def test_an_expert_finds_a_weak_spot(built_in, weakness):
    scene = Scene(FIELDS[weakness], ["kick"], kinds={"hits": 50, "weakness": weakness}, rules={"range_cells": 1})
    bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
    while scene.game.tick < 900 and not scene.cues("WEAK_SPOT_HIT"):
        scene.run(1, bot(scene.game))
    assert (len(scene.cues("WEAK_SPOT_HIT")), scene.is_down) == (1, False)


def test_a_bot_foresees_that_a_stamp_sets_off_the_bomb_on_a_marked_cell(built_in):
    scene = Scene(
        ".....1s. X.XXXX..",
        kinds={"attack": SpecialAttack.STAMP, "hits": 9, "warning_ticks": 90},
        rules={"range_cells": 4, "fuse_ticks": 400},
    )
    scene.rested().run(1).bomb()
    board = TerrainMap(scene.game.level)
    board.update(scene.game)
    view = WorldView(scene.game, scene.player, board, Stance(built_in.pack.skills["expert"], Rng(0, "")))
    assert min(burns_of([fuse_of(scene.game.bombs[0], view)], view, 0))[0] == 89


def test_an_expert_lures_a_charging_enemy_over_ice(built_in):
    kinds = {"hits": 50, "weakness": Weakness.ICE, "attack": SpecialAttack.CHARGE, "reach_cells": 9}
    scene = Scene("......1. ........ ...~...s", kinds=kinds)
    bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
    while scene.game.tick < 600 and not scene.cues("ENEMY_WARNED"):
        scene.run(1, bot(scene.game))
    assert scene.player.cell in {(0, 2), (1, 2), (2, 2)}
