import pytest
from PIL import ImageChops
from pyglet.image import ImageData

from bomber.paint.fonts import Face
from bomber.ui.desktop.icon import icons
from bomber.ui.draw import panels
from bomber.ui.draw.canvas import Box, Stage
from bomber.ui.draw.styles import KEY_CAP, PANEL
from bomber.ui.screens.common.landscape import BackdropScreen


def largest_difference(one, other):
    return max(high for _, high in ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getextrema())


def screenshot_of(driver, draw):
    screen = BackdropScreen(driver.app, driver.app.pack.title_world)
    screen.draw = draw
    driver.app.replace_screens(screen)
    panels.panel_sprites.cache_clear()
    return driver.screenshot()


def test_panels_in_pieces_look_like_whole_ones(drive, monkeypatch):
    def draw(canvas):
        canvas.panel(Box(10, 10, 801, 400), PANEL)
        canvas.panel(Box(830.5, 10.5, 300, 611), PANEL._replace(radius=16, underside_height=8))
        canvas.panel(Box(10, 500, 203, 24), KEY_CAP)
        canvas.panel(Box(300, 450, 24, 203), KEY_CAP)

    driver = drive()
    in_pieces = screenshot_of(driver, draw)
    monkeypatch.setattr(panels, "MIDDLE_PX", 10_000)
    assert largest_difference(in_pieces, screenshot_of(driver, draw)) <= 2
    assert largest_difference(in_pieces, screenshot_of(driver, lambda canvas: None)) > 100


def test_a_menu_stays_in_place_after_a_resize_that_changes_nothing(drive, monkeypatch):
    driver = drive().click("Options")
    before = driver.screenshot()
    monkeypatch.setattr(driver.app, "_enable_event_queue", False)  # At once, and with no event of the real mouse's.
    driver.app.dispatch_event("_on_internal_resize", *driver.app.get_size())
    assert largest_difference(before, driver.screenshot()) == 0


@pytest.mark.parametrize(("channels", "sign"), [("BGRAAAAA", -1), ("BGRA", 1), ("ARGB", -1)])
def test_the_icon_has_the_bytes_that_pyglet_would_give_each_system(channels, sign):
    icon = icons()[0]
    pitch = sign * icon.width * len(channels)
    assert icon.get_data(channels, pitch) == ImageData.get_data(icon, channels, pitch)


def test_a_line_that_is_too_wide_in_its_face_is_shown_whole_in_a_narrower_one():
    assert Stage(1280, 720).fitted("little ill fit", 30, 115, Face.DISPLAY) == ("little ill fit", 26, Face.PLAIN)
