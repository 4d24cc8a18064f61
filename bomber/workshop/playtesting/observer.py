"""Watches bots play one attempt, and records the figures that a designer needs.

An attempt's *tail* is its last stretch of play: the goal's last step, and the walk to the exit. Here a *step* is one
enemy to defeat, one hit on a boss, or one item to collect.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bomber.model.goal import Collect
from bomber.model.grid import Cell
from bomber.modes.attempt import Attempt
from bomber.sim import Game, Outcome
from bomber.sim.battle.contests import winning_team
from bomber.sim.campaign.run import Run
from bomber.sim.state import tasks
from bomber.sim.state.entities import Powers
from bomber.sim.state.events import Cause, Cue, CueEvent, Event, ItemTaken, PlayerDied

CAUSES_OF_OUTCOMES: dict[Outcome | None, Cause] = {
    Outcome.OUT_OF_TIME: Cause.TIME,
    Outcome.OUT_OF_BOMBS: Cause.OUT_OF_BOMBS,
}


class Loss(NamedTuple):
    tick: int
    cause: Cause
    cell: Cell
    enemy_kind: str | None = None
    terrain_kind: str | None = None


@dataclass(frozen=True)
class Result:
    """What happened in one attempt."""

    seed: int
    ticks: int
    winning_team: int | None  # The team that cleared the level or won the round.
    losses: list[Loss]
    items_found: list[str]
    starting_powers: Powers  # The first player's.
    lasting_pickups: int  # Items taken that the player keeps.
    wasted_pickups: int  # The lasting pickups that changed no power.
    tail_ticks: int  # The time spent on the goal's last step and on the way to the exit.
    has_every_star: bool
    reached_closing_walls: bool
    boss_ticks: int  # The ticks that each boss spent on the board, added up.
    boss_guarded_ticks: int  # The boss ticks in which a flame could not hurt the boss.
    upgrades: frozenset[str] = frozenset()  # The upgrades with which the run came to this level.
    has_had_no_game_over: bool = True  # In the run, up to the end of this level.


def play_and_observe(attempt: Attempt, advance: Callable[[], list[Event]]) -> Result:
    """Plays an attempt and returns its result. A round is played to its end, and a level to its end or first death."""
    game = attempt.game
    recorder, powers = _Recorder(game), game.players[0].powers
    is_a_level = game.goal.has_an_exit
    while not (attempt.is_over or (recorder.losses and is_a_level)):
        if events := advance():
            recorder.take(game, events)
        recorder.watch_bosses(game)
    if cause := CAUSES_OF_OUTCOMES.get(game.outcome):
        recorder.losses.append(Loss(game.tick, cause, game.players[0].cell))
    is_won = game.outcome in (Outcome.CLEARED, Outcome.ROUND_OVER)
    # This run is made only to ask which stars the attempt earned.
    run = Run(level_index=0, seed=game.level.seed, party=game.setup.party)
    return Result(
        seed=game.level.seed,
        ticks=game.tick,
        winning_team=winning_team(game) if is_won else None,
        losses=recorder.losses,
        items_found=recorder.items_found,
        starting_powers=powers,
        lasting_pickups=recorder.lasting_pickups,
        wasted_pickups=recorder.wasted_pickups,
        tail_ticks=max(0, game.tick - max(recorder.tail_start_tick, game.goal.survival_ticks)),
        has_every_star=is_won and all(run.stars(game).values()),
        reached_closing_walls=bool(game.fallen_walls),
        boss_ticks=recorder.boss_ticks,
        boss_guarded_ticks=recorder.boss_guarded_ticks,
    )


class _Recorder:
    """Collects the figures from each tick's events."""

    def __init__(self, game: Game) -> None:
        self.losses: list[Loss] = []
        self.items_found: list[str] = []
        self.lasting_pickups = self.wasted_pickups = self.tail_start_tick = 0
        self.boss_ticks = self.boss_guarded_ticks = 0
        # An enemy that only stands still is a nest, and its time is not counted as a boss's.
        self._boss_kinds = {
            name for name, kind in game.rules.enemies.items() if kind.size_cells > 1 or kind.later_phases
        }
        self._powers = [player.powers for player in game.players]
        self._steps = _steps_left(game)
        self._has_no_goal_steps = not self._steps
        # If the goal has only one step, that step is the level itself and doesn't count as its tail.
        self._steps_in_the_tail = 1 if self._steps > 1 else 0

    def watch_bosses(self, game: Game) -> None:
        """Counts the tick towards the bosses' time on the board. Call it after every tick."""
        for enemy in game.enemies:
            if enemy.kind in self._boss_kinds:
                self.boss_ticks += 1
                if game.tick < enemy.safe_until:
                    self.boss_guarded_ticks += 1

    def take(self, game: Game, events: list[Event]) -> None:
        for event in events:
            match event:
                case PlayerDied():
                    self.losses.append(Loss(event.tick, event.cause, event.cell, event.enemy_kind, event.terrain_kind))
                case CueEvent(cue=Cue.FRIEND_HURT) if game.outcome is Outcome.FRIEND_LOST and not self.losses:
                    self.losses.append(Loss(event.tick, Cause.FRIEND_LOST, event.cell))
                case ItemTaken(player=player, item=name):
                    self.items_found.append(name)
                    if game.rules.items[name].goes_in_inventory:
                        self.lasting_pickups += 1
                        if game.players[player].powers == self._powers[player]:
                            self.wasted_pickups += 1
                    self._powers[player] = game.players[player].powers
                # Opening a door is progress too, as is breaking a brick if the goal is only to find the exit.
                case CueEvent(cue=Cue.DOOR_OPENED):
                    self.tail_start_tick = game.tick
                case CueEvent(cue=Cue.BRICK_BROKE) if self._has_no_goal_steps and not game.goal.survival_ticks:
                    self.tail_start_tick = game.tick
        if self._steps > self._steps_in_the_tail:
            self.tail_start_tick = game.tick
        self._steps = _steps_left(game)


def _steps_left(game: Game) -> int:
    """Returns how much of the goal is left. An enemy or an item is one step, and a boss is one for each hit."""
    kinds = game.rules.enemies
    hits = sum(
        game.hits_to_defeat(enemy) if kinds[enemy.kind].is_a_boss_or_nest else 1
        for enemy in tasks.enemies_to_defeat(game)
    )
    hits += sum(map(len, game.waves_to_come))
    return hits + sum(tasks.left_to_do(game, task) for task in game.goal.tasks if isinstance(task, Collect))
