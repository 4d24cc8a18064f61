import os
import shutil
from threading import Event, Thread

import pytest

from bomber.library import background
from bomber.library.codes import level_code_of
from bomber.library.entry import PackCategory
from bomber.model.party import Party
from bomber.model.theme import Word
from bomber.pack import SHIPPED_PACKS_FOLDER
from bomber.paint.text_spaces import GOAL_INSTRUCTION
from bomber.replay import Playback, read_replay
from bomber.saves.error_log import log_file
from bomber.saves.replays import MOST_RECENT_REPLAYS, keep_replay, kept_replays, recent_replays
from bomber.sim.campaign.run import Run
from bomber.ui.draw import canvas
from bomber.workshop.check import check_pack
from tests.support.packs import levels, named, plist, png, write_pack, write_zip
from tests.support.sounds import wav

SHIPPED_PACKS = 1 + len(list(SHIPPED_PACKS_FOLDER.glob("*/")))  # With the built-in one.
CAVES = {
    "data/levels.plist": plist(
        {
            "name": "Caves",
            "author": "Zoë",
            "description": "Damp and dark.",
            "levels": [{"name": "Mouth", "map": "field.tmx", "brickCount": 20}],
        }
    )
}


def with_every_pack_read(driver):
    for card in driver.app.screens[-1].pack_cards:
        card.entry.check()
    return driver


@pytest.fixture
def played(drive, tmp_path):
    """Eight seconds of the pack Caves, and back at its title."""
    driver = drive().drop(write_zip(tmp_path / "caves.zip", CAVES)).new_game().wait(4)
    driver.hold("DOWN", 1).hold("RIGHT", 5).tap("ESCAPE").click("Quit")
    return driver


def test_a_dropped_pack_is_opened_listed_and_remembered(drive, tmp_path):
    driver = drive().drop(write_zip(tmp_path / "caves.zip", CAVES))
    assert (driver.screen, driver.app.pack.name) == ("Title", "Caves")
    assert driver.app.options.pack.startswith("packs/Caves")
    words = with_every_pack_read(driver.click("Packs")).words()
    assert {"Cheese Moon", "Caves", "Damp and dark.", "0 of 1 cleared"} <= words
    assert any(line.startswith("By Zoë  ·  1 level  ·  Added ") for line in words)
    assert driver.click("Cheese Moon").app.pack.source_path == SHIPPED_PACKS_FOLDER / "cheese-moon"


def test_removing_the_pack_in_play_asks_first_and_goes_back_to_the_built_in_one(played):
    played.click("Packs").tap("RIGHT", "ENTER").click("Remove").wait(0.4).tap("ENTER")
    assert len(list(PackCategory.ADDED.folder.iterdir())) == 1
    played.click("Remove").click("Remove")
    assert (played.screen, played.app.pack.source_path, list(PackCategory.ADDED.folder.iterdir())) == (
        "Title",
        None,
        [],
    )


def test_a_broken_pack_shows_its_problems_and_harms_nothing(drive, tmp_path):
    broken = write_zip(tmp_path / "broken.zip", {"data/levels.plist": levels(enemies={"gohst": 1})})
    driver = drive().drop(broken)
    assert any('Did you mean "ghost"' in line for line in driver.words())
    assert (driver.app.pack.source_path, PackCategory.ADDED.folder.exists()) == (None, False)
    PackCategory.ADDED.folder.mkdir(parents=True)
    shutil.copy(broken, PackCategory.ADDED.folder)
    assert {
        "Cheese Moon",
        "broken.zip",
        "1 error  ·  data/levels.plist, level 1, enemies, gohst, line 16",
    } <= with_every_pack_read(driver.tap("ESCAPE", "ESCAPE").click("Packs").tap(*["DOWN"] * SHIPPED_PACKS)).words()
    assert driver.click("broken.zip").click("Remove").click("Remove").screen == "Packs"


def test_an_update_replaces_the_old_version_only_if_the_player_says_so(played, tmp_path):
    update = write_zip(tmp_path / "update.zip", CAVES | {"README.txt": "New!"})
    assert "Continue: level 1" in played.drop(update).click("Keep both").words()
    assert len(list(PackCategory.ADDED.folder.iterdir())) == 2
    played.drop(update).click("Replace it")
    assert list(PackCategory.ADDED.folder.iterdir()) == [played.app.pack.source_path]


def test_replacing_deletes_only_the_version_that_it_describes(drive, tmp_path):
    first, second, third = (
        write_zip(tmp_path / f"{count}.zip", named("Caves", *"ABC"[:count], author="Zoë")) for count in (3, 1, 2)
    )
    driver = drive().drop(first)
    os.utime(kept := driver.app.pack.source_path, (1e9, 1e9))
    driver.drop(second).click("Keep both").drop(third)
    assert "another version of Caves" in driver.app.screens[-1].text
    assert "It has 1 level, and this one has 2 levels." in driver.app.screens[-1].text
    driver.click("Replace it")
    assert set(PackCategory.ADDED.folder.iterdir()) == {kept, driver.app.pack.source_path}


def test_of_several_dropped_files_none_hides_anothers_error(drive, tmp_path):
    good, broken, last = (write_zip(tmp_path / f"{name}.zip", named(name, *["One"] * (name != "B"))) for name in "ABC")
    driver = drive().drop(good, broken, last)
    assert (driver.screen, driver.app.pack.name) == ("Pack", "A")
    assert "Not opened yet: C.zip" in driver.wait(4.1).words()


def test_a_drop_in_mid_play_asks_first(drive, tmp_path):
    driver = drive().trial().wait(1).drop(write_zip(tmp_path / "caves.zip", CAVES))
    assert driver.click("Play on").click("Resume").screen == "Play"
    assert driver.drop(tmp_path / "caves.zip").click("Open it").wait_for_packs().app.pack.name == "Caves"


def test_the_window_goes_on_while_a_dropped_pack_is_read(drive, tmp_path, monkeypatch):
    monkeypatch.setattr(background, "Thread", Thread)  # The other tests do background work at once.
    driver, may_go_on = drive(), Event()
    add = driver.app.shelf.add
    monkeypatch.setattr(driver.app.shelf, "add", lambda *given: may_go_on.wait(60) and add(*given))
    driver.app.on_file_drop(0, 0, [str(write_zip(tmp_path / "caves.zip", CAVES))])
    assert "Reading the pack…" in driver.wait(0.5).words()
    added = driver.app.screens[-1].work
    driver.click("Don't wait")
    may_go_on.set()
    assert (added.result(60).pack.name, driver.wait(0.1).screen, driver.app.pack.name) == ("Caves", "Title", "Bomber")


def test_share_names_a_map_that_it_leaves_out(drive):
    write_pack(PackCategory.OWN.folder / "caves", CAVES | {"maps/yard.txt": "P_E"})
    driver = drive().click("Packs")
    packs = driver.app.screens[-1]
    packs.show_more_of(next(card.entry for card in packs.pack_cards if card.entry.category is PackCategory.OWN))
    assert "leaves out maps/yard.txt" in driver.click("Share").app.screens[-1].text


def test_a_pack_is_made_and_shared_from_the_menus(drive, revealed):
    drive().click("Packs").click("Make a pack").click("Set up Tiled").click("Share").click("Show the file")
    folder, parcel = revealed
    assert ((folder / "bomber.tiled-project").is_file(), check_pack(parcel).pack.name) == (True, parcel.stem)


def test_a_kept_replay_outlasts_the_recent_ones(played):
    data = recent_replays()[0].read_bytes()
    played.click("Replays").click("Keep")
    for _ in range(MOST_RECENT_REPLAYS + 1):
        keep_replay(data, pytest.fail)
    assert [path.name for path in kept_replays()] == ["Mouth.replay"]


def test_a_replay_seeks_by_keys_and_by_mouse_to_the_state_that_playing_reaches(played):
    straight = Playback(read_replay(recent_replays()[0]))
    played.click("Replays").click("Mouth").tap("ENTER", "RIGHT", "RIGHT", "RIGHT")
    end = played.game.tick
    played.tap("LEFT")
    while straight.game.tick < end - 300:
        straight.advance()
    assert played.draw().game == straight.game
    played.app.screens[-1].on_click(640, 672)
    assert played.game.tick == round(end / 2)
    assert played.tap("ESCAPE").screen == "Replays"


def test_a_friends_replay_finds_its_pack_among_the_installed_ones(played, drive, tmp_path, home):
    sent = shutil.copy(recent_replays()[0], tmp_path / "from a friend.replay")
    played.app.on_close()
    shutil.rmtree(home / "bomber")
    driver = drive().drop(sent)
    assert (driver.screen, driver.app.pack.name) == ("Replay", "Bomber")
    assert any('"Caves" is not among your packs' in line for line in driver.words())
    driver.drop(write_pack(tmp_path / "folder", CAVES)).click("Packs").tap(*["UP"] * SHIPPED_PACKS, "ENTER")
    assert (driver.drop(sent).app.pack.name, driver.tap("ESCAPE").app.pack.name) == ("Caves", "Bomber")
    assert len(kept_replays()) == 1


def test_a_replay_does_not_name_the_home_folder(drive, tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    drive(check_pack(write_pack(tmp_path / "pack")).pack).trial().wait(2).tap("ESCAPE").click("Quit")
    assert tmp_path.name not in recent_replays()[0].read_text()


def test_a_copied_code_gives_a_friend_the_same_level_and_saves_nothing(played, monkeypatch):
    clipboard = []
    monkeypatch.setattr(played.app, "set_clipboard_text", clipboard.append)
    monkeypatch.setattr(played.app, "get_clipboard_text", clipboard.pop)
    level = played.tap("ENTER").game.level
    played.tap("ESCAPE", "DOWN", "DOWN", "DOWN", "ENTER").click("Quit").click("Packs").tap(
        *["UP"] * SHIPPED_PACKS, "ENTER"
    )
    assert played.click("Level code").click("Paste").click("Play").game.level == level
    played.wait(3).tap("ESCAPE").click("Quit")
    assert (played.screen, played.app.pack.name, played.app.progress.value.campaign_runs) == ("Code", "Bomber", {})


def test_the_pause_menu_lists_the_upgrades_that_a_code_lends(drive):
    driver = drive().click("Level code")
    pack = driver.app.pack
    driver.app.on_text(level_code_of(pack, Run(1, 77, Party(3))))
    words = driver.click("Play").tap("ESCAPE").wait(0.3).words()
    assert len(words & {upgrade.title for upgrade in pack.upgrades.values() if upgrade.is_offered_first}) == 1


def test_a_theme_shows_and_sounds_in_play(drive, tmp_path):
    files = named("Boats", "One") | {"data/words.plist": plist({"findTheExit": "Find the boat"})}
    plain = drive(check_pack(write_pack(tmp_path, files)).pack).trial().screenshot()
    files |= {"data/theme/hero.png": png(16, 16), "data/theme/bomb-lay.wav": wav(frames=44_100 * 3)}
    driver = drive(check_pack(write_pack(tmp_path, files)).pack).trial()
    assert "Find the boat" in driver.words()
    assert driver.screenshot().tobytes() != plain.tobytes()
    assert driver.tap("SPACE").wait(0.1).app.audio._voices[-1].source.duration > 2


@pytest.mark.parametrize("extra", [0, 3])
def test_check_warns_of_just_the_text_that_the_window_cuts(drive, tmp_path, monkeypatch, extra):
    text = "Many words, which go on and on and on and on and on"
    order = text[: GOAL_INSTRUCTION.characters_that_fit(text) + extra]
    words = plist({Word.FIND_THE_EXIT.value: order})
    checked = check_pack(write_pack(tmp_path, named("A", "One") | {"data/words.plist": words}))
    shown, letter = set(), canvas.lettering.lettering
    monkeypatch.setattr(canvas.lettering, "lettering", lambda line: shown.add(line.text) or letter(line))
    drive(checked.pack).trial().draw()
    assert len(checked.warnings) == sum(text.endswith("…") for text in shown) == (1 if extra else 0)


def test_an_unexpected_error_is_shown_and_logged_and_the_run_and_its_replay_are_saved(drive, monkeypatch, revealed):
    driver = drive().new_game().wait(0.5).tap("ESCAPE").wait(7)
    monkeypatch.setattr(driver.app.screens[-1], "update", lambda _: 1 / 0)
    driver.app._enable_event_queue = False  # As in the running game.
    driver.app.dispatch_event("on_update", 1 / 60)
    assert {"Something went wrong", "Your progress is saved."} <= driver.words()
    assert (len(recent_replays()), "1 / 0" in log_file().read_text()) == (1, True)
    assert "Continue: level 1" in driver.click("Show the log").click("Back to the title").words()
    assert revealed == [log_file()]
    log_file().unlink()
