"""The window reads only the packs and maps that it shows, and a broken level stops nothing else."""

import pytest

from bomber.library.entry import PackCategory
from bomber.pack.opening import open_pack
from tests.support.packs import named, plist, write_pack, write_zip
from tests.support.scenes import clear_bricks

LEVELS = [{"layout": "PE\n__", "brickCount": 0}, {"map": "field.tmx", "brickCount": 0}]


@pytest.fixture
def half_broken(tmp_path):
    files = {"data/levels.plist": plist({"levels": LEVELS}), "maps/field.tmx": "<map"}
    return open_pack(write_pack(tmp_path, files)).pack


def test_the_packs_screen_reads_only_the_packs_that_it_shows(drive):
    PackCategory.ADDED.folder.mkdir(parents=True)
    for number in range(7):
        write_zip(PackCategory.ADDED.folder / f"{number}.zip", named(f"Pack {number}", "One"))
    driver = drive().click("Packs").wait(0.2)

    def checked():
        return [index for index, card in enumerate(driver.app.screens[-1].pack_cards) if card.entry.is_checked]

    assert checked() == [0, 1, 2, 3]
    assert "Pack 6" in driver.tap("PAGEDOWN", "PAGEDOWN").wait(0.2).words()
    assert checked() == [0, 1, 2, 3, 7, 8, 9, 10]


def test_reaching_a_broken_level_names_its_fault_and_keeps_the_run(drive, half_broken):
    driver = drive(half_broken).new_game().wait(1.6)
    clear_bricks(driver.game)
    driver.hold("RIGHT", 0.8).wait_for("Results").wait(2).tap("ENTER").wait(1)
    words = " ".join(driver.words())
    assert "That level can't be played" in words
    assert "field.tmx" in driver.app.screens[-1].text
    assert "The XML is broken" in driver.app.screens[-1].text
    driver.click("Back to the title").wait(0.5)
    progress = driver.app.progress.value
    assert progress.saved_run(half_broken, 1, False).level_index == 1
    assert progress.bests[0]


def test_menus_open_although_a_level_is_broken(drive, half_broken):
    driver = drive(half_broken).wait(0.2).click("Choose a level").wait(0.1).draw().wait(0.1).draw()
    assert driver.screen == "WorldMap"
    driver.tap("ESCAPE").click("How to play").wait(0.1).tap("LEFT").draw()
    assert driver.screen == "HowToPlay"


def test_a_level_that_is_mended_while_its_error_shows_can_then_be_played(drive):
    files = {"data/levels.plist": plist({"levels": [{"map": "one.txt", "brickCount": 0}]}), "maps/one.txt": "P%E"}
    folder = write_pack(PackCategory.OWN.folder / "mine", files)
    driver = drive(open_pack(folder).pack).new_game()
    assert driver.screen == "Error"
    (folder / "maps/one.txt").write_text("P_E\n___")
    assert driver.click("Back to the title").click("Continue: level 1").game.level.width == 3


def test_a_broken_arena_keeps_nobody_out_of_the_others(drive, tmp_path):
    arenas = [{"name": "Good", "layout": "P_____P\n_______"}, {"name": "Bad", "map": "field.tmx"}]
    files = {"data/levels.plist": plist({"defaults": {"brickCount": 0}, "arenas": arenas}), "maps/field.tmx": "<map"}
    driver = drive(open_pack(write_pack(tmp_path, files)).pack).click("Play together").tap("SPACE", "RSHIFT").draw()
    lobby_state = driver.app.screens[-1].lobby_state
    assert ([arena.name for arena in lobby_state.arenas], lobby_state.why_it_cannot_start) == (["Good"], None)
    lobby_state.change_settings(lambda settings: settings.choose_arena("Bad", True))
    assert lobby_state.why_it_cannot_start == "The arena's map is broken. Look under Packs."
    assert driver.words() >= {"Bad", "Broken"}
