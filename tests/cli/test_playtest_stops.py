"""However a playtest goes wrong, it ends soon, with a message and with its workers."""

import subprocess
import sys
from pathlib import Path

import pytest

from bomber.workshop.playtesting.bot_trial import BotTrial
from tests.support.command import bomber
from tests.support.packs import named, write_pack

ROOT = Path(__file__).parents[2]
ONCE_PLAYING = "rich.progress.Progress.update = lambda *_, **__: act()"
AS_A_WORKER_STARTS = "start = SpawnProcess.start; SpawnProcess.start = lambda worker: (start(worker), act())"
ACTS = {
    "ctrl-c": ("os.killpg(0, signal.SIGINT)", 1, b"Aborted!"),
    "a worker dies": ("[each.kill() for each in multiprocessing.active_children()[:1]]", 1, b"worker process died"),
    "the command is killed": ("os.kill(os.getpid(), signal.SIGKILL)", -9, b""),
}
PROGRAM = """
import functools, multiprocessing, os, signal, rich.progress
from multiprocessing.context import SpawnProcess
signal.signal(signal.SIGINT, signal.default_int_handler)
act = functools.cache(lambda: {act})
{moment}
from tests.support.stalling import stall_after_the_first_task
stall_after_the_first_task()
from bomber.cli import main
main()
"""


@pytest.mark.end_to_end
@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("moment", [ONCE_PLAYING, AS_A_WORKER_STARTS], ids=["playing", "starting"])
@pytest.mark.parametrize(("act", "status", "words"), ACTS.values(), ids=ACTS)
def test_a_stopped_playtest_ends_and_takes_its_workers_with_it(tmp_path, moment, act, status, words):
    pack = write_pack(tmp_path, named("Tiny", "One", "Two"))
    arguments = "playtest", "--pack", pack, "--runs", "99999", "--jobs", "2"
    command = [sys.executable, "-c", PROGRAM.format(act=act, moment=moment), *arguments]
    # The pipes close only once the workers have gone too.
    done = subprocess.run(command, cwd=ROOT, capture_output=True, start_new_session=True, timeout=60, check=False)
    assert (done.returncode, words in done.stderr, b"Traceback" in done.stderr) == (status, True, False), done.stderr


def test_a_huge_number_of_runs_is_a_wrong_call():
    assert bomber("playtest", "--runs", 10**30).exit_code == 2


def test_a_report_that_cannot_be_written_is_found_before_any_play(tmp_path, monkeypatch):
    monkeypatch.setattr(BotTrial, "play", lambda *_: pytest.fail("it played"))
    (tmp_path / "file").touch()
    result = bomber("playtest", "--level", 1, "--jobs", 1, "--report", tmp_path / "file/report.html")
    assert (result.exit_code, "Could not write" in result.stderr) == (1, True)
