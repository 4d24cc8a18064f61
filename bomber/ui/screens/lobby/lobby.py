"""The lobby, where players join and choose a game to play together.

A *seat* says who controls one player, and a *place* is its index. A *persona* is a player's hero, name and handicap.
`lineup.is_mine` is false on a guest, and `lineup.obstacle` says why the game can't start yet. A press has one action
`in_play` and another `in_menus`, and either may be None.
"""

from collections.abc import Callable
from functools import partial

from bomber.model.artwork import Colour
from bomber.model.party import MOST_PLAYERS
from bomber.model.theme import HERO_COLOURS
from bomber.modes.lineup import GameType, Lineup
from bomber.modes.seats import KEY_SETS, Device, Seat, personas_of
from bomber.sim.battle.match import team_letter
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, MIDDLE, Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts
from bomber.ui.draw.styles import GOLD, SAND, SUNKEN_PANEL
from bomber.ui.hud.arena import CONTEST_TITLES
from bomber.ui.input.controls import FIXED_IN_MENUS, Action, Press
from bomber.ui.screens.common.menu import Button, Menu, choice_among, locked
from bomber.ui.screens.lobby.match_settings import SWITCH, MatchSettingsScreen, label_for, setting
from bomber.ui.screens.lobby.seat import HANDICAPS, SeatScreen
from bomber.ui.screens.screen import Navigator

SHEET = Box(24, 14, 1232, 664)
START, BACK = Box(MIDDLE - 250, 622, 240, 42), Box(MIDDLE + 10, 622, 240, 42)
CARD_WIDTH, CARD_PITCH = 140, 150
SETTINGS_TOP, SETTING_PITCH, LOW_BUTTON = 386, 45, 38
ROUNDS_TO_WIN = {count: str(count) for count in (1, 2, 3, 5, 7)}
SHADOW = (20, 16, 40, 150)  # A tint that turns a hero into a silhouette.


class LobbyScreen(Menu):
    """A device's first press of its join button takes a seat. After that, the device works the menu."""

    heading = "Play together"

    def __init__(self, navigator: Navigator, lineup: Lineup, start: Callable[[], None]) -> None:
        super().__init__(navigator)
        self.lineup, self._start = lineup, start
        for seat in lineup.seats:
            if seat.device and seat.is_a_person_here and seat.device not in (*KEY_SETS, *navigator.gamepads.devices):
                lineup.leave(seat.device)

    def buttons(self) -> list[Button]:
        """Returns the buttons, with those that come and go last, so that the focus stays on the same button."""
        navigator, lineup = self.navigator, self.lineup
        modes = {game_type: game_type.value for game_type in lineup.game_types}
        buttons = [
            *self.bottom_row(),
            choice_among("Mode", _row(0), modes, lineup.game_type, partial(setattr, lineup, "game_type")),
        ]
        if lineup.game_type is GameType.BATTLE:
            buttons += [
                setting(lineup, "Contest", _row(1), "contest", CONTEST_TITLES),
                self._arena_button(_row(2)),
                setting(lineup, "Rounds to win", _row(3), "rounds_to_win", ROUNDS_TO_WIN),
                Button(
                    label_for(lineup.settings), _row(4), lambda: navigator.push(MatchSettingsScreen(navigator, lineup))
                ),
            ]
        else:
            buttons.append(setting(lineup, "Friendly fire", _row(1), "friendly_fire", SWITCH))
        for place, persona in enumerate(personas_of(lineup.seats)):
            edit = partial(self._edit, place) if lineup.is_mine or lineup.seats[place].is_a_person_here else None
            buttons.append(Button(persona.name_in(navigator.pack), _under_card(place), edit, has_pointer=False))
        if len(lineup.seats) < MOST_PLAYERS and lineup.is_mine:
            buttons.append(Button("Add a bot", _under_card(len(lineup.seats)), self._add_a_bot, has_pointer=False))
        return buttons if lineup.is_mine else list(map(locked, buttons))

    def bottom_row(self) -> list[Button]:
        return [Button("Start", START, None if self.lineup.obstacle else self._start), Button("Back", BACK, self.back)]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, self.heading)
        personas = personas_of(self.lineup.seats)
        unchosen_heroes = (hero for hero in range(MOST_PLAYERS) if all(persona.hero != hero for persona in personas))
        for place in range(MOST_PLAYERS):
            canvas.panel(card := _card(place), SUNKEN_PANEL)
            if place < len(personas):
                self._draw_seat(canvas, card, place)
            else:
                canvas.picture(textures.HEROES[next(unchosen_heroes)], card.centre_x, card.top + 62, 120, colour=SHADOW)
        free = [device for device in (*self.navigator.gamepads.devices, *KEY_SETS) if not self.lineup.has(device)]
        join_prompts = list(dict.fromkeys(self.prompt(self._action_to_join(device), "Join", device) for device in free))
        if join_prompts:
            draw_prompts(canvas, join_prompts, MIDDLE, 358)
        words = self.lineup.obstacle or self.advice()
        canvas.paragraph(words, Box(SHEET.left + 30, 620, 300, 46), 16, GOLD if self.lineup.obstacle else SAND, CENTRED)

    def title_of(self, seat: Seat) -> tuple[str, Colour]:
        """Returns the text under the hero on a seat's card, and its colour."""
        return seat.controller_name, SAND

    def advice(self) -> str:
        return "Choose a name above to change that player."

    def _draw_seat(self, canvas: Canvas, card: Box, place: int) -> None:
        seats = self.lineup.seats
        seat, persona = seats[place], personas_of(seats)[place]
        # The columns from 2 are the six frames of the hero's walk.
        canvas.picture(
            textures.HEROES[persona.hero], card.centre_x, card.top + 62, 120, column=2 + int(self.age * 9) % 6
        )
        title, colour = self.title_of(seat)
        canvas.text(title, card.centre_x, card.top + 130, 16, colour, room=card.width - 10)
        if seat.is_a_person_here:
            draw_prompts(
                canvas, [self.prompt(action=None, meaning="Move", device=seat.device)], card.centre_x, card.top + 156
            )
        if self.lineup.game_type is not GameType.BATTLE:
            return
        if len({other.team for other in seats}) < len(seats):  # Some players share a team.
            colour = HERO_COLOURS[sides.TEAM_STYLES[seat.team]]
            canvas.panel(tag := Box.around(card.left + 16, card.top + 16, 32, 32), SUNKEN_PANEL._replace(edge=colour))
            canvas.text(team_letter(seat.team), tag.centre_x, tag.centre_y, 20, colour)
        if persona.handicap:
            canvas.text(HANDICAPS[persona.handicap], card.centre_x, card.top + 184, 16, GOLD)

    def on_press(self, press: Press) -> None:
        lineup, device = self.lineup, press.device
        # On the keyboard the menu keys belong to nobody, so there only a set's own keys join and leave.
        pad_menu_action = press.in_menus if device.pad_number else None
        is_action_key = press.in_play is Action.ACT and not press.in_menus
        joins = press.in_play is self._action_to_join(device) or pad_menu_action is Action.CONFIRM or is_action_key
        if not lineup.has(device) and joins:
            self.navigator.audio.play("respawn" if lineup.join(device) else "menu-deny")
        elif lineup.has(device) and (pad_menu_action is Action.BACK or is_action_key):
            self.navigator.audio.play("menu-back")
            lineup.leave(device)
        else:
            super().on_press(press)

    def prompts(self) -> list[Prompt]:
        device = self.navigator.controls.last_device
        if self.lineup.has(device):
            leaving = "Only watch" if self.navigator.session else "Leave"
            return [self.prompt(Action.BOMB, "Choose", device), self.prompt(Action.ACT, leaving, device)]
        if (action := self._action_to_join(device)) is not Action.BOMB:
            return [self.prompt(Action.CONFIRM, "Choose"), self.prompt(action, "Join", device)]
        return [self.prompt(action, "Join", device), self.prompt(Action.BACK, "Back")]

    def on_unplugged(self, device: Device) -> None:
        self.lineup.leave(device)

    def _action_to_join(self, device: Device) -> Action:
        """Returns the action with which a device joins, which is usually Bomb.

        If the bomb key is also a menu key, such as Enter, and the press could be meant for the menu, the device joins
        with its action key instead.
        """
        is_menu_key = not device.pad_number and self.navigator.options.bindings(device.layout)["bomb"] in FIXED_IN_MENUS
        has_a_person = any(seat.is_a_person_here for seat in self.lineup.seats)
        focused = self._focused(self.buttons())
        may_be_for_the_menu = self.navigator.session or (has_a_person and (focused.action or focused.adjust))
        return Action.ACT if is_menu_key and may_be_for_the_menu else Action.BOMB

    def _edit(self, place: int) -> None:
        self.navigator.push(SeatScreen(self.navigator, self.lineup, place))

    def _add_a_bot(self) -> None:
        self.lineup.add_a_bot()
        self.focus = len(self.buttons()) - 1

    def _arena_button(self, box: Box) -> Button:
        lineup, settings = self.lineup, self.lineup.settings
        # A choice is an arena's name (None for all of them) and whether the arenas are shuffled.
        names: dict[tuple[str | None, bool], str] = {(None, True): "Random", (None, False): "All in turn"}
        for arena in lineup.pack.arenas:
            note = f"for {arena.template.start_count}" if arena.readable_maps() else "broken"
            names[arena.name, True] = f"{arena.name} ({note})"

        def choose(choice: tuple[str | None, bool]) -> None:
            lineup.agree(lambda settings: settings.choose_arena(*choice))

        is_named = any(arena.name == settings.arena for arena in lineup.pack.arenas)
        current = (settings.arena, True) if is_named else (None, settings.is_shuffled)
        return choice_among("Arena", box, names, current, choose)


def _card(place: int) -> Box:
    return Box(SHEET.left + 21 + place * CARD_PITCH, 88, CARD_WIDTH, 200)


def _under_card(place: int) -> Box:
    card = _card(place)
    return Box(card.left, card.bottom + 6, card.width, LOW_BUTTON)


def _row(row: int) -> Box:
    return Box(MIDDLE - 300, SETTINGS_TOP + row * SETTING_PITCH, 600, LOW_BUTTON)
