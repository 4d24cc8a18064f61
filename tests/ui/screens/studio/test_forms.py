import pytest
from PIL import Image
from pyglet.window import key

from bomber.model.pack import LevelKind
from bomber.studio.dealt_things import added_by_the_seed
from bomber.studio.level_list import name_of
from tests.support.studio import Designer, let_the_bots_play


@pytest.fixture
def designer(drive):
    return Designer(drive())


def enter(designer, text):
    """Types as a window does, which sends Enter as a key and then as text."""
    designer.driver.app.on_text(text)
    designer.driver.tap("ENTER").app.on_text("\r")
    return designer


def test_a_refused_count_stays_in_its_box_with_the_reason_until_it_is_mended(designer):
    enter(designer.click("Level", "Bricks"), "9-2")
    assert "can't be used here" in " ".join(designer.driver.words())
    assert designer.session.editor.files.undo_label is None
    enter(designer, "0").settle()
    assert str(designer.session.spec.brick_count) == "9-20"
    assert designer.control_and("Z").settle().session.spec.brick_count == 41


def test_an_enemy_is_found_added_counted_and_taken_out_by_keys(designer):
    designer.click("Level").driver.control("Enemies")
    designer.driver.tap("ENTER")
    enter(designer, "toa").driver.tap("RIGHT", "RIGHT")
    assert designer.settle().session.spec.enemies["toad"] == 3
    designer.driver.tap("TAB", "ENTER")
    assert "toad" not in designer.settle().session.spec.enemies


def test_a_seed_that_is_taken_changes_places_with_the_one_in_use(designer):
    designer.click("Level").settle()
    seeds = designer.studio.tab._seeds._seeds

    def wait_for_the_pictures():
        let_the_bots_play(
            designer.studio.playtester,
            lambda: designer.studio.controls() and seeds.added_by_seed.keys() == set(seeds.seeds),
        )

    wait_for_the_pictures()
    designer.click("Seed 4")
    wait_for_the_pictures()
    assert (designer.session.seed, seeds.seeds) == (4, [2, 3, 1, 5, 6, 7])


def test_a_bomb_is_copied_and_coloured_and_esc_leads_back_page_by_page(designer):
    driver = designer.click("Pack", "Bombs", "Frost Bomb", "Make a copy").driver
    enter(designer, "Pink Bomb")
    enter(designer.click("Colour"), "pink")
    assert "can't be used here" in " ".join(driver.words())
    designer.click("#ffffff")
    assert designer.session.editor.plist("bombs").get(["pinkBomb", "colour"]) == "#ffffff"
    bombs = designer.settle().session.spec.rules.bomb_kinds
    assert bombs["pinkBomb"] == bombs["frost"]
    driver.tap("ESCAPE", "ESCAPE")
    assert designer.studio.focused().label == "Bombs"


def test_a_challenge_is_added_and_changed(designer):
    enter(designer.click("Pack", "Challenges", "New challenge"), "Swift")
    enter(designer.click("Description"), " Hurry!")
    (challenge,) = designer.settle().session.pack.challenges.values()
    assert (challenge.title, challenge.feat) == ("Swift", "levelCleared")
    assert challenge.description.endswith("Hurry!")


def test_a_dropped_picture_can_be_picked_and_replaces_no_other(designer, tmp_path):
    file, folder = tmp_path / "My Slime!.PNG", designer.session.editor.folder / "data/own"
    for colour in "green", "red", "red":
        Image.new("RGBA", (32, 32), colour).save(file, "PNG")
        designer.driver.drop(file)
    designer.click("Pack", "Enemies", "Ghost", "Picture", "my-slime-2").settle()
    assert sorted(path.name for path in folder.iterdir()) == ["my-slime-2.png", "my-slime.png"]
    assert designer.session.pack.enemy_looks["ghost"].picture.size_px == (32, 32)
    file.write_text("This is no picture.")
    designer.driver.drop(file)
    assert (designer.driver.screen, len(list(folder.iterdir()))) == ("Dialog", 2)


def test_levels_are_added_renamed_moved_and_deleted_and_undo_brings_back_every_file(designer):
    editor = designer.session.editor

    def names():
        return [name_of(editor, level) for level in editor.levels(LevelKind.LEVEL)]

    def plists_and_maps():
        editor.save()
        return {path: path.read_bytes() for folder in ("data", "maps") for path in (editor.folder / folder).glob("*.*")}

    before = plists_and_maps()
    enter(designer.click("Pack", "Levels", "Add an arena", "Add a level", "A random level", "Rename"), "Cellar")
    designer.studio.focus_on(designer.driver.control("Move Cellar").key)
    designer.driver.tap("ENTER", "UP", "ENTER")
    assert names() == ["Cellar", "First Level"]
    designer.click("Copy", "First Level", "Delete")
    assert (len(names()), "First Level" in names(), len(editor.levels(LevelKind.ARENA))) == (2, False, 1)
    while editor.files.undo_label:
        designer.control_and("Z")
    assert plists_and_maps() == before


@pytest.mark.parametrize(("choice", "is_a_puzzle", "width"), [("An empty level", False, 15), ("A puzzle", True, 9)])
def test_a_new_level_can_begin_with_only_a_start_and_an_exit(designer, choice, is_a_puzzle, width):
    editor = designer.session.editor
    with editor.undo_step("Defaults"):
        editor.plist().set(["defaults"], {"enemies": {"ghost": 2}, "wallCount": 3})
    session = designer.click("New level", choice).settle().session
    assert (session.spec.goal.is_a_puzzle, session.painted_map.width, session.problems) == (is_a_puzzle, width, [])
    assert ("remote" in session.spec.kit) == is_a_puzzle
    assert not added_by_the_seed(session.dealt_level, session.spec.template)


def test_no_random_things_paints_the_exit_where_it_was_hidden(designer):
    session = designer.settle().click("Level", "No random things").settle().session
    assert (len(session.spec.template.exits), len(session.dealt_level.bricks), session.problems) == (1, 0, [])
    assert not designer.control_and("Z").settle().session.spec.template.exits


def test_typing_replaces_a_name_that_was_just_opened_or_selected(designer):
    driver = designer.click("Level", "Name").driver
    for text in " ", "Att", "ic":
        driver.app.on_text(text)
    assert enter(designer, "").settle().session.spec.name == "Attic"
    designer.click("Name").driver.tap("END")
    assert enter(designer, " 2").settle().session.spec.name == "Attic 2"
    designer.click("Name").driver.tap("END").draw().app.on_key_press(key.A, key.MOD_ACCEL)
    assert enter(designer, "Loft").settle().session.spec.name == "Loft"


def test_typing_finds_what_a_trigger_lets_out(designer):
    enter(designer.settle().click("Trigger").drag((4, 4), (5, 5)).click("Let out"), "gho")
    assert [area.thing.get("spawn") for area in designer.settle().session.painted_map.areas] == ["ghost"]


def test_a_notice_goes_with_an_undo_and_does_not_follow_into_play(designer):
    notices = designer.driver.app.notices
    designer.click("Pack", "Levels", "Copy")
    for go_on in lambda: designer.control_and("Z"), lambda: designer.settle().driver.tap("F5"):
        designer.click("Delete")
        assert notices.waiting
        go_on()
        assert not notices.waiting


def test_a_search_that_finds_no_kind_says_so(designer):
    driver = designer.click("Pack", "Enemies").driver
    assert "There is nothing to choose." not in driver.words()
    driver.app.on_text("zzz")
    assert "There is nothing to choose." in driver.words()


def test_typing_finds_a_kind_and_is_no_shortcut(designer):
    designer.click("Pack", "Enemies").driver.tap("N")
    enter(designer, "pengu")
    assert {"Penguin", "Make a copy"} <= set(designer.driver.words())
    assert designer.session.seed == 1
