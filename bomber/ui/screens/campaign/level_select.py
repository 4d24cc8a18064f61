"""The campaign's levels as cards to choose from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise

from arcade import Texture

from bomber.library.entry import is_being_made
from bomber.model.pack import Pack
from bomber.model.units import minutes_and_seconds
from bomber.modes import unlocks
from bomber.modes.adventure import Adventure
from bomber.paint import text_spaces
from bomber.sim.campaign.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas, Stage
from bomber.ui.draw.miniatures import miniature_of
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.screens.campaign.new_game import draw_star_count, start_over
from bomber.ui.screens.common.menu import WIDEST_SHEET, Button, Menu, along_the_bottom, choice_among
from bomber.ui.screens.screen import Navigator

SHEET = WIDEST_SHEET
COLUMNS, ROWS = 5, 4
CARD_WIDTH, CARD_HEIGHT, CARD_PITCH, ROW_PITCH = 206, 96, 218.5, 128
FIRST_ROW_TOP = 118
MINIATURE_SIZE = 180, 60


@dataclass(frozen=True)
class LevelCard(Button):
    level_index: int = 0


def continuing(run: Run, pack: Pack) -> str:
    """Returns the label of the button that continues a saved run. It names a difficulty that had to be unlocked."""
    difficulty = pack.difficulties[run.difficulty]
    return f"{difficulty.title if difficulty.stars_needed else 'Continue'}: level {run.level_index + 1}"


class LevelSelectScreen(Menu):
    def __init__(
        self, navigator: Navigator, adventure: Adventure, play: Callable[[], None], enter: Callable[[Run], None]
    ) -> None:
        """`play` shows the level that `adventure` has just begun, and `enter` continues a saved run."""
        super().__init__(navigator)
        self._adventure = adventure
        self._play = play
        self._saved_run = adventure.saved_run()
        self._bests = navigator.progress.value.bests
        self._enter = enter
        self._is_own_pack = is_being_made(navigator.pack)
        self._miniatures: dict[tuple[int, Stage], Texture] = {}
        self._painted_at = 0.0  # The screen's age when it last painted a miniature.
        levels = navigator.pack.levels
        unlocked = unlocks.open_levels(navigator.pack, navigator.progress.value)
        self._playable_levels = range(len(levels)) if self._is_own_pack else unlocked
        # A page is a list of rows, and a row is a list of level indices. Each world starts a new row.
        worlds = [list(indices) for _, indices in groupby(range(len(levels)), lambda index: levels[index].world)]
        rows = [world[start : start + COLUMNS] for world in worlds for start in range(0, len(world), COLUMNS)]
        self._pages = [rows[start : start + ROWS] for start in range(0, len(rows), ROWS)]
        newest = max(unlocked, default=0) if self._saved_run or len(adventure.seats) == 1 else 0
        self._page = next(number for number, page in enumerate(self._pages) if newest <= page[-1][-1])
        self.focus = newest - self._pages[self._page][0][0]
        if self._saved_run:
            self.focus = len(self.buttons()) - 2  # The button that continues the run.

    def buttons(self) -> list[Button]:
        buttons: list[Button] = [
            LevelCard(
                self.navigator.pack.levels[index].name,
                Box(SHEET.left + 30 + place * CARD_PITCH, FIRST_ROW_TOP + row * ROW_PITCH, CARD_WIDTH, CARD_HEIGHT),
                partial(self._begin_at, index) if index in self._playable_levels else None,
                level_index=index,
            )
            for row, indices in enumerate(self._pages[self._page])
            for place, index in enumerate(indices)
        ]
        return buttons + along_the_bottom(self._bottom_row())

    def _bottom_row(self) -> list[Button]:
        """Returns the buttons below the cards. `along_the_bottom` gives them their positions."""
        pack, progress = self.navigator.pack, self.navigator.progress.value
        titles = {
            difficulty.name: difficulty.title
            for difficulty in pack.difficulties.values()
            if difficulty.stars_needed <= progress.stars
        }
        row = [choice_among("", SHEET, titles, unlocks.chosen_difficulty(pack, progress).name, self._choose_difficulty)]
        if len(self._pages) > 1:
            row.append(Button("", SHEET, value=f"Page {self._page + 1} of {len(self._pages)}", adjust=self._turn_page))
        if self._saved_run and len(self._adventure.seats) > 1:  # A lone player has this button on the title screen.
            row.append(Button("New game", SHEET, partial(start_over, self.navigator, self._adventure, self._play)))
        if run := self._saved_run:
            row.append(Button(continuing(run, pack), SHEET, partial(self._enter, run)))
        return [*row, Button("Back", SHEET, self.back)]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Choose a level")
        stars, most_stars = self.navigator.progress.value.stars, unlocks.STARS_A_LEVEL * len(self._bests)
        draw_star_count(canvas, SHEET, f"{stars} / {most_stars}")
        if self._is_own_pack:
            canvas.text("In your own pack, every level is open.", SHEET.right - 30, 96, 16, SAND, FLUSH_RIGHT)
        titles = [self.navigator.pack.levels[indices[0]].world.title for indices in self._pages[self._page]]
        for row, (above, title) in enumerate(pairwise(["", *titles])):
            canvas.text(
                title if title != above else "",
                SHEET.left + 34,
                FIRST_ROW_TOP - 17 + row * ROW_PITCH,
                18,
                SAND,
                FLUSH_LEFT,
                room=900,
            )

    def draw_button(self, canvas: Canvas, button: Button, is_focused: bool) -> None:
        if not isinstance(button, LevelCard):
            super().draw_button(canvas, button, is_focused)
            return
        box, best = button.box, self._bests[button.level_index]
        colour = self.draw_face(canvas, button, is_focused)
        number, spec = button.level_index + 1, self.navigator.pack.levels[button.level_index]
        name = f"{number}. {spec.own_name}" if spec.own_name else f"Level {number}"
        canvas.text_in(text_spaces.LEVEL_CARD, name, box.centre_x, box.bottom - 15, colour)
        if not button.action and (spec.stars_needed or 0) > self.navigator.progress.value.stars:
            canvas.picture(textures.STAR, box.centre_x - 60, box.top + 36, 36)
            canvas.text(f"Needs {spec.stars_needed}", box.centre_x - 36, box.top + 37, 22, GOLD, FLUSH_LEFT)
            return
        if not button.action:
            canvas.picture(textures.LOCK, box.centre_x, box.top + 36, 40)
            return
        if miniature := self._miniature(button.level_index, canvas.stage):
            canvas.texture(miniature, box.centre_x, box.top + 34)
            # This needs the level's map too, so it waits for the miniature, which reads one map a frame.
            # An enemy with later phases is a boss.
            for kind in (kind for kind in spec.enemy_kinds if spec.rules.enemies[kind].later_phases):
                boss = textures.Sheet.of(self.navigator.pack.enemy_looks[kind])
                canvas.picture(boss, box.right - 34, box.top + 32, 64)
        for star in range(3 if best else 0):
            is_earned = best is not None and star < best.stars
            canvas.picture(
                textures.STAR, box.centre_x + 25 * (star - 1), box.top + 55, 26, column=0 if is_earned else 1
            )
        if best and is_focused:
            canvas.text(
                # "star" is the time within which a clear earns the star for speed.
                f"Best {minutes_and_seconds(best.ticks)}  ·  star {minutes_and_seconds(spec.goal.star_ticks)}",
                SHEET.left + 34,
                60,
                22,
                align=FLUSH_LEFT,
            )

    def _miniature(self, index: int, stage: Stage) -> Texture | None:
        """Returns a level's thumbnail, or None until it is painted.

        At most one is painted each frame, so that the screen opens at once.
        """
        if (index, stage) not in self._miniatures and self._painted_at != self.age:
            self._painted_at = self.age
            spec = self.navigator.pack.levels[index]
            size = stage.px(MINIATURE_SIZE[0]), stage.px(MINIATURE_SIZE[1])
            self._miniatures[index, stage] = textures.texture_of(miniature_of(spec, size))
        return self._miniatures.get((index, stage))

    def _begin_at(self, level_index: int) -> None:
        self._adventure.begin_at(level_index)
        self._play()

    def _choose_difficulty(self, name: str) -> None:
        self.navigator.progress.change(lambda progress: setattr(progress, "difficulty", name))

    def _turn_page(self, way: int) -> None:
        self._miniatures.clear()
        self._page = (self._page + way) % len(self._pages)
        self.focus = sum(map(len, self._pages[self._page])) + 1  # The page button follows the cards and the difficulty.
