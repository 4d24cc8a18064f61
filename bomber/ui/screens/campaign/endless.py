"""The screen that starts or continues an endless run."""

from collections.abc import Callable
from datetime import date
from functools import partial

from bomber.language import _
from bomber.modes.adventure import Adventure
from bomber.sim.campaign.run import Run
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Button, Label, Widget
from bomber.ui.kit.text_field import CHARACTERS
from bomber.ui.screens.common.text_prompt import TextPrompt
from bomber.ui.screens.screen import Navigator

LONGEST_SEED = 14
CONTINUE = "continue"


class EndlessScreen(TextPrompt):
    """Asks for a seed, and offers to continue the saved endless run if there is one."""

    characters = CHARACTERS
    is_latin_only = True

    def __init__(
        self, navigator: Navigator, adventure: Adventure, play: Callable[[], None], enter: Callable[[Run], None]
    ) -> None:
        """`play` shows a new run once it has begun, and `enter` resumes a saved one."""
        super().__init__(navigator)
        self._adventure, self._play, self._enter = adventure, play, enter
        self._today = date.today().isoformat()
        self._saved_run = adventure.saved_run(is_endless=True)
        self.focus_on(CONTINUE if self._saved_run else _("Start"))

    def build(self) -> Widget:
        pitch = _("Each level is harder than the last. Friends who share a seed get the same ones.")
        above: list[Widget] = [Label(pitch, 18, align=CENTRED)]
        if run := self._saved_run:
            label = _("Continue: level {number} of seed {seed}", number=run.level_index + 1, seed=run.endless_seed)
            above.append(Button(label, partial(self._enter, run), key=CONTINUE, width=620))
            above.append(Label(_("A new start ends that descent. Its score stays."), 16, SAND, CENTRED))
        note = _("Your own seed") if self.typed else _("Today's seed. Type to use another.")
        return self.sheet(_("Endless"), _("Start"), note, self._today, above=above)

    def cleaned(self, text: str) -> str:
        return "".join(char for char in text.upper() if char in self.characters)[:LONGEST_SEED]

    def on_text(self, text: str) -> None:
        super().on_text(text)
        if self.typed and self.interface.state.focus == CONTINUE:
            self.focus_on(_("Start"))  # Otherwise Enter would continue the saved run and ignore the typed seed.

    def accept(self) -> None:
        self._adventure.begin_endless(self.typed or self._today)
        self._play()
