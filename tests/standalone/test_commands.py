"""These need no display, so each system's build is tried with them before a release."""

import json
import plistlib
import subprocess
import sys
from importlib.metadata import version

import pytest
from PIL import Image

from tests.support.command import bomber
from tests.support.packs import plist, write_pack

pytestmark = pytest.mark.end_to_end


def test_the_build_knows_its_version(build):
    assert build.bomber("--version").split()[-1] == version("bomber")


def test_the_build_deals_the_levels_that_the_checkout_does(build):
    command = "generate", "--level", 17, "--seed", 7, "--count", 3, "--format", "json"
    assert build.bomber(*command) == bomber(*command).stdout


def test_a_playtest_on_two_cores_gives_what_the_checkout_does_on_one(build, tmp_path):
    command = "playtest", "--level", 2, "--runs", 6, "--json"
    report = tmp_path / "report.html"
    assert build.bomber(*command, "--jobs", 2, "--report", report) == bomber(*command, "--jobs", 1).stdout
    assert "data:image/webp" in report.read_text(encoding="utf-8")


def test_a_new_pack_is_checked_and_pictured(build, tmp_path):
    build.bomber("new", pack := tmp_path / "my pack")
    assert "can be built" in build.bomber("check", "--pack", pack)
    build.bomber("preview", "--pack", pack, "--level", 1, "-o", tmp_path / "sheet.png")
    bomber("preview", "--pack", pack, "--level", 1, "-o", tmp_path / "expected.png")
    with Image.open(tmp_path / "sheet.png") as sheet, Image.open(tmp_path / "expected.png") as expected:
        assert sheet.size == expected.size


def test_a_level_that_is_lost_to_the_clock_is_tuned(build, tmp_path):
    race = {"layout": "P____\n_X_X_\n_____", "brickCount": 4, "timeLimit": 8}
    pack = write_pack(tmp_path, {"data/levels.plist": plist({"levels": [race]})})
    build.bomber("tune", "--pack", pack, "--from", 97, "--to", 97, "--jobs", 2, "--write")
    assert plistlib.loads((pack / "data/levels.plist").read_bytes())["levels"] != [race]


def test_the_command_that_the_build_prints_can_be_pasted_into_a_shell(build, tmp_path):
    line = build.bomber("new", tmp_path / "my pack").splitlines()[-1].replace(" play --watch ", " check ")
    pasted = subprocess.run(line, shell=True, env=build.environment(), capture_output=True, check=True)
    assert b"can be built" in pasted.stdout


@pytest.mark.parametrize("program", ["console", "windowed"])
def test_either_program_points_tiled_at_the_console_program(build, tmp_path, program):
    subprocess.run([getattr(build, program), "new", tmp_path / "pack"], env=build.environment(), check=True, timeout=60)
    (command,) = json.loads((tmp_path / "pack/bomber.tiled-project").read_bytes())["commands"]
    assert build.console.samefile(command["command"])
    assert command["arguments"].startswith("play --watch ")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux finds libraries this way")
def test_an_error_box_gets_the_players_libraries_and_not_the_builds(build, tmp_path):
    (tmp_path / "zenity").write_text(f'#!/bin/sh\necho "$LD_LIBRARY_PATH" > "{tmp_path}/seen"\n')
    (tmp_path / "zenity").chmod(0o755)
    environment = build.environment(PATH=str(tmp_path), LD_LIBRARY_PATH="/players/own")
    subprocess.run([build.windowed, "--no-such-option"], env=environment, capture_output=True, timeout=60, check=False)
    assert (tmp_path / "seen").read_text() == "/players/own\n"
