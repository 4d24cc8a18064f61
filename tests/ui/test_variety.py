from bomber.bots import Bot
from bomber.sim import Outcome
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack

WALK = {"layout": "P____E\n_X_XXX", "brickCount": 0}


def pack_of(folder, *levels):
    return check_pack(write_pack(folder, {"data/levels.plist": plist({"levels": list(levels)})})).pack


def test_a_story_comes_before_the_first_attempt_only_and_a_hint_stays(drive, tmp_path):
    driver = drive(pack_of(tmp_path, WALK | {"story": "Once.\n\nTwice.", "hint": "Go right."})).new_game().wait(3)
    assert (driver.screen, driver.game.tick) == ("Dialog", 0)
    assert {"Once.", "Twice."} <= driver.words()
    assert "Go right." in driver.tap("ENTER").wait(3).words()
    assert driver.game.bombs == []
    assert driver.tap("ESCAPE").click("Restart the level").screen == "Play"


def test_a_lost_puzzle_offers_the_same_deal_again_for_nothing(drive, tmp_path):
    driver = drive(pack_of(tmp_path, WALK | {"bombSupply": 1})).trial()
    level = driver.game.level
    assert "1 left" in driver.words()
    driver.tap("SPACE").hold("RIGHT", 0.9).wait_for("Dialog").click("Try again")
    assert (driver.screen, driver.game.level, driver.game.lives, driver.game.tick) == ("Play", level, 3, 0)


def test_the_panel_names_what_is_left_in_the_packs_words(drive, tmp_path):
    field = {"map": "field.tmx", "brickCount": 9, "enemies": {"ram": 2, "toad": 1}, "items": {"life": 2, "kick": 1}}
    few = field | {"defeat": ["ram"], "collect": {"life": 2}}
    many = field | {"defeat": ["ram", "toad"], "collect": {"life": 2, "kick": 1}, "survive": 65}
    driver = drive(pack_of(tmp_path, few, many, {"layout": "P_D_E\nK_XXX", "brickCount": 0}))
    assert {"Defeat: Ram ×2", "Collect: Extra Life ×2", "2 left"} <= driver.trial(0).words()
    assert {"Ram", "Toad", "1:05", "and 2 more"} <= driver.trial(1).words()
    assert {"Locked", "Find what opens it"} <= driver.trial(2).words()
    assert "Take the key to it" in driver.hold("DOWN", 0.3).words()


def test_every_example_can_be_won_and_is_drawn_all_the_way(drive, starter, monkeypatch):
    driver = drive(starter.pack)
    for index in range(2, len(starter.plans)):
        driver.trial(index)
        if driver.screen == "Dialog":
            driver.draw().click("Begin")
        bot = Bot(driver.game.setup, 0, starter.pack.skills["expert"])
        monkeypatch.setattr(driver.app.screens[0]._mode.attempt, "_pilots", [(bot, None)])
        while not driver.game.outcome:
            driver.wait(2.3).draw()
        assert driver.game.outcome is Outcome.CLEARED
