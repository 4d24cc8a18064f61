import errno
import os
import subprocess
import sys

import pytest

from bomber.saves import options_store
from bomber.saves.options import Options


@pytest.fixture
def path(home):
    return home / "bomber/options.json"


def opened():
    told = []
    return options_store(told.append), told


def set_music(store, percent):
    store.change(lambda options: setattr(options, "music_percent", percent))


def test_what_is_saved_is_read_back_and_two_windows_keep_each_others_changes():
    one, other = opened()[0], opened()[0]
    set_music(one, 20)
    other.change(lambda options: setattr(options, "shake", False))
    store, told = opened()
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
        (b'{"format": 4, "glow": true}', "newer"),
    ],
)
def test_a_file_that_is_not_understood_is_reported_and_kept_and_saving_goes_on_beside_it(path, content, words):
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    store, told = opened()
    set_music(store, 20)
    assert [words in notice and str(path) in notice for notice in told] == [True]
    assert path.read_bytes() == content
    assert opened()[0].value.music_percent == 20


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS)])
def test_a_full_disk_or_read_only_folder_loses_nothing_and_the_change_is_saved_later(monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    store, told = opened()
    set_music(store, 20)
    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        set_music(store, 30)
    assert (store.value.music_percent, opened()[0].value.music_percent) == (30, 20)
    assert os.strerror(code) in told[0]
    store.save()
    assert opened()[0].value.music_percent == 30


def test_a_kill_in_mid_write_loses_nothing_and_does_not_block_the_next_save(path):
    set_music(opened()[0], 20)
    program = (
        "import os, sys, pathlib; from bomber.saves.writing import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'{')"
    )
    assert subprocess.run([sys.executable, "-c", program, path], check=False).returncode == 9
    store, told = opened()
    assert store.value.music_percent == 20
    set_music(store, 30)
    assert (opened()[0].value.music_percent, told) == (30, [])


def test_what_was_saved_beside_a_damaged_file_outlives_it(path):
    path.parent.mkdir(parents=True)
    path.write_text("{")
    set_music(opened()[0], 20)
    path.unlink()
    store, told = opened()
    store.change(lambda options: setattr(options, "shake", False))
    assert (opened()[0].value, told) == (Options(music_percent=20, shake=False), [])


def test_processes_that_save_at_once_lose_none_of_each_others_changes():
    program = (
        "import sys; from bomber.saves import options_store; store = options_store(print); input()\n"
        "for n in range(40): store.change(lambda it, n=n: it.rebound.update({f'{sys.argv[1]}{n}': {}}))\n"
        "for _ in range(9): store.save()"
    )
    processes = [subprocess.Popen([sys.executable, "-c", program, name], stdin=subprocess.PIPE) for name in "abc"]
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.close()
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert len(opened()[0].value.rebound) == 120


@pytest.mark.parametrize(
    ("rebound", "keys"),
    [("{}", "WSAD"), ('{"leftKeys": {"up": "Z", "left": "Q"}}', "WSAD"), ('{"rightKeys": {"bomb": "P"}}', "ZSQD")],
)
def test_keys_that_format_1_named_by_their_letters_stay_where_they_were(path, rebound, keys):
    path.parent.mkdir(parents=True)
    path.write_text(f'{{"format": 1, "rebound": {rebound}}}')
    azerty = dict(zip("AZQW", "QWAZ", strict=True))
    bindings = options_store(pytest.fail, lambda key: azerty.get(key, key)).value.bindings("leftKeys")
    assert "".join(bindings[way] for way in ("up", "down", "left", "right")) == keys
