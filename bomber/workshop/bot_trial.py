"""Bots' games of one level, with one life and the starting powers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from bomber.generate import Plan, deal
from bomber.model.grid import Cell
from bomber.model.rules import Rules
from bomber.model.skill import Skill
from bomber.modes.attempt import Attempt
from bomber.modes.seats import Seat
from bomber.modes.tryout import tryout
from bomber.replay import Replay
from bomber.sim import Outcome, Setup
from bomber.sim.events import Cause, ItemTaken, PlayerFell
from bomber.sim.last_standing import winning_team


@dataclass(frozen=True)
class Result:
    seed: int
    ticks: int
    winner: int | None  # The player who cleared the level or won the round.
    losses: list[tuple[Cause, Cell]]
    items_found: list[str]


@dataclass(frozen=True)
class BotTrial:
    """A level and who plays it. In an arena the skills go to the starts in turn."""

    plan: Plan
    rules: Rules
    skills: tuple[Skill, ...]
    has_monsters: bool = True

    def play(self, seed: int) -> Result:
        return self.task(seed)()

    def task(self, seed: int) -> Callable[[], Result]:
        """It holds the deal and not the map's pictures, so it is quick to send to another process."""
        return partial(_play_out, self._setup(seed), self.skills)

    def record(self, seed: int, title: str) -> tuple[Result, Replay]:
        replay = Replay(title, None, self._setup(seed))
        return _play_out(replay.setup, self.skills, replay), replay

    def _setup(self, seed: int) -> Setup:
        return tryout(deal(self.plan, seed), replace(self.rules, lives=1, max_lives=1), self.has_monsters)


def _play_out(setup: Setup, skills: tuple[Skill, ...], replay: Replay | None = None) -> Result:
    seats = [Seat(skill=skills[player % len(skills)]) for player in range(len(setup.party.items))]
    attempt, losses, items_found = Attempt(setup, seats, replay), [], []
    while not attempt.is_over:
        for event in attempt.advance():
            if isinstance(event, PlayerFell):
                losses.append((event.cause, event.cell))
            elif isinstance(event, ItemTaken):
                items_found.append(event.item)
    game = attempt.game
    if game.outcome is Outcome.OUT_OF_TIME:
        losses.append((Cause.TIME, game.players[0].cell))
    winner = winning_team(game) if game.outcome in (Outcome.CLEARED, Outcome.ROUND_OVER) else None
    return Result(setup.level.seed, game.tick, winner, losses, items_found)
