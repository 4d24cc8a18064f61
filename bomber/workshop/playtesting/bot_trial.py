"""Bots play one level on its own, with its kit and one life."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from bomber.generate import Plan, deal
from bomber.model.goal import Ending
from bomber.model.party import MOST_PLAYERS
from bomber.model.skill import Skill
from bomber.modes.attempt import Attempt, without_puzzle_rules
from bomber.modes.kit import with_kit
from bomber.modes.seats import Seat
from bomber.modes.tryout import tryout_setup
from bomber.replay import Replay
from bomber.sim import Setup
from bomber.sim.state.events import Event
from bomber.workshop.playtesting.observer import Result, play_and_observe


@dataclass(frozen=True)
class BotTrial:
    """A level and who plays it. In an arena the skills go to the starts in turn."""

    plan: Plan
    skills: tuple[Skill, ...]
    has_monsters: bool = True  # Whether an arena's enemies are let in.
    contest: Ending = Ending.LAST_STANDING  # What decides an arena's round.
    team_count: int = MOST_PLAYERS  # An arena's bots go into this many teams in turn. By default each is alone.

    def play(self, seed: int, before_each_tick: Callable[[], None] = lambda: None) -> Result:
        attempt = self._attempt(self._setup(seed))

        def advance() -> list[Event]:
            before_each_tick()
            return attempt.advance()

        return play_and_observe(attempt, advance)

    def record(self, seed: int, title: str) -> tuple[Result, Replay]:
        # With no pack folder, the replay is shown with the built-in pack's pictures.
        replay = Replay(title, pack_folder=None, setup=self._setup(seed))
        attempt = self._attempt(replay.setup, replay)
        return play_and_observe(attempt, attempt.advance), replay

    def _setup(self, seed: int) -> Setup:
        spec = self.plan.spec
        rules = replace(spec.rules, lives=1, max_lives=1)
        setup = tryout_setup(deal(self.plan, seed), rules, self.has_monsters, self.contest, self.team_count)
        # A puzzle becomes an ordinary level with a clock, since a bot never gives up.
        return without_puzzle_rules(with_kit(setup, spec))

    def _attempt(self, setup: Setup, replay: Replay | None = None) -> Attempt:
        seats = [Seat(bot_skill=self.skills[player % len(self.skills)]) for player in range(setup.party.player_count)]
        return Attempt(setup, seats, replay)
