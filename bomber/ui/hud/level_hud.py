"""The HUD of a level: a wooden beam of gauges across the top of the window, and a card for each of several players."""

from bomber.language import _, format_number
from bomber.model.pack import Pack
from bomber.sim import Game
from bomber.ui.draw import sides
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT, STAGE_CENTRE_X, STAGE_WIDTH, Box, Canvas, Stage
from bomber.ui.draw.styles import GOLD, MENU_PANEL, SAND
from bomber.ui.hud import cards
from bomber.ui.hud.clock import draw_clock
from bomber.ui.hud.doors import DoorFinder
from bomber.ui.hud.footer import FOOTER_HEIGHT
from bomber.ui.hud.gauges import Badges, Digits, Icon, IconCount, draw_cached_widget, hearts, sunken_panel
from bomber.ui.hud.goal import GoalLine, goal_gauge, goal_lines_of
from bomber.ui.hud.par import draw_par
from bomber.ui.hud.powers import badges_of, purse_of, solo_stat_gauges
from bomber.ui.kit import Column, Label, Panel, Row, Widget

BEAM = MENU_PANEL._replace(radius=0, edge_width=2, underside_height=3, outline=1.5, rivet_radius=0, plank_height=60)
BEAM_HEIGHT, BEAM_OVERHANG = 54, 6  # It reaches beyond the window, so that only its lower edge shows.
MARGIN, GAP = 8, 6
ABOVE_THE_GAUGES, ABOVE_THE_BOARD, BESIDE_THE_BOARD = 3, 12, 14  # Margins.
LONG_SCORE = 10**7  # From here on, the score is in smaller digits.
CLOCK_WIDTH, CLOCK_HEIGHT, GAUGE_HEIGHT = 190, 54, cards.LOW_CARD_HEIGHT
WIDTH_BESIDE_THE_CLOCK = (STAGE_WIDTH - CLOCK_WIDTH) / 2 - MARGIN - GAP
LIVES_WIDTH, WIDEST_CARD = 112, 280
BADGE_SIDE = 28
MOST_LOW_CARDS = 5  # With more players than this, the cards are taller.


class LevelHud:
    def __init__(self, game: Game) -> None:
        self._doors = DoorFinder(game.level)
        self._player_count = len(game.players)
        has_money = bool(game.level.trigger_price_items)
        # Two cards fit on the beam, unless the level's money needs the room. More go in a row at the bottom.
        self._has_a_row_of_cards = self._player_count > (1 if has_money else 2)
        self._card_height = cards.LOW_CARD_HEIGHT if self._player_count <= MOST_LOW_CARDS else cards.MEDIUM_CARD_HEIGHT

    def board_box(self, stage: Stage) -> Box:
        """Returns the part of the window that is left for the board."""
        window = stage.window_box
        top = window.top + BEAM_HEIGHT + ABOVE_THE_BOARD
        bottom = window.bottom - FOOTER_HEIGHT - (self._card_height + GAP if self._has_a_row_of_cards else 0)
        return Box(window.left + BESIDE_THE_BOARD, top, window.width - 2 * BESIDE_THE_BOARD, bottom - top)

    def footer_room(self, stage: Stage) -> Box:
        """Returns the part of the window at whose bottom the footer goes, which is above any row of cards."""
        window = stage.window_box
        return window._replace(height=self.board_box(stage).bottom + FOOTER_HEIGHT - window.top)

    def draw(
        self, canvas: Canvas, game: Game, pack: Pack, title: str, options_allow_flashing: bool, shows_star_time: bool
    ) -> None:
        window = canvas.stage.window_box
        beam = window._replace(height=BEAM_HEIGHT).inset(x=-BEAM_OVERHANG, y=0)
        draw_cached_widget(
            canvas, beam._replace(top=beam.top - BEAM_OVERHANG, height=beam.height + BEAM_OVERHANG), _beam
        )
        left = Box(MARGIN, window.top + ABOVE_THE_GAUGES, WIDTH_BESIDE_THE_CLOCK, GAUGE_HEIGHT)
        par_bombs = game.goal.par_bombs
        lives, score = (game.lives, game.score) if par_bombs is None else (None, None)  # A puzzle shows neither.
        if self._player_count == 1:
            player, hero = game.players[0], Icon(sides.hero_sheet(game.setup.party, player=0))
            counts, badges = solo_stat_gauges(game, player, pack), badges_of(game, player, pack)
            draw_cached_widget(canvas, left, _lone_player, hero, lives, purse_of(game, pack), counts, badges)
        else:
            title = title if self._has_a_row_of_cards else ""  # Cards on the beam take the title's place.
            draw_cached_widget(canvas, left, _shared_supplies, lives, purse_of(game, pack), title)
            for player, box in zip(game.players, self._card_boxes(window, left), strict=True):
                cards.draw_card(canvas, box, game, player, pack)
        right = left._replace(left=STAGE_WIDTH - MARGIN - WIDTH_BESIDE_THE_CLOCK)
        draw_cached_widget(canvas, right, _goal_and_score, goal_lines_of(game, pack, self._doors), score)
        clock = Box(STAGE_CENTRE_X - CLOCK_WIDTH / 2, window.top + ABOVE_THE_GAUGES, CLOCK_WIDTH, CLOCK_HEIGHT)
        if par_bombs is None:
            draw_clock(canvas, clock, game, options_allow_flashing, shows_star_time)
        else:
            draw_par(canvas, clock, game, par_bombs)

    def _card_boxes(self, window: Box, on_the_beam: Box) -> list[Box]:
        if self._has_a_row_of_cards:
            width = min(STAGE_WIDTH - 2 * MARGIN, WIDEST_CARD * self._player_count)
            row = Box(STAGE_CENTRE_X - width / 2, window.bottom - self._card_height - GAP, width, self._card_height)
        else:
            row = on_the_beam._replace(
                left=on_the_beam.left + LIVES_WIDTH + GAP, width=WIDTH_BESIDE_THE_CLOCK - LIVES_WIDTH - GAP
            )
        pitch = (row.width + GAP) / self._player_count
        return [row._replace(left=row.left + index * pitch, width=pitch - GAP) for index in range(self._player_count)]


def _beam() -> Widget:
    return Panel(Widget(), BEAM, grow=1)


def _lone_player(
    hero: Icon, lives: int | None, purse: tuple[IconCount, ...], counts: tuple[IconCount, ...], badges: tuple[Icon, ...]
) -> Widget:
    holdings = Row(
        *(count.widget(icon_side=28, text_size=19) for count in counts), Badges(badges, BADGE_SIDE, grow=1), gap=9
    )
    lives_gauge = sunken_panel(Row(hero.picture(side=38), None if lives is None else hearts(lives, side=22), gap=0))
    return Row(lives_gauge, _purse(purse), sunken_panel(holdings, grow=1), gap=GAP, grow=1)


def _shared_supplies(lives: int | None, purse: tuple[IconCount, ...], title: str) -> Widget:
    lives_gauge = (
        Widget(width=LIVES_WIDTH) if lives is None else sunken_panel(Row(hearts(lives, side=22)), width=LIVES_WIDTH)
    )
    return Row(lives_gauge, _purse(purse), Label(title, 18, SAND, CENTRED, lines=1, grow=1), gap=GAP, grow=1)


def _purse(purse: tuple[IconCount, ...]) -> Widget | None:
    return (
        sunken_panel(Row(*(count.widget(icon_side=28, text_size=19, colour=GOLD) for count in purse), gap=6))
        if purse
        else None
    )


def _goal_and_score(goal_lines: tuple[GoalLine, ...], score: int | None) -> Widget:
    if score is None:
        return sunken_panel(goal_gauge(goal_lines), grow=1)
    score_gauge = Column(
        Label(_("Score"), 12, SAND, FLUSH_RIGHT, lines=1),
        Digits(format_number(score), 19 if score < LONG_SCORE else 14, align=FLUSH_RIGHT),
        gap=0,
        justify=CENTRED,
    )
    return Row(sunken_panel(goal_gauge(goal_lines), grow=1), sunken_panel(score_gauge, width=112), gap=GAP, grow=1)
