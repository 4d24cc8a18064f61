import json
import sys
from pathlib import Path
from queue import Queue
from types import SimpleNamespace

import pytest

from bomber.cli import loading
from bomber.pack import SHIPPED_PACKS_FOLDER
from tests.support.command import bomber, installed_bomber, without_a_display
from tests.support.machine import link
from tests.support.packs import levels, text_files, write_pack, write_zip

CHECK = ["check", "--pack", SHIPPED_PACKS_FOLDER / "cheese-moon"]
WIN = Path(__file__).parents[1] / "replay/wins/format-2/level-10.replay"


def test_json_is_one_line_a_seed_with_lists_in_reading_order():
    levels = [
        json.loads(line)
        for line in bomber("generate", "--seed", 7, "--count", 2, "--format", "json").stdout.splitlines()
    ]
    assert [level["seed"] for level in levels] == [7, 8]
    assert list(levels[0]) == ["seed", "width", "height", "walls", "bricks", "items", "exit", "starts", "enemies"]
    assert levels[0]["bricks"] == sorted(levels[0]["bricks"], key=lambda cell: cell[::-1])


def test_text_is_a_map_that_loads_back(tmp_path):
    text = bomber("generate", "--seed", 7).stdout
    pack = write_pack(tmp_path, text_files(text, brickCount=0, enemies={"ghost": text.count("M")}))
    assert bomber("generate", "--pack", pack, "--seed", 99).stdout == text


def test_a_random_seed_is_told_and_gives_that_level_again():
    first = bomber("generate")
    assert bomber("generate", "--seed", first.stderr.split()[1]).stdout == first.stdout


def test_a_map_on_its_own_gets_sensible_counts(tmp_path):
    level = json.loads(bomber("generate", write_pack(tmp_path) / "maps/field.tmx", "--format", "json").stdout)
    assert (len(level["bricks"]), len(level["items"]), len(level["enemies"])) == (21, 3, 1)


@pytest.mark.parametrize(("write", "name"), [(write_pack, "mine"), (write_zip, "Mine.ZIP")])
def test_a_pack_in_place_of_a_map_is_answered_with_the_option_for_packs(tmp_path, write, name):
    result = bomber("check", pack := write(tmp_path / name, {}))
    assert (result.exit_code, f"write --pack {pack}" in result.stderr) == (2, True)


def test_check_prints_a_table_in_which_a_designers_text_stays_text(tmp_path):
    saved = levels(name="[red]Hot[/] \x9b31m", itemWeights={"bomb": 3, "kick": 2, "life": 1})
    result = bomber("check", "--pack", write_pack(tmp_path, {"data/levels.plist": saved}))
    assert result.exit_code == 0
    assert r"1 [red]Hot[/] \x9b31m 20×5 4:00 20 74 fireSprite×2 ghost×1 1.5/1.0/0.5" in " ".join(result.stdout.split())


@pytest.mark.parametrize("command", ["check", "generate", "play"])
def test_every_command_gives_the_same_message_for_a_problem(tmp_path, command):
    result = bomber(command, "--pack", write_pack(tmp_path, {"data/levels.plist": levels(itemCuont=1)}))
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == (
        f"Error: {tmp_path / 'data/levels.plist'}, level 1, itemCuont, line 21\n"
        '  There is no key "itemCuont". Did you mean "itemCount"?\n1 error.\n'
    )


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("generate --level 99", 2),
        ("play --level 0", 2),
        ("generate --seed x", 2),
        ("check --pack nowhere", 1),
        ("play gone.tmx", 1),
    ],
)
def test_a_wrong_call_exits_with_2_and_a_missing_file_with_1(arguments, status):
    assert bomber(*arguments.split()).exit_code == status


@pytest.mark.end_to_end
@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["generate"], CHECK, ["playtest", "--level", 1, "--runs", 1], ["replay", "--verify", WIN]],
    ids=lambda arguments: arguments[0],
)
def test_a_command_that_needs_no_window_does_not_import_arcade(arguments):
    program = "import sys; from bomber.cli import main; main(standalone_mode=False); sys.exit('arcade' in sys.modules)"
    assert without_a_display(program, *arguments).returncode == 0


@pytest.mark.end_to_end
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so_and_names_the_commands_that_need_none():
    result = without_a_display("from bomber.cli import main; main()")
    assert result.returncode == 1
    assert "needs a window" in result.stderr
    assert "bomber check, bomber generate" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.end_to_end
def test_a_console_that_lacks_some_characters_gets_no_traceback(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert without_a_display("from bomber.cli import main; main()", *CHECK).returncode == 0


@pytest.mark.end_to_end
@pytest.mark.skipif(sys.platform != "linux", reason="play would open a window")
@pytest.mark.parametrize("command", ["playtest --runs 2 --jobs 2", "play"])
def test_a_command_run_inside_a_pack_runs_no_code_from_it(tmp_path, command):
    # It ends its own process group, since a pool would start a failed worker again for ever.
    (write_pack(tmp_path) / "selectors.py").write_text("import os; open('ran', 'w'); os.killpg(0, 9)")
    installed_bomber(*command.split(), "--pack", ".", folder=tmp_path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.end_to_end
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_a_mistake_in_the_files_or_the_call_is_still_told(tmp_path):
    pack = write_pack(tmp_path, {"data/levels.plist": levels(itemCuont=1)})
    assert installed_bomber("play", "--pack", pack).stderr == bomber("check", "--pack", pack).stderr
    assert installed_bomber("play", "--level", 99).returncode == 2


@pytest.mark.parametrize(
    ("command", "status"),
    [("check --pack", 1), ("play --pack", 1), ("check", 1), ("replay", 1), ("new", 1), ("generate -o", 0)],
)
def test_a_link_that_leads_to_itself_gets_no_traceback(tmp_path, command, status):
    link(loop := tmp_path / "loop.tmx", loop)
    assert bomber(*command.split(), loop).exit_code == status


def test_no_command_opens_the_title(monkeypatch):
    opened = []
    monkeypatch.setattr(
        "bomber.cli.play.open_window_at_title", lambda: SimpleNamespace(run=lambda: opened.append("title"))
    )
    assert (bomber().exit_code, opened) == (0, ["title"])


def test_slow_work_says_so_in_a_terminal(monkeypatch):
    said = Queue()
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("click.echo", lambda message, err: said.put(message))
    monkeypatch.setattr(loading, "QUIET_SECONDS", 0)
    with loading.saying_if_slow("Checking the pack…"):
        assert said.get(timeout=60) == "Checking the pack…"
