"""A program's window on a display of its own. It is known only by the files that the program leaves."""

import subprocess
import time
from contextlib import contextmanager
from tempfile import TemporaryFile

from tests.standalone.build import PATIENCE_SECONDS
from tests.support.machine import need, start_xvfb


class Window:
    def __init__(self, process, display):
        self.process, self._display = process, display

    def xdotool(self, *words):
        command = ["env", f"DISPLAY={self._display}", "xdotool", *map(str, words)]
        return subprocess.run(command, capture_output=True, timeout=30, check=False).returncode == 0

    def focus(self):
        return self.xdotool("search", "--onlyvisible", "--name", "^Bomber$", "windowfocus", "--sync")

    def tap(self, key):
        self.xdotool("key", key, "sleep", 0.5)

    def hold(self, *keys):
        """Each in turn, for several times as long as a step takes."""
        for key in keys:
            self.xdotool("keydown", key, "sleep", 0.8, "keyup", key)

    def until(self, is_done, repeat=lambda: time.sleep(0.1)):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            assert self.process.poll() is None, "the game ended"
            assert time.monotonic() < deadline, "it never happened"
            repeat()


@contextmanager
def window_of(build, *command):
    """The game must last until the block ends, and then end quietly when it is asked to."""
    need("Xvfb", "xdotool")
    display, stop_display = start_xvfb("1024x600")
    environment = build.environment(DISPLAY=display)
    with TemporaryFile("w+") as errors:
        process = subprocess.Popen(list(map(str, command)), cwd=build.folder.parent, env=environment, stderr=errors)
        try:
            window = Window(process, display)
            window.until(window.focus)
            yield window
            process.terminate()
            assert process.wait(PATIENCE_SECONDS) == 0
        finally:
            process.kill()
            process.wait()
            stop_display()
            errors.seek(0)
            print(errors.read())
