"""A command imports and reads only what it needs."""

import gc
import shutil

import click

from bomber.cli import COMMANDS, loading, main
from bomber.pack import SHIPPED_PACKS_FOLDER
from tests.support.command import bomber, without_a_display

LOADED = "import sys; from bomber.cli import main; main(standalone_mode=False); print(sorted(sys.modules))"


def test_help_lists_every_command_and_imports_none():
    printed = without_a_display(LOADED, "--help").stdout
    assert all(command.summary in printed for command in COMMANDS.values())
    assert "bomber.pack" not in printed


def test_each_command_is_found_under_its_own_name():
    with click.Context(main) as context:
        assert [command.load(context).name for command in COMMANDS.values()] == list(COMMANDS)


def test_the_garbage_collector_runs_again_after_a_start_that_fails():
    assert bomber("play", "--level", 999).exit_code == 2
    assert gc.isenabled()


def test_in_one_of_the_games_own_packs_only_the_level_that_is_asked_for_is_read(tmp_path, monkeypatch):
    folder = shutil.copytree(SHIPPED_PACKS_FOLDER / "cheese-moon", tmp_path / "pack")
    loading.open_pack(folder).pack.levels[1].template.location.file.write_text("")
    assert bomber("generate", "--pack", folder).exit_code == 1  # A designer's pack is checked whole.
    monkeypatch.setattr(loading, "comes_with_the_game", lambda _: True)
    assert bomber("generate", "--pack", folder).exit_code == 0
    broken = bomber("generate", "--pack", folder, "--level", 2)
    assert (broken.exit_code, "empty" in broken.stderr) == (1, True)
