import pytest
from msgspec.structs import replace

from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.sim import Command
from bomber.sim.state.events import ItemTaken
from tests.support.scenes import ACTION, FUSE, Scene, default_rules


def taking(kind, picture="1i______ ________", **options):
    scene = Scene(picture, i=kind, **options).walk(RIGHT, 0.5)
    assert [event.item for event in scene.of(ItemTaken)] == [kind]
    return scene.run(8, Command(RIGHT))


def test_bomb_allows_a_second_bomb():
    assert len(taking("bomb").bomb().walk(RIGHT).bomb().walk(RIGHT).bomb().game.bombs) == 2


def test_range_lengthens_the_flame():
    assert max(taking("range").bomb().until_blast().game.flames) == (4, 0)


def test_speed_quickens_the_player():
    scene = taking("speed")
    before = scene.at[0]
    assert scene.run(60, Command(RIGHT)).at[0] - before == pytest.approx(4.2)


def test_powers_have_their_caps():
    powers = Scene("1", ["bomb", "range", "speed"] * 20).player.powers
    assert (powers.bomb_capacity, powers.blast.range_cells, powers.steps_per_tick) == (8, 7, 555)


@pytest.mark.parametrize("obstacle", "X#s")
def test_kick_slides_a_bomb_until_something_is_in_its_way(obstacle):
    scene = taking("kick", f"1i____{obstacle}_").bomb().walk(LEFT).walk(RIGHT, 0.25).run(60)
    assert scene.bomb_cells == [(5, 0)]


def test_without_kick_a_bomb_stays():
    assert Scene("_1___").bomb().walk(LEFT).walk(RIGHT).bomb_cells == [(1, 0)]


def test_pierce_breaks_every_brick_in_range_but_no_wall():
    scene = taking("pierce", "1i### _X___ _#___").bomb().until_blast()
    assert scene.game.terrain.bricks == {(4, 0), (1, 2)}


def test_clock_adds_time():
    assert taking("clock", seconds=10).game.ticks_left == (10 + 45) * 60 - 16


def test_shield_protects_for_a_while():
    scene = taking("shield", "1is").walk(RIGHT).run(11 * 60)
    assert not scene.is_down
    assert scene.run(60).is_down


def test_remote_bombs_wait_and_go_off_oldest_first():
    scene = taking("remote", holding=["bomb"]).bomb().walk(RIGHT, 3).bomb().walk(RIGHT).walk(DOWN).run(3 * FUSE)
    assert not scene.cues("BOMB_WENT_OFF")
    assert scene.run(1, ACTION).cues("BOMB_WENT_OFF") == [(1, 0)]
    assert scene.run(1, ACTION).cues("BOMB_WENT_OFF") == [(1, 0), (4, 0)]


def test_brick_pass_walks_through_bricks_without_taking_or_bombing_there():
    scene = taking("brickPass", "1iR_X_", r="range").walk(RIGHT).bomb().walk(RIGHT, 3)
    assert (scene.at, len(scene.game.items), scene.game.bombs) == ((3, 0), 1, [])


def test_bomb_pass_walks_through_bombs():
    assert taking("bombPass").bomb().walk(LEFT).walk(RIGHT, 2).at == (2, 0)


def test_flame_guard_stops_flames_but_not_enemies():
    scene = taking("flameGuard", "1i___s").bomb().until_blast().run(30)
    assert not scene.is_down
    assert scene.walk(RIGHT, 4).is_down


@pytest.mark.parametrize(("before", "after"), [(3, 4), (9, 9)])
def test_life_adds_one_up_to_the_cap(before, after):
    assert taking("life", lives=before).game.lives == after


def test_reveal_marks_the_exit():
    assert not Scene("1_E").game.exit_is_revealed
    assert taking("reveal", "1i_E").game.exit_is_revealed


def test_items_add_up_and_say_who_took_them_where():
    scene = Scene("2__ 1ab", a="reveal", b="range").walk(RIGHT, 2)
    assert [(event.player, event.cell) for event in scene.of(ItemTaken)] == [(0, (1, 1)), (0, (2, 1))]
    assert scene.game.score == sum(scene.game.rules.items[name].score for name in ("reveal", "range"))
    assert scene.game.exit_is_revealed


def test_a_clock_does_not_lengthen_a_battle():
    assert Scene("1c2", c="clock", seconds=100, teams=(0, 1)).walk(RIGHT).game.ticks_left == 100 * 60 - 16


def test_a_harmful_item_leaves_one_bomb_one_cell_of_range_and_half_the_speed():
    items = default_rules().items
    curse = replace(items["speed"], bombs=-9, range_cells=-9, steps_per_tick=-999)
    powers = Scene("1", ["speed"], rules={"items": {**items, "speed": curse}}).player.powers
    assert (powers.bomb_capacity, powers.blast.range_cells, powers.steps_per_tick) == (1, 1, 187)


@pytest.mark.parametrize("kicker", ["kick", "bouncer"])
def test_a_bomb_walker_who_can_kick_still_kicks(kicker):
    scene = Scene(".1.....", [kicker, "bombPass"]).bomb().walk(LEFT).walk(RIGHT)
    assert (scene.cues("BOMB_KICKED"), scene.player.cell) == ([(1, 0)], (1, 0))
    assert scene.bomb_cells == [(3, 0)]


def test_a_bomb_walker_who_can_kick_walks_through_a_bomb_that_has_no_room_to_slide():
    scene = Scene(".1#", ["kick", "bombPass"]).bomb().walk(LEFT).walk(RIGHT)
    assert (scene.cues("BOMB_KICKED"), scene.player.cell, scene.bomb_cells) == ([], (1, 0), [(1, 0)])


def test_a_pack_can_have_a_bomb_walker_pass_every_bomb():
    scene = Scene(".1...", ["kick", "bombPass"], rules={"kicks_before_passing": False}).bomb().walk(LEFT)
    assert (scene.walk(RIGHT, 2).player.cell, scene.bomb_cells) == ((2, 0), [(1, 0)])
