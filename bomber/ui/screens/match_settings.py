"""The finer terms of a battle."""

from collections.abc import Mapping
from typing import Any

from bomber.model.units import clock_face, ticks
from bomber.modes.lineup import Lineup
from bomber.saves.match import MatchSettings
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.screens.item_grid import OffersScreen, PowersScreen
from bomber.ui.screens.menu import BUTTON_HEIGHT, BUTTON_PITCH, Button, Menu, choice_among, on_or_off
from bomber.ui.screens.screen import Host

SHEET = Box(MIDDLE - 370, 90, 740, 520)
SWITCH = {is_on: on_or_off(is_on) for is_on in (False, True)}
ROUND_LENGTHS = {None: "The arena's own"} | {
    seconds: clock_face(ticks(seconds)) for seconds in (45, 60, 90, 120, 180, 300)
}


def setting(lineup: Lineup, label: str, box: Box, field: str, names: Mapping[Any, str]) -> Button:
    def choose(value: object) -> None:
        lineup.agree(lambda settings: setattr(settings, field, value))

    return choice_among(label, box, names, getattr(lineup.settings, field), choose)


class MatchSettingsScreen(Menu):
    def __init__(self, host: Host, lineup: Lineup) -> None:
        super().__init__(host)
        self._lineup = lineup

    def buttons(self) -> list[Button]:
        host, lineup, settings = self.host, self._lineup, self._lineup.settings
        rows = [Box(MIDDLE - 330, SHEET.top + 90 + row * BUTTON_PITCH, 660, BUTTON_HEIGHT) for row in range(6)]
        return [
            setting(lineup, "Round length", rows[0], "round_seconds", ROUND_LENGTHS),
            setting(lineup, "The fallen throw bombs", rows[1], "has_rim", SWITCH),
            setting(lineup, "Monsters", rows[2], "has_monsters", SWITCH),
            setting(lineup, "Friendly fire", rows[3], "friendly_fire", SWITCH),
            Button(
                "Starting powers" + _changes(settings.powers), rows[4], lambda: host.push(PowersScreen(host, lineup))
            ),
            Button("Which items" + _changes(settings.offers), rows[5], lambda: host.push(OffersScreen(host, lineup))),
            Button("Back", Box(MIDDLE - 250, 530, 240, BUTTON_HEIGHT), self.back),
            Button("Reset these", Box(MIDDLE + 10, 530, 240, BUTTON_HEIGHT), lambda: lineup.agree(_reset)),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Match settings")


def _changes(chosen: Mapping[str, object]) -> str:
    return f" ({len(chosen)} changed)" if chosen else ""


def _reset(settings: MatchSettings) -> None:
    for field in "round_seconds", "has_rim", "has_monsters", "friendly_fire", "powers", "offers":
        setattr(settings, field, getattr(MatchSettings(), field))
