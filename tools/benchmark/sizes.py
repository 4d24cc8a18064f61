"""Every screen's longest frame and every command's time, in a pack of one level and in a very large one."""

import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pyglet

from bomber.cli.window import open_window_at_title
from bomber.library.entry import PackCategory
from bomber.saves import data_folder, options_store
from bomber.saves.options import Options
from bomber.sim import Outcome
from bomber.ui.screens.play.play import PlayScreen
from bomber.ui.screens.studio.screen import StudioScreen
from tools.benchmark.frame import DRAW_CALLS
from tools.benchmark.memory import megabytes
from tools.benchmark.programs import bomber_command_source, cpu_seconds_of
from tools.benchmark.sized_packs import make_a_played_pack
from tools.benchmark.visitor import Frame, Visitor
from tools.network.memory import MemoryNetwork, World

COPIES, MOST_SECONDS, MOST_PRESSES = 10, 0.1, 40
TURN_EVERY_PAGE = " > ".join(["RIGHT"] * 6)
# Each tour goes on from where the one before it ended. Its steps are separated by " > ". A step is a name in
# `_actions`, a key such as ENTER, a control to click (by its key or the start of its label), or "await" with the name
# of a screen or a label. "Sized" is the name of the pack that is measured, and "Kept" begins the names of its replays.
TOURS = {
    "The title": "title > Single player > ESCAPE > Multiplayer > ESCAPE > Extras",
    "Options": "Options > Controls > ESCAPE > Language > Deutsch > Sprache > English",
    "High scores": "title > High scores",
    "The world map": "title > Choose a level > UP > LEFT > PAGEUP > PAGEUP",
    "An upgrade, a story and a level": "title > Continue > begin",
    "Pause": "ESCAPE > Resume",
    "Results and the ending": "win > await ResultsScreen > ENTER > ENTER > ENTER > ESCAPE > ESCAPE",
    "New game": "title > New game > Start > Start over > begin",
    "The endless mode": "title > Endless > Type a seed > ESCAPE > Start > begin > win > await Go on > Go on",
    "Puzzles": "title > Puzzles > await WorldMapScreen > ENTER > begin > ESCAPE > Quit > Back",
    "Replays": "title > Replays > PAGEDOWN > Kept > await ReplayScreen > ESCAPE",
    "Level code": "title > Level code > Play",
    "The lobby": "title > Play together > await Add a bot > SPACE > Add a bot",
    "The lobby's arenas and settings": "Arena > ESCAPE > More settings > ESCAPE",
    "A battle": "Start > begin",
    "The journal": f"title > Journal > await JournalScreen > RIGHT > read > {TURN_EVERY_PAGE}",
    "How to play": f"title > How to play > read > {TURN_EVERY_PAGE}",
    "Joining": "title > Join a game",
    "Hosting": "title > Host a game > await Host > Host > await NetworkLobbyScreen > work",
    "Packs": "title > Packs > await Sized > Sized > await TitleScreen",
    "A pack's page, and sharing it": "title > Packs > more > await Share > Share > await Done",
    "Opening the studio": "title > Studio > await Sized > Sized > await board > checked",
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
    "Switching packs": "Packs > UP > UP > UP > UP > await Bomber > Bomber > await TitleScreen",
    "The daily run": "Daily run > Start your try > begin",
}
# A pack of one level has no arenas, and no saved run once that level is won.
TOURS_OF_ONE_LEVEL = {
    "New game": "title > New game > Start > begin",
    "The lobby's arenas and settings": "title",
    "A battle": "title",
}
OUTPUTS = "out.png", "out.zip"
# `host` and `join` are left out, since they use the network. They open a pack as `play` does.
COMMANDS = (
    "new NEW",
    "tiled PACK",
    "replay --list",
    "replay --verify",
    "replay",
    "play",
    "studio --pack PACK",
    "translate PACK",
    "check --pack PACK",
    "play --pack PACK --level 1",
    "generate --pack PACK --level 1",
    "preview --pack PACK --level 1 -o out.png",
    "playtest --pack PACK --level 1 --runs 1 --jobs 1",
    "tune --pack PACK --level 1 --from 90 --to 90 --jobs 1",
    "share PACK -o out.zip",
    "open out.zip",
)


def run() -> None:
    """Measures each pack in a new process with a new home folder. numpy is hidden, since players don't have it."""
    for title, copies in ("A pack of one level", 0), (f"{COPIES} times the built-in pack", COPIES):
        print(f"  {title}", flush=True)
        # `bomber.ui` comes first, since it sets options of pyglet that must be in place before arcade is imported.
        source = f"import sys\nsys.modules['numpy'] = None\nimport bomber.ui, {__name__}\n{__name__}.measure({copies})"
        with tempfile.TemporaryDirectory() as home:
            environment = os.environ | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
            subprocess.run([sys.executable, "-c", source], env=environment, check=True)


def measure(copies: int) -> None:
    """Measures a pack with that many copies of the built-in levels, or with one level if `copies` is 0."""
    folder = make_a_played_pack(copies)
    visit(folder, is_tiny=not copies)
    time_the_commands(folder)


def time_the_commands(pack: Path) -> None:
    """A command that opens a window is timed up to its first frame."""
    with tempfile.TemporaryDirectory() as scratch:
        for command in COMMANDS:
            names = {"PACK": pack, "NEW": Path(scratch, "new"), **{name: Path(scratch, name) for name in OUTPUTS}}
            seconds = cpu_seconds_of(
                bomber_command_source(*(str(names.get(word, word)) for word in command.split())), on_frame="os._exit(0)"
            )
            print(f"    {command:60}{seconds:6.1f} s of CPU", flush=True)


def visit(folder: Path, is_tiny: bool) -> None:
    def choose_the_pack(options: Options) -> None:
        options.pack, options.language = f"{PackCategory.OWN}/{folder.name}", "en"
        options.has_seen_the_studio_guide = True

    options_store(notify=print).change(choose_the_pack)
    app = open_window_at_title()
    app.network = MemoryNetwork(World())
    app.collector.start()  # This manages garbage collection, as in the real game.
    visitor = Visitor(app)
    actions = _actions(visitor)
    for name in DRAW_CALLS:  # Frames are timed without the graphics driver's work of filling pixels.
        patch.object(pyglet.gl, name, lambda *_: None).start()
    for title, steps in (TOURS | TOURS_OF_ONE_LEVEL if is_tiny else TOURS).items():
        visitor.frames.clear()
        visitor.follow(steps, actions)
        longest, too_long = max(visitor.frames), sum(frame.seconds > MOST_SECONDS for frame in visitor.frames)
        dark = _longest_dark_seconds(visitor.frames)
        figures = f"{longest.seconds * 1000:6.0f} ms, {too_long:3} too long, dark for {dark * 1000:4.0f} ms"
        print(f"    {title:34}{figures}, longest at {longest.step}", flush=True)
    if sys.platform == "linux":
        print(f"    {'Peak memory':34}{megabytes('VmHWM'):6.0f} MB", flush=True)
    app.on_close()


def _longest_dark_seconds(frames: list[Frame]) -> float:
    """The longest time that the window stayed dark for a new scene, including the frame that then showed it."""
    longest = seconds = 0.0
    for frame in frames:
        if frame.is_dark or seconds:
            seconds += frame.seconds
            longest = max(longest, seconds)
        seconds = seconds if frame.is_dark else 0
    return longest


def _actions(visitor: Visitor) -> dict[str, Callable[[], object]]:
    app = visitor.app

    def begin() -> None:
        """Goes through whatever comes before a level, until it is under way."""
        for _ in range(MOST_PRESSES):
            if isinstance(screen := app.screens[-1], PlayScreen) and screen.game.tick:
                return
            visitor.follow("ENTER", actions={})
        raise AssertionError(f"stuck on {screen}")

    def win() -> None:
        bottom_screen = app.screens[0]
        assert isinstance(bottom_screen, PlayScreen)
        bottom_screen.game.outcome = Outcome.CLEARED

    def is_checked() -> bool:
        bottom_screen = app.screens[0]
        assert isinstance(bottom_screen, StudioScreen)
        return bottom_screen.session.is_settled and bottom_screen.session.editor.files.is_saved

    def has_read_every_map() -> bool:
        # Maps are read lazily. Until then, a spec's `template` field holds the function that reads it.
        return not any(callable(vars(spec)["template"]) for spec in app.pack.every_spec)

    def has_no_background_work() -> bool:
        # Python names a thread after its target, so those that run background jobs have "(run)" in their names.
        return not any("(run)" in thread.name for thread in threading.enumerate())

    def drop_the_shared_zip() -> None:
        zips = list(map(str, data_folder().glob("to share/*.zip")))
        visitor.frame(partial(app.on_file_drop, x=0, y=0, paths=zips))

    return {
        "title": partial(visitor.frame, app.flows.show_title),
        "begin": begin,
        "win": win,
        "read": partial(visitor.wait_until, has_read_every_map),
        "work": partial(visitor.wait_until, has_no_background_work),
        "more": partial(visitor.follow, "RIGHT > ENTER", actions={}),  # Presses the focused pack's More button.
        "checked": partial(visitor.wait_until, is_checked),
        "drop": drop_the_shared_zip,
    }
