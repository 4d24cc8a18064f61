from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import pytest

from bomber.library import background
from bomber.model.goal import Ending
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.saves.match import ItemFrequency, MatchSettings
from bomber.ui.draw.canvas import Stage
from bomber.ui.hud.arena_layout import lay_out
from bomber.ui.input.controls import IGNORE_SECONDS
from bomber.ui.screens.lobby.arena_preview import SLIDE_SECONDS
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
    driver.fight().wait(IGNORE_SECONDS)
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
    assert "Flint wins the match!" in driver.wait_for("Podium").words()
    assert driver.click("Quit").screen == "Lobby"
    assert len(driver.app.screens[-1].lobby_state.seats) == 2


def test_a_match_goes_on_until_someone_has_enough_rounds(drive, pack):
    driver = drive(pack).click("Play together").tap("SPACE", "ENTER").fight(rounds_to_win=2)
    assert "A draw!" in driver.wait(IGNORE_SECONDS).tap("SPACE").wait_for("Scoreboard").words()
    for heading, screen in ("Wren takes the round", "Scoreboard"), ("Wren wins the match!", "Podium"):
        driver.click("Next round").wait(1.6).tap("SPACE").hold("UP", 0.5)
        assert heading in driver.wait_for(screen).words()


def test_the_lobby_says_why_a_game_cannot_start(drive, pack):
    def why_it_cannot_start():
        return driver.app.screens[-1].lobby_state.why_it_cannot_start

    driver = drive(pack).click("Play together").tap("SPACE")
    assert (driver.click("Start").screen, why_it_cannot_start()) == ("Lobby", "It takes two. Join, or add a bot.")
    assert driver.click("Add a bot").click("Flint").click("Team", across=0.95).click("Done").screen == "Lobby"
    assert why_it_cannot_start() == "Everyone is on the same team."
    driver.click("Add a bot")
    assert why_it_cannot_start() == "The arena has fewer than 3 starts."


def test_a_person_takes_a_bots_place_and_can_leave_again(drive):
    driver = drive().click("Play together")
    for _ in range(8):
        driver.click("Add a bot")
    seats = driver.tap("ENTER").app.screens[-1].lobby_state.seats
    assert [seat.controller_name for seat in seats] == ["Keys 2", *["Regular bot"] * 7]
    assert len(driver.tap("RSHIFT").app.screens[-1].lobby_state.seats) == 7


def test_co_op_plays_the_same_level_with_shared_lives_and_leaves_the_lone_players_run_alone(drive, pack):
    driver = drive(pack).click("New game").tap("ESCAPE").click("Quit")
    alone = driver.app.progress.value.saved_run(pack)
    driver.click("Play together").tap("SPACE").click("Add a bot").click("Wren").click("Skill", across=0.95).click(
        "Done"
    )
    driver.click("Mode", across=0.95).click("Start").click("Level 1")
    assert ([player.cell for player in driver.game.players], driver.game.lives) == ([(0, 0), (1, 0)], 4)
    driver.wait(1.6).hold("S", 0.5).wait_for("Results")
    progress = drive(pack).app.progress.value
    assert (progress.saved_run(pack), progress.saved_run(pack, players=2).level_index) == (alone, 1)


def test_enter_on_start_starts_and_the_second_keys_have_another_way_in(drive):
    def titles():
        return [seat.controller_name for seat in lobby.lobby_state.seats]

    driver = drive().click("Play together").tap("SPACE").click("Add a bot").click("Add a bot").click("Add a bot")
    lobby = driver.app.screens[-1]
    driver.tap("RSHIFT")
    assert titles() == ["Keys 1", "Keys 2", *["Regular bot"] * 3]
    driver.tap("RSHIFT")
    lobby.focus_on("start")
    assert (driver.tap("ENTER").screen, titles()) == ("Round", ["Keys 1", *["Regular bot"] * 3])


@pytest.mark.parametrize(("choice", "screen"), [("Back to the title", "Title"), ("Play on together", "Lobby")])
def test_a_co_op_ending_leads_where_it_says(drive, pack, choice, screen):
    driver = drive(replace(pack, levels=pack.levels[:1])).click("Play together").tap("SPACE", "ENTER")
    clear_bricks(driver.click("Mode", across=0.95).click("Start").click("Level 1").game)
    driver.wait(1.6).hold("RIGHT", 0.5).wait_for("Results").click("Go on").wait_for("Victory")
    assert driver.click(choice).screen == screen


def test_a_hero_a_name_and_the_terms_are_chosen_and_are_there_again_next_time(drive):
    driver = drive().click("Play together").tap("SPACE").click("Add a bot")
    driver.click("Flint").click("Hero", across=0.95).click("Handicap", across=0.95).click("Change the name")
    for text in " Zoë\r<ก":
        driver.app.on_text(text)
    driver.click("Done").click("Done").click("Contest", across=0.95).click("More settings")
    driver.click("Round length", across=0.95).click("Starting powers").click("Punch").click("Back")
    driver.click("Which items").click("Extra Bomb")

    game = drive().click("Play together").tap("SPACE").fight().game
    party = game.setup.party
    assert (party.heroes, party.name_of(0), party.name_of(1)) == ((1, 0), "Zoë", "Flint")
    assert (game.goal.ending, game.goal.time_limit_ticks) == (Ending.CROWN, 45 * 60)
    assert [("punch" in items, "speed" in items) for items in party.items] == [(True, True), (True, False)]
    assert "bomb" not in {*game.level.items.values(), *party.items[0]}


def test_a_round_with_no_person_left_can_be_skipped_and_the_scoreboard_says_who_got_whom(drive):
    driver = drive().click("Play together").tap("SPACE").click("Add a bot").click("Add a bot").click("Add a bot")
    game = driver.click("Arena").click("All in turn").fight(rounds_to_win=2).tap("E").wait(0.5).game
    assert (game.tick < 60, "Skip the round" in driver.words()) == (True, False)
    driver.wait(IGNORE_SECONDS).tap("SPACE").wait(4.5)
    assert (game.players[0].is_on_the_rim, "Skip the round" in driver.words()) == (True, True)
    assert driver.tap("E").wait(1.5).screen == "Scoreboard"
    assert {"Hit by their own bomb", "The deciding seconds"} <= driver.words()

    highlight, ticks = driver.app.screens[0], []
    for _ in range(80):
        ticks.append(highlight.live.game.tick)
        driver.wait(0.1)
    assert max(ticks) == game.tick
    assert game.tick - 240 < min(ticks) < game.tick - 200


@pytest.mark.parametrize("contest", [Ending.LAST_STANDING, Ending.CROWN, Ending.PAINT, Ending.HILL, Ending.FLAGS])
def test_eight_in_teams_are_drawn_with_every_item(drive, built_in, contest):
    pack, driver = built_in.pack, drive()
    offers = {name: ItemFrequency.OFTEN for name, kind in pack.rules.items.items() if kind.matters_in_battle}
    settings = MatchSettings(contest=contest, round_seconds=20, offers=offers, powers={"glove": 1, "hopper": 1})
    battle = Battle(
        pack, [Seat(bot_skill=pack.skills["regular"], team=each % 2) for each in range(8)], pack.arenas[9:10], settings
    )
    battle.begin(seed=1)
    driver.app.flows.battle(battle, driver.app.quit)
    assert {"A · Flint", "B · Basil"} <= driver.words()
    while driver.screen == "Round":
        driver.wait(0.7).draw()
    assert driver.screen == "Scoreboard"


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2560, 1080)])
def test_in_every_arena_the_board_fills_its_room_and_nothing_lies_on_it(built_in, size):
    def overlap(one, other):
        return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom

    stage = Stage(*size)
    for arena in built_in.pack.arenas:
        shape = arena.template.width / arena.template.height
        room, clock, cards = lay_out(stage, shape, arena.template.start_count)
        width, window = min(room.width, room.height * shape), stage.window_box
        assert width / min(window.width, window.height * shape) > 0.78
        assert not any(overlap(*pair) for pair in combinations([room, clock, *cards], 2))
        assert all(window.holds(box.left, box.top) and window.holds(box.right, box.bottom) for box in cards)


def test_two_teams_are_one_setting_which_holds_as_players_come_and_go(drive):
    def teams(driver):
        return [seat.team for seat in driver.app.screens[-1].lobby_state.seats]

    driver = drive().click("Play together").click("Add a bot").click("Add a bot").click("Add a bot")
    assert teams(driver.click("More settings").click("Teams", across=0.95).click("Back")) == [0, 1, 0]
    driver = drive().click("Play together").tap("SPACE")
    assert (teams(driver), "More settings (1 changed)" in driver.words()) == ([1, 0, 1, 0], True)


def test_jabbing_at_the_bomb_key_does_not_skip_the_result(drive, pack):
    driver = drive(pack).click("Play together").tap("SPACE", "ENTER").fight().wait(IGNORE_SECONDS)
    for _ in range(40):
        driver.tap("SPACE").wait(0.3)
    assert driver.screen in ("Scoreboard", "Podium")
    assert driver.wait(1).tap("SPACE").screen == "Round"
    assert "Down, but not out" in driver.tap("ESCAPE").click("How to play").words()


@pytest.mark.parametrize("key", ["LEFT", "A", "dpleft"])
def test_the_only_person_in_a_battle_has_every_device(drive, tmp_path, key):
    arena = {"layout": "_P__#__\n_X_X_XP", "brickCount": 0}
    driver = drive(check_pack(write_pack(tmp_path, {"data/levels.plist": plist({"arenas": [arena]})})).pack)
    driver.click("Play together").tap("SPACE").click("Add a bot").fight()
    if key == "dpleft":
        driver.plug_in().set(dpleft=True)
    else:
        driver.down(key)
    assert driver.wait(0.5).game.players[0].cell == (0, 0)


def test_the_lobby_shows_the_chosen_arena_and_goes_through_them_all_when_none_is(drive):
    def shown():
        return driver.draw().app.screens[-1].preview.shown.image.tobytes()

    driver = drive().click("Play together").tap("SPACE", "RSHIFT")
    first, second = driver.app.screens[-1].lobby_state.arenas[:2]
    picture = shown()
    assert first.name in driver.words()
    assert (second.name in driver.wait(SLIDE_SECONDS + 0.1).words(), shown() != picture) == (True, True)
    driver.app.match_settings.value.arena = first.name
    assert shown() == picture


def test_the_lobby_does_not_wait_for_a_picture_and_paints_one_at_a_time(drive, monkeypatch):
    driver, unstarted = drive().draw(), []
    monkeypatch.setattr(
        background, "Thread", lambda target, daemon: SimpleNamespace(start=lambda: unstarted.append(target))
    )
    driver.click("Play together")
    unstarted.pop()()  # This reads the arenas.
    preview = driver.wait(0.05).draw().wait(SLIDE_SECONDS + 0.1).draw().app.screens[-1].preview
    assert (preview.shown, len(unstarted)) == (None, 1)
    unstarted.pop()()
    driver.draw()
    unstarted.pop()()
    driver.draw()
    assert preview.shown
