"""The keys that work menus also lay bombs, so a screen that hands over to play must not pass them on."""

import pytest

from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack

LEVEL = {"layout": "P___E\n_X_X_", "brickCount": 0, "story": "Once upon a time."}
ARENA = {"layout": "P___P\n_X_X_", "brickCount": 0}


@pytest.fixture
def driver(drive, tmp_path):
    files = {"data/levels.plist": plist({"levels": [LEVEL], "arenas": [ARENA]})}
    return drive(check_pack(write_pack(tmp_path, files)).pack)


@pytest.mark.parametrize("control", ["ENTER", "SPACE", "a"])
@pytest.mark.parametrize("seconds_apart", [0.1, 0.5, 1.2])
def test_pressing_on_through_the_story_and_the_banner_lays_no_bomb_until_the_key_has_rested(
    driver, control, seconds_apart
):
    hand = driver.plug_in() if control == "a" else driver
    while driver.screen != "Play" or driver.game.tick < 180:
        hand.tap(control)
        driver.wait(seconds_apart)
        assert driver.screen != "Play" or not driver.game.bombs
    driver.wait(1.6)
    hand.tap(control)
    assert len(driver.wait(0.1).game.bombs) == 1


def test_a_player_who_has_moved_lays_a_bomb_at_once(driver):
    driver.trial().wait(0.5).tap("ENTER").hold("RIGHT", 0.05).tap("ENTER")
    assert len(driver.wait(0.1).game.bombs) == 1


def test_a_bomb_key_that_worked_no_menu_lays_a_bomb_at_once(driver):
    assert len(driver.trial().wait(0.5).tap("ENTER", "SPACE").wait(0.1).game.bombs) == 1


def test_a_second_press_on_resume_lays_no_bomb(driver):
    driver.trial().wait(0.5).tap("ENTER").wait(2).tap("ESCAPE", "ENTER").wait(0.3).tap("ENTER")
    assert (driver.screen, driver.wait(0.1).game.bombs) == ("Play", [])


def test_one_players_moving_does_not_let_anothers_extra_press_through(driver):
    driver.click("Play together").tap("SPACE", "RSHIFT", "SPACE").wait(0.5).tap("SPACE")
    driver.hold("LEFT", 0.2).tap("SPACE", "ENTER")
    assert [bomb.cell for bomb in driver.wait(0.1).game.bombs] == [driver.game.players[1].cell]
