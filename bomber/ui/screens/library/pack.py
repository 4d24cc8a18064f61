"""One pack: all that it says of itself, its problems, and what can be done with it.

A pack's category says where it came from: SHIPPED with the game, the player's OWN, or VISITING if it was given with
--pack, or dropped on the window and found broken. `entry.pack` is None if the pack has errors.
"""

from collections.abc import Callable
from functools import partial

from bomber.library.entry import Entry, PackCategory
from bomber.model.words import counted, dotted
from bomber.paint import text_spaces
from bomber.ui.draw.canvas import FLUSH_LEFT, Box, Canvas
from bomber.ui.draw.styles import ALARM, GOLD, SAND, SUNKEN_PANEL
from bomber.ui.hud.problems import short_location
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.file_actions import reveal, with_error_dialog
from bomber.ui.screens.common.listing import SHEET
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, Button, Menu, along_the_bottom
from bomber.ui.screens.library.pack_card import PackCard
from bomber.ui.screens.screen import Navigator

COVER = Box(104, 104, 480, 270)
WORDS = Box(614, 104, 562, 270)
PROBLEM = Box(100, 396, 1080, 150)
LOOK_AGAIN_SECONDS = 1  # How often the pack's files are checked for changes.
FILES_NAMED = 4
HOW_TO_EDIT = (
    "Open bomber.tiled-project from its folder in Tiled. There, F5 shows each map in the game. Its name, its levels "
    "and their counts are in data/levels.plist, and pictures and sounds in data/theme/ replace the game's own. "
    "Share then makes one file of it to give away."
)


class PackScreen(Menu):
    def __init__(
        self, navigator: Navigator, entry: Entry, switch: Callable[[Entry], None], on_change: Callable[[], None]
    ) -> None:
        """`switch` makes a pack the one in play. `on_change` is called when this pack is edited or removed."""
        super().__init__(navigator)
        entry.check()
        self._card, self._switch, self._on_change = PackCard(navigator, entry), switch, on_change
        self._problem_index = 0

    @property
    def entry(self) -> Entry:
        return self._card.entry

    def update(self, seconds: float) -> None:
        if self.age % LOOK_AGAIN_SECONDS < seconds and self.entry.is_stale:
            self._card, self._problem_index = PackCard(self.navigator, self.entry.reopened()), 0
            self.entry.check()
            self._on_change()

    def buttons(self) -> list[Button]:
        entry, navigator = self.entry, self.navigator
        # `SHEET` only stands in for each button's box, which `along_the_bottom` then sets.
        row = [Button("Play", SHEET, partial(self._switch, entry))] if entry.pack else []
        if entry.pack and entry.category is not PackCategory.SHIPPED:
            row.append(Button("Share", SHEET, with_error_dialog(navigator, self._share)))
        row.append(
            Button("Show its files", SHEET, partial(reveal, navigator, entry.path, is_a_folder=entry.path.is_dir()))
        )
        if entry.category is PackCategory.OWN and entry.path.is_dir():
            row.append(Button("Set up Tiled", SHEET, with_error_dialog(navigator, self._set_up_tiled)))
        if entry.can_be_removed:
            row.append(Button("Remove", SHEET, self._ask_to_remove))
        buttons = along_the_bottom([*row, Button("Back", SHEET, self.back)])
        if (count := len(entry.problems)) > 1:
            box = Box.around(PROBLEM.centre_x, PROBLEM.bottom + 32, 280, BUTTON_HEIGHT)
            buttons.append(
                Button("", box, value=f"Problem {self._problem_index + 1} of {count}", adjust=self._turn_to_a_problem)
            )
        return buttons

    def draw_page(self, canvas: Canvas) -> None:
        card, pack = self._card, self.entry.pack
        self.draw_sheet(canvas, SHEET, card.name)
        card.draw_cover(canvas, COVER)
        if pack:
            stars, cleared = card.progress
            canvas.text_in(
                text_spaces.AUTHOR, pack.author and f"By {pack.author}", WORDS.left, WORDS.top + 12, GOLD, FLUSH_LEFT
            )
            canvas.paragraph(pack.description, WORDS._replace(top=WORDS.top + 34, height=190), 18)
            facts = dotted(card.contents, cleared, stars and f"{stars} stars")
            canvas.text(facts, WORDS.left, WORDS.bottom - 12, 18, SAND, FLUSH_LEFT, room=WORDS.width)
        else:
            fate = "was not added" if self.entry.category is PackCategory.VISITING else "can't be played"
            canvas.paragraph(f"This pack has {counted(len(self.entry.errors), 'error')}, so it {fate}.", WORDS, 22)
        self._draw_below(canvas)

    def _draw_below(self, canvas: Canvas) -> None:
        """Draws the lower panel: a problem, advice on editing the player's own pack, or the first levels."""
        words = Box(PROBLEM.left + 20, PROBLEM.top + 44, PROBLEM.width - 40, PROBLEM.height - 50)
        if self.entry.problems:
            problem = self.entry.problems[self._problem_index]
            heading = f"{problem.severity}: {short_location(problem.location)}"
            canvas.panel(PROBLEM, SUNKEN_PANEL if problem.is_warning else ALARM)
            canvas.paragraph(problem.advice, words, 18)
        elif self.entry.category is PackCategory.OWN:
            heading = str(self.entry.path)
            canvas.panel(PROBLEM, SUNKEN_PANEL)
            canvas.paragraph(HOW_TO_EDIT, words, 18)
        else:
            self._card.draw_first_levels(canvas, PROBLEM)
            return
        canvas.text(heading, words.left, PROBLEM.top + 26, 18, GOLD, FLUSH_LEFT, room=words.width)

    def _turn_to_a_problem(self, way: int) -> None:
        self._problem_index = (self._problem_index + way) % len(self.entry.problems)

    def _set_up_tiled(self) -> None:
        project = self.navigator.shelf.set_up_for_tiled(self.entry)
        self.navigator.notices.inform(
            f"Open {project.name} in Tiled, or open it again. F5 then finds the game.", seconds=6
        )

    def _share(self) -> None:
        navigator = self.navigator
        path, shared_zip = self.navigator.shelf.share(self.entry)
        words = f"Give this file to a friend, who drops it on their game's window:\n{path}"
        if shared_zip.maps_left_out:
            words += f"\nIt leaves out {_a_few_of(shared_zip.maps_left_out)}, which no level in levels.plist uses."
        if shared_zip.gathered:
            words += f"\nFrom outside the pack it has {_a_few_of([file.name for file in shared_zip.gathered])}."
        if self.entry.pack and not self.entry.pack.author:
            words += "\nIt has no author yet. With one in levels.plist, your later versions are known for yours."
        choices = ("Show the file", partial(reveal, navigator, path)), ("Done", navigator.pop)
        navigator.push(DialogScreen(navigator, "Ready to share", words, choices, is_dismissible=True))

    def _ask_to_remove(self) -> None:
        words = f"This deletes the game's copy of {self._card.name}. Your progress stays, in case it comes back."
        choices = ("Remove", with_error_dialog(self.navigator, self._remove)), ("Keep it", self.navigator.pop)
        self.navigator.push(DialogScreen(self.navigator, "Remove this pack?", words, choices, is_dismissible=True))

    def _remove(self) -> None:
        navigator, was_in_play = self.navigator, self.entry.holds(self.navigator.chosen_pack)
        navigator.shelf.remove(self.entry)
        if was_in_play:
            self._switch(navigator.shelf.entries()[0])
        else:
            self._on_change()
            # This closes the dialog and this screen.
            navigator.show(*navigator.screens[:-2])


def _a_few_of(names: list[str]) -> str:
    more = f" and {len(names) - FILES_NAMED} more" if len(names) > FILES_NAMED else ""
    return ", ".join(names[:FILES_NAMED]) + more
