"""Each control, worked by keys, by a gamepad and by the mouse."""

from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from pyglet.window import mouse

from bomber.ui.draw import textures
from bomber.ui.kit import (
    Button,
    Chooser,
    Column,
    DragHandle,
    DropDown,
    Grid,
    Label,
    MenuSheet,
    Row,
    Scroll,
    ScrollList,
    Slider,
    TextField,
    Toggle,
)
from bomber.ui.screens.common.page import Page

FRUIT = {"a": "Apple", "b": "Berry", "c": "Cherry"}


@pytest.fixture
def values():
    return SimpleNamespace(volume=50, fruit="a", is_on=False, name="", picked=[], order=["one", "two", "three"])


def showing(driver, build):
    driver.push(type("FormScreen", (Page,), {"build": lambda self: build()}))
    return driver.draw()


@pytest.fixture
def form(drive, values):
    def setter(name):
        return partial(setattr, values, name)

    return showing(
        drive(),
        lambda: MenuSheet(
            "Form",
            Slider("Volume", values.volume, range(0, 101, 10), setter("volume")),
            DropDown("Fruit", FRUIT, values.fruit, setter("fruit")),
            Toggle("Lamp", values.is_on, setter("is_on"), tip="It lights the mine."),
            TextField("Name", values.name, setter("name")),
            footer=[Button("Go", partial(values.picked.append, "go")), Button("Never", None)],
            width=700,
        ),
    )


def focus(driver):
    return driver.app.screens[-1].focused().label


def write(driver, text):
    """As the window does it: each key's press, and then its text."""
    for char in text:
        driver.tap(char.upper()).app.on_text(char)
    return driver


def drag(driver, start, *points):
    driver.app.on_mouse_press(*driver.in_window(*start), mouse.LEFT, 0)
    for point in points:
        driver.app.on_mouse_drag(*driver.in_window(*point), 0, 0, mouse.LEFT, 0)
    driver.app.on_mouse_release(*driver.in_window(*points[-1]), mouse.LEFT, 0)


def turn_the_wheel(driver, notches):
    driver.app.on_mouse_scroll(*driver.in_window(640, 360), 0, notches)
    return driver


def test_keys_work_every_control(form, values):
    form.tap("RIGHT", "RIGHT", "DOWN", "ENTER", "DOWN", "DOWN", "ENTER", "DOWN", "ENTER", "DOWN")
    write(form, "wads").tap("LEFT", "BACKSPACE", "HOME", "DELETE")
    write(form, "x").tap("ENTER", "ENTER", "RIGHT", "ENTER")
    assert (values.volume, values.fruit, values.is_on, values.name, values.picked) == (70, "c", True, "xas", ["go"])


def test_a_gamepad_works_every_control_and_types_on_the_screen(form, values):
    pad = form.plug_in().tap("dpleft", "dpdown", "a", "dpdown", "a", "dpdown", "a", "dpdown")
    pad.tap("a", "a", "dpright", "a", "b")
    assert (form.screen, focus(form)) == ("Form", "Name")
    assert (values.volume, values.fruit, values.is_on, values.name) == (40, "b", True, "AB")


def test_the_mouse_works_every_control(form, values):
    form.click("Fruit").click("Berry").click("Lamp").click("Never").click("Volume", across=0.1)
    assert (values.volume, values.fruit, values.is_on, values.picked) == (50, "b", True, [])
    well = form.control("Volume").value_box
    drag(form, (well.left + 20, well.centre_y), (2000, 0))
    assert values.volume == 100
    form.app.on_mouse_drag(*form.in_window(well.left, well.centre_y), 0, 0, mouse.LEFT, 0)
    assert values.volume == 100


def test_a_drop_down_closes_unchanged_and_leaves_the_screen_open(form, values):
    form.click("Fruit").tap("DOWN", "ESCAPE")
    form.click("Fruit").app.on_mouse_press(1, 1, mouse.LEFT, 0)
    form.click("Fruit").app.on_mouse_press(1, 1, mouse.RIGHT, 0)
    assert (form.screen, focus(form), values.fruit, "Cherry" in form.words()) == ("Form", "Fruit", "a", False)


def test_a_tooltip_shows_once_the_focus_has_rested(form):
    assert "It lights the mine." not in form.wait(2).draw().tap("DOWN", "DOWN").words()
    assert "It lights the mine." in form.wait(1).words()


def test_a_long_text_keeps_its_caret_in_view(form, values):
    form.click("Name").app.screens[-1].on_paste("start" + "m" * 200 + "end\n")
    assert any(text.endswith("mend") and len(text) < 40 for text in form.words())
    assert any(text.startswith("startm") and len(text) < 40 for text in form.tap("HOME").words())


def test_a_value_from_an_edited_file_is_shown_until_it_is_changed(drive, values):
    values.fruit = "quince"
    driver = showing(drive(), lambda: Chooser("Fruit", FRUIT, values.fruit, partial(setattr, values, "fruit")))
    assert "quince" in driver.words()
    assert "Apple" in driver.tap("RIGHT").words()


@pytest.fixture
def long_list(drive, values):
    def row(number):
        return Button(f"Row {number}", partial(values.picked.append, number), key=number)

    return showing(
        drive(), lambda: MenuSheet("List", ScrollList(range(5000), row, 44), footer=[Button("Back", None)], width=600)
    )


def test_a_long_list_builds_only_what_shows_and_follows_the_focus(long_list, values):
    long_list.tap(*["DOWN"] * 30, "ENTER", "PAGEDOWN", "ENTER")
    assert values.picked[0] == 30
    assert 36 < values.picked[1] < 42
    long_list.app.screens[-1].focus_on(4999)
    assert "Row 4999" in long_list.words()
    assert len(long_list.controls()) < 16
    assert focus(long_list.tap("DOWN")) == "Back"


def test_the_wheel_and_the_bar_scroll_a_list(long_list):
    assert "Row 0" not in turn_the_wheel(long_list, -5).words()
    assert "Row 0" in turn_the_wheel(long_list, 50).words()
    first = long_list.controls()[0].box
    drag(long_list, (first.right + 10, first.top + 5), (0, 720))
    assert "Row 4999" in long_list.words()


def test_what_has_scrolled_away_is_neither_seen_nor_clicked(long_list, values):
    top = long_list.controls()[0].box
    above = long_list.screenshot().crop((0, 0, 1280, int(top.top) - 6)).tobytes()
    assert turn_the_wheel(long_list, -0.4).screenshot().crop((0, 0, 1280, int(top.top) - 6)).tobytes() == above
    long_list.app.on_mouse_press(*long_list.in_window(top.centre_x, top.top - 10), mouse.LEFT, 0)
    assert values.picked == []


def test_keys_scroll_long_text_before_they_move_the_focus(drive):
    lines = [Label(f"Line {number}") for number in range(40)]
    driver = showing(drive(), lambda: Column(Scroll(Column(*lines)), Button("One", None), Button("Two", None)))
    while "Line 39" not in driver.words():
        assert focus(driver) == "One"
        driver.tap("DOWN")
    assert "Two" in (focus(driver.tap("DOWN")), focus(driver.tap("DOWN")))
    assert "Line 0" not in driver.words()


def test_a_row_is_moved_by_dragging_or_by_keys(drive, values):
    def move(name, way):
        place = max(0, values.order.index(name) + way)
        values.order.remove(name)
        values.order.insert(place, name)

    def build():
        return Column(*(Row(DragHandle(name, partial(move, name)), Label(name, height=44)) for name in values.order))

    driver = showing(drive(), build)
    grip = driver.control("one").box
    drag(driver, (grip.centre_x, grip.centre_y), *((0, grip.centre_y + y) for y in range(0, 110, 10)))
    assert values.order == ["two", "three", "one"]
    driver.tap("ENTER", "UP", "ENTER", "UP")
    assert (values.order, focus(driver)) == (["two", "one", "three"], "two")


def test_the_arrow_keys_reach_every_control_of_a_mixed_page(drive):
    def build():
        settings = (Toggle(f"T{number}", False, lambda is_on: None) for number in range(4))
        buttons = (Button(f"B{number}", None) for number in range(5))
        return Column(Grid(*settings, columns=2), Row(Grid(*buttons, columns=3), Column(Button("Side", None))))

    driver = showing(drive(), build)
    reached, waiting = set(), ["T0"]
    while waiting:
        if (label := waiting.pop()) not in reached:
            reached.add(label)
            for key in "UP", "DOWN", "LEFT", "RIGHT":
                driver.app.screens[-1].focus_on(label)
                waiting.append(focus(driver.tap(key)))
    assert reached == {control.label for control in driver.controls()}


def test_the_focus_stays_in_place_when_its_control_goes(drive, values):
    driver = showing(
        drive(), lambda: Column(*(Button(name, partial(values.order.remove, name)) for name in values.order))
    )
    assert focus(driver.tap("DOWN", "DOWN", "ENTER")) == "two"


def test_a_long_drop_down_builds_only_the_rows_in_view_and_opens_at_its_value(drive, values):
    names = {number: f"Level {number}" for number in range(700)}
    driver = showing(drive(), lambda: MenuSheet("Form", DropDown("Level", names, 600, values.picked.append), width=700))
    assert focus(driver.tap("ENTER")) == "Level 600"
    assert len(driver.controls()) < 20
    driver.tap("DOWN", "DOWN", "ENTER")
    assert values.picked == [602]


def pointer_edges(driver):
    """The furthest that the pointer's picture reaches to the left and to the right as it sways."""
    with patch.object(driver.app.top_canvas, "picture") as picture:
        for _frame in range(12):
            driver.wait(0.1).draw()
    calls = [call for call in picture.call_args_list if call.args[0] == textures.POINTER]
    edges = [call.args[1] + way * call.kwargs["side"] / 2 for call in calls for way in (-1, 1)]
    return min(edges), max(edges)


def test_the_pointer_keeps_off_the_control_beside_it_and_off_its_own_label(drive):
    def build():
        wide, tight = Button("Wide", print, width=250), Button("A label that fills its button", print)
        return Row(Button("First", print, width=250), wide, tight, Toggle("Setting", True, print), gap=10)

    driver = showing(drive(), build)
    first, wide, tight, setting = (control.box for control in driver.controls())
    assert pointer_edges(driver)[0] < first.left - 20
    for before, box, label_margin in (first, wide, 90), (wide, tight, 22), (tight, setting, 20):
        left, right = pointer_edges(driver.tap("TAB"))
        assert before.right < left < left + 20 < right < box.left + label_margin
