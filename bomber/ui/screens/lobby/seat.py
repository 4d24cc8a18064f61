"""The screen for changing one player's hero, name, team and handicap.

A bot's seat has a `bot_skill`, and a person's has a `device`.
"""

from dataclasses import replace
from functools import partial

from msgspec import structs

from bomber.language import _, format_list, pack_text, pgettext
from bomber.model.party import MOST_PLAYERS
from bomber.model.theme import HERO_COLOURS
from bomber.modes.lobby_state import GameType, LobbyState
from bomber.modes.seats import Device, Seat, bot_title, profiles_of, team_name
from bomber.saves.match import BARE_HANDS, MOST_HEAD_START, PlayerProfile
from bomber.ui.draw.canvas import CENTRED
from bomber.ui.draw.styles import SAND
from bomber.ui.kit import Button, Chooser, Column, Label, MenuSheet, Panel, Row, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.lobby.cards import handicap_title, portrait
from bomber.ui.screens.lobby.name import NameScreen
from bomber.ui.screens.screen import Navigator


class SeatScreen(Page):
    """A person chooses their own hero, name and team, and the lobby's owner chooses the rest."""

    def __init__(self, navigator: Navigator, lobby_state: LobbyState, seat_index: int) -> None:
        super().__init__(navigator)
        self._lobby_state = lobby_state
        # The seat and its index as last seen, which are still drawn if the seat goes.
        self._last_index, self._last_seat = seat_index, lobby_state.seats[seat_index]
        self._bots_before = sum(1 for seat in lobby_state.seats[:seat_index] if seat.bot_skill)

    @property
    def _seat_index(self) -> int | None:
        """The seat's current index, or None if it has gone. Indices shift as network guests join and leave."""
        device = self._last_seat.device
        seat_indexes = [seat_index for seat_index, seat in enumerate(self._lobby_state.seats) if seat.device == device]
        first = 0 if device else self._bots_before  # Bots have no device, so they are told apart by their order.
        return seat_indexes[first] if first < len(seat_indexes) else None

    @property
    def _seat(self) -> Seat:
        if (seat_index := self._seat_index) is not None:
            self._last_index, self._last_seat = seat_index, self._lobby_state.seats[seat_index]
        return self._last_seat

    @property
    def _profile(self) -> PlayerProfile:
        """By default, the seat's index picks the hero."""
        return self._seat.profile or PlayerProfile(hero=self._last_index)

    def update(self, seconds: float) -> None:
        if self._seat_index is None:
            self.navigator.pop()

    def build(self) -> Widget:
        seat, profile = self._seat, self._profile
        is_here = seat.machine is None  # It is not the seat of a player at another machine.
        picture = portrait(profile.hero, HERO_COLOURS[profile.hero], self.seconds_open, side=220)
        card = Column(picture, Label(seat.controller_name, 20, SAND, CENTRED, lines=2), justify=CENTRED)
        settings = Column(
            *(self._hero_and_name_controls() if is_here else ()),
            self._skill() if seat.bot_skill else None,
            *(self._battle_settings() if self._lobby_state.game_type is GameType.BATTLE else ()),
            gap=8,
            justify=CENTRED,
            grow=1,
        )
        return MenuSheet(
            profile.name_in(self._lobby_state.pack),
            Row(Panel(card, width=260), settings, gap=36, height=320),
            footer=[
                Button(_("Done"), self.back),
                Button(pgettext("a player", "Remove"), self._remove if is_here else None),
            ],
            width=920,
        )

    def _hero_and_name_controls(self) -> list[Widget]:
        rename = partial(NameScreen, self.navigator, self._profile, partial(self._change, "name"))
        return [
            Chooser(_("Hero"), self._heroes(), self._profile.hero, partial(self._change, "hero")),
            Button(_("Change the name"), lambda: self.navigator.push(rename())),
        ]

    def _skill(self) -> Widget:
        seat, skills = self._seat, {skill: bot_title(skill) for skill in self._lobby_state.pack.skills.values()}
        assert seat.bot_skill
        return Chooser(_("Skill"), skills, seat.bot_skill, lambda skill: self._reseat(replace(seat, bot_skill=skill)))

    def _battle_settings(self) -> list[Widget]:
        seat, handicap, is_editable = self._seat, self._profile.handicap, self._lobby_state.is_editable
        teams = {team: team_name(team) for team in range(MOST_PLAYERS)}
        handicaps = {step: handicap_title(step) for step in range(BARE_HANDS, MOST_HEAD_START + 1)}

        def join(team: int) -> None:
            self._reseat(replace(seat, team=team))

        return [
            Chooser(_("Team"), teams, seat.team, join if is_editable or seat.is_a_person_here else None),
            Chooser(_("Handicap"), handicaps, handicap, partial(self._change, "handicap") if is_editable else None),
            Label(self._explain(handicap), 16, SAND, CENTRED, lines=2, height=44),
        ]

    def _explain(self, handicap: int) -> str:
        if handicap == BARE_HANDS:
            return _("Starts with no items at all.")
        pack = self._lobby_state.pack
        items = format_list(f"{pack_text(pack.item_looks[name].title)} ×{handicap}" for name in pack.handicap_items)
        return _("Also starts with {items}.", items=items) if handicap else ""

    def on_unplugged(self, device: Device) -> None:
        """Goes back to the lobby, which removes the device's player."""
        self.navigator.pop()
        self.navigator.screens[-1].on_unplugged(device)

    def _heroes(self) -> dict[int, str]:
        """Returns the heroes that this seat may choose: all but those of other people. A bot gives up its hero."""
        seats = self._lobby_state.seats
        taken = {
            profile.hero
            for seat, profile in zip(seats, profiles_of(seats), strict=True)
            if seat.device and seat is not self._seat
        }
        return {hero: details.name for hero, details in enumerate(self.navigator.pack.heroes) if hero not in taken}

    def _change(self, field: str, value: object) -> None:
        self._reseat(replace(self._seat, profile=structs.replace(self._profile, **{field: value})))

    def _reseat(self, seat: Seat) -> None:
        if (seat_index := self._seat_index) is not None:
            self._lobby_state.reseat(seat_index, seat)

    def _remove(self) -> None:
        self.navigator.pop()
        if (seat_index := self._seat_index) is not None:
            self._lobby_state.remove(seat_index)
