"""Where players join, and agree on a game together."""

from collections.abc import Callable, Sequence
from functools import partial

from bomber.model.party import MOST_PLAYERS
from bomber.modes.lineup import GameType, Lineup
from bomber.modes.seats import KEY_SETS, Device, team_name
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.draw.prompts import Prompt, draw_prompts
from bomber.ui.draw.theme import LILAC, WELL, WHITE
from bomber.ui.input.controls import FIXED_IN_MENUS, Action, Press
from bomber.ui.screens.menu import Button, Menu, cycled, on_or_off
from bomber.ui.screens.screen import Host

SHEET = Box(110, 14, 1060, 664)
CARD_WIDTH, CARD_PITCH = 238, 254
SETTINGS_TOP, SETTING_PITCH, LOW_BUTTON = 392, 44, 36
ROUNDS_TO_WIN = (1, 2, 3, 5, 7)
SHADOW = (20, 16, 40, 150)


class LobbyScreen(Menu):
    """A device's first press takes a place. From then on it works the menu."""

    def __init__(self, host: Host, lineup: Lineup, start: Callable[[], None]) -> None:
        super().__init__(host)
        self.lineup, self._start = lineup, start
        for seat in lineup.seats:
            if seat.device and seat.device not in (*KEY_SETS, *host.gamepads.devices):
                lineup.leave(seat.device)

    def buttons(self) -> list[Button]:
        """Those that come and go are last, so that the cursor stays put."""
        lineup, seats = self.lineup, self.lineup.seats
        is_battle, fire = lineup.game_type is GameType.BATTLE, on_or_off(lineup.friendly_fire)
        buttons = [
            Button("Start", Box(MIDDLE - 250, 622, 240, 42), None if lineup.obstacle else self._start),
            Button("Back", Box(MIDDLE + 10, 622, 240, 42), self.back),
            self._setting(0, "Mode", "game_type", lineup.game_types, lineup.game_type),
            self._setting(1, "Friendly fire", "friendly_fire", (False, True), fire),
        ]
        for index in range(MOST_PLAYERS):
            label = seats[index].title if index < len(seats) else "Add a bot"
            buttons.append(Button(label, _under_card(index, 0), partial(lineup.cycle_place, index)))
        if is_battle:
            arena_name = lineup.arena.name if lineup.arena else "All in turn"
            buttons += [
                self._setting(2, "Arena", "arena", (None, *lineup.pack.arenas), arena_name),
                self._setting(3, "Rounds to win", "rounds_to_win", ROUNDS_TO_WIN, str(lineup.rounds_to_win)),
                self._setting(4, "Monsters", "has_monsters", (False, True), on_or_off(lineup.has_monsters)),
            ]
            for index, seat in enumerate(seats):
                buttons.append(Button(team_name(seat.team), _under_card(index, 1), partial(lineup.cycle_team, index)))
        return buttons

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Play together")
        for index in range(MOST_PLAYERS):
            card, is_taken = _card(index), index < len(self.lineup.seats)
            canvas.panel(card, WELL)
            frame, colour = (2 + int(self.age * 9) % 6, WHITE) if is_taken else (0, SHADOW)
            canvas.picture(textures.HEROES[index], card.x, card.top + 62, 124, column=frame, colour=colour)
            for row, prompt in enumerate(self._card_prompts(index)):
                draw_prompts(canvas, [prompt], card.x, card.top + 138 + 30 * row)
        if obstacle := self.lineup.obstacle:
            canvas.paragraph(obstacle, Box(SHEET.left + 30, 620, 225, 46), 16, LILAC)

    def on_press(self, press: Press) -> None:
        lineup, device = self.lineup, press.device
        # On the keyboard the menu keys belong to nobody, so there only a set's own keys join and leave.
        on_a_pad = press.in_menus if device.pad_number else None
        is_second_key = press.in_play is Action.DETONATE and not press.in_menus
        joins = press.in_play is self._action_to_join(device) or on_a_pad is Action.CONFIRM or is_second_key
        if not lineup.has(device) and joins:
            self.host.audio.play("respawn" if lineup.join(device) else "menu-deny")
        elif lineup.has(device) and (on_a_pad is Action.BACK or is_second_key):
            self.host.audio.play("menu-back")
            lineup.leave(device)
        else:
            super().on_press(press)

    def prompts(self) -> list[Prompt]:
        device = self.host.controls.last_device
        if self.lineup.has(device):
            return [self.prompt(Action.BOMB, "Choose", device), self.prompt(Action.DETONATE, "Leave", device)]
        if (action := self._action_to_join(device)) is not Action.BOMB:
            return [self.prompt(Action.CONFIRM, "Choose"), self.prompt(action, "Join", device)]
        return [self.prompt(action, "Join", device), self.prompt(Action.BACK, "Back")]

    def on_unplugged(self, device: Device) -> None:
        self.lineup.leave(device)

    def _action_to_join(self, device: Device) -> Action:
        """A bomb key that is also Enter joins only where nobody could mean it for the menu."""
        is_menu_key = not device.pad_number and self.host.options.bindings(device.layout)["bomb"] in FIXED_IN_MENUS
        has_a_person, focused = any(seat.device for seat in self.lineup.seats), self._focused(self.buttons())
        return Action.DETONATE if is_menu_key and has_a_person and (focused.action or focused.adjust) else Action.BOMB

    def _card_prompts(self, index: int) -> list[Prompt]:
        seats = self.lineup.seats
        if index == len(seats):
            free = [device for device in (*self.host.gamepads.devices, *KEY_SETS) if not self.lineup.has(device)]
            return list(dict.fromkeys(self.prompt(self._action_to_join(each), "Join", each) for each in free))[:2]
        if index < len(seats) and (device := seats[index].device):
            return [self.prompt(None, "Move", device), self.prompt(Action.BOMB, "Bomb", device)]
        return []

    def _setting(self, row: int, label: str, name: str, options: Sequence[object], shown: str) -> Button:
        def adjust(way: int) -> None:
            setattr(self.lineup, name, cycled(options, getattr(self.lineup, name), way))

        box = Box(MIDDLE - 300, SETTINGS_TOP + row * SETTING_PITCH, 600, LOW_BUTTON)
        return Button(label, box, value=shown, adjust=adjust, value_width=300)


def _card(index: int) -> Box:
    return Box(SHEET.left + 30 + index * CARD_PITCH, 90, CARD_WIDTH, 194)


def _under_card(index: int, row: int) -> Box:
    card = _card(index)
    return Box(card.left, card.bottom + 8 + row * SETTING_PITCH, card.width, LOW_BUTTON)
