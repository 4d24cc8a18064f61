"""The lobby, where players join and choose a game to play together.

A *seat* says who controls one player.
"""

from collections.abc import Callable
from functools import partial

from bomber.language import N_, _, pack_text
from bomber.model.artwork import Colour
from bomber.model.goal import Ending
from bomber.model.party import MOST_PLAYERS
from bomber.modes.lobby_state import GameType, LobbyState
from bomber.modes.seats import KEYBOARD_DEVICES, Device, Seat, profiles_of
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, SAND
from bomber.ui.hud.arena import CONTEST_TITLES
from bomber.ui.input.controls import FIXED_IN_MENUS, Action, Press
from bomber.ui.kit import Button, Chooser, Column, DropDown, Grid, Label, MenuSheet, Panel, Prompts, Row, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.common.waiting import run_with_waiting_dialog
from bomber.ui.screens.lobby.arena_preview import ArenaPreview
from bomber.ui.screens.lobby.cards import empty_card, seat_card
from bomber.ui.screens.lobby.match_settings import MatchSettingsScreen, chooser, more_settings_label, toggle
from bomber.ui.screens.lobby.seat import SeatScreen
from bomber.ui.screens.screen import Navigator, ShowScreen

START = "start"  # The key of the Start button.
ROUNDS_TO_WIN = {count: str(count) for count in (1, 2, 3, 5, 7)}
GAME_TITLES = {
    GameType.BATTLE: N_("Battle"),
    GameType.CAMPAIGN: N_("Co-op campaign"),
    GameType.ENDLESS: N_("Co-op endless"),
}
CO_OP_RULES = {
    GameType.CAMPAIGN: N_("Play the levels as one team. You share your lives and your score."),
    GameType.ENDLESS: N_("Go down together through ever harder levels, until your shared lives run out."),
}
CONTEST_RULES = {
    Ending.LAST_STANDING: N_("The last player or team left wins the round."),
    Ending.CROWN: N_("Take the crown by touching its wearer, and keep it for long enough."),
    Ending.PAINT: N_("Your flames paint the floor. Have the most when time is up."),
    Ending.HILL: N_("Score by having the hill to yourself. It moves now and then."),
    Ending.FLAGS: N_("Carry a rival's flag to your base, and guard your own. Best in two teams."),
}


def after_reading_the_arenas(navigator: Navigator, go_on: ShowScreen) -> None:
    """Reads every arena's map in the background, since the lobby needs its number of starts. Then calls `go_on`."""
    # Asking `is_broken` is what makes an arena read its map.
    run_with_waiting_dialog(
        navigator, lambda: [arena.is_broken for arena in navigator.pack.arenas], lambda _read: go_on()
    )


class LobbyScreen(Page):
    """A device's first press of its join button takes a seat. After that, the device works the menu."""

    def __init__(self, navigator: Navigator, lobby_state: LobbyState, start: Callable[[], None]) -> None:
        super().__init__(navigator)
        self.lobby_state, self._start, self.preview = lobby_state, start, ArenaPreview(lobby_state)
        # Anyone whose gamepad is no longer plugged in loses their seat.
        for seat in lobby_state.seats:
            if (
                seat.device
                and seat.is_a_person_here
                and seat.device not in (*KEYBOARD_DEVICES, *navigator.gamepads.devices)
            ):
                lobby_state.leave(seat.device)
        self.focus_on(START)

    @property
    def _is_a_network_game(self) -> bool:
        return bool(self.navigator.session)

    def build(self) -> Widget:
        why_it_cannot_start = self.lobby_state.why_it_cannot_start
        advice = Label(why_it_cannot_start or self.advice(), 16, GOLD if why_it_cannot_start else SAND, lines=2, grow=1)
        settings = Column(*self._settings(), gap=6, width=500)
        return MenuSheet(
            self.heading(),
            Grid(*self._cards(), columns=MOST_PLAYERS, gap=8),
            Row(advice, Prompts(self._join_prompts(), FLUSH_RIGHT), gap=20, height=42),
            Row(settings, self.preview.build(self.seconds_open), self.side_panel(), gap=14, grow=1),
            footer=self.footer(),
            gap=6,
            grow=1,
        )

    def heading(self) -> str:
        return _("Play together")

    def footer(self) -> list[Button]:
        return [self.start_button(), self.back_button()]

    def start_button(self) -> Button:
        return Button(_("Start"), None if self.lobby_state.why_it_cannot_start else self._start, key=START)

    def side_panel(self) -> Widget | None:
        """Returns anything that goes beside the preview."""
        return None

    def title_of(self, seat: Seat) -> tuple[str, Colour]:
        """Returns the text under the name on a seat's card, and its colour."""
        return seat.controller_name, SAND

    def advice(self) -> str:
        if self.interface.state.focused_key == "contest":
            return _(CONTEST_RULES[self.lobby_state.settings.contest])
        return _("Choose a player to change their hero, name or team.")

    def _cards(self) -> list[Widget]:
        lobby_state, cards = self.lobby_state, []
        for seat_index, seat in enumerate(lobby_state.seats):
            edit = partial(self._edit, seat_index) if lobby_state.is_editable or seat.is_a_person_here else None
            # A prompt with no action shows the keys for moving.
            move_keys = self.prompt(action=None, meaning="", device=seat.device) if seat.is_a_person_here else None
            cards.append(seat_card(lobby_state, seat_index, self.title_of(seat), move_keys, edit, self.seconds_open))
        free_heroes = sorted(set(range(MOST_PLAYERS)) - {profile.hero for profile in profiles_of(lobby_state.seats)})
        for index, hero in enumerate(free_heroes[: MOST_PLAYERS - len(cards)]):
            cards.append(empty_card(hero, lobby_state.add_a_bot if index == 0 and lobby_state.is_editable else None))
        return cards

    def _join_prompts(self) -> list[Prompt]:
        free = (
            device
            for device in (*self.navigator.gamepads.devices, *KEYBOARD_DEVICES)
            if not self.lobby_state.has_joined(device)
        )
        return list(dict.fromkeys(self.prompt(self._action_to_join(device), _("Join"), device) for device in free))

    def _settings(self) -> list[Widget]:
        navigator, lobby_state = self.navigator, self.lobby_state
        modes = {game_type: _(GAME_TITLES[game_type]) for game_type in lobby_state.game_types}
        change_mode = partial(setattr, lobby_state, "game_type") if lobby_state.is_editable else None
        mode = Chooser(_("Mode"), modes, lobby_state.game_type, change_mode)
        if lobby_state.game_type is not GameType.BATTLE:
            about = Panel(Label(_(CO_OP_RULES[lobby_state.game_type]), 18, SAND, CENTRED), padding=(24, 10), grow=1)
            return [mode, toggle(lobby_state, _("Friendly fire"), field="friendly_fire"), about]
        return [
            mode,
            chooser(
                lobby_state,
                _("Contest"),
                field="contest",
                names={contest: _(title) for contest, title in CONTEST_TITLES.items()},
            ),
            self._arena_chooser(),
            chooser(lobby_state, _("Rounds to win"), field="rounds_to_win", names=ROUNDS_TO_WIN),
            Button(
                more_settings_label(lobby_state.settings),
                lambda: navigator.push(MatchSettingsScreen(navigator, lobby_state)),
                key="more",
            ),
        ]

    def on_press(self, press: Press) -> None:
        lobby_state, device = self.lobby_state, press.device
        self.focused()  # This settles the focus, if the page has not been laid out yet.
        # On the keyboard the menu keys belong to nobody, so only a player's own keys join and leave.
        pad_menu_action = press.menu_action if device.pad_number else None
        is_action_key = press.play_action is Action.ACT and not press.menu_action
        joins = press.play_action is self._action_to_join(device) or pad_menu_action is Action.CONFIRM or is_action_key
        if not lobby_state.has_joined(device) and joins:
            self.navigator.audio.play("respawn" if lobby_state.join(device) else "menu-deny")
        elif lobby_state.has_joined(device) and (pad_menu_action is Action.BACK or is_action_key):
            self.navigator.audio.play("menu-back")
            lobby_state.leave(device)
        else:
            super().on_press(press)

    def prompts(self) -> list[Prompt]:
        device = self.navigator.controls.last_device
        if self.lobby_state.has_joined(device):
            leaving = _("Only watch") if self._is_a_network_game else _("Leave")
            return [self.prompt(Action.BOMB, _("Choose"), device), self.prompt(Action.ACT, leaving, device)]
        if (action := self._action_to_join(device)) is not Action.BOMB:
            return [self.prompt(Action.CONFIRM, _("Choose")), self.prompt(action, _("Join"), device)]
        return [self.prompt(action, _("Join"), device), self.prompt(Action.BACK, _("Back"))]

    def on_unplugged(self, device: Device) -> None:
        self.lobby_state.leave(device)

    def _action_to_join(self, device: Device) -> Action:
        """Returns the action with which a device joins, which is usually Bomb.

        If the bomb key is also a menu key, such as Enter, and the press could be meant for the menu, the device joins
        with its action key instead.
        """
        is_menu_key = not device.pad_number and self.navigator.options.bindings(device.layout)["bomb"] in FIXED_IN_MENUS
        has_a_person = any(seat.is_a_person_here for seat in self.lobby_state.seats)
        is_on_a_disabled_start = self.interface.state.focused_key == START and self.lobby_state.why_it_cannot_start
        may_be_for_the_menu = self._is_a_network_game or (has_a_person and not is_on_a_disabled_start)
        return Action.ACT if is_menu_key and may_be_for_the_menu else Action.BOMB

    def _edit(self, seat_index: int) -> None:
        self.navigator.push(SeatScreen(self.navigator, self.lobby_state, seat_index))

    def _arena_chooser(self) -> Widget:
        lobby_state, settings = self.lobby_state, self.lobby_state.settings
        # A choice is an arena's name (None for all of them) and whether the arenas are shuffled.
        names: dict[tuple[str | None, bool], str] = {(None, True): _("Random"), (None, False): _("All in turn")}
        # Shuffling makes no difference to a single arena, so those choices all say True.
        names |= {(arena.name, True): pack_text(arena.name) for arena in lobby_state.pack.arenas}

        def choose(choice: tuple[str | None, bool]) -> None:
            lobby_state.change_settings(lambda settings: settings.choose_arena(*choice))

        is_named = any(arena.name == settings.arena for arena in lobby_state.pack.arenas)
        current = (settings.arena, True) if is_named else (None, settings.is_shuffled)
        return DropDown(_("Arena"), names, current, choose if lobby_state.is_editable else None)
