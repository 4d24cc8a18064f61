"""What a person can see of a game at one moment. The rest of a bot knows the game only through this."""

from collections.abc import Sequence

from bomber.bots.bitboard import Bitboard, Cells
from bomber.model.goal import Survive
from bomber.model.grid import Cell, Direction, around, distance
from bomber.model.kinds import Ability, EnemyKind
from bomber.sim import Game, bombs, exits, tasks, threats
from bomber.sim.closing_walls import marked_cells
from bomber.sim.events import Cue, Happened
from bomber.sim.pieces import Bomb, Enemy, Player

NEWS = (Cue.BOMB_LAID, Cue.BOMB_KICKED)
NEWS_CELLS = 4


def has_news(game: Game, me: Player) -> bool:
    """Whether someone else has just laid or kicked a bomb nearby."""
    for event in game.events:
        bomb = game.bomb_at(event.cell) if type(event) is Happened and event.cue in NEWS else None
        if bomb and bomb.culprit != me.id and distance(bomb.cell, me.cell) <= NEWS_CELLS:
            return True
    return False


class Sight:
    """Made for one thought, and then dropped with all its pieces."""

    def __init__(self, game: Game, me: Player, board: Bitboard) -> None:
        board.show(game.terrain, game.items)
        self._game, self.me, self.board, self.here = game, me, board, board.bit(me.cell)
        self.tick, self.rules, self.friendly_fire = game.tick, game.rules, game.setup.party.friendly_fire
        self.enemies, self.bombs, self.flames = game.enemies, game.bombs, game.flames
        self.rivals = [other for other in game.standing_players if other.team != me.team]
        self.rival_cells = board.cells({rival.cell for rival in self.rivals}) if self.rivals else 0
        self.walls_are_closing = bool(game.terrain.doomed)
        self.marked = marked_cells(game) if self.walls_are_closing else []
        exit_cell = game.level.exit
        is_seen = game.exit_is_revealed or exit_cell not in game.terrain.bricks
        self.exit = board.bit(exit_cell) if exit_cell and is_seen else 0
        self.exit_is_open = game.exit_opened_at is not None

        abilities = me.powers.abilities
        self.walkable = board.floor if Ability.BRICK_PASS in abilities else board.ground
        self.passes_bombs, self.is_fireproof = Ability.BOMB_PASS in abilities, Ability.FLAME_GUARD in abilities
        self.shielded_ticks = 0 if self.walls_are_closing else me.safe_until - game.tick  # No shield stops a wall.
        self.region, self.errands = (self._region(), self._errands()) if game.terrain.doors else (board.floor, 0)

    def _region(self) -> Cells:
        """What lies on this side of the shut doors."""
        board, region, wave = self.board, 0, self.here
        while wave:
            region |= wave
            wave = (board.beside(wave) | board.through_pads(wave)) & board.floor & ~region
        return region

    def _errands(self) -> Cells:
        """The keys and switches in sight that would open a door, and the cells before the doors whose key it has."""
        terrain, keys = self._game.terrain, self.me.keys
        shut = set(terrain.doors.values()).difference(keys)
        cells = {cell for cell, colour in (*terrain.keys.items(), *terrain.switches.items()) if colour in shut}
        doorsteps = around(cell for cell, colour in terrain.doors.items() if colour in keys) & terrain.floor
        return self.board.cells(cells - terrain.bricks | doorsteps)

    @property
    def has_only_to_wait(self) -> bool:
        game = self._game
        return all(isinstance(task, Survive) or not tasks.left_to_do(game, task) for task in game.goal.tasks)

    @property
    def friends(self) -> list[Player]:
        return [other for other in self._game.standing_players if other.team == self.me.team and other is not self.me]

    @property
    def quarry(self) -> Sequence[Enemy]:
        return tasks.quarry(self._game)

    @property
    def glints(self) -> Cells:
        return self.board.cells(exits.glinting_bricks(self._game))

    @property
    def bomb_cells(self) -> Cells:
        return self.board.cells([bomb.cell for bomb in self._game.lying_bombs])

    @property
    def my_remote_bombs(self) -> list[Bomb]:
        return bombs.remote_bombs(self._game, self.me)

    def has_a_bomb(self, player: Player) -> bool:
        return bombs.has_a_bomb(self._game, player)

    def bomb_at(self, cell: Cell) -> Bomb | None:
        return self._game.bomb_at(cell)

    def path_of_a_bomb(self, cell: Cell, sliding: Direction | None, ticks: int) -> Cells:
        if sliding or cell in self.board.special.conveyors:
            return self.board.cells(set(threats.bomb_path(self._game, cell, sliding, ticks)))
        return self.board.bit(cell)

    def kind_of(self, enemy: Enemy) -> EnemyKind:
        return self._game.kind_of(enemy)

    def threat_of(self, enemy: Enemy, reaction_ticks: int) -> threats.Threat:
        return threats.threat_of(self._game, enemy, reaction_ticks)

    def is_a_chaser(self, enemy: Enemy) -> bool:
        return threats.chases_players(self._game, enemy)
