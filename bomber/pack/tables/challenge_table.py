"""The keys of challenges.plist, and the mistakes that would make a challenge impossible in any pack.

A `Feat` is something that a player does, which the plist calls an event.
"""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field

from bomber.model.artwork import ImageFile
from bomber.model.challenge import (
    BATTLE_FEATS,
    CLEARING_FEATS,
    ENDING_FEATS,
    FEATS_WITH_A_KIND,
    FEATS_WITH_AN_ENEMY,
    Challenge,
    Feat,
    PlayMode,
    Scope,
)
from bomber.model.goal import CONTESTS, Ending
from bomber.model.party import HERO_NAMES, MOST_PLAYERS
from bomber.model.problem import Report, SourceLocation
from bomber.model.units import ticks
from bomber.pack.plist.schema import (
    Text,
    as_list,
    defined_name,
    float_in_range,
    int_in_range,
    keyed_by,
    one_of,
    prose_up_to,
)
from bomber.pack.tables.base import Table
from bomber.pack.tables.bomb_table import BOMB
from bomber.pack.tables.campaign_tables import Title, UpgradeNames
from bomber.pack.tables.content_tables import DIFFICULTY, ENEMY, ITEM, SKILL, TERRAIN

CHALLENGE = "challenge"
ONE_OR_MORE = BeforeValidator(as_list)
FeatCounts = Annotated[dict[str, Annotated[int, int_in_range(0, 999)]], keyed_by("event", list(Feat))]


class ChallengeTable(Table):
    title: Title = ""
    description: Annotated[str, prose_up_to(90)]
    picture: Text | None = None
    event: Annotated[Feat, one_of("event", list(Feat))]
    count: Annotated[int, int_in_range(1, 999)] = 1
    scope: Annotated[Scope, one_of("scope", list(Scope))] = Scope.IN_ONE_LEVEL
    enemy: Annotated[list[Annotated[str, defined_name(ENEMY)]], ONE_OR_MORE] = Field([])
    item: Annotated[list[Annotated[str, defined_name(ITEM)]], ONE_OR_MORE] = Field([])
    terrain: Annotated[list[Annotated[str, defined_name(TERRAIN)]], ONE_OR_MORE] = Field([])
    mode: Annotated[list[Annotated[PlayMode, one_of("mode", list(PlayMode))]], ONE_OR_MORE] = Field([])
    contest: Annotated[list[Annotated[Ending, one_of("contest", CONTESTS)]], ONE_OR_MORE] = Field([])
    difficulty: Annotated[list[Annotated[str, defined_name(DIFFICULTY)]], ONE_OR_MORE] = Field([])
    bomb_kind: Annotated[list[Annotated[str, defined_name(BOMB)]], ONE_OR_MORE] = Field([])
    upgrade: UpgradeNames = Field([])
    against: Annotated[list[Annotated[str, defined_name(SKILL)]], ONE_OR_MORE] = Field([])  # The skills of rival bots.
    rivals: Annotated[int, int_in_range(0, MOST_PLAYERS - 1)] = 0
    stars: Annotated[int, int_in_range(0, 3)] = 0
    levels_cleared: Annotated[int, int_in_range(0, 999)] = 0
    seconds: Annotated[float, float_in_range(0, 6000)] = 0  # A time limit from the level's start. 0 means none.
    dark: bool = False
    at_least: FeatCounts = Field({})
    at_most: FeatCounts = Field({})
    opens: UpgradeNames = Field([])  # The upgrades that meeting the challenge unlocks.
    opens_hero: Annotated[str, one_of("hero", HERO_NAMES)] | None = None

    def challenge(self, name: str, picture: ImageFile | None, location: SourceLocation) -> Challenge:
        return Challenge(
            location=location,
            name=name,
            title=self.title or name,
            description=self.description,
            feat=self.event,
            picture=picture,
            count=self.count,
            scope=self.scope,
            enemies=tuple(self.enemy),
            items=tuple(self.item),
            terrain=tuple(self.terrain),
            modes=tuple(self.mode),
            contests=tuple(self.contest),
            difficulties=tuple(self.difficulty),
            bomb_kinds=tuple(self.bomb_kind),
            upgrades=tuple(self.upgrade),
            rival_skills=tuple(self.against),
            least_rivals=self.rivals,
            least_stars=self.stars,
            least_levels_cleared=self.levels_cleared,
            most_ticks=ticks(self.seconds),
            needs_darkness=self.dark,
            at_least={Feat(feat): count for feat, count in self.at_least.items()},
            at_most={Feat(feat): count for feat, count in self.at_most.items()},
            opens_upgrades=tuple(self.opens),
            opens_hero=HERO_NAMES.index(self.opens_hero) if self.opens_hero else None,
        )

    def check(self, location: SourceLocation, report: Report) -> None:
        for key, cause, remedy in self._contradictions():
            report.error(location.at(key), cause, remedy)

    def _contradictions(self) -> Iterator[tuple[str, str, str]]:
        """Yields the key, the cause and the remedy of each condition that no play could meet."""
        event = self.event
        for key, value, events in (
            ("enemy", self.enemy, FEATS_WITH_AN_ENEMY),
            ("item", self.item, [Feat.ITEM_TAKEN]),
            ("terrain", self.terrain, [Feat.TERRAIN_MADE]),
            ("stars", self.stars, CLEARING_FEATS),
        ):
            if value and event not in events:
                yield key, f"The event {event} has no {key}.", f"Remove this, or use the event {' or '.join(events)}."
        if self.scope is Scope.DIFFERENT_KINDS and event not in FEATS_WITH_A_KIND:
            yield "scope", f"The event {event} has no kinds.", "Use another scope."
        if event in ENDING_FEATS and self.count > 1 and not self.scope.lasts_between_levels:
            yield "count", f"{event} happens only once in a level.", "Set scope to differentLevels."
        named = len(set(self.enemy or self.item or self.terrain))
        if self.scope is Scope.DIFFERENT_KINDS and 0 < named < self.count:
            yield "count", f"This asks for {self.count} kinds, and names only {named}.", "Lower it, or name more."
        modes = set(self.mode or PlayMode)
        if event in BATTLE_FEATS or self.contest or self.against or self.rivals:
            modes &= {PlayMode.BATTLE}
        if event in CLEARING_FEATS or self.difficulty or self.upgrade or self.levels_cleared:
            modes -= {PlayMode.BATTLE}
        if not modes:
            yield "event", "This asks both for a battle and for something that no battle has.", "Remove one of them."
        # These are the fewest times that each feat must happen within a single level.
        needed = {
            **self.at_least,
            event: max(self.at_least.get(event, 0), 1 if self.scope.lasts_between_levels else self.count),
        }
        for feat, most in self.at_most.items():
            if most < needed.get(feat, 0):
                yield "atMost", f"This allows {most} of {feat}, and {needed[feat]} must happen.", "Raise it."
