"""Bots play one level on its own, with its kit and one life."""

from dataclasses import dataclass

from msgspec.structs import replace

from bomber.generate import Plan, deal
from bomber.model.skill import Skill
from bomber.modes.attempt import Attempt
from bomber.modes.kit import with_kit
from bomber.modes.seats import Seat
from bomber.modes.tryout import tryout
from bomber.replay import Replay
from bomber.sim import Setup
from bomber.workshop.playtesting.observer import Result, observe


@dataclass(frozen=True)
class BotTrial:
    """A level and who plays it. In an arena the skills go to the starts in turn."""

    plan: Plan
    skills: tuple[Skill, ...]
    has_monsters: bool = True  # Whether an arena's enemies are let in.

    def play(self, seed: int) -> Result:
        return self._play_out(self._setup(seed))

    def record(self, seed: int, title: str) -> tuple[Result, Replay]:
        replay = Replay(title, pack_folder=None, setup=self._setup(seed))
        return self._play_out(replay.setup, replay), replay

    def _setup(self, seed: int) -> Setup:
        spec = self.plan.spec
        rules = replace(spec.rules, lives=1, max_lives=1)
        return with_kit(tryout(deal(self.plan, seed), rules, self.has_monsters), spec)

    def _play_out(self, setup: Setup, replay: Replay | None = None) -> Result:
        seats = [Seat(skill=self.skills[player % len(self.skills)]) for player in range(len(setup.party.items))]
        attempt = Attempt(setup, seats, replay)
        return observe(attempt, attempt.advance)
