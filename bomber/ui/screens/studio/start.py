"""The way into the studio: a new pack, one of the player's own, or a copy of any other."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from bomber.language import _
from bomber.library.background import in_the_background
from bomber.library.entry import PackCategory
from bomber.library.shelf import categories_by_pack_path
from bomber.model.pack import LevelKind
from bomber.studio.access import require_pack, why_it_needs_a_copy
from bomber.studio.editor import LevelId, PackEditor
from bomber.studio.own_packs import new_copy, new_own_pack, shown_name_of_pack
from bomber.studio.session import Session
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Button, Label, MenuSheet, Row, ScrollList, TileButton, Widget
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.common.waiting import run_with_waiting_dialog, wait_briefly_for
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.guide import GuideScreen
from bomber.ui.screens.studio.screen import StudioScreen


class StudioStartScreen(Page):
    def __init__(self, navigator: Navigator, leave: Callable[[], None]) -> None:
        super().__init__(navigator)
        self._leave = leave
        is_own = {path: category is PackCategory.OWN for path, category in categories_by_pack_path().items()}
        self._is_own = {path: is_own[path] for path in sorted(is_own, key=lambda path: not is_own[path])}
        self._names: dict[Path, Future[str]] = {}

    def build(self) -> Widget:
        return MenuSheet(
            _("Studio"),
            Label(_("Paint a level, play it at once, and share it."), 20, SAND, CENTRED),
            Button(_("New pack"), partial(self._edit, new_own_pack), size=26),
            ScrollList(list(self._is_own), self._row, row_height=48, gap=6),
            footer=[self.back_button()],
            width=720,
        )

    def _name_of(self, path: Path) -> str:
        """Only the packs in view are read for their names, one at a time."""
        if path not in self._names and all(name.done() for name in self._names.values()):
            self._names[path] = in_the_background(partial(shown_name_of_pack, path))
            wait_briefly_for(self._names[path])  # So that a quick read shows in this frame.
        return name.result() if (name := self._names.get(path)) and name.done() else _("Reading…")

    def _row(self, path: Path) -> Widget:
        name, note = self._name_of(path), _("Edit") if self._is_own[path] else _("Edit a copy")
        content = Row(Label(name, 20, lines=1, grow=1), Label(note, 17, SAND, FLUSH_RIGHT, lines=1, width=220))
        return TileButton(name, partial(self.open, path), content, key=path)

    def open(self, path: Path, level_kind: LevelKind | None = None, index: int = 0) -> None:
        navigator, level = self.navigator, LevelId(level_kind, index) if level_kind else None

        def edit_or_offer_a_copy() -> None:
            require_pack(path)
            is_listed_but_not_own = self._is_own.get(path) is False  # A pack that is not listed may be edited in place.
            if not (why_it_needs_a_copy(path) or is_listed_but_not_own):
                self._edit(lambda: path, level)
            else:
                run_with_waiting_dialog(navigator, partial(shown_name_of_pack, path), offer_a_copy)

        def offer_a_copy(name: str) -> None:
            text = _(
                "{pack} comes with the game, is in a zip, or is read-only. A copy goes among your own packs.",
                pack=name,
            )
            copy = partial(self._edit, partial(new_copy, path), level)
            copy_label = _("Edit a copy")
            choices = (copy_label, copy), (_("Back"), navigator.pop)
            navigator.push(
                dialog := DialogScreen(navigator, _("This pack stays as it is"), text, choices, is_dismissible=True)
            )
            dialog.focus_on(copy_label)

        with_error_dialog(navigator, edit_or_offer_a_copy)()

    def _edit(self, find_or_make_the_folder: Callable[[], Path], level: LevelId | None = None) -> None:
        def open_a_session() -> Session:
            return Session(PackEditor(find_or_make_the_folder()), level)

        run_with_waiting_dialog(self.navigator, open_a_session, self._show)

    def _show(self, session: Session) -> None:
        navigator = self.navigator
        navigator.replace_screens(StudioScreen(navigator, session, self._leave))
        if not navigator.options.has_seen_the_studio_guide:
            navigator.saved_options.change(lambda options: setattr(options, "has_seen_the_studio_guide", True))
            navigator.push(GuideScreen(navigator))
