"""What a person can see of a game. The rest of a bot knows the game only through this.

A set of cells is one integer, a bit a cell, which makes a flood fill a few shifts.
"""

from collections.abc import Iterable

from bomber.model.grid import DIRECTIONS, Cell, Direction, distance
from bomber.sim import Game
from bomber.sim.events import Cue, Happened
from bomber.sim.pieces import Bomb, Enemy, Flame, Player

Cells = int
NEWS = (Cue.BOMB_LAID, Cue.BOMB_KICKED)
NEWS_CELLS = 4


class Sight:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.rules, self.floors, self.is_battle = game.rules, game.level.floors, game.is_battle
        self.friendly_fire = game.first_party.friendly_fire
        self.must_defeat_all = game.level.goal.defeat_all_enemies
        self.players: list[Player] = game.players
        self.enemies: list[Enemy] = game.enemies
        self.bombs: dict[Cell, Bomb] = game.bombs
        # A spare column keeps a shift from wrapping round to the next row.
        self.stride = game.level.width + 1
        level = game.level
        inset = max(0, min(level.width, level.height) // 2 - 1)
        self.middle = self.cells(
            (x, y) for y in range(inset, level.height - inset) for x in range(inset, level.width - inset)
        )
        self.belts = self.cells(self.floors.conveyors)
        self._board_changes: object = None
        self._blasts: dict[tuple[Cells, int, Cells], Cells] = {}
        self.look()

    def look(self) -> None:
        game = self._game
        self.tick = game.tick
        self.flames: dict[Cell, Flame] = game.flames
        self.walls_are_closing, self.marked = bool(game.doomed), game.marked_cells
        changes = len(game.bricks), len(game.items), len(game.crushed), len(game.enemies), game.falls
        if changes == self._board_changes:
            return
        if self._board_changes is None or game.crushed:
            self.floor = self.cells(game.floor & game.reachable)
        self._board_changes = changes
        self._blasts.clear()
        self.bricks = self.cells(game.bricks)
        self.ground = self.floor & ~self.bricks
        self.items = self.cells(game.items.keys() - game.bricks)
        self.glints = self.cells(game.glinting_bricks)
        exit_cell = game.level.exit
        self.exit = self.bit(exit_cell) if exit_cell and (game.exit_is_revealed or exit_cell not in game.bricks) else 0
        self.exit_is_open = game.exit_is_open

    def has_news(self, me: Player) -> bool:
        """Whether someone else has just laid or kicked a bomb nearby."""
        for event in self._game.events:
            bomb = self.bombs.get(event.cell) if type(event) is Happened and event.cue in NEWS else None
            if bomb and (bomb.kicker or bomb.owner) is not me and distance(bomb.cell, me.cell) <= NEWS_CELLS:
                return True
        return False

    def rivals_of(self, me: Player) -> list[Player]:
        return [other for other in self.players if other.team != me.team and other.fell_at is None]

    def rival_cells(self, me: Player) -> Cells:
        return self.cells({rival.cell for rival in self.rivals_of(me)})

    def friends_of(self, me: Player) -> list[Player]:
        return [other for other in self.players if other.team == me.team and other.fell_at is None and other is not me]

    def has_a_bomb(self, player: Player) -> bool:
        return [bomb.owner for bomb in self.bombs.values()].count(player) < player.powers.bombs

    def bit(self, cell: Cell) -> Cells:
        return 1 << cell[1] * self.stride + cell[0]

    def cells(self, cells: Iterable[Cell]) -> Cells:
        stride = self.stride
        return sum([1 << y * stride + x for x, y in cells])

    def shifted(self, cells: Cells, direction: Direction) -> Cells:
        by = direction[1] * self.stride + direction[0]
        return cells << by if by > 0 else cells >> -by

    def beside(self, cells: Cells) -> Cells:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def blast(self, origins: Cells, range_cells: int, stoppers: Cells) -> Cells:
        """What bombs on `origins` would burn, if flames ended in `stoppers`."""
        key = origins, range_cells, stoppers
        if (burnt := self._blasts.get(key)) is None:
            burnt = origins
            for direction in DIRECTIONS:
                tips = origins
                for _ in range(range_cells):
                    tips = self.shifted(tips, direction) & self.floor
                    burnt |= tips
                    if not (tips := tips & ~stoppers):
                        break
            self._blasts[key] = burnt
        return burnt
