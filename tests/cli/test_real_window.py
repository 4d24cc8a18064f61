import signal

import pytest

from bomber.saves import progress_store
from bomber.saves.progress import EDITION_OF_OTHER_PACKS
from bomber.saves.replays import recent_replays
from bomber.workshop.check import check_pack
from tests.support.packs import named, plist, write_pack, write_zip
from tests.support.real_window import real_window

pytestmark = pytest.mark.end_to_end


def test_real_keys_lay_a_bomb_break_bricks_take_an_item_and_leave_by_the_exit(tmp_path):
    # Every leg of the walk ends at a wall, so that no step depends on timing.
    level = {"layout": "__X\nXP?\nXXE", "brickCount": 0, "itemWeights": {"range": 1}}
    rules = plist({"fuse": 4})
    pack = write_pack(tmp_path, {"data/levels.plist": plist({"levels": [level]}), "data/rules.plist": rules})
    with real_window(tmp_path, "play", "--pack", pack, "--level", 1, "--seed", 7) as window:
        window.until(screen="PlayScreen", bricks=2, seed=7).tap("space").until(bombs=1)
        window.hold_until("Up", cells=[[1, 0]]).hold_until("a", cells=[[0, 0]]).until(bricks=1, flames=0)
        window.hold_until("d", cells=[[1, 0]]).hold_until("s", cells=[[1, 1]]).hold_until("Right", items=[["range"]])
        window.tap("space").until(bombs=1)
        window.hold_until("Left", cells=[[1, 1]]).hold_until("Up", cells=[[1, 0]]).until(bricks=0, flames=0)
        window.hold_until("Down", cells=[[1, 1]]).hold_until("Right", cells=[[2, 1]], lives=3)
        window.hold_until("Down", screen="ResultsScreen")


def test_two_people_share_the_keyboard_for_a_round(tmp_path):
    arena = {"layout": "XXX_\nP__P\n_XXX\n__XX", "brickCount": 0}
    files = {"data/levels.plist": plist({"arenas": [arena]}), "data/rules.plist": plist({"range": 3, "fuse": 4})}
    with real_window(tmp_path, "play", "--pack", write_pack(tmp_path, files)) as window:
        window.until(screen="TitleScreen").tap("Return").until(seats=0).tap("space", "Return").until(seats=2)
        window.tap("space").until(screen="RoundScreen", cells=[[0, 1], [3, 1]])
        window.hold_until("Up", cells=[[0, 1], [3, 0]]).hold_until("Down", cells=[[0, 1], [3, 1]])
        window.hold_until("s", cells=[[0, 3], [3, 1]]).hold_until("w", cells=[[0, 1], [3, 1]])
        window.tap("space").until(bombs=1).hold_until("s", cells=[[0, 3], [3, 1]])
        window.hold_until("d", cells=[[1, 3], [3, 1]]).until(screen="ScoreboardScreen", winners=[0])


def test_the_window_resizes_and_goes_fullscreen_and_back(tmp_path):
    with real_window(tmp_path) as window:
        window.xdotool("search", "--name", "^Bomber$", "windowsize", "853", "611")
        window.until(size=[853, 611]).tap("F11").until(size=[1920, 1080]).focus()
        window.xdotool("mousemove", "300", "456", "click", "1")
        window.until(screen="NewGameScreen").tap("F11").until(size=[853, 611])


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_keeps_the_endless_score_and_the_replay(tmp_path, name):
    files = {"data/levels.plist": plist({"levels": [{"layout": "P#E\n__X", "brickCount": 0}]})}
    pack = write_pack(tmp_path, files)
    with real_window(tmp_path, "play", "--pack", pack) as window:
        window.until(screen="TitleScreen").tap("Down", "Return", "Down", "Down", "Return")
        window.until(screen="EndlessScreen").tap("Return")
        window.until(screen="PlayScreen").hold_until("Down", cells=[[0, 1]]).hold_until("Up", cells=[[0, 0]])
        window.tap("space").until(has_scored=True).process.send_signal(getattr(signal, name))
        assert window.process.wait(30) == 0
    assert (
        len(progress_store(check_pack(pack).pack, pytest.fail).value.high_score_table(True, EDITION_OF_OTHER_PACKS))
        == 1
    )
    assert len(recent_replays()) == 1


@pytest.mark.parametrize(("layout", "legends"), [("fr", "ZQSD"), ("ru", "WASD"), ("us(dvorak)", ",AOE")])
def test_the_keys_that_move_go_by_position_and_prompts_name_them(tmp_path, layout, legends):
    keycodes = {"up": "25", "left": "38", "down": "39", "right": "40"}
    pack = write_pack(tmp_path, {"data/levels.plist": plist({"levels": [{"layout": "P_E\n__X", "brickCount": 0}]})})
    with real_window(tmp_path, "play", "--pack", pack, "--level", 1, set_up=[["setxkbmap", layout]]) as window:
        window.until(screen="PlayScreen", move_keys=legends)
        for way, cell in {"down": [0, 1], "right": [1, 1], "up": [1, 0], "left": [0, 0]}.items():
            window.hold_until(keycodes[way], cells=[cell])


@pytest.mark.parametrize(
    ("screen", "dpi", "size"), [("1920x1080", "144", [1632, 918]), ("1366x768", "105.6", [1160, 652])]
)
def test_the_window_fits_the_screen_at_any_scale(tmp_path, screen, dpi, size):
    (resources := tmp_path / "resources").write_text(f"Xft.dpi: {dpi}\n")
    with real_window(tmp_path, screen=screen, set_up=[["xrdb", "-nocpp", resources]]) as window:
        window.until(size=size).tap("F11").until(size=list(map(int, screen.split("x")))).focus()
        window.tap("F11").until(size=size)


def test_keys_that_an_old_options_file_knew_only_by_number_are_found(tmp_path, home):
    (home / "bomber").mkdir()
    (home / "bomber/options.json").write_text('{"format": 1, "rebound": {"leftKeys": {"down": "user_key(27)"}}}')
    with real_window(tmp_path, "play", "--level", 1, set_up=[["setxkbmap", "ru"]]) as window:
        window.until(screen="PlayScreen", move_keys="WASD")


def test_the_pack_that_was_last_opened_is_there_at_the_next_start(tmp_path):
    parcel = write_zip(tmp_path / "download.zip", named("Caves", "Mouth"))
    with real_window(tmp_path, "open", parcel) as window:
        window.until(screen="TitleScreen", pack="Caves")
    parcel.unlink()
    with real_window(tmp_path) as window:
        window.until(screen="TitleScreen", pack="Caves")
