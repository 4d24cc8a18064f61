"""The screens that start or continue an endless run."""

from collections.abc import Callable
from functools import partial

from bomber.language import _
from bomber.modes.adventure import Adventure
from bomber.modes.seeds import fresh_endless_seed
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Button, Label, MenuSheet, Picture, Row, Widget
from bomber.ui.kit.text_field import KEYBOARD_CHARACTERS
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.common.text_prompt import TextPrompt
from bomber.ui.screens.common.waiting import run_with_waiting_dialog
from bomber.ui.screens.screen import Navigator

LONGEST_SEED = 14
MOST_PICTURES = 7
CONTINUE_BUTTON_KEY = "continue"


class EndlessScreen(Page):
    """Starts a run with a new seed, and offers to continue the saved one if there is any."""

    def __init__(
        self, navigator: Navigator, adventure: Adventure, play: Callable[[], None], resume: Callable[[Run], None]
    ) -> None:
        """`play` shows a new run once it has begun, and `resume` goes on with a saved one."""
        super().__init__(navigator)
        self._adventure, self._play, self._resume = adventure, play, resume
        self._saved_run = adventure.saved_run(is_endless=True)
        self.focus_on(CONTINUE_BUTTON_KEY if self._saved_run else _("Start"))

    def build(self) -> Widget:
        navigator, run = self.navigator, self._saved_run
        rewards = navigator.pack.endless.way_rules.rewards[:MOST_PICTURES]
        continue_button = None
        if run:
            label = _("Continue: level {number} of seed {seed}", number=run.level_index + 1, seed=run.endless_seed)
            continue_button = Button(label, partial(self._resume, run), key=CONTINUE_BUTTON_KEY, width=620)
        return MenuSheet(
            _("Endless"),
            Row(*(Picture(textures.Sheet(reward.picture), 72) for reward in rewards)) if rewards else None,
            Label(_("Each level is harder than the last. How deep can you get?"), 20, align=CENTRED),
            continue_button,
            Button(_("Start"), lambda: self._begin(fresh_endless_seed()), width=620),
            Button(_("Type a seed"), lambda: navigator.push(SeedScreen(navigator, self._begin)), width=620),
            Label(_("A new start ends that descent. Its score stays."), 16, SAND, CENTRED) if run else None,
            footer=[self.back_button()],
            width=760,
        )

    def _begin(self, seed: str) -> None:
        def begin(_none: None) -> None:
            self._adventure.begin_endless(seed)
            self._play()

        # Planning reads and checks the seed's first map, which may be slow.
        run_with_waiting_dialog(self.navigator, partial(self._adventure.plan_endless, seed), begin)


class SeedScreen(TextPrompt):
    keyboard_characters = KEYBOARD_CHARACTERS
    is_latin_only = True

    def __init__(self, navigator: Navigator, begin: Callable[[str], None]) -> None:
        super().__init__(navigator)
        self._begin, self._suggestion = begin, fresh_endless_seed()
        self.focus_on(_("Start"))

    def build(self) -> Widget:
        note = _("Friends who share a seed, and choose alike, get the same levels and offers.")
        return self.build_sheet(_("Type a seed"), _("Start"), note, placeholder=self._suggestion)

    def cleaned(self, text: str) -> str:
        return "".join(char for char in text.upper() if char in self.keyboard_characters)[:LONGEST_SEED]

    def accept(self) -> None:
        self._begin(self.typed_text or self._suggestion)
