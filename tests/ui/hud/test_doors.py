from dataclasses import replace

import pytest

from bomber.model.grid import RIGHT
from bomber.model.terrain import TerrainCell
from bomber.sim import new_game
from bomber.ui.hud.doors import DoorFinder
from tests.support.scenes import Scene, trigger

LETTERS = {"p": "pit", "c": "crate", "j": TerrainCell("spring", RIGHT), "q": TerrainCell("door", signal="vault")}


@pytest.mark.parametrize(
    ("picture", "signal"),
    [
        ("1#[e", "red"),
        ("1.q.e", "vault"),
        ("1[e .#.", None),
        ("1[e .p.", "red"),  # Flames cross a pit, but heroes don't.
        ("1.[e .cp.", None),
        ("1j[.e", None),
        ("1@X@]e", "blue"),
    ],
)
def test_a_door_is_blamed_only_if_there_is_no_way_round_it(picture, signal):
    game = Scene(picture, **LETTERS).game
    assert DoorFinder(game.level).signal_in_the_way(game) == signal


def test_a_door_that_shuts_behind_the_hero_is_not_in_the_way():
    scene = Scene("1o.t.e", o=TerrainCell("openDoor", signal="red"), t=trigger(turns_off=("red",)))
    finder = DoorFinder(scene.game.level)
    for _ in range(4):
        assert finder.signal_in_the_way(scene.walk(RIGHT).run(1).game) is None
    assert scene.run(60).game.terrain.doors
    assert finder.signal_in_the_way(scene.game) is None


def test_in_the_dark_a_door_is_mentioned_once_it_has_been_seen():
    scene = Scene("1....[e")
    scene.game = new_game(replace(scene.game.setup, level=replace(scene.game.level, sight_cells=2)))
    scene.player, finder = scene.game.players[0], DoorFinder(scene.game.level)
    assert [finder.signal_in_the_way(scene.walk(RIGHT).game) for _ in range(3)] == [None, None, "red"]
