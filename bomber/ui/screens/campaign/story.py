"""The story screen: a series of pictures with a few lines of text each, across which the heroes walk."""

from collections.abc import Callable, Sequence
from pathlib import Path

from bomber.language import _, pack_text, pgettext
from bomber.model.campaign import StoryPage
from bomber.model.grid import RIGHT
from bomber.model.party import Party
from bomber.ui.board.heroes import FACING_ROWS, STANDING_COLUMN, WALK_COLUMNS
from bomber.ui.board.sprite_batch import looping_frame
from bomber.ui.draw import sides
from bomber.ui.draw.canvas import CENTRED, STAGE_CENTRE_X, Box, Canvas
from bomber.ui.draw.prompts import draw_prompts
from bomber.ui.draw.styles import GOLD, INK, PANEL, PLAQUE, WHITE, with_alpha
from bomber.ui.draw.surface import Backdrop
from bomber.ui.input.controls import Action, Press
from bomber.ui.kit import Column, Label, Panel, Row, draw_widget
from bomber.ui.screens.common.picture_screen import PictureScreen
from bomber.ui.screens.screen import Navigator

FADE_SECONDS, IGNORE_INPUT_SECONDS, SECONDS_PER_LINE, WALK_SECONDS = 0.8, 0.4, 0.7, 4
HEADING_SIZE, TEXT_SIZE, WORDS_BOX = 34, 24, Box(50, 22, 1180, 640)
HERO_SIDE, HERO_PITCH, HERO_Y = 150, 95, 585


class StoryScreen(PictureScreen):
    def __init__(
        self,
        navigator: Navigator,
        heading: str,
        scenes: Sequence[StoryPage],
        music: Path,
        party: Party,
        go_on: Callable[[], None],
    ) -> None:
        super().__init__(navigator)
        self._heading, self._pages, self._music, self._party, self._go_on = heading, scenes, music, party, go_on

    @property
    def _backdrop(self) -> Backdrop:
        return self.navigator.surface.backdrop_from(self._pages[0].picture)

    def set_music(self) -> None:
        self.navigator.audio.set_music(self._music)

    def draw(self, canvas: Canvas) -> None:
        self._draw_heroes(canvas)
        paragraphs = pack_text(self._pages[0].text).splitlines()
        opacities = (
            (self.seconds_open - FADE_SECONDS / 2) / SECONDS_PER_LINE - index for index in range(len(paragraphs))
        )
        lines = (
            Label(paragraph, TEXT_SIZE, with_alpha(WHITE, opacity), CENTRED)
            for paragraph, opacity in zip(paragraphs, opacities, strict=True)
        )
        heading = Label(pack_text(self._heading), HEADING_SIZE, GOLD, lines=1, outlined=True)
        words = Column(
            Row(Panel(heading, PLAQUE, padding=(44, 8))) if self._heading else None,
            Row(Panel(Column(*lines, gap=4), PANEL, padding=(32, 16))) if paragraphs else None,
            grow=1,
        )
        draw_widget(canvas, words, WORDS_BOX)
        prompts = [self.prompt(Action.CONFIRM, _("Go on")), self.prompt(Action.BACK, pgettext("the story", "Skip"))]
        draw_prompts(canvas, prompts, STAGE_CENTRE_X, 698)
        if self.seconds_open < FADE_SECONDS:
            canvas.fill(canvas.stage.window_box, with_alpha(INK, 1 - self.seconds_open / FADE_SECONDS))

    def on_press(self, press: Press) -> None:
        if press.menu_action is Action.CONFIRM:
            self._turn_the_page()
        elif press.menu_action is Action.BACK:
            self.back()

    def on_click(self, x: float, y: float) -> None:
        self._turn_the_page()

    def back(self) -> None:
        self._go_on()

    def _turn_the_page(self) -> None:
        if self.seconds_open < IGNORE_INPUT_SECONDS:
            return
        self.navigator.audio.play("menu-pick")
        if len(self._pages) > 1:
            self._pages, self.seconds_open = self._pages[1:], 0
        else:
            self._go_on()

    def _draw_heroes(self, canvas: Canvas) -> None:
        count = self._party.player_count
        share_walked = min(1, self.seconds_open / WALK_SECONDS)
        end_x = STAGE_CENTRE_X - 260 + HERO_PITCH * count / 2
        start_x = canvas.stage.window_box.left - HERO_SIDE / 2
        for player in range(count):
            x = start_x + (end_x - start_x) * share_walked - HERO_PITCH * player
            frame = (
                looping_frame(WALK_COLUMNS, self.seconds_open * 10 + player) if share_walked < 1 else STANDING_COLUMN
            )
            sheet = sides.hero_sheet(self._party, player)
            canvas.picture(sheet, x, HERO_Y, HERO_SIDE, row=FACING_ROWS[RIGHT], column=frame)
