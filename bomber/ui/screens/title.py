from collections.abc import Callable
from functools import partial
from math import sin
from typing import TYPE_CHECKING

from bomber.ui.draw import textures
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.input.controls import Action
from bomber.ui.modes.adventure import Adventure
from bomber.ui.modes.lineup import Lineup
from bomber.ui.screens.demo import DemoScreen
from bomber.ui.screens.endless import EndlessScreen
from bomber.ui.screens.high_scores import HighScoresScreen
from bomber.ui.screens.how_to_play import HowToPlayScreen
from bomber.ui.screens.level_select import LevelSelectScreen
from bomber.ui.screens.lobby import LobbyScreen
from bomber.ui.screens.menu import Button, Menu, column
from bomber.ui.screens.options import OptionsScreen
from bomber.ui.screens.pause import Choice

if TYPE_CHECKING:
    from bomber.ui.app import App


MENU_X = 220
LOGO_WIDTH = 640


def show_title(app: "App") -> None:
    app.show(DemoScreen(app), TitleScreen(app))


def prepare_title(app: "App") -> None:
    """Cuts the logo and opens the font. No pack changes them, so they need not wait for its check."""
    textures.frame(textures.LOGO, app.stage.px(LOGO_WIDTH))
    app.top_canvas.width_of("Play", 20)


def show_lobby(app: "App", lineup: Lineup) -> None:
    """A game together comes back to the same line-up."""
    show_title(app)
    app.push(LobbyScreen(app, lineup, partial(show_lobby, app, lineup), _back_to_the_title(app)))


def _back_to_the_title(app: "App") -> Choice:
    return "Back to the title", partial(show_title, app)


class TitleScreen(Menu):
    is_veiled = False

    def buttons(self) -> list[Button]:
        app = self.app
        adventure = Adventure(app, partial(show_title, app), after_the_ending=[_back_to_the_title(app)])
        run = adventure.saved_run
        alone: list[tuple[str, Callable[[], None]]] = [
            (f"Continue: level {run.level_index + 1}", partial(adventure.begin, run))
            if run
            else ("Play", partial(adventure.begin_at, 0)),
            ("Choose a level", lambda: app.push(LevelSelectScreen(app, adventure))),
            ("Endless", lambda: app.push(EndlessScreen(app, adventure.begin_endless))),
        ]
        always = [
            ("Play together", lambda: show_lobby(app, Lineup(app.pack))),
            ("High scores", lambda: app.push(HighScoresScreen(app))),
            ("How to play", lambda: app.push(HowToPlayScreen(app))),
            ("Options", lambda: app.push(OptionsScreen(app))),
            ("Quit", app.quit),
        ]
        return column([*(alone if app.pack.levels else []), *always], top=256, width=290, x=MENU_X)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.picture(textures.LOGO, MIDDLE, 122 + 4 * sin(self.age * 1.6), LOGO_WIDTH)
        if self.app.pack.folder:
            canvas.text(self.app.pack.name, MIDDLE, 232, 24, outlined=True, room=500)

    def prompts(self) -> list[Prompt]:
        return [self.prompt(None, "Move"), self.prompt(Action.CONFIRM, "Choose")]

    def back(self) -> None:
        """Goes to Quit, so that one Esc too many never closes the game."""
        self.focus = len(self.buttons()) - 1
