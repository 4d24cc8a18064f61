"""The How to play pages, which explain the controls, items, terrain, friends and enemies."""

from typing import NamedTuple

from bomber.language import N_, _, pack_text
from bomber.model.goal import Ending, Goal
from bomber.model.theme import Word
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.input.controls import Action
from bomber.ui.kit import Column, Grid, Label, MenuSheet, Panel, Picture, Prompts, Stepper, Widget
from bomber.ui.screens.common.catalogue import Catalogue, card, card_list
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

WIDTH = 1180
FRAMES_PER_SECOND = 8


class Lesson(NamedTuple):
    """One illustrated card on a page of instructions."""

    sheet: textures.Sheet
    frames: range
    heading: str | Word  # A `Word` is a phrase that a pack's theme may change.
    words: str


class HelpPage(NamedTuple):
    """One page of instructions."""

    heading: str
    lessons: tuple[Lesson, ...]
    tips: tuple[str, ...]


LEVELS = HelpPage(
    N_("How to play"),
    (
        Lesson(textures.BOMB, range(4), N_("Lay a bomb"), N_("It breaks bricks. Some of them hide items.")),
        Lesson(textures.FLAME, range(2, 4), N_("Take cover"), N_("Flames run in a cross, so hide round a corner.")),
        Lesson(textures.ALERT, range(1), N_("Blast every enemy"), N_("This sign means that one is about to strike.")),
        Lesson(
            textures.EXIT_BEACON, range(1), Word.FIND_THE_EXIT, N_("It is under a brick. Don't blast it once it shows.")
        ),
    ),
    (
        N_(
            "Several enemies in one blast multiply the score. Losing a life costs your rare items. "
            "Every boss has a weakness."
        ),
        N_("A key or a switch opens the doors with its sign. A barrel goes off like a bomb."),
        N_(
            "On ice you can turn, but not stop. Belts carry you and your bombs. "
            "Teleporters with the same sign are joined."
        ),
    ),
)
BATTLES = HelpPage(
    N_("Battle"),
    (
        Lesson(
            textures.CLOSING_WALL,
            range(1),
            N_("Last one standing"),
            N_("Corner your rivals before the walls close in."),
        ),
        Lesson(
            textures.RIM_PERCH,
            range(1),
            N_("Down, but not out"),
            N_("Throw bombs from the rim. Get a rival, and you're back."),
        ),
    ),
    (
        N_("Each bomb wears its owner's emblem. Your own always hurt you."),
        N_("A thrown bomb flies over walls and round the edge, and dazes a rival that it lands on."),
        N_("Touch someone to be rid of a curse. A mount takes one hit for you."),
    ),
)
CONTESTS = HelpPage(
    N_("More contests"),
    (
        Lesson(
            textures.CROWN, range(1), N_("Hold the crown"), N_("Wear it longest. A rival's touch takes it from you.")
        ),
        Lesson(
            textures.BRUSH, range(1), N_("Paint the floor"), N_("Your flames paint it. Have the most when time is up.")
        ),
        Lesson(textures.HILL, range(1), N_("King of the hill"), N_("Have it to yourself. It moves now and then.")),
        Lesson(textures.FLAG, range(1), N_("Capture the flag"), N_("Bring a rival's flag home. Don't get hit.")),
    ),
    (N_("In these contests nobody is out. When you are hit, you come back at your start without your rare items."),),
)
HELP_PAGES = LEVELS, BATTLES, CONTESTS


def help_page_for(goal: Goal) -> HelpPage:
    if goal.has_an_exit:
        return LEVELS
    return BATTLES if goal.ending is Ending.LAST_STANDING else CONTESTS


class HowToPlayScreen(Page):
    def __init__(self, navigator: Navigator, first: HelpPage = LEVELS) -> None:
        super().__init__(navigator)
        self._page = HELP_PAGES.index(first)
        # The catalogue has the pages after the help pages, which list the pack's items, terrain, friends and enemies.
        self._catalogue = Catalogue(navigator.pack, clock=lambda: self.seconds_open)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._catalogue.keep_reading()  # It reads the pack's maps a few at a time, to find what is painted on them.

    def build(self) -> Widget:
        if self._page < len(HELP_PAGES):
            heading, body = HELP_PAGES[self._page].heading, self._help_page_body(HELP_PAGES[self._page])
        else:
            heading, entries = list(self._catalogue.pages.items())[self._page - len(HELP_PAGES)]
            body = card_list(entries, card)
        if self._catalogue.is_ready:
            page = _(
                "Page {number} of {count}", number=self._page + 1, count=len(HELP_PAGES) + len(self._catalogue.pages)
            )
        else:
            page = _("Page {number}", number=self._page + 1)
        return MenuSheet(
            _(heading),
            body,
            footer=[Stepper(label="", value=page, step=self._turn_page), self.back_button()],
            width=WIDTH,
            grow=1,
        )

    def _help_page_body(self, help_page: HelpPage) -> Widget:
        actions = (
            (None, _("Move")),  # None stands for the keys that move.
            (Action.BOMB, _("Bomb")),
            (Action.ACT, _("Action: use what you hold")),
            (Action.PAUSE, _("Pause")),
        )
        return Column(
            Grid(*map(self._lesson, help_page.lessons), columns=len(help_page.lessons), gap=14),
            Prompts([self.prompt(action, label) for action, label in actions]),
            Column(*(Label(_(tip), 18, SAND, CENTRED) for tip in help_page.tips), gap=5),
            gap=22,
            justify=CENTRED,
            grow=1,
        )

    def _lesson(self, lesson: Lesson) -> Widget:
        sheet, frames, heading, words = lesson
        heading = pack_text(self.navigator.pack.theme.words[heading]) if isinstance(heading, Word) else _(heading)
        picture = Picture(sheet, 128, column=frames[int(self.seconds_open * FRAMES_PER_SECOND) % len(frames)])
        return Panel(
            Column(picture, Label(heading, 24, GOLD, CENTRED, lines=2), Label(_(words), 18, align=CENTRED), gap=8),
            padding=(14, 20),
        )

    def _turn_page(self, step: int) -> None:
        self.interface.state.scroll_offsets.clear()
        self._page += step
        if self._page not in range(len(HELP_PAGES)):  # Only now is the catalogue needed.
            self._page %= len(HELP_PAGES) + len(self._catalogue.pages)
