"""Work that grows with a pack is done on another thread, or spread over frames, so that the window never freezes."""

import math
import threading
import weakref
from itertools import count, repeat
from queue import Queue

import pytest

from bomber.language import catalogues
from bomber.library import background
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.pack import BUILT_IN, files
from bomber.pack.opening import open_pack
from bomber.pack.plist import reader
from bomber.sim import Outcome
from bomber.studio.editor import PackEditor
from bomber.studio.session import Session
from bomber.ui.draw import frame_budget, textures
from bomber.ui.screens.common import waiting
from bomber.ui.screens.common.file_actions import show_in_file_manager
from bomber.ui.screens.studio.screen import StudioScreen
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
    waiting.run_with_waiting_dialog(driver.app, may_end.wait, results.append)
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
    show_in_file_manager(driver.app, tmp_path / "pack.zip")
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
    with session.editor.undo_step("Rename"):
        session.editor.plist().set(session.level.plist_path("name"), "First")
    assert settle(session).spec.name == "First"
    session.undo()
    assert settle(session).spec.name == "One"
    assert [(b"One" in data, b"Two" in data) for data in parsed_here] == [(True, False)]


@pytest.fixture
def use_up_each_frame(monkeypatch):
    """From the call on, a frame has time for only one slow step and one new texture."""

    def begin():
        monkeypatch.setattr(frame_budget, "FRAME_SECONDS", -1)
        monkeypatch.setattr(frame_budget, "LEAST_MAKING_SECONDS", 0)
        monkeypatch.setattr(frame_budget, "SLOW_FRAME_SECONDS", math.inf)

    return begin


def test_new_pictures_and_text_appear_over_a_few_frames_the_text_first(drive, use_up_each_frame):
    app, shown = drive().app, []
    canvas = app.top_canvas

    def draw():
        for sheet in textures.HEROES[:2]:
            canvas.picture(sheet, 0, 0, 33.3)
        canvas.text("Never shown before", 0, 0, 20)

    use_up_each_frame()
    for _frame in range(4):
        canvas.draw_cached("heroes", draw)
        canvas.finish()
        app.budget.end()
        shown.append(["text" if each.width > 50 else "picture" for each in canvas.pool.sprites if each.width])
    assert shown == [["picture"], ["picture", "text"], *[["picture", "picture", "text"]] * 2]


def test_a_level_stands_still_in_the_dark_until_it_is_prepared(drive, use_up_each_frame):
    driver = drive().trial()
    use_up_each_frame()
    screen, dark_frames = driver.app.screens[0], 0
    while not driver.wait(1 / 60).words():
        dark_frames += 1
        assert screen.seconds_open == 0
        assert dark_frames < 20
    assert dark_frames > 2
    assert driver.wait(0.1).words()
    assert screen.seconds_open > 0


def test_a_scene_that_stays_dark_soon_says_that_it_is_loading(drive, use_up_each_frame):
    driver = drive().trial()
    use_up_each_frame()
    for _scene in range(2):
        driver.app.transition.set_preparation(repeat(None, 4))
        words = []
        for _frame in range(5):
            driver.app.on_update(0.1)
            words.append(driver.words())
        assert words[:4] == [set(), set(), set(), {"Loading…"}]
        assert words[4]
        assert "Loading…" not in words[4]


class Machine:
    """A frame budget with a clock that moves only when it is told to. Each job takes a hundredth of a second."""

    def __init__(self, monkeypatch):
        monkeypatch.setattr(frame_budget, "FRAME_SECONDS", 0.035)
        monkeypatch.setattr(frame_budget, "perf_counter", lambda: self.now)
        self.now = self.jobs_done = 0
        self.budget = frame_budget.FrameBudget()

    def job(self):
        self.now += 0.01
        self.jobs_done += 1
        return True

    def take_steps(self):
        self.budget.run_steps_until_spent(self.job() for _ in count())

    def make_pictures(self):
        while self.budget.make_if_time_allows(self.job):
            pass

    def jobs_in_a_frame(self, seconds_before, work):
        self.now += seconds_before
        self.jobs_done = 0
        self.budget.begin()
        work(self)
        self.budget.end()
        return self.jobs_done


@pytest.mark.parametrize("work", [Machine.take_steps, Machine.make_pictures])
def test_a_slow_machine_spends_about_half_of_its_time_on_the_work_that_it_waits_for(monkeypatch, work):
    machine = Machine(monkeypatch)
    assert [machine.jobs_in_a_frame(0.5, work) for _ in range(4)] == [4, 4, 47, 47]


@pytest.mark.parametrize("work", [Machine.take_steps, Machine.make_pictures])
def test_one_stall_does_not_lengthen_a_quick_machine_s_frames(monkeypatch, work):
    machine = Machine(monkeypatch)
    assert [machine.jobs_in_a_frame(seconds, work) for seconds in (0.02, 0.02, 5, 0.02, 0.02)] == [4] * 5


def test_a_level_goes_on_if_the_window_stops_being_drawn_in_the_dark(drive, use_up_each_frame):
    driver = drive().trial()
    use_up_each_frame()
    assert driver.draw().app.transition.is_dark
    assert driver.wait(0.1).app.screens[0].seconds_open > 0


def test_a_prepared_level_looks_like_one_that_was_drawn_at_once(drive):
    prepared = drive().trial().screenshot()
    driver = drive().trial()
    driver.app.transition.set_preparation(iter(()))
    assert driver.screenshot().tobytes() == prepared.tobytes()


def test_a_new_deal_of_the_level_on_show_is_never_dark(drive, use_up_each_frame):
    driver = drive().trial().draw()
    use_up_each_frame()
    assert not driver.trial(seed=2).draw().app.transition.is_dark


def test_the_studio_s_board_comes_out_the_same_when_it_is_painted_over_many_frames(drive, use_up_each_frame):
    def board_after(frame_count):
        driver = drive()
        driver.app.replace_screens(
            screen := StudioScreen(driver.app, settle(Session(PackEditor(folder))), driver.app.quit)
        )
        for _frame in range(frame_count):
            driver.draw()
        driver.app.transition.update(60)
        left, top, width, height = driver.app.stage.box_px(screen.board.box)
        picture = driver.screenshot().crop((left, top, left + width, top + height)).tobytes()
        screen.on_quit()
        return picture

    folder = own_pack()
    at_once = board_after(1)
    use_up_each_frame()
    assert board_after(1) != at_once
    assert board_after(20) == at_once


def test_a_language_is_read_while_the_window_goes_on(drive, monkeypatch):
    driver, may_read, load = drive().click("Options"), threading.Event(), catalogues.load
    monkeypatch.setattr(background, "Thread", threading.Thread)
    monkeypatch.setattr(catalogues, "load", lambda code: may_read.wait(60) and load(code))
    driver.app.change_language("de")
    assert "Language" in driver.words()
    may_read.set()
    assert "Sprache" in driver.wait_for_packs().words()
    assert (driver.screen, driver.app.options.language) == ("Options", "de")


def test_a_closed_studio_keeps_no_level_but_its_own(drive):
    folder, driver = own_pack(named("Mine", "One", "Two")), drive()
    driver.app.replace_screens(
        studio := StudioScreen(driver.app, settle(Session(PackEditor(folder))), driver.app.flows.show_title)
    )
    survey = weakref.ref(studio.session.checked_pack.plans[1].survey)
    driver.wait(0.1).draw()
    studio.leave()
    assert not survey()


def test_a_checked_pack_on_the_shelf_keeps_no_map(tmp_path):
    entry = ShelfEntry(write_pack(tmp_path, named("Mine", "One", "Two")), PackCategory.OWN, is_untrusted=False)
    entry.check()
    assert entry.is_checked
    assert [is_read(spec) for spec in entry.pack.levels] == [False, False]


def is_read(spec):
    return not callable(vars(spec)["template"])


def test_the_daily_run_s_next_map_is_read_while_an_upgrade_is_chosen(drive):
    driver = drive(open_pack(BUILT_IN).pack).click("Daily run")
    assert not any(map(is_read, driver.app.pack.levels))
    assert driver.click("Start your try").screen == "Upgrade"
    assert sum(map(is_read, driver.app.pack.levels)) == 1


def test_the_campaign_s_next_map_is_read_while_the_results_are_shown(drive):
    driver = drive(open_pack(own_pack(named("Mine", "One", "Two", "Three"))).pack).trial()
    driver.game.outcome = Outcome.CLEARED
    assert [is_read(spec) for spec in driver.wait_for("Results").app.pack.levels] == [True, True, False]
