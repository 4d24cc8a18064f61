"""Plates, timed switches, and doors that shut again."""

import pytest
from msgspec.structs import replace

from bomber.model.fixtures import Switch, When
from bomber.model.grid import LEFT, RIGHT
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import ChangeCause, TerrainKind
from bomber.sim import Command
from bomber.sim.enemies import wounds
from tests.support.scenes import FIREPROOF, Scene, default_rules, trigger

PLATE = TerrainCell("plate", signal="red")


def is_shut(scene):
    return bool(scene.game.terrain.doors)


def test_a_door_is_open_while_a_hero_is_on_the_plate():
    scene = Scene("1p..[", p=PLATE)
    assert [is_shut(scene.walk(RIGHT).run(60)) for _ in range(2)] == [False, True]
    assert scene.cues("PLATE_PRESSED") == [(1, 0)]


def test_a_bomb_and_a_crate_weigh_on_a_plate_too():
    with_a_bomb = Scene("1p..[", p=PLATE, holding=FIREPROOF).walk(RIGHT).bomb().walk(LEFT).run(60)
    assert (is_shut(with_a_bomb), is_shut(with_a_bomb.until_blast().run(2))) == (False, True)
    assert not is_shut(Scene("1cpX[", c="crate", p=PLATE).run(60, Command(RIGHT)).walk(LEFT).run(200))


@pytest.mark.parametrize("source", [replace(PLATE, hold_ticks=120), Switch("red", 120)], ids=["plate", "switch"])
def test_a_timed_door_shuts_after_its_time_and_can_be_opened_again(source):
    scene = Scene("1p.[", p=source).walk(RIGHT).run(300).walk(RIGHT, 0.5)
    assert (is_shut(scene.run(115)), is_shut(scene.run(10))) == (False, True)
    assert not is_shut(scene.walk(LEFT))


def test_a_door_waits_to_shut_until_its_cell_is_empty():
    scene = Scene("1p[.", p=Switch("red", 30)).walk(RIGHT, 2).run(200)
    assert not is_shut(scene)
    assert is_shut(scene.walk(RIGHT).run(1))


def test_a_door_that_was_waiting_to_shut_stays_open_if_its_signal_comes_back():
    scene = Scene("1p[. 2.XX", p=PLATE).walk(RIGHT, 2).run(30)
    scene.game.players[1].put_on((1, 0))
    assert not is_shut(scene.run(1).walk(RIGHT).run(60))


def test_a_door_shuts_behind_a_crate_that_held_it():
    scene = Scene("1c[.. pXXXX", c="crate", p=Switch("red", 90))
    scene.player.put_on((0, 1))
    scene.run(1).player.put_on((0, 0))
    scene.run_until(lambda: (2, 0) in scene.game.terrain.pushable, Command(RIGHT)).run(200)
    assert is_shut(scene.run(200, Command(RIGHT)))


def test_a_door_painted_open_stays_open_until_a_trigger_shuts_it():
    scene = Scene("1o.t", o=TerrainCell("openDoor", signal="gate"), t=trigger(turns_off=("gate",)))
    assert (is_shut(scene.run(100).walk(RIGHT, 2)), is_shut(scene.walk(RIGHT))) == (False, True)


def test_shutting_a_door_takes_its_key_away():
    scene = Scene("1([.t", t=trigger(turns_off=("red",))).walk(RIGHT, 4)
    assert (scene.walk(LEFT, 4).at, scene.player.keys) == ((3, 0), ())


def test_a_key_is_heard_by_triggers_but_opens_only_the_doors_that_it_is_taken_to():
    scene = Scene("1(t.[", t=trigger(When.SIGNAL, signal="red", item="gem")).walk(RIGHT)
    assert (scene.game.items, is_shut(scene)) == ({(2, 0): "gem"}, True)


def test_any_terrain_can_hear_a_signal():
    drawn = TerrainKind(
        "drawn", blocks=Scene("1").game.terrain.kinds["pit"].blocks, becomes={ChangeCause.SIGNAL_ON: "floor"}
    )
    scene = Scene("1)b.", b=TerrainCell("drawn", signal="blue"), terrain_kinds=[drawn])
    assert scene.run(100, Command(RIGHT)).at == (3, 0)


def test_a_bosses_phase_sends_its_signal():
    first = default_rules().enemies["statue"]
    phases = {"phase_signal": "blue", "later_phases": (replace(first, phase_signal="red"),)}
    scene = Scene("1.sX[]", kinds=phases).run(1)
    assert list(scene.game.terrain.doors.values()) == ["red"]
    wounds._wound(scene.game, scene.enemy, hits=1)
    assert not is_shut(scene)
