"""Works the game's window from inside the process, a frame at a time."""

import os
from functools import partial
from unittest.mock import patch

import arcade
from pyglet.window import key, mouse

from bomber import language
from bomber.modes.adventure import Adventure
from tests.support.machine import skip_outside_ci
from tools.network.conditions import PERFECT_LINK
from tools.network.memory import MemoryNetwork, World
from tools.network.simulation import Computer

PAD_BUTTONS = "a", "b", "x", "y", "leftshoulder", "back", "start", "dpup", "dpdown", "dpleft", "dpright"
PAD_AXES = "leftx", "lefty", "righttrigger"


class Driver:
    def __init__(self, app):
        self.app = app
        self.has_quit, self._frame = False, partial(app.on_update, 1 / 60)
        app.quit = lambda: setattr(self, "has_quit", True)
        app.quality_meter.is_slow = True
        app.network = MemoryNetwork(World())
        app.flows.show_title()

    @property
    def screen(self):
        return type(self.app.screens[-1]).__name__.removesuffix("Screen")

    @property
    def game(self):
        return next(screen.game for screen in self.app.screens if hasattr(screen, "game"))

    def new_game(self):
        """From the title, with no run saved."""
        return self.tap("ENTER", "ENTER")

    def trial(self, level_index=0, seed=1):
        adventure = Adventure(self.app.pack, keep_replay=self.app.keep_replay)
        adventure.begin_at(level_index, seed)
        self.app.flows.adventure(adventure, self.app.quit)
        return self

    def push(self, screen_class, *arguments, **options):
        self.app.push(screen_class(self.app, *arguments, **options))
        return self

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self._frame()
        return self

    def wait_for(self, screen):
        for _ in range(3000):
            if self.screen == screen:
                return self.wait(0.7).draw()
            self._frame()
        raise AssertionError(f"still on {self.screen}")

    def draw(self):
        """Runs all of a frame's drawing code, but fills only one pixel, since software rendering is slow."""
        self.app.ctx.screen.scissor = 0, 0, 1, 1
        self.app.on_draw()
        self.app.ctx.screen.scissor = None
        self.app.ctx.gc()  # Frees the unused OpenGL objects, as `flip` does after a real frame.
        return self

    def words(self):
        """All the text in the next frame."""
        self.app.top_canvas.forget_cached()
        with patch.object(self.app.top_canvas, "text", wraps=self.app.top_canvas.text) as text:
            self.draw()
        return {call.args[0] for call in text.call_args_list}

    def pictures(self):
        """The sheet of each picture in the next frame, apart from those on the board."""
        self.app.top_canvas.forget_cached()
        with patch.object(self.app.top_canvas, "picture", wraps=self.app.top_canvas.picture) as picture:
            self.draw()
        return [call.args[0] for call in picture.call_args_list]

    def screenshot(self):
        self.app.transition.update(60)
        self.app.on_draw()
        return arcade.get_image()

    def down(self, name):
        self.app.on_key_press(getattr(key, name), 0)
        return self

    def up(self, name):
        self.app.on_key_release(getattr(key, name), 0)
        return self

    def tap(self, *names):
        for name in names:
            self.down(name).up(name)
        return self

    def hold(self, name, seconds):
        return self.down(name).wait(seconds).up(name)

    def controls(self):
        return self.app.screens[-1].controls()

    def _find(self, label):
        labels = label, language.current_language().messages.gettext(label), language.pack_text(label)
        return next((control for control in self.controls() if control.label in labels), None)

    def control(self, label):
        """The first control with this label, as it is or translated. It is scrolled into view."""
        screen, found = self.app.screens[-1], self._find(label)
        assert found, f"{self.screen} has no {label!r}, only {[control.label for control in self.controls()]}"
        if getattr(found, "scroll_area", None):
            screen.focus_on(found.key)
            return screen.focused()
        return found

    def in_window(self, x, y):
        x, y = self.app.stage.to_px(x, y)
        ratio = self.app.surface.size_px[0] / self.app.width
        return x / ratio, self.app.height - y / ratio

    def _open_the_menu_with(self, label):
        """On the title, goes to the main menu or the sub-menu that has a button."""
        title = self.app.screens[-1]
        for group in title.group, None, *title.groups:
            title.group = group
            if self._find(label):
                return

    def click(self, label, across=0.5, is_drawn=True):
        if self.screen == "Title":
            self._open_the_menu_with(label)
        box = self.control(label).box
        point = self.in_window(box.left + across * box.width, box.centre_y)
        self.app.on_mouse_press(*point, mouse.LEFT, 0)
        self.app.on_mouse_release(*point, mouse.LEFT, 0)
        return self.draw() if is_drawn else self

    def drop(self, *paths):
        self.app.on_file_drop(0, 0, list(map(str, paths)))
        return self.wait_for_packs()

    def wait_for_packs(self):
        """Until those that were dropped are read."""
        while self.screen in ("Adding", "Waiting"):
            self.app.screens[-1].work.exception(timeout=120)
            self._frame()
        return self.draw()

    def fight(self, rounds_to_win=1):
        """From the lobby into the first round, past its banner."""
        self.app.match_settings.change(lambda settings: setattr(settings, "rounds_to_win", rounds_to_win))
        return self.click("Start").wait(1.6)

    def sit_at(self, table, conditions=PERFECT_LINK):
        """From now on, time passes for the table's computers too."""
        self.app.network = MemoryNetwork(table.world, conditions)
        table.computers.append(computer := Computer(self.app.network))
        computer.update, self._frame = self.app.on_update, partial(table.run, 1 / 60)
        return self

    def plug_in(self):
        return FakePad(self.app)


class FakePad:
    """A real pyglet Controller round a device that exists only here."""

    def __init__(self, app):
        if os.environ.get("ARCADE_HEADLESS"):
            skip_outside_ci("pyglet's gamepad support needs a display")
        from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
        from pyglet.input.controller import Relation

        self.controls = {name: Button(name) for name in PAD_BUTTONS}
        self.controls |= {name: AbsoluteAxis(name, -100 * name.startswith("left"), 100) for name in PAD_AXES}
        device = Device(None, "fake")
        device.get_controls = lambda: list(self.controls.values())
        mapping = {name: Relation("button", index) for index, name in enumerate(PAD_BUTTONS)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(PAD_AXES)}
        self.app, self.controller = app, Controller(device, mapping)
        app.gamepads.connect(self.controller)

    def set(self, **values):
        for name, value in values.items():
            self.controls[name].value = value
        return self

    def tap(self, *names):
        for name in names:
            self.set(**{name: True}).set(**{name: False})
        return self

    def pull_out(self):
        self.app.gamepads.disconnect(self.controller)
