"""The window. It owns what outlives a screen, and passes time and input to the screen on top."""

import gc
from functools import partial
from pathlib import Path

import arcade
from pyglet.window import key, mouse

from bomber.language import _
from bomber.library.shelf import Shelf
from bomber.model.pack import Pack
from bomber.modes.seats import Device
from bomber.net.link import Transport
from bomber.net.real import RealNetwork
from bomber.net.session import NetworkSession
from bomber.saves import ProgressStores, match_store, network_store, options_store
from bomber.saves.options import Options
from bomber.saves.replays import keep_replay
from bomber.ui.desktop import this_desktop
from bomber.ui.desktop.frame_rate import DRAW_SECONDS, FrameRate
from bomber.ui.desktop.icon import icons
from bomber.ui.desktop.shutdown import Shutdown
from bomber.ui.draw.canvas import Box, Canvas, Stage
from bomber.ui.draw.quality import QualityMeter
from bomber.ui.draw.surface import Surface
from bomber.ui.flows import Flows
from bomber.ui.hud.already_shown import AlreadyShown
from bomber.ui.hud.notices import Notices
from bomber.ui.hud.toasts import Toasts
from bomber.ui.input.controls import Controls, Press
from bomber.ui.input.gamepads import Gamepads
from bomber.ui.input.names import key_name
from bomber.ui.recovery import Recovery
from bomber.ui.screens.screen import Screen
from bomber.ui.screens.transition import Transition
from bomber.ui.sound.audio import Audio
from bomber.ui.translating import use_language, use_texts_of

START_SIZE = 1280, 720
SMALLEST_SIZE = 480, 270
ATLAS_SIZE = 2048, 2048  # arcade would start small, and each doubling costs a frame.
LONGEST_PASTE = 4000
LONGEST_FRAME_SECONDS = 0.07  # A longer frame counts as this long, so a stall never fast-forwards the game.


class App(arcade.Window):
    """The `Navigator` of every screen."""

    def __init__(self, pack: Pack, shelf: Shelf) -> None:
        self.desktop, self._shutdown = this_desktop(), Shutdown(self._leave)
        self.screens: list[Screen] = []
        self._awaits_the_first_frame = False
        self._recovery = Recovery(self, self._show_an_error)
        super().__init__(
            *self.desktop.fitting(START_SIZE),
            "Bomber",
            visible=False,
            resizable=True,
            antialiasing=False,
            vsync=True,
            enable_polling=False,
            update_rate=DRAW_SECONDS,
            draw_rate=DRAW_SECONDS,
        )
        self.desktop.attach(self, self._shutdown)
        self._typing_box: Box | None = None
        self.desktop.set_typing(self, None)
        self._frame_rate = FrameRate(self, self.desktop)
        self.set_minimum_size(*SMALLEST_SIZE)
        self.ctx.atlas_size = ATLAS_SIZE
        self.quality_meter = QualityMeter(self.ctx.info.RENDERER)
        self.notices, self.transition = Notices(), Transition()
        self.saved_options = options_store(self.notices.post, self.desktop.position_of)
        self.match_settings = match_store(self.notices.post)
        self.network_settings = network_store(self.notices.post)
        self.network: Transport = RealNetwork()
        self.session: NetworkSession | None = None
        self.audio = Audio(lambda: self.options, lambda: self.pack.theme)
        self.toasts = Toasts(lambda sound: self.audio.play(sound))
        self.controls = Controls(lambda: self.options, partial(self._recovery.guarded, self._on_press))
        self.gamepads = Gamepads(self.controls, self._on_unplugged, self._on_unusable)
        self.already_shown = AlreadyShown()
        self.shelf = shelf
        # `pack` is the one in play. The title screen goes back to `chosen_pack`, the player's own choice.
        self._pack = self.chosen_pack = pack
        use_language(self.options.language, self.desktop, pack)
        self.progress_stores = ProgressStores(self.notices.post)
        self.progress = self.progress_stores.open(pack)
        self.flows = Flows(self)
        self._lay_out()
        self._set_icon()
        self.set_visible()
        if self.options.fullscreen:
            self.desktop.set_fullscreen(self, True)

    def _create(self) -> None:
        self._file_drops = True  # arcade doesn't pass pyglet's argument on.
        super()._create()

    def _set_icon(self) -> None:
        if not self.headless:
            self.set_icon(*icons())

    def dispatch_event(self, *event: object) -> None:
        self._recovery.guarded(super().dispatch_event, *event)

    def _show_an_error(self, text: str, is_a_broken_level: bool) -> None:
        if not self.closed:
            self._lay_out()  # The error may have come in the middle of drawing a frame.
            self.flows.after_an_error(text, is_a_broken_level)

    def run(self, view: arcade.View | None = None) -> None:
        gc.freeze()  # What is loaded by now is never freed, and scanning it for garbage would drop a frame in play.
        gc.enable()  # The command may have paused the collector, to start sooner.
        self._awaits_the_first_frame = True
        self._shutdown.listen_for_signals()
        if not self.headless:
            self.gamepads.watch(self.desktop)
        try:
            super().run(view)
        finally:
            self._shutdown.save_once()
        if self._recovery.fatal_error:
            raise self._recovery.fatal_error

    @property
    def options(self) -> Options:
        return self.saved_options.value

    @property
    def pack(self) -> Pack:
        return self._pack

    @pack.setter
    def pack(self, pack: Pack) -> None:
        self._pack = pack
        use_texts_of(pack)

    def change_language(self, code: str | None) -> None:
        """Switches the language, and makes the title screen again under the screen on top."""
        self.saved_options.change(lambda options: setattr(options, "language", code))
        use_language(code, self.desktop, self.pack)
        self._lay_out()
        top = self.screens[-1]
        self.flows.title()
        self.push(top)

    @property
    def fullscreen(self) -> bool:
        return self.desktop.is_fullscreen(self)

    def show(self, *screens: Screen) -> None:
        """Replaces the stack of screens. The first draws the scene behind, and the last gets the input."""
        before, self.screens = self.screens, list(screens)
        if before and screens[-1] is not before[-1]:
            self.transition.slide_in(screens[-1], is_going_back=screens[-1] in before)
        # The same kind of scene again, such as a new deal of a level, appears at once.
        if before and type(screens[0]) is not type(before[0]):
            self.transition.light_up()
            self.audio.play("whoosh")
        self.controls.forget_taps()

    def push(self, screen: Screen) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        self.show(*self.screens[:-1])

    def choose(self, pack: Pack) -> None:
        """Makes this the pack in play, with its saved progress."""
        self.pack = self.chosen_pack = pack
        self.progress = self.progress_stores.open(pack)
        self.already_shown.forget_kinds()

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)

    def paste(self) -> None:
        asker = self.screens[-1]

        def hand_over(text: str) -> None:
            if asker.is_on_top:
                asker.on_paste(text[:LONGEST_PASTE])

        self.desktop.ask_for_clipboard(self, partial(self._recovery.guarded, hand_over))

    def keep_replay(self, data: bytes) -> None:
        keep_replay(data, self.notices.post)

    def toggle_fullscreen(self) -> None:
        """Waits for the frame to end, since on X11 the switch makes a new window, which never sees the key released."""
        arcade.schedule_once(lambda _: self._switch_fullscreen(), 0)

    def _switch_fullscreen(self) -> None:
        wanted = not self.fullscreen
        self._typing_box = None  # On X11 there is a new window.
        self.desktop.set_typing(self, None)
        self.desktop.set_fullscreen(self, wanted)
        self._set_icon()
        self.saved_options.change(lambda options: setattr(options, "fullscreen", wanted))
        self._forget_keys()

    def quit(self) -> None:
        """Closes the window between frames, since closing it within one would destroy the OpenGL context in use."""
        arcade.schedule_once(lambda _: self.dispatch_event("on_close"), 0)

    def on_close(self) -> None:
        self._shutdown.save_once()
        self._frame_rate.stop()
        self.audio.close()
        super().on_close()

    def close(self) -> None:
        """Closes the window only once. pyglet calls this again when it is freed, and arcade would drop a newer one."""
        if not self.closed:
            arcade.unschedule(self._dispatch_frame)  # arcade leaves it on the clock, which would keep the window alive.
            super().close()

    def _leave(self) -> None:
        """Saves everything and leaves any network game, as the program ends."""
        self.desktop.set_focus(False)
        self._recovery.save_all()
        if self.screens:
            self.flows.network.leave()
            self.network.shut_down()

    def _dispatch_frame(self, delta_time: float) -> None:
        self._frame_rate.keep_pace(delta_time)
        self.quality_meter.count_frame(delta_time, self._frame_rate.has_focus)
        super()._dispatch_frame(delta_time)
        self._awaits_the_first_frame = False

    def on_update(self, delta_time: float) -> None:
        if self._shutdown.is_asked_for:
            self.dispatch_event("on_close")
            return
        self.flows.network.update(delta_time)  # The others' clocks don't stop for a long frame here.
        seconds = min(delta_time, LONGEST_FRAME_SECONDS)
        self.controls.update(seconds)
        if press := self.controls.repeated(seconds):
            self.screens[-1].on_repeat(press)
        # Only the bottom and top screens are updated and drawn. They may be the same screen.
        for screen in dict.fromkeys((self.screens[0], self.screens[-1])):
            screen.age += seconds
            screen.update(seconds)
        self.toasts.update(seconds)
        self.notices.update(seconds)
        self.transition.update(seconds)
        if not self._awaits_the_first_frame:  # Loading the decoder and the music would delay that frame.
            self.screens[0].set_music()

    def on_draw(self) -> None:
        if 0 in self.get_framebuffer_size():
            return
        if self.get_framebuffer_size() != self.surface.size_px:
            self._lay_out()
        self.top_canvas.theme = self.pack.theme
        self.screens[0].draw_scene()
        for screen in dict.fromkeys((self.screens[0], self.screens[-1])):
            screen.draw(self.top_canvas)
        self.transition.draw(self.top_canvas)
        self.toasts.draw(self.top_canvas)
        self.notices.draw(self.top_canvas, self.screens[-1].notice_margin)
        self.surface.draw_canvas(self.top_canvas)
        self._follow_the_typing()

    def _follow_the_typing(self) -> None:
        """Switches the input method on at a text field, and off everywhere else."""
        if (box := self.screens[-1].typing_box) != self._typing_box:
            self._typing_box = box
            x, y = self.stage.to_px(box.left, box.bottom) if box else (0, 0)
            self.desktop.set_typing(self, (round(x), round(y)) if box else None)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.toggle_fullscreen()
        elif symbol == key.V and modifiers & key.MOD_ACCEL:
            self.screens[-1].on_paste_key()
        elif (
            symbol == key.A
            and modifiers & key.MOD_ACCEL
            and not modifiers & key.MOD_ALT
            and self.screens[-1].typing_box
        ):
            self.screens[-1].select_the_text()
        elif symbol:  # On macOS, a key that pyglet doesn't know has no symbol.
            self.controls.press(key_name(symbol))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol:
            self.controls.release(key_name(symbol))

    def on_text(self, text: str) -> None:
        self.screens[-1].on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.set_mouse_visible(True)
        self.screens[-1].on_point(*self._on_stage(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.screens[-1].on_drag(*self._on_stage(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.screens[-1].on_release()
        elif button == mouse.RIGHT:
            self.screens[-1].on_right_release()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.screens[-1].on_wheel(*self._on_stage(x, y), scroll_y)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.flows.library.open(*(path for path in map(Path, paths) if not self.screens[-1].takes_dropped(path)))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.screens[-1].on_click(*self._on_stage(x, y))
        elif button == mouse.RIGHT:
            self.screens[-1].on_right_click()

    def on_move(self, x: int, y: int) -> None:
        self._frame_rate.follow_window()

    def on_activate(self) -> None:
        self._set_focus(True)
        if self.screens:
            self.progress_stores.save()  # The player may have been away to make room on the disk.
            self.progress.refresh()
            self.saved_options.refresh()

    def on_deactivate(self) -> None:
        self._set_focus(False)
        self._forget_keys()
        if self.screens:
            self.screens[-1].interrupt()

    def _set_focus(self, has_focus: bool) -> None:
        if not self.closed:
            self.desktop.set_focus(has_focus)
            self._frame_rate.set_focus(has_focus)

    def _forget_keys(self) -> None:
        self.controls.release_all()
        # On X11, pyglet would take a lost key's next press for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    def _on_press(self, press: Press) -> None:
        self.set_mouse_visible(False)
        self.screens[-1].on_press(press)

    def _on_unplugged(self, device: Device) -> None:
        self.notices.post(
            _("Gamepad {number} was unplugged.", number=device.pad_number), seconds=4, is_for_terminal=False
        )
        self.screens[-1].on_unplugged(device)

    def _on_unusable(self, gamepad: str) -> None:
        self.notices.post(
            _('The gamepad "{name}" can\'t be used. If it has an Xbox or XInput mode, switch it to that.', name=gamepad)
        )

    def _lay_out(self) -> None:
        """Makes a new surface, stage and canvas for the window's current size."""
        size_px = self.get_framebuffer_size()
        self.viewport = 0, 0, *self.get_size()
        self.surface = Surface(self.ctx, size_px, self.quality_meter)
        self.stage = Stage(*size_px)
        self.top_canvas = Canvas(self.stage, self.pack.theme)  # pyglet has a `canvas` of its own.

    def _on_stage(self, x: int, y: int) -> tuple[float, float]:
        """Converts a position of the mouse to stage units."""
        ratio = self.surface.size_px[0] / self.width
        return self.stage.from_px(x * ratio, (self.height - y) * ratio)
