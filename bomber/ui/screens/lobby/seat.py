"""The screens for changing one player's hero, name, team and handicap.

A persona is a player's hero, name and handicap. A bot's seat has a `skill`, and a person's has a `device`.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from unicodedata import bidirectional, category, normalize

from msgspec import structs

from bomber.model.party import LONGEST_NAME, MOST_PLAYERS
from bomber.modes.lineup import GameType, Lineup
from bomber.modes.seats import Device, Seat, personas_of, team_name
from bomber.paint.fonts import missing_characters
from bomber.saves.match import BARE_HANDS, MOST_HEAD_START, Persona
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import GOLD, SAND, SUNKEN_PANEL
from bomber.ui.screens.common import text_entry
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, BUTTON_PITCH, Button, Menu, choice_among, locked
from bomber.ui.screens.screen import Navigator

SHEET = Box(200, 110, 880, 490)
PORTRAIT = Box(230, 190, 250, 300)
HANDICAPS = {BARE_HANDS: "Bare hands", 0: "None"} | {
    step: f"Head start +{step}" for step in range(1, MOST_HEAD_START + 1)
}
NAME_PUNCTUATION = " -'\u2019."
RIGHT_TO_LEFT = "R", "AL"  # Unicode's bidirectional classes for such scripts.
NAME_RULE = "A name can have only Latin, Greek or Cyrillic letters, digits, spaces and - ' ."


class SeatScreen(Menu):
    def __init__(self, navigator: Navigator, lineup: Lineup, place: int) -> None:
        super().__init__(navigator)
        self._lineup = lineup
        # The seat and its index as last seen, which are still drawn if the seat goes.
        self._last_place, self._last_seat = place, lineup.seats[place]
        self._bots_before = sum(bool(seat.skill) for seat in lineup.seats[:place])

    @property
    def _place(self) -> int | None:
        """The seat's current index, or None if it has gone. Indices shift as network guests join and leave."""
        device = self._last_seat.device
        places = [place for place, seat in enumerate(self._lineup.seats) if seat.device == device]
        first = 0 if device else self._bots_before  # Bots have no device, so they are told apart by their order.
        return places[first] if first < len(places) else None

    @property
    def _seat(self) -> Seat:
        if (place := self._place) is not None:
            self._last_place, self._last_seat = place, self._lineup.seats[place]
        return self._last_seat

    @property
    def _persona(self) -> Persona:
        return self._seat.persona or Persona(hero=self._last_place)  # By default, the seat's index picks the hero.

    def update(self, seconds: float) -> None:
        if self._place is None:
            self.navigator.pop()

    def buttons(self) -> list[Button]:
        """Returns the buttons. A person chooses their own hero and name, and the lineup's owner chooses the rest."""
        seat, persona, reseat = self._seat, self._persona, self._reseat
        rows = (Box(510, PORTRAIT.top + row * BUTTON_PITCH, 540, BUTTON_HEIGHT) for row in range(MOST_PLAYERS))
        rename = partial(NameScreen, self.navigator, persona, partial(self._change, "name"))
        buttons: list[Button] = []
        if is_here := seat.machine is None:  # It is not the seat of a player at another machine.
            buttons += [
                choice_among("Hero", next(rows), self._heroes(), persona.hero, partial(self._change, "hero")),
                Button("Change the name", next(rows), lambda: self.navigator.push(rename())),
            ]
        if seat.skill:
            skills = {skill: skill.name.title() for skill in self._lineup.pack.skills.values()}
            buttons.append(
                choice_among("Skill", next(rows), skills, seat.skill, lambda skill: reseat(replace(seat, skill=skill)))
            )
        if self._lineup.game_type is GameType.BATTLE:
            teams = {team: team_name(team) for team in range(MOST_PLAYERS)}
            battle_settings = [
                choice_among("Team", next(rows), teams, seat.team, lambda team: reseat(replace(seat, team=team))),
                choice_among("Handicap", next(rows), HANDICAPS, persona.handicap, partial(self._change, "handicap")),
            ]
            # A network guest sees the host's lineup, but may not change it.
            buttons += battle_settings if self._lineup.is_mine else map(locked, battle_settings)
        return [
            *buttons,
            Button("Done", Box(MIDDLE - 250, 530, 240, BUTTON_HEIGHT), self.back),
            Button("Remove", Box(MIDDLE + 10, 530, 240, BUTTON_HEIGHT), self._remove if is_here else None),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        persona, pack = self._persona, self._lineup.pack
        self.draw_sheet(canvas, SHEET, persona.name_in(pack))
        canvas.panel(PORTRAIT, SUNKEN_PANEL)
        walk_frame = 2 + int(self.age * 9) % 6  # Columns 2 to 7 of a hero's sheet are the walk, shown at 9 a second.
        canvas.picture(textures.HEROES[persona.hero], PORTRAIT.centre_x, PORTRAIT.top + 120, 200, column=walk_frame)
        canvas.text(
            self._seat.controller_name, PORTRAIT.centre_x, PORTRAIT.bottom - 40, 20, SAND, room=PORTRAIT.width - 20
        )
        if persona.handicap and self._lineup.game_type is GameType.BATTLE:
            extras = ", ".join(f"{pack.item_looks[name].title} ×{persona.handicap}" for name in pack.head_start)
            words = "Starts with no items at all." if persona.handicap == BARE_HANDS else f"Also starts with {extras}."
            canvas.paragraph(words, Box(510, 450, 540, 44), 16, SAND, CENTRED)

    def on_unplugged(self, device: Device) -> None:
        self.navigator.pop()
        self.navigator.screens[-1].on_unplugged(device)

    def _heroes(self) -> dict[int, str]:
        """Returns the heroes that this seat may choose: all but those of other people. A bot gives up its hero."""
        seats = self._lineup.seats
        taken = {
            persona.hero
            for seat, persona in zip(seats, personas_of(seats), strict=True)
            if seat.device and seat is not self._seat
        }
        return {hero: details.name for hero, details in enumerate(self.navigator.pack.heroes) if hero not in taken}

    def _change(self, field: str, value: object) -> None:
        self._reseat(replace(self._seat, persona=structs.replace(self._persona, **{field: value})))

    def _reseat(self, seat: Seat) -> None:
        if (place := self._place) is not None:
            self._lineup.reseat(place, seat)

    def _remove(self) -> None:
        self.navigator.pop()
        if (place := self._place) is not None:
            self._lineup.remove(place)


class NameScreen(text_entry.TypingScreen):
    accept_label = "Done"

    def __init__(self, navigator: Navigator, persona: Persona, rename: Callable[[str], None]) -> None:
        super().__init__(navigator)
        self.typed = persona.name
        self._heros_name = navigator.pack.heroes[persona.hero].name
        self._rename = rename
        self._shows_the_name_rule = False

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, text_entry.SHEET, "Name")
        hint = "The hero's own name. Type to use another."
        self.draw_field(
            canvas, placeholder=self._heros_name, caption="" if self.typed or self._shows_the_name_rule else hint
        )
        if self._shows_the_name_rule:
            canvas.text(NAME_RULE, MIDDLE, 302, 16, GOLD)

    def on_text(self, text: str) -> None:
        """Adds text to the name. An accent that arrives after its letter is joined to it before the length is cut."""
        refused = {char for char in text if not _suits_a_name(char)}
        self._shows_the_name_rule = any(char.isprintable() for char in refused)
        allowed = "".join(char for char in text if char not in refused)
        self.typed = normalize("NFC", self.typed + allowed).lstrip()[:LONGEST_NAME]

    def accept(self) -> None:
        self._rename(self.typed.strip())
        self.navigator.pop()


def _suits_a_name(char: str) -> bool:
    """Returns whether a name may contain a character.

    The font must have it, and it must not be of a right-to-left script, since the game draws text left to right.
    """
    is_an_accent = category(char) == "Mn"
    is_wanted = char.isalnum() or is_an_accent or char in NAME_PUNCTUATION
    return is_wanted and bidirectional(char) not in RIGHT_TO_LEFT and not missing_characters(char)
