"""The HUD of a battle."""

from bomber.language import N_, _, ngettext
from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.terrain_kind import WALL
from bomber.model.units import TICKS_PER_SECOND, countdown_text, whole_seconds
from bomber.sim import Game
from bomber.sim.battle.contests import points, points_to_win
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
    Ending.HILL: N_("King of the hill"),
    Ending.FLAGS: N_("Capture the flag"),
}


def battle_instructions(game: Game) -> str:
    """Returns a line that tells the players what to do, or "" when that is obvious."""
    rules = game.rules
    if game.walls_to_fall and rules.closing_kind == WALL:
        return _("The walls are closing in! Keep off the marked cells.")
    if game.walls_to_fall:
        return _("The floor is giving way! Keep off the marked cells.")
    match game.goal.ending:
        case Ending.CROWN:
            return _(
                "Wear the crown for {seconds} s in all. A touch takes it.", seconds=whole_seconds(rules.crown_ticks)
            )
        case Ending.PAINT:
            return _("Your flames paint the floor. Have the most when time is up.")
        case Ending.HILL:
            return _("Have the hill to yourself for {seconds} s in all.", seconds=whole_seconds(rules.hill_ticks))
        case Ending.FLAGS:
            return ngettext(
                "Bring {count} flag to your base. Blast a raider to get yours back.",
                "Bring {count} flags to your base. Blast a raider to get yours back.",
                rules.captures_to_win,
            )
    return ""


def draw_arena_gauges(
    canvas: Canvas, layout: ArenaLayout, game: Game, pack: Pack, title: str, match: Match | None
) -> None:
    standings = _standings(game)
    for player, box in zip(game.players, layout.cards, strict=True):
        wins = match.wins(player.team) if match else None
        draw_card(canvas, box, game, player, pack, wins, has_a_standing=bool(standings))
    if standings:
        for player, box in zip(game.players, layout.cards, strict=True):
            draw_standing(canvas, box, standings[player.team], sides.player_colour(game.setup.party, player.id))
    are_walls_closing = bool(game.walls_to_fall)
    is_urgent = are_walls_closing or whole_seconds(game.ticks_left) <= LAST_SECONDS
    draw_cached_widget(canvas, layout.clock, _clock, title, countdown_text(game.ticks_left), is_urgent)


def _standings(game: Game) -> dict[int, Standing]:
    """Returns each team's progress to a win, or its paint compared with the leader's.

    The result is empty for Last one standing, which has no points to show.
    """
    if game.goal.ending is Ending.LAST_STANDING:
        return {}
    scored, counts_time = points(game), game.goal.ending in (Ending.CROWN, Ending.HILL)
    team_points = {player.team: scored[player.team] for player in game.players}
    most = points_to_win(game) or max(1, *team_points.values())
    return {
        team: Standing(text=str(count // TICKS_PER_SECOND if counts_time else count), steps=count * METER_STEPS // most)
        for team, count in team_points.items()
    }


def _clock(title: str, time: str, is_urgent: bool) -> Widget:
    heading = Label(title, 13, SAND, CENTRED, lines=1)
    return plaque(Column(heading, Digits(time, 32, WHITE if is_urgent else GOLD), gap=0, justify=CENTRED), is_urgent)
