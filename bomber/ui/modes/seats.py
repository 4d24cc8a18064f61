"""Who steers each player, and the start of a recorded game between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from bomber.bots import Bot
from bomber.model.pack import LevelSpec, Pack
from bomber.model.skill import Skill
from bomber.replay import Recorder
from bomber.saves.options import GAMEPAD
from bomber.sim import Game
from bomber.sim.match import team_letter
from bomber.ui.input.controls import KEY_SETS, Device
from bomber.ui.live_game import LiveGame, Pilot

if TYPE_CHECKING:
    from bomber.ui.app import App


@dataclass(frozen=True)
class Seat:
    """A bot, a person with one device, or with neither a person who has them all."""

    device: Device | None = None
    skill: Skill | None = None
    team: int = 0

    @property
    def title(self) -> str:
        if self.skill:
            return f"{self.skill.name.title()} bot"
        if self.device is None:
            return "You"
        is_pad = self.device.layout == GAMEPAD
        return f"Gamepad {self.device.pad_number}" if is_pad else f"Keys {KEY_SETS.index(self.device) + 1}"


ALONE = (Seat(),)
SPARRING_SKILL = "regular"


def you_against_bots(pack: Pack, arena: LevelSpec) -> tuple[Seat, ...]:
    rivals = range(1, len(arena.template.starts))
    return Seat(), *(Seat(skill=pack.skills[SPARRING_SKILL], team=team) for team in rivals)


def team_name(team: int) -> str:
    return f"Team {team_letter(team)}"


def seated(app: "App", game: Game, seats: Sequence[Seat], title: str) -> LiveGame:
    pilots: list[Pilot] = [
        Bot(game, number, seat.skill) if seat.skill else partial(app.controls.command, seat.device)
        for number, seat in enumerate(seats)
    ]
    return LiveGame(game, pilots, Recorder(game, title, app.pack.folder))
