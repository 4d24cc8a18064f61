"""The studio as `play --watch` opens it, and playing a level while another program saves it."""

import pytest

from bomber.library.entry import PackCategory
from bomber.model.pack import LevelKind
from bomber.pack import LEVELS_PLIST, SHIPPED_PACKS_FOLDER
from bomber.studio.editor import LevelId
from bomber.studio.mailbox import Mailbox
from bomber.workshop.check import check_pack
from tests.support.packs import LEVEL, plist, tmx, write_pack
from tests.support.studio import Designer, notice_a_save, settle, watch, watching

ARENA = {"layout": "P_______P\n_X_X_X_X_\nP_______P", "brickCount": 0}


def save(folder, **keys):
    return write_pack(folder, {LEVELS_PLIST: plist({"levels": [LEVEL, LEVEL | keys], "arenas": [ARENA]})})


@pytest.fixture
def designer(drive, tmp_path):
    return watch(drive(), save(tmp_path, brickCount=30), level=LevelId(LevelKind.LEVEL, 1), seed=5)


def test_a_save_starts_the_level_in_play_afresh_and_waits_for_the_designer(designer, tmp_path):
    driver = designer.driver.tap("F5")
    first = driver.wait(0.2).game
    (tmp_path / LEVELS_PLIST).write_bytes((tmp_path / LEVELS_PLIST).read_bytes() + b"\n")
    notice_a_save(designer.session)
    assert driver.wait(0.1).game is first
    save(tmp_path, brickCount=40)
    notice_a_save(designer.session)
    game = driver.wait(1).game
    assert (len(game.terrain.bricks), game.level.seed, game.tick) == (40, 5, 0)
    assert (driver.tap("ENTER").wait(0.2).game.tick, driver.game.bombs) == (12, [])
    driver.app.on_deactivate()
    assert (driver.screen, driver.wait(1).game.tick) == ("Trial", 12)


def test_a_broken_save_ends_play_and_is_explained(designer, tmp_path):
    driver = designer.driver.tap("F5")
    (tmp_path / "maps/tiles.png").unlink()
    notice_a_save(designer.session)
    assert "tiles.png" in " ".join(driver.wait(0.1).words())
    assert driver.screen == "Studio"


def play_and_watch(driver, folder):
    driver.app.flows.show_studio_watching_files(
        session := watching(folder, seed=5), Mailbox(folder), driver.app.flows.show_title
    )
    return session


def test_watch_shows_the_level_held_still_and_its_keys_deal_others(drive, tmp_path):
    play_and_watch(driver := drive(), save(tmp_path, brickCount=30))
    assert (driver.screen, driver.wait(0.5).game.tick, driver.game.level.seed) == ("Trial", 0, 5)
    assert len(driver.tap("PAGEDOWN").wait(0.1).game.terrain.bricks) == 30
    assert (driver.tap("F5").wait(0.1).game.level.seed != 5, driver.game.tick) == (True, 0)
    assert driver.tap("ESCAPE").wait(0.5).screen == "Studio"
    assert driver.tap("F5", "F5").wait(0.1).screen == "Studio"


def test_watch_waits_in_the_studio_until_a_broken_save_is_mended(drive, tmp_path):
    session = play_and_watch(driver := drive(), write_pack(tmp_path, {LEVELS_PLIST: "<plist"}))
    for text, screen in [(plist({"levels": [LEVEL]}), "Trial"), ("<plist", "Studio")] * 2:
        write_pack(tmp_path, {LEVELS_PLIST: text})
        notice_a_save(session)
        assert driver.wait(0.1).screen == screen


def test_watch_shows_a_warning_until_the_designer_moves_and_plays_again_after_a_win(drive, tmp_path):
    level = {"layout": "P_s_e\n_XXXX", "legend": {"s": "spikes", "e": "exit"}, "brickCount": 0}
    session = settle(
        play_and_watch(driver := drive(), write_pack(tmp_path, {LEVELS_PLIST: plist({"levels": [level]})}))
    )
    assert "1 problem" in " ".join(driver.wait(0.1).words())
    assert "1 problem" not in " ".join(driver.down("RIGHT").wait(0.1).words())
    while driver.game.tick:
        driver.wait(0.1)
    assert (driver.screen, settle(session).problems, bool(session.spec.solution)) == ("Trial", [], True)


def test_tab_looks_under_the_bricks(designer):
    before = designer.driver.tap("F5").screenshot()
    assert designer.driver.tap("TAB").screenshot() != before


@pytest.mark.parametrize(
    ("key", "in_a_level", "in_an_arena"), [("F5", "p", "pbbb"), ("F7", "b", "bbbb"), ("F8", "pp", "ppbb")]
)
def test_one_person_a_bot_or_two_people_play(designer, key, in_a_level, in_an_arena):
    for seats in in_a_level, in_an_arena:
        screen = designer.driver.tap(key).wait(1).draw().app.screens[0]
        people = [player.id for player in screen.local_players()]
        assert "".join("p" if player.id in people else "b" for player in screen.game.players) == seats
        designer.driver.tap("ESCAPE", "PAGEDOWN")


def test_a_story_is_told_only_when_it_is_new(drive, tmp_path):
    driver = watch(
        drive(), write_pack(tmp_path, {LEVELS_PLIST: plist({"levels": [LEVEL | {"story": "Once."}]})})
    ).driver
    assert "Once." in driver.tap("F5").words()
    assert driver.wait(0.4).click("Begin").tap("F5", "F5").screen == "Trial"


def test_a_pack_of_the_games_own_is_played_as_it_is_and_painted_as_a_copy(drive):
    designer = watch(drive(), SHIPPED_PACKS_FOLDER / "cheese-moon", level=LevelId(LevelKind.LEVEL, 1))
    assert designer.driver.tap("F5").game.level == designer.session.dealt_level
    designer.studio.come_back()
    designer.drag((2, 0)).driver.wait(0.4).click("Edit a copy").wait(0.1)
    session = Designer.of(designer.driver).session
    assert (session.editor.folder.parent, session.level.index) == (PackCategory.OWN.folder.resolve(), 1)
    assert designer.session.editor.files.undo_label is None


def test_a_map_that_no_level_uses_becomes_one_when_it_is_painted(drive, tmp_path):
    designer = watch(drive(), write_pack(tmp_path, {"maps/my-yard.tmx": tmx()}), tmp_path / "maps/my-yard.tmx")
    bricks = len(designer.session.dealt_level.bricks)
    designer.drag((4, 2)).driver.wait(0.4).click("Make it a level")
    designer.drag((4, 2)).click("Leave")
    level = check_pack(tmp_path).pack.levels[1]
    assert (level.name, level.brick_count, (4, 2) in level.template.walls) == ("My Yard", bricks, True)
