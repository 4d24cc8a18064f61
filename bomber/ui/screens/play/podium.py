"""The podium at the end of a match. Each team has a pedestal, and teams with as many wins share a place."""

from functools import partial
from random import Random
from typing import NamedTuple

from bomber.model.artwork import Colour
from bomber.model.grid import DOWN
from bomber.model.theme import HERO_COLOURS
from bomber.modes.seats import team_name
from bomber.paint.fonts import Face
from bomber.sim.battle.match import Match
from bomber.ui.board.heroes import CHEER_ROW, FACING_ROWS, STANDING_COLUMN
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.oscillation import Oscillation
from bomber.ui.draw.styles import GOLD, MENU_PANEL, PANEL, PLAQUE, WHITE, PanelStyle, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.hud.fates import outcome_text
from bomber.ui.kit import BOTTOM, Column, Drawing, Grid, Label, Panel, Row, Stack, Widget
from bomber.ui.screens.common.choices import buttons_for
from bomber.ui.screens.play.round_over import STAR_SIDE, RoundOverScreen

FANFARE_SECONDS = 3
ROW_WIDTH, WIDEST_PLAYER, LARGEST_HERO, PEDESTAL_GAP = 1170, 210, 170, 4
FEET_SHARE = 0.115  # The share of a hero's picture that is below their feet.
DROP_SECONDS, DROP_HEIGHT = 0.3, 160  # The heroes drop onto their pedestals, the last place first.
PLACE_SIZE_SHARE = 0.3  # The size of a pedestal's number, as a share of its height.
STARS_MARGIN, STARS_PADDING = 24, 12  # Outside and inside the panel of stars, both sides together.
# The glow behind a hero: its size as a share of theirs, and its opacity.
WINNERS_GLOW, OTHERS_GLOW = (2.4, 0.9), (1.3, 0.5)
TROPHY_HEIGHT, TROPHY_GLOW_SIDE, TROPHY_BOB = 90, 200, Oscillation(amplitude=4, radians_per_second=2.5)
CONFETTI_COUNT, CONFETTI_SIDE, CONFETTI_SWAY = 70, 13, Oscillation(amplitude=18, radians_per_second=2)
CONFETTI_SPEEDS = 0.14, 0.3  # The least and the most, in heights of the window a second.
CONFETTI_DEGREES_A_FALL, CONFETTI_DEGREES_APART = 900, 40


class Pedestal(NamedTuple):
    height: float
    style: PanelStyle


def _metal(top: Colour, bottom: Colour, edge: Colour) -> PanelStyle:
    return PanelStyle(
        top, bottom, edge, radius=8, edge_width=3, underside_height=0, edge_bottom=bottom, outline=2, rivet_radius=3
    )


MEDALS = {
    1: Pedestal(216, _metal((255, 214, 92, 255), (170, 100, 22, 255), (255, 246, 200, 255))),
    2: Pedestal(176, _metal((206, 214, 228, 255), (100, 108, 130, 255), WHITE)),
    3: Pedestal(146, _metal((214, 134, 78, 255), (116, 60, 34, 255), (255, 200, 150, 255))),
}
PEDESTAL_WITH_NO_MEDAL = Pedestal(126, PANEL._replace(radius=8, underside_height=0))


def places_in(match: Match) -> dict[int, int]:
    """Returns each team's place, the best first. After two who share second place comes the fourth."""
    teams = sorted(set(match.teams), key=lambda team: (-match.wins(team), team))
    return {team: 1 + len([other for other in teams if match.wins(other) > match.wins(team)]) for team in teams}


class PodiumScreen(RoundOverScreen):
    ignore_input_seconds = 1.5

    def build(self) -> Widget:
        places = places_in(self.match)
        ranked = list(places)
        left_to_right = [*reversed(ranked[1::2]), *ranked[::2]]  # The winner is in the middle.
        heading = Label(outcome_text(self.game, ends_the_match=True), 40, GOLD, CENTRED, lines=1, outlined=True)
        buttons = Grid(*buttons_for(self.choices), columns=len(self.choices), gap=14, width=840)
        scene = Column(
            Row(Panel(heading, PLAQUE, padding=(50, 8))),
            Row(*(self._team_on_its_pedestal(team, places[team]) for team in left_to_right), gap=PEDESTAL_GAP, grow=1),
            Panel(Row(buttons), MENU_PANEL, padding=(20, 16)),
            gap=0,
        )
        return Stack(Drawing(self._draw_confetti), scene, grow=1)

    def _team_on_its_pedestal(self, team: int, place: int) -> Widget:
        match, party = self.match, self.game.setup.party
        players = [player for player, own_team in enumerate(match.teams) if own_team == team]
        each_width = min(WIDEST_PLAYER, ROW_WIDTH / len(match.teams) - PEDESTAL_GAP)
        # If there are more teams than medals, a team needs at least one win to get one.
        has_a_medal = place in MEDALS and (match.wins(team) or len(set(match.teams)) <= len(MEDALS))
        pedestal, width = MEDALS[place] if has_a_medal else PEDESTAL_WITH_NO_MEDAL, each_width * len(players)
        front = Column(
            Label(str(place), PLACE_SIZE_SHARE * pedestal.height, WHITE, CENTRED, lines=1, outlined=True),
            Label(team_name(team), 24, WHITE, CENTRED, lines=1, outlined=True) if party.has_teammates else None,
            Panel(
                self.win_stars_widget(team, width - STARS_MARGIN - STARS_PADDING),
                padding=(4, 0),
                width=min(width - STARS_MARGIN, STAR_SIDE * match.rounds_to_win + STARS_PADDING),
            ),
            gap=0,
            justify=CENTRED,
        )
        return Column(
            Drawing(self._draw_trophy, height=TROPHY_HEIGHT) if place == 1 else None,
            Row(*(self._figure(player, place, each_width) for player in players), gap=0),
            Panel(front, pedestal.style, padding=(8, 4), height=pedestal.height),
            gap=0,
            justify=BOTTOM,
            width=width,
        )

    def _figure(self, player: int, place: int, width: float) -> Widget:
        party, side = self.game.setup.party, min(LARGEST_HERO, width)
        name = Label(
            party.name_of(player), 22, GOLD if place == 1 else WHITE, CENTRED, lines=1, outlined=True, face=Face.DISPLAY
        )
        hero = Drawing(partial(self._draw_hero, player, place, side), height=side * (1 - FEET_SHARE))
        return Column(name, hero, gap=0, width=width)

    def _draw_hero(self, player: int, place: int, side: float, canvas: Canvas, box: Box) -> None:
        party, drops_before = self.game.setup.party, max(0, len(MEDALS) - place)
        share_dropped = min(max(0, self.seconds_open / DROP_SECONDS - drops_before), 1)
        x, y = box.centre_x, box.top + side / 2
        glow_share, glow_opacity = WINNERS_GLOW if place == 1 else OTHERS_GLOW
        glow = with_alpha(GOLD if place == 1 else sides.player_colour(party, player), share_dropped * glow_opacity)
        canvas.symbol(Symbol.GLOW, x, y, side * glow_share, glow)
        pose = (CHEER_ROW, self.cheer_column) if place == 1 else (FACING_ROWS[DOWN], STANDING_COLUMN)
        y -= DROP_HEIGHT * (1 - share_dropped**2)
        canvas.picture(sides.hero_sheet(party, player), x, y, side, *pose, colour=with_alpha(WHITE, 2 * share_dropped))

    def _draw_trophy(self, canvas: Canvas, box: Box) -> None:
        y = box.centre_y + TROPHY_BOB.at(self.seconds_open)
        canvas.symbol(Symbol.GLOW, box.centre_x, y, TROPHY_GLOW_SIDE, GOLD)
        canvas.picture(textures.TROPHY, box.centre_x, y, box.height)

    def _draw_confetti(self, canvas: Canvas, box: Box) -> None:
        """Each piece of confetti falls at its own speed, over and over. A fixed seed keeps them the same pieces."""
        window, random = canvas.stage.window_box, Random(0)
        for index in range(CONFETTI_COUNT):
            across, delay, speed = random.random(), random.random(), random.uniform(*CONFETTI_SPEEDS)
            if (fallen := self.seconds_open * speed - delay / 2) > 0:
                x = window.left + across * window.width + CONFETTI_SWAY.at(self.seconds_open, phase=index)
                y, colour = window.top + fallen % 1 * window.height, HERO_COLOURS[index % len(HERO_COLOURS)]
                degrees = self.seconds_open * speed * CONFETTI_DEGREES_A_FALL + index * CONFETTI_DEGREES_APART
                canvas.symbol(Symbol.TWIST, x, y, CONFETTI_SIDE, colour, degrees)
