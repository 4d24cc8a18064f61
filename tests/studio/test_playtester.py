import multiprocessing
import subprocess
import sys
from functools import partial
from multiprocessing.connection import wait
from time import sleep

import pytest

from bomber.model.pack import LevelKind
from bomber.studio import playtester as playtester_module
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.level_list import move_level
from bomber.studio.playtester import Playtester
from bomber.studio.session import Session
from bomber.workshop.playtesting.background import BackgroundWorkers, Job, raise_if_cancelled
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.tune import live_tuner
from tests.support.packs import plist, write_pack
from tests.support.studio import let_the_bots_play, settle
from tests.workshop.playtesting.test_terrain_and_solutions import PUZZLE

RUNS = 20
WALK = {"name": "Walk", "layout": "P__\n__E", "brickCount": 0}
HOPELESS = {"name": "Hopeless", "layout": "P__M\n__EX", "brickCount": 0, "enemies": {"hound": 1}, "timeLimit": 20}
TOO_FAR = {"name": "Too far", "layout": "P" + "_" * 40 + "E\n" + "_" * 42, "brickCount": 0, "timeLimit": 7}
TOUGH_HOUND = {"data/enemies.plist": plist({"hound": {"hits": 3}})}
FIRST, SECOND = LevelId(LevelKind.LEVEL, 0), LevelId(LevelKind.LEVEL, 1)


@pytest.fixture(scope="module")
def workers():
    """The tests share these, as they take a while to start."""
    yield (shared := BackgroundWorkers())
    shared.close()


@pytest.fixture
def bots_in(tmp_path, workers, monkeypatch):
    monkeypatch.setattr(playtester_module, "QUIET_SECONDS", 0)
    monkeypatch.setattr(playtester_module, "ENOUGH_RUNS", RUNS)
    monkeypatch.setattr(playtester_module, "RUNS_IN_THE_CURVE", 10)

    def start(*levels, **more):
        folder = write_pack(tmp_path, {"data/levels.plist": plist({"levels": list(levels), **more}), **TOUGH_HOUND})
        bots = Playtester(settle(Session(PackEditor(folder, clock=lambda: 0))))  # It never saves by itself.
        bots.workers = workers
        return bots

    yield start
    workers.cancel_tasks()


def at_rest(bots):
    settle(bots.session)
    let_the_bots_play(bots, until=lambda: bots.workers.is_idle)
    return bots


def change(bots, key, value):
    with bots.session.editor.undo_step("Change"):
        bots.session.editor.plist().set(bots.session.level.plist_path(key), value)
    bots.session.update()
    bots.update()


def test_the_results_are_those_of_a_playtest_with_deaths_and_advice_and_then_the_workers_rest(bots_in):
    bots = at_rest(bots_in(HOPELESS))
    trial = BotTrial(bots.session.plan, (bots.session.pack.skills["regular"],))
    assert bots.playtest.stats.results == [trial.play(seed) for seed in range(RUNS)]
    assert bots.playtest.deaths_by_cell.total() == bots.playtest.stats.deaths_by_enemy["hound"] > 0
    assert "Hound" in bots.advice


def test_an_unsaved_edit_drops_the_results_and_an_undo_brings_them_back_at_once(bots_in):
    bots = at_rest(bots_in(TOO_FAR))
    assert (bots.playtest.stats.win_share, bots.playtest.deaths_by_cell) == (0, {})
    change(bots, "timeLimit", 60)
    assert (bots.playtest.stats.results, bots.advice) == ([], "")
    change(bots, "timeLimit", 6)
    change(bots, "timeLimit", 50)
    assert at_rest(bots).playtest.stats.win_share == 1
    assert not bots.session.editor.files.is_saved
    for _ in range(3):
        bots.session.undo()
    bots.update()
    assert (len(bots.playtest.stats.results), bots.playtest.stats.win_share) == (RUNS, 0)


def test_another_seed_keeps_the_results_and_another_skill_does_not(bots_in):
    bots = at_rest(bots_in(WALK))
    bots.session.set_seed(99)
    bots.update()
    assert len(bots.playtest.stats.results) == RUNS
    bots.skill = "novice"
    bots.update()
    assert (bots.playtest.stats.results, bots.playtest.stats.skills[0].name) == ([], "novice")


def test_a_level_with_an_error_is_not_played_until_it_is_mended(bots_in):
    bots = at_rest(bots_in(WALK))
    change(bots, "brickCount", 500)
    assert at_rest(bots).playtest is None
    change(bots, "brickCount", 0)
    assert at_rest(bots).playtest.stats.win_share == 1


def test_the_other_levels_are_played_once_the_curve_is_asked_for(bots_in):
    bots = at_rest(bots_in(WALK, TOO_FAR))
    assert bots.stats_of(SECOND) is None
    assert [at_rest(bots).stats_of(level).win_share for level in (FIRST, SECOND)] == [1, 0]
    bots.session.go_to(move_level(bots.session.editor, FIRST, 1))
    assert [at_rest(bots).stats_of(level).win_share for level in (FIRST, SECOND)] == [0, 1]


def test_an_arena_has_wins_by_start(bots_in):
    bots = bots_in(WALK, arenas=[{"layout": "P___\n_X__\n___P", "brickCount": 0, "timeLimit": 10}])
    bots.session.go_to(LevelId(LevelKind.ARENA, 0))
    stats = at_rest(bots).playtest.stats
    assert len(stats.wins_by_start) == 2
    assert sum(stats.wins_by_start) + stats.draws == RUNS


def test_tuning_proposes_before_it_ends_and_is_accepted_as_one_step(bots_in, monkeypatch):
    monkeypatch.setattr(live_tuner, "MOST_BATCHES", 4)
    monkeypatch.setattr(live_tuner, "PRUNING_RUNS", 5)
    bots = at_rest(bots_in(TOO_FAR))
    before = bots.session.editor.plist().text
    bots.tune(1)
    let_the_bots_play(bots, until=lambda: bots.tuner.proposal)
    assert bots.tuner.progress < 0.5
    assert at_rest(bots).tuner.progress == 1
    assert bots.session.editor.plist().text == before
    bots.accept_tuning()
    assert at_rest(bots).playtest.stats.win_share == 1
    bots.session.undo()
    assert bots.session.editor.plist().text == before


def test_bots_that_are_switched_off_play_only_for_a_tuning(bots_in):
    bots = bots_in(TOO_FAR)
    bots.set_on(is_on=False)
    assert at_rest(bots).playtest.stats.results == []
    bots.tune(0.7)
    let_the_bots_play(bots, until=lambda: bots.tuner.proposal)
    assert bots.playtest.stats.results == []


def test_a_puzzle_that_only_its_solution_wins_has_no_share_and_is_not_tuned(bots_in):
    bots = at_rest(bots_in(PUZZLE, format=3))
    assert bots.stats_of(FIRST) is None
    assert "ask a person" in bots.advice
    bots.tune(0.7)
    assert at_rest(bots).tuner.proposal.counts == bots.tuner.original_counts
    assert "solution" in bots.tuner.proposal.miss_reason


def test_an_edit_cancels_a_tuning(bots_in):
    bots = bots_in(TOO_FAR)
    bots.update()
    bots.tune(0.7)
    let_the_bots_play(bots, until=lambda: bots.tuner.proposal)
    change(bots, "timeLimit", 60)
    assert bots.tuner is None


def test_the_bots_go_on_after_a_worker_has_died(bots_in):
    bots, others = bots_in(WALK), set(multiprocessing.active_children())
    bots.workers = BackgroundWorkers()
    bots.update()
    (set(multiprocessing.active_children()) - others).pop().kill()
    let_the_bots_play(bots, until=lambda: bots.playtest.job.error)
    bots.retry_failed_jobs()
    assert len(at_rest(bots).playtest.stats.results) == RUNS
    bots.close()


def work_for_ever(sign_of_life):
    sign_of_life.touch()
    while True:
        raise_if_cancelled()
        sleep(0.01)


def test_closing_ends_the_workers_in_the_middle_of_a_task(tmp_path):
    workers, others = BackgroundWorkers(), set(multiprocessing.active_children())
    workers.work_on([job := Job.of([partial(work_for_ever, tmp_path / "started")])])
    (worker,) = set(multiprocessing.active_children()) - others
    while not (tmp_path / "started").exists():
        assert not job.uncollected_tasks[0].done()
        sleep(0.01)
    workers.close()
    has_ended = wait([worker.sentinel], timeout=30)
    worker.kill()
    assert has_ended


def test_the_workers_end_with_a_program_that_is_killed():
    program = (
        "from functools import partial; from time import sleep\n"
        "from bomber.workshop.playtesting.background import BackgroundWorkers, Job\n"
        "workers = BackgroundWorkers()\n"
        "workers.work_on([Job.of([partial(print, 'working', flush=True), partial(sleep, 999)])])\n"
        "sleep(999)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline().strip() == b"working"
        parent.kill()
        assert parent.communicate(timeout=60)[0] == b""  # The pipe ends only when every worker has.


def test_the_curve_does_not_wait_for_all_of_an_arenas_rounds(bots_in, monkeypatch):
    monkeypatch.setattr(playtester_module, "ROUNDS_BEFORE_THE_CURVE", 0)
    bots = bots_in(WALK, arenas=[{"layout": "P___P\n_X_X_\nP___P", "brickCount": 0}])
    bots.session.go_to(LevelId(LevelKind.ARENA, 0))
    settle(bots.session)
    bots.update()
    assert bots.playtest.job.uncollected_tasks
    let_the_bots_play(bots, until=lambda: bots.stats_of(FIRST))
    assert not bots.playtest.job.results
