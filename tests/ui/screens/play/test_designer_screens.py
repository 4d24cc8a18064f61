import shutil
from dataclasses import replace

from bomber.library.replay_looks import looks_for
from bomber.library.shelf import Shelf
from bomber.model.solution import Solution
from bomber.replay import first_differing_tick, read_replay
from bomber.saves.replays import recent_replays
from bomber.workshop.check import check_pack
from tests.support.packs import levels, plist, png, write_pack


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
    assert first_differing_tick(replay) is None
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
