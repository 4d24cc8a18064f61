"""The row of buttons along the top of the studio."""

from collections.abc import Callable
from functools import partial

from bomber.language import _
from bomber.modes.seeds import fresh_seed
from bomber.studio.session import Session
from bomber.ui.kit import Button, Row, Widget
from bomber.ui.screens.common.file_actions import with_error_dialog
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.guide import GuideScreen
from bomber.ui.screens.studio.level import NewLevelScreen
from bomber.ui.screens.studio.level_chooser import LevelChooser
from bomber.ui.screens.studio.offers import edit_a_copy, make_it_a_level
from bomber.ui.screens.studio.sharing import SharingScreen

TEXT_SIZE = 16


class CommandBar:
    def __init__(
        self,
        navigator: Navigator,
        session: Session,
        try_edit: Callable[[Callable[[], object]], None],
        play: Callable[[], None],
        leave: Callable[[], None],
        on_new_level: Callable[[], None],
    ) -> None:
        self._navigator, self._session = navigator, session
        self._try_edit, self._play, self._leave, self._on_new_level = try_edit, play, leave, on_new_level
        self._level_chooser = LevelChooser(navigator, session)

    def widget(self) -> Widget:
        session, files, button = self._session, self._session.editor.files, partial(Button, size=TEXT_SIZE, height=40)
        if session.standalone_map:  # The open map is one that no level uses.
            edits = [button(_("Make it a level"), partial(self._try_edit, partial(make_it_a_level, session)))]
        elif session.editor.read_only_reason:
            edits = [button(_("Edit a copy"), partial(self._try_edit, partial(edit_a_copy, session)))]
        else:
            edits = [
                button(_("New level"), self._ask_what_to_add),
                button(_("Undo"), self.undo if files.undo_label else None, tip=files.undo_label or ""),
                button(_("Redo"), session.redo if files.redo_label else None, tip=files.redo_label or ""),
            ]
        share = None if session.standalone_map else self._share
        return Row(
            button(_("Leave"), self._leave),
            self._level_chooser.widget(),
            *edits,
            button(_("New seed"), self.deal_another_seed, tip=_("Deals the level another way. Its key is N.")),
            Widget(grow=1),
            button(_("Guide"), self.show_the_guide),
            button(_("Share"), share, tip=_("Checks the pack, and makes one file to give away.")),
            Button(
                _("Play"), self._play, size=20, height=40, width=130, tip=_("F5 plays, and F6 plays from the cursor.")
            ),
            gap=6,
            height=42,
        )

    def undo(self) -> None:
        self._navigator.notices.dismiss()  # A notice may be about the very edit that is being undone.
        self._session.undo()

    def deal_another_seed(self) -> None:
        self._session.set_seed(fresh_seed())

    def show_the_guide(self) -> None:
        self._navigator.push(GuideScreen(self._navigator))

    def _share(self) -> None:
        self._navigator.push(SharingScreen(self._navigator, self._session))

    def _ask_what_to_add(self) -> None:
        navigator = self._navigator
        new_screen = partial(NewLevelScreen, navigator, self._session, self._on_new_level)
        ask_or_show_the_error = with_error_dialog(navigator, lambda: navigator.push(new_screen()))
        ask_or_show_the_error()
