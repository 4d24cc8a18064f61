"""The lobby's cards, one for each seat and each vacancy."""

from collections.abc import Callable

from bomber.language import _, pgettext
from bomber.model.artwork import Colour
from bomber.model.theme import HERO_COLOURS
from bomber.modes.lobby_state import GameType, LobbyState
from bomber.modes.seats import profiles_of
from bomber.paint.fonts import Face
from bomber.saves.match import BARE_HANDS
from bomber.sim.battle.match import team_letter
from bomber.ui.board.heroes import WALK_COLUMNS
from bomber.ui.board.sprite_batch import looping_frame
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, SUNKEN_PANEL, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import BOTTOM, Column, Drawing, Label, Panel, Picture, Prompts, Row, Stack, TileButton, Widget

CARD_HEIGHT, PORTRAIT_SIDE, PADDING = 198, 110, (5, 6)
SILHOUETTE = 120, 84, 60, 110  # A tint for a hero whom nobody plays.
WALK_FRAMES_PER_SECOND = 9


def handicap_title(handicap: int) -> str:
    """A positive handicap is a head start in items. `BARE_HANDS` is the lowest, and starts a player with none."""
    if handicap == BARE_HANDS:
        return _("Bare hands")
    return _("Head start +{steps}", steps=handicap) if handicap else pgettext("handicap", "None")


def portrait(hero: int, colour: Colour, seconds_open: float, side: float) -> Widget:
    """Returns a hero who walks on the spot, in a pool of coloured light."""

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.symbol(Symbol.GLOW, box.centre_x, box.centre_y, 1.4 * side, with_alpha(colour, 0.9))
        column = looping_frame(WALK_COLUMNS, seconds_open * WALK_FRAMES_PER_SECOND)
        facing_down = textures.frames(textures.HEROES[hero], canvas.theme, canvas.stage.px(side))[0]
        canvas.texture(facing_down[column], box.centre_x, box.centre_y)

    return Drawing(draw, height=side)


def seat_card(
    lobby_state: LobbyState,
    seat_index: int,
    title: tuple[str, Colour],
    keys: Prompt | None,
    edit: Callable[[], None] | None,
    seconds_open: float,
) -> Widget:
    """`title` says who controls the player, `keys` are those that they move with, and `edit` opens their settings."""
    title_text, title_colour = title
    seats, profile = lobby_state.seats, profiles_of(lobby_state.seats)[seat_index]
    is_a_battle, team, name = (
        lobby_state.game_type is GameType.BATTLE,
        seats[seat_index].team,
        profile.name_in(lobby_state.pack),
    )
    has_teams = is_a_battle and len({seat.team for seat in seats}) < len(seats)
    colour = HERO_COLOURS[sides.HERO_COLOUR_INDEX_BY_TEAM[team] if has_teams else profile.hero]
    picture = Stack(
        portrait(profile.hero, colour, seconds_open, PORTRAIT_SIDE),
        _team_tag(team, colour) if has_teams else None,
        _handicap_tag(profile.handicap) if is_a_battle and profile.handicap else None,
    )
    content = Column(
        picture,
        Label(name, 20, WHITE, CENTRED, lines=1, face=Face.DISPLAY),
        Label(title_text, 15, title_colour, CENTRED, lines=1 if keys else 2),
        Prompts([keys]) if keys else None,
        gap=0,
    )
    return TileButton(name, edit, content, PADDING, key=("seat", seat_index), height=CARD_HEIGHT)


def empty_card(hero: int, add_a_bot: Callable[[], None] | None) -> Widget:
    silhouette = Picture(textures.HEROES[hero], PORTRAIT_SIDE, colour=SILHOUETTE)
    if not add_a_bot:
        return Panel(Column(silhouette), padding=PADDING, height=CARD_HEIGHT)
    label = _("Add a bot")
    plus = Label("+", 48, GOLD, CENTRED, outlined=True, face=Face.TEXT)
    content = Column(Stack(silhouette, plus), Label(label, 20, GOLD, CENTRED, lines=2, face=Face.DISPLAY), gap=0)
    return TileButton(label, add_a_bot, content, PADDING, key="add a bot", height=CARD_HEIGHT)


def _team_tag(team: int, colour: Colour) -> Widget:
    letter = Label(team_letter(team), 18, colour, CENTRED, lines=1)
    tag = Panel(letter, SUNKEN_PANEL._replace(edge=colour, edge_bottom=None), padding=(0, 0), width=30, height=30)
    return Column(tag, align=FLUSH_LEFT)


def _handicap_tag(handicap: int) -> Widget:
    tag = Panel(Label(handicap_title(handicap), 14, GOLD, CENTRED, lines=1), padding=(6, 2))
    return Column(Row(tag), justify=BOTTOM)
