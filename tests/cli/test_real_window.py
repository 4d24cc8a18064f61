from tests.support.packs import plist, write_pack
from tests.support.real_window import real_window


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
        window.hold_until("Down", cells=[[1, 1]]).hold_until("Right", cells=[[2, 1]])
        window.hold_until("Down", cells=[[2, 2]]).until(screen="ResultsScreen", lives=3)
