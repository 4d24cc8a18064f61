"""Files as a released Bomber saved them, which every later one must open whole."""

import shutil
from pathlib import Path

import pytest

from bomber.saves import options_store, progress_store


def test_format_1_opens(home, built_in):
    shutil.copytree(Path(__file__).with_name("format-1"), home, dirs_exist_ok=True)
    options, progress = options_store(pytest.fail).value, progress_store(built_in.pack, pytest.fail).value
    assert (options.speed_percent, options.shake, options.bindings("leftKeys")["bomb"]) == (80, False, "Q")
    run = progress.saved_run(built_in.pack, players=2)
    assert (run.level_index, run.seed, run.party.lives, run.party.items) == (1, 77, 2, (("range",), ()))
    assert (progress.bests(built_in.pack)[0].stars, progress.table(is_endless=True)[0].score) == (3, 4200)
