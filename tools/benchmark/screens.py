"""The longest frame of every screen, in a pack of one level and in one ten times the built-in pack's size."""

import gc
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pyglet

from bomber.cli.window import at_the_title
from bomber.library.entry import PackCategory
from bomber.saves import data_folder, options_store
from bomber.saves.options import Options
from bomber.sim import Outcome
from bomber.ui.screens.play.play import PlayScreen
from bomber.ui.screens.studio.screen import StudioScreen
from tools.benchmark.frame import FILLING_CALLS
from tools.benchmark.sized_packs import in_each_size
from tools.benchmark.visitor import Visitor
from tools.network.memory import MemoryNetwork, World

MOST_SECONDS = 0.1
TURN_EVERY_PAGE = " > ".join(["RIGHT"] * 6)
# Each tour goes on from where the one before it ended. `Visitor.follow` says what the steps mean.
TOURS = {
    "The title": "title > Single player > ESCAPE > Multiplayer > ESCAPE > Extras",
    "Options": "Options > Controls > ESCAPE > Language > Deutsch > Sprache > English",
    "High scores": "title > High scores",
    "The world map": "title > Choose a level > UP > LEFT > PAGEUP > PAGEUP",
    "An upgrade, a story and a level": "title > Continue > await Skip > ENTER > begin",
    "Pause": "ESCAPE > Resume",
    "Results and the ending": "win > await ResultsScreen > ENTER > ENTER > ENTER > ESCAPE > ESCAPE",
    "New game": "title > New game > Start > begin",
    "The endless mode": "title > Endless > Type a seed > ESCAPE > Start > begin > win > await Go on > Go on",
    "Puzzles": "title > Puzzles > ENTER > begin > ESCAPE > Quit > Back",
    "Replays": "title > Replays > PAGEDOWN > Kept > ESCAPE",
    "Level code": "title > Level code > Play",
    "The lobby": "title > Play together > SPACE > Add a bot > await Start > Arena > ESCAPE > More settings > ESCAPE",
    "A battle": "Start > begin",
    "The journal": f"title > Journal > RIGHT > read > {TURN_EVERY_PAGE}",
    "How to play": f"title > How to play > read > {TURN_EVERY_PAGE}",
    "Hosting and joining": "title > Join a game > ESCAPE > Host a game > Host > await NetworkLobbyScreen > work",
    "Packs": "title > Packs > work > Sized",
    "A pack's page, and sharing it": "title > Packs > more > await Share > Share > await Done",
    "Opening the studio": "title > Studio > Sized > await board > checked",
    "Studio: painting": "Crate > board > checked > Undo > checked",
    "Studio: another level": "PAGEDOWN > level > ESCAPE > PAGEUP",
    "Studio: the level's keys": "Level > Bricks > ESCAPE > RIGHT > checked > Enemies > ESCAPE",
    "Studio: the pack's tab": "Pack > About > Back > Enemies > Back > Worlds > Back > Challenges > Back > Rules > Back",
    "Studio: the list of levels": "Levels > Copy > checked > Undo > checked",
    "Studio: bots and problems": "Bots > Problems",
    "Studio: playing": "F5 > ESCAPE",
    "Studio: a new level": "New level > A random level > checked",
    "Studio: sharing and leaving": "Share > await Show the file > Back > Leave > await TitleScreen",
    "Dropping a pack": "drop > await TitleScreen",
    "The daily run": "Packs > UP > UP > UP > UP > await Bomber > Bomber > await TitleScreen > Daily run > Start your try > begin",
}
# A pack of one level has no arenas, and offers no upgrade.
TOURS_OF_ONE_LEVEL = {
    "An upgrade, a story and a level": "title > Continue > begin",
    "The lobby": "title > Play together > SPACE > Add a bot",
    "A battle": "title",
}


def run() -> None:
    in_each_size(__name__, "visit")


def visit(folder: Path, is_tiny: bool) -> None:
    def choose_the_pack(options: Options) -> None:
        options.pack, options.language = f"{PackCategory.OWN}/{folder.name}", "en"
        options.has_seen_the_studio_guide = True

    options_store(print).change(choose_the_pack)
    app = at_the_title()
    app.network = MemoryNetwork(World())
    gc.freeze()
    visitor = Visitor(app)
    actions = _actions(visitor)
    for name in FILLING_CALLS:
        patch.object(pyglet.gl, name, lambda *_: None).start()
    for title, steps in (TOURS | TOURS_OF_ONE_LEVEL if is_tiny else TOURS).items():
        visitor.frames.clear()
        visitor.follow(steps, actions)
        longest, too_long = max(visitor.frames), sum(frame.seconds > MOST_SECONDS for frame in visitor.frames)
        print(f"    {title:34}{longest.seconds * 1000:6.0f} ms, {too_long:3} too long, at {longest.step}", flush=True)
    app.on_close()


def _actions(visitor: Visitor) -> dict[str, Callable[[], object]]:
    app = visitor.app

    def begin() -> None:
        """Goes through whatever comes before a level, until it is under way."""
        while not (isinstance(screen := app.screens[-1], PlayScreen) and screen.game.tick):
            visitor.follow("ENTER", {})

    def win() -> None:
        assert isinstance(screen := app.screens[0], PlayScreen)
        screen.game.outcome = Outcome.CLEARED

    def is_checked() -> bool:
        assert isinstance(screen := app.screens[0], StudioScreen)
        return screen.session.is_settled and screen.session.editor.files.is_saved

    def has_read_every_map() -> bool:
        return not any(callable(vars(spec)["template"]) for spec in app.pack.every_spec)

    def drop_the_shared_zip() -> None:
        visitor.frame(partial(app.on_file_drop, 0, 0, list(map(str, data_folder().glob("to share/*.zip")))))

    return {
        "title": partial(visitor.frame, app.flows.title),
        "begin": begin,
        "win": win,
        "read": partial(visitor.wait_until, has_read_every_map),
        "work": partial(visitor.wait_until, lambda: not any("(run)" in each.name for each in threading.enumerate())),
        "more": partial(visitor.follow, "RIGHT > ENTER", {}),
        "checked": partial(visitor.wait_until, is_checked),
        "drop": drop_the_shared_zip,
    }
