"""A seeded monkey at the keys, the mouse and a gamepad."""

import os
from collections import Counter
from random import Random

import pytest
from pyglet.window import key, mouse

from bomber.library.network_packs import HostsPack
from bomber.net.link import ListenSettings
from bomber.net.protocol.invitation import Invitation
from bomber.pack import LEVELS_PLIST
from bomber.ui.screens.common.page import Page
from bomber.workshop.check import check_pack
from tests.support.driver import PAD_BUTTONS
from tests.support.packs import DOOR, layers, plist, tmx, write_pack
from tests.support.studio import Designer
from tests.support.together import after_a_round
from tools.network.conditions import LOSSY_100_MS
from tools.network.simulation import Simulation

pytestmark = pytest.mark.end_to_end

KEYS = ["UP", "DOWN", "LEFT", "RIGHT", "ENTER", "SPACE"] * 3 + ["ESCAPE", "W", "D", "E", "BACKSPACE", "F5", "_7", "C"]


SCREENS = {
    *(
        "DemoScreen",
        "TitleScreen",
        "WorldMapScreen",
        "MapScene",
        "EndlessScreen",
        "HighScoresScreen",
        "HowToPlayScreen",
    ),
    *("OptionsScreen", "BindingsScreen", "AskForControlScreen", "LobbyScreen", "PlayScreen", "PauseScreen"),
    *("ResultsScreen", "GameOverScreen", "VictoryScreen", "BackdropScreen", "RoundScreen", "ScoreboardScreen"),
    *("HighlightScreen", "SeatScreen", "NameScreen", "MatchSettingsScreen", "PowersScreen", "OffersScreen"),
    *("NewGameScreen", "StoryScreen", "UpgradeScreen", "DialogScreen"),
    *("PacksScreen", "PackScreen", "ReplaysScreen", "ReplayScreen", "CodeScreen"),
    *("HostScreen", "AddressScreen", "JoinScreen", "JoinProgressScreen", "NetworkLobbyScreen", "GuestsScreen"),
    *("PodiumScreen", "StudioStartScreen", "JournalScreen", "SeedScreen", "BuildScreen"),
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


def pick_a_button(driver, random):
    """Returns a label. Buttons that have seldom been clicked are likelier, so that deep menus are reached soon."""
    buttons = [(driver.screen, button.label) for button in driver.controls()]
    ((screen, label),) = random.choices(buttons, [1 / (1 + driver.clicks[each]) ** 2 for each in buttons])
    driver.clicks[screen, label] += 1
    return label


def act_at_random(driver, random):
    app, top, roll = driver.app, driver.app.screens[-1], random.random()
    if driver.screen == "StudioStart":  # It would paint for ever. The studio has a test of its own.
        top.back()
    elif roll < 0.45:
        random.choice([driver.tap, driver.tap, driver.tap, driver.down, driver.up])(random.choice(KEYS))
    elif roll < 0.6 and isinstance(top, Page) and driver.controls():
        driver.click(pick_a_button(driver, random), random.random(), is_drawn=False)
    elif roll < 0.63:
        app.on_mouse_motion(*(at := (random.randrange(app.width), random.randrange(app.height))), 0, 0)
        app.on_mouse_press(*at, random.choice([mouse.LEFT, mouse.RIGHT]), 0)
    elif roll < 0.64:
        at = random.randrange(app.width), random.randrange(app.height)
        app.on_mouse_drag(*at, 0, 0, mouse.LEFT, 0)
        app.on_mouse_scroll(*at, 0, random.choice([-3, 1, 0.2]))
    elif roll < 0.66:
        app.on_text(random.choice("a7 é\r,ж漢ก"))
    elif roll < 0.67:
        app.on_deactivate()
    elif roll < 0.69 and not os.environ.get("ARCADE_HEADLESS"):
        driver.pad = driver.pad.pull_out() if driver.pad else driver.plug_in()
    elif roll < 0.8 and driver.pad:
        driver.pad.tap(random.choice(PAD_BUTTONS)).set(leftx=random.randint(-100, 100))
    else:
        driver.wait(random.choice([0.05, 0.3, 1]))


def look(driver, random, seen):
    screens = driver.app.screens
    if (name := type(screens[-1]).__name__) not in seen or random.random() < 0.02:
        driver.draw()
    seen |= {name, type(screens[0]).__name__}


@pytest.fixture(params=["zh_CN", "de", "ru"])
def random_in_a_language(request, monkeypatch):
    """Sets the window's language, and gives each language input of its own. BOMBER_MONKEY_SEED gives other input."""
    monkeypatch.setenv("LANGUAGE", request.param)
    return Random(request.param + os.environ.get("BOMBER_MONKEY_SEED", ""))


def test_random_input_reaches_every_screen_and_never_crashes(drive, quick_pack, random_in_a_language):
    driver, random, seen = drive(quick_pack), random_in_a_language, set()
    app, driver.pad, driver.clicks = driver.app, None, Counter()
    app.network.listen(ListenSettings(is_listed=True), "Nobody")
    app.toggle_fullscreen = lambda: None  # It would take over the tester's own desktop.
    for count in range(60_000):
        if count > 6000 and seen >= SCREENS:
            break
        if count in (3000, 4000):  # It seldom sits through a round, let alone a match.
            app.choose_pack(quick_pack)
            app.flows.show_title()
            after_a_round(driver, teams=(0, 1), winners=(0,), rounds_to_win=2 if count == 3000 else 1)
            look(driver, random, seen)
        if driver.screen == "Title" and app.pack.source_path != quick_pack.source_path and random.random() < 0.2:
            app.choose_pack(quick_pack)  # It would never get to the end of another.
            app.flows.show_title()
        act_at_random(driver, random)
        look(driver, random, seen)
    assert seen >= SCREENS


@pytest.mark.parametrize(("code", "button"), [("zh_CN", "Daily run"), ("de", "Puzzles"), ("ru", "Endless")])
def test_random_input_in_the_built_in_modes_and_other_languages_never_crashes(drive, monkeypatch, code, button):
    monkeypatch.setenv("LANGUAGE", code)
    driver, random, seen = drive(), Random(code), set()
    driver.pad, driver.clicks, driver.app.toggle_fullscreen = None, Counter(), lambda: None
    for _ in range(600):
        if driver.screen == "Title":
            driver.click(button)
        act_at_random(driver, random)
        look(driver, random, seen)
    assert any(name.endswith("PlayScreen") for name in seen)


STUDIO_KEYS = [*"BRFIEMHVN", "DELETE", "PAGEDOWN", "HOME", "EQUAL", "MINUS", "F1", "F6", "F7", "F8", "TAB"]
IN_THE_STUDIO = {"StudioScreen", "TrialScreen", "GuideScreen", "NewLevelScreen", "ResizingScreen", "SharingScreen"}


def design_at_random(designer, random):
    driver, session, roll = designer.driver, designer.session, random.random()
    width, height = session.painted_map.width, session.painted_map.height
    if driver.screen == "Trial" and roll < 0.1:
        driver.tap("F5")
    elif driver.screen != "Studio" or not width or roll < 0.35:
        act_at_random(driver, random)
    elif roll < 0.65:
        cells = [(random.randrange(width), random.randrange(height)) for _ in range(random.randint(1, 3))]
        designer.drag(*cells, button=random.choice([mouse.LEFT] * 5 + [mouse.RIGHT, mouse.MIDDLE]))
    elif roll < 0.78:
        driver.click(pick_a_button(driver, random), is_drawn=False)
    elif roll < 0.88:
        driver.tap(random.choice(STUDIO_KEYS))
    elif roll < 0.96:
        designer.control_and(random.choice("ZZYACXS"))
    elif roll < 0.995:
        driver.app.on_key_press(key.V, key.MOD_ACCEL)
    else:
        file = session.editor.folder / LEVELS_PLIST
        file.write_bytes(file.read_bytes() + b"\n")


def test_random_input_never_crashes_the_studio(drive, monkeypatch, random_in_a_language):
    monkeypatch.setattr("click.launch", lambda *_, **__: 0)  # It would open the tester's own file manager.
    driver, random, seen = drive(), random_in_a_language, set()
    app, driver.pad, driver.clicks = driver.app, None, Counter()
    app.toggle_fullscreen = lambda: None
    designer = Designer(driver)
    for count in range(20_000):
        if count > 2500 and seen >= IN_THE_STUDIO:
            break
        if driver.screen == "Title":  # It has left.
            designer = Designer(driver, designer.session.editor.folder)
        design_at_random(designer, random)
        look(driver, random, seen)
    assert seen >= IN_THE_STUDIO


IN_PLAY = {"NetworkLobbyScreen", "SeatScreen", "RoundScreen", "PlayScreen", "PauseScreen", "ScoreboardScreen"}


def test_random_input_never_crashes_a_host_whose_guests_come_and_go(drive, quick_pack):
    simulation, random, seen = Simulation(quick_pack), Random(1), set()
    driver = drive(quick_pack).sit_at(simulation)
    app, driver.pad, driver.clicks = driver.app, None, Counter()
    app.toggle_fullscreen = lambda: None
    for count in range(20_000):
        if count > 4000 and seen >= IN_PLAY | {"GuestsScreen"}:
            break
        if not app.session:
            app.flows.show_title()
            app.flows.network.host(ListenSettings(is_listed=True))
        own, *guests = simulation.computers
        simulation.computers = [own, *(each for each in guests if not each.session.end_reason)]
        if (invitation := app.session.invitation) and len(guests) < 3 and random.random() < 0.03:
            simulation.join(
                LOSSY_100_MS, "novice", random.choice([invitation, invitation, Invitation(invitation.address)])
            )
        elif guests and random.random() < 0.005:
            random.choice(guests).session.close()
        act_at_random(driver, random)
        look(driver, random, seen)
    assert seen >= IN_PLAY | {"GuestsScreen"}


def test_random_input_never_crashes_a_guest_whose_host_does_as_it_likes(drive, quick_pack):
    simulation, random, seen, mode = Simulation(quick_pack), Random(1), set(), None
    simulation.host(autopilot="expert", pack_source=HostsPack(quick_pack))
    driver, hosting = drive(quick_pack).sit_at(simulation, LOSSY_100_MS), simulation.host_session
    app, driver.pad, driver.clicks = driver.app, None, Counter()
    app.toggle_fullscreen = lambda: None
    hosting.lobby_state.add_a_bot()
    for _ in range(3000):
        if not app.session:
            app.flows.show_title()
            app.flows.network.join(hosting.invitation)
        if random.random() < 0.01:
            hosting.to_the_lobby()
        elif not hosting.is_playing and random.random() < 0.01:
            hosting.lobby_state.game_type = hosting.lobby_state.game_types[0]
            may_fight = not hosting.lobby_state.why_it_cannot_start and random.random() < 0.5
            mode = simulation.begin_a_battle(1) if may_fight else simulation.begin_a_level(random.randrange(2), 1)
        elif hosting.shared_game and hosting.shared_game.is_over and random.random() < 0.03:
            hosting.to_the_lobby() if getattr(mode, "is_won", False) else mode.go_on()
        act_at_random(driver, random)
        look(driver, random, seen)
    assert seen >= IN_PLAY
