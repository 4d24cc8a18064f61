"""The "More settings" screen of a battle. In a network game only the host may change them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from bomber.language import _, ngettext
from bomber.model.party import MOST_PLAYERS
from bomber.model.units import minutes_and_seconds, ticks
from bomber.modes.lobby_state import LobbyState
from bomber.saves.match import MatchSettings
from bomber.ui.kit import Button, Chooser, MenuSheet, Toggle, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.lobby.item_grid import OffersScreen, PowersScreen
from bomber.ui.screens.screen import Navigator

# The fields of `MatchSettings` that this screen changes.
FIELDS = "team_count", "round_seconds", "has_rim", "has_monsters", "friendly_fire", "powers", "offers"
TEAM_COUNTS = 2, 3, 4
ROUND_SECONDS = 45, 60, 90, 120, 180, 300


def chooser(lobby_state: LobbyState, label: str, field: str, names: Mapping[Any, str]) -> Widget:
    """Returns a control for one field of the lobby's match settings."""
    return Chooser(label, names, getattr(lobby_state.settings, field), _setter(lobby_state, field), key=field)


def toggle(lobby_state: LobbyState, label: str, field: str, tip: str = "") -> Widget:
    return Toggle(label, getattr(lobby_state.settings, field), _setter(lobby_state, field), key=field, tip=tip)


def _setter(lobby_state: LobbyState, field: str) -> Callable[[object], None] | None:
    """Returns a function that changes the field. A guest gets None, and so has a control that changes nothing."""

    def change(value: object) -> None:
        lobby_state.change_settings(lambda settings: setattr(settings, field, value))

    return change if lobby_state.is_editable else None


class MatchSettingsScreen(Page):
    def __init__(self, navigator: Navigator, lobby_state: LobbyState) -> None:
        super().__init__(navigator)
        self._lobby_state = lobby_state

    def build(self) -> Widget:
        lobby_state, settings = self._lobby_state, self._lobby_state.settings
        # Players are assigned to the teams in turn, so with `MOST_PLAYERS` teams nobody shares one.
        teams = {MOST_PLAYERS: _("Everyone alone")}
        teams |= {count: ngettext("{count} team", "{count} teams", count) for count in TEAM_COUNTS}
        lengths = {None: _("The arena's own")} | {each: minutes_and_seconds(ticks(each)) for each in ROUND_SECONDS}
        rim_tip = _("Players who are out throw bombs from the rim. Hitting a rival brings them back.")
        # These two settings hold only the items that were changed: how many to start with, and how often each is dealt.
        powers = _with_changes(_("Starting powers"), len(settings.powers))
        offers = _with_changes(_("Which items"), len(settings.offers))
        return MenuSheet(
            _("Match settings"),
            Chooser(_("Teams"), teams, settings.team_count, self._split_into if lobby_state.is_editable else None),
            chooser(lobby_state, _("Round length"), "round_seconds", lengths),
            toggle(lobby_state, _("Throw bombs when out"), "has_rim", rim_tip),
            toggle(lobby_state, _("Monsters"), "has_monsters", _("Keeps the enemies of arenas that have any.")),
            toggle(lobby_state, _("Friendly fire"), "friendly_fire", _("Your bombs hurt your own team too.")),
            Button(powers, partial(self._open, PowersScreen), key="powers"),
            Button(offers, partial(self._open, OffersScreen), key="offers"),
            footer=[Button(_("Reset these"), self._reset) if lobby_state.is_editable else None, self.back_button()],
            gap=8,
            width=740,
        )

    def _open(self, screen: Callable[[Navigator, LobbyState], Page]) -> None:
        self.navigator.push(screen(self.navigator, self._lobby_state))

    def _split_into(self, count: int) -> None:
        self._lobby_state.change_settings(lambda settings: setattr(settings, "team_count", count))
        self._lobby_state.assign_teams()

    def _reset(self) -> None:
        def reset(settings: MatchSettings) -> None:
            for field in FIELDS:
                setattr(settings, field, getattr(MatchSettings(), field))

        self._lobby_state.change_settings(reset)
        self._lobby_state.assign_teams()


def more_settings_label(settings: MatchSettings) -> str:
    """Returns the label of the button that opens this screen.

    It counts the changed settings, because they are saved between games and are easy to forget.
    """
    usual = MatchSettings()
    changed = [field for field in FIELDS if getattr(settings, field) != getattr(usual, field)]
    return _with_changes(_("More settings"), len(changed))


def _with_changes(label: str, count: int) -> str:
    return ngettext("{label} ({count} changed)", "{label} ({count} changed)", count, label=label) if count else label
