"""One game played by bots, with one life and the starting powers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bomber.bots import Bot
from bomber.generate import Plan, deal
from bomber.model.grid import Cell
from bomber.model.rules import Rules
from bomber.model.skill import Skill
from bomber.replay import Recorder, Replay
from bomber.sim import Command, Game, Outcome, step
from bomber.sim.battle import winning_team
from bomber.sim.events import Cause, Event, ItemTaken, PlayerFell
from bomber.sim.game import Party
from bomber.sim.match import battle_round


@dataclass(frozen=True)
class Attempt:
    seed: int
    ticks: int
    winner: int | None  # The number of the player who cleared the level or won the round.
    losses: list[tuple[Cause, Cell]]
    items_found: list[str]


@dataclass(frozen=True)
class Trial:
    """A level and who plays it. In an arena the skills go to the starts in turn."""

    plan: Plan
    rules: Rules
    skills: tuple[Skill, ...]
    has_monsters: bool = True

    def play(self, seed: int) -> Attempt:
        return self.task(seed)()

    def task(self, seed: int) -> Callable[[], Attempt]:
        """It holds the deal and not the map's pictures, so it is quick to send to another process."""
        return partial(_play, self._game_maker(seed), self.skills)

    def record(self, seed: int, title: str) -> tuple[Attempt, Replay]:
        game = self._game_maker(seed)()
        recorder = Recorder(game, title)
        return _play_out(game, self.skills, recorder.step), recorder.replay

    def _game_maker(self, seed: int) -> Callable[[], Game]:
        level = deal(self.plan, seed)
        if not self.plan.spec.is_arena:
            return partial(Game, level, replace(self.rules, max_lives=1), Party(lives=1))
        return partial(battle_round, level, self.rules, range(len(level.starts)), self.has_monsters)


def _play(new_game: Callable[[], Game], skills: Sequence[Skill]) -> Attempt:
    game = new_game()
    return _play_out(game, skills, partial(step, game))


def _play_out(game: Game, skills: Sequence[Skill], advance: Callable[[Sequence[Command]], list[Event]]) -> Attempt:
    bots = [Bot(game, number, skills[number % len(skills)]) for number in range(len(game.players))]
    losses, items_found = [], []
    while not game.outcome:
        for event in advance([bot() for bot in bots]):
            if isinstance(event, PlayerFell):
                losses.append((event.cause, event.player.cell))
            elif isinstance(event, ItemTaken):
                items_found.append(event.item.name)
    if game.outcome is Outcome.OUT_OF_TIME:
        losses.append((Cause.TIME, game.players[0].cell))
    winner = winning_team(game) if game.is_battle else 0 if game.outcome is Outcome.CLEARED else None
    return Attempt(game.level.seed, game.tick, winner, losses, items_found)
