"""Teaches the game in a tutorial level, a few words at a time, as each becomes useful."""

from collections.abc import Callable, Mapping, Sequence

from bomber.language import _, pack_text
from bomber.model.grid import Cell, distance
from bomber.model.theme import Word
from bomber.sim import Game
from bomber.sim.campaign.exits import usable_exit
from bomber.sim.state.events import Cue, CueEvent, EnemyDefeated, Event
from bomber.ui.draw.prompts import Prompt
from bomber.ui.input.controls import Action

BLASTS_COACHED = 3  # The cells that a bomb will hit are marked until this many bombs have exploded.
WALK_TAUGHT_CELLS = 2  # A player who gets this far from the start knows how to walk.
ENEMY_IS_NEAR_CELLS = 5


class Coach:
    def __init__(self, prompt: Callable[[Action | None, str], Prompt], words: Mapping[Word, str]) -> None:
        """`prompt` labels an action's keys, where None stands for walking. `words` has the pack's own wording."""
        self._prompt, self._words = prompt, words
        self._has_walked = self._has_broken_a_brick = self._has_won_a_fight = False
        self._blasts = 0

    def react(self, game: Game, events: Sequence[Event]) -> None:
        player = game.players[0]  # Only a game for one player has a coach.
        # A player who has already laid a bomb is past the hint to walk.
        self._has_walked |= distance(player.cell, player.start) >= WALK_TAUGHT_CELLS or bool(game.bombs)
        for event in events:
            match event:
                case CueEvent(cue=Cue.BOMB_WENT_OFF):
                    self._blasts += 1
                case CueEvent(cue=Cue.BRICK_BROKE):
                    self._has_broken_a_brick = True
                case EnemyDefeated():
                    self._has_won_a_fight = True

    def cells_to_avoid(self, game: Game) -> set[Cell]:
        bombs = game.bombs if self._blasts < BLASTS_COACHED else ()
        return {
            cell
            for bomb in bombs
            for cell in bomb.blast.cells(bomb.cell, game.terrain.in_reach_of_blasts, game.terrain.bricks)
        }

    def advice(self, game: Game) -> tuple[Prompt, Cell] | None:
        """Returns the next hint and the cell to show it at, or None if there is nothing to say."""
        player = game.players[0]
        if player.died_at is not None or game.outcome:
            return None
        if player.cell in self.cells_to_avoid(game):
            return Prompt(keys=(), meaning=_("Get off the marked cells!")), player.cell
        if game.bombs:
            return None
        if not self._has_walked:
            return self._prompt(None, _("Walk")), player.cell
        if not self._has_broken_a_brick:
            return self._prompt(Action.BOMB, pack_text(self._words[Word.BOMB_A_BRICK])), player.cell
        near = [enemy for enemy in game.enemies if distance(enemy.cell, player.cell) <= ENEMY_IS_NEAR_CELLS]
        if near and not self._has_won_a_fight:
            return Prompt(keys=(), meaning=_("Lay a bomb in its way")), player.cell
        if way_out := usable_exit(game):
            return Prompt(keys=(), meaning=pack_text(self._words[Word.WAY_OUT])), way_out
        return None
