"""The screen for choosing the hero and the difficulty of a new campaign run."""

from collections.abc import Callable
from functools import partial

from bomber.modes import unlocks
from bomber.modes.adventure import Adventure
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND, SUNKEN_PANEL, WHITE
from bomber.ui.screens.common.choices import both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, Button, Menu, choice_among
from bomber.ui.screens.lobby.cards import SILHOUETTE
from bomber.ui.screens.screen import Navigator

SHEET = Box(200, 110, 880, 490)
PORTRAIT = Box(230, 190, 250, 310)
BUTTONS_TOP = 530
DIFFICULTY_ROW, HERO_ROW = Box(510, 190, 540, BUTTON_HEIGHT), Box(510, 350, 540, BUTTON_HEIGHT)


class NewGameScreen(Menu):
    """A hero or difficulty that needs more stars can be looked at, but a run can't start with it."""

    def __init__(self, navigator: Navigator, adventure: Adventure, play: Callable[[], None]) -> None:
        super().__init__(navigator)
        self._start = partial(start_over, navigator, adventure, play)
        self.difficulty = unlocks.chosen_difficulty(navigator.pack, navigator.progress.value).name
        self.hero = unlocks.chosen_hero(navigator.pack, navigator.progress.value)

    def buttons(self) -> list[Button]:
        pack, stars = self.navigator.pack, self.navigator.progress.value.stars
        is_unlocked = max(pack.difficulties[self.difficulty].stars_needed, pack.heroes[self.hero].stars_needed) <= stars
        difficulties = {difficulty.name: difficulty.title for difficulty in unlocks.difficulties_of(pack)}
        heroes = {number: hero.name for number, hero in enumerate(pack.heroes)}
        return [
            Button("Start", HERO_ROW._replace(top=BUTTONS_TOP), self._start if is_unlocked else None),
            Button("Back", PORTRAIT._replace(top=BUTTONS_TOP, height=BUTTON_HEIGHT), self.back),
            choice_among("Difficulty", DIFFICULTY_ROW, difficulties, self.difficulty, self._choose_difficulty),
            choice_among("Hero", HERO_ROW, heroes, self.hero, self._choose_hero),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        pack, stars = self.navigator.pack, self.navigator.progress.value.stars
        difficulty, hero = pack.difficulties[self.difficulty], pack.heroes[self.hero]
        self.draw_sheet(canvas, SHEET, "New game")
        draw_star_count(canvas, SHEET, str(stars))
        canvas.panel(PORTRAIT, SUNKEN_PANEL)
        frame = 2 + int(self.age * 9) % 6  # The six frames of the hero's walk, at nine a second.
        colour = WHITE if hero.stars_needed <= stars else SILHOUETTE
        canvas.picture(
            textures.HEROES[self.hero], PORTRAIT.centre_x, PORTRAIT.centre_y, 220, column=frame, colour=colour
        )
        self._draw_note(canvas, DIFFICULTY_ROW, difficulty.description, difficulty.stars_needed)
        upgrade = pack.upgrades[hero.upgrade] if hero.upgrade else None
        words = f"Begins with {upgrade.title}. {upgrade.description}" if upgrade else ""
        self._draw_note(
            canvas,
            HERO_ROW,
            f"{words} Price: {upgrade.price}" if upgrade and upgrade.price else words,
            hero.stars_needed,
        )
        if upgrade:
            canvas.picture(textures.Sheet(upgrade.picture), PORTRAIT.right - 44, PORTRAIT.bottom - 44, 64)

    def _draw_note(self, canvas: Canvas, row: Box, words: str, stars_needed: int) -> None:
        height = canvas.paragraph(words, Box(row.left + 10, row.bottom + 10, row.width - 20, 72), 18, SAND)
        y = row.bottom + 10 + height
        if stars_needed > self.navigator.progress.value.stars:
            canvas.picture(textures.LOCK, row.left + 24, y + 16, 26)
            canvas.text(f"Opens with {stars_needed} stars", row.left + 44, y + 16, 18, GOLD, FLUSH_LEFT)

    def _choose_difficulty(self, name: str) -> None:
        self.difficulty = name
        self._remember("difficulty", name, self.navigator.pack.difficulties[name].stars_needed)

    def _choose_hero(self, hero: int) -> None:
        self.hero = hero
        self._remember("hero", hero, self.navigator.pack.heroes[hero].stars_needed)

    def _remember(self, field: str, value: object, stars_needed: int) -> None:
        """Saves a choice in the player's progress, if the player has the stars for it."""
        if stars_needed <= self.navigator.progress.value.stars:
            self.navigator.progress.change(lambda progress: setattr(progress, field, value))


def draw_star_count(canvas: Canvas, sheet: Box, words: str) -> None:
    width = canvas.text(words, sheet.right - 30, sheet.top + 40, 22, align=FLUSH_RIGHT)
    canvas.picture(textures.STAR, sheet.right - 54 - width, sheet.top + 39, 34)


def start_over(navigator: Navigator, adventure: Adventure, play: Callable[[], None]) -> None:
    """Starts a new run, after asking the player if that would lose a saved one."""
    navigator.progress.refresh()  # Another window may have played on.
    start = both(adventure.start_over, play)
    # A run at the first level is only worth asking about if it has more than the one upgrade that a hero may bring.
    if (saved := adventure.saved_run()) and (saved.level_index or len(saved.upgrades) > 1):
        words = f"Your run at level {saved.level_index + 1} ends. Your stars and open levels stay."
        choices = ("Start over", start), ("Keep that run", navigator.pop)
        navigator.push(DialogScreen(navigator, "Start over?", words, choices, is_dismissible=True))
    else:
        start()
