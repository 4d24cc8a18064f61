from itertools import combinations

import pytest

from bomber.saves.options import Quality
from bomber.sim.state.events import TraitCue, TraitEvent
from bomber.ui.hud.powers import stat_gauges
from bomber.ui.sound.event_sounds import sounds_of
from tests.support.boards import Board, difference
from tests.support.bomb_kinds import KINDS, armed
from tests.support.scenes import FIREPROOF, FUSE

ROOM = "1..... ...... ...... .....X"


def laid(kind, picture=ROOM, **options):
    scene = armed(picture, kind, holding=FIREPROOF, **options).bomb()
    scene.player.put_on((4, 3))
    return scene


def test_each_kind_has_a_bomb_and_a_flame_of_its_own(drive):
    app, bombs, flames = drive().app, [], []
    for kind in "plain", *KINDS:
        board = Board(app, laid(kind).run(20))
        bombs.append(board.cell((0, 0)))
        board.scene.until_blast().run(8)
        flames.append(board.cell((1, 0)))
    for pictures in bombs, flames:
        assert min(difference(*pair) for pair in combinations(pictures, 2)) > 10


def test_the_cells_that_will_be_hit_are_marked_and_no_others(drive):
    app = drive().app
    plain, vortex = (Board(app, laid(kind).run(60)) for kind in ("plain", "vortex"))
    changes = {cell: difference(plain.cell(cell), vortex.cell(cell)) for cell in [(1, 0), (1, 1), (5, 1)]}
    assert changes[1, 0] > changes[1, 1] > 2 > changes[5, 1]


@pytest.mark.parametrize("quality", [Quality.LOW, Quality.HIGH])
def test_the_work_of_every_trait_at_once_is_drawn_and_then_clears(drive, quality):
    traits = {
        "freeze_ticks": 30,
        "chill_cells": 3,
        "lightning_jumps": 1,
        "lightning_reach_cells": 5,
        "shards": 2,
        "ember_ticks": 20,
    }
    scene = laid("vortex", "1..... ...... ...z.. ....zX", traits=traits, kinds={"hits": 9}).unhurtable()
    board = Board(drive().app, scene, quality=quality)
    bare = board.cell((2, 0), reach=0.3)
    scene.run(FUSE + 5)
    assert difference(bare, board.react().cell((2, 0), reach=0.3)) > 10
    scene.run(300)
    assert difference(bare, board.cell((2, 0), reach=0.3)) < 10


def test_the_hud_shows_the_kind_that_the_hero_carries(built_in):
    scenes = [armed(ROOM, kind) for kind in ("plain", *KINDS)]
    assert len({stat_gauges(scene.game, scene.player, built_in.pack)[0] for scene in scenes}) == len(scenes)


def test_each_kind_and_each_trait_has_a_sound_of_its_own(built_in):
    events = [TraitEvent(1, (0, 0), cue, kind) for cue in TraitCue for kind in KINDS]
    assert len(sounds_of(events, armed(ROOM).game, built_in.pack)) == len(KINDS) + len(TraitCue) - 1


def test_a_frost_that_hits_a_boss_without_touching_it_shows_on_all_of_the_boss(drive):
    scene = armed("1....... ..s..... ........ ........ ........", "frost", holding=FIREPROOF, s="stoker").bomb()
    (boss,) = scene.game.enemies
    boss.waits_until = 10**6
    hits, app = boss.hits_left, drive().app
    scene.until_blast()
    assert boss.hits_left < hits
    shown, unshown, soon = Board(app, scene).react(), Board(app, scene, shake=False), scene.game.tick / 60 + 0.1
    shown.options.shake = False
    assert min(difference(shown.cell(cell, soon), unshown.cell(cell, soon)) for cell in boss.cells) > 10
