"""The screens round a run: a new game, upgrades, the story, the ending, and the camera."""

from datetime import date

import pytest

from bomber.model.party import Party
from bomber.saves.progress import HighScore
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack
from tests.support.scenes import clear_bricks

STROLL = {"layout": "P_E\n___", "brickCount": 0, "offersUpgrade": True, "timeLimit": 20}
ENDING = {"title": "Home!", "scenes": [{"picture": "pictures/backdrops/dawn.png", "text": text} for text in "AB"]}


@pytest.fixture
def pack(tmp_path):
    levels = [
        STROLL | {"name": "One"},
        STROLL | {"name": "Treat", "starsNeeded": 3},
        STROLL | {"name": "Two", "world": "dunes", "story": "Sand at last."},
    ]
    keys = {"levels": levels, "ending": ENDING, "heroes": {"Wren": {"starsNeeded": 5}}}
    files = {"data/levels.plist": plist(keys), "data/difficulties.plist": plist({"secondLoop": {"starsNeeded": 6}})}
    return check_pack(write_pack(tmp_path, files)).pack


def clear_level(driver):
    clear_bricks(driver.wait(1.6).game)
    return driver.hold("RIGHT", 0.8).wait_for("Results")


def test_a_whole_run_with_its_upgrades_bonus_stage_story_ending_and_second_loop(drive, pack):
    driver = clear_level(drive(pack).new_game())
    assert "Opened: Treat (bonus stage)" in driver.words()
    chosen = driver.tap("ENTER").wait_for("Upgrade").tap("RIGHT").app.screens[-1].offer[2]
    assert driver.tap("ENTER").app.progress.value.saved_run(pack).upgrades == (chosen.name,)
    assert "The bonus stage is over" in driver.wait(50).wait_for("Dialog").words()
    assert {"Sunken Dunes", "Sand at last."} <= driver.tap("ENTER").wait_for("Story").words()
    assert "A" in clear_level(driver.tap("ENTER")).tap("ENTER").wait_for("Story").words()
    assert "B" in driver.tap("ENTER").wait(0.7).words()
    assert {"Home!", "Normal  ·  6 of 9 stars"} <= driver.tap("ENTER").wait_for("Victory").words()
    assert driver.click("On to the Second Loop").app.progress.value.saved_run(pack).difficulty == "secondLoop"


def test_an_upgrade_that_was_not_chosen_before_quitting_is_offered_on_continuing(drive, pack):
    offered = clear_level(drive(pack).new_game()).tap("ENTER").wait_for("Upgrade").words()
    assert drive(pack).click("Continue: level 2").wait_for("Upgrade").words() == offered


def test_a_reroll_brings_other_cards_and_quitting_doesnt_undo_it(drive, pack):
    driver = clear_level(drive(pack).new_game()).tap("ENTER").wait_for("Upgrade")
    first = driver.app.screens[-1].offer
    second = driver.click("Reroll (3 left)").app.screens[-1].offer
    assert not any(upgrade in first for upgrade in second)
    resumed = drive(pack).click("Continue: level 2").wait_for("Upgrade")
    assert (resumed.app.screens[-1].offer, "Reroll (2 left)" in resumed.words()) == (second, True)


def test_a_skip_gives_a_life_and_goes_on_to_the_level(drive, pack):
    driver = clear_level(drive(pack).new_game()).tap("ENTER").wait_for("Upgrade")
    saved = driver.click("Skip: +1 life  ·  +2 rerolls").app.progress.value.saved_run(pack)
    assert (driver.screen, saved.party.lives, saved.upgrades, saved.is_owed_an_upgrade) == ("Play", 4, (), False)


def test_the_game_over_screen_shows_the_build(drive, pack):
    driver = drive(pack)
    driver.app.progress.change(lambda progress: progress.save_run(Run(0, 5, Party(1), upgrades=("bowler",))))
    driver = drive(pack).tap("ENTER").wait(2)
    driver.game.ticks_left = 1
    assert "Bowler" in driver.wait_for("GameOver").click("Your build").words()


def test_the_opening_is_told_once_and_not_in_a_designers_trial(drive):
    assert drive().trial().screen == "Play"
    driver = drive().new_game()
    assert (driver.screen, driver.tap("ESCAPE").screen) == ("Story", "Play")
    assert driver.tap("ESCAPE").click("Restart the level").screen == "Play"


def test_two_together_can_start_over(drive, pack):
    driver = drive(pack)
    driver.app.progress.change(lambda progress: progress.save_run(Run(2, 5, Party(3, items=((), ())))))
    driver.click("Play together").tap("SPACE").click("Add a bot").click("Start").click("New game").click("Start over")
    assert driver.app.progress.value.saved_run(pack, players=2).level_index == 0


def test_a_hero_that_is_shut_can_be_seen_but_not_started(drive, pack):
    driver = drive(pack).click("New game").click("Hero", 0.95)
    assert "Opens with 5 stars" in driver.words()
    assert driver.click("Start").screen == "NewGame"
    assert driver.click("Hero", 0.95).click("Difficulty", 0.95).click("Start").game.party.hero_of(0) == 2
    assert driver.app.progress.value.saved_run(pack).difficulty == "hard"


def test_a_new_game_asks_before_it_ends_a_saved_run(drive, pack):
    clear_level(drive(pack).new_game())
    driver = drive(pack).click("New game").click("Start").wait(0.5).tap("ENTER")
    assert driver.app.progress.value.saved_run(pack).level_index == 1
    assert driver.click("Start").click("Start over").app.progress.value.saved_run(pack).level_index == 0


def test_a_game_over_offers_the_easier_difficulty(drive, pack):
    driver = drive(pack).new_game()
    driver.game.lives = driver.game.ticks_left = 1
    assert driver.wait_for("GameOver").click("Try again on Easy").game.lives == 5


def test_a_descent_is_continued_unless_a_seed_is_typed(drive, pack):
    driver = drive(pack).click("Endless").click("Start")
    driver.game.enemies.clear()
    driver.game.players[0].put_on(driver.game.level.exit)
    clear_bricks(driver.game)
    driver.wait_for("Results")
    assert drive(pack).click("Endless").tap("ENTER").screen == "Upgrade"
    (driver := drive(pack).click("Endless").click("Type a seed")).app.on_text("X")
    assert driver.tap("ENTER").app.progress.value.saved_run(pack, is_endless=True).endless_seed == "X"


@pytest.mark.parametrize(
    ("clear_tick", "spare", "taken", "has_the_star"),
    [(570, "0:11", "0:09", True), (600, "0:11", "0:09", True), (601, "0:10", "0:10", False)],
)
def test_the_time_taken_and_the_time_to_spare_add_up_to_the_limit(
    drive, tmp_path, clear_tick, spare, taken, has_the_star
):
    levels = [STROLL | {"name": name} for name in ("One", "Two")]
    pack = check_pack(write_pack(tmp_path, {"data/levels.plist": plist({"levels": levels})})).pack
    driver = drive(pack).new_game().wait(1.6)
    game = driver.game
    while game.tick < clear_tick - 1:
        driver.wait(1 / 60)
    clear_bricks(game)
    game.players[0].put_on(game.level.exit)
    assert {f"{spare} to spare", "Under 0:10"} <= driver.wait_for("Results").words()
    assert (game.tick, driver.app.progress.value.stars) == (clear_tick, 2 + has_the_star)
    driver.app.flows.show_title()
    driver.click("Choose a level")
    driver.app.screens[-1].focus_on(driver.control("One").key)
    driver.draw().wait(2)
    assert {f"Best time {taken}", "A star for under 0:10"} <= driver.words()
    driver.app.flows.show_title()
    assert any(words.endswith(taken) for words in driver.click("Replays").wait_for_packs().words())


@pytest.mark.parametrize("seed", [None, "endless"])
def test_old_high_scores_have_a_page_that_says_so(drive, pack, seed):
    driver = drive(pack)
    driver.app.progress.change(lambda progress: progress.note_score(HighScore(1234, 2, 1, date(2026, 1, 1), seed)))
    assert {"High scores from an earlier version", "Version 0.1", "1,234"} <= driver.click("High scores").words()
    assert "1,234" not in driver.click("").words()


def test_the_camera_follows_the_hero_until_a_key_shows_the_whole_board_which_is_remembered(drive):
    driver = drive().trial().draw()
    view = driver.app.screens[0].view
    assert (view.scrolls, view.cell_size >= 60, view.part_shown.left) == (True, True, 0)
    driver.game.players[0].put_on((29, 0))
    assert driver.wait(1).draw().app.screens[0].view.part_shown.right == pytest.approx(1)
    assert driver.tap("C").wait(2).draw().app.screens[0].view.part_shown == (0, 0, 1, 1)
    assert not drive().trial().draw().app.screens[0].view.scrolls
