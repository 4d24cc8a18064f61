"""Who steers each player."""

from collections.abc import Sequence
from dataclasses import dataclass

from bomber.language import N_, _
from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS
from bomber.model.skill import Skill
from bomber.saves.match import PlayerProfile
from bomber.saves.options import GAMEPAD, LEFT_KEYS, RIGHT_KEYS
from bomber.sim.battle.match import team_letter


@dataclass(frozen=True)
class Device:
    """One of the two sets of keys, or a gamepad."""

    layout: str  # LEFT_KEYS, RIGHT_KEYS or GAMEPAD.
    pad_number: int = 0  # Gamepads are numbered from 1. A set of keys has 0.
    machine: int | None = None  # The number of the machine that has the device. None is this machine.

    @property
    def key(self) -> str:
        """The name under which settings for this device are saved."""
        return f"{self.layout}{self.pad_number or ''}"


KEYBOARD_DEVICES = Device(LEFT_KEYS), Device(RIGHT_KEYS)


@dataclass(frozen=True)
class Seat:
    """Who controls one player: a bot (`bot_skill`), a person with one `device`, or else a person using any device."""

    device: Device | None = None
    bot_skill: Skill | None = None
    team: int = 0
    # The player's hero, name and handicap. With None, the seat's position in the list picks the hero.
    profile: PlayerProfile | None = None

    @property
    def machine(self) -> int | None:
        return self.device.machine if self.device else None

    @property
    def is_a_person_here(self) -> bool:
        return not self.bot_skill and self.machine is None

    @property
    def controller_name(self) -> str:
        if self.bot_skill:
            return bot_title(self.bot_skill)
        if self.device is None:
            return _("You")
        if self.machine is not None:
            return _("Guest")
        if self.device.layout == GAMEPAD:
            return _("Gamepad {number}", number=self.device.pad_number)
        return _("Keys {number}", number=KEYBOARD_DEVICES.index(self.device) + 1)


SOLO_SEATS = (Seat(),)
DEFAULT_BOT_SKILL = "regular"  # The skill of a bot for which none was chosen.
BOT_TITLES = {"novice": N_("Novice bot"), "regular": N_("Regular bot"), "expert": N_("Expert bot")}


def bot_title(skill: Skill) -> str:
    """Returns what a bot of this skill is called. A pack may have skills of its own."""
    return _(BOT_TITLES[skill.name]) if skill.name in BOT_TITLES else _("{skill} bot", skill=skill.name.title())


def you_against_bots(pack: Pack, players: int, team_count: int = MOST_PLAYERS) -> tuple[Seat, ...]:
    """Returns seats for one person and then bots, put into the teams in turn. By default, each is a team of one."""
    return Seat(), *(
        Seat(bot_skill=pack.skills[DEFAULT_BOT_SKILL], team=seat % team_count) for seat in range(1, players)
    )


def profiles_of(seats: Sequence[Seat]) -> list[PlayerProfile]:
    return [seat.profile or PlayerProfile(hero=index) for index, seat in enumerate(seats)]


def team_name(team: int) -> str:
    return _("Team {letter}", letter=team_letter(team))
