"""Times the waits other than start-up: commands, reloading a saved map under --watch, and the Packs screen."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter, process_time, sleep

from bomber.library.entry import PackCategory
from bomber.pack import BUILT_IN, LEVELS_PLIST, SHIPPED_PACKS_FOLDER
from bomber.pack.opening import open_pack
from bomber.pack.zips.source import source_of
from bomber.studio.editor import PackEditor
from bomber.studio.mailbox import Mailbox
from bomber.studio.session import Session
from bomber.ui.app import App
from bomber.ui.launch import open_window
from bomber.ui.screens.library.packs import PacksScreen
from bomber.workshop.check import check_pack
from bomber.workshop.share import shared_zip_of
from tools.benchmark.programs import bomber_command_source, cpu_seconds_of
from tools.benchmark.studio import settle
from tools.benchmark.window import play_a_frame

RUNS = 7
PACKS = 100
ONE_LEVEL = """<plist><dict><key>levels</key><array><dict>
<key>layout</key><string>P_________\n__________</string><key>brickCount</key><integer>1</integer>
</dict></array></dict></plist>"""


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _time_the_commands(Path(folder, "one level"))
        app = open_window(open_pack(BUILT_IN).pack)
        _time_a_save(app, Path(folder, "copy"))
        _time_the_packs_screen(app)


def _time_the_commands(small_pack: Path) -> None:
    (small_pack / LEVELS_PLIST).parent.mkdir(parents=True)
    (small_pack / LEVELS_PLIST).write_text(ONE_LEVEL)
    programs = (
        bomber_command_source("--help"),
        bomber_command_source("generate", "--seed", "7"),
        bomber_command_source("generate", "--seed", "7", "--pack", str(small_pack)),
    )
    runs = [[cpu_seconds_of(program) for program in programs] for _ in range(RUNS)]
    helping, built_in, small = map(median, zip(*runs, strict=True))
    print(f"  --help: {helping:.2f} s of CPU")
    print(f"  generate: {built_in:.2f} s of CPU, and {small:.2f} s for a pack of one level ({built_in / small:.2f})")


def _time_a_save(app: App, copy: Path) -> None:
    """Prints the time from saving level 1's map, in a copy of the built-in pack, until a frame shows the change."""
    for part in "data", "maps":
        shutil.copytree(BUILT_IN / part, copy / part)
    session = Session(PackEditor(copy), seed=7)
    app.flows.show_studio_watching_files(session, Mailbox(copy), app.quit)
    saved_map = session.editor.map_file(session.level)
    assert saved_map

    def save_and_show() -> None:
        before = session.dealt_level
        saved_map.write_bytes(saved_map.read_bytes() + b"\n")
        while session.dealt_level is before:
            play_a_frame(app)

    def timed_save() -> tuple[float, float]:
        settle(app, session)
        return _timed(save_and_show)

    seconds, cpu = map(median, zip(*(timed_save() for _ in range(RUNS)), strict=True))
    print(f"  a save under --watch shows in {seconds:.2f} s, with {cpu:.2f} s of CPU")


def _time_the_packs_screen(app: App) -> None:
    data = shared_zip_of(check_pack(SHIPPED_PACKS_FOLDER / "cheese-moon")).data
    PackCategory.ADDED.folder.mkdir(parents=True)  # This fails if the folder exists, to protect a player's real packs.
    zips = [PackCategory.ADDED.folder / f"{number}.zip" for number in range(PACKS)]
    for path in zips:
        path.write_bytes(data)
    app.flows.show_title()
    screen = PacksScreen(app, switch=lambda _entry: None)

    def show_the_first_page() -> None:
        app.push(screen)
        while not all(screen.pack_cards[index].entry.is_checked for index in screen.shown):
            screen.update(1 / 60)
            sleep(1 / 60)
        play_a_frame(app)

    _, cpu = _timed(show_the_first_page)
    read = [card.entry for card in screen.pack_cards if card.entry.is_checked]
    # A zip's `source.top` is the folder into which it was unpacked.
    unpacked = [source_of(entry.path).top for entry in read if entry.path.is_file()]
    size = sum(path.stat().st_size for folder in unpacked for path in folder.rglob("*"))
    print(f"  the Packs screen with {PACKS} packs reads {len(read)}: {cpu:.2f} s of CPU, {size / 1e6:.0f} MB unpacked")
    for path in zips:
        path.unlink()


def _timed(work: Callable[[], None]) -> tuple[float, float]:
    """The seconds that the work takes on the clock, and in this process's CPU time."""
    clock, cpu = perf_counter(), process_time()
    work()
    return perf_counter() - clock, process_time() - cpu
