"""Whole programs, each in a process of its own, for the parts that compare the game with an empty window."""

import os
import subprocess
import sys

EMPTY_WINDOW = """
import arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
window.run()
"""

# Calls `on_frame` after the first flip. It waits for the program to import arcade, so as not to change how that starts.
_PROBE = """
import os, sys, time
class Probe:
    def find_spec(self, *_):
        if (kind := getattr(sys.modules.get("arcade"), "Window", None)) and not hasattr(self, "flip"):
            self.flip, kind.flip = kind.flip, lambda window: self.flip_once(kind, window)
    def flip_once(self, kind, window):
        kind.flip = self.flip
        window.flip(), window.ctx.finish(), on_frame(window)
sys.meta_path.insert(0, Probe())
"""


def bomber(*arguments: str) -> str:
    """Returns Python source that runs the `bomber` command with these arguments."""
    return f"\nfrom bomber.cli import main\nmain({list(arguments)})"


def start(program: str, on_frame: str) -> "subprocess.Popen[bytes]":
    """Starts a program, which runs the line of code `on_frame` after its first frame, with `window` in scope.

    Bytecode caching is on, as for every start of the game but the first.
    """
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", f"def on_frame(window): {on_frame}{_PROBE}{program}"]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def cpu_seconds_of(program: str, on_frame: str = "pass") -> float:
    before = os.times()
    (process := start(program, on_frame)).communicate()
    assert process.returncode == 0, program
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system
