"""The studio's window: a bar of commands, the board, a side panel with tabs, and a strip under the board.

A *standalone map* is one that no level uses. A *trial* is a test play of the open level. The *mailbox* receives the
requests of `bomber play --watch` commands that are started while this window has the pack open.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bomber.language import _
from bomber.model.grid import Cell
from bomber.model.problem import ValidationError
from bomber.studio.editor import PackEditor
from bomber.studio.forms.media import import_media_file, is_media_file
from bomber.studio.mailbox import Mailbox
from bomber.studio.own_packs import new_copy
from bomber.studio.playtester import Playtester
from bomber.studio.session import Session
from bomber.studio.trial import Trial, TrialPlayers
from bomber.ui.draw.canvas import CENTRED, Canvas
from bomber.ui.draw.styles import GOLD, PANEL, WHITE
from bomber.ui.input.controls import Press
from bomber.ui.input.names import key_label
from bomber.ui.kit import Column, Label, Panel, Row, TileButton, Widget
from bomber.ui.kit.interface import MENU_AREA
from bomber.ui.screens.common.dialog import tell_the_story
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.common.waiting import run_with_waiting_dialog
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.board import Board
from bomber.ui.screens.studio.board_page import BoardPage
from bomber.ui.screens.studio.bots import BotsTab
from bomber.ui.screens.studio.camera import BoardLayout
from bomber.ui.screens.studio.command_bar import CommandBar
from bomber.ui.screens.studio.level import LevelTab
from bomber.ui.screens.studio.pack import PackTab
from bomber.ui.screens.studio.problems import ProblemsTab
from bomber.ui.screens.studio.saving import ask_which_version, warn_of_unsaved_edits
from bomber.ui.screens.studio.status import draw_status_line, why_there_is_no_map, worst_problem
from bomber.ui.screens.studio.tab import Tab
from bomber.ui.screens.studio.trial import TrialScreen

SIDE_WIDTH = 400
IGNORE_PLAY_KEYS_SECONDS = 0.6  # After play, the keys that steer a hero are ignored for this long.
CONTROL_KEYS, SHIFT_KEYS = ("LCTRL", "RCTRL", "LCOMMAND", "RCOMMAND"), ("LSHIFT", "RSHIFT")


class StudioScreen(BoardPage):
    def __init__(
        self, navigator: Navigator, session: Session, leave: Callable[[], None], mailbox: Mailbox | None = None
    ) -> None:
        super().__init__(navigator, session, Board(navigator, session, self._act_at_the_cursor, self._draw_over))
        self._leave, self._mailbox = leave, mailbox or Mailbox(session.editor.folder)
        self._story_told = ""
        self._bar = CommandBar(
            navigator, session, self.paint.try_edit, self.play, self.leave, on_new_level=partial(self.open, self.paint)
        )
        self.problems = ProblemsTab(navigator, session, self._show_cell)
        self.playtester = Playtester(session)
        self.bots = BotsTab(navigator, self.playtester)
        self.tabs = [
            self.paint,
            LevelTab(navigator, session, self.board),
            PackTab(navigator, self.playtester, self.focus_on),
            self.bots,
            self.problems,
        ]
        self.open(self.paint)
        self.focus_on(self.board.key)
        self._ignores_play_keys_until = 0.0
        self._laid_out_for: object = None
        # Under `--watch`, the level is shown ready to play after each save, until the designer uses the studio itself.
        self.restarts_trial_on_save = False

    def open(self, tab: Tab) -> None:
        self.tab = tab
        self.paint.painter.cancel()
        if tab not in self._tabs_for_any_map:
            self.session.open_a_piece(None)  # This goes back to the level's own map.
        for each in self.tabs:
            each.is_open = each is tab

    @property
    def _tabs_for_any_map(self) -> tuple[Tab, ...]:
        """The tabs that also work for a piece, or for a map that no level uses."""
        return self.paint, self.problems

    def build(self) -> Widget:
        has_a_map = bool(self.session.painted_map.width)
        middle = Column(
            self.board if has_a_map else why_there_is_no_map(self.session),
            worst_problem(self.problems, partial(self.open, self.problems)),
            self.tab.widget_under_board(),
            gap=6,
            grow=1,
        )
        panel = Panel(Column(self._tab_row(), self.tab.panel(), gap=8), PANEL, padding=(20, 10), width=SIDE_WIDTH)
        middle.width = MENU_AREA.width - SIDE_WIDTH - 8
        body = Row(middle, panel, gap=8, height=614)
        return Column(self._bar.widget(), body, gap=6, grow=1)

    def _tab_row(self) -> Widget:
        def heading(tab: Tab) -> Widget:
            colour = GOLD if tab.is_open else WHITE
            text = Label(_(tab.title), 15, colour, CENTRED, lines=1)
            return TileButton(_(tab.title), partial(self.open, tab), text, padding=(3, 6), key=tab, grow=1)

        return Row(
            *map(heading, self._tabs_for_any_map if self.session.standalone_map else self.tabs), gap=4, height=36
        )

    def update(self, seconds: float) -> None:
        session = self.session
        self.poll_outside_changes()
        self.bots.update(studio=self)
        if session.standalone_map and self.tab not in self._tabs_for_any_map:
            self.open(self.paint)
        # The designer has asked to copy the pack, and to edit the copy in its place.
        if session.wants_a_copy:
            session.wants_a_copy, folder = False, session.editor.folder
            run_with_waiting_dialog(
                self.navigator,
                lambda: Session(PackEditor(new_copy(folder)), session.level, session.seed),
                self._reopen_with,
            )
        elif self.is_on_top and (conflicts := session.editor.files.conflicts):
            self.paint.end_the_stroke()
            ask_which_version(self.navigator, session.editor, conflicts[0], self._close)
        elif self.restarts_trial_on_save and self.is_on_top and session.pack and session.dealt_level:
            self.restart_trial_paused()

    def _reopen_with(self, session: Session) -> None:
        self.on_quit()
        self.navigator.replace_screens(StudioScreen(self.navigator, session, self._leave))

    def poll_outside_changes(self) -> None:
        """Reloads what other programs have saved, and shows any map that the designer has sent from Tiled with F5."""
        if request := self._mailbox.take():
            self.paint.end_the_stroke()
            bottom_screen = self.navigator.screens[0]
            if bottom_screen is self:
                self.navigator.replace_screens(self)  # A dialog over it may be about another level.
            self.session.editor.save()
            self.session.handle_request(request)
            self.restarts_trial_on_save = True
            self.navigator.activate()  # The designer is in another program, so the window comes to the front.
        self.session.update()

    def come_back(self) -> None:
        self.navigator.replace_screens(self)

    def set_music(self) -> None:
        self.navigator.audio.set_music(None)

    def draw_scene(self) -> None:
        if self._laid_out_for != (layout := (self.tab, bool(self.session.painted_map.width))):
            self._laid_out_for = layout  # Nothing else changes the board's room.
            self.interface.lay_out_controls()
        self.board.show_picture()

    def draw(self, canvas: Canvas) -> None:
        self.interface.state.animation_seconds = self.seconds_open
        if self.is_on_top:
            self.interface.draw(canvas)
            hint = self.paint.hint() if self.paint.is_open else ""
            draw_status_line(canvas, self.session, self.board.cursor, hint, self.bots.summary())
        else:
            self.interface.draw_inactive(canvas)

    def _draw_over(self, canvas: Canvas, layout: BoardLayout) -> None:
        self.tab.draw_over(canvas, layout)

    def on_press(self, press: Press) -> None:
        if (
            press.play_action
            and self.seconds_open < self._ignores_play_keys_until
            and not self.navigator.controls.is_held(*CONTROL_KEYS)
        ):
            return
        self.restarts_trial_on_save = False
        if shortcut := self._shortcuts().get(self._name_of(press)):
            self.paint.end_the_stroke()
            shortcut()
            return
        super().on_press(press)
        self.paint.move_to(self.board.cursor)

    def _name_of(self, press: Press) -> str:
        """A key by what is printed on it, since shortcuts go by their letters on every keyboard.

        A key with no ASCII letter on it, such as a Cyrillic one, is named by its place on a US keyboard.
        """
        is_a_letter = len(press.key_or_button) == 1 and not press.device.pad_number
        printed = key_label(press.key_or_button, self.navigator.desktop).upper() if is_a_letter else press.key_or_button
        return printed if printed.isascii() else press.key_or_button

    def _shortcuts(self) -> dict[str, Callable[[], object]]:
        session, controls, camera = self.session, self.navigator.controls, self.board.camera
        if self.interface.state.popup:
            return {}
        if controls.is_held(*CONTROL_KEYS):
            # The bar's undo also dismisses any notice, which may be about the edit that is undone.
            undo = session.redo if controls.is_held(*SHIFT_KEYS) else self._bar.undo
            on_the_board = self.paint.shortcuts_with_control() if self._is_painting else {}
            return {"Z": undo, "Y": session.redo, "S": session.editor.save, **on_the_board}
        always: dict[str, Callable[[], object]] = {
            "F1": self._bar.show_the_guide,
            "F5": self.play,
            "F6": lambda: self.play(start=None if session.open_piece_file else self.board.cursor),
            "F7": partial(self.play, players=TrialPlayers.BOT),
            "F8": partial(self.play, players=TrialPlayers.TWO),
        }
        if self.interface.is_typing():
            return always
        x, y = camera.layout.middle_of(self.board.cursor)
        return {
            **always,
            **dict.fromkeys(("EQUAL", "PLUS", "NUM_ADD"), partial(camera.zoom, notches=1, x=x, y=y)),
            **dict.fromkeys(("MINUS", "NUM_SUBTRACT"), partial(camera.zoom, notches=-1, x=x, y=y)),
            "HOME": camera.show_all,
            "N": self._bar.deal_another_seed,
            "PAGEUP": partial(session.go_to_adjacent_level, -1),
            "PAGEDOWN": partial(session.go_to_adjacent_level, 1),
            **(self.paint.shortcuts() if self.paint.is_open else {}),
        }

    @property
    def _is_painting(self) -> bool:
        """Whether the keys for selecting, copying and pasting are about the board."""
        is_busy = self.interface.state.popup or self.interface.is_typing()
        return self.paint.is_open and bool(self.session.painted_map.width) and not is_busy

    def on_paste_key(self) -> None:
        if self._is_painting:
            self.paint.end_the_stroke()
            self.paint.paste()
        else:
            super().on_paste_key()

    def handle_dropped_file(self, path: Path) -> bool:
        def add() -> None:
            name = import_media_file(self.session.editor, path)
            self.interface.state.close_popup()
            self.navigator.notices.inform(_("The pack now has {file}. It is at the top of the lists.", file=name))

        if is_media := is_media_file(path):
            self.paint.end_the_stroke()
            self.tab.try_edit(add)
        return is_media

    def on_click(self, x: float, y: float) -> None:
        self.restarts_trial_on_save = False
        super().on_click(x, y)

    def on_interrupted(self) -> None:
        """Called when the designer stops editing, as when the window loses focus or a trial begins."""
        self.paint.end_the_stroke()
        self.session.editor.save()  # The designer may be on the way to another editor.

    def back(self) -> None:
        """Cancels what is under way, or else moves the focus to Leave, so an extra Esc never closes the studio."""
        if self.paint.painter.cancel() or self.tab.back():
            return
        if self.session.open_piece_file:
            self.session.open_a_piece(None)
        else:
            self.focus_on(_("Leave"))

    def _act_at_the_cursor(self, is_a_click: bool) -> None:
        if not self.paint.is_open:
            self.tab.on_cell_chosen(self.board.cursor)
        elif is_a_click:
            self.paint.press(self.board.cursor)
        else:
            self.paint.press_without_mouse(self.board.cursor)

    def _show_cell(self, cell: Cell) -> None:
        self.interface.lay_out_controls()
        self.board.go_to(cell)
        self.focus_on(self.board.key)

    def play(self, start: Cell | None = None, players: TrialPlayers = TrialPlayers.ONE) -> None:
        self.navigator.notices.dismiss()
        with_error_dialog(self.navigator, partial(self._begin_a_trial, start, players))()

    def restart_trial_paused(self, players: TrialPlayers = TrialPlayers.ONE, shows_hidden: bool = False) -> None:
        """Shows the level paused at its start. If it has an error, shows the studio, which explains that."""
        try:
            screen = self._begin_a_trial(start=None, players=players)
        except ValidationError:
            self.come_back()
        else:
            screen.is_paused, screen.view.shows_hidden = True, shows_hidden

    def _begin_a_trial(self, start: Cell | None, players: TrialPlayers) -> TrialScreen:
        navigator = self.navigator
        self.on_interrupted()
        self.playtester.cancel_runs()
        trial = Trial(self.session, start, navigator.keep_replay, players)
        navigator.replace_screens(screen := TrialScreen(navigator, trial, self))
        if trial.story != self._story_told:
            self._story_told = trial.story
            tell_the_story(navigator, trial)
        # `seconds_open` stands still meanwhile. Keys that are still held or tapped from play must not edit anything.
        # The page ignores auto-repeat until `_has_had_a_press` is true again.
        self._has_had_a_press, self._ignores_play_keys_until = False, self.seconds_open + IGNORE_PLAY_KEYS_SECONDS
        return screen

    def leave(self) -> None:
        """Saves and closes. A file in conflict keeps the studio open, and `update` asks which version to keep."""
        editor = self.session.editor
        editor.save()
        if editor.files.is_saved:
            self._close()
        elif problem := editor.files.save_problem:
            warn_of_unsaved_edits(self.navigator, problem, self._close)

    def _close(self) -> None:
        self.on_quit()
        self._leave()

    def on_quit(self) -> None:
        self.session.editor.save()
        self.playtester.close()
        self.session.close()
        self._mailbox.close()
