"""`bomber studio` and `bomber play --watch`."""

import subprocess
import sys

import pytest

from bomber.pack import LEVELS_PLIST
from tests.support.command import bomber
from tests.support.packs import LEVEL, levels, plist, tmx, write_pack
from tests.support.real_window import real_window

TWO_LEVELS = {"maps/other.tmx": tmx(), LEVELS_PLIST: plist({"levels": [LEVEL, LEVEL | {"map": "other.tmx"}]})}


@pytest.mark.parametrize("command", [["studio"], ["play", "--watch"]])
def test_a_level_that_the_pack_lacks_opens_no_window(tmp_path, command):
    result = bomber(*command, "--pack", write_pack(tmp_path), "--arena", 1)
    assert (result.exit_code, "the pack has 0 arenas" in result.output) == (2, True)


def test_a_wrong_path_opens_no_window(tmp_path):
    assert "This is no pack" in bomber("studio", "--pack", tmp_path).output
    for words in [tmp_path / "gone.tmx"], ["--pack", tmp_path / "gone"]:
        result = bomber("play", "--watch", *words)
        assert (result.exit_code, "gone" in result.output) == (1, True)


@pytest.mark.end_to_end
def test_the_studio_saves_by_itself_so_a_kill_loses_nothing(tmp_path):
    pack = write_pack(
        tmp_path / "pack", {LEVELS_PLIST: plist({"levels": [LEVEL, {"layout": "_P__E", "brickCount": 0}]})}
    )
    with real_window(tmp_path, "studio", "--pack", pack, "--level", 2) as window:
        window.until(screen="GuideScreen").tap("Return").until(screen="StudioScreen", level=2, painted=2)
        window.tap("Return").until(painted=3, is_saved=True)
    assert "XP__E" in (pack / LEVELS_PLIST).read_text()


@pytest.mark.end_to_end
def test_a_watched_pack_that_is_broken_at_first_shows_each_save(tmp_path):
    pack = write_pack(tmp_path, {LEVELS_PLIST: "<plist"})
    with real_window(tmp_path, "play", "--watch", pack / "maps/field.tmx", "--seed", 5) as window:
        window.until(screen="StudioScreen", errors=1)
        write_pack(pack, {LEVELS_PLIST: levels(brickCount=31)})
        window.until(screen="TrialScreen", bricks=31, seed=5)
        write_pack(pack, {LEVELS_PLIST: levels(brickCount=12)})
        window.until(screen="TrialScreen", bricks=12, seed=5, has_started=False)


@pytest.mark.end_to_end
def test_tileds_f5_reuses_the_open_window_and_opens_a_new_one_after_a_kill(tmp_path):
    pack = write_pack(tmp_path, TWO_LEVELS)
    first, second = (("play", "--watch", pack / "maps" / name, "--pack", pack) for name in ("field.tmx", "other.tmx"))
    with real_window(tmp_path, *first) as window:
        window.until(screen="TrialScreen").tap("Escape").until(screen="StudioScreen", level=1)
        subprocess.run([sys.executable, "-m", "bomber", *second], env=window.environment, check=True, timeout=60)
        window.until(screen="TrialScreen").tap("Escape").until(level=2)
    with real_window(tmp_path, *first) as window:
        window.until(screen="TrialScreen")
