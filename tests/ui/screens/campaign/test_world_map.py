from itertools import combinations
from math import dist

import pytest

from bomber.library.entry import PackCategory
from bomber.pack.opening import open_pack
from bomber.ui.draw.canvas import Box
from bomber.ui.screens.campaign.map_layout import entrances_of, lay_out, regions_of
from bomber.ui.screens.campaign.map_scene import STOP_SIDE
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack, write_zip
from tests.support.scenes import clear_bricks
from tests.support.secrets import pack_with_secrets

LEVEL = {"layout": "P_E\n__X", "brickCount": 0}
LEVELS = [LEVEL, LEVEL | {"name": "Extra", "starsNeeded": 3}, LEVEL | {"name": "Last"}]
FILES = {"data/levels.plist": plist({"levels": LEVELS})}


@pytest.mark.parametrize("is_in_my_packs", [True, False], ids=["my packs", "--pack"])
def test_every_level_of_a_pack_that_is_being_made_is_open(drive, tmp_path, is_in_my_packs):
    folder = (PackCategory.OWN.folder if is_in_my_packs else tmp_path) / "mine"
    driver = drive(check_pack(write_pack(folder, FILES)).pack)
    for name in "Extra", "Last":
        driver.app.flows.show_title()
        assert "Opens with 3 stars" not in driver.click("Choose a level").words()
        assert driver.click(name).app.screens[0].spec.name == name


def test_the_levels_of_other_peoples_packs_stay_locked(drive, built_in, tmp_path):
    added, zipped = write_pack(PackCategory.ADDED.folder / "theirs", FILES), write_zip(tmp_path / "theirs.zip", FILES)
    for pack in built_in.pack, check_pack(added).pack, check_pack(zipped).pack:
        cards = drive(pack).click("Choose a level").controls()[:3]
        assert [card.is_enabled for card in cards] == [True, False, False]


def pack_of(folder, *levels, files=()):
    entries = [LEVEL | {"name": f"Walk {number}"} | each for number, each in enumerate(levels, 1)]
    files = {"data/levels.plist": plist({"levels": entries}), **dict(files)}
    return open_pack(write_pack(PackCategory.ADDED.folder / folder, files)).pack


def with_clears(driver, count):
    driver.app.progress.change(lambda progress: [progress.note_clear(index, 2, 630) for index in range(count)])
    return driver


def heroes_level(driver):
    """The index of the level at which the hero stands, after time to walk there."""
    scene = driver.wait(2).draw().app.screens[0]
    return next((index for index, stop in scene.region.stops.items() if stop.point == scene.walker.point), None)


def test_the_hero_walks_by_keys_gamepad_and_mouse_but_not_past_the_last_open_level(drive):
    driver = with_clears(drive(), 11).click("Choose a level")
    assert heroes_level(driver) == 11
    assert heroes_level(driver.tap("RIGHT", "RIGHT")) == 11
    assert "Clear the levels before it to open it." in driver.words()
    assert driver.tap("ENTER").screen == "WorldMap"
    assert heroes_level(driver.tap("PAGEUP")) == 9
    assert {"Old Orchard", "Old Gnarl", "Best time 0:10"} <= driver.words()
    driver.plug_in().tap("dpleft", "dpleft")
    assert heroes_level(driver) == 7
    box = driver.control("Windfall").box
    driver.app.on_mouse_motion(*driver.in_window(box.centre_x, box.centre_y), 0, 0)
    assert heroes_level(driver) == 1
    driver.app.on_mouse_scroll(0, 0, 0, -1)
    assert heroes_level(driver) == 2
    arrow = driver.app.screens[-1].interface.state.controls["›"].box
    driver.app.screens[-1].on_click(arrow.centre_x, arrow.centre_y)
    assert heroes_level(driver) == 10
    assert driver.tap("RIGHT", "ENTER").app.screens[0].spec.name == "Ring Road"


def test_the_keys_reach_the_buttons_and_come_back(drive):
    driver = with_clears(drive(), 3).click("Choose a level").tap("DOWN", "RIGHT")
    assert driver.app.progress.value.difficulty == "hard"
    assert heroes_level(driver.tap("UP", "LEFT")) == 2
    assert [type(screen).__name__ for screen in driver.tap("DOWN", "DOWN", "ENTER").app.screens] == [
        "DemoScreen",
        "TitleScreen",
    ]


def test_only_the_maps_in_view_are_read_and_a_broken_one_is_marked(drive):
    levels = [{}] * 400
    levels[2] = {"layout": None, "map": "field.tmx"}
    entries = [{key: value for key, value in (LEVEL | each).items() if value is not None} for each in levels]
    pack = pack_of("long", files={"data/levels.plist": plist({"levels": entries}), "maps/field.tmx": "<map"})
    driver = drive(pack).click("Choose a level").wait(0.5).tap("RIGHT", "RIGHT")
    assert driver.app.screens[0].broken_levels == {2}
    assert any("Its map is broken" in words for words in driver.words())
    assert sum(not callable(vars(spec)["template"]) for spec in pack.levels) <= 10


@pytest.mark.parametrize(("levels", "secrets"), [(1, 0), (1, 9), (2, 1), (10, 10), (11, 3), (400, 0)])
def test_every_level_has_a_place_of_its_own_in_view(levels, secrets):
    pack = pack_of("any", *[{}] * levels, *[{"secret": True}] * secrets)
    entrances = entrances_of(pack, {levels + number: number % 2 * (levels - 1) for number in range(secrets)})
    regions = [lay_out(indexes, entrances) for indexes in regions_of(pack)]
    assert sorted(index for region in regions for index in region.stops) == list(range(levels + secrets))
    for region in regions:
        points = [stop.point for stop in region.stops.values()]
        assert all(Box(80, 340, 1120, 250).holds(*point) for point in points)
        assert all(dist(*pair) > STOP_SIDE for pair in combinations(points, 2))


def test_the_hero_is_seen_to_take_a_secret_exit_and_its_side_path_stays(drive):
    levels = {"name": "A", "leadsTo": "Cave"}, {"name": "B"}, {"name": "Cave", "secret": True}
    driver = drive(pack_with_secrets(PackCategory.ADDED.folder / "secret", *levels)).click("Choose a level")
    assert (list(driver.app.screens[0].region.stops), "0 / 6" in driver.words()) == ([0, 1], True)
    driver.click("A").wait(1.6)
    clear_bricks(driver.game)
    assert "You found a secret exit!" in driver.hold("DOWN", 0.6).wait_for("Results").words()
    assert heroes_level(driver) == 2
    assert heroes_level(driver.click("Quit").click("Choose a level").tap("UP", "DOWN")) == 0
    assert heroes_level(driver.tap("UP")) == 2
    assert driver.tap("ESCAPE").click("Continue: secret level").app.screens[0].spec.name == "Cave"


def test_the_lobby_does_not_give_a_secret_level_away(drive, tmp_path):
    levels = {"name": "A", "leadsTo": "Cave"}, {"name": "B"}, {"name": "Cave", "secret": True}
    assert "2 levels" in drive(pack_with_secrets(tmp_path, *levels)).click("Play together").words()
