from PIL import ImageChops

from bomber.ui.draw import panels
from bomber.ui.draw.atlas import ATLAS_SIZE
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.theme import BOARD_FRAME, KEY_CAP, PANEL
from bomber.ui.modes.battle import Battle
from bomber.ui.modes.seats import you_against_bots
from bomber.ui.screens.landscape import Landscape


def largest_difference(one, other):
    return max(high for _, high in ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getextrema())


def screenshot_of(driver, draw):
    screen = Landscape(driver.app, driver.app.pack.title_world)
    screen.draw = draw
    driver.app.show(screen)
    panels.pieces.cache_clear()
    return driver.screenshot()


def test_panels_in_pieces_look_like_whole_ones(drive, monkeypatch):
    def draw(canvas):
        canvas.panel(Box(10, 10, 801, 400), PANEL)
        canvas.panel(Box(830.5, 10.5, 300, 611), BOARD_FRAME)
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


def test_the_atlas_never_has_to_grow_at_the_starting_size(drive):
    def watch(frames):
        for _ in range(frames):
            driver.wait(1 / 6).draw()

    def read_how_to_play():
        driver.click("How to play")
        for _ in range(4):
            watch(5)
            driver.tap("RIGHT")
        driver.tap("ESCAPE")

    driver = drive()
    app = driver.app
    watch(20)
    for menu in "Choose a level", "Endless", "High scores", "Options":
        driver.click(menu).tap("ESCAPE")
    read_how_to_play()
    for index in 0, 8, 16, 23:
        driver.trial(index)
        watch(25)
    driver.trial(23).draw().tap("ESCAPE")
    watch(25)
    read_how_to_play()
    for arena in app.pack.arenas[:2]:
        Battle(app, you_against_bots(app.pack, arena), [arena], app.quit).begin(1)
        watch(20)
    driver.tap("ESCAPE")
    read_how_to_play()
    assert app.ctx.default_atlas.size == ATLAS_SIZE


def test_a_shake_moves_the_still_picture_and_bares_no_edge(drive):
    driver = drive()
    calm = screenshot_of(driver, lambda canvas: None)
    driver.app.screens[0].draw_scene = lambda: driver.app.surface.show_still((3, 2))
    calm.paste(calm.copy(), (3, 2))
    assert largest_difference(calm, driver.screenshot()) == 0
