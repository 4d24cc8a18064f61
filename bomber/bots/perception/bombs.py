"""What a bot can see of bombs and mines, and of where they will go."""

from msgspec.structs import replace

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception.base import BaseView
from bomber.model.grid import Cell, Direction, distance
from bomber.sim import Game, threats
from bomber.sim.bombs import laying, throwing
from bomber.sim.bombs.area import AffectedCells, area_of
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, Player
from bomber.sim.state.events import Cue, CueEvent

NEW_BOMB_CUES = (
    Cue.BOMB_LAID,
    Cue.BOMB_KICKED,
    Cue.LINE_LAID,
    Cue.MINE_TRIPPED,
    Cue.BOMB_THROWN,
    Cue.BOMB_BLOWN_ALONG_BY_ENEMY,
)
NEW_BOMB_NOTICE_CELLS = 4


def has_a_new_bomb_nearby(game: Game, me: Player) -> bool:
    """Whether someone else's bomb nearby has just been laid or set moving, or their mine has been tripped."""
    for event in game.events:
        if type(event) is not CueEvent or event.cue not in NEW_BOMB_CUES:
            continue
        bomb = next((other for other in game.bombs if other.cell == event.cell), None)
        if bomb and bomb.culprit != me.id and distance(bomb.cell, me.cell) <= NEW_BOMB_NOTICE_CELLS:
            return True
    return False


class BombView(BaseView):
    def bomb_at(self, cell: Cell) -> Bomb | None:
        return self._game.bomb_at(cell)

    @property
    def my_remote_bombs(self) -> list[Bomb]:
        return laying.remote_bombs(self._game, self.me)

    @property
    def my_mine(self) -> Cell | None:
        return next((mine.cell for mine in self._game.mines if mine.owner == self.me.id), None)

    @property
    def bomb_in_my_hands(self) -> Bomb | None:
        return throwing.bomb_held_by(self._game, self.me)

    @property
    def falling_bombs(self) -> list[tuple[int, Cell]]:
        """When and where each rival's bomb in the air comes down, once it has been seen for the reaction time."""
        game, noticed_up_to = self._game, self.tick - self.skill.reaction_ticks
        return [
            (flight.lands_at, bomb.cell)
            for bomb in self.known_bombs
            if (flight := bomb.flight)
            and flight.left_at <= noticed_up_to
            and bomb.culprit is not None
            and game.may_harm(bomb.culprit, self.me)
        ]

    @property
    def bombs_that_enemies_can_pass(self) -> CellBitmask:
        game = self._game
        return self.board.cells([bomb.cell for bomb in game.lying_bombs if not game.is_a_barrier_to_enemies(bomb)])

    def area_of(self, blast: Blast, origin: Cell) -> AffectedCells:
        return area_of(blast, origin, self._game.terrain)

    def line_towards(self, way: Direction) -> list[Cell]:
        """Returns the cells of a line of bombs that way, after one has been laid here."""
        return laying.line_ahead(self._game, self.me, way)[: laying.bombs_in_hand(self._game, self.me) - 1]

    def landings_of(
        self, cell: Cell, way: Direction, ticks: int, is_bouncy: bool, bounces: int = 0
    ) -> tuple[threats.Landing, threats.Landing]:
        """Returns the earliest and the latest place where a bomb in the air may come to rest.

        It flies that way, first comes down on `cell` in `ticks`, and has already bounced `bounces` times.

        A bomb bounces off a player, but lands in their place if they step aside. In a battle the bot always means to
        step aside, and can't tell whether the others will.
        """
        landing = threats.landing_of(self._game, cell, way, ticks, is_bouncy, bounces)
        if not (self.rivals and landing.bounce_cells):
            return landing, landing
        others = [player for player in self._game.players if player is not self.me]
        earliest, latest = (
            threats.landing_of(replace(self._game, players=staying), cell, way, ticks, is_bouncy, bounces)
            for staying in ([], others)
        )
        return earliest, latest

    def path_of_a_bomb(self, cell: Cell, sliding: Direction | None, ticks: int, is_bouncy: bool = False) -> CellBitmask:
        """Returns every cell in which a bomb may be within `ticks`, as it slides or rides a conveyor."""
        conveyors = self.board.special_floors.conveyors
        if not sliding and cell not in conveyors:
            return self.board.bit(cell)
        path = set(threats.bomb_path(self._game, cell, sliding, ticks, is_bouncy))
        # A sliding bomb that comes to a stop on a conveyor is carried on from there.
        for stop in path & conveyors.keys() if sliding else ():
            path.update(threats.bomb_path(self._game, stop, slide_direction=None, ticks=ticks))
        return self.board.cells(path)

    def slide_of_a_bomb(self, cell: Cell, way: Direction, ticks: int) -> list[Cell]:
        """Returns, in order, the cells that a bomb slides through after a kick that way, up to the first rebound."""
        _start, *onward_cells = threats.bomb_path(self._game, cell, way, ticks)
        return onward_cells
