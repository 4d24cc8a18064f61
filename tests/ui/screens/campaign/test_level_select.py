import pytest

from bomber.library.entry import PackCategory
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack, write_zip

LEVEL = {"layout": "P_E\n__X", "brickCount": 0}
LEVELS = [LEVEL, LEVEL | {"name": "Extra", "starsNeeded": 3}, LEVEL | {"name": "Last"}]
FILES = {"data/levels.plist": plist({"levels": LEVELS})}


@pytest.mark.parametrize("is_in_my_packs", [True, False], ids=["my packs", "--pack"])
def test_every_level_of_a_pack_that_is_being_made_is_open(drive, tmp_path, is_in_my_packs):
    folder = (PackCategory.OWN.folder if is_in_my_packs else tmp_path) / "mine"
    driver = drive(check_pack(write_pack(folder, FILES)).pack)
    for name in "Extra", "Last":
        driver.app.flows.title()
        assert "Needs 3" not in driver.click("Choose a level").words()
        assert driver.click(name).app.screens[0].spec.name == name


def test_the_levels_of_other_peoples_packs_stay_locked(drive, built_in, tmp_path):
    added, zipped = write_pack(PackCategory.ADDED.folder / "theirs", FILES), write_zip(tmp_path / "theirs.zip", FILES)
    for pack in built_in.pack, check_pack(added).pack, check_pack(zipped).pack:
        cards = drive(pack).click("Choose a level").app.screens[-1].buttons()[:3]
        assert [card.action is not None for card in cards] == [True, False, False]
