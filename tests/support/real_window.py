"""The `bomber` command in a real window on a display of its own, with real key presses."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.support.machine import need, start_xvfb

# Runs the command unchanged, but for writing what is on screen to a file after each frame.
SPY = """
import json, os, sys
import bomber.ui.app
from bomber.cli import main
report, draw = sys.argv.pop(1), bomber.ui.app.App.on_draw
def spy(app):
    draw(app)
    state = {"is_drawn": True, "size": app.surface.size_px, "screen": type(app.screens[-1]).__name__}
    state["pack"] = app.pack.name
    state["move_keys"] = app.screens[-1].prompt(None, "").keys[-1]
    if game := getattr(app.screens[0], "game", None):
        state |= {
            "cells": [player.cell for player in game.players], "items": game.party.items, "lives": game.lives,
            "bricks": len(game.terrain.bricks), "bombs": len(game.bombs), "flames": len(game.flames),
            "seed": game.level.seed, "has_scored": game.score > 0,
        }
        state["has_started"] = game.tick > 0
    if studio := type(app.screens[0]).__name__ == "StudioScreen" and app.screens[0].session:
        state |= {"level": studio.level.index + 1, "seed": studio.seed, "is_saved": studio.editor.files.is_saved}
        state["painted"] = len(studio.painted_map.things)
        state["bricks"] = studio.dealt_level and len(studio.dealt_level.bricks)
        state["errors"] = sum(not problem.is_warning for problem in studio.problems)
    state["invitation"] = str(getattr(app.session, "invitation", None) or "")
    state["typed"] = getattr(app.screens[-1], "typed_text", None)
    state["games_nearby"] = len(getattr(app.screens[-1], "games", ()))
    if match := getattr(app.screens[-1], "match", None):
        state["winners"] = match.winning_teams
    if lineup := getattr(app.screens[-1], "lobby_state", None):
        state["seats"] = len(lineup.seats)
    with open(report + ".part", "w") as file:
        json.dump(state, file)
    os.replace(report + ".part", report)
bomber.ui.app.App.on_draw = spy
main()
"""
PATIENCE_SECONDS = 60


class RealWindow:
    def __init__(self, process, report, environment):
        self.process, self._report, self.environment = process, report, environment

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.environment, check=True, capture_output=True, timeout=30)

    def focus(self):
        self.xdotool("search", "--name", "^Bomber$", "windowfocus", "--sync")

    def tap(self, *keys):
        self.xdotool("key", *keys)
        return self

    def hold_until(self, key, **wanted):
        self.xdotool("keydown", key)
        self.until(**wanted)
        self.xdotool("keyup", key)
        return self

    def until(self, **wanted):
        deadline, state = time.monotonic() + PATIENCE_SECONDS, {}
        while any(state.get(name) != value for name, value in wanted.items()):
            assert self.process.poll() is None, "the game ended"
            assert state.get("screen") != "ErrorScreen", "the game met an error"
            assert time.monotonic() < deadline, f"wanted {wanted}, but saw {state}"
            time.sleep(0.01)
            state = self.state
        return self

    @property
    def state(self):
        return json.loads(self._report.read_text()) if self._report.exists() else {}


@contextmanager
def real_window(folder, *arguments, screen="1920x1080", set_up=(), prefix=()):
    """`set_up` are commands for the display, such as setxkbmap. `prefix` runs it on a lab's machine."""
    need("Xvfb", "xdotool", *(command[0] for command in set_up))
    display, stop_display = start_xvfb(screen)
    environment = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"} | {
        "DISPLAY": display
    }
    for command in set_up:
        subprocess.run(command, env=environment, check=True)
    (report := folder / "on-screen.json").unlink(missing_ok=True)
    process = subprocess.Popen([*prefix, sys.executable, "-c", SPY, report, *map(str, arguments)], env=environment)
    try:
        window = RealWindow(process, report, environment)
        # With no window manager, the focus follows the pointer until it is given.
        window.xdotool("mousemove", "1919", "1079")
        window.until(is_drawn=True).focus()
        yield window
    finally:
        process.kill()
        process.wait()
        stop_display()
