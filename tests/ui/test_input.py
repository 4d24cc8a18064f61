import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.sim import Command
from bomber.ui.input.controls import Action


@pytest.fixture
def playing(drive):
    return drive().trial()


@pytest.mark.parametrize("keys", [("UP", "RIGHT", "DOWN", "LEFT"), "WDSA"])
def test_arrows_and_wasd_move_and_a_tap_shorter_than_a_tick_counts_once(playing, keys):
    for key, direction in zip(keys, (UP, RIGHT, DOWN, LEFT), strict=True):
        assert playing.tap(key).app.controls.command() == Command(direction)
        assert playing.app.controls.command() == Command()


def test_the_newer_of_two_held_directions_leads(playing):
    assert playing.down("RIGHT").wait(0.1).down("DOWN").app.controls.command() == Command(DOWN, RIGHT)
    assert playing.up("DOWN").app.controls.command() == Command(RIGHT)


def test_a_held_bomb_key_lays_one_bomb(playing):
    playing.down("SPACE")
    assert [playing.down("SPACE").app.controls.command().bomb for _ in range(3)] == [True, False, False]


def test_the_key_that_resumes_lays_no_bomb(playing):
    assert playing.tap("ESCAPE").screen == "Pause"
    assert playing.tap("SPACE").wait(0.2).screen == "Play"
    assert not playing.game.bombs


def test_losing_focus_pauses_and_leaves_no_key_stuck(playing):
    playing.down("RIGHT").app.on_deactivate()
    assert (playing.screen, playing.wait(1).game.tick) == ("Pause", 0)
    assert playing.tap("ENTER").wait(0.5).game.players[0].x == 0


def test_a_stall_never_fast_forwards(playing):
    playing.app.on_update(2.0)
    assert 1 <= playing.game.tick <= 5


def test_game_speed_slows_the_game(playing):
    playing.tap("ESCAPE").click("Options").tap("DOWN", "DOWN", *["LEFT"] * 9, "ESCAPE", "ESCAPE")
    assert playing.wait(2).game.tick == pytest.approx(60, abs=1)


def test_a_rebound_key_works_shows_in_prompts_and_is_remembered(drive):
    driver = drive().click("Options").click("Controls").click("Space").tap("W")
    driver = drive().trial()
    assert driver.tap("W").app.controls.command() == Command(bomb=True)
    assert driver.tap("SPACE").app.controls.command() == Command(UP)
    assert driver.app.screens[0].prompt(Action.BOMB, "").keys == ("W", "Enter")


def test_a_gamepad_steers_by_d_pad_and_by_stick_beyond_a_dead_zone(playing):
    pad, command = playing.plug_in(), playing.app.controls.command
    pad.tap("dpup")
    assert command() == Command(UP)
    pad.set(leftx=25, lefty=-20)
    assert command() == Command()
    pad.set(leftx=90).tap("a")
    assert command() == Command(RIGHT, bomb=True)
    pad.set(leftx=0, lefty=90)
    assert command() == Command(DOWN)
    assert playing.app.screens[0].prompt(Action.BOMB, "").keys == ("A",)


def test_pulling_a_gamepad_out_pauses_and_one_plugged_in_carries_on(playing):
    playing.plug_in().set(dpright=True).pull_out()
    assert playing.screen == "Pause"
    playing.plug_in().tap("start")
    assert playing.wait(0.5).screen == "Play"
    assert playing.game.players[0].x == 0


def test_a_trigger_can_be_bound(drive):
    driver = drive().click("Options").click("Controls")
    pad = driver.plug_in()
    driver.click("Space").tap("ESCAPE", "RIGHT", "RIGHT", "ENTER")
    pad.set(righttrigger=100).set(righttrigger=0)
    driver.trial()
    pad.set(righttrigger=100)
    assert driver.app.controls.command().bomb


@pytest.mark.parametrize(
    ("name", "guid", "keys"),
    [
        ("Some Pad", "030000005e0400008e02000010010000", ["A", "B"]),
        ("Wireless Controller", "030000004c050000e60c000011810000", ["×", "○"]),
        ("Pro Controller", "050000007e0500000920000001800000", ["B", "A"]),
        ("Fight Stick for PS4", None, ["×", "○"]),
    ],
)
def test_prompts_show_what_is_printed_on_the_pad_in_use(drive, name, guid, keys):
    driver = drive().click("Options")
    _first, second = driver.plug_in(), driver.plug_in()
    second.controller.name, second.controller.guid = name, guid
    second.tap("dpdown")
    assert [prompt.keys[0] for prompt in driver.draw().app.screens[-1].prompts()] == keys
    assert [prompt.keys[0] for prompt in driver.tap("DOWN").app.screens[-1].prompts()] == ["Enter", "Esc"]
