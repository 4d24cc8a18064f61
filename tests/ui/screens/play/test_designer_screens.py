import shutil
from dataclasses import replace

import pytest

from bomber.library.replay_looks import looks_for
from bomber.library.shelf import Shelf
from bomber.model.pack import LevelKind
from bomber.model.problem import ValidationError
from bomber.model.solution import Solution
from bomber.modes.workbench import Workbench
from bomber.replay import first_difference, read_replay
from bomber.saves.replays import recent_replays
from bomber.workshop.check import check_pack
from tests.support.packs import LEVEL, levels, plist, png, tmx, write_pack

ARENA = {"layout": "P___P\n_X_X_\nP___P", "brickCount": 0}


def watch(driver, saves, index, map_file=None):
    bench = Workbench(driver.app.pack, [], has_monsters=False)
    bench.begin(LevelKind.LEVEL, index, 5, map_file)
    driver.app.flows.workbench(bench, lambda: saves and saves.pop())


@pytest.fixture
def bench(drive, tmp_path):
    files = {"data/levels.plist": plist({"levels": [LEVEL, LEVEL | {"brickCount": 30}], "arenas": [ARENA]})}
    driver = drive(check_pack(write_pack(tmp_path, files)).pack)
    driver.saves = []
    watch(driver, driver.saves, 1)
    return driver


def test_a_save_deals_the_same_level_and_seed_and_waits_for_the_designer(bench, tmp_path):
    bench.saves.append(
        (
            check_pack(
                write_pack(tmp_path, {"data/levels.plist": plist({"levels": [LEVEL, LEVEL | {"brickCount": 40}]})})
            ).pack,
            [],
        )
    )
    game = bench.wait(1).game
    assert (len(game.terrain.bricks), game.level.seed, game.tick) == (40, 5, 0)
    assert bench.hold("RIGHT", 0.2).game.tick
    bench.app.on_deactivate()
    assert (bench.screen, bench.wait(1).game.tick) == ("Workbench", 12)


def test_a_broken_save_shows_its_problems_over_the_last_good_level_whose_image_may_be_gone(bench, tmp_path):
    (tmp_path / "maps/tiles.png").unlink()
    with pytest.raises(ValidationError) as refused:
        check_pack(tmp_path)
    bench.saves.append((None, refused.value.problems))
    words = " ".join(bench.wait(0.1).tap("F5").words())
    assert "1 error" in words
    assert "tiles.png" in words
    assert (len(bench.game.terrain.bricks), bench.game.level.seed != 5) == (30, True)


def test_a_watched_map_shows_in_the_level_that_uses_it_wherever_a_save_moves_that(drive, tmp_path):
    def pack(*entries):
        files = {"maps/mine.tmx": tmx(), "data/levels.plist": plist({"levels": entries})}
        return check_pack(write_pack(tmp_path, files)).pack

    mine, saves = LEVEL | {"map": "mine.tmx", "brickCount": 33, "world": "dunes"}, []
    driver = drive(pack(LEVEL, mine))
    watch(driver, saves, 0, tmp_path / "maps/mine.tmx")
    assert (len(driver.game.terrain.bricks), driver.app.screens[0].world.title) == (33, "Sunken Dunes")
    saves.append((pack(LEVEL, LEVEL, mine), []))
    assert any(words.startswith("Level 3") for words in driver.wait(0.1).words())
    assert len(driver.tap("PAGEDOWN").game.terrain.bricks) == 20


def test_keys_step_through_levels_and_arenas_and_look_under_the_bricks(bench):
    before = bench.screenshot()
    assert bench.tap("TAB").screenshot() != before
    assert [len(bench.tap("PAGEDOWN").draw().game.players) for _ in range(3)] == [4, 1, 1]
    assert (len(bench.game.terrain.bricks), bench.game.level.seed) == (30, 5)


def test_an_attempt_is_kept_and_plays_back_after_its_pack_has_gone(drive, tmp_path):
    imp = {"picture": "imp.png", "speed": 2, "score": 5, "behaviour": "wander"}
    files = {
        "data/imp.png": png(),
        "data/enemies.plist": plist({"imp": imp}),
        "data/levels.plist": levels(enemies={"imp": 2}),
    }
    driver = drive(check_pack(write_pack(tmp_path / "pack", files)).pack).trial()
    played = driver.tap("SPACE").hold("DOWN", 0.5).hold("RIGHT", 4).game
    driver.tap("ESCAPE").click("Restart the level")
    shutil.rmtree(tmp_path / "pack")

    (replay,) = map(read_replay, recent_replays())
    assert first_difference(replay) is None
    driver = drive((looks := looks_for(replay, Shelf())).pack)
    driver.app.flows.library.watch(replay, looks, driver.app.quit)
    assert driver.wait(1).tap("SPACE").wait(1).draw().game.tick == 60
    assert driver.tap("SPACE", "UP").wait(1).game.tick == 180
    assert "End of the replay" in driver.wait(4).words()
    assert (driver.game.tick, driver.game.players[0].x) == (played.tick, played.players[0].x)


def test_a_bot_plays_behind_the_title(drive):
    demo = drive().draw().wait(15).draw().app.screens[0]
    assert demo.live.game.terrain.bricks < demo.live.game.level.bricks


def test_the_bot_behind_the_title_gives_no_puzzle_away(drive, built_in):
    puzzles = tuple(replace(spec, solution=Solution(1, ())) for spec in built_in.pack.levels[:1])
    assert drive(replace(built_in.pack, levels=puzzles)).draw().wait(1).app.screens[0].live is None
