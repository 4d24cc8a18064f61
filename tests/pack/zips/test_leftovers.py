"""What a killed run leaves behind is removed by a later one, and what a running one needs is not."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from bomber.pack.zips import scratch
from bomber.saves.replays import keep_replay, replays_folder
from bomber.saves.writing import write_atomically

HOLDS_A_FOLDER = "from bomber.pack.zips.scratch import new_folder; print(new_folder(), flush=True); input()"


def another_run(temporary):
    environment = os.environ | {"TMPDIR": str(temporary)}
    command = [sys.executable, "-c", HOLDS_A_FOLDER]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment)


def test_only_the_folder_of_a_killed_run_is_removed(tmp_path, monkeypatch):
    (unrelated := tmp_path / f"{scratch.RUN_PREFIX}notes").mkdir()
    with another_run(tmp_path) as killed, another_run(tmp_path) as running:
        abandoned, in_use = (Path(run.stdout.readline().strip()) for run in (killed, running))
        killed.kill()
        killed.wait()
        assert abandoned.exists()
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
        own = scratch.new_folder()
        assert (abandoned.exists(), in_use.exists()) == (False, True)
        running.communicate("\n")
    assert {path.resolve() for path in tmp_path.iterdir()} == {unrelated.resolve(), own.parents[1]}


@pytest.fixture
def ended_process():
    with subprocess.Popen([sys.executable, "-c", ""]) as process:
        return process.pid


def left_long_ago(path):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.touch()
    os.utime(path, (10**9, 10**9))
    return path


def test_a_write_removes_only_abandoned_parts_of_its_own_file(tmp_path, ended_process):
    left_long_ago(tmp_path / f"a[1].zip.{ended_process}.part")
    others = [f"film.{ended_process}.part", f"a[1].zip.old.{ended_process}.part", "a[1].zip.x7.part"]
    kept = {left_long_ago(tmp_path / name) for name in others}
    (being_written := tmp_path / f"a[1].zip.{os.getppid()}.part").touch()
    write_atomically(path := tmp_path / "a[1].zip", b"whole")
    assert set(tmp_path.iterdir()) == {path, being_written, *kept}


def test_the_part_of_a_replay_is_removed_though_its_name_never_comes_again(ended_process):
    part = left_long_ago(replays_folder() / f"20260101-120000-000000.replay.{ended_process}.part")
    keep_replay(b"replay", pytest.fail)
    assert not part.exists()
