"""Undo in a puzzle: keeps the state from before each move, and goes back to it.

A *move* is what the player can't take back by walking: laying, kicking or setting off a bomb, any other use of the
action button, pushing a block, and a step onto an arrow or a spring or over floor that feet change.
"""

from bomber.model.grid import DOWN, RIGHT
from bomber.model.units import STEPS_PER_CELL
from bomber.replay import Timeline
from bomber.sim import Command, Game, Outcome
from bomber.sim.players.buttons import available_action
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import BlockPushed, Cue, CueEvent, Event

BOMB_MOVES = Cue.BOMB_LAID, Cue.LINE_LAID, Cue.BOMB_KICKED, Cue.BOMB_THROWN
NEAR_THE_MIDDLE_STEPS = STEPS_PER_CELL // 8


class UndoHistory:
    """Plays a timeline that has one player. The ticks that are undone leave its replay once play goes on."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._starting_state = timeline, timeline.game.copy()
        self._earlier: list[Game] = []  # The state before each move, the oldest first.
        # The last state since the last move in which the hero was well inside a cell. A step is undone to that.
        self._before_the_step: Game | None = None
        # After an undo the game stands still until the player presses something, so that no fuse hurries them.
        self.is_waiting = False

    @property
    def is_stuck(self) -> bool:
        """Whether only an undo or a restart can go on from here."""
        game = self._timeline.game
        return game.outcome is not Outcome.CLEARED and bool(game.outcome or game.deaths)

    def play(self, command: Command) -> list[Event]:
        game = self._timeline.game
        hero = game.players[0]
        # Play stops just before a dead hero would come back, and waits for an undo or a restart.
        would_respawn = hero.died_at is not None and game.tick + 1 >= hero.died_at + game.rules.death_ticks
        if game.outcome or would_respawn or (self.is_waiting and command == IDLE):
            return []
        if self.is_waiting:
            self._forget_what_was_undone()
        before = game.copy()
        steps_off_middle = abs(hero.steps_past_middle(RIGHT)) + abs(hero.steps_past_middle(DOWN))
        if self._before_the_step is None or steps_off_middle <= NEAR_THE_MIDDLE_STEPS:
            self._before_the_step = before
        uses_the_action = command.action and hero.died_at is None and available_action(game, hero) is not None
        events = self._timeline.play([command])
        if uses_the_action or any(map(_is_a_move, events)):
            self._keep(before)
        elif _is_a_step_with_no_way_back(before, game):
            self._keep(self._before_the_step)
        return events

    def undo(self) -> bool:
        """Goes back to before the last move or restart, or else to the start. Returns whether anything changed."""
        return self._go_to(self._earlier.pop() if self._earlier else self._starting_state.copy())

    def restart(self) -> bool:
        """Goes back to the start, and returns whether anything changed. Until play goes on, that can be undone."""
        if (game := self._timeline.game).tick:
            self._earlier.append(game)
        return self._go_to(self._starting_state.copy())

    def _go_to(self, game: Game) -> bool:
        has_changed = game.tick != self._timeline.game.tick
        self._timeline.game, self._before_the_step, self.is_waiting = game, None, True
        return has_changed

    def _keep(self, game: Game) -> None:
        self._earlier.append(game)
        self._before_the_step = None

    def _forget_what_was_undone(self) -> None:
        tick, self.is_waiting = self._timeline.game.tick, False
        self._earlier = [game for game in self._earlier if game.tick < tick]
        if self._timeline.replay:
            self._timeline.replay.cut_after(tick)


def _is_a_move(event: Event) -> bool:
    return isinstance(event, BlockPushed) or (isinstance(event, CueEvent) and event.cue in BOMB_MOVES)


def _is_a_step_with_no_way_back(before: Game, after: Game) -> bool:
    """Whether the step can't be walked back. A fatal step counts too, so that undoing one costs no earlier move."""
    left, entered, terrain = before.players[0].cell, after.players[0].cell, before.terrain
    return left != entered and (
        entered in terrain.one_way
        or entered in terrain.hurting_heroes
        or not terrain.changed_by_feet.isdisjoint((left, entered))
        # Springs and teleporters are moving floors too, so a jump from one to another is not a second move.
        or (left not in terrain.moving_floors and bool(terrain.jumps_from(entered)))
    )
