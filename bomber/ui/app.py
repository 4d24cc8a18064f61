"""The running game. It owns the stack of screens and all that outlives a screen, and updates and draws them.

`self.budget` times the current frame, so that slow work can be put off until a frame has time to spare.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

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
from bomber.ui.desktop.shutdown import Shutdown
from bomber.ui.draw.canvas import Canvas, Stage
from bomber.ui.flows import Flows
from bomber.ui.garbage import GarbageCollector
from bomber.ui.hud.already_shown import AlreadyShown
from bomber.ui.hud.notices import Notices
from bomber.ui.hud.toasts import Toasts
from bomber.ui.input.controls import Controls
from bomber.ui.input.gamepads import Gamepads
from bomber.ui.recovery import Recovery
from bomber.ui.screens.common.waiting import run_with_waiting_dialog
from bomber.ui.screens.screen import Screen
from bomber.ui.screens.transition import DARKNESS, Transition
from bomber.ui.sound.audio import Audio
from bomber.ui.translating import read_language, resolve_language_code, use_language, use_texts_of
from bomber.ui.window_input import InputWindow

# pyglet's window is `Any` to mypy, which would take an `App` for a `Navigator` whatever its members were. With the
# protocol as a base class, mypy compares them. At run time it can't be one, since the two metaclasses conflict.
if TYPE_CHECKING:
    from bomber.ui.screens.screen import Navigator
else:
    Navigator = object

LONGEST_PASTE = 4000
LONGEST_FRAME_SECONDS = 0.07  # A longer frame counts as this long, so a stall never fast-forwards the game.


class App(InputWindow, Navigator):
    """The `Navigator` of every screen."""

    def __init__(self, pack: Pack, shelf: Shelf) -> None:
        self._shutdown = Shutdown(self._leave)
        self.screens = []  # While this is empty, the app is still starting and may lack its other attributes.
        self.collector = GarbageCollector()
        self._awaits_the_first_frame = False
        self._recovery = Recovery(self, self._show_an_error)
        super().__init__(this_desktop(), self._shutdown)
        self.notices, self.transition = Notices(), Transition()
        self.saved_options = options_store(self.notices.post_error, self.desktop.us_key_name_of)
        self.match_settings = match_store(self.notices.post_error)
        self.network_settings = network_store(self.notices.post_error)
        self.network: Transport = RealNetwork()
        self.session: NetworkSession | None = None
        self.audio = Audio(lambda: self.options, lambda: self.pack.theme)
        # The lambda looks `play` up each time, so that tests can replace it.
        self.toasts = Toasts(lambda sound: self.audio.play(sound))
        self.controls = Controls(lambda: self.options, partial(self._recovery.guarded, self._on_press))
        self.gamepads = Gamepads(self.controls, self._on_unplugged, self._on_unusable)
        self.already_shown = AlreadyShown()
        self.shelf = shelf
        # `pack` is the one in play. The title screen goes back to `chosen_pack`, the player's own choice.
        self._pack = self.chosen_pack = pack
        use_language(resolve_language_code(self.options.language, self.desktop), pack)
        self.progress_stores = ProgressStores(self.notices.post_error)
        self.progress = self.progress_stores.open(pack)
        self.flows = Flows(self)
        self._appear(self.options.fullscreen)

    def dispatch_event(self, *event: object) -> None:
        self._recovery.guarded(super().dispatch_event, *event)

    def _show_an_error(self, text: str, is_a_broken_level: bool) -> None:
        if not self.closed:
            self._lay_out()  # The error may have come in the middle of drawing a frame.
            self.flows.show_error_screen(text, is_a_broken_level)

    def run(self, view: arcade.View | None = None) -> None:
        self.collector.start()
        self._awaits_the_first_frame = self.budget.is_unlimited = True  # The first frame is drawn whole.
        self._shutdown.listen_for_signals()
        if not self.headless:
            self.gamepads.start_connecting(self.desktop)
        try:
            super().run(view)
        finally:
            self.collector.stop()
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
        reading = partial(read_language, resolve_language_code(code, self.desktop), self.pack)
        run_with_waiting_dialog(self, reading, lambda _none: self._switch_language(code))

    def _switch_language(self, code: str | None) -> None:
        self.saved_options.change(lambda options: setattr(options, "language", code))
        use_language(resolve_language_code(code, self.desktop), self.pack)
        self.notices.dismiss()
        self.stage = Stage(*self.stage.size_px)  # Whatever was laid out for the old stage is laid out again.
        self.top_canvas = Canvas(self.stage, self.pack.theme, self.budget)

    def replace_screens(self, *screens: Screen) -> None:
        """Replaces the stack of screens. The first draws the scene behind, and the last gets the input."""
        before, self.screens = self.screens, list(screens)
        if before and screens[-1] is not before[-1]:
            self.transition.slide_in(screens[-1], is_going_back=screens[-1] in before)
        if before and type(screens[0]) is not type(before[0]):
            self.reveal_from_black()
        elif not before or screens[0] is not before[0]:
            # A scene that replaces one of its own class with no menu over it, such as a level with a new seed,
            # is not prepared, so that it appears at once.
            no_work = iter(())
            self.transition.set_preparation(no_work if len(before) == 1 else screens[0].prepare_scene())
        self.controls.forget_taps()

    def reveal_from_black(self) -> None:
        """Reveals the bottom screen's scene from darkness, once the scene has been prepared."""
        self.transition.set_preparation(self.screens[0].prepare_scene())
        if self.collector.is_overdue and not self.session:  # A network game can't wait for a stall.
            self.transition.stall_for(self.collector.collect_everything)
        self.transition.reveal_from_black()
        self.audio.play("whoosh")

    def push(self, screen: Screen) -> None:
        self.replace_screens(*self.screens, screen)

    def pop(self) -> None:
        self.replace_screens(*self.screens[:-1])

    def choose_pack(self, pack: Pack) -> None:
        """Makes this the pack in play, with its saved progress."""
        self.pack = self.chosen_pack = pack
        self.progress = self.progress_stores.open(pack)
        self.already_shown.forget_explained_kinds()

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)

    def request_paste(self) -> None:
        asker = self.screens[-1]

        def hand_over(text: str) -> None:
            if asker.is_on_top:
                asker.on_paste(text[:LONGEST_PASTE])

        self.desktop.ask_for_clipboard(self, partial(self._recovery.guarded, hand_over))

    def keep_replay(self, data: bytes) -> None:
        keep_replay(data, self.notices.post_error)

    def _switch_fullscreen(self, wanted: bool) -> None:
        super()._switch_fullscreen(wanted)
        self.saved_options.change(lambda options: setattr(options, "fullscreen", wanted))
        self._forget_keys()

    def on_close(self) -> None:
        self._shutdown.save_once()
        self._frame_rate.stop()
        self.audio.close()
        super().on_close()

    def _leave(self) -> None:
        """Saves everything and leaves any network game, as the program ends."""
        self.desktop.set_focus(has_focus=False)  # On Windows, this restores the Sticky Keys shortcuts.
        self._recovery.save_all()
        if self.screens:
            self.flows.network.leave()
            self.network.shut_down()

    def _dispatch_frame(self, delta_time: float) -> None:
        super()._dispatch_frame(delta_time)
        self._awaits_the_first_frame = self.budget.is_unlimited = False

    def on_update(self, delta_time: float) -> None:
        if self._shutdown.is_asked_for:
            self.dispatch_event("on_close")
            return
        # A network game goes on without its player.
        self.collector.update(delta_time, is_the_player_away=not (self._frame_rate.has_focus or self.session))
        self.budget.begin()
        self.flows.network.update(delta_time)  # The others' clocks don't stop for a long frame here.
        seconds = min(delta_time, LONGEST_FRAME_SECONDS)
        self.controls.update(seconds)
        # Nothing moves while the window is dark, or if opening the scene has used up this frame's time.
        if self.transition.should_skip_update(self.budget, delta_time):
            return
        if press := self.controls.poll_key_repeat(seconds):
            self.screens[-1].on_repeat(press)
        # Only the bottom and top screens are updated and drawn. They may be the same screen.
        for screen in dict.fromkeys((self.screens[0], self.screens[-1])):
            screen.seconds_open += seconds
            screen.update(seconds)
        self.toasts.update(seconds)
        self.notices.update(seconds)
        self.transition.update(seconds)
        if not self._awaits_the_first_frame:  # Loading the decoder and the music would delay that frame.
            self.screens[0].set_music()

    def on_draw(self) -> None:
        try:
            if 0 not in self.get_framebuffer_size():
                self._draw()
        finally:
            self.budget.end()

    def _draw(self) -> None:
        if self.get_framebuffer_size() != self.surface.size_px:
            self._lay_out()
        self.top_canvas.theme = self.pack.theme
        self.transition.prepare(self.budget)
        if self.transition.is_dark:
            self.surface.clear(DARKNESS)
        else:
            self.screens[0].draw_scene()
            for screen in dict.fromkeys((self.screens[0], self.screens[-1])):
                screen.draw(self.top_canvas)
        self.transition.draw(self.top_canvas)
        self.toasts.draw(self.top_canvas)
        self.notices.draw(self.top_canvas, self.screens[-1].notice_margin)
        self.surface.draw_canvas(self.top_canvas)
        self._set_typing_box(self.screens[-1].text_field_box)
        if self.budget.is_hardly_used:
            # The texture atlas starts small. Growing it is slow, so that waits for a quiet frame.
            self._atlas.grow_to_the_usual_size()
        if not (self.budget.is_spent or self._awaits_the_first_frame):
            self.collector.use_spare_time()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.flows.library.open(*(path for path in map(Path, paths) if not self.screens[-1].handle_dropped_file(path)))

    def on_activate(self) -> None:
        self._set_focus(has_focus=True)
        if self.screens:
            self.progress_stores.save()  # The player may have been away to make room on the disk.
            self.progress.refresh()
            self.saved_options.refresh()

    def on_deactivate(self) -> None:
        self._set_focus(has_focus=False)
        self._forget_keys()
        if self.screens:
            self.screens[-1].on_interrupted()

    def _on_unplugged(self, device: Device) -> None:
        self.notices.post_error(
            _("Gamepad {number} was unplugged.", number=device.pad_number), seconds=4, is_for_terminal=False
        )
        self.screens[-1].on_unplugged(device)

    def _on_unusable(self, gamepad: str) -> None:
        self.notices.post_error(
            _('The gamepad "{name}" can\'t be used. If it has an Xbox or XInput mode, switch it to that.', name=gamepad)
        )

    def _lay_out(self) -> None:
        super()._lay_out()
        self.top_canvas = Canvas(self.stage, self.pack.theme, self.budget)  # pyglet has a `canvas` of its own.
