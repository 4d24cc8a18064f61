import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.sim import Command
from bomber.sim.state.events import PlayerDied
from tests.support.scenes import FLAME, FUSE, Scene, default_rules

CURSES = [name for name, kind in default_rules().items.items() if kind.curse_ticks]
GRACE = 60


def cursed(curse, picture="1c..............", holding=(), **options):
    scene = Scene(picture, holding, c=curse, **options)
    return scene.run_until(lambda: scene.player.curse, Command(RIGHT))


@pytest.mark.parametrize(("curse", "cells"), [("leadFeet", 1.87), ("jitters", 11.55), ("damp", 5.55)])
def test_speed_in_a_second_with_all_the_boots_there_are(curse, cells):
    scene = cursed(curse, holding=["speed"] * 4)
    before = scene.at[0]
    assert scene.run(60, Command(RIGHT)).at[0] - before == pytest.approx(cells)


def test_muddle_reverses_the_steering():
    assert cursed("muddle").walk(LEFT, 3).player.cell == (4, 0)


def test_hiccups_drop_every_bomb():
    assert cursed("hiccups", holding=["bomb", "bomb"]).walk(RIGHT, 5).bomb_cells == [(1, 0), (2, 0), (3, 0)]


def test_damp_powder_allows_no_bomb_or_mine():
    game = cursed("damp", holding=["mine"]).bomb().act().game
    assert (game.bombs, game.mines) == ([], ())


@pytest.mark.parametrize(("fuse", "left"), [(FUSE, 72), (60, 30), (20, 20)])
def test_a_short_fuse_is_shorter_but_never_hopeless(fuse, left):
    assert cursed("shortFuse", rules={"fuse_ticks": fuse}).bomb().ticks_until("BOMB_WENT_OFF") == left


@pytest.mark.parametrize("curse", CURSES)
def test_each_curse_wears_off_and_leaves_nothing_behind(curse):
    scene = cursed(curse, holding=["speed", "flameGuard"])
    assert scene.ticks_until("CURSE_ENDED") == default_rules().items[curse].curse_ticks
    assert (scene.player.curse, scene.player.powers) == (None, Scene("1", ["speed", "flameGuard"]).player.powers)


@pytest.mark.parametrize("curse", CURSES)
def test_each_curse_passes_by_touch_and_not_straight_back(curse):
    scene = cursed(curse, "1c.2", ["flameGuard", "bombPass"], teams=(0, 1)).run(GRACE)
    scene.run_until(lambda: scene.rival.curse, Command(), Command(LEFT))
    assert (scene.player.curse, scene.rival.curse.item) == (None, curse)
    assert scene.ticks_until("CURSE_PASSED") == GRACE
    assert scene.run_until(lambda: scene.cues("CURSE_ENDED")).game.tick == 8 + default_rules().items[curse].curse_ticks


def test_a_new_curse_replaces_the_old_and_a_death_ends_it():
    scene = cursed("damp", "1cm.s", m="jitters").walk(RIGHT, 1.2)
    assert (scene.player.curse.item, scene.bomb().bomb_cells) == ("jitters", [(2, 0)])
    assert scene.run_until(lambda: scene.is_down, Command(RIGHT)).player.curse is None


@pytest.mark.parametrize("mount", ["hopper", "boar"])
def test_a_mount_takes_one_hit(mount):
    scene = Scene("1..", [mount, "range"]).bomb().until_blast().run(FLAME)
    assert (scene.of(PlayerDied), scene.player.items, scene.player.powers.abilities) == ([], ("range",), ())
    assert scene.bomb().until_blast().is_down


def test_a_mount_takes_an_enemys_touch():
    scene = Scene("1s", ["boar"])
    scene.ticks_until("MOUNT_LOST", Command(RIGHT))
    assert not scene.run(89).is_down
    assert scene.run(1).is_down


def test_a_rider_leaves_another_mount_lying():
    scene = Scene("1hb", h="hopper", b="boar").walk(RIGHT, 2)
    assert (scene.player.powers.mount, scene.game.items) == ("hopper", {(2, 0): "boar"})


@pytest.mark.parametrize(
    ("picture", "cell"),
    [("1#.", (2, 0)), ("1X. ...", (2, 0)), ("1##", (0, 0)), ("1X.", (0, 0)), ("1[. ...", (0, 0)), ("1..", (0, 0))],
    ids=["a brick", "a wall", "not two", "not into a pocket", "not a door", "not nothing"],
)
def test_a_hopper_leaps(picture, cell):
    assert Scene(picture, ["hopper"]).act(RIGHT).run(30).player.cell == cell


def test_nothing_touches_a_hopper_in_the_air():
    scene = Scene(".1.. ....", ["hopper"]).bomb().walk(LEFT).run(FUSE - 20).act(RIGHT).until_blast()
    assert scene.player.powers.mount
    assert scene.run(22).cues("MOUNT_LOST") == [(2, 0)]


def test_a_boar_dashes_until_it_is_blocked_or_turned():
    def dashing():
        return Scene("1..........# ............", ["boar"]).run(1, Command(RIGHT)).act(RIGHT)

    assert dashing().run(29).at[0] == pytest.approx(6.0625)
    assert (dashing().run(90).at, dashing().run(90).player.dash_direction) == ((10, 0), None)
    assert dashing().run(9).walk(DOWN).run(30).player.cell == (2, 1)
    assert not Scene("1....", ["boar"]).act(RIGHT).cues("MOUNT_DASHED")


def test_of_two_mounts_in_a_kit_only_the_first_counts():
    assert Scene("1", ["hopper", "boar"]).player.powers == Scene("1", ["hopper"]).player.powers
