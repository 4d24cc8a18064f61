"""Finds the feats of some players among a tick's events.

Many events name no player. Those go to whoever is responsible for the fire on their cell, or else to the nearest hero.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bomber.model.challenge import Feat
from bomber.model.grid import Cell, distance
from bomber.sim import Game
from bomber.sim.state.events import (
    Cue,
    CueEvent,
    EnemyDefeated,
    Event,
    ItemTaken,
    PlayerDied,
    TerrainChanged,
    TraitCue,
    TraitEvent,
)

# The feat that each cue stands for, grouped by how the player who did it is found.
PLAYER_FEATS = {
    Cue.PLAYER_LAUNCHED: Feat.LAUNCHED,
    Cue.PLAYER_TELEPORTED: Feat.TELEPORTED,
    Cue.MINE_SET: Feat.BOMB_LAID,
}
BOMB_FEATS = {Cue.BOMB_LAID: Feat.BOMB_LAID, Cue.LINE_LAID: Feat.BOMB_LAID, Cue.BOMB_KICKED: Feat.BOMB_KICKED}
FIRE_FEATS = {
    Cue.BOMB_WENT_OFF: Feat.EXPLOSION,
    Cue.BRICK_BROKE: Feat.BRICK_BROKEN,
    Cue.EXIT_ANGERED: Feat.EXIT_ANGERED,
}
TRAIT_FEATS = {TraitCue.SHATTERED: Feat.ENEMY_SHATTERED, TraitCue.CLUNG: Feat.BOMB_CLUNG}


class Occurrence(NamedTuple):
    feat: Feat
    kind: str = ""  # The kind of enemy, item or terrain that the feat involved, if any.


def feats_in(game: Game, players: Collection[int]) -> Iterator[Occurrence]:
    """Yields what these players did in the game's last tick. Wins and clears are found in situation.py."""
    for event in game.events:
        for occurrence, doers in _feats_of(event, game):
            if any(doer in players for doer in doers):
                yield occurrence


def _feats_of(event: Event, game: Game) -> Iterator[tuple[Occurrence, Sequence[int | None]]]:
    """Yields each feat with the ids of the players who did it."""
    match event:
        case EnemyDefeated(cell=cell, kind=kind):
            yield Occurrence(Feat.ENEMY_DEFEATED, kind), _doers_at(cell, game)
            if cell in game.terrain.hurting_enemies and not _culprits_at(cell, game):
                yield Occurrence(Feat.ENEMY_TRAPPED, kind), _doers_at(cell, game)
        case ItemTaken():
            yield Occurrence(Feat.ITEM_TAKEN, event.item), [event.player]
        case PlayerDied():
            yield Occurrence(Feat.LIFE_LOST), [event.player]
            if event.rival is not None and game.players[event.rival].team != game.players[event.player].team:
                yield Occurrence(Feat.RIVAL_DEFEATED), [event.rival]
        case TerrainChanged():
            yield Occurrence(Feat.TERRAIN_MADE, event.new_kind), _doers_at(event.cell, game)
        case TraitEvent() if event.cue in TRAIT_FEATS:
            # A bomb that clings is credited by the cell that it came from.
            yield Occurrence(TRAIT_FEATS[event.cue]), _doers_at(event.came_from or event.cell, game)
        case CueEvent():
            yield from _feats_of_a_cue(event, game)


def _feats_of_a_cue(event: CueEvent, game: Game) -> Iterator[tuple[Occurrence, Sequence[int | None]]]:
    cue, cell = event.cue, event.cell
    if cue in PLAYER_FEATS:
        yield Occurrence(PLAYER_FEATS[cue]), [event.entity]
    elif cue in BOMB_FEATS:
        # A bomb may be gone in the tick in which it was laid.
        culprits = [bomb.culprit for bomb in game.bombs if bomb.id == event.entity]
        yield Occurrence(BOMB_FEATS[cue]), culprits or _doers_at(cell, game)
    elif cue in FIRE_FEATS:
        yield Occurrence(FIRE_FEATS[cue]), _culprits_at(cell, game)
    elif cue is Cue.WEAK_SPOT_HIT:
        alive = (enemy.kind for enemy in game.enemies if enemy.id == event.entity)
        defeated = (each.kind for each in game.events if isinstance(each, EnemyDefeated) and each.enemy == event.entity)
        yield Occurrence(Feat.WEAK_SPOT_HIT, next(alive, "") or next(defeated, "")), _doers_at(cell, game)
    elif cue is Cue.FRIEND_RESCUED:
        yield Occurrence(Feat.FRIEND_RESCUED), _doers_at(cell, game)
    elif cue is Cue.PLAYER_RETURNED and game.goal.has_rim:
        yield Occurrence(Feat.BACK_FROM_THE_RIM), [event.entity]


def _culprits_at(cell: Cell, game: Game) -> Sequence[int]:
    """Returns the ids of the players who caused the fire on a cell, if any did."""
    if (flame := game.flames.get(cell)) and flame.culprits:
        return flame.culprits
    return [spark.culprit] if (spark := game.sparks.get(cell)) else []


def _doers_at(cell: Cell, game: Game) -> Sequence[int]:
    """Returns the ids of the players who caused the fire on a cell, or else that of the nearest player."""
    if culprits := _culprits_at(cell, game):
        return culprits
    return [min(game.living_players or game.players, key=lambda player: distance(player.cell, cell)).id]
