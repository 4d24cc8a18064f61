"""The screen for choosing the hero, the difficulty and any modifier of a new campaign run."""

from collections.abc import Callable
from functools import partial

from bomber.language import _, ngettext, pack_text
from bomber.modes import order, unlocks
from bomber.modes.adventure import Adventure
from bomber.ui.board.heroes import WALK_COLUMNS
from bomber.ui.board.sprite_batch import looping_frame
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND, SILHOUETTE, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Button, Chooser, Column, Drawing, Label, MenuSheet, Panel, Picture, Row, TileButton, Widget
from bomber.ui.screens.campaign.build import effects_text
from bomber.ui.screens.common.choices import call_both
from bomber.ui.screens.common.dialog import DialogScreen
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

START = "start"  # The key by which the focus finds the Start button.
WALK_FRAMES_PER_SECOND = 9


class NewGameScreen(Page):
    """A hero or difficulty that needs more stars can be looked at, but a run can't start with it."""

    def __init__(self, navigator: Navigator, adventure: Adventure, play: Callable[[], None]) -> None:
        super().__init__(navigator)
        self._start = partial(start_over, navigator, adventure, play)
        self.difficulty = unlocks.chosen_difficulty(navigator.pack, navigator.progress.value).name
        self.hero = unlocks.chosen_hero(navigator.pack, navigator.progress.value)
        self.focus_on(START)

    def build(self) -> Widget:
        pack = self.navigator.pack
        difficulty, hero = pack.difficulties[self.difficulty], pack.heroes[self.hero]
        can_start = self._is_open(difficulty.stars_needed) and self._is_hero_open(self.hero)
        difficulties = {each.name: pack_text(each.title) for each in unlocks.difficulties_of(pack)}
        heroes = {number: each.name for number, each in enumerate(pack.heroes)}
        gift = pack.upgrades[hero.upgrade] if hero.upgrade else None
        gift_words = (
            _("Begins with {upgrade}. {effects}", upgrade=pack_text(gift.title), effects=effects_text(gift))
            if gift
            else ""
        )
        settings = Column(
            Chooser(_("Difficulty"), difficulties, self.difficulty, self._choose_difficulty),
            self._note(pack_text(difficulty.description), self._lock_text(difficulty.stars_needed), lines=2, height=82),
            Chooser(_("Hero"), heroes, self.hero, self._choose_hero),
            Row(*map(self._face_of, heroes), gap=5),
            self._note(gift_words, self._hero_lock_text(), lines=3, height=104),
            self._modifier_chooser(),
            gap=8,
            width=600,
        )
        portrait = Column(
            Drawing(self._draw_portrait, height=290), star_count_widget(str(self.navigator.progress.value.stars))
        )
        return MenuSheet(
            _("New game"),
            Row(Panel(portrait, width=270), settings, gap=28),
            footer=[Button(_("Start"), self._start if can_start else None, key=START), self.back_button()],
        )

    def _is_open(self, stars_needed: int) -> bool:
        return stars_needed <= self.navigator.progress.value.stars

    def _is_hero_open(self, hero: int) -> bool:
        return hero in unlocks.open_heroes(self.navigator.pack, self.navigator.progress.value)

    def _lock_text(self, stars_needed: int) -> str:
        if self._is_open(stars_needed):
            return ""
        return ngettext("Opens with {count} star", "Opens with {count} stars", stars_needed)

    def _hero_lock_text(self) -> str:
        pack = self.navigator.pack
        stars = pack.heroes[self.hero].stars_needed
        if self._is_hero_open(self.hero):
            return ""
        if challenge := next((each for each in pack.challenges.values() if each.opens_hero == self.hero), None):
            return ngettext(
                "Opens with {count} star, or the challenge {title}",
                "Opens with {count} stars, or the challenge {title}",
                stars,
                title=pack_text(challenge.title),
            )
        return self._lock_text(stars)

    def _modifier_chooser(self) -> Widget | None:
        """The control for choosing a modifier. It appears once a challenge has opened one."""
        pack, progress = self.navigator.pack, self.navigator.progress.value
        titles = {each.name: pack_text(each.title) for each in unlocks.open_modifiers(pack, progress)}
        if not titles:
            return None
        chosen = unlocks.chosen_modifier(pack, progress)
        names = {"": _("No modifier")} | titles
        return Column(
            Chooser(
                _("Modifier"),
                names,
                chosen.name if chosen else "",
                lambda name: self._remember("modifier", name or None),
            ),
            Label(pack_text(chosen.description) if chosen else "", 16, SAND, lines=2, height=40),
            gap=2,
        )

    def _face_of(self, number: int) -> Widget:
        hero = self.navigator.pack.heroes[number]

        def draw(canvas: Canvas, box: Box) -> None:
            if number == self.hero:
                canvas.symbol(Symbol.GLOW, box.centre_x, box.centre_y, 120, GOLD)
            colour = WHITE if self._is_hero_open(number) else SILHOUETTE
            canvas.picture(textures.HEROES[number], box.centre_x, box.centre_y, box.height, colour=colour)

        tile = TileButton(
            hero.name, partial(self._choose_hero, number), Drawing(draw, height=60), padding=(0, 4), grow=1
        )
        tile.is_mouse_only = True
        return tile

    def _note(self, words: str, how_to_unlock: str, lines: int, height: float) -> Widget:
        return Column(
            Label(words, 18, SAND, lines=lines) if words else None,
            Row(Picture(textures.LOCK, 24), Label(how_to_unlock, 18, GOLD, lines=1), gap=6, justify=FLUSH_LEFT)
            if how_to_unlock
            else None,
            gap=4,
            height=height,
        )

    def _draw_portrait(self, canvas: Canvas, box: Box) -> None:
        pack, x = self.navigator.pack, box.centre_x
        hero = pack.heroes[self.hero]
        frame = looping_frame(WALK_COLUMNS, self.seconds_open * WALK_FRAMES_PER_SECOND)
        canvas.symbol(Symbol.GLOW, x, box.centre_y, 300, with_alpha(GOLD, 0.7))
        colour = WHITE if self._is_hero_open(self.hero) else SILHOUETTE
        canvas.picture(textures.HEROES[self.hero], x, box.centre_y, 230, column=frame, colour=colour)
        if hero.upgrade:
            canvas.picture(textures.Sheet(pack.upgrades[hero.upgrade].picture), box.right - 32, box.bottom - 36, 68)

    def _choose_difficulty(self, name: str) -> None:
        self.difficulty = name
        if self._is_open(self.navigator.pack.difficulties[name].stars_needed):
            self._remember("difficulty", name)

    def _choose_hero(self, hero: int) -> None:
        self.hero = hero
        if self._is_hero_open(hero):
            self._remember("hero", hero)

    def _remember(self, field: str, value: object) -> None:
        self.navigator.progress.change(lambda progress: setattr(progress, field, value))


def star_count_widget(words: str) -> Widget:
    return Row(Picture(textures.STAR, 34), Label(words, 22), gap=6)


def start_over(navigator: Navigator, adventure: Adventure, play: Callable[[], None]) -> None:
    """Starts a new run, after asking the player if that would lose a saved one."""
    navigator.progress.refresh()  # Another window may have played on.
    start, saved = call_both(adventure.start_over, play), adventure.saved_run()
    number = order.number_of(adventure.pack, saved.main_path_index) if saved else 1
    # A run at the first level is only worth asking about if it has more than the one upgrade that a hero may bring.
    if saved and (number > 1 or len(saved.upgrades) > 1):
        words = _("Your run at level {number} ends. Your stars and open levels stay.", number=number)
        choices = (_("Start over"), start), (_("Keep that run"), navigator.pop)
        navigator.push(DialogScreen(navigator, _("Start over?"), words, choices, is_dismissible=True))
    else:
        start()
