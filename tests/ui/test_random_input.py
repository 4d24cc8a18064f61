"""A seeded monkey at the keys, the mouse and a gamepad."""

import os
from random import Random

import pytest
from pyglet.window import mouse

from bomber.ui.screens.menu import Menu
from bomber.workshop.check import check_pack
from tests.support.driver import PAD_BUTTONS
from tests.support.packs import DOOR, layers, plist, tmx, write_pack

KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "ENTER", "SPACE"] * 3 + ["ESCAPE", "W", "D", "E", "BACKSPACE", "F5", "_7", "C"]


SCREENS = {
    *("DemoScreen", "TitleScreen", "LevelSelectScreen", "EndlessScreen", "HighScoresScreen", "HowToPlayScreen"),
    *("OptionsScreen", "BindingsScreen", "AskForControlScreen", "LobbyScreen", "PlayScreen", "PauseScreen"),
    *("ResultsScreen", "GameOverScreen", "VictoryScreen", "Landscape", "RoundScreen", "ScoreboardScreen"),
    *("HighlightScreen", "SeatScreen", "NameScreen", "MatchSettingsScreen", "PowersScreen", "OffersScreen"),
    *("NewGameScreen", "StoryScreen", "UpgradeScreen", "DialogScreen"),
    *("PacksScreen", "PackScreen", "ReplaysScreen", "ReplayScreen", "CodeScreen"),
}


@pytest.fixture
def quick_pack(tmp_path):
    """Won or lost within moments, so that the monkey gets everywhere."""
    level = {"map": "field.tmx", "brickCount": 9, "itemCount": 9, "timeLimit": 4, "defeatAllEnemies": False}
    arena = {"layout": "P___P\n_X_X_\nP___P", "brickCount": 1, "timeLimit": 2}
    first = level | {"enemies": {"drake": 1, "jelly": 1}, "tutorial": True, "offersUpgrade": True, "story": "Once."}
    ending = {"scenes": [{"picture": "pictures/backdrops/dawn.png", "text": "The end."}]}
    files = {
        "maps/field.tmx": tmx(layers(under={(1, 0): DOOR})),
        "data/levels.plist": plist(
            {"levels": [first, level | {"starsNeeded": 1, "story": "More."}], "arenas": [arena], "ending": ending}
        ),
        "data/rules.plist": plist({"lives": 1, "fuse": 0.6}),
    }
    return check_pack(write_pack(tmp_path, files)).pack


def test_random_input_reaches_every_screen_and_never_crashes(drive, quick_pack):
    driver, random, seen = drive(quick_pack), Random(1), set()
    app, pad = driver.app, None
    app.toggle_fullscreen = lambda: None  # It would take over the tester's own desktop.
    for count in range(60_000):
        if count > 6000 and seen == SCREENS:
            break
        if driver.screen == "Title" and app.pack.origin != quick_pack.origin and random.random() < 0.2:
            app.choose(quick_pack)  # It would never get to the end of another.
            app.flows.title()
        top, roll = app.screens[-1], random.random()
        if roll < 0.45:
            random.choice([driver.tap, driver.tap, driver.tap, driver.down, driver.up])(random.choice(KEYS))
        elif roll < 0.6 and isinstance(top, Menu):
            driver.click(random.choice(top.buttons()).label, random.random(), is_drawn=False)
        elif roll < 0.63:
            app.on_mouse_motion(*(at := (random.randrange(app.width), random.randrange(app.height))), 0, 0)
            app.on_mouse_press(*at, random.choice([mouse.LEFT, mouse.RIGHT]), 0)
        elif roll < 0.66:
            app.on_text(random.choice("a7 é\r"))
        elif roll < 0.67:
            app.on_deactivate()
        elif roll < 0.69 and not os.environ.get("ARCADE_HEADLESS"):
            pad = pad.pull_out() if pad else driver.plug_in()
        elif roll < 0.8 and pad:
            pad.tap(random.choice(PAD_BUTTONS)).set(leftx=random.randint(-100, 100))
        else:
            driver.wait(random.choice([0.05, 0.3, 1]))
        if (name := type(app.screens[-1]).__name__) not in seen or random.random() < 0.02:
            driver.draw()
        seen |= {name, type(app.screens[0]).__name__}
    assert seen == SCREENS
