from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bomber.model.party import Party
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack
from tests.support.scenes import clear_bricks


def shows_a_star(driver):
    driver.app.top_canvas.forget_cached()
    with patch.object(driver.app.top_canvas, "picture", wraps=driver.app.top_canvas.picture) as picture:
        driver.draw()
    return any(call.args[0] is textures.STAR for call in picture.call_args_list)


def seeds_shown(driver):
    return {words.split("Seed ")[1].split()[0] for words in driver.words() if "Seed " in words}


@pytest.fixture
def driver(drive, tmp_path):
    files = {"data/levels.plist": plist({"levels": [{"layout": "P_E\n__X", "brickCount": 0}]})}
    return drive(check_pack(write_pack(tmp_path, files)).pack)


def clear_the_level(driver):
    clear_bricks(driver.game)
    driver.game.enemies.clear()
    return driver.down("RIGHT").wait_for("Results")


def test_the_endless_mode_shows_the_seed_to_share_and_no_stars(driver):
    driver.click("Endless").click("Type a seed").app.on_text("pickle")
    driver.click("Start").wait(1.6)
    assert (shows_a_star(driver), seeds_shown(driver.tap("ESCAPE"))) == (False, {"PICKLE"})
    clear_the_level(driver.tap("ESCAPE"))
    assert (seeds_shown(driver), shows_a_star(driver)) == ({"PICKLE"}, False)


def test_the_campaign_shows_the_levels_seed_and_its_stars(driver):
    driver.trial(seed=77)
    assert (shows_a_star(driver), seeds_shown(driver.tap("ESCAPE"))) == (True, {"77"})
    assert shows_a_star(clear_the_level(driver.tap("ESCAPE")))


def test_the_shop_and_the_way_on_are_chosen_with_keys_and_saved(drive):
    driver = drive()
    run = replace(Run.endless("KEYS", Party(3)), level_index=1, purse=12, shop_stock=("stomp",))
    driver.app.progress.change(lambda progress: progress.save_run(run))
    driver.app.flows.show_title()
    driver.click("Endless").tap("ENTER").wait(0.5).tap("ENTER", "RIGHT", "ENTER")  # The life is too dear by then.
    saved = driver.app.progress.value.endless_runs[1]
    assert (driver.screen, saved.upgrades, saved.purse, saved.lives) == ("Shop", ("stomp",), 3, 3)
    way = driver.tap("ESCAPE", "ENTER").wait(0.5).app.screens[-1].ways[2]
    assert way.spec.name in driver.tap("RIGHT", "ENTER").wait(0.5).words()
    assert driver.app.progress.value.endless_runs[1].ways == (0, 2)
