"""Checks the pack and writes it as one file, or says which levels keep that from happening."""

from functools import partial

from bomber.language import _
from bomber.library.background import in_the_background
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.model.problem import Problem, ValidationError
from bomber.model.words import printable
from bomber.studio.editor import LevelId
from bomber.studio.forms.advice import advice_with_form_labels
from bomber.studio.level_list import name_of
from bomber.studio.session import Session
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, RED
from bomber.ui.hud.problems import short_location
from bomber.ui.kit import Button, Column, Label, MenuSheet, TileButton, Widget
from bomber.ui.screens.common.file_actions import show_in_file_manager
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

MOST_LISTED = 20


class SharingScreen(Page):
    def __init__(self, navigator: Navigator, session: Session) -> None:
        super().__init__(navigator)
        self._session, editor = session, session.editor
        editor.save()
        entry, is_saved = ShelfEntry(editor.folder, PackCategory.OWN, is_untrusted=False), editor.files.is_saved
        self.shared = in_the_background(partial(navigator.shelf.share, entry)) if is_saved else None

    def build(self) -> Widget:
        if not self.shared:
            return self._sheet(_("Not shared yet"), _("Your changes are not saved"))
        if not self.shared.done():
            return self._sheet(_("Share"), _("Checking the pack…"))
        try:
            path, _zip = self.shared.result()
        except ValidationError as error:
            return self._refusal([problem for problem in error.problems if not problem.is_warning])
        except OSError as error:
            return self._sheet(_("Not shared yet"), f"{error.strerror or error}.")
        text = _("Give this file to a friend. They drop it on the game's window to play.")
        show = Button(_("Show the file"), partial(show_in_file_manager, self.navigator, path))
        file = Label(printable(str(path)), 17, GOLD, CENTRED)
        unproved = self._rows([problem for problem in self._session.all_problems if problem.is_unproved])
        return self._sheet(_("Ready to share"), text, file, *unproved, button=show)

    def _refusal(self, errors: list[Problem]) -> Widget:
        return self._sheet(_("Not shared yet"), _("These come first. Choose one to go there."), *self._rows(errors))

    def _rows(self, problems: list[Problem]) -> list[Widget]:
        """A button for each problem, which leads to its level. Those with the same level and advice share one."""
        rows: dict[object, Widget] = {}
        for problem in problems[:MOST_LISTED]:
            level = next(iter(self._session.levels_with(problem)), None)
            name = printable(name_of(self._session.editor, level)) if level else short_location(problem.location)
            is_unproved = problem.is_unproved and level
            advice = _("It is unproved. Win it with no life lost.") if is_unproved else advice_with_form_labels(problem)
            content = Column(Label(name, 19, GOLD if is_unproved else RED), Label(advice, 16), gap=2)
            rows[level, advice] = TileButton(name, partial(self._go_to, level), content)
        return list(rows.values())

    def _go_to(self, level: LevelId | None) -> None:
        self.navigator.pop()
        self._session.go_to(level or self._session.level)

    def _sheet(self, heading: str, text: str, *more: Widget, button: Button | None = None) -> Widget:
        return MenuSheet(heading, Label(text, 20, align=CENTRED), *more, footer=[button, self.back_button()], width=800)
