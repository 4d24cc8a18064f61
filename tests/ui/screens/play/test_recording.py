"""A win under --watch can be recorded as the level's solution."""

import errno
import plistlib
import re

import pytest

from bomber.model.pack import LevelKind
from bomber.modes import workbench
from bomber.modes.workbench import Workbench
from bomber.pack import BUILT_IN
from bomber.workshop.check import check_for_watching, check_pack
from tests.support.packs import plist, write_pack

LEVEL = {"layout": "P_s_e\n_XXXX", "legend": {"s": "spikes", "e": "exit"}, "brickCount": 0}
TYPED = """<plist><dict>
  <!-- My levels -->
  <key>levels</key> <array>
    <dict>
      <key>layout</key> <string>P_s_e
_XXXX</string>
      <key>legend</key> <dict><key>s</key><string>spikes</string> <key>e</key><string>exit</string></dict>
      <key>brickCount</key> <integer>0</integer> <!-- None! -->
    </dict>
  </array>
</dict></plist>"""


def won(drive, folder, map_file=None, level_kind=LevelKind.LEVEL):
    checked = check_for_watching(folder, map_file)
    driver = drive(checked.pack)
    bench = Workbench(checked.pack, checked.warnings, has_monsters=False)
    bench.begin(level_kind, 0, 2**63, map_file)
    driver.app.flows.workbench(bench, lambda: None)
    driver.down("RIGHT")
    driver.hold("UP", 1.5).up("RIGHT")  # The hero walks by the second of two held keys.
    return driver.wait(3)


def test_a_recorded_win_proves_the_level_and_leaves_the_rest_of_the_file_alone(drive, tmp_path):
    file = write_pack(tmp_path, {"data/levels.plist": TYPED}) / "data/levels.plist"
    assert check_pack(tmp_path).warnings
    for _again in range(2):
        assert won(drive, tmp_path).click("Record the solution").screen == "Workbench"
        assert check_pack(tmp_path).warnings == []
        assert re.sub(r"(?s)\s*<key>solution</key>.*?</dict>", "", file.read_text()) == TYPED
        assert file.read_text().count("solution") == 1


def test_a_stage_is_recorded_in_a_binary_plist(drive, tmp_path):
    data = plistlib.dumps({"levels": [LEVEL], "endless": {"stages": [LEVEL]}}, fmt=plistlib.FMT_BINARY)
    file = write_pack(tmp_path, {"data/levels.plist": data}) / "data/levels.plist"
    won(drive, tmp_path, level_kind=LevelKind.STAGE).tap("ENTER")
    checked = check_pack(tmp_path)
    assert file.read_bytes().startswith(b"bplist")
    assert (bool(checked.pack.endless.stages[0].solution), checked.pack.levels[0].solution) == (True, None)


@pytest.mark.parametrize("saved", [LEVEL | {"layout": "P_s_pe\n_XXXXX", "legend": LEVEL["legend"] | {"p": "pit"}}, {}])
def test_a_win_is_not_recorded_for_a_level_that_was_changed_meanwhile(drive, tmp_path, saved):
    driver = won(drive, write_pack(tmp_path, {"data/levels.plist": TYPED}))
    write_pack(tmp_path, {"data/levels.plist": plist({"levels": [saved]})})
    assert "The win can't be recorded" in driver.click("Record the solution").words()
    assert b"solution" not in (tmp_path / "data/levels.plist").read_bytes()


def test_a_win_survives_a_file_that_cannot_be_written(drive, tmp_path, monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    driver = won(drive, write_pack(tmp_path, {"data/levels.plist": TYPED}))
    with monkeypatch.context() as patch:
        patch.setattr(workbench, "write_atomically", refuse)
        assert "Read-only file system" in " ".join(driver.click("Record the solution").wait(0.5).words())
    driver.click("Try again")
    assert check_pack(tmp_path).warnings == []


def test_a_death_offers_nothing(drive, tmp_path):
    entry = LEVEL | {"rules": {"startProtection": 0, "protection": 9}}
    checked = check_for_watching(write_pack(tmp_path, {"data/levels.plist": plist({"levels": [entry]})}), None)
    driver, bench = drive(checked.pack), Workbench(checked.pack, checked.warnings, has_monsters=False)
    bench.begin(LevelKind.LEVEL, 0, 1)
    driver.app.flows.workbench(bench, lambda: None)
    game = driver.tap("UP").wait(0.5).tap("SPACE").wait(6).hold("RIGHT", 1.5).game
    assert (game.outcome, game.deaths, driver.wait(3).screen) == ("cleared", 1, "Workbench")


def test_a_lone_map_says_why_it_has_no_solution(drive, tmp_path):
    (file := tmp_path / "mine.txt").write_text("P__E\n")
    checked = check_for_watching(BUILT_IN, file)
    driver, bench = drive(checked.pack), Workbench(checked.pack, checked.warnings, has_monsters=False)
    bench.begin(LevelKind.LEVEL, 0, 1, file)
    driver.app.flows.workbench(bench, lambda: None)
    driver.game.terrain = driver.game.terrain.uncovered(driver.game.terrain.bricks)
    driver.game.players[0].put_on(driver.game.level.exit)
    assert "A map on its own" in " ".join(driver.tap("UP").wait(3).words())
