"""The screen after a cleared level: the score, with the stars earned or the endless level reached."""

from functools import partial

from bomber.language import _, format_list, format_number, format_sentences, ngettext, pack_text
from bomber.model.theme import Word
from bomber.model.units import countdown_text, minutes_and_seconds
from bomber.modes import ways
from bomber.modes.adventure import Adventure
from bomber.modes.unlocks import prizes
from bomber.paint import text_spaces
from bomber.saves.progress import Progress
from bomber.sim.campaign.exits import time_bonus
from bomber.sim.campaign.run import NEAR_PAR_BOMBS, Star
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, GREEN, SAND, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Column, Drawing, Grid, Label, MenuSheet, Panel, Picture, Row, Widget
from bomber.ui.screens.campaign.map_scene import MapProgress, MapScene
from bomber.ui.screens.campaign.purse import currency_sheet
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

STAR_SECONDS = 0.3  # The time between one star and the next.
TALLY_SECONDS = 1.2  # How long the score takes to count up.
CHEER_SECONDS = 0.6
WIDTH = 1040


class ResultsScreen(Page):
    """A cleared level's results. In the campaign, the lower half of the window is left to the world map."""

    ignore_input_seconds = 0.3

    def __init__(self, navigator: Navigator, adventure: Adventure, choices: Choices) -> None:
        super().__init__(navigator)
        run, game = adventure.run, adventure.game
        self._run, self.game, self._choices, self._level_name = run, game, choices, adventure.heading()
        self._good_news, self._next_unlock = _news(adventure)
        self.stars, self._earnings = run.stars(game), ways.earnings(adventure.pack, run, game)
        progress = adventure.progress if game.goal.is_a_puzzle else None
        self._best = progress.value.bests[run.level_index] if progress else None
        self._is_endless = self.dims_background = run.endless_seed is not None

    def back(self) -> None:
        """Moves the focus to the last choice, instead of closing the screen."""
        label, _action = self._choices[-1]
        self.focus_on(label)

    def update(self, seconds: float) -> None:
        if self.seconds_open < TALLY_SECONDS and not self.game.goal.is_a_puzzle:
            self.navigator.audio.play("tally")
        elif self._good_news and self.seconds_open - seconds < TALLY_SECONDS <= self.seconds_open:
            self.navigator.audio.play("unlock")

    def build(self) -> Widget:
        heading = pack_text(self.navigator.pack.theme.words[Word.LEVEL_CLEAR])
        buttons = buttons_for(self._choices, width=300)
        if self._is_endless:
            level = Label(self._level_name, 48, align=CENTRED)
            seed = Label(_("Seed {seed}", seed=self._run.endless_seed), 20, SAND, CENTRED, lines=1)
            return MenuSheet(heading, level, seed, self._tally(), self._pay(), footer=buttons, width=700)
        news = self._good_news or self._next_unlock
        stars = Column(
            Grid(*map(self._star, range(len(self.stars)), self.stars), columns=len(self.stars), gap=4),
            Label(news, 17, GREEN if self._good_news else SAND, CENTRED, lines=2) if news else None,
            gap=8,
            width=470,
        )
        figures = self._bombs() if self.game.goal.is_a_puzzle else self._tally()
        sheet = MenuSheet(heading, Row(stars, figures, gap=20), width=WIDTH)
        return Column(sheet, Widget(grow=1), Row(*buttons, gap=24), grow=1)

    def _pay(self) -> Widget | None:
        if not self._earnings:
            return None
        purse = self._run.purse + self._earnings
        words = _("+{count} to spend in shops. You have {total}.", count=self._earnings, total=format_number(purse))
        return Row(Picture(currency_sheet(self.navigator.pack), 36), Label(words, 20, GOLD, lines=1), gap=8)

    def _star(self, star_index: int, star: Star) -> Widget:
        par = self.game.goal.par_bombs or 0  # Only a puzzle has one, and only a puzzle's stars show it.
        label = {
            Star.NEAR_PAR: ngettext("At most {count} bomb", "At most {count} bombs", par + NEAR_PAR_BOMBS),
            Star.WITHIN_PAR: ngettext("Par: {count} bomb", "Par: {count} bombs", par),
            Star.CLEARED: _("Cleared"),
            Star.NO_LIFE_LOST: _("No life lost"),
            Star.IN_TIME: _("Under {time}", time=minutes_and_seconds(self.game.goal.speed_star_ticks)),
        }[star]
        return Column(
            Drawing(partial(self._draw_star, star_index, self.stars[star]), height=84),
            Label(label, 16, WHITE if self.stars[star] else FADED, CENTRED, lines=2),
            gap=0,
        )

    def _draw_star(self, star_index: int, is_earned: bool, canvas: Canvas, box: Box) -> None:
        x, y = box.centre_x, box.centre_y
        arrival = (self.seconds_open / STAR_SECONDS - star_index - 0.5) * 2  # It goes from 0 to 1 as the star lands.
        canvas.picture(textures.STAR, x, y, box.height, column=1)  # The second frame is the empty star.
        if is_earned and arrival > 0:
            canvas.symbol(Symbol.GLOW, x, y, 170, with_alpha(GOLD, max(0.45, 1.3 - 0.3 * arrival)))
            canvas.picture(textures.STAR, x, y, box.height, zoom=max(1, 1.7 - 0.7 * arrival))

    def _bombs(self) -> Widget:
        """Returns a puzzle's figures, which take the score's place."""

        def row(words: str, count: int | None, size: float = 20) -> Widget | None:
            if count is None:
                return None
            return Row(Label(words, size, SAND, lines=1, grow=1), Label(str(count), size, GOLD, lines=1))

        rows = (
            row(_("Bombs used"), self.game.bombs_used, size=30),
            row(_("Par"), self.game.goal.par_bombs),
            row(_("Your fewest"), self._best.bombs if self._best else None),
        )
        return Panel(Column(*rows, gap=4, justify=CENTRED), padding=(20, 10), grow=1)

    def _tally(self) -> Widget:
        game, score_at_start = self.game, self._run.party.score
        clear_bonus, counted_share = game.goal.clear_bonus, min(1, self.seconds_open / TALLY_SECONDS)
        gains = (
            (_("Enemies, bricks and items"), game.score - score_at_start - clear_bonus - time_bonus(game)),
            (pack_text(self.navigator.pack.theme.words[Word.WAY_OUT_FOUND]), clear_bonus),
            (_("{time} to spare", time=countdown_text(game.ticks_left)), time_bonus(game)),
        )

        def figure(text: str, size: float, is_the_total: bool = False) -> Widget:
            def draw(canvas: Canvas, box: Box) -> None:
                canvas.changing_text(text, box.right, box.centre_y, size, GOLD if is_the_total else WHITE, FLUSH_RIGHT)

            return Drawing(draw, grow=1)

        rows = []
        for words, points in gains:
            label = Label.in_space(text_spaces.RESULTS_ROW, words, SAND)
            label.width = text_spaces.RESULTS_ROW.width
            # A gain can be negative, since a shop may take points as its price.
            signed_points = f"+{format_number(round(points * counted_share))}".replace("+-", "-")
            rows.append(Row(label, figure(signed_points, 20)))
        total = score_at_start + round((game.score - score_at_start) * counted_share)
        score = Row(Label(_("Score"), 28), figure(format_number(total), 32, is_the_total=True))
        return Panel(Column(*rows, score, gap=4), padding=(20, 10), grow=1)


def map_scene_after_level(navigator: Navigator, adventure: Adventure) -> MapScene:
    """Returns the map on which the heroes set off from the cleared level to the next."""
    pack, run, next_run = adventure.pack, adventure.run, adventure.next_run or adventure.run
    map_progress = MapProgress.of(pack, adventure.progress.value if adventure.progress else Progress().fitted_to(pack))
    # A network guest and a designer's playtest have no progress, so the run itself tells how far it has come.
    visited = [each for each in (next_run, run) if each.level_index < len(pack.levels)]
    secrets = {each.level_index: each.entrance for each in visited if pack.levels[each.level_index].is_secret}
    passed = () if adventure.progress else range(run.main_path_index)
    map_progress = map_progress._replace(
        secret_entrances={**secrets, **map_progress.secret_entrances},
        open_levels={*map_progress.open_levels, *passed, run.level_index, next_run.level_index},
        cleared={*map_progress.cleared, *passed, run.level_index},
        # A secret level has the `main_path_index` of the level after its entrance, which is not yet reached.
        levels_reached=max(
            map_progress.levels_reached,
            *(each.main_path_index + (1 if each.entrance is None else 0) for each in visited),
        ),
    )
    party = adventure.game.party
    heroes = [sides.hero_sheet(party, player) for player in range(party.player_count)]
    scene = MapScene(navigator, pack, map_progress, heroes, run.level_index)
    scene.cheer_seconds = CHEER_SECONDS
    scene.set_off_for(next_run.level_index)
    return scene


def _news(adventure: Adventure) -> tuple[str, str]:
    """Returns two lines: what this level has opened, and what the next stars will open."""
    if adventure.run.endless_seed is not None:
        return "", ""
    before, now = adventure.stars_before, adventure.stars
    secret = _("You found a secret exit!") if adventure.game.secret_exit_taken else ""
    # The totals of stars are None if no progress is kept.
    if before is None or now is None or not adventure.progress:
        return secret, ""
    all_prizes = prizes(adventure.pack, adventure.progress.value)
    opened = format_list(prize for stars, prize in all_prizes if before < stars <= now)
    upcoming = (
        ngettext("{count} more star opens {prize}", "{count} more stars open {prize}", stars - now, prize=prize)
        for stars, prize in all_prizes
        if stars > now
    )
    opened = _("Opened: {prizes}", prizes=opened) if opened else ""
    return format_sentences([secret, opened]), next(upcoming, "")
