"""The HUD of a battle.

`game.walls_to_fall` is empty until the walls begin to close in.
"""

from bomber.language import N_, _
from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND, minutes_and_seconds, whole_seconds
from bomber.sim import Game
from bomber.sim.battle.contests import points
from bomber.sim.battle.match import Match
from bomber.ui.draw import sides
from bomber.ui.draw.canvas import CENTRED, Canvas
from bomber.ui.draw.styles import GOLD, SAND, WHITE
from bomber.ui.hud.arena_layout import ArenaLayout
from bomber.ui.hud.cards import METER_STEPS, Standing, draw_card, draw_standing
from bomber.ui.hud.clock import LAST_SECONDS, plaque
from bomber.ui.hud.gauges import Digits, draw_cached_widget
from bomber.ui.kit import Column, Label, Widget

CONTEST_TITLES = {
    Ending.LAST_STANDING: N_("Last one standing"),
    Ending.CROWN: N_("Hold the crown"),
    Ending.PAINT: N_("Paint the floor"),
}


def orders(game: Game) -> str:
    """Returns a line that tells the players what to do, or "" when that is obvious."""
    if game.walls_to_fall:
        return _("The walls are closing in! Keep off the marked cells.")
    if game.goal.ending is Ending.CROWN:
        seconds = whole_seconds(game.rules.crown_ticks)
        return _("Wear the crown for {seconds} s in all. A touch takes it.", seconds=seconds)
    return _("Your flames paint the floor. Have the most when time is up.") if game.goal.ending is Ending.PAINT else ""


def draw_arena_gauges(
    canvas: Canvas, layout: ArenaLayout, game: Game, pack: Pack, title: str, match: Match | None
) -> None:
    standings = _standings(game)
    for player, box in zip(game.players, layout.cards, strict=True):
        wins = match.wins(player.team) if match else None
        draw_card(canvas, box, game, player, pack, wins, has_a_standing=bool(standings))
    for player, box in zip(game.players, layout.cards, strict=True) if standings else ():
        draw_standing(canvas, box, standings[player.team], sides.colour_of(game.setup.party, player.id))
    is_urgent = bool(game.walls_to_fall) or whole_seconds(game.ticks_left) <= LAST_SECONDS
    draw_cached_widget(canvas, layout.clock, _clock, title, minutes_and_seconds(game.ticks_left), is_urgent)


def _standings(game: Game) -> dict[int, Standing]:
    """Returns each team's progress to a win with the crown, or its paint compared with the leader's."""
    if game.goal.ending is Ending.LAST_STANDING:
        return {}
    scored, is_crown = points(game), game.goal.ending is Ending.CROWN
    team_points = {player.team: scored[player.team] for player in game.players}
    most = game.rules.crown_ticks if is_crown else max(1, *team_points.values())
    return {
        team: Standing(str(count // TICKS_PER_SECOND if is_crown else count), count * METER_STEPS // most)
        for team, count in team_points.items()
    }


def _clock(title: str, time: str, is_urgent: bool) -> Widget:
    heading = Label(title, 13, SAND, CENTRED, lines=1)
    return plaque(Column(heading, Digits(time, 32, WHITE if is_urgent else GOLD), gap=0, justify=CENTRED), is_urgent)
