"""The puzzles in the window: the way there and back, undo by key and gamepad, and skipping."""

from bomber.saves.options import LEFT_KEYS


def in_the_first_puzzle(driver):
    return driver.click("Puzzles").tap("ENTER").wait(5)


def test_a_puzzle_is_solved_after_a_death_and_the_title_has_its_own_pack_again(drive):
    driver = drive()
    own_pack = driver.app.pack
    in_the_first_puzzle(driver).tap("SPACE").wait(0.1).tap("E").wait(4)
    assert (driver.screen, driver.game.deaths) == ("Play", 1)
    assert {"Undo", "Z", "Restart", "R"} <= driver.words()
    driver.tap("Z", "Z").hold("RIGHT", 3).wait_for("Results")
    best = driver.app.progress.value.bests[0]
    assert (best.stars, best.bombs) == (3, 0)
    driver.click("Quit").click("Back")
    assert (driver.screen, driver.app.pack, driver.app.progress.value.stars) == ("Title", own_pack, 0)


def test_a_gamepad_and_a_chosen_key_undo_and_restart(drive):
    driver = drive()
    driver.app.options.bind(LEFT_KEYS, "undo", "U")
    pad = in_the_first_puzzle(driver).plug_in()
    for undo in lambda: pad.tap("x"), lambda: driver.tap("U"):
        assert not driver.hold("RIGHT", 0.6).game.terrain.pushable
        undo()
        assert driver.game.terrain.pushable
    pad.tap("leftshoulder")
    assert driver.game.tick == 0


def test_the_pause_menu_skips_to_the_next_puzzle(drive):
    driver = in_the_first_puzzle(drive()).tap("ESCAPE").wait(0.4).click("Try the next one")
    assert driver.app.screens[0].spec.name == "Three Birds"


def test_an_ordinary_level_has_no_undo(drive):
    driver = drive().trial().wait(0.5)
    assert driver.tap("Z", "R").game.tick > 0
    assert "Undo" not in driver.words()
