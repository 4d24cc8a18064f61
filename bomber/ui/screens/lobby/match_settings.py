"""The "More settings" screen of a battle.

The lineup is the lobby's players and settings. `lineup.agree` changes the settings and saves them. In a network game
only the host may do that, and `lineup.is_mine` is false for a guest.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from bomber.model.party import MOST_PLAYERS
from bomber.model.units import minutes_and_seconds, ticks
from bomber.modes.lineup import Lineup
from bomber.saves.match import MatchSettings
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, BUTTON_PITCH, Button, Menu, choice_among, locked, on_or_off
from bomber.ui.screens.lobby.item_grid import OffersScreen, PowersScreen
from bomber.ui.screens.screen import Navigator

SHEET = Box(MIDDLE - 370, 70, 740, 550)
# The fields of `MatchSettings` that this screen changes.
FIELDS = "team_count", "round_seconds", "has_rim", "has_monsters", "friendly_fire", "powers", "offers"
TEAM_COUNTS = {MOST_PLAYERS: "Everyone alone", 2: "Two", 3: "Three", 4: "Four"}
SWITCH = {is_on: on_or_off(is_on) for is_on in (False, True)}
ROUND_LENGTHS = {None: "The arena's own"} | {
    seconds: minutes_and_seconds(ticks(seconds)) for seconds in (45, 60, 90, 120, 180, 300)
}


def setting(lineup: Lineup, label: str, box: Box, field: str, names: Mapping[Any, str]) -> Button:
    """Returns a button that changes one field of the lineup's match settings."""

    def choose(value: object) -> None:
        lineup.agree(lambda settings: setattr(settings, field, value))

    return choice_among(label, box, names, getattr(lineup.settings, field), choose)


class MatchSettingsScreen(Menu):
    def __init__(self, navigator: Navigator, lineup: Lineup) -> None:
        super().__init__(navigator)
        self._lineup = lineup

    def buttons(self) -> list[Button]:
        lineup, settings = self._lineup, self._lineup.settings
        rows = [Box(MIDDLE - 330, SHEET.top + 84 + row * BUTTON_PITCH, 660, BUTTON_HEIGHT) for row in range(7)]
        buttons = [
            choice_among("Teams", rows[0], TEAM_COUNTS, settings.team_count, self._split_into),
            setting(lineup, "Round length", rows[1], "round_seconds", ROUND_LENGTHS),
            setting(lineup, "Throw bombs when out", rows[2], "has_rim", SWITCH),
            setting(lineup, "Monsters", rows[3], "has_monsters", SWITCH),
            setting(lineup, "Friendly fire", rows[4], "friendly_fire", SWITCH),
            Button("Starting powers" + _changed(len(settings.powers)), rows[5], partial(self._open, PowersScreen)),
            Button("Which items" + _changed(len(settings.offers)), rows[6], partial(self._open, OffersScreen)),
            Button("Back", Box(MIDDLE - 250, SHEET.bottom - 70, 240, BUTTON_HEIGHT), self.back),
            Button("Reset these", Box(MIDDLE + 10, SHEET.bottom - 70, 240, BUTTON_HEIGHT), self._reset),
        ]
        return buttons if lineup.is_mine else list(map(locked, buttons[:-1]))

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Match settings")

    def _open(self, screen: Callable[[Navigator, Lineup], Menu]) -> None:
        self.navigator.push(screen(self.navigator, self._lineup))

    def _split_into(self, count: int) -> None:
        self._lineup.agree(lambda settings: setattr(settings, "team_count", count))
        self._lineup.deal_teams()

    def _reset(self) -> None:
        def reset(settings: MatchSettings) -> None:
            for field in FIELDS:
                setattr(settings, field, getattr(MatchSettings(), field))

        self._lineup.agree(reset)
        self._lineup.deal_teams()


def label_for(settings: MatchSettings) -> str:
    """Returns the label of the button that opens this screen.

    It counts the changed settings, because they are saved between games and are easy to forget.
    """
    usual = MatchSettings()
    return "More settings" + _changed(sum(getattr(settings, field) != getattr(usual, field) for field in FIELDS))


def _changed(count: int) -> str:
    return f" ({count} changed)" if count else ""
