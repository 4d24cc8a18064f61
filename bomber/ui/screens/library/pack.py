"""The screen for one pack: its cover and description, its problems, and buttons to play, share or remove it.

`entry.pack` is None if the pack has errors.
"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from bomber.language import N_, _, format_list, ngettext
from bomber.library.background import in_the_background
from bomber.library.entry import PackCategory, ShelfEntry
from bomber.library.shelf import SharedZip
from bomber.model.words import join_with_dots
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT
from bomber.ui.draw.styles import ALARM, GOLD, SAND, SUNKEN_PANEL
from bomber.ui.hud.problems import short_location
from bomber.ui.kit import Button, Column, Drawing, Label, MenuSheet, Panel, Picture, Row, Stepper, Widget
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import show_in_file_manager, with_error_dialog
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.common.waiting import run_with_waiting_dialog, wait_briefly_for
from bomber.ui.screens.library.pack_card import PackCard
from bomber.ui.screens.screen import Navigator

LOOK_AGAIN_SECONDS = 1  # How often the pack's files are checked for changes.
MOST_FILES_NAMED = 4
HOW_TO_EDIT = N_(
    "Open bomber.tiled-project from its folder in Tiled. There, F5 shows each map in the game. Its name, its levels "
    "and their counts are in data/levels.plist, and pictures and sounds in data/theme/ replace the game's own. "
    "Share then makes one file of it to give away."
)


class PackScreen(Page):
    def __init__(
        self,
        navigator: Navigator,
        entry: ShelfEntry,
        switch: Callable[[ShelfEntry], None],
        on_change: Callable[[], None],
    ) -> None:
        """`entry` has been checked. `switch` makes a pack the one in play. `on_change` follows an edit or a removal."""
        super().__init__(navigator)
        self._card, self._switch, self._on_change = PackCard(navigator, entry), switch, on_change
        self._problem_index = 0
        self._checking_again: Future[ShelfEntry] | None = None
        self.focus_on(self._buttons()[0].key)

    @property
    def entry(self) -> ShelfEntry:
        return self._card.entry

    def update(self, seconds: float) -> None:
        is_time_to_look = self.seconds_open % LOOK_AGAIN_SECONDS < seconds
        if not self._checking_again and is_time_to_look:
            self._checking_again = in_the_background(self.entry.checked_again_if_stale)
        if self._checking_again and wait_briefly_for(self._checking_again):
            entry, self._checking_again = self._checking_again.result(), None
            if entry is not self.entry:
                self._card, self._problem_index = PackCard(self.navigator, entry), 0
                self._on_change()

    def build(self) -> Widget:
        cover = Drawing(self._card.draw_cover, width=448, height=252)
        return MenuSheet(
            self._card.name,
            Panel(Row(cover, self._summary(), gap=28), style=None, padding=(2, 2)),
            self._lower_panel(),
            footer=self._buttons(),
            gap=20,
            width=1180,
        )

    def _buttons(self) -> list[Button]:
        entry, navigator = self.entry, self.navigator
        row = [Button(_("Play"), partial(self._switch, entry))] if entry.pack else []
        if entry.pack and entry.category is not PackCategory.SHIPPED:
            row.append(Button(_("Share"), self._share))
        row.append(
            Button(
                _("Show its files"),
                partial(show_in_file_manager, navigator, entry.path, is_a_folder=entry.path.is_dir()),
            )
        )
        if entry.category is PackCategory.OWN and entry.path.is_dir():
            row.append(Button(_("Set up Tiled"), with_error_dialog(navigator, self._set_up_tiled)))
        if entry.can_be_removed:
            row.append(Button(_("Remove"), self._ask_to_remove))
        return [*row, self.back_button()]

    def _summary(self) -> Widget:
        card = self._card
        if not (pack := self.entry.pack):
            return Label(self._why_unplayable(), 22, grow=1)
        stars, cleared = card.progress_texts
        return Column(
            Label.in_space(text_spaces.AUTHOR, card.byline, GOLD) if card.byline else None,
            Label(card.translated(pack.description), 18, lines=7),
            Widget(grow=1),
            Label(join_with_dots(card.contents_text, cleared), 18, SAND),
            Row(Picture(textures.STAR, 30), Label(stars, 24), justify=FLUSH_LEFT) if stars else None,
            gap=6,
            grow=1,
        )

    def _why_unplayable(self) -> str:
        count = len(self.entry.errors)
        if self.entry.category is PackCategory.NOT_INSTALLED:
            return ngettext(
                "This pack has {count} error, so it was not added.",
                "This pack has {count} errors, so it was not added.",
                count,
            )
        return ngettext(
            "This pack has {count} error, so it can't be played.",
            "This pack has {count} errors, so it can't be played.",
            count,
        )

    def _lower_panel(self) -> Widget:
        """Returns a problem, advice on editing the player's own pack, or the first levels."""
        if not (problems := self.entry.problems):
            if self.entry.category is not PackCategory.OWN:
                return self._card.first_levels()
            return Panel(Column(Label(str(self.entry.path), 18, GOLD), Label(_(HOW_TO_EDIT))), padding=(20, 14))
        problem, number = problems[self._problem_index], self._problem_index + 1
        place = short_location(problem.location)
        heading = _("Warning: {place}", place=place) if problem.is_warning else _("Error: {place}", place=place)
        pages = Stepper(
            label="",
            value=_("Problem {number} of {count}", number=number, count=len(problems)),
            step=self._turn_to_a_problem,
            width=300,
        )
        words = Column(
            Row(Label(heading, 18, GOLD, grow=1), pages if len(problems) > 1 else None),
            Label(problem.advice),
        )
        return Panel(words, SUNKEN_PANEL if problem.is_warning else ALARM, padding=(20, 14))

    def _turn_to_a_problem(self, step: int) -> None:
        self._problem_index = (self._problem_index + step) % len(self.entry.problems)

    def _set_up_tiled(self) -> None:
        project = self.navigator.shelf.set_up_for_tiled(self.entry)
        self.navigator.notices.inform(
            _("Open {file} in Tiled, or open it again. F5 then finds the game.", file=project.name), seconds=6
        )

    def _share(self) -> None:
        share = partial(self.navigator.shelf.share, self.entry)
        run_with_waiting_dialog(self.navigator, share, lambda shared: self._tell_of(*shared), _("Checking the pack…"))

    def _tell_of(self, path: Path, shared_zip: SharedZip) -> None:
        navigator = self.navigator
        lines = [_("Give this file to a friend, who drops it on their game's window:"), str(path)]
        if left_out := shared_zip.maps_left_out:
            lines.append(_("It leaves out {files}, which no level in levels.plist uses.", files=_a_few_of(left_out)))
        if from_outside := [file.name for file in shared_zip.files_from_outside]:
            lines.append(_("From outside the pack it has {files}.", files=_a_few_of(from_outside)))
        if self.entry.pack and not self.entry.pack.author:
            lines.append(_("It has no author yet. With one in levels.plist, your later versions are known for yours."))
        choices = (_("Show the file"), partial(show_in_file_manager, navigator, path)), (_("Done"), navigator.pop)
        navigator.push(DialogScreen(navigator, _("Ready to share"), "\n".join(lines), choices, is_dismissible=True))

    def _ask_to_remove(self) -> None:
        words = _(
            "This deletes the game's copy of {pack}. Your progress stays, in case it comes back.", pack=self._card.name
        )
        choices = (_("Remove"), with_error_dialog(self.navigator, self._remove)), (_("Keep it"), self.navigator.pop)
        self.navigator.push(DialogScreen(self.navigator, _("Remove this pack?"), words, choices, is_dismissible=True))

    def _remove(self) -> None:
        navigator, was_in_play = self.navigator, self.entry.is_source_of(self.navigator.chosen_pack)
        navigator.shelf.remove(self.entry)
        if was_in_play:
            built_in, *_others = navigator.shelf.entries()
            self._switch(built_in)
        else:
            self._on_change()
            # This closes the dialog and this screen.
            navigator.replace_screens(*navigator.screens[:-2])


def _a_few_of(names: list[str]) -> str:
    named, more = format_list(names[:MOST_FILES_NAMED]), len(names) - MOST_FILES_NAMED
    return ngettext("{files} and {count} more", "{files} and {count} more", more, files=named) if more > 0 else named
