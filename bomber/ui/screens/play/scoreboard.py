"""The scoreboard between the rounds of a battle: each team's wins, and who knocked out whom."""

from bomber.language import ngettext
from bomber.model.grid import DOWN
from bomber.modes.battle import Battle
from bomber.paint.fonts import Face
from bomber.sim.battle.contests import points
from bomber.sim.state.entities import Player
from bomber.ui.board.heroes import CHEER_ROW, FACING_ROWS
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, FLUSH_RIGHT
from bomber.ui.draw.styles import GOLD, SAND, SUNKEN_PANEL, TILE, WHITE
from bomber.ui.hud.fates import outcome_text, player_result_text
from bomber.ui.kit import Column, Label, MenuSheet, Panel, Picture, Row, Widget
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.play.round_over import RoundOverScreen
from bomber.ui.screens.screen import Navigator

SHEET_WIDTH, STARS_WIDTH = 534, 124
ROWS_HEIGHT, TALLEST_ROW = 416, 80
MOST_VICTIMS_SHOWN = 4


class ScoreboardScreen(RoundOverScreen):
    dims_background = False

    def __init__(self, navigator: Navigator, battle: Battle, choices: Choices) -> None:
        super().__init__(navigator, battle, choices)
        self._deaths = battle.deaths

    def build(self) -> Widget:
        match, team_points = self.match, points(self.game)
        ranked = sorted(
            self.game.players, key=lambda player: (-match.wins(player.team), -team_points[player.team], player.team)
        )
        target = ngettext("First to win {count} round", "First to win {count} rounds", match.rounds_to_win)
        sheet = MenuSheet(
            outcome_text(self.game, ends_the_match=match.champion_team is not None),
            Label(target, 16, SAND, CENTRED),
            *map(self._row, ranked),
            footer=buttons_for(self.choices),
            gap=6,
            width=SHEET_WIDTH,
        )
        return Column(sheet, align=FLUSH_RIGHT, justify=CENTRED, grow=1)

    def _row(self, player: Player) -> Widget:
        party, height = self.game.setup.party, min(TALLEST_ROW, ROWS_HEIGHT / len(self.game.players))
        latest_rounds_winner = self.match.winning_teams[-1]
        has_won = player.team == latest_rounds_winner
        sheet_row, sheet_column = (CHEER_ROW, self.cheer_column) if has_won else (FACING_ROWS[DOWN], 0)
        name = Label(sides.label_of(party, player.id), 20, GOLD if has_won else WHITE, lines=1, face=Face.DISPLAY)
        words = Column(
            Row(name, self._victims_of(player), justify=FLUSH_LEFT),
            Label(player_result_text(self.game, self.navigator.pack, player, self._deaths), 15, SAND, lines=1),
            gap=0,
            justify=CENTRED,
            grow=1,
        )
        hero = Picture(sides.hero_sheet(party, player.id), height - 4, sheet_row, sheet_column)
        style = TILE._replace(edge=sides.player_colour(party, player.id), edge_bottom=None) if has_won else SUNKEN_PANEL
        return Panel(
            Row(hero, words, self.win_stars_widget(player.team, STARS_WIDTH), gap=6),
            style,
            padding=(8, 2),
            height=height,
        )

    def _victims_of(self, player: Player) -> Widget | None:
        """Returns a bomb, and the rivals whom the player has hit."""
        victims = [death.player for death in self._deaths if death.rival == player.id]
        heroes = [Picture(sides.hero_sheet(self.game.setup.party, victim), side=26) for victim in victims]
        if len(victims) > MOST_VICTIMS_SHOWN:
            return Row(Picture(textures.BOMB, side=26), Label(f"×{len(victims)}", 16, SAND, lines=1), gap=0)
        return Row(Picture(textures.BOMB, side=26), *heroes, gap=-4) if victims else None
