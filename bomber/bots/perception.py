"""What a person can see of a game at one moment. The rest of a bot knows the game only through this.

`Cells` is a set of cells held in one integer, with a bit for each cell (see bitboard.py).
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from bomber.bots.bitboard import Cells
from bomber.bots.reach import Reach, reach_from
from bomber.bots.stance import Stance
from bomber.bots.terrain_map import TerrainMap
from bomber.model.goal import Collect, Survive
from bomber.model.grid import Cell, Direction, distance, in_reading_order
from bomber.model.kinds import Ability, EnemyKind, Weakness
from bomber.model.terrain_kind import ChangeCause
from bomber.sim import Game, foresight, threats
from bomber.sim.battle.closing_walls import marked_cells
from bomber.sim.battle.hill import cells_of, marked_middle
from bomber.sim.board import locks
from bomber.sim.bombs import laying, throwing
from bomber.sim.bombs.area import AffectedCells, area_of
from bomber.sim.campaign import exits
from bomber.sim.enemies import steering, wounds
from bomber.sim.players import buttons, mounts, pushing, rim, walking
from bomber.sim.state import tasks
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, Crown, Enemy, Entity, Flag, Mine, Player
from bomber.sim.state.events import Cue, CueEvent
from bomber.sim.state.schedule import NEVER, FallingWall

NEW_BOMB_CUES = (Cue.BOMB_LAID, Cue.BOMB_KICKED, Cue.LINE_LAID, Cue.MINE_TRIPPED, Cue.BOMB_THROWN, Cue.BOMB_BLOWN)
NEW_BOMB_NOTICE_CELLS = 4
NEAR_CELLS = 7  # A rival within this distance is near.
REMEMBERED_CELLS = 2  # A bot keeps no memory of what went under cover, so it senses enemies there from this near.
ABSENT_TICKS = 300  # After this long, a player who still stands on their start is taken to be away.
REARMING_TICKS = 45  # A player whose bomb goes off within this time counts as having it back.


def has_a_new_bomb_nearby(game: Game, me: Player) -> bool:
    """Whether someone else has just laid, kicked or thrown a bomb nearby."""
    for event in game.events:
        if type(event) is not CueEvent or event.cue not in NEW_BOMB_CUES:
            continue
        bomb = next((other for other in game.bombs if other.cell == event.cell), None)
        # A bomb's culprit is the last player to kick, punch or lift it, or else the one who laid it.
        if bomb and bomb.culprit != me.id and distance(bomb.cell, me.cell) <= NEW_BOMB_NOTICE_CELLS:
            return True
    return False


class WorldView:
    """A view of the game for one decision. It refers to the game's own entities, so it must not be kept.

    `here` is the bot's cell, and `trodden` is where it has been. `keys_and_locks` are the keys, switches and doors to
    visit. `strikes` are the enemies' coming attacks.
    """

    def __init__(self, game: Game, me: Player, board: TerrainMap, stance: Stance, trodden: Cells = 0) -> None:
        """The `board` must be up to date with the game."""
        self._game, self.me, self.board, self.here, self.trodden = game, me, board, board.bit(me.cell), trodden
        self.tick, self.rules, self.friendly_fire = game.tick, game.rules, game.setup.party.friendly_fire
        self.enemies, self.bombs, players = game.enemies, game.bombs, game.players
        if board.covers:
            self.enemies = [enemy for enemy in game.enemies if self._can_see(enemy)]
            self.bombs = list(filter(self._knows_of, game.bombs))
            players = list(filter(self._is_in_the_open, players))
        self.escorted = [friend for friend in game.friends if tasks.is_escorted(game, friend)] if game.friends else []
        self.bomblets = game.bomblets
        self.stance = stance
        self._is_armed: dict[int, bool] = {}  # The answers of `has_a_bomb`, by player.
        self.rival_cells: Cells = 0
        self.rivals: list[Player] = []
        self.near_rivals: list[Player] = []
        (x, y), stride = me.cell, board.stride
        for other in players:
            if other.team != me.team and other.died_at is None:
                self.rivals.append(other)
                self.rival_cells |= 1 << (other.cell[1] * stride + other.cell[0])
                if abs(other.cell[0] - x) + abs(other.cell[1] - y) <= NEAR_CELLS:
                    self.near_rivals.append(other)
        self.bomb_cells: Cells = 0
        for bomb in self.bombs:
            if not bomb.is_aloft:
                self.bomb_cells |= 1 << (bomb.cell[1] * stride + bomb.cell[0])
        self.burning: dict[int, Cells] = {}  # The flames, by the tick in which they were lit.
        for (column, row), flame in game.flames.items():
            self.burning[flame.lit_at] = self.burning.get(flame.lit_at, 0) | 1 << (row * stride + column)
        self.flames: Cells = sum(self.burning.values())
        self.strikes = self._strikes() if game.enemies else []
        self.cells_to_close = len(game.walls_to_fall)
        self.walls_are_closing = self.cells_to_close > 0
        # Once the walls close in, sharing a rival's cell would only share their fate.
        self.rival_cells_to_avoid = self.rival_cells if self.walls_are_closing else 0
        self.expected_walls = self._walls_foreseen() if self.walls_are_closing else []
        exit_cell = game.level.exit
        is_seen = game.exit_is_revealed or exit_cell not in game.terrain.bricks
        self.exit = board.bit(exit_cell) if exit_cell and is_seen else 0
        self.exit_is_open = game.exit_opened_at is not None

        abilities = me.powers.abilities
        self.walkable = (
            board.ground | board.bricks & board.ground_or_breakable if Ability.BRICK_PASS in abilities else board.ground
        )
        self.known_mines: list[Mine] = []
        self.mines: Cells = 0  # The known mines that the bot would trip.
        if game.mines:
            self._notice_mines()
        self.wanted_items = board.items & ~board.mounts if me.powers.mount else board.items
        # A bot that would kick a bomb by walking into it can't count on getting past.
        self.passes_bombs = Ability.BOMB_PASS in abilities and not walking.kicks_before_passing(game, me)
        self.is_fireproof = Ability.FLAME_GUARD in abilities
        self.shielded_ticks = 0 if self.walls_are_closing else me.safe_until - game.tick  # No shield stops a wall.
        # Whether a rival's sparks may be about, now or soon.
        self.fears_sparks = (
            bool(game.setup.party.teams)
            and not self.is_fireproof
            and (bool(game.sparks or game.bomblets) or any(bomb.blast.traits for bomb in self.bombs))
        )
        self.has_timers = bool(game.pending_changes or game.signals) and foresight.has_timers(game)
        self.reach = self._reach() if board.is_divided else Reach(board.ground_or_breakable, board.ground_or_breakable)
        self.keys_and_locks = self._keys_and_locks() if board.shut_by_signal else 0

    def _is_in_the_open(self, entity: Entity) -> bool:
        return bool(self.board.cells(entity.overlapped_cells()) & ~self.board.covers)

    def _knows_of(self, bomb: Bomb) -> bool:
        """A bot remembers its own bombs, and can feel one that is in its way."""
        is_at_hand = distance(bomb.cell, self.me.cell) <= 1
        return bomb.is_aloft or bomb.owner == self.me.id or is_at_hand or self._is_in_the_open(bomb)

    def _can_see(self, enemy: Enemy) -> bool:
        is_at_hand = distance(enemy.cell, self.me.cell) <= REMEMBERED_CELLS
        return is_at_hand or enemy.size_cells > 1 or self._is_in_the_open(enemy)

    def _walls_foreseen(self) -> list[FallingWall]:
        """Returns the closing walls that the bot expects.

        A wary bot looks past the marked cells: once the first wall has fallen, anyone can tell how they go on.
        """
        game = self._game
        if not (self.stance.is_wary and game.fallen_walls):
            return marked_cells(game)
        until = game.tick + game.rules.fuse_ticks + game.rules.flame_ticks
        return list(takewhile(lambda wall: wall.tick <= until, game.walls_to_fall))

    def _strikes(self) -> list[tuple[int, Cells]]:
        """Returns when and where each enemy attack that the bot has noticed will hit, in ticks from now."""
        # An enemy's `targets` are the cells that it marks while it warns of an attack.
        reaction_ticks = self.stance.skill.reaction_ticks
        seen = [self.threat_of(enemy, reaction_ticks) for enemy in self._game.enemies if enemy.targets]
        return [
            (threat.waits_ticks, self.board.cells(threat.struck))
            for threat in seen
            if threat.struck and threat.sets_off_bombs
        ]

    def _notice_mines(self) -> None:
        """Notes the team's own mines, and the rivals' mines that the bot spots.

        The tick at which a mine is armed stands in for a random roll, so a mine that is missed stays missed.
        The skill's `cunning` is the chance of spotting one, from 0 to 1.
        """
        for mine in self._game.mines:
            is_ours = self._game.players[mine.owner].team == self.me.team
            if is_ours or (mine.armed_at + self.me.id) % 10 < 10 * self.stance.skill.cunning:
                self.known_mines.append(mine)
                self.mines |= 0 if is_ours else self.board.bit(mine.cell)

    def _reach(self) -> Reach:
        board, signals = self.board, self._game.signals
        timed_doors = [cells for signal, cells in board.open_by_signal.items() if signals.get(signal, NEVER) < NEVER]
        fragile, passable = board.fragile | sum(timed_doors), self.walkable | board.diggable
        # An exit that is not in sight is under one of the bricks.
        goals = (self.exit or board.bricks) if self._game.level.exit else self.rival_cells
        return reach_from(board, self.here, passable, fragile, goals)

    def _keys_and_locks(self) -> Cells:
        """Returns the visible keys and switches that open a way for good, and the cells beside doors to unlock."""
        game, board, keys = self._game, self.board, self.me.keys
        needed = board.shut_by_signal.keys() - keys
        cells = {cell for cell, colour in game.keys.items() if colour in needed}
        cells.update(cell for cell, colour in self._switches_that_stay_down().items() if colour in needed)
        doors = board.cells(cell for cell, colour in game.terrain.doors.items() if colour in keys) if keys else 0
        return board.cells(cells) & ~(board.bricks | board.covers) | board.beside(doors) & board.ground_or_breakable

    def _switches_that_stay_down(self) -> dict[Cell, str]:
        switches = self._game.level.fixtures.switches
        unpressed = locks.unpressed_switches(self._game)
        return {cell: colour for cell, colour in unpressed.items() if not switches[cell].hold_ticks}

    @property
    def switches(self) -> Cells:
        """The switches that are up."""
        return self.board.cells(locks.unpressed_switches(self._game))

    @property
    def lasting_switches(self) -> Cells:
        """The switches that are up, and would stay down."""
        return self.board.cells(self._switches_that_stay_down())

    @property
    def plates(self) -> frozenset[Cell]:
        return self._game.terrain.plates

    @property
    def blocks(self) -> list[Cell]:
        """The terrain that can be pushed."""
        return in_reading_order(self._game.terrain.pushable)

    def can_push(self, block: Cell, way: Direction) -> bool:
        return pushing.can_push(self._game, block, way)

    def can_be_filled(self, cell: Cell) -> bool:
        return ChangeCause.FILLED in self._game.terrain.kind_at(cell).becomes

    def timed_senders(self) -> Iterator[tuple[Cell, str, int]]:
        """Yields each timed switch and plate in sight, with its signal and the ticks for which that stays on."""
        game = self._game
        for cell, switch in game.level.fixtures.switches.items():
            if switch.hold_ticks and cell not in game.terrain.bricks:
                yield cell, switch.colour, switch.hold_ticks
        for cell in game.terrain.plates & game.terrain.open_to_heroes:
            yield cell, game.terrain.at(cell).signal, game.terrain.at(cell).hold_ticks

    def preview_terrain(self, heroes_stay: bool) -> foresight.TerrainPreview:
        return foresight.TerrainPreview(self._game, self.me, self.stance.skill.reaction_ticks, heroes_stay)

    @property
    def has_items_to_collect(self) -> bool:
        game = self._game
        return any(isinstance(task, Collect) and tasks.left_to_do(game, task) for task in game.goal.tasks)

    def sees_enough_to_collect(self, area: Cells) -> bool:
        """Whether the items that lie in the open in this area would finish every task of collecting."""
        game, in_sight = self._game, self.wanted_items & area
        names = [name for cell, name in game.items.items() if self.board.bit(cell) & in_sight]
        to_collect = (task for task in game.goal.tasks if isinstance(task, Collect))
        return all(names.count(task.kind) >= tasks.left_to_do(game, task) for task in to_collect)

    @property
    def counted_items(self) -> Cells:
        """The items in sight that the goal or a price asks for."""
        game = self._game
        return (
            self.board.cells([cell for cell, name in game.items.items() if tasks.is_counted(game, name)])
            & self.wanted_items
        )

    @property
    def has_only_to_wait(self) -> bool:
        """Whether every task is done, apart from surviving until a time."""
        game = self._game
        return all(isinstance(task, Survive) or not tasks.left_to_do(game, task) for task in game.goal.tasks)

    @property
    def teammates(self) -> list[Player]:
        return [other for other in self._game.living_players if other.team == self.me.team and other is not self.me]

    @property
    def teammate_cells(self) -> Cells:
        return self.board.cells({other.cell for other in self.teammates})

    @property
    def falling_bombs(self) -> list[tuple[int, Cell]]:
        """When and where each rival's bomb in the air comes down, once it has been seen for the reaction time."""
        game, seen_by = self._game, self.tick - self.stance.skill.reaction_ticks
        return [
            (flight.lands_at, bomb.cell)
            for bomb in self.bombs
            if (flight := bomb.flight)
            and flight.left_at <= seen_by
            and bomb.culprit is not None
            and game.may_harm(bomb.culprit, self.me)
        ]

    @property
    def prey(self) -> list[Player]:
        """The rivals that are near, and that a bomb laid now could hurt."""
        soon = self.tick + self.rules.fuse_ticks
        return [rival for rival in self.near_rivals if rival.safe_until < soon]

    @property
    def enemies_to_defeat(self) -> Sequence[Enemy]:
        """The enemies that the goal asks the players to defeat."""
        enemies_to_defeat = tasks.enemies_to_defeat(self._game)
        return list(filter(self._can_see, enemies_to_defeat)) if self.board.covers else enemies_to_defeat

    @property
    def glinting_bricks(self) -> Cells:
        """The bricks that glint to show that they hide something."""
        return self.board.cells(exits.glinting_bricks(self._game))

    @property
    def bombs_that_enemies_climb(self) -> Cells:
        game = self._game
        return self.board.cells([bomb.cell for bomb in game.lying_bombs if not game.bars_enemies(bomb)])

    def area_of(self, blast: Blast, origin: Cell) -> AffectedCells:
        return area_of(blast, origin, self._game.terrain)

    def is_a_rival(self, player: int | None) -> bool:
        return player is not None and self._game.players[player].team != self.me.team

    @property
    def rival_sparks(self) -> list[tuple[Cell, int]]:
        """Each cell that has a rival's spark, with the tick at which that goes out."""
        return [(cell, spark.ends_at) for cell, spark in self._game.sparks.items() if self.is_a_rival(spark.culprit)]

    @property
    def brittle_enemies(self) -> list[tuple[Enemy, int]]:
        """Each frozen enemy that a touch would shatter, with the ticks until it thaws."""
        frozen = self._game.frozen
        return [
            (enemy, frost.thaws_at - self.tick)
            for enemy in (self.enemies if frozen else ())
            if (frost := frozen.get(enemy.id)) and frost.blast.traits and frost.blast.traits.shatter_hits
        ]

    @property
    def my_remote_bombs(self) -> list[Bomb]:
        return laying.remote_bombs(self._game, self.me)

    @property
    def my_mine(self) -> Cell | None:
        return next((mine.cell for mine in self._game.mines if mine.owner == self.me.id), None)

    @property
    def bomb_in_my_hands(self) -> Bomb | None:
        return throwing.held_by(self._game, self.me)

    @property
    def is_loaded(self) -> bool:
        """Whether the bot, on the rim, has a bomb to throw."""
        return rim.is_loaded(self._game, self.me)

    @property
    def crown(self) -> Crown | None:
        return self._game.crown

    @property
    def hill(self) -> Cells:
        """The hill's cells, or those of the next hill once it is marked."""
        hill = self._game.hill
        return self.board.cells(cells_of(self._game, marked_middle(self._game, hill) or hill.middle)) if hill else 0

    @property
    def flags(self) -> Sequence[Flag]:
        return self._game.flags

    @property
    def our_paint(self) -> Cells:
        return self.board.cells([cell for cell, team in self._game.paint.items() if team == self.me.team])

    def seems_active(self, player: Player) -> bool:
        """Whether anyone seems to be playing this player.

        One who still stands on their start long after the round began is taken to be away.
        """
        return player.cell != player.start or player.is_walking or self.tick < ABSENT_TICKS

    def has_a_bomb(self, player: Player) -> bool:
        if player.id not in self._is_armed:
            self._is_armed[player.id] = laying.bombs_in_hand(self._game, player) > 0
        return self._is_armed[player.id]

    def has_a_bomb_soon(self, player: Player) -> bool:
        """Whether the player has a bomb to lay, or is about to get one back."""
        soon = self.tick + REARMING_TICKS
        return self.has_a_bomb(player) or any(
            bomb.owner == player.id and (bomb.goes_off_at is None or bomb.goes_off_at < soon) for bomb in self.bombs
        )

    def bomb_at(self, cell: Cell) -> Bomb | None:
        return self._game.bomb_at(cell)

    def action_facing(self, way: Direction) -> buttons.PlayerAction | None:
        """Returns what the action button would do if the bot faced that way."""
        return buttons.available_action(self._game, replace(self.me, facing=way))

    def line_towards(self, way: Direction) -> list[Cell]:
        """Returns the cells of a line of bombs that way, after one has been laid here."""
        return laying.line_ahead(self._game, self.me, way)[: laying.bombs_in_hand(self._game, self.me) - 1]

    def landing_of_a_leap(self, way: Direction) -> Cell | None:
        return mounts.landing_of_a_leap(self._game, self.me, way)

    def landings_of(
        self, cell: Cell, way: Direction, ticks: int, is_bouncy: bool, bounces: int = 0
    ) -> tuple[threats.Landing, threats.Landing]:
        """Returns the earliest and the latest place where a bomb in the air may come to rest.

        A bomb bounces off a player, but lands in their place if they step aside. In a battle the bot always means to
        step aside, and can't tell whether the others will.
        """
        landing = threats.landing_of(self._game, cell, way, ticks, is_bouncy, bounces)
        if not (self.rivals and landing.bounces_on):
            return landing, landing
        others = [player for player in self._game.players if player is not self.me]
        earliest, latest = (
            threats.landing_of(replace(self._game, players=staying), cell, way, ticks, is_bouncy, bounces)
            for staying in ([], others)
        )
        return earliest, latest

    def path_of_a_bomb(self, cell: Cell, sliding: Direction | None, ticks: int, is_bouncy: bool = False) -> Cells:
        """Returns every cell in which a bomb may be within `ticks`, as it slides or rides a conveyor."""
        conveyors = self.board.special_floors.conveyors
        if not sliding and cell not in conveyors:
            return self.board.bit(cell)
        path = set(threats.bomb_path(self._game, cell, sliding, ticks, is_bouncy))
        # A sliding bomb that comes to a stop on a conveyor is carried on from there.
        for stop in path & conveyors.keys() if sliding else ():
            path.update(threats.bomb_path(self._game, stop, None, ticks))
        return self.board.cells(path)

    def slide_of_a_bomb(self, cell: Cell, way: Direction, ticks: int) -> list[Cell]:
        """Returns, in order, the cells that a bomb slides through after a kick that way, up to the first rebound."""
        return threats.bomb_path(self._game, cell, way, ticks)[1:]

    def route_of(self, walker: Enemy) -> Sequence[Cell]:
        return self._game.level.fixtures.routes[walker.route].cells if walker.route else ()

    def cells_along_route(self, enemy: Enemy) -> Iterator[Cell] | None:
        """Returns the cells that the enemy goes to after its next one, or None unless it keeps to a route."""
        return threats.cells_along_route(self._game, enemy) if threats.keeps_to_a_route(enemy) else None

    def kind_of(self, enemy: Enemy) -> EnemyKind:
        return self._game.kind_of(enemy)

    def crossable_by(self, enemy: Enemy) -> Cells:
        """Returns the gaps and hazards that the enemy crosses, though most can't."""
        return self.board.cells(steering.crossable(self._game.terrain, self.kind_of(enemy)))

    def threat_of(self, enemy: Enemy, reaction_ticks: int) -> threats.Threat:
        return threats.threat_of(self._game, enemy, reaction_ticks)

    def is_open_to(self, enemy: Enemy, weakness: Weakness) -> bool:
        """Whether the enemy's weakness can be used now, and the bot is sharp enough to see it."""
        return self.stance.is_sharp and wounds.is_open_to(self._game, enemy, weakness)

    def can_be_held(self, enemy: Enemy) -> bool:
        return wounds.can_be_held(self._game, enemy)

    def is_a_chaser(self, enemy: Enemy) -> bool:
        return threats.chases_players(self._game, enemy)
