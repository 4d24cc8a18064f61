import shutil
import zipfile

from pyglet.window import mouse

from bomber.library.entry import PackCategory
from bomber.model.roles import Role
from bomber.pack import LEVELS_PLIST
from bomber.pack.documents.things import Thing
from bomber.saves import data_folder
from bomber.studio.forms.levels import LevelForm
from bomber.workshop.check import check_pack
from tests.support.forms import at
from tests.support.packs import LEVEL, plist, write_pack
from tests.support.studio import Designer

WALL = [("wall", "")]


def pack_of(folder, *layouts):
    levels = "".join(
        f"<dict><key>name</key><string>Room {number}</string><key>brickCount</key><integer>0</integer>"
        f"<key>map</key><string>{number}.txt</string></dict>"
        for number in range(len(layouts))
    )
    (folder / LEVELS_PLIST).parent.mkdir(parents=True)
    (folder / LEVELS_PLIST).write_text(f"<plist><dict><key>levels</key><array>{levels}</array></dict></plist>")
    (folder / "maps").mkdir()
    for number, layout in enumerate(layouts):
        (folder / f"maps/{number}.txt").write_text(layout)
    return folder


def test_five_clicks_from_the_title_play_what_was_painted_in_a_new_pack(drive):
    driver = drive()
    for label in "Extras", "Studio", "New pack":
        driver.click(label, is_drawn=False)
    assert driver.screen == "Guide"
    designer = Designer.of(driver.click("Start painting")).drag((3, 1), (3, 4)).click("Play")
    assert driver.game.level.walls == {(3, y) for y in range(1, 5)}
    driver.tap("F5")
    designer.drag((3, 2), (3, 3), button=mouse.RIGHT).point_at((3, 2))
    assert driver.tap("F6").game.players[0].cell == (3, 2)
    driver.tap("ESCAPE")
    designer.control_and("Z").control_and("Z").control_and("Y").click("Leave")
    (folder,) = PackCategory.OWN.folder.iterdir()
    assert len(check_pack(folder).pack.levels[0].template.walls) == 4
    assert driver.click("Studio").click("New pack", is_drawn=False).screen == "Studio"


def test_an_unproved_level_is_named_by_share_until_a_win_is_recorded(drive, tmp_path):
    driver = drive()
    designer = Designer(driver, pack_of(tmp_path, "P____E\n______", "P_____\nXXXXX_"))
    driver.tap("PAGEDOWN")
    designer.click("Exit").drag((4, 0)).click("Crate").drag((1, 0)).click("Water").drag((2, 0))
    driver.tap("PAGEUP")
    designer.click("Share", "Room 1")
    assert designer.session.level.index == 1
    driver.tap("F5").down("RIGHT").wait_for("Studio").up("RIGHT")
    assert designer.studio.focused().label == "Share"
    designer.click("Share")
    (shared,) = (data_folder() / "to share").iterdir()
    assert zipfile.is_zipfile(shared)
    assert check_pack(shared).pack.levels[1].solution


def test_a_pack_is_shared_with_a_level_that_may_be_winnable_but_that_level_is_named(drive, tmp_path):
    designer = Designer(drive(), pack_of(tmp_path, "P____E\n_XXXXX"))
    designer.click("Crate").drag((2, 0)).click("Pit").drag((4, 0)).settle().click("Share")
    assert {"Ready to share", "It is unproved. Win it with no life lost."} <= set(designer.driver.words())


def test_share_calls_a_key_by_its_label_in_the_form(drive, tmp_path):
    designer = Designer(drive(), pack_of(tmp_path, "P___E\n_____"))
    at(LevelForm(designer.session.editor, designer.session.level), "brickCount").set(99)
    words = " ".join(designer.settle().click("Share").driver.words())
    assert "Not shared yet" in words
    assert 'Lower "Bricks"' in words
    assert "brickCount" not in words


def test_the_worst_problem_is_one_with_a_cell_to_go_to(drive):
    session = Designer(drive()).drag((1, 0)).drag((0, 1)).settle().session
    assert len(session.problems) > 1
    assert session.cells_of(session.problems[0])


def test_undo_and_redo_go_to_the_level_that_they_change(drive, tmp_path):
    designer = Designer(drive(), pack_of(tmp_path, "P___E\n_____", "P___E\n_____"))
    designer.drag((2, 1))
    for key, painted in ("Z", []), ("Y", [("wall", "")]):
        designer.driver.tap("PAGEDOWN")
        designer.control_and(key)
        assert (designer.session.level.index, designer.at((2, 1))) == (0, painted)


def test_a_click_on_a_problem_goes_to_its_level_and_cell(drive, tmp_path):
    designer = Designer(drive(), pack_of(tmp_path, "P___E\n_____", "P___E\n___1_")).settle()
    assert not designer.session.problems
    (problem,) = designer.session.all_problems
    designer.click("Problems", problem.cause)
    assert (designer.session.level.index, designer.studio.board.cursor) == (1, (3, 1))
    designer.driver.draw()


def test_outside_saves_show_a_conflict_is_asked_about_and_a_broken_file_is_left_alone(drive, tmp_path):
    driver = drive()
    designer, file = Designer(driver, pack_of(tmp_path, "P___E\n_____")), tmp_path / "maps/0.txt"
    file.write_text("P___E\nX____\n")
    designer.session.editor.save()
    driver.wait(0.02)
    assert designer.at((0, 1)) == WALL
    designer.drag((2, 1))
    file.write_text("P___E\n____X")
    designer.session.editor.save()
    driver.wait(0.7)
    assert file.read_text() == "P___E\n____X"
    designer.click("Keep mine")
    assert file.read_text() == "P___E\nX_X__\n"
    (tmp_path / LEVELS_PLIST).write_text("<plist><dict>")
    designer.session.editor.save()
    assert "This can't be opened" in driver.wait(0.02).words()
    designer.click("Level", "Problems", "Paint", "Leave")
    assert (driver.screen, (tmp_path / LEVELS_PLIST).read_text()) == ("Title", "<plist><dict>")


def test_a_zip_is_edited_as_a_copy_by_keys_alone(drive, tmp_path):
    archive = tmp_path / "pack.zip"
    shutil.make_archive(str(tmp_path / "pack"), "zip", pack_of(tmp_path / "source", "P___E\n_____\n_____"))
    before, driver = archive.read_bytes(), drive()
    driver.app.saved_options.value.has_seen_the_studio_guide = True
    driver.app.flows.studio(archive)
    driver.wait(0.4).tap("ENTER").tap("R", "DOWN", "RIGHT", "ENTER", "RIGHT", "DOWN", "ENTER", "H")
    Designer.of(driver).click("Leave")
    (copy,) = PackCategory.OWN.folder.iterdir()
    assert (copy / "maps/0.txt").read_text() == "E___P\n__XX_\n__XX_"
    assert archive.read_bytes() == before


def test_a_triggers_form_opens_at_its_top_and_its_typing_is_no_shortcut(drive, tmp_path):
    driver = drive()
    designer = Designer(driver, pack_of(tmp_path, "P___E\n_____")).click("Trigger")
    driver.app.screens[-1].on_wheel(1000, 300, -5)
    designer.drag((1, 1), (2, 1))
    (first,) = (control for control in driver.controls() if control.label == "Draw a target")
    assert first.visible_box == first.box
    designer.click("Say")
    for letter in "be here":
        driver.tap(letter.upper().strip() or "SPACE").app.on_text(letter)
    assert designer.settle().session.dealt_level.fixtures.triggers[0].speech == "be here"


def test_a_selection_is_copied_and_cut_into_another_level_with_its_areas_and_routes(drive, tmp_path):
    driver = drive()
    designer = Designer(driver).drag((1, 1)).click("Trigger").drag((2, 1)).click("Done", "Fire Sprite").drag((1, 2))
    designer.driver.tap("M")
    designer.drag((1, 2)).click("Draw a route").drag((2, 2)).driver.tap("ESCAPE", "ESCAPE")
    designer.drag((1, 1), (2, 2)).control_and("C").point_at((14, 10)).paste()
    painted = designer.session.painted_map
    assert (designer.at((13, 9)), painted.routes[13, 10]) == (WALL, ((13, 10), (14, 10)))
    assert [min(area.cells) for area in painted.areas] == [(2, 1), (14, 9)]
    designer.control_and("X")
    assert (designer.at((13, 9)), len(designer.session.painted_map.areas)) == ([], 1)
    designer.click("New level", "A random level").point_at((5, 5)).paste()
    assert (designer.at((5, 5)), list(designer.session.painted_map.routes)) == (WALL, [(5, 6)])
    assert designer.control_and("Z").at((5, 5)) == []


def test_a_slot_gets_pieces_that_are_painted_in_the_studio(drive):
    designer = Designer(drive()).click("Slot").drag((4, 4), (6, 5)).click("piece")
    session = designer.session
    assert session.painted_map[:2] == (3, 2)
    designer.click("Wall").drag((1, 0)).click("Back to the level").driver.tap("M")
    designer.drag((4, 4)).click("New piece").drag((1, 1)).driver.draw().tap("ESCAPE")
    designer.click("Slot").drag((9, 4), (11, 5)).settle()
    assert (session.all_problems, [area.thing.kind for area in session.painted_map.areas]) == ([], ["room"] * 2)
    walls = set()
    for seed in range(20):
        session.set_seed(seed)
        walls |= session.dealt_level.walls
    assert walls == {(5, 4), (5, 5), (10, 4), (10, 5)}


def test_an_old_pack_is_offered_the_newer_format_that_a_thing_needs(drive, tmp_path):
    write_pack(tmp_path, {LEVELS_PLIST: plist({"format": 1, "levels": [LEVEL]})})
    designer = Designer(drive(), tmp_path).click("Crate").drag((4, 2))
    assert "needs format 3" in " ".join(designer.driver.wait(0.4).words())
    designer.click("Raise the format").drag((4, 2)).click("Leave")
    assert check_pack(tmp_path).pack.format == 3
    assert designer.at((4, 2)) == [("terrain", "crate")]


def test_the_tabs_and_the_palette_stay_in_view_behind_the_guide(drive):
    driver = Designer(drive()).click("Guide").driver
    assert {"Start painting", "Paint", "Basics"} <= driver.words()


def test_a_new_level_is_ready_to_be_painted_whichever_tab_was_open(drive):
    designer = Designer(drive()).click("Problems", "New level", "A puzzle").drag((2, 2))
    assert designer.at((2, 2)) == WALL


def test_a_secret_exits_form_has_its_own_title_and_the_picture_that_the_board_shows(drive, tmp_path, monkeypatch):
    designer, drawn = Designer(drive(), pack_of(tmp_path, "P___E\n_____", "P___E\n_____")), []
    secret_exit = Thing.of(Role.EXIT, leadsTo="Room 1")
    with designer.session.editing("Paint") as document:
        document.paint(secret_exit, [(4, 1)])
    palette = designer.click("Select").drag((4, 1)).studio.paint.palette
    monkeypatch.setattr(palette, "draw_thing", lambda thing, _canvas, _box: drawn.append(thing))
    designer.driver.draw()
    assert palette.pictures.of(secret_exit, 32) in [palette.pictures.of(thing, 32) for thing in drawn]
    assert "Secret exit" in designer.driver.words()
