"""What a bot can see of enemies and friends: where they go, and what can hurt them."""

from collections.abc import Iterator, Sequence

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception.base import BaseView
from bomber.model.grid import Cell
from bomber.model.kinds import EnemyKind, Weakness
from bomber.sim import threats
from bomber.sim.enemies import steering, wounds
from bomber.sim.state.entities import Enemy


class EnemyView(BaseView):
    def kind_of(self, enemy: Enemy) -> EnemyKind:
        return self._game.kind_of(enemy)

    def is_a_chaser(self, enemy: Enemy) -> bool:
        return threats.chases_players(self._game, enemy)

    def route_of(self, walker: Enemy) -> Sequence[Cell]:
        return self._game.level.fixtures.routes[walker.route_key].cells if walker.route_key else ()

    def cells_along_route(self, enemy: Enemy) -> Iterator[Cell] | None:
        """Returns the cells that the enemy goes to after its next one, or None unless it keeps to a route."""
        return threats.cells_along_route(self._game, enemy) if threats.keeps_to_a_route(enemy) else None

    def crossable_by(self, enemy: Enemy) -> CellBitmask:
        """Returns the gaps and hazards that this enemy can cross, though most enemies can't."""
        return self.board.cells(steering.crossable(self._game.terrain, self.kind_of(enemy)))

    def has_usable_weakness(self, enemy: Enemy, weakness: Weakness) -> bool:
        """Whether the enemy's weakness can be used now, and the bot is cunning enough to see it."""
        return self.stance.is_cunning and wounds.is_open_to(self._game, enemy, weakness)

    def can_be_frozen_or_dragged(self, enemy: Enemy) -> bool:
        return wounds.can_be_made_helpless(self._game, enemy)

    @property
    def brittle_enemies(self) -> list[tuple[Enemy, int]]:
        """Each frozen enemy that a touch would shatter, with the ticks until it thaws."""
        frozen = self._game.frost_by_enemy
        if not frozen:
            return []
        return [
            (enemy, frost.thaws_at - self.tick)
            for enemy in self.enemies
            if (frost := frozen.get(enemy.id)) and frost.blast.traits and frost.blast.traits.shatter_hits
        ]
