"""The studio's window: a bar of commands, the board, a side panel with tabs, and a strip under the board."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bomber.language import _
from bomber.model.grid import Cell
from bomber.model.problem import ValidationError
from bomber.model.words import dotted, printable
from bomber.modes.seeds import fresh_seed
from bomber.studio.editor import PackEditor
from bomber.studio.forms.advice import advice_in_labels
from bomber.studio.forms.media import add_file, can_be_added
from bomber.studio.mailbox import Mailbox
from bomber.studio.playtester import Playtester
from bomber.studio.session import Session
from bomber.studio.trial import Players, Trial
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, FLUSH_RIGHT, Canvas
from bomber.ui.draw.styles import GOLD, GREEN, PANEL, RED, SAND, WHITE
from bomber.ui.hud.problems import short_location
from bomber.ui.input.controls import Press
from bomber.ui.input.names import label
from bomber.ui.kit import Button, Column, Label, Panel, Row, TileButton, Widget
from bomber.ui.kit.interface import ROOM
from bomber.ui.screens.common.dialog import DialogScreen, tell_the_story
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.board import Board
from bomber.ui.screens.studio.bots import BotsTab
from bomber.ui.screens.studio.camera import BoardFrame
from bomber.ui.screens.studio.guide import GuideScreen
from bomber.ui.screens.studio.level import LevelTab, NewLevelScreen
from bomber.ui.screens.studio.level_chooser import LevelChooser
from bomber.ui.screens.studio.offers import edit_a_copy, make_it_a_level
from bomber.ui.screens.studio.pack import PackTab
from bomber.ui.screens.studio.paint import PaintTab
from bomber.ui.screens.studio.problems import ProblemsTab
from bomber.ui.screens.studio.sharing import SharingScreen
from bomber.ui.screens.studio.tab import Tab
from bomber.ui.screens.studio.trial import TrialScreen

SIDE_WIDTH, BAR_TEXT, STATUS_Y = 400, 16, 698
DEAF_SECONDS = 0.6
CONTROL_KEYS, SHIFT_KEYS = ("LCTRL", "RCTRL", "LCOMMAND", "RCOMMAND"), ("LSHIFT", "RSHIFT")


class StudioScreen(Page):
    def __init__(
        self, navigator: Navigator, session: Session, leave: Callable[[], None], mailbox: Mailbox | None = None
    ) -> None:
        super().__init__(navigator)
        self.session, self._leave, self._mailbox = session, leave, mailbox or Mailbox(session.editor.folder)
        self._level_chooser, self._story_told = LevelChooser(navigator, session), ""
        self.board = Board(navigator, session, self._use_the_board, self._draw_over)
        self.paint = PaintTab(navigator, session, self.board)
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
        self._pointer = 0.0, 0.0
        self._is_panning = True  # Whether a drag would be with the middle button, since no other is down.
        self._deaf_until = 0.0
        self._laid_out_for: object = None
        # Under `--watch`, the level is on show whenever it can be played, until the designer turns to the studio.
        self.plays_each_save = False

    def open(self, tab: Tab) -> None:
        self.tab = tab
        self.paint.painter.cancel()
        if tab not in self._tabs_for_any_map:
            self.session.open_a_piece(None)
        for each in self.tabs:
            each.is_open = each is tab

    @property
    def _tabs_for_any_map(self) -> tuple[Tab, ...]:
        """The others are about a level, and so are not for a lone map or a piece."""
        return self.paint, self.problems

    def build(self) -> Widget:
        has_a_map = bool(self.session.painted.width)
        middle = Column(
            self.board if has_a_map else self._explanation(), self._worst_problem(), self.tab.strip(), gap=6, grow=1
        )
        panel = Panel(Column(self._tab_row(), self.tab.panel(), gap=8), PANEL, (20, 10), width=SIDE_WIDTH)
        middle.width = ROOM.width - SIDE_WIDTH - 8
        body = Row(middle, panel, gap=8, height=614)
        return Column(self._bar(), body, gap=6, grow=1)

    def _bar(self) -> Widget:
        session, files, button = self.session, self.session.editor.files, partial(Button, size=BAR_TEXT, height=40)
        if session.lone_map:
            edits = [button(_("Make it a level"), partial(self.paint.attempt, partial(make_it_a_level, session)))]
        elif session.editor.why_it_is_locked:
            edits = [button(_("Edit a copy"), partial(self.paint.attempt, partial(edit_a_copy, session)))]
        else:
            edits = [
                button(_("New level"), self._ask_what_to_add),
                button(_("Undo"), self._undo if files.undo_label else None, tip=files.undo_label or ""),
                button(_("Redo"), session.redo if files.redo_label else None, tip=files.redo_label or ""),
            ]
        share = None if session.lone_map else self._share
        return Row(
            button(_("Leave"), self.leave),
            self._level_chooser.widget(),
            *edits,
            button(_("New seed"), self._deal_another_seed, tip=_("Deals the level another way. Its key is N.")),
            Widget(grow=1),
            button(_("Guide"), self._show_the_guide),
            button(_("Share"), share, tip=_("Checks the pack, and makes one file to give away.")),
            Button(_("Play"), self.play, 20, height=40, width=130, tip=_("F5 plays, and F6 plays from the cursor.")),
            gap=6,
            height=42,
        )

    def _tab_row(self) -> Widget:
        def heading(tab: Tab) -> Widget:
            colour = GOLD if tab.is_open else WHITE
            text = Label(_(tab.title), 15, colour, CENTRED, lines=1)
            return TileButton(_(tab.title), partial(self.open, tab), text, (3, 6), key=tab, grow=1)

        return Row(*map(heading, self._tabs_for_any_map if self.session.lone_map else self.tabs), gap=4, height=36)

    def _worst_problem(self) -> Widget:
        """It keeps its room when there is none, so that the board never moves under the brush."""
        if not (problems := self.session.problems):
            return Label(_("This level has no problems."), 15, GREEN, CENTRED, height=46)
        problem = problems[0]
        more = Label(f"+{len(problems) - 1}", 15, SAND, FLUSH_RIGHT, width=36) if len(problems) > 1 else None
        sign = Label("!", 26, GOLD if problem.is_warning else RED, CENTRED, width=14)
        text = Label(advice_in_labels(problem), 15, lines=2, grow=1)
        go = (
            partial(self.problems.go_to, problem)
            if self.session.cells_of(problem)
            else partial(self.open, self.problems)
        )
        return TileButton(problem.cause, go, Row(sign, text, more), (10, 2), key="worst problem", height=46)

    def _explanation(self) -> Widget:
        """Stands in for the board while there is no map to show."""
        if not (errors := [problem for problem in self.session.problems if not problem.is_warning]):
            return Widget(grow=1)
        lines = (
            Label(_("This can't be opened"), 26, RED, CENTRED),
            Label(short_location(errors[0].location), 18, GOLD, CENTRED),
            Label(errors[0].advice, 18, align=CENTRED),
            Label(_("The file is left as it is. Mend it in another program, and it shows here."), 18, SAND, CENTRED),
        )
        return Column(*lines, justify=CENTRED, grow=1)

    def update(self, seconds: float) -> None:
        session = self.session
        self.keep_up()
        self.bots.update(self)
        if session.lone_map and self.tab not in self._tabs_for_any_map:
            self.open(self.paint)
        if session.next_pack:
            self.on_quit()
            next_session = Session(PackEditor(session.next_pack), session.level, session.seed)
            self.navigator.show(StudioScreen(self.navigator, next_session, self._leave))
        elif self.is_on_top and (conflicts := session.editor.files.conflicts):
            self._ask_about(conflicts[0])
        elif self.plays_each_save and self.is_on_top and session.pack and session.deal:
            self.play_afresh()

    def keep_up(self) -> None:
        """Takes in what other programs have saved, and what Tiled's F5 asks for."""
        if request := self._mailbox.take():
            self.paint.end_the_stroke()
            if self.navigator.screens[0] is self:
                self.navigator.show(self)  # A dialog over it may be about another level.
            self.session.editor.save()
            self.session.show(request)
            self.plays_each_save = True
            self.navigator.activate()
        self.session.update()

    def come_back(self) -> None:
        self.navigator.show(self)

    def set_music(self) -> None:
        self.navigator.audio.set_music(None)

    def draw_scene(self) -> None:
        if self._laid_out_for != (layout := (self.tab, bool(self.session.painted.width))):
            self._laid_out_for = layout  # Nothing else changes the board's room.
            self.controls()
        self.board.show_picture()

    def draw(self, canvas: Canvas) -> None:
        self.interface.state.age = self.age
        if self.is_on_top:
            self.interface.draw(canvas)
            self._draw_status(canvas)

    def _draw_over(self, canvas: Canvas, frame: BoardFrame) -> None:
        self.tab.draw_over(canvas, frame)

    def _draw_status(self, canvas: Canvas) -> None:
        session, files = self.session, self.session.editor.files
        if files.save_problem:
            canvas.text(files.save_problem.advice, 28, STATUS_Y, 15, RED, FLUSH_LEFT, room=1220)
            return
        x, y = self.board.cursor
        canvas.changing_text(f"{x}, {y}", 28, STATUS_Y, 15, SAND, FLUSH_LEFT)
        canvas.text(self.paint.hint() if self.paint.is_open else "", 100, STATUS_Y, 15, WHITE, FLUSH_LEFT, room=760)
        saving = _("Saved") if files.is_saved else _("Saving…")
        state = dotted(self.bots.summary(), _("Seed {seed}", seed=session.seed), saving)
        canvas.text(state, 1252, STATUS_Y, 15, SAND, FLUSH_RIGHT, room=380)

    def on_press(self, press: Press) -> None:
        if press.in_play and self.age < self._deaf_until and not self.navigator.controls.is_held(*CONTROL_KEYS):
            return
        self.plays_each_save = False
        if shortcut := self._shortcuts().get(self._name_of(press)):
            self.paint.end_the_stroke()
            shortcut()
            return
        super().on_press(press)
        self.paint.move_to(self.board.cursor)

    def _name_of(self, press: Press) -> str:
        """A key by what is printed on it, since shortcuts go by their letters on every keyboard."""
        is_a_letter = len(press.control) == 1 and not press.device.pad_number
        printed = label(press.control, self.navigator.desktop).upper() if is_a_letter else press.control
        return printed if printed.isascii() else press.control

    def _shortcuts(self) -> dict[str, Callable[[], object]]:
        session, controls, camera = self.session, self.navigator.controls, self.board.camera
        if self.interface.state.popup:
            return {}
        if controls.is_held(*CONTROL_KEYS):
            undo = session.redo if controls.is_held(*SHIFT_KEYS) else self._undo
            on_the_board = self.paint.shortcuts_with_control() if self._is_painting else {}
            return {"Z": undo, "Y": session.redo, "S": session.editor.save, **on_the_board}
        always: dict[str, Callable[[], object]] = {
            "F1": self._show_the_guide,
            "F5": self.play,
            "F6": lambda: self.play(None if session.piece else self.board.cursor),
            "F7": partial(self.play, players=Players.BOT),
            "F8": partial(self.play, players=Players.TWO),
        }
        if self.interface.is_typing():
            return always
        at_the_cursor = camera.frame.middle_of(self.board.cursor)
        return {
            **always,
            **dict.fromkeys(("EQUAL", "PLUS", "NUM_ADD"), partial(camera.zoom, 1, *at_the_cursor)),
            **dict.fromkeys(("MINUS", "NUM_SUBTRACT"), partial(camera.zoom, -1, *at_the_cursor)),
            "HOME": camera.show_all,
            "N": self._deal_another_seed,
            "PAGEUP": partial(session.turn, -1),
            "PAGEDOWN": partial(session.turn, 1),
            **(self.paint.shortcuts() if self.paint.is_open else {}),
        }

    @property
    def _is_painting(self) -> bool:
        """Whether the keys for selecting, copying and pasting are about the board."""
        is_busy = self.interface.state.popup or self.interface.is_typing()
        return self.paint.is_open and bool(self.session.painted.width) and not is_busy

    def on_paste_key(self) -> None:
        if self._is_painting:
            self.paint.end_the_stroke()
            self.paint.paste()
        else:
            super().on_paste_key()

    def takes_dropped(self, path: Path) -> bool:
        def add() -> None:
            name = add_file(self.session.editor, path)
            self.interface.state.close_popup()
            self.navigator.notices.inform(_("The pack now has {file}. It is at the top of the lists.", file=name))

        if is_media := can_be_added(path):
            self.paint.end_the_stroke()
            self.tab.attempt(add)
        return is_media

    def _is_over_the_board(self, x: float, y: float) -> bool:
        return bool(self.session.painted.width) and self.board.box.holds(x, y) and not self.interface.state.popup

    def on_point(self, x: float, y: float) -> None:
        self._pointer, self._is_panning = (x, y), True
        self.paint.release()  # The release may have gone to another screen.
        super().on_point(x, y)
        if self._is_over_the_board(x, y) and self.board.camera.frame.box.holds(x, y):
            self.board.point_at(x, y)
            self.paint.move_to(self.board.cursor)

    def on_click(self, x: float, y: float) -> None:
        self._pointer, self._is_panning, self.plays_each_save = (x, y), False, False
        self.paint.end_the_stroke()
        super().on_click(x, y)

    def on_right_click(self) -> None:
        self._is_panning = False
        is_on_the_map = self._is_over_the_board(*self._pointer) and self.board.camera.frame.box.holds(*self._pointer)
        if not self.interface.close() and self.paint.is_open and is_on_the_map:
            self.board.point_at(*self._pointer)
            self.paint.press(self.board.cursor, erases=True)

    def on_drag(self, x: float, y: float) -> None:
        (old_x, old_y), self._pointer = self._pointer, (x, y)
        if self._is_panning:
            self.board.camera.pan(old_x - x, old_y - y)
        elif self.paint.is_dragging:
            self.board.go_to(self.board.camera.frame.nearest_cell(x, y))
            self.paint.move_to(self.board.cursor)
        else:
            super().on_drag(x, y)

    def on_release(self) -> None:
        self._is_panning = True
        super().on_release()
        self.paint.release()

    def on_right_release(self) -> None:
        self.on_release()

    def on_wheel(self, x: float, y: float, notches: float) -> None:
        if self._is_over_the_board(x, y):
            self.board.camera.zoom(notches, x, y)
        else:
            super().on_wheel(x, y, notches)

    def interrupt(self) -> None:
        self.paint.end_the_stroke()
        self.session.editor.save()  # The designer may be on the way to another editor.

    def back(self) -> None:
        """Puts down what is held, or else moves the focus to Leave, so that one Esc too many leaves nothing."""
        if self.paint.painter.cancel() or self.tab.back():
            return
        if self.session.piece:
            self.session.open_a_piece(None)
        else:
            self.focus_on(_("Leave"))

    def _use_the_board(self, is_a_click: bool) -> None:
        if self.paint.is_open:
            self.paint.press(self.board.cursor) if is_a_click else self.paint.press_a_key(self.board.cursor)
        else:
            self.tab.use_cell(self.board.cursor)

    def _show_cell(self, cell: Cell) -> None:
        self.controls()
        self.board.go_to(cell)
        self.focus_on(self.board.key)

    def _undo(self) -> None:
        self.navigator.notices.dismiss()
        self.session.undo()

    def _deal_another_seed(self) -> None:
        self.session.set_seed(fresh_seed())

    def _show_the_guide(self) -> None:
        self.navigator.push(GuideScreen(self.navigator))

    def _share(self) -> None:
        self.navigator.push(SharingScreen(self.navigator, self.session))

    def _ask_what_to_add(self) -> None:
        with_error_dialog(self.navigator, lambda: self.navigator.push(NewLevelScreen(self.navigator, self.session)))()

    def play(self, start: Cell | None = None, players: Players = Players.ONE) -> None:
        self.navigator.notices.dismiss()
        with_error_dialog(self.navigator, partial(self._begin_a_trial, start, players))()

    def play_afresh(self, players: Players = Players.ONE, shows_hidden: bool = False) -> None:
        """Shows the level held still, or else the studio, which says what is wrong with it."""
        try:
            screen = self._begin_a_trial(None, players)
        except ValidationError:
            self.come_back()
        else:
            screen.is_held, screen.view.shows_hidden = True, shows_hidden

    def _begin_a_trial(self, start: Cell | None, players: Players) -> TrialScreen:
        navigator = self.navigator
        self.interrupt()
        self.playtester.rest()
        trial = Trial(self.session, start, navigator.keep_replay, players)
        navigator.show(screen := TrialScreen(navigator, trial, self))
        if trial.story != self._story_told:
            self._story_told = trial.story
            tell_the_story(navigator, trial)
        # This screen doesn't age meanwhile. Keys that are still held or tapped from play must not edit anything.
        self._has_had_a_press, self._deaf_until = False, self.age + DEAF_SECONDS
        return screen

    def _ask_about(self, path: Path) -> None:
        navigator = self.navigator

        def settle(keeps_mine: bool) -> None:
            navigator.pop()
            self.session.editor.resolve(path, keeps_mine)

        self.paint.end_the_stroke()
        text = _(
            "Another program saved {file} while it had changes here. Undo brings back the version that you give up.",
            file=printable(path.name),
        )
        choices = (
            (_("Keep mine"), with_error_dialog(navigator, partial(settle, keeps_mine=True))),
            (_("Take theirs"), with_error_dialog(navigator, partial(settle, keeps_mine=False))),
            (_("Leave without saving"), self._close),
        )
        navigator.push(dialog := DialogScreen(navigator, _("Two versions of one file"), text, choices))
        dialog.ignore_input_seconds = 0.6

    def leave(self) -> None:
        navigator, editor = self.navigator, self.session.editor
        editor.save()
        if editor.files.is_saved:
            self._close()
        elif problem := editor.files.save_problem:
            choices = (_("Leave without saving"), self._close), (_("Back"), navigator.pop)
            text = f"{short_location(problem.location)}\n{problem.advice}"
            navigator.push(DialogScreen(navigator, _("Your changes are not saved"), text, choices, is_dismissible=True))

    def _close(self) -> None:
        self.on_quit()
        self._leave()

    def on_quit(self) -> None:
        self.session.editor.save()
        self.playtester.close()
        self._mailbox.close()
