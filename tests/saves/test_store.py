import errno
import os
import subprocess
import sys

import pytest

from bomber.saves.options import Options
from bomber.saves.store import Store


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deep/options.json"


def opened(path):
    told = []
    return Store(path, Options, told.append), told


def set_music(store, percent):
    store.change(lambda options: setattr(options, "music_percent", percent))


def test_what_is_saved_is_read_back_and_two_windows_keep_each_others_changes(path):
    one, other = opened(path)[0], opened(path)[0]
    set_music(one, 20)
    other.change(lambda options: setattr(options, "shake", False))
    store, told = opened(path)
    assert (store.value, told) == (Options(music_percent=20, shake=False), [])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"format": 1, "music_per', "damaged"),
        (b"", "damaged"),
        (b"\xff\0", "damaged"),
        (b'{"speed_percent": 5}', "damaged"),
        (b'{"rebound": {"\xff": {}}}', "damaged"),
        pytest.param(b'{"glow": ' + b"[" * 100_000, "damaged", id="nested"),
        (b'{"format": 2, "glow": true}', "newer"),
    ],
)
def test_a_file_that_is_not_understood_is_reported_and_kept_and_saving_goes_on_beside_it(path, content, words):
    path.parent.mkdir()
    path.write_bytes(content)
    store, told = opened(path)
    set_music(store, 20)
    assert [words in notice and str(path) in notice for notice in told] == [True]
    assert path.read_bytes() == content
    assert opened(path)[0].value.music_percent == 20


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS)])
def test_a_full_disk_or_read_only_folder_loses_nothing_and_the_change_is_saved_later(path, monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    store, told = opened(path)
    set_music(store, 20)
    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        set_music(store, 30)
    assert (store.value.music_percent, opened(path)[0].value.music_percent) == (30, 20)
    assert os.strerror(code) in told[0]
    store.change(lambda options: None)
    assert opened(path)[0].value.music_percent == 30


def test_a_kill_in_mid_write_loses_nothing_and_does_not_block_the_next_save(path):
    set_music(opened(path)[0], 20)
    program = (
        "import os, sys, pathlib; from bomber.saves.store import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'{')"
    )
    assert subprocess.run([sys.executable, "-c", program, path], check=False).returncode == 9
    store, told = opened(path)
    assert store.value.music_percent == 20
    set_music(store, 30)
    assert (opened(path)[0].value.music_percent, told) == (30, [])
