"""What a bot can see of a level's tasks, and of what a battle is fought over."""

from collections.abc import Sequence

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception.base import BaseView
from bomber.model.goal import Collect, Survive
from bomber.sim.battle.hill import announced_next_middle, cells_of
from bomber.sim.state import tasks
from bomber.sim.state.entities import Crown, Enemy, Flag


class GoalView(BaseView):
    @property
    def has_items_to_collect(self) -> bool:
        game = self._game
        return any(isinstance(task, Collect) and tasks.left_to_do(game, task) for task in game.goal.tasks)

    def sees_enough_to_collect(self, area: CellBitmask) -> bool:
        """Whether the items that lie in the open in this area would finish every task of collecting."""
        game, in_sight = self._game, self.wanted_items & area
        names = [name for cell, name in game.items.items() if self.board.bit(cell) & in_sight]
        to_collect = (task for task in game.goal.tasks if isinstance(task, Collect))
        return all(names.count(task.kind) >= tasks.left_to_do(game, task) for task in to_collect)

    @property
    def goal_items(self) -> CellBitmask:
        """The items in sight that the goal asks for, or that something on the map takes as payment."""
        game = self._game
        return (
            self.board.cells([cell for cell, name in game.items.items() if tasks.is_needed_item(game, name)])
            & self.wanted_items
        )

    @property
    def has_only_to_wait(self) -> bool:
        """Whether every task is done, apart from surviving until a time."""
        game = self._game
        return all(isinstance(task, Survive) or not tasks.left_to_do(game, task) for task in game.goal.tasks)

    @property
    def enemies_to_defeat(self) -> Sequence[Enemy]:
        """The enemies that the goal asks the players to defeat."""
        enemies_to_defeat = tasks.enemies_to_defeat(self._game)
        return list(filter(self._can_see, enemies_to_defeat)) if self.board.concealing_cells else enemies_to_defeat

    @property
    def crown(self) -> Crown | None:
        return self._game.crown

    @property
    def hill(self) -> CellBitmask:
        """The hill's cells, or those of the next hill once it is marked."""
        hill = self._game.hill
        return (
            self.board.cells(cells_of(self._game, announced_next_middle(self._game, hill) or hill.middle))
            if hill
            else 0
        )

    @property
    def flags(self) -> Sequence[Flag]:
        return self._game.flags

    @property
    def our_paint(self) -> CellBitmask:
        return self.board.cells([cell for cell, team in self._game.paint.items() if team == self.me.team])

    @property
    def progress(self) -> tuple[int, int]:
        """The score, and the hits that the enemies in sight can still take. It changes when the bot gets anywhere."""
        return self._game.score, sum(enemy.hits_left for enemy in self.enemies)
