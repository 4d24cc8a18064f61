from dataclasses import replace

import pytest

from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack
from tests.support.scenes import clear_bricks

ARENA = {"layout": "XXX_\nP__P\n_XXX\n__XX", "brickCount": 0}
LEVEL = {"layout": "P_E\n_X_", "brickCount": 0}


@pytest.fixture
def pack(tmp_path):
    files = {
        "data/levels.plist": plist({"levels": [LEVEL] * 2, "arenas": [ARENA]}),
        "data/rules.plist": plist({"range": 3}),
    }
    return check_pack(write_pack(tmp_path, files)).pack


def test_two_gamepads_play_a_round_though_one_is_pulled_out_in_the_middle(drive, pack):
    driver = drive(pack).click("Play together")
    first, second = driver.plug_in().tap("a"), driver.plug_in().tap("a")
    driver.fight()
    first.tap("a").set(dpdown=True)
    second.set(leftx=-100)
    driver.wait(0.27)
    second.pull_out()
    assert driver.draw().screen == "Pause"
    cells = [player.cell for player in driver.wait(5).game.players]
    assert (cells, len(driver.game.bombs)) == ([(0, 2), (2, 1)], 1)

    driver.plug_in().tap("start").set(dpright=True)
    first.set(dpright=True)
    assert [player.cell for player in driver.wait(1).game.players] == [(1, 3), (3, 1)]
    assert "Player 1 wins the match!" in driver.wait_for("Scoreboard").words()
    assert driver.click("Quit").screen == "Lobby"
    assert len(driver.app.screens[-1].lineup.seats) == 2


def test_a_match_goes_on_until_someone_has_enough_rounds(drive, pack):
    driver = drive(pack).click("Play together").tap("SPACE", "ENTER").fight(rounds_to_win=2)
    assert "A draw!" in driver.tap("SPACE").wait_for("Scoreboard").words()
    for heading in ("Player 2 takes the round", "Player 2 wins the match!"):
        driver.click("Next round").wait(1.6).tap("SPACE").hold("UP", 0.5)
        assert heading in driver.wait_for("Scoreboard").words()


def test_the_lobby_says_why_a_game_cannot_start(drive, pack):
    def obstacle():
        return driver.app.screens[-1].lineup.obstacle

    driver = drive(pack).click("Play together").tap("SPACE")
    assert (driver.click("Start").screen, obstacle()) == ("Lobby", "It takes two. Join, or add a bot.")
    assert driver.click("Add a bot").click("Team A").screen == "Lobby"
    assert obstacle() == "Everyone is on the same team."
    driver.click("Add a bot")
    assert obstacle() == "The arena has fewer than 3 starts."


def test_a_person_takes_a_bots_place_and_can_leave_again(drive):
    driver = drive().click("Play together")
    for _ in range(4):
        driver.click("Add a bot")
    seats = driver.click("Novice bot").tap("ENTER").app.screens[-1].lineup.seats
    assert [seat.title for seat in seats] == ["Regular bot", "Novice bot", "Novice bot", "Keys 2"]
    assert len(driver.tap("RSHIFT").app.screens[-1].lineup.seats) == 3


def test_co_op_plays_the_same_level_with_shared_lives_and_leaves_the_lone_players_run_alone(drive, pack):
    driver = drive(pack).click("Play").tap("ESCAPE").click("Quit")
    alone = driver.app.progress.value.saved_run(pack)
    driver.click("Play together").tap("SPACE").click("Add a bot").click("Novice bot").click("Regular bot")
    driver.click("Mode", across=0.95).click("Start").click("Level 1")
    assert ([player.cell for player in driver.game.players], driver.game.lives) == ([(0, 0), (1, 0)], 4)
    driver.wait(1.6).hold("S", 0.5).wait_for("Results")
    progress = drive(pack).app.progress.value
    assert (progress.saved_run(pack), progress.saved_run(pack, players=2).level_index) == (alone, 1)


def test_enter_on_start_starts_and_the_second_keys_have_another_way_in(drive):
    def titles():
        return [seat.title for seat in lobby.lineup.seats]

    driver = drive().click("Play together").tap("SPACE").click("Add a bot").click("Add a bot").click("Add a bot")
    lobby = driver.app.screens[-1]
    driver.tap("RSHIFT")
    assert titles() == ["Keys 1", "Novice bot", "Novice bot", "Keys 2"]
    driver.tap("RSHIFT").click("Add a bot")
    lobby.focus = 0
    assert (driver.tap("ENTER").screen, titles()) == ("Round", ["Keys 1", *["Novice bot"] * 3])


@pytest.mark.parametrize(("choice", "screen"), [("Back to the title", "Title"), ("Play on together", "Lobby")])
def test_a_co_op_ending_leads_where_it_says(drive, pack, choice, screen):
    driver = drive(replace(pack, levels=pack.levels[:1])).click("Play together").tap("SPACE", "ENTER")
    clear_bricks(driver.click("Mode", across=0.95).click("Start").click("Level 1").game)
    driver.wait(1.6).hold("RIGHT", 0.5).wait_for("Results").click("Go on").wait_for("Victory")
    assert driver.click(choice).screen == screen
