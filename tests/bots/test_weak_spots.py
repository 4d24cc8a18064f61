import pytest

from bomber.bots import Bot
from bomber.model.kinds import Weakness
from tests.support.scenes import Scene

FIELDS = {
    Weakness.BARREL: "1....XXXX .X.X.!.sX .....XXXX",
    Weakness.CONVEYOR: "1......XXX .X.X.>>>sX .......XXX",
}


@pytest.mark.parametrize("weakness", FIELDS)
def test_an_expert_finds_a_weak_spot(built_in, weakness):
    scene = Scene(FIELDS[weakness], kinds={"hits": 50, "weakness": weakness}, rules={"range_cells": 1})
    bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
    while scene.game.tick < 900 and not scene.cues("WEAK_SPOT_HIT"):
        scene.run(1, bot(scene.game))
    assert (len(scene.cues("WEAK_SPOT_HIT")), scene.is_down) == (1, False)
