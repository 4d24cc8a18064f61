from bomber.model.party import Party
from bomber.sim.campaign.run import Run


def labels(driver):
    return [control.label for control in driver.controls()]


def test_the_title_has_seven_buttons_with_continue_first(drive):
    driver = drive()
    assert labels(driver) == ["New game", "Single player", "Multiplayer", "Extras", "Journal", "Options", "Quit"]
    driver.app.progress.change(lambda progress: progress.save_run(Run(1, 5, Party(2))))
    assert labels(driver)[:2] == ["Continue: level 2", "Single player"]
    assert driver.tap("DOWN", "ENTER", "DOWN", "ENTER").screen == "NewGame"


def test_back_closes_a_sub_menu_and_never_quits(drive):
    driver = drive().tap("DOWN", "DOWN", "DOWN", "ENTER")
    assert "Replays" in labels(driver)
    assert driver.tap("ESCAPE").app.screens[-1].focused().label == "Extras"
    assert (driver.tap("ESCAPE", "ESCAPE").app.screens[-1].focused().label, driver.has_quit) == ("Quit", False)


def test_a_new_screen_takes_input_at_once_and_comes_to_rest(drive):
    driver = drive().click("Options").tap("LEFT")
    assert driver.app.options.music_percent == 60
    transition, screen = driver.app.transition, driver.app.screens[-1]
    assert transition.layer_for(screen) != transition.layer_for(None)
    driver.wait(0.2)
    assert transition.layer_for(screen) == transition.layer_for(None)
