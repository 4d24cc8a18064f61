"""Work that grows with a pack is done on another thread, or spread over frames, so that the window never freezes."""

import gc
import threading
import weakref
from queue import Queue

import pytest

from bomber.library import background
from bomber.library.entry import PackCategory
from bomber.pack import files
from bomber.pack.opening import open_pack
from bomber.pack.plist import reader
from bomber.studio.editor import PackEditor
from bomber.studio.session import Session
from bomber.ui import garbage
from bomber.ui.draw import textures
from bomber.ui.screens.common import waiting
from bomber.ui.screens.common.file_actions import reveal
from tests.support.packs import named, plist, write_pack
from tests.support.studio import settle


@pytest.fixture
def slow_reading(monkeypatch):
    """Only other threads may read a pack's files, and only while the returned event is set."""
    may_read, read_bytes = threading.Event(), files.read_bytes

    def read_slowly(path):
        if path.is_relative_to(PackCategory.OWN.folder):
            assert threading.current_thread() is not threading.main_thread(), f"the window read {path}"
            assert may_read.wait(60)
        return read_bytes(path)

    def begin():
        monkeypatch.setattr(background, "Thread", threading.Thread)  # The other tests do background work at once.
        monkeypatch.setattr(files, "read_bytes", read_slowly)
        return may_read

    yield begin
    may_read.set()


def own_pack(more=()):
    return write_pack(PackCategory.OWN.folder / "mine", named("Mine", "One") | dict(more))


def test_the_dialog_shows_only_if_the_work_lasts_and_the_work_can_be_left(drive, monkeypatch):
    monkeypatch.setattr(background, "Thread", threading.Thread)
    driver, may_end, results = drive(), threading.Event(), []
    waiting.wait_for(driver.app, may_end.wait, results.append)
    work = driver.app.screens[-1].work
    assert driver.wait(0.1).words() >= {"Options", "Quit"}
    assert "Don't wait" not in driver.words()
    assert driver.wait(0.3).words() >= {"Reading the pack…", "Don't wait"}
    driver.click("Don't wait")
    may_end.set()
    work.result()
    assert (driver.wait(0.1).screen, results) == ("Title", [])


def test_a_pack_is_checked_for_sharing_behind_a_dialog(drive, slow_reading):
    own_pack()
    driver = drive().click("Packs")
    packs = driver.app.screens[-1]
    packs.show_more_of(packs.pack_cards[-1].entry)
    may_read = slow_reading()
    assert "Checking the pack…" in driver.click("Share").wait(0.3).words()
    may_read.set()
    assert "Ready to share" in driver.wait_for_packs().words()


def test_the_window_goes_on_while_the_file_manager_is_open(drive, monkeypatch, tmp_path):
    driver, callers = drive(), Queue()
    monkeypatch.setattr(background, "Thread", threading.Thread)
    monkeypatch.setattr("click.launch", lambda _path, locate: callers.put(threading.current_thread()))
    reveal(driver.app, tmp_path / "pack.zip")
    assert callers.get(timeout=60) is not threading.main_thread()


def test_the_lobby_opens_once_its_arenas_are_read(drive, slow_reading):
    arenas = plist({"arenas": [{"map": "duel.txt", "brickCount": 0}]})
    driver = drive(open_pack(own_pack({"data/levels.plist": arenas, "maps/duel.txt": "P_____P\n_______"})).pack)
    may_read = slow_reading()
    assert driver.click("Play together").screen == "Waiting"
    may_read.set()
    assert "For 2 players" in driver.wait_for_packs().words()


def test_the_studio_lists_and_opens_a_pack_while_the_window_goes_on(drive, slow_reading):
    folder, driver = own_pack(), drive()
    driver.app.saved_options.value.has_seen_the_studio_guide = True
    may_read = slow_reading()
    assert "Reading…" in driver.click("Studio").words()
    driver.app.screens[-1].open(folder)
    assert driver.screen == "Waiting"
    may_read.set()
    assert driver.wait_for_packs().screen == "Studio"


def test_in_a_long_list_of_levels_an_edit_and_its_undo_leave_the_parsing_to_another_thread(tmp_path, monkeypatch):
    monkeypatch.setattr(background, "Thread", threading.Thread)
    monkeypatch.setattr("bomber.studio.editor.LONG_PLIST_BYTES", 0)
    session = settle(Session(PackEditor(write_pack(tmp_path, named("Long", "One", "Two", "Three")))))
    parsed_here, load = [], reader._load

    def noting(data, path):
        if threading.current_thread() is threading.main_thread():
            parsed_here.append(data)
        return load(data, path)

    monkeypatch.setattr(reader, "_cached_load", noting)
    with session.editor.step("Rename"):
        session.editor.plist().set(session.level.key("name"), "First")
    assert settle(session).spec.name == "First"
    session.undo()
    assert settle(session).spec.name == "One"
    assert [(b"One" in data, b"Two" in data) for data in parsed_here] == [(True, False)]


def test_new_pictures_appear_over_a_few_frames(drive, monkeypatch):
    monkeypatch.setattr("bomber.ui.draw.canvas.CUTTING_SECONDS_A_FRAME", 0)
    canvas, shown = drive().app.top_canvas, []
    textures.frame.cache_clear()
    for _frame in range(4):
        canvas.draw_cached("heroes", lambda: [canvas.picture(sheet, 0, 0, 33) for sheet in textures.HEROES[:3]])
        canvas.finish()
        shown.append(sum(sprite.width > 0 for sprite in canvas.pool.sprites))
    assert shown == [1, 2, 3, 3]


def test_closing_the_gaps_in_the_atlas_changes_no_pixel(drive):
    driver = drive().click("How to play").draw().tap("RIGHT")
    before = driver.screenshot()
    driver.app.ctx.default_atlas.rebuild()
    assert driver.screenshot().tobytes() == before.tobytes()


class Cycle:
    def __init__(self):
        self.itself = self


def test_what_survives_in_bulk_is_skipped_by_the_collector_until_the_player_is_away(monkeypatch):
    monkeypatch.setattr(garbage, "MOST_SURVIVORS", 1000)
    (collector := garbage.Collector()).start()
    try:
        cycles = [Cycle() for _ in range(2000)]
        one = weakref.ref(cycles[0])
        gc.collect()
        del cycles
        collector.catch_up(is_the_player_away=False)
        gc.collect()
        assert one()
        collector.catch_up(is_the_player_away=True)
        assert not one()
    finally:
        collector.stop()
        gc.unfreeze()
