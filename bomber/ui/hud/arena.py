"""The HUD of a battle.

`game.doomed` holds the closing walls that are yet to fall. It is empty until the walls begin to close in.
"""

from bomber.language import N_
from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.units import minutes_and_seconds, whole_seconds
from bomber.sim import Game
from bomber.sim.battle.contests import points
from bomber.sim.battle.match import Match
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.styles import ALARM, GOLD, PANEL, SAND, WHITE
from bomber.ui.hud.arena_layout import ArenaLayout
from bomber.ui.hud.cards import draw_card, draw_points
from bomber.ui.hud.gauges import LAST_SECONDS

CONTEST_TITLES = {
    Ending.LAST_STANDING: N_("Last one standing"),
    Ending.CROWN: N_("Hold the crown"),
    Ending.PAINT: N_("Paint the floor"),
}


def orders(game: Game) -> str:
    """Returns a line that tells the players what to do, or "" when that is obvious."""
    if game.doomed:
        return "The walls are closing in! Keep off the marked cells."
    if game.goal.ending is Ending.CROWN:
        return f"Wear the crown for {whole_seconds(game.rules.crown_ticks)} s in all. A touch takes it."
    return "Your flames paint the floor. Have the most when time is up." if game.goal.ending is Ending.PAINT else ""


def draw_arena_gauges(
    canvas: Canvas, layout: ArenaLayout, game: Game, pack: Pack, title: str, match: Match | None
) -> None:
    box = layout.clock
    is_urgent = game.doomed or whole_seconds(game.ticks_left) <= LAST_SECONDS
    canvas.panel(box, ALARM if is_urgent else PANEL)
    canvas.text(title, box.centre_x, box.centre_y - 19, 14, SAND, room=box.width - 12)
    canvas.changing_text(
        minutes_and_seconds(game.ticks_left), box.centre_x, box.centre_y + 10, 36, WHITE if is_urgent else GOLD
    )
    team_points = None if game.goal.ending is Ending.LAST_STANDING else points(game)
    for player, card in zip(game.players, layout.cards, strict=True):
        draw_card(canvas, card, game, player, pack, match.wins(player.team) if match else None)
        if team_points is not None:
            draw_points(canvas, card, game, player, team_points[player.team], max(team_points.values(), default=0))
