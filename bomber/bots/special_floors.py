"""Where a step leads, on floors that move a hero or let them pass only one way.

A list of four sets has one for each of `DIRECTIONS`.
"""

from collections import defaultdict
from typing import NamedTuple

from bomber.bots.bitboard import Bitboard, CellBitmask
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, in_reading_order, opposite
from bomber.model.terrain_kind import Motion, Mover
from bomber.sim import Game, foresight


class Ride(NamedTuple):
    """A trip by spring or rail. One step from `start` begins it, and the hero has no say until `end`."""

    start: CellBitmask
    way: Direction
    path: CellBitmask  # The cells that it touches before the end.
    end: CellBitmask
    ticks: float


class _Remainder(NamedTuple):
    """What is left of a ride from one of its cells. One that goes round for ever has no end."""

    path: CellBitmask
    end: CellBitmask
    ticks: float


class SpecialFloors:
    """The conveyors, ice, teleporters, springs, rails and one-way cells of the terrain as it is now.

    `barred_by_direction` has, for each direction, the cells where a step that way is refused or begins a ride. `ground`
    is the cells that a hero can stand on.
    """

    def __init__(self, board: Bitboard, game: Game, ground: CellBitmask) -> None:
        terrain, self._board = game.terrain, board
        self.moving = board.cells(terrain.moving_floors)
        # `moving_floors` has every floor with a motion, ice and teleporters too. Without any, lookups are skipped.
        self.ice = board.cells(terrain.slippery if terrain.moving_floors else ())
        self.conveyors = terrain.conveyors if terrain.moving_floors else {}
        self.conveyor_cells = board.cells(self.conveyors)
        self.opposing_conveyors = [
            board.cells(cell for cell, belt in self.conveyors.items() if belt == opposite(way)) for way in DIRECTIONS
        ]
        pairs = terrain.teleporters.items() if terrain.moving_floors else ()
        self.teleporters = {pad: twin for pad, twin in pairs if terrain.can_enter(Mover.HEROES, twin)}
        self._pairs = [(board.bit(pad), board.bit(twin)) for pad, twin in self.teleporters.items()]
        self._pads, self._twins = board.cells(self.teleporters), board.cells(set(self.teleporters.values()))
        self.barred_by_direction = [
            board.cells(cell for cell in terrain.one_way if not terrain.can_enter(Mover.HEROES, cell, way))
            for way in DIRECTIONS
        ]
        self.rides: list[Ride] = []
        self._find_rides(game, ground)
        self._starts_by_end = defaultdict[CellBitmask, CellBitmask](int)
        for ride in self.rides:
            self._starts_by_end[ride.end] |= ride.start
        # A spring may point off the top or left of the map, where a cell has no bit.
        landings = {cell for pad in terrain.moving_floors for cell in terrain.jumps_from(pad) if min(cell) >= 0}
        # The cells whose opening or closing could change where a step leads.
        self.cells_affecting_steps = (
            self.moving | board.neighbours_of(self.moving) | sum({board.bit(cell) for cell in landings})
        )
        self.has_one_way_trips = any(self.barred_by_direction)
        self.is_plain = not (self.conveyor_cells or self.ice or self.teleporters or self.has_one_way_trips)

    def _find_rides(self, game: Game, ground: CellBitmask) -> None:
        board, terrain, known = self._board, game.terrain, dict[tuple[Cell, Direction], _Remainder]()
        for cell in in_reading_order(terrain.moving_floors & terrain.open_to_heroes):
            kind, _settings = terrain.motion_at(cell)
            if kind.motion not in (Motion.CARRY, Motion.LAUNCH):
                continue
            # `forced_move` is None where a hero keeps control, as on an ordinary conveyor.
            if not any(foresight.forced_move(game, cell, way) for way in DIRECTIONS):
                continue
            for index, way in enumerate(DIRECTIONS):
                self.barred_by_direction[index] |= board.bit(cell)
                start = beside(cell, opposite(way))
                if terrain.can_enter(Mover.HEROES, start) and terrain.can_enter(Mover.HEROES, cell, way):
                    ride = Ride(board.bit(start), way, *self._follow(game, (cell, way), known))
                    # A ride that ends on or beside its start gets the bot no further than one step would.
                    ends_by_its_start = ride.end & (ride.start | board.neighbours_of(ride.start))
                    if ride.end & ground and not (ends_by_its_start or ride.path & ~ground):
                        self.rides.append(ride)
        never_stood_on = (
            self.barred_by_direction[0]
            & self.barred_by_direction[1]
            & self.barred_by_direction[2]
            & self.barred_by_direction[3]
        )
        self.rides = [ride for ride in self.rides if not ride.start & never_stood_on]

    def _follow(
        self, game: Game, arrival: tuple[Cell, Direction], known: dict[tuple[Cell, Direction], _Remainder]
    ) -> _Remainder:
        """Follows a ride from a cell that is entered in a direction. It notes the rest of the ride from each cell."""
        legs = []
        while arrival not in known:
            move = foresight.forced_move(game, *arrival)
            # This first entry stays only for the ride's last cell. Until then it also stops a ride that loops.
            known[arrival] = _Remainder(path=0, end=0 if move else self._board.bit(arrival[0]), ticks=0)
            if move:
                legs.append((arrival, move.ticks))
                arrival = move.cell, move.way
        rest = known[arrival]
        for earlier, ticks in reversed(legs):
            known[earlier] = rest = _Remainder(rest.path | self._board.bit(earlier[0]), rest.end, rest.ticks + ticks)
        return rest

    def through_teleporters(self, cells: CellBitmask) -> CellBitmask:
        """Returns where a hero ends up who steps onto these cells."""
        arrivals = cells & ~self._pads
        for pad, twin in self._pairs if cells & self._pads else ():
            arrivals |= twin if cells & pad else 0
        return arrivals

    def back_through_teleporters(self, cells: CellBitmask) -> CellBitmask:
        """Returns the cells to step onto so as to end up on one of these."""
        pads = sum([pad for pad, twin in self._pairs if cells & twin]) if cells & self._twins else 0
        return cells & ~self._pads | pads

    def one_step_after(self, cells: CellBitmask) -> CellBitmask:
        """Returns where one step from these cells may end. Mask the result, since it ignores what is in the way."""
        stride, (up, right, down, left) = self._board.stride, self.barred_by_direction
        # The four shifts move the set up, right, down and left. Each mask drops the cells where that step can't end.
        ends = cells >> stride & ~up | cells << 1 & ~right | cells << stride & ~down | cells >> 1 & ~left
        ends = self.through_teleporters(ends)
        for end, starts in self._starts_by_end.items():
            ends |= end if starts & cells else 0
        return ends

    def one_step_before(self, cells: CellBitmask) -> CellBitmask:
        """Returns the cells from which one step may end on one of these. Mask the result, as for `one_step_after`."""
        stride, (up, right, down, left) = self._board.stride, self.barred_by_direction
        onto = self.back_through_teleporters(cells) if self._pads else cells
        # Each shift undoes a step. A step up starts one row down, and so on.
        starts = (onto & ~up) << stride | (onto & ~right) >> 1 | (onto & ~down) >> stride | (onto & ~left) << 1
        for end, ride_starts in self._starts_by_end.items():
            starts |= ride_starts if end & cells else 0
        return starts

    def reached_from(self, cells: CellBitmask, within: CellBitmask) -> CellBitmask:
        """Returns these cells, and all that a hero can get to from them over the cells `within`."""
        wave = cells
        while wave := self.one_step_after(wave) & within & ~cells:
            cells |= wave
        return cells

    def leading_to(self, cells: CellBitmask, within: CellBitmask) -> CellBitmask:
        """Returns these cells, and all from which a hero can get to one of them over the cells `within`."""
        wave = cells
        while wave := self.one_step_before(wave) & within & ~cells:
            cells |= wave
        return cells
