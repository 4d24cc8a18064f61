"""A challenge: an event that must happen, the conditions under which it counts, and what meeting it opens."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bomber.model.artwork import ImageFile
from bomber.model.goal import Ending
from bomber.model.problem import SourceLocation


class Feat(StrEnum):
    """Something that a player does, which challenges and statistics count. A plist calls it an event."""

    ENEMY_DEFEATED = "enemyDefeated"
    ENEMY_TRAPPED = "enemyTrapped"  # Terrain defeated it.
    WEAK_SPOT_HIT = "weakSpotHit"
    ENEMY_SHATTERED = "enemyShattered"
    BOMB_LAID = "bombLaid"
    BOMB_KICKED = "bombKicked"
    BOMB_CLUNG = "bombClung"
    EXPLOSION = "explosion"  # A bomb or a barrel goes off.
    BRICK_BROKEN = "brickBroken"
    TERRAIN_MADE = "terrainMade"
    ITEM_TAKEN = "itemTaken"
    LAUNCHED = "launched"  # A spring threw the player.
    TELEPORTED = "teleported"
    LIFE_LOST = "lifeLost"
    EXIT_ANGERED = "exitAngered"  # A blast hit the exit, which lets enemies out.
    FRIEND_RESCUED = "friendRescued"
    SECRET_FOUND = "secretFound"
    LEVEL_CLEARED = "levelCleared"
    RUN_WON = "runWon"
    RIVAL_DEFEATED = "rivalDefeated"
    BACK_FROM_THE_RIM = "backFromTheRim"
    ROUND_WON = "roundWon"
    MATCH_WON = "matchWon"


FEATS_WITH_AN_ENEMY = Feat.ENEMY_DEFEATED, Feat.ENEMY_TRAPPED, Feat.WEAK_SPOT_HIT
CLEARING_FEATS = Feat.SECRET_FOUND, Feat.LEVEL_CLEARED, Feat.RUN_WON
# These happen as a level or a round ends.
ENDING_FEATS = *CLEARING_FEATS, Feat.ROUND_WON, Feat.MATCH_WON
BATTLE_FEATS = Feat.RIVAL_DEFEATED, Feat.BACK_FROM_THE_RIM, Feat.ROUND_WON, Feat.MATCH_WON
# These have a kind: of enemy, item or terrain, the hero's kind of bomb, or the contest.
FEATS_WITH_A_KIND = *FEATS_WITH_AN_ENEMY, Feat.ITEM_TAKEN, Feat.TERRAIN_MADE, *ENDING_FEATS


class Scope(StrEnum):
    """Which occurrences of a challenge's event add up."""

    AT_ONCE = "atOnce"  # Within half a second.
    IN_ONE_LEVEL = "inOneLevel"
    DIFFERENT_KINDS = "differentKinds"
    DIFFERENT_LEVELS = "differentLevels"

    @property
    def lasts_between_levels(self) -> bool:
        """Whether progress is saved from one level to the next."""
        return self in (Scope.DIFFERENT_KINDS, Scope.DIFFERENT_LEVELS)


class PlayMode(StrEnum):
    CAMPAIGN = "campaign"
    ENDLESS = "endless"
    DAILY = "daily"
    BATTLE = "battle"


@dataclass(frozen=True)
class Challenge:
    """An achievement. A condition that is empty or 0 always holds, and one that lists names needs any one of them."""

    location: SourceLocation
    name: str
    title: str
    description: str
    feat: Feat
    picture: ImageFile | None = None
    count: int = 1
    scope: Scope = Scope.IN_ONE_LEVEL

    enemies: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    terrain: tuple[str, ...] = ()
    modes: tuple[PlayMode, ...] = ()
    contests: tuple[Ending, ...] = ()
    difficulties: tuple[str, ...] = ()
    bomb_kinds: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    rival_skills: tuple[str, ...] = ()
    least_rivals: int = 0
    least_stars: int = 0
    least_levels_cleared: int = 0  # In this run.
    most_ticks: int = 0  # Since the level began.
    needs_darkness: bool = False
    # The least and the most times that other feats can have happened in the level so far.
    at_least: Mapping[Feat, int] = field(default_factory=dict)
    at_most: Mapping[Feat, int] = field(default_factory=dict)

    opens_upgrades: tuple[str, ...] = ()
    opens_hero: int | None = None  # An index into the pack's heroes.

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kinds of enemy, item or terrain that its event must be about."""
        return *self.enemies, *self.items, *self.terrain
