"""What a bot takes in at the start of every decision."""

from itertools import takewhile

from bomber.bots.bitboard import CellBitmask
from bomber.bots.reach import Reach, reach_from
from bomber.bots.stance import Stance
from bomber.bots.terrain_map import TerrainMap
from bomber.model.grid import Cell, distance
from bomber.model.kinds import Ability
from bomber.sim import Game, foresight, threats
from bomber.sim.battle.closing_walls import marked_cells
from bomber.sim.board import locks
from bomber.sim.players import walking
from bomber.sim.state import tasks
from bomber.sim.state.entities import Bomb, Enemy, Entity, Mine, Player
from bomber.sim.state.schedule import NEVER, FallingWall

NEAR_CELLS = 7  # A rival within this distance is near.
SENSING_CELLS = 2  # A bot keeps no memory of what went under cover, so it senses enemies there from this near.


class BaseView:
    """The things that every decision needs, which are worked out at once.

    `here` is the bot's cell, and `trodden` is where it has been.
    """

    def __init__(self, game: Game, me: Player, board: TerrainMap, stance: Stance, trodden: CellBitmask = 0) -> None:
        """The `board`, which is the bot's map of the terrain, must be up to date with the game."""
        self._game, self.me, self.board, self.here, self.trodden = game, me, board, board.bit(me.cell), trodden
        self.tick, self.rules, self.friendly_fire = game.tick, game.rules, game.setup.party.friendly_fire
        self.enemies, self.known_bombs, players = game.enemies, game.bombs, game.players
        if board.concealing_cells:  # Terrain such as a tunnel hides what is inside it.
            self.enemies = [enemy for enemy in game.enemies if self._can_see(enemy)]
            self.known_bombs = list(filter(self._knows_of, game.bombs))
            players = list(filter(self._is_in_the_open, players))
        self.escorted_friends = (
            [friend for friend in game.friends if tasks.is_escorted(game, friend)] if game.friends else []
        )
        self.bomblets = game.bomblets  # These burst into sparks: shards, and bombs that clung to or hit somebody.
        self.stance, self.skill = stance, stance.skill
        self._is_armed: dict[int, bool] = {}  # The answers of `has_a_bomb`, by player.
        self.rival_cells: CellBitmask = 0
        self.rivals: list[Player] = []
        self.near_rivals: list[Player] = []
        # The cell (x, y) is bit number y * stride + x. The loops below work that out themselves, for speed.
        (x, y), stride = me.cell, board.stride
        for other in players:
            if other.team != me.team and other.died_at is None:
                self.rivals.append(other)
                self.rival_cells |= 1 << (other.cell[1] * stride + other.cell[0])
                if abs(other.cell[0] - x) + abs(other.cell[1] - y) <= NEAR_CELLS:
                    self.near_rivals.append(other)
        self.bomb_cells: CellBitmask = 0
        for bomb in self.known_bombs:
            if not bomb.is_aloft:
                self.bomb_cells |= 1 << (bomb.cell[1] * stride + bomb.cell[0])
        self.flames_by_lit_tick: dict[int, CellBitmask] = {}
        for (column, row), flame in game.flames.items():
            self.flames_by_lit_tick[flame.lit_at] = self.flames_by_lit_tick.get(flame.lit_at, 0) | 1 << (
                row * stride + column
            )
        self.flames: CellBitmask = sum(self.flames_by_lit_tick.values())
        self.enemy_strikes = self._enemy_strikes() if game.enemies else []
        self.walls_to_fall_count = len(game.walls_to_fall)
        self.walls_are_closing = self.walls_to_fall_count > 0
        # Once the walls close in, sharing a rival's cell would only share their fate.
        self.rival_cells_to_avoid = self.rival_cells if self.walls_are_closing else 0
        self.expected_walls = self._walls_foreseen() if self.walls_are_closing else []
        exit_cell = game.level.exit
        is_seen = game.exit_is_revealed or exit_cell not in game.terrain.bricks
        self.exit = board.bit(exit_cell) if exit_cell and is_seen else 0
        self.exit_is_open = game.exit_opened_at is not None

        abilities = me.powers.abilities
        bricks_in_play = board.bricks & board.floor_or_breakable
        self.walkable = board.walkable_floor | (bricks_in_play if Ability.BRICK_PASS in abilities else 0)
        self.known_mines: list[Mine] = []
        self.rival_mine_cells: CellBitmask = 0  # The known mines that the bot would trip.
        if game.mines:
            self._notice_mines()
        self.wanted_items = board.items & ~board.mounts if me.powers.mount else board.items
        # A bot that would kick a bomb by walking into it can't count on getting past.
        self.passes_bombs = Ability.BOMB_PASS in abilities and not walking.kicks_before_passing(game, me)
        self.is_fireproof = Ability.FLAME_GUARD in abilities
        self.shielded_ticks = 0 if self.walls_are_closing else me.safe_until - game.tick  # No shield stops a wall.
        # Whether a rival's sparks may be about, now or soon.
        self.fears_sparks = (
            bool(game.setup.party.teams)  # Only a battle has teams.
            and not self.is_fireproof
            and (bool(game.sparks or game.bomblets) or any(bomb.blast.traits for bomb in self.known_bombs))
        )
        self.has_terrain_timers = bool(game.pending_changes or game.signals_on_until) and foresight.has_timers(game)
        self.reach = (
            self._reach()
            if board.may_be_divided
            else Reach(reachable=board.floor_or_breakable, returnable=board.floor_or_breakable)
        )
        self.keys_and_locks = self._keys_and_locks() if board.shut_by_signal else 0

    def _is_in_the_open(self, entity: Entity) -> bool:
        return bool(self.board.cells(entity.overlapped_cells()) & ~self.board.concealing_cells)

    def _knows_of(self, bomb: Bomb) -> bool:
        """Whether the bot knows of the bomb. Under cover, it knows only of its own and of one beside it."""
        is_at_hand = distance(bomb.cell, self.me.cell) <= 1
        return bomb.is_aloft or bomb.owner == self.me.id or is_at_hand or self._is_in_the_open(bomb)

    def _can_see(self, enemy: Enemy) -> bool:
        is_at_hand = distance(enemy.cell, self.me.cell) <= SENSING_CELLS
        return is_at_hand or enemy.size_cells > 1 or self._is_in_the_open(enemy)

    def _walls_foreseen(self) -> list[FallingWall]:
        """Returns the closing walls that the bot expects.

        A bot that fears unlaid bombs also looks past the marked cells: once the first wall has fallen, anyone can
        tell how they go on.
        """
        game = self._game
        if not (self.stance.fears_unlaid_bombs and game.fallen_walls):
            return marked_cells(game)
        until = game.tick + game.rules.fuse_ticks + game.rules.flame_ticks
        return list(takewhile(lambda wall: wall.tick <= until, game.walls_to_fall))

    def _enemy_strikes(self) -> list[tuple[int, CellBitmask]]:
        """Returns the ticks from now and the cells of each noticed enemy attack that would set off bombs there."""
        reaction_ticks = self.skill.reaction_ticks
        seen = [self.threat_of(enemy, reaction_ticks) for enemy in self._game.enemies if enemy.target_cells]
        return [
            (threat.waits_ticks, self.board.cells(threat.struck_cells))
            for threat in seen
            if threat.struck_cells and threat.sets_off_bombs
        ]

    def threat_of(self, enemy: Enemy, reaction_ticks: int) -> threats.Threat:
        return threats.threat_of(self._game, enemy, reaction_ticks)

    def _notice_mines(self) -> None:
        """Notes the team's own mines, and the rivals' mines that the bot spots.

        The tick at which a mine is armed stands in for a random roll, so a mine that is missed stays missed.
        """
        for mine in self._game.mines:
            is_ours = self._game.players[mine.owner].team == self.me.team
            if is_ours or (mine.armed_at + self.me.id) % 10 < 10 * self.skill.tactics_chance:
                self.known_mines.append(mine)
                self.rival_mine_cells |= 0 if is_ours else self.board.bit(mine.cell)

    def _reach(self) -> Reach:
        board, on_until = self.board, self._game.signals_on_until
        timed_doors = [cells for signal, cells in board.open_by_signal.items() if on_until.get(signal, NEVER) < NEVER]
        # No door is in two of the sets, so their sum is their union.
        may_close_behind, passable = board.fragile | sum(timed_doors), self.walkable | board.diggable
        # An exit that is not in sight is under one of the bricks.
        goals = (self.exit or board.bricks) if self._game.level.exit else self.rival_cells
        return reach_from(board, self.here, passable, may_close_behind, goals)

    def _keys_and_locks(self) -> CellBitmask:
        """Returns the visible keys and switches that open a way for good, and the cells beside doors to unlock."""
        game, board, keys = self._game, self.board, self.me.keys
        # The colour of a key or a switch is the signal of the doors that it opens.
        needed = board.shut_by_signal.keys() - keys
        cells = {cell for cell, colour in game.keys.items() if colour in needed}
        cells.update(cell for cell, colour in self._switches_that_stay_down().items() if colour in needed)
        doors = board.cells(cell for cell, colour in game.terrain.doors.items() if colour in keys) if keys else 0
        return (
            board.cells(cells) & ~(board.bricks | board.concealing_cells)
            | board.neighbours_of(doors) & board.floor_or_breakable
        )

    def _switches_that_stay_down(self) -> dict[Cell, str]:
        switches = self._game.level.fixtures.switches
        unpressed = locks.unpressed_switches(self._game)
        return {cell: colour for cell, colour in unpressed.items() if not switches[cell].hold_ticks}
