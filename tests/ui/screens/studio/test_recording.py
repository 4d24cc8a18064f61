"""A win in the studio is recorded as the level's solution."""

import errno
import plistlib
import re

import pytest

from bomber.model.pack import LevelKind
from bomber.pack import BUILT_IN
from bomber.studio import working_copy
from bomber.studio.editor import LevelId
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack
from tests.support.studio import watch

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


def about_to_win(drive, folder, map_file=None, **asked):
    driver = watch(drive(), folder, map_file, seed=2**63, **asked).driver.tap("F5").down("RIGHT")
    while not driver.game.outcome:
        driver.wait(0.1)
    return driver.up("RIGHT")


def news_after_the_win(driver):
    return " ".join(driver.wait_for("Studio").wait(0.5).words())


def test_a_recorded_win_proves_the_level_and_leaves_the_rest_of_the_file_alone(drive, tmp_path):
    file = write_pack(tmp_path, {"data/levels.plist": TYPED}) / "data/levels.plist"
    assert check_pack(tmp_path).warnings
    for _again in range(2):
        about_to_win(drive, tmp_path).wait_for("Studio")
        assert check_pack(tmp_path).warnings == []
        assert re.sub(r"(?s)\s*<key>solution</key>.*?</dict>", "", file.read_text()) == TYPED
        assert file.read_text().count("solution") == 1


def test_a_stage_is_recorded_in_a_binary_plist(drive, tmp_path):
    data = plistlib.dumps({"levels": [LEVEL], "endless": {"stages": [LEVEL]}}, fmt=plistlib.FMT_BINARY)
    file = write_pack(tmp_path, {"data/levels.plist": data}) / "data/levels.plist"
    about_to_win(drive, tmp_path, level=LevelId(LevelKind.STAGE, 0)).wait_for("Studio")
    checked = check_pack(tmp_path)
    assert file.read_bytes().startswith(b"bplist")
    assert (bool(checked.pack.endless.stages[0].solution), checked.pack.levels[0].solution) == (True, None)


@pytest.mark.parametrize("saved", [LEVEL | {"layout": "P_s_pe\n_XXXXX", "legend": LEVEL["legend"] | {"p": "pit"}}, {}])
def test_a_win_is_not_recorded_for_a_level_that_was_changed_meanwhile(drive, tmp_path, saved):
    driver = about_to_win(drive, write_pack(tmp_path, {"data/levels.plist": TYPED}))
    write_pack(tmp_path, {"data/levels.plist": plist({"levels": [saved]})})
    assert "not recorded" in news_after_the_win(driver)
    assert b"solution" not in (tmp_path / "data/levels.plist").read_bytes()


def test_a_win_survives_a_file_that_cannot_be_written(drive, tmp_path, monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    driver = about_to_win(drive, write_pack(tmp_path, {"data/levels.plist": TYPED}))
    with monkeypatch.context() as patch:
        patch.setattr(working_copy, "write_atomically", refuse)
        assert "Read-only file system" in news_after_the_win(driver)
    driver.click("Leave")
    assert check_pack(tmp_path).warnings == []


def test_a_win_after_a_death_is_not_recorded(drive, tmp_path):
    entry = LEVEL | {"rules": {"startProtection": 0, "protection": 9}}
    driver = watch(drive(), write_pack(tmp_path, {"data/levels.plist": plist({"levels": [entry]})})).driver
    game = driver.tap("F5").wait(0.5).tap("SPACE").wait(6).hold("RIGHT", 1.5).game
    assert (game.outcome, game.deaths) == ("cleared", 1)
    assert "no life lost" in news_after_the_win(driver)
    assert not check_pack(tmp_path).pack.levels[0].solution


def test_a_lone_map_says_why_it_has_no_solution(drive, tmp_path):
    (file := tmp_path / "mine.txt").write_text("P__E\n")
    driver = watch(drive(), BUILT_IN, file).driver.tap("F5")
    driver.game.terrain = driver.game.terrain.with_cells_uncovered(driver.game.terrain.bricks)
    driver.game.players[0].put_on(driver.game.level.exit)
    assert "in no pack" in news_after_the_win(driver)


@pytest.mark.parametrize(("par", "pars_after"), [(0, [1, 0]), (5, [5, 5])])
def test_a_puzzles_par_follows_its_solution_unless_the_designer_has_set_another(drive, tmp_path, par, pars_after):
    puzzle = {"layout": "P___e\n_XXXX", "legend": {"e": "exit"}, "brickCount": 0, "parBombs": par}
    designer = watch(drive(), write_pack(tmp_path, {"data/levels.plist": plist({"format": 3, "levels": [puzzle]})}))
    for presses, expected in zip((["SPACE"], []), pars_after, strict=True):
        driver = designer.driver.tap("F5").hold("RIGHT", 0.3).tap(*presses).down("RIGHT").wait_for("Studio")
        driver.up("RIGHT")
        assert designer.settle().session.spec.goal.par_bombs == expected
