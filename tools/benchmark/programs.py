"""Runs the game or an empty arcade window in a new process, for the benchmarks that compare the two."""

import os
import subprocess
import sys

EMPTY_WINDOW_SOURCE = """
import arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
window.run()
"""

# Source code that is run before a program, and calls `on_frame` once the program's first frame is on the screen.
# Importing arcade here would change the start-up that is being timed. So it installs an import hook, which finds no
# modules but runs at every import, and which patches `arcade.Window.flip` as soon as the program has loaded arcade.
_PROBE = """
import os, sys, time
class Probe:
    def find_spec(self, *_):
        if (cls := getattr(sys.modules.get("arcade"), "Window", None)) and not hasattr(self, "flip"):
            self.flip, cls.flip = cls.flip, lambda window: self.flip_once(cls, window)
    def flip_once(self, cls, window):
        cls.flip = self.flip
        window.flip(), window.ctx.finish(), on_frame(window)
sys.meta_path.insert(0, Probe())
"""


def bomber_command_source(*arguments: str) -> str:
    return f"\nfrom bomber.cli import main\nmain({list(arguments)})"


def start_program(program: str, on_frame: str) -> "subprocess.Popen[bytes]":
    """Starts a program, which runs the line of code `on_frame` after its first frame, with `window` in scope.

    Bytecode caching is on, as for every start of the game but the first.
    """
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", f"def on_frame(window): {on_frame}{_PROBE}{program}"]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def cpu_seconds_of(program: str, on_frame: str = "pass") -> float:
    before = os.times()
    (process := start_program(program, on_frame)).communicate()
    assert process.returncode == 0, program
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system
