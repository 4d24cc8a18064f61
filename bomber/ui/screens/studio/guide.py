"""The studio's short guide, shown on first use."""

from bomber.language import _
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD
from bomber.ui.kit import Button, Label, MenuSheet, Prompts, Row, Widget
from bomber.ui.screens.common.page import Page


class GuideScreen(Page):
    def build(self) -> Widget:
        steps = (
            _("Choose a picture on the right, and drag on the board to paint it. The right mouse button erases."),
            _("The faint, small things were added by the seed. They change with every deal, and yours stay."),
            _("Press Play to try the level. A win is recorded as proof that it can be won."),
            _("Everything saves by itself and can be undone. Share makes one file to give away."),
        )
        control = _("Ctrl")
        keys = [
            Prompt(("F5",), _("Play")),
            Prompt(("F6",), _("Play from the cursor")),
            Prompt(("F7",), _("Watch a bot")),
            Prompt(("F8",), _("Two players")),
            Prompt(("N",), _("New seed")),
            Prompt((control, "Z"), _("Undo")),
            Prompt((control, "Y"), _("Redo")),
            Prompt(("+", "-"), _("Zoom")),
            Prompt(("F1",), _("This guide")),
        ]
        return MenuSheet(
            _("Your first level"),
            *(
                Row(Label(str(number), 28, GOLD, width=28), Label(step, 20, grow=1))
                for number, step in enumerate(steps, 1)
            ),
            Prompts(keys),
            footer=[Button(_("Start painting"), self.back)],
            gap=16,
            width=860,
        )
