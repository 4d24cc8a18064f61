"""What each trait of terrain does, shown with the built-in kinds."""

import pytest

from bomber.model.goal import Ending
from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import ChangeCause, Motion, Mover, TerrainKind
from bomber.replay.snapshot import game_from_snapshot, snapshot_of
from bomber.sim import Command
from bomber.sim.board import changes
from bomber.sim.state.events import BlockPushed, Cause, PlayerDied, TerrainChanged
from bomber.sim.threats import bomb_path
from tests.support.scenes import FIREPROOF, FLAME, Scene

WARNING = 36
LONG = 200


def kind_at(scene, cell):
    return scene.game.terrain.at(cell).kind


def hold(scene, way, ticks=LONG):
    return scene.run(ticks, Command(way))


def test_a_hard_brick_takes_two_blasts_and_shields_what_it_hides():
    scene = Scene("1h.", h="hardBrick", holding=FIREPROOF)
    scene.game.items[1, 0] = "bomb"
    assert kind_at(scene.bomb().until_blast().run(FLAME), (1, 0)) == "crackedBrick"
    assert (2, 0) not in scene.game.flames
    assert kind_at(scene.bomb().until_blast(), (1, 0)) == "floor"
    assert (scene.game.items, scene.game.score) == ({(1, 0): "bomb"}, scene.game.rules.brick_score)


def test_a_bramble_grows_back_only_once_its_cell_is_empty_and_earns_no_points():
    scene = Scene("1b....", b="bramble", holding=FIREPROOF).bomb().until_blast().walk(RIGHT).run(600)
    assert (kind_at(scene, (1, 0)), scene.game.score) == ("brambleStump", 0)
    assert kind_at(scene.walk(RIGHT, 0.75), (1, 0)) == "brambleStump"  # Part of the hero is still on it.
    assert kind_at(scene.walk(RIGHT, 0.5), (1, 0)) == "bramble"


@pytest.mark.parametrize(
    ("rows", "kind"), [("1b.", "brambleStump"), ("1b...", "brambleStump"), ("1b.. XXX.", "bramble")]
)
def test_a_bramble_waits_while_it_would_leave_a_hero_no_room_to_dodge_a_bomb(rows, kind):
    scene = Scene(rows, b="bramble", holding=FIREPROOF).bomb().until_blast().walk(RIGHT, 2).run(600)
    assert kind_at(scene, (1, 0)) == kind


@pytest.mark.parametrize("gap", ["pit", "water"])
def test_a_gap_stops_walkers_and_kicked_bombs_but_not_flames(gap):
    scene = Scene("1.g.f", g=gap, f="fireSprite", holding=[*FIREPROOF, "kick", "range"])
    hold(scene.walk(RIGHT).bomb().walk(LEFT), RIGHT, 60)
    assert (scene.bomb_cells, scene.enemy.cell[0] > 2) == ([(1, 0)], True)
    assert (3, 0) in scene.until_blast().game.flames


@pytest.mark.parametrize("gap", ["pit", "water"])
def test_a_crate_fills_a_gap(gap):
    scene = hold(Scene("1c.g.", c="crate", g=gap), RIGHT)
    assert (scene.at, scene.game.terrain.pushable, kind_at(scene, (3, 0))) == ((4, 0), frozenset(), "filledPit")
    assert [push.cell for push in scene.of(BlockPushed)] == [(1, 0), (2, 0)]


@pytest.mark.parametrize("ahead", ["X", "#", "c", "s", "g", "(", ")", "e", "l", "2", "a", ""])
def test_a_crate_goes_only_onto_empty_floor(ahead):
    scene = Scene(f"1c{ahead}", c="crate", g="gem", l="lava", a=TerrainCell("arrow", LEFT))
    assert hold(scene, RIGHT, 60).of(BlockPushed) == []


def test_a_brush_against_a_crate_does_not_move_it():
    scene = Scene("1c.", c="crate")
    for _ in range(5):
        hold(scene, RIGHT, 5).run(1)
    assert scene.of(BlockPushed) == []


def test_a_crate_shelters_from_a_blast_and_gives_back_the_floor_that_it_crossed():
    scene = Scene("1c~.. .XXXX", c="crate", holding=FIREPROOF).bomb().until_blast()
    assert set(scene.game.flames) == {(0, 0), (0, 1)}
    assert [kind_at(hold(scene, RIGHT), (x, 0)) for x in range(1, 5)] == ["floor", "ice", "floor", "crate"]


def test_crumbling_floor_bears_a_hero_until_they_leave_it():
    scene = Scene("1c.", c="crumbling").walk(RIGHT).run(LONG)
    assert kind_at(scene, (1, 0)) == "crumbling"
    assert (hold(scene.walk(RIGHT), LEFT).at, kind_at(scene, (1, 0))) == ((2, 0), "pit")


def test_lava_kills_a_hero_and_enemies_keep_off_it():
    scene = Scene("1l.f", l="lava", f="fireSprite", holding=FIREPROOF).run(400)
    assert scene.enemy.cell[0] > 1
    (death,) = scene.walk(RIGHT).of(PlayerDied)
    assert (death.cause, death.terrain_kind) == (Cause.TERRAIN, "lava")


def test_spikes_are_marked_before_they_rise_and_hurt_heroes_and_enemies_alike():
    scene = Scene("1p.s", p="spikes").walk(RIGHT)
    changes.lay(scene.game, [(3, 0)], TerrainCell("spikes"))
    scene.run_until(lambda: (1, 0) in dict(changes.warned_changes(scene.game)))
    assert not scene.run(WARNING - 1).is_down
    assert scene.run(1).is_down
    assert scene.run(20).game.enemies == []


def test_spikes_keep_their_rhythm():
    scene = Scene("1pp", p="spikes").run(500)
    seen = [(event.tick, event.new_kind, len(event.cells)) for event in scene.of(TerrainChanged)]
    assert seen[:4] == [(120, "spikesUp", 2), (180, "spikes", 2), (300, "spikesUp", 2), (360, "spikes", 2)]


def test_a_trap_springs_after_its_warning_however_often_it_is_stepped_on():
    trap = TerrainKind("trap", becomes={ChangeCause.ENTERED: "lava"})
    scene = Scene("1t", t="trap", terrain_kinds=[trap]).walk(RIGHT, 0.5)
    stepped_at = scene.game.tick
    scene.walk(LEFT, 0.25).walk(RIGHT, 0.5).run_until(lambda: scene.is_down)
    assert scene.game.tick == stepped_at + WARNING


def test_flowing_lava_follows_open_floor_waits_at_a_brick_and_spares_the_exit():
    scene = Scene("l.#.e XwXXX X...1", l="lavaFlow", w="water").run(600)
    assert scene.game.terrain.hurting_heroes == {(0, 0), (1, 0)}
    changes.apply_cause(scene.game, [(2, 0)], ChangeCause.BLASTED)
    assert scene.run(600).game.terrain.hurting_heroes == {(0, 0), (1, 0), (2, 0), (3, 0)}


def test_flowing_lava_that_is_drained_spreads_no_further():
    scene = Scene("l.... XXXXX 1....", l="lavaFlow").run(60)
    changes.lay(scene.game, scene.game.terrain.hurting_heroes, TerrainCell("floor"))
    assert not scene.run(200).game.terrain.hurting_heroes


def test_a_hero_whose_start_has_become_lava_returns_beside_it():
    scene = Scene("1..")
    changes.lay(scene.game, [(0, 0), (1, 0)], TerrainCell("lava"))
    assert scene.run_until(lambda: scene.cues("PLAYER_RETURNED")).at == (2, 0)


@pytest.mark.parametrize(("way", "end"), [(RIGHT, 2), (UP, 2), (LEFT, 0)])
def test_an_arrow_cannot_be_entered_against_its_direction(way, end):
    assert hold(Scene("1a.", a=TerrainCell("arrow", way)), RIGHT).at == (end, 0)


def test_an_arrow_pens_an_enemy_in():
    scene = Scene("1.a.f", a=TerrainCell("arrow", RIGHT), f="fireSprite")
    assert min(scene.run(1).enemy.cell[0] for _ in range(600)) == 3


def test_a_bomb_arrow_steers_a_kicked_bomb_as_foreseen():
    scene = Scene("1..a. XXX.X XXX.X", a=TerrainCell("bombArrow", DOWN), holding=["kick"])
    assert bomb_path(scene.game, (1, 0), RIGHT, 150) == [(1, 0), (2, 0), (3, 0), (3, 1), (3, 2)]
    hold(scene.walk(RIGHT).bomb().walk(LEFT), RIGHT, 2).run(80)
    assert scene.bombs_at == [(3, 2)]


def test_a_spring_throws_a_hero_over_anything_unharmed_and_onto_the_next_spring():
    scene = Scene("1pXlplX.", p="spring", l="lava").walk(RIGHT).run(LONG)
    assert (scene.at, scene.is_down, scene.cues("PLAYER_LAUNCHED")) == ((7, 0), False, [(1, 0), (4, 0)])


@pytest.mark.parametrize("picture", ["1p..X", "1p.."])
def test_a_spring_whose_landing_is_blocked_is_plain_floor(picture):
    assert hold(Scene(picture, p="spring"), RIGHT).at == (3, 0)


def test_a_spring_with_a_direction_always_throws_that_way():
    assert Scene("1p XX XX X.", p=TerrainCell("spring", DOWN)).walk(RIGHT).run(60).at == (1, 3)


RAILS = {letter: TerrainCell("rail", way) for letter, way in zip("rdl", (RIGHT, DOWN, LEFT), strict=True)}


def test_a_rail_takes_a_hero_round_its_bends_faster_than_a_run_whatever_they_press():
    scene = Scene("1rrd. ...d. ..ll.", **RAILS).walk(RIGHT, 0.5)
    ticks = scene.game.tick
    scene.run_until(lambda: scene.player.cell == (1, 2), Command(UP))
    assert scene.game.tick - ticks < 6 * 16 / 2
    assert len(scene.cues("RIDE_BEGAN")) == 1


def test_a_rail_that_ends_at_a_wall_lets_go():
    assert hold(Scene("1rrX XX.X", **RAILS).walk(RIGHT, 0.5).run(60), DOWN).player.cell == (2, 1)


def test_a_packs_own_kind_combines_traits():
    glass = TerrainKind("glass", blocks=(Mover.HEROES,), becomes={ChangeCause.BLASTED: "slush"})
    slush = TerrainKind("slush", motion=Motion.SLIDE)
    scene = Scene("1g.", g="glass", terrain_kinds=[glass, slush], holding=FIREPROOF)
    assert hold(scene, RIGHT, 20).at == (0, 0)
    assert (2, 0) in scene.bomb().until_blast().game.flames
    assert scene.walk(RIGHT, 0.5).run(60).player.cell == (2, 0)


def test_a_thrown_bomb_lands_in_a_walled_pocket_only_if_something_is_there():
    def landing(pocket):
        scene = Scene(f"1.X{pocket}X.", holding=["glove"]).bomb().act(RIGHT).act(RIGHT).run(80)
        return scene.bomb_cells

    assert landing(")") == [(3, 0)]
    assert landing(".") != [(3, 0)]


def test_a_crown_dropped_in_lava_moves_to_safe_floor():
    scene = Scene("1...2 XXlXX", l="lava", teams=(0, 1), contest=Ending.CROWN)
    hold(scene.walk(RIGHT, 2), DOWN, 20)
    assert (scene.is_down, scene.game.crown.cell) == (True, (2, 0))


def test_a_block_that_lets_enemies_through_is_no_wall():
    gate = TerrainKind("gate", blocks=(Mover.HEROES, Mover.BOMBS, Mover.FLAMES))
    scene = Scene("1..gf", g="gate", f="fireSprite", terrain_kinds=[gate])
    game = scene.run_until(lambda: scene.enemy.cell == (3, 0)).game
    assert game_from_snapshot(snapshot_of(game), game.setup).enemies == game.enemies


@pytest.mark.parametrize("old", ["pit", "wall", "grass"])
def test_lava_is_announced_whatever_it_replaces(old):
    grass = TerrainKind("grass", blocks=(Mover.FLAMES,), becomes={ChangeCause.BLASTED: "floor"})
    scene = Scene("1o", o=old, terrain_kinds=[grass])
    changes.lay(scene.game, [(1, 0)], TerrainCell("lava"))
    assert (kind_at(scene, (1, 0)), list(dict(changes.warned_changes(scene.game)))) == (old, [(1, 0)])
    assert kind_at(scene.run(WARNING), (1, 0)) == "lava"
