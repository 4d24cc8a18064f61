"""What each trait of a bomb does."""

import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.sim import Command
from bomber.sim.bombs.area import area_of
from bomber.sim.state.blast import BOMBLET_TICKS
from bomber.sim.state.events import Cause, PlayerDied
from tests.support.bomb_kinds import KINDS, armed, cells_of, enemy_cells
from tests.support.scenes import FIREPROOF, FLAME, FUSE, Scene

RIVALS = {"teams": (0, 1)}


def blasted(picture, kind="plain", traits=None, **options):
    return armed(picture, kind, traits, FIREPROOF if "teams" not in options else (), **options).bomb().until_blast()


def bowled(picture, traits=None, **options):
    return armed(picture, "rolling", traits, **options).run(1, Command(RIGHT)).run(1, Command(RIGHT, bomb=True))


def test_an_item_gives_its_kind_in_place_of_the_last():
    scene = Scene("1fg.", f="frostBomb", g="vortexBomb").walk(RIGHT)
    assert scene.player.powers.blast.kind == "frost"
    scene = Scene("1fg.", f="frostBomb", g="vortexBomb").walk(RIGHT, 2)
    assert (scene.player.items, scene.player.powers.blast.kind) == (("vortexBomb",), "vortex")
    assert not scene.player.powers.blast.traits.freeze_ticks


def test_traits_add_up_within_their_limits():
    assert armed("1.", "lightning", {"lightning_jumps": 1}).player.powers.blast.traits.lightning_jumps == 3
    assert armed("1.", "lightning", {"lightning_jumps": 9}).player.powers.blast.traits.lightning_jumps == 9


@pytest.mark.parametrize("kind", KINDS)
def test_the_flames_of_every_kind_hurt_its_owner_and_break_bricks(kind):
    scene = armed("#1.", kind).bomb().until_blast()
    assert (scene.is_down, scene.game.terrain.bricks) == (True, frozenset())


def test_power_adds_hits_to_a_flame():
    assert blasted("1s", traits={"extra_hits": 2}, kinds={"hits": 5}).run(FLAME).enemy.hits_left == 2


def test_frost_freezes_enemies_near_its_flames_through_bricks_but_not_walls():
    scene = blasted("z#.1.Xz X.X.XXX XXX.XXX XXX.XXX XXXzXXX", "frost")
    assert cells_of(scene, "FROZE") == [(0, 0)]


def test_a_frozen_enemy_stands_still_and_harms_nobody_until_it_thaws():
    scene = armed("1..f", traits={"freeze_ticks": 120, "chill_cells": 2}, holding=FIREPROOF, f="fireSprite")
    scene.enemy.waits_until = FUSE
    scene.bomb().until_blast().walk(RIGHT, 3).run(60)
    assert (scene.enemy.cell, scene.is_down) == ((3, 0), False)
    assert (scene.run(20).is_down, scene.game.frost_by_enemy) == (True, {})


def test_an_elite_thaws_three_times_as_fast():
    def ticks_frozen(is_elite):
        scene = blasted("1..z", "frost", kinds={"is_elite": is_elite})
        return scene.enemy.helpless_until - scene.game.tick

    assert ticks_frozen(True) == pytest.approx(ticks_frozen(False) / 3, abs=2)


@pytest.mark.parametrize(("shatter_hits", "hits_left"), [(0, 5), (3, 4)])
def test_a_chill_that_can_shatter_deals_one_hit_to_a_boss(shatter_hits, hits_left):
    traits = {"freeze_ticks": 120, "chill_cells": 2, "shatter_hits": shatter_hits}
    scene = blasted("1..z. .....", traits=traits, kinds={"size_cells": 2, "hits": 5}).run(FLAME)
    assert (scene.enemy.hits_left, scene.game.frost_by_enemy) == (hits_left, {})


def test_a_touch_shatters_a_frozen_enemy():
    scene = blasted("1..z", "frost").walk(RIGHT, 3)
    assert (scene.game.enemies, scene.is_down, cells_of(scene, "SHATTERED")) == ([], False, [(3, 0)])


def test_an_enemy_that_survives_shattering_leaves_time_to_get_away():
    scene = blasted("1..z", "frost", kinds={"hits": 3}).walk(RIGHT, 3).walk(LEFT, 3)
    assert (scene.enemy.hits_left, scene.is_down) == (2, False)


@pytest.mark.parametrize("kind", ["frost", "vortex"])
def test_a_nest_is_neither_frozen_nor_dragged(kind):
    scene = blasted("1..n", kind, n="nest")
    assert (scene.enemy.cell, scene.enemy.helpless_until) == ((3, 0), 0)


def test_lightning_jumps_through_walls_to_the_nearest_enemies_as_often_as_it_has_arcs():
    scene = blasted("1XXsXsXs", "lightning")
    assert (cells_of(scene, "ARCED"), enemy_cells(scene)) == ([(3, 0), (5, 0)], [(7, 0)])


def test_lightning_stops_at_a_wide_gap_and_wastes_no_arc_on_an_enemy_in_its_flames():
    assert not cells_of(blasted("1XXXs", "lightning"), "ARCED")
    assert not blasted("1sXsXs", "lightning").game.enemies


def test_shards_land_on_the_tips_of_the_flames_and_burst_later():
    scene = blasted("1.. XXs", "cluster", range_cells=2)
    assert (2, 0) in [bomblet.cell for bomblet in scene.game.bomblets]
    assert scene.run(BOMBLET_TICKS - 1).game.enemies
    assert not scene.run(1).game.enemies


def test_shards_break_bricks_but_spare_their_owner_items_and_barrels():
    scene = armed("X#X. 1.!. .iXX ..XX", "cluster", i="life").bomb().walk(DOWN, 2).until_blast()
    scene.player.put_on((0, 3))
    scene.run(BOMBLET_TICKS + 2)
    assert {(0, 3), (1, 2), (2, 1)} <= scene.game.sparks.keys()
    assert (scene.is_down, scene.game.terrain.bricks, [*scene.game.items]) == (False, {(2, 1)}, [(1, 2)])


def test_a_defeated_enemy_throws_kill_shards():
    scene = blasted("1s..s", traits={"shards_per_kill": 4, "shard_range_cells": 1})
    assert enemy_cells(scene) == [(4, 0)]
    assert not scene.run(BOMBLET_TICKS).game.enemies


def test_a_sticky_bomb_rides_an_enemy_and_its_owner_has_it_back_at_once():
    scene = armed("1.f......... .XXXXXXXXXXX", "sticky", f="fireSprite").unhurtable().bomb()
    assert (scene.game.bombs, cells_of(scene, "CLUNG")) == ([], [(2, 0)])
    assert scene.bomb().game.bombs, "a second bomb finds the enemy taken"
    assert scene.run(100).game.bomblets[0].cell == scene.enemy.cell
    assert not scene.run(10).game.enemies


@pytest.mark.parametrize("picture", ["1Xs", "1#s", "1..s"])
def test_a_sticky_bomb_stays_put_with_no_enemy_a_short_walk_away(picture):
    assert armed(picture, "sticky").bomb().run(FUSE - 2).bomb_cells == [(0, 0)]


def test_a_vortex_drags_enemies_round_corners_into_its_blast_but_not_through_walls():
    scene = blasted("1..X XX.X XXzX zXXX", "vortex")
    assert (enemy_cells(scene), scene.is_down) == ([(0, 3)], False)


def test_a_remote_vortex_lets_go_in_the_end():
    scene = armed("1.z.", "vortex", holding=["remote"]).unhurtable().bomb().run(FUSE + 60)
    assert scene.game.tick > scene.enemy.helpless_until > 0


def test_splash_goes_round_corners_but_not_through_bricks():
    scene = blasted("s#1. XXXs", traits={"splash_cells": 2})
    assert enemy_cells(scene) == [(0, 0)]


def test_embers_outlast_the_flames_and_hurt_only_enemies():
    scene = armed("1..s .XXX .XXX", traits={"ember_ticks": 120}).bomb().walk(DOWN, 2).until_blast().run(FLAME + 1)
    scene.player.put_on((0, 0))
    scene.enemy.put_on((1, 0))
    assert (scene.run(1).game.enemies, scene.is_down) == ([], False)
    assert not scene.run(120).game.sparks


def test_a_rolling_bomb_rolls_only_if_laid_on_the_run():
    assert armed("1.........", "rolling").bomb().run(100).bomb_cells == [(0, 0)]
    assert bowled("1.........").run(100).bomb_cells == [(7, 0)]
    assert bowled("1...#.....").run(100).bomb_cells == [(3, 0)]


def test_a_rolling_bomb_bursts_on_the_enemy_that_it_meets_and_spares_its_owner():
    scene = bowled("1..ss", range_cells=3).run(40)
    assert (scene.game.enemies, scene.game.bombs, scene.is_down) == ([], [], False)


def test_a_trail_marks_the_cells_that_a_bomb_has_left():
    assert bowled("1....X", {"trail_ticks": 120}).run(60).game.sparks.keys() == {(1, 0), (2, 0), (3, 0)}


@pytest.mark.parametrize(("kind", "picture"), [("lightning", "1XX2 .XX. ..X."), ("sticky", "1.2. .XX. ..X.")])
@pytest.mark.parametrize("runs", [False, True])
def test_a_rival_has_time_to_run_from_a_bolt_or_a_sticky_bomb(kind, picture, runs):
    scene = armed(picture, kind, **RIVALS).bomb()
    scene.player.put_on((1, 2))
    scene.run_until(lambda: any(bomblet.carrier is None for bomblet in scene.game.bomblets)).run(15)
    if runs:
        scene.run(16 if kind == "sticky" else 0, Command(), Command(RIGHT)).run(32, Command(), Command(DOWN))
    deaths = [(death.player, death.cause, death.rival) for death in scene.run(60).of(PlayerDied)]
    assert deaths == ([] if runs else [(1, Cause.RIVAL_BOMB, 0)])


def test_sparks_spare_a_teammate_even_with_friendly_fire():
    scene = armed("1.X X2X", "vortex", friendly_fire=True).bomb()
    scene.player.safe_until = 10**6
    assert (1, 1) in scene.until_blast().game.sparks
    assert not scene.run(FLAME).of(PlayerDied)


def test_frost_and_a_rolling_bomb_daze_a_rival():
    assert blasted("1..2", "frost", **RIVALS).cues("PLAYER_DAZED") == [(3, 0)]
    assert bowled("1....2", **RIVALS).run(60).cues("PLAYER_DAZED") == [(5, 0)]


@pytest.mark.parametrize("kind", ["cluster", "vortex"])
def test_the_area_foretells_every_flame_and_spark(kind):
    scene = armed("....... .X.X.X. ...1... .X.X.X. .......", kind, holding=FIREPROOF, range_cells=2).bomb()
    area, hit = area_of(scene.player.powers.blast, (3, 2), scene.game.terrain), set()
    for _ in range(FUSE + 2 * BOMBLET_TICKS):
        hit |= {*scene.run(1).game.flames, *scene.game.sparks}
    assert hit == area.burnt | area.splashed | area.sharded > area.burnt


def test_embers_do_not_hurt_an_enemy_with_a_guard():
    scene = armed("1..s .XXX .XXX", traits={"ember_ticks": 120}, kinds={"guard_ticks": 30})
    scene.bomb().walk(DOWN, 2).until_blast().run(FLAME + 1)
    scene.enemy.put_on((1, 0))
    assert (len(scene.run(60).game.enemies), bool(scene.game.sparks)) == (1, True)
