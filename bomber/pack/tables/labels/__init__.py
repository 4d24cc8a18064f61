"""What the studio calls each key of each table, with a line of help. Keys are in groups, the most used first."""

from collections.abc import Iterator, Mapping

from bomber.language import N_
from bomber.pack.tables import (
    bomb_table,
    campaign_tables,
    challenge_table,
    content_tables,
    enemy_table,
    level_tables,
    terrain_table,
)
from bomber.pack.tables.base import Table
from bomber.pack.tables.labels import bombs, challenges, kinds, levels, rules

Words = Mapping[str, tuple[str, str]]  # The label and the help of each key.

OTHER_KEYS = N_("More")  # The heading of the keys that are in no group.
ANY_ENTRY = N_("Number {number}")  # What an entry is called if its array is not listed below.
# What an entry of an array is called, by the array's key.
ENTRY_LABEL_BY_ARRAY_KEY = {
    "phases": N_("Phase {number}"),
    "rewards": N_("Reward {number}"),
    "waves": N_("Wave {number}"),
    "scenes": N_("Scene {number}"),
    "opening": N_("Scene {number}"),
}
# A table gets the labels that are listed for it and for its base classes.
_LABELS: list[tuple[type[Table], Mapping[str, Words]]] = [
    (level_tables.LevelTable, levels.LEVEL),
    (level_tables.SolutionTable, levels.SOLUTION),
    (level_tables.LevelsFile, levels.PACK),
    (campaign_tables.HeroTable, levels.HERO),
    (campaign_tables.SceneTable, levels.SCENE),
    (campaign_tables.EndingTable, levels.ENDING),
    (campaign_tables.EndlessTable, levels.ENDLESS),
    (campaign_tables.RewardTable, levels.REWARD),
    (campaign_tables.ShopTable, levels.SHOP),
    (campaign_tables.UpgradeTable, kinds.UPGRADE),
    (challenge_table.ChallengeTable, challenges.CHALLENGE),
    (campaign_tables.PerkTable, kinds.PERK),
    (campaign_tables.DifficultyTable, kinds.DIFFICULTY),
    (campaign_tables.ModifierTable, kinds.MODIFIER),
    (campaign_tables.RuleChanges, rules.RULES),
    (content_tables.RulesTable, rules.RULES),
    (content_tables.LookTable, kinds.LOOK),
    (content_tables.ItemTable, kinds.ITEM),
    (content_tables.ItemEffects, kinds.EFFECTS),
    (content_tables.WorldTable, kinds.WORLD),
    (content_tables.SkillTable, kinds.SKILL),
    (content_tables.BombTable, bombs.LOOK),
    (bomb_table.BombTraitsTable, bombs.TRAITS),
    (enemy_table.EnemyTable, kinds.ENEMY),
    (enemy_table.PhaseTable, kinds.ENEMY | kinds.LOOK),
    (terrain_table.TerrainTable, kinds.LOOK | kinds.TERRAIN),
]


def label_groups_of(table: type[Table]) -> Iterator[tuple[str, Words]]:
    for base, groups in _LABELS:
        if issubclass(table, base):
            yield from groups.items()
