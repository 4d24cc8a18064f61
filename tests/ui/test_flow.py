import gc
import weakref

import pytest

from bomber.library.entry import PackCategory
from bomber.model.party import Party
from bomber.saves import progress_store
from bomber.sim.campaign.run import Run, Star
from bomber.workshop.check import check_pack
from tests.support.disk import full_disk
from tests.support.packs import plist, write_pack
from tests.support.scenes import clear_bricks

SHORT_WALK = {"layout": "P_E\n_X_", "brickCount": 0, "timeLimit": 20}
TWO_LEVELS = {"data/levels.plist": plist({"levels": [SHORT_WALK | {"name": "One"}, SHORT_WALK | {"name": "Two"}]})}


@pytest.fixture
def pack(tmp_path):
    return check_pack(write_pack(tmp_path, TWO_LEVELS)).pack


def clear_level(driver):
    driver.wait(1.6).tap("SPACE").wait(0.1).draw()
    driver.game.players[0].safe_until = 999
    return driver.wait(3.1).draw().hold("RIGHT", 0.6).wait_for("Results")


def lose_a_life(driver):
    return driver.wait(1.6).tap("SPACE").wait(2.6)


def test_a_campaign_runs_from_the_title_to_the_ending_and_the_high_scores(drive, pack):
    driver = clear_level(drive(pack).new_game())
    score = driver.game.score
    assert driver.tap("ENTER").game.score == score
    final_score = clear_level(driver).game.score
    assert driver.tap("ENTER").wait_for("Victory").tap("ENTER").screen == "Title"
    (entry,) = drive(pack).app.progress.value.high_scores
    assert (entry.score, entry.levels_cleared) == (final_score, 2)


def test_a_level_cleared_is_there_to_continue_from_after_a_restart(drive):
    pack = check_pack(write_pack(PackCategory.ADDED.folder / "theirs", TWO_LEVELS)).pack
    assert drive(pack).click("Choose a level").click("Two").screen == "WorldMap"
    score = clear_level(drive(pack).new_game()).game.score
    driver = drive(pack).click("Continue: level 2")
    assert (driver.app.screens[0].spec.name, driver.game.score) == ("Two", score)
    assert drive(pack).click("Choose a level").click("Two").screen == "Play"


def test_going_back_to_an_earlier_level_keeps_the_saved_run(drive, pack):
    saved = clear_level(drive(pack).new_game()).app.progress.value.saved_run(pack)
    driver = clear_level(drive(pack).click("Choose a level").click("One"))
    assert driver.app.progress.value.saved_run(pack) == saved


def test_a_window_left_at_the_title_does_not_undo_what_another_has_played(drive, pack):
    driver = drive(pack)
    progress_store(pack, pytest.fail).change(lambda progress: progress.save_run(Run(1, 5, Party(2, 900))))
    assert "Start over?" in driver.new_game().words()
    assert drive(pack).click("Continue: level 2").game.score == 900


def test_a_window_takes_up_the_others_progress_when_it_is_turned_to(drive, pack):
    driver = drive(pack)
    progress_store(pack, pytest.fail).change(lambda progress: progress.save_run(Run(1, 5, Party(2))))
    driver.app.on_activate()
    assert "Continue: level 2" in driver.words()


def test_neither_a_restart_nor_quitting_nor_a_kill_gives_a_life_or_its_star_back(drive, pack):
    driver = lose_a_life(drive(pack).new_game())
    assert progress_store(pack, pytest.fail).value.saved_run(pack).party.lives == 2
    assert driver.tap("ESCAPE").click("Restart the level").game.lives == 2
    assert driver.tap("ESCAPE").click("Quit").click("Continue: level 1").game.lives == 2
    assert not clear_level(driver).app.screens[-1].stars[Star.NO_LIFE_LOST]


def test_the_last_life_cannot_be_restarted_away(drive, pack):
    driver = drive(pack).new_game()
    driver.game.lives = 1
    assert lose_a_life(driver).tap("ESCAPE").click("Give up").screen == "GameOver"


def test_an_endless_score_counts_from_each_level_on_and_stands_once(drive, pack):
    driver = drive(pack).click("Endless").click("Start")
    for score in (70, 90):
        driver.game.score, driver.game.ticks_left = score, 1
        driver.wait(1.6)
        assert [entry.score for entry in progress_store(pack, pytest.fail).value.high_scores] == [score]
        driver.wait(2.3)


def test_a_level_with_no_name_shows_its_number_once(drive, tmp_path):
    files = {"data/levels.plist": plist({"levels": [SHORT_WALK]})}
    words = drive(check_pack(write_pack(tmp_path, files)).pack).new_game().words()
    assert {text for text in words if "Level" in text} == {"Level 1"}


def test_a_designers_trial_saves_no_progress(drive, pack, home):
    clear_level(clear_level(drive(pack).trial()).tap("ENTER")).tap("ENTER")
    assert not (home / "bomber/progress").exists()


def test_time_runs_out_until_the_game_is_over_and_trying_again_starts_afresh(drive, pack):
    driver, seeds = drive(pack).trial(), set()
    for lives in (3, 2, 1):
        assert driver.game.lives == lives
        seeds.add(driver.game.level.seed)
        driver.wait(21).draw().wait(3)
    assert len(seeds) == 3
    assert driver.wait_for("GameOver").click("Try again").game.lives == 3


def test_the_endless_mode_starts_a_new_seed_and_a_typed_seed_gives_the_same_level_again(drive):
    def level(seed):
        driver = drive().click("Endless").click("Type a seed")
        for char in seed:
            driver.app.on_text(char)
        return driver.tap("ENTER").game.level

    assert drive().click("Endless").tap("ENTER").game.level != level("wasd")
    assert level("wa") == drive().click("Endless").click("Type a seed").click("W").click("A").click("Start").game.level


def test_a_seed_can_be_typed_in_a_layout_of_another_script(drive):
    driver = drive().click("Endless").click("Type a seed").tap("W")
    driver.app.on_text("ц")
    assert driver.app.screens[-1].typed_text == "W"


def test_an_endless_run_that_is_given_up_keeps_its_score(drive):
    driver = drive().click("Endless").click("Start")
    driver.game.score = 70
    driver.tap("ESCAPE").click("Quit")
    assert [entry.score for entry in driver.app.progress.value.high_scores if entry.endless_seed] == [70]


def test_an_item_says_what_it_does_the_first_time(drive, tmp_path):
    entry = {"layout": "P_?\n_XE", "brickCount": 0, "itemWeights": {"kick": 1}}
    driver = drive(check_pack(write_pack(tmp_path, {"data/levels.plist": plist({"levels": [entry]})})).pack).trial()
    clear_bricks(driver.game, (2, 0))
    assert "Walk into a bomb to kick it. Action stops it." in driver.hold("RIGHT", 0.6).words()
    clear_bricks(driver.trial().game, (2, 0))
    assert "Walk into a bomb to kick it. Action stops it." not in driver.hold("RIGHT", 0.6).words()


def test_level_one_teaches_step_by_step(drive):
    driver = drive().trial(seed=48213).wait(0.1)
    assert "Walk" in driver.words()
    assert "Get off the marked cells!" in driver.tap("SPACE").wait(0.1).words()


def test_a_damaged_save_is_reported_on_screen(drive, home):
    (path := home / "bomber/options.json").parent.mkdir(parents=True)
    path.write_text("{")
    assert "is damaged" in drive().app.notices.waiting[0][0]


def test_a_save_that_failed_is_made_on_quitting_though_another_pack_is_open(drive, starter, built_in):
    app = drive(starter.pack).app
    with full_disk():
        app.progress.change(lambda progress: progress.save_run(Run(1, 5, Party(2))))
        app.choose_pack(built_in.pack)
    assert progress_store(starter.pack, pytest.fail).value.saved_run(starter.pack) is None
    app.on_close()
    assert progress_store(starter.pack, pytest.fail).value.saved_run(starter.pack).level_index == 1


def test_a_closed_window_is_freed(drive):
    closed = weakref.ref(drive().trial().wait(0.1).draw().app)
    drive()
    gc.collect()
    assert closed() is None


def test_a_notice_takes_the_place_of_the_prompts_that_it_would_half_cover(drive):
    driver = drive()
    driver.app.notices.inform("Saved.", seconds=0.2)
    assert driver.words() & {"Saved.", "Choose"} == {"Saved."}
    assert driver.wait(0.3).words() & {"Saved.", "Choose"} == {"Choose"}
