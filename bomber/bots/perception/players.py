"""What a bot can see of the players, itself among them."""

from msgspec.structs import replace

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception.base import BaseView
from bomber.model.grid import Cell, Direction
from bomber.sim.bombs import laying
from bomber.sim.players import buttons, mounts, rim
from bomber.sim.state.entities import Player

ABSENT_TICKS = 300  # After this long, a player who still stands on their start is taken to be away.
REARMING_TICKS = 45  # A player whose bomb goes off within this time counts as having it back.


class PlayerView(BaseView):
    @property
    def teammates(self) -> list[Player]:
        return [other for other in self._game.living_players if other.team == self.me.team and other is not self.me]

    @property
    def teammate_cells(self) -> CellBitmask:
        return self.board.cells({other.cell for other in self.teammates})

    @property
    def vulnerable_rivals(self) -> list[Player]:
        """The rivals that are near, and that a bomb laid now could hurt."""
        soon = self.tick + self.rules.fuse_ticks
        return [rival for rival in self.near_rivals if rival.safe_until < soon]

    def is_a_rival(self, player: int | None) -> bool:
        return player is not None and self._game.players[player].team != self.me.team

    @property
    def rival_sparks(self) -> list[tuple[Cell, int]]:
        """Each cell that has a rival's spark, with the tick at which that goes out."""
        return [(cell, spark.ends_at) for cell, spark in self._game.sparks.items() if self.is_a_rival(spark.culprit)]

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
        # A bomb with no `goes_off_at` waits for its owner's remote, and so could go off at any moment.
        return self.has_a_bomb(player) or any(
            bomb.owner == player.id and (bomb.goes_off_at is None or bomb.goes_off_at < soon)
            for bomb in self.known_bombs
        )

    @property
    def has_a_rim_bomb(self) -> bool:
        return rim.can_throw(self._game, self.me)

    def action_facing(self, way: Direction) -> buttons.PlayerAction | None:
        """Returns what the action button would do if the bot faced that way."""
        return buttons.available_action(self._game, replace(self.me, facing=way))

    def landing_of_a_leap(self, way: Direction) -> Cell | None:
        return mounts.landing_of_a_leap(self._game, self.me, way)
