import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT, distance
from bomber.model.kinds import SpecialAttack
from bomber.sim.state.events import Cause, PlayerDied
from tests.support.scenes import ACTION, FIREPROOF, Scene, default_rules

TRICKSTERS = [kind for kind in default_rules().enemies.values() if kind.attack is not SpecialAttack.NONE]


def rested(picture, holding=(), **options):
    return Scene(picture, holding, **options).rested()


@pytest.mark.parametrize("kind", TRICKSTERS, ids=lambda kind: kind.name)
def test_every_special_attack_comes_after_a_warning_spent_standing_still(kind):
    scene = rested(
        "_a" + "_" * kind.size_cells + "1______" + (" " + "_" * (9 + kind.size_cells)) * (kind.size_cells - 1),
        a=kind.name,
    )
    if kind.attack in (SpecialAttack.SWALLOW, SpecialAttack.BLOW):
        scene.bomb()
    scene.run_until(lambda: scene.cues("ENEMY_WARNED"))
    stood, told = scene.enemy.x, len(scene.events)
    scene.run(kind.warning_before(kind.attack) - 1)
    assert (scene.enemy.x, len(scene.events), scene.cues("ENEMY_WARNED")) == (stood, told, [(1, 0)])
    assert len(scene.run(1).events) > told
    assert kind.warning_ticks >= 30


@pytest.mark.parametrize(("name", "reach"), [("ram", 8), ("stalker", 6), ("drake", 4)])
def test_a_special_attack_reaches_so_far_and_no_further(name, reach):
    warned = [bool(rested(f"a{'_' * gap}1", a=name).run(1).cues("ENEMY_WARNED")) for gap in (reach - 1, reach)]
    assert warned == [True, False]


def test_after_a_special_attack_an_enemy_stands_as_long_as_it_warned_and_then_rests():
    scene = rested("Xa1", FIREPROOF, a="drake", kinds={"rest_ticks": 54}).unhurtable()
    scene.ticks_until("ENEMY_BREATHED")
    assert (scene.ticks_until("ENEMY_WARNED"), scene.enemy.x) == (54, 6000)
    scene = rested("Xa1", FIREPROOF, a="drake").unhurtable()
    scene.ticks_until("ENEMY_BREATHED")
    assert scene.run(53).enemy.x == 6000 < scene.run(1).enemy.x
    assert scene.ticks_until("ENEMY_WARNED") >= 180 - 54


@pytest.mark.parametrize("seed", range(8))
def test_a_jelly_lands_on_its_mark_never_beside_a_player_nor_in_a_sealed_room(seed):
    scene = rested("1____a_X___", a="jelly", seed=seed).run(1)
    (mark,) = scene.enemy.target_cells
    scene.ticks_until("ENEMY_APPEARED")
    assert (scene.cues("ENEMY_VANISHED"), scene.cues("ENEMY_APPEARED"), scene.enemy.cell) == ([(5, 0)], [mark], mark)
    assert distance(mark, (0, 0)) >= 3
    assert mark[0] < 7


def test_a_jelly_may_land_on_any_other_cell_three_from_the_player():
    marks = {rested("1____a_", a="jelly", seed=seed).run(1).enemy.target_cells for seed in range(30)}
    assert marks == {((3, 0),), ((4, 0),), ((6, 0),)}


def test_a_jelly_whose_mark_is_taken_stays():
    scene = rested("1___a", ["speed"] * 4, a="jelly").unhurtable().walk(RIGHT, 3).bomb().run(60)
    assert (scene.cues("ENEMY_APPEARED"), scene.enemy.cell) == ([], (4, 0))


def test_a_ram_charges_down_its_lane():
    scene = rested("a______1", a="ram")
    assert (scene.run(48 + 55).is_down, scene.cues("ENEMY_RUSHED")) == (True, [(0, 0)])


def test_a_charge_ends_where_the_marked_lane_does():
    scene = rested("a_1_________", a="ram").unhurtable().run(48 + 64 + 30)
    assert (scene.enemy.x, scene.enemy.target_cells) == (8 * 6000, ())


def test_a_charge_goes_past_a_player_in_a_side_turning_and_stops_at_a_bomb():
    scene = rested("a___1_ XX_X_X XX___X", ["remote", *["speed"] * 4], a="ram").run(1).bomb()
    scene.walk(DOWN, 2).walk(LEFT, 2).run(50)
    assert (scene.enemy.x, scene.enemy.y) == (3 * 6000, 0)


def test_a_ram_sees_through_neither_bricks_nor_bombs():
    assert not rested("a__#_1", a="ram").run(600).cues("ENEMY_WARNED")
    scene = Scene("a__1_", ["remote"], a="ram").bomb().walk(RIGHT)
    assert not scene.rested().run(240).cues("ENEMY_WARNED")


def test_a_stalker_sprints_round_corners():
    assert rested("a__ XX_ _1_", a="stalker").run(54 + 75).is_down


def test_a_sprint_may_set_off_backwards_and_is_as_long_as_the_reach():
    scene = rested("_ _ _ _ _ 1 _ a _ _", a="stalker").unhurtable().run(54 + 90 + 20)
    assert scene.enemy.y == 6000


def test_a_drakes_breath_burns_players_but_not_enemies():
    scene = rested("a_s_1", a="drake").run(60)
    assert [event.cause for event in scene.of(PlayerDied)] == [Cause.ENEMY]
    assert (len(scene.game.enemies), scene.cues("ENEMY_BREATHED")) == (2, [(0, 0)])


def test_a_toad_swallows_one_bomb_which_its_owner_gets_back_and_the_next_gets_it():
    scene = rested("a_1___", [*FIREPROOF, "range"], a="toad").bomb().unhurtable()
    assert scene.run(40).cues("BOMB_SWALLOWED") == [(2, 0)]
    assert not scene.bomb().walk(RIGHT, 3).until_blast().game.enemies


def test_a_toad_waits_for_a_bomb_and_gulps_air_if_it_has_gone():
    assert not rested("a__1", a="toad").run(30).cues("ENEMY_WARNED")
    scene = rested("a__1", [*FIREPROOF, "remote"], a="toad").bomb().run(1, ACTION).run(60)
    assert (scene.cues("ENEMY_WARNED"), scene.cues("BOMB_SWALLOWED")) == ([(0, 0)], [])
