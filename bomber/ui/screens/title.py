from collections.abc import Callable
from math import sin
from typing import TYPE_CHECKING

from bomber.ui.draw import textures
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.input.controls import Action
from bomber.ui.modes.adventure import Adventure
from bomber.ui.screens.endless import EndlessScreen
from bomber.ui.screens.high_scores import HighScoresScreen
from bomber.ui.screens.how_to_play import HowToPlayScreen
from bomber.ui.screens.landscape import Landscape
from bomber.ui.screens.level_select import LevelSelectScreen
from bomber.ui.screens.menu import Button, Menu, column
from bomber.ui.screens.options import OptionsScreen

if TYPE_CHECKING:
    from bomber.ui.app import App


def show_title(app: "App") -> None:
    app.show(Landscape(app, app.pack.title_world), TitleScreen(app))


class TitleScreen(Menu):
    is_veiled = False

    def buttons(self) -> list[Button]:
        app = self.app
        adventure = Adventure(app, leave=lambda: show_title(app))
        entries: list[tuple[str, Callable[[], None]]] = []
        if run := app.progress.value.saved_run(app.pack):
            entries += [(f"Continue: level {run.level_index + 1}", lambda: adventure.resume(run))]
        else:
            entries += [("Play", lambda: adventure.begin_at(0))]
        entries += [
            ("Choose a level", lambda: app.push(LevelSelectScreen(app, adventure.begin_at))),
            ("Endless", lambda: app.push(EndlessScreen(app, adventure.begin_endless))),
            ("High scores", lambda: app.push(HighScoresScreen(app))),
            ("How to play", lambda: app.push(HowToPlayScreen(app))),
            ("Options", lambda: app.push(OptionsScreen(app))),
            ("Quit", app.quit),
        ]
        return column(entries, top=270)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.picture(textures.LOGO, MIDDLE, 125 + 4 * sin(self.age * 1.6), 640)
        if self.app.pack.folder:
            canvas.text(self.app.pack.name, MIDDLE, 240, 24, outlined=True, room=700)

    def prompts(self) -> list[Prompt]:
        return [self.prompt(None, "Move"), self.prompt(Action.CONFIRM, "Choose")]

    def back(self) -> None:
        """Goes to Quit, so that one Esc too many never closes the game."""
        self.focus = len(self.buttons()) - 1
